"""Budgets as people type them: one or two amounts, and the words round them.

Any word might turn the meaning, as "below" does, so a budget with one that we don't know is printed as typed.
"""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import chain
from typing import NamedTuple
from unicodedata import category

from printkit.inputs.glossaries import translations
from printkit.party.budget import Budget, Kind
from printkit.problems import BadValue, Report


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


NO_BUDGET = ("none", "no", "no budget", "no limit", "any")
AMOUNT = re.compile(
    r"([1-9]\d{0,2}(?:[,.'’ ]\d{3}){1,3}(?!\d)|[1-9]\d?(?:,\d\d)+,\d{3}(?!\d)|\d+)(?:[.,](\d\d?)(?!\d))?"
)
MOST_DIGITS = 12
# "1 gift up to $20" is no range from 1.
COUNT_OF_GIFTS = re.compile(r"(?i)^[^\d$€£]*[1-3] (?:\*|gift|present|item).*\d")
# Phrases that mean something other than their words do, and one word that says it.
PHRASES = {
    r"\bmore or less\b|\bgive or take\b|\bor (?:so|thereabouts)\b|\btry to\b|\bin the (?:region|ballpark)\b": "about",
    r"\bup ?to\b|<=|≤": "upto",
    r"\bno (?:max|min)(?:imum)?\b(?!\.? (?:R?\$ ?)?\d)|\bno upper limit\b|\bincl(?:\.|uding)? (?:tax|vat)\b|/-": ",",
    r"\bdo not\b": "not",  # "do" alone is Polish for "up to"
    r">=|≥": "min",
    r"\bupper limit\b": "max",
    r"\blower limit\b|\bstart(?:ing|s)? (?:at|from)\b|\bmin(?:imum)? limit\b": "min",
    r"\bto spend\b|/ ?(?:gift|each)\b": "each",
    r"\bp\.p\.|\bp/p\b|/ ?(?:person|head)\b|\bin all\b": "person",
}
FLOORS = _words("min minimum least from +")
CEILINGS = _words("max maximum most upto limit limited cap capped tops ceiling within")
ABOVE = _words("more over above up upwards higher greater exceed exceeds exceeding >")
BELOW = _words("less under below lower fewer cheaper <")
NEGATIONS = _words("no not nothing never don't dont cannot can't shouldn't mustn't")
JOINERS = _words("- to and & through thru upto")
ANDS = _words("and &")  # which may also join euros to their cents
FOR_A_PLAYER = _words("person head guest player pp total altogether")  # and so not for each of their gifts
EXACT = _words("exactly strict firm hard")  # which "about" would undo
HARMLESS = _words(
    """about around approx approximately roughly circa ca ish near nearly between range ranging ballpark ~ ≈
    a an any anything something the of at in is are be it its it's for on than or but with that this your our we you
    each per apiece gift gifts present presents item only just
    budget price priced value valued worth cost costs costing spend spending amount suggested recommended
    please pls thanks keep stay go aim bring buy should must can set
    : ; , . ( ) [ ] ! * = " ' “ ”"""
)
SYMBOLS = {
    **dict.fromkeys(("$", "usd", "us$", "dollar", "dollars", "buck", "bucks"), "$"),
    **dict.fromkeys(("€", "eur", "euro", "euros"), "€"),
    **dict.fromkeys(("£", "gbp", "pound", "pounds", "quid"), "£"),
}
# Any code in capitals is taken on trust. These are the ones, and the words, that count in small letters too.
OTHER_CURRENCIES = _words(
    """aud brl cad chf cny czk dkk hkd huf ils inr isk jpy krw mxn nok nzd php pln sek sgd thb try zar
    b/ baht bolívares bs colones dólares fr franc francs franken ft kč kr kroner kronen kronor lei pesos q quetzales r
    rand reais real rm rp rs rupees s/ soles tl won yen yuan zł грн руб 円 元 원"""
)


class Gap(NamedTuple):
    """What stands before, between or after the amounts."""

    bounds: list[Kind]
    currencies: list[str]
    words: set[str]
    understood: bool


def read_budget(typed: str) -> Budget:
    """Reads it in the first language that knows every word of it. If none does, it is printed as typed."""
    if re.fullmatch(r"(?i)[+-]?(nan|inf|infinity)|(-\W?\d.*)?", typed):
        raise BadValue("not-a-budget", text=typed, amount_missing=not typed[-1:].isalpha())
    others = translations(typed, "budget", ignored="*")
    # English would take the BIS of "BIS 20" for a currency's code.
    texts = chain(others, [typed]) if re.match(r"[A-Z]{3} \d", typed) else chain([typed], others)
    readings = (_in_english(text, typed) for text in texts)
    return next((each for each in readings if each.kind is not Kind.TEXT), Budget(Kind.TEXT, typed=typed))


def _in_english(text: str, typed: str) -> Budget:
    if text.casefold().strip(".!* ") in NO_BUDGET:
        return Budget(typed=typed)
    text = _simplified(text)
    parts = AMOUNT.split(text)
    wholes = [re.sub(r"\D", "", whole) for whole in parts[1::3]]
    amounts = [Decimal(f"{whole}.{cents or 0}") for whole, cents in zip(wholes, parts[2::3], strict=True)]
    if not all(amounts):
        raise BadValue("zero-budget", text=typed)
    gaps = [_gap(part, leads=index == 0) for index, part in enumerate(parts[::3])]
    currency = _currency(gaps)
    # ".50" is no 50, and "1.2.3" no 3.
    is_sound = all(len(whole) <= MOST_DIGITS for whole in wholes) and not re.search(r"(?<![\w/])[.,]\d", text)
    is_sound &= not COUNT_OF_GIFTS.search(text)
    if not (is_sound and currency and all(gap.understood for gap in gaps) and (read := _read(amounts, gaps))):
        return Budget(Kind.TEXT, typed=typed)
    kind, low, high = read
    words = {word for gap in gaps for word in gap.words}
    if kind is Kind.ABOUT and words & EXACT:
        return Budget(Kind.TEXT, typed=typed)
    if low > high:
        raise BadValue("backward-budget", text=typed)
    ends = None if kind is Kind.MAX else low, None if kind is Kind.MIN else high
    return Budget(kind, *ends, *currency, typed, is_for_a_player=bool(words & FOR_A_PLAYER))


def budget_for_each_gift(budget: Budget, gifts_each: int, report: Report) -> Budget:
    """The kit restates a budget as one gift's. Any other is printed as typed."""
    if budget.kind is Kind.TEXT:
        amount_missing = not re.search(r"\d", budget.typed) and bool(_gap(_simplified(budget.typed)).bounds)
        report.warn("odd-budget", "budget", "odd-budget", text=budget.typed, amount_missing=amount_missing)
    if budget.is_for_a_player and gifts_each > 1:
        report.warn("odd-budget", "budget", "budget-for-several", text=budget.typed)
        return Budget(Kind.TEXT, typed=budget.typed)
    return budget


def _simplified(typed: str) -> str:
    text = re.sub(r"[-‐‑‒–—−]+|\.{2,}|…", "-", typed.replace("’", "'") if not re.search(r"\d’\d", typed) else typed)
    text = re.sub(r"(?i)(?<=\d)[.,:]-(?!\W*\d)|-(?=ish\b)", " ", text)  # "20,-" is twenty
    text = re.sub(r"\b((?!MAX|MIN)[A-Z]{2}|(?:[B-Z]))(?<!TO|AT|OF|IS|BE|OR) \$", r"\1$", text)  # "NZ $" is one sign
    for phrase, word in PHRASES.items():
        text = re.sub(phrase, f" {word} ", text, flags=re.IGNORECASE)
    return text


def _gap(text: str, leads: bool = False) -> Gap:
    bounds, currencies, words, understood, negated = [], [], set(), True, False
    for token in _tokens(text):
        word = token.casefold().removesuffix(".") or token
        words.add(word)
        if word in ABOVE or word in BELOW:
            bounds.append(Kind.MIN if (word in ABOVE) != negated else Kind.MAX)
            negated = False
        elif word in FLOORS or word in CEILINGS:
            bounds.append(Kind.MIN if word in FLOORS else Kind.MAX)
        elif word in NEGATIONS:
            negated = True
        elif not any(word in known for known in (HARMLESS, JOINERS, FOR_A_PLAYER, EXACT)):
            understood &= _is_currency(token.removesuffix("."))
            # The point of "Rs. 500" is the currency's, and one after the amount may end the sentence.
            currencies.append(token if word in OTHER_CURRENCIES and leads else token.removesuffix("."))
    return Gap(bounds, currencies, words, understood and not negated)


def _tokens(text: str) -> Iterator[str]:
    for token in re.findall(r"\b[SsBb]/\.?|[^\W\d]+(?:'[^\W\d]+)?[.$]?|\S", text):
        # The letters before a $ say whose dollar it is, unless they are a word: "max$20".
        is_word = token.endswith("$") and len(token) > 3 and not re.fullmatch("(?!MAX|MIN)[A-Z]{3}", token[:-1])
        yield from (token[:-1], "$") if is_word or token.casefold() == "to$" else (token,)


def _read(amounts: Sequence[Decimal], gaps: Sequence[Gap]) -> tuple[Kind, Decimal, Decimal] | None:
    bounds = list(dict.fromkeys(bound for gap in gaps for bound in gap.bounds))
    if len(amounts) == 1 and len(bounds) < 2 and (bounds or not gaps[-1].words & JOINERS):
        return bounds[0] if bounds else Kind.ABOUT, amounts[0], amounts[0]
    if len(amounts) == 2 and (_joins_a_range(*gaps) or len(bounds) == 2):
        low, high = amounts[:: -1 if bounds == [Kind.MAX, Kind.MIN] else 1]
        return Kind.RANGE if low < high else bounds[0] if len(bounds) == 1 else Kind.ABOUT, low, high
    return None


def _joins_a_range(before: Gap, between: Gap, after: Gap) -> bool:
    """Whether two amounts are a range. In "10 euros and 50" the 50 may be cents, but not in "between 10 and 50"."""
    has_currency = after.currencies or (before.currencies and between.currencies)
    return bool(between.words & (JOINERS if has_currency or "between" in before.words else JOINERS - ANDS))


def _currency(gaps: Sequence[Gap]) -> tuple[str, str] | None:
    """What goes before the amount and after it, or None if there are two currencies."""
    is_after = {mark: gap is gaps[-1] for gap in gaps for mark in gap.currencies}
    currencies = {SYMBOLS.get(mark.casefold(), mark): after for mark, after in is_after.items()}
    currencies = {mark: after for mark, after in currencies.items() if f"{mark}." not in currencies}
    others = [mark for mark in currencies if mark != "$"]
    if len(currencies) == 2 and len(others) == 1:
        if re.fullmatch("[A-Za-z]{3}|[Pp]esos", others[0]) and "$" in is_after:
            return "$", others[0]  # "$20 CAD" says which dollar
        if others[0].endswith("$"):
            return others[0], ""  # "NZ$10-$15"
    if len(currencies) > 1:
        return None
    for currency, after in currencies.items():
        return ("", currency) if after and currency not in SYMBOLS else (currency, "")
    return "", ""


def _is_currency(mark: str) -> bool:
    has_sign = len(mark) <= 4 and any(category(char) == "Sc" for char in mark)
    return bool(has_sign or mark.casefold() in SYMBOLS.keys() | OTHER_CURRENCIES or re.fullmatch("[A-Z]{3}", mark))

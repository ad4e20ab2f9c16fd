"""Parses a budget as people type it: one or two amounts, and the words round them.

Any word might turn the meaning, as "below" does, so a budget with one that we don't know is printed as typed.
"""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import chain
from typing import NamedTuple
from unicodedata import category

from printkit.inputs.typed.glossaries import translations
from printkit.party.budget import Budget, Kind
from printkit.problems import BadValue, Report


def _word_set(text: str) -> frozenset[str]:
    """Return the set of a text's space-separated words."""
    return frozenset(text.split())


NO_BUDGET = ("none", "no", "no budget", "no limit", "any")
# The whole units, with any separators of thousands, and then the cents.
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
FLOORS = _word_set("min minimum least from +")
CEILINGS = _word_set("max maximum most upto limit limited cap capped tops ceiling within")
ABOVE = _word_set("more over above up upwards higher greater exceed exceeds exceeding >")
BELOW = _word_set("less under below lower fewer cheaper <")
NEGATIONS = _word_set("no not nothing never don't dont cannot can't shouldn't mustn't")
JOINERS = _word_set("- to and & through thru upto")
ANDS = _word_set("and &")  # which may also join euros to their cents
FOR_A_PLAYER = _word_set("person head guest player pp total altogether")  # and so not for each of their gifts
EXACT = _word_set("exactly strict firm hard")  # which "about" would undo
HARMLESS = _word_set(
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
OTHER_CURRENCIES = _word_set(
    """aud brl cad chf cny czk dkk hkd huf ils inr isk jpy krw mxn nok nzd php pln sek sgd thb try zar
    b/ baht bolívares bs colones dólares fr franc francs franken ft kč kr kroner kronen kronor lei pesos q quetzales r
    rand reais real rm rp rs rupees s/ soles tl won yen yuan zł грн руб 円 元 원"""
)
KNOWN_WORDS = HARMLESS | JOINERS | FOR_A_PLAYER | EXACT


class Gap(NamedTuple):
    """The words and signs that stand before, between or after a budget's amounts."""

    bounds: list[Kind]  # a MIN for each word such as "over", and a MAX for each such as "under"
    currencies: list[str]
    words: set[str]  # all of them, in lower case
    is_understood: bool


class Limits(NamedTuple):
    """What kind a budget is, and its lowest and highest amounts, which are equal if only one was given."""

    kind: Kind
    low: Decimal
    high: Decimal


def read_budget(typed: str) -> Budget:
    """Parse a budget in the first language that knows every word of it. If none does, its kind is TEXT.

    Raises BadValue for one that is empty, zero, negative or not a number, and for a backward range.
    """
    if re.fullmatch(r"(?i)[+-]?(nan|inf|infinity)|(-\W?\d.*)?", typed):
        raise BadValue("not-a-budget", text=typed, amount_missing=not typed[-1:].isalpha())
    translated = translations(typed, "budget", ignored="*")
    # English would take the BIS of "BIS 20" for a currency's code.
    starts_like_a_code = re.match(r"[A-Z]{3} \d", typed)
    for text in chain(translated, [typed]) if starts_like_a_code else chain([typed], translated):
        if budget := _parse_english(text, typed):
            return budget
    return Budget(Kind.TEXT, typed=typed)


def budget_for_each_gift(budget: Budget, gifts_each: int, report: Report) -> Budget:
    """Return the budget that the kit should print, and warn if that has to be the host's own words.

    It has to be if they weren't understood, or if they cover all of a player's several gifts, as "$20 total" does.
    """
    if budget.kind is Kind.TEXT:
        amount_missing = not re.search(r"\d", budget.typed) and bool(_parse_gap(_simplify(budget.typed)).bounds)
        report.warn("odd-budget", "budget", "odd-budget", text=budget.typed, amount_missing=amount_missing)
    if budget.is_for_a_player and gifts_each > 1:
        report.warn("odd-budget", "budget", "budget-for-several", text=budget.typed)
        return Budget(Kind.TEXT, typed=budget.typed)
    return budget


def _parse_english(text: str, typed: str) -> Budget | None:
    """Parse `text`, the English of the budget that was `typed`. Returns None unless all of it is understood.

    Raises BadValue for an amount of zero or a backward range.
    """
    if text.casefold().strip(".!* ") in NO_BUDGET:
        return Budget(typed=typed)
    text = _simplify(text)
    parts = AMOUNT.split(text)  # a gap, then the units and cents of an amount, then the next gap, and so on
    gaps = [_parse_gap(part, is_first=index == 0) for index, part in enumerate(parts[::3])]
    all_units = [re.sub(r"\D", "", units) for units in parts[1::3]]
    amounts = [Decimal(f"{units}.{cents or 0}") for units, cents in zip(all_units, parts[2::3], strict=True)]
    if not all(amounts):
        raise BadValue("zero-budget", text=typed)

    has_stray_decimals = re.search(r"(?<![\w/])[.,]\d", text)  # ".50" is no 50, and "1.2.3" no 3
    is_huge = any(len(units) > MOST_DIGITS for units in all_units)
    if has_stray_decimals or is_huge or COUNT_OF_GIFTS.search(text) or not all(gap.is_understood for gap in gaps):
        return None
    currency, limits = _find_currency(gaps), _find_limits(amounts, gaps)
    words = {word for gap in gaps for word in gap.words}
    if not currency or not limits or (limits.kind is Kind.ABOUT and words & EXACT):
        return None
    if limits.low > limits.high:
        raise BadValue("backward-budget", text=typed)
    before, after = currency
    return Budget(
        kind=limits.kind,
        low=None if limits.kind is Kind.MAX else limits.low,
        high=None if limits.kind is Kind.MIN else limits.high,
        before=before,
        after=after,
        typed=typed,
        is_for_a_player=bool(words & FOR_A_PLAYER),
    )


def _simplify(text: str) -> str:
    """Return an English budget with one kind of dash and apostrophe, and each of PHRASES replaced by its one word."""
    if not re.search(r"\d’\d", text):  # between digits it separates thousands
        text = text.replace("’", "'")
    text = re.sub(r"[-‐‑‒–—−]+|\.{2,}|…", "-", text)
    text = re.sub(r"(?i)(?<=\d)[.,:]-(?!\W*\d)|-(?=ish\b)", " ", text)  # "20,-" is twenty
    text = re.sub(r"\b((?!MAX|MIN)[A-Z]{2}|(?:[B-Z]))(?<!TO|AT|OF|IS|BE|OR) \$", r"\1$", text)  # "NZ $" is one sign
    for phrase, word in PHRASES.items():
        text = re.sub(phrase, f" {word} ", text, flags=re.IGNORECASE)
    return text


def _parse_gap(text: str, is_first: bool = False) -> Gap:
    """Find the limits and currencies in the text beside a budget's amounts. `is_first` means before all of them."""
    bounds, currencies, words = [], [], set()
    is_understood, is_negated = True, False
    for token in _split_into_tokens(text):
        word = token.casefold().removesuffix(".") or token
        words.add(word)
        if word in ABOVE:
            bounds.append(Kind.MAX if is_negated else Kind.MIN)
            is_negated = False
        elif word in BELOW:
            bounds.append(Kind.MIN if is_negated else Kind.MAX)
            is_negated = False
        elif word in FLOORS:
            bounds.append(Kind.MIN)
        elif word in CEILINGS:
            bounds.append(Kind.MAX)
        elif word in NEGATIONS:
            is_negated = True
        elif word not in KNOWN_WORDS:
            mark = token.removesuffix(".")
            if not _is_currency(mark):
                is_understood = False
            # The point of "Rs. 500" is the currency's, and one after the amount may end the sentence.
            currencies.append(token if is_first and word in OTHER_CURRENCIES else mark)
    # A "not" that no "over" or "under" has used up negates something that we can't restate.
    return Gap(bounds, currencies, words, is_understood and not is_negated)


def _split_into_tokens(text: str) -> Iterator[str]:
    """Yield each word and each sign of a text. A currency such as "NZ$", "S/" or "Rs." is one token."""
    for token in re.findall(r"\b[SsBb]/\.?|[^\W\d]+(?:'[^\W\d]+)?[.$]?|\S", text):
        # The letters before a $ say whose dollar it is, unless they are a word: "max$20".
        letters = token.removesuffix("$")
        is_code = re.fullmatch("(?!MAX|MIN)[A-Z]{3}", letters)
        is_word = (len(letters) > 2 and not is_code) or letters.casefold() == "to"
        if token.endswith("$") and is_word:
            yield letters
            yield "$"
        else:
            yield token


def _find_limits(amounts: Sequence[Decimal], gaps: Sequence[Gap]) -> Limits | None:
    """Return what one or two amounts mean, given the words round them, or None if that isn't clear."""
    bounds = list(dict.fromkeys(bound for gap in gaps for bound in gap.bounds))
    kind_of_one_amount = bounds[0] if len(bounds) == 1 else Kind.ABOUT
    if len(amounts) == 1:
        is_unfinished_range = not bounds and gaps[-1].words & JOINERS
        if len(bounds) > 1 or is_unfinished_range:
            return None
        return Limits(kind_of_one_amount, amounts[0], amounts[0])
    if len(amounts) == 2 and (_joins_a_range(*gaps) or len(bounds) == 2):
        low, high = reversed(amounts) if bounds == [Kind.MAX, Kind.MIN] else amounts
        return Limits(Kind.RANGE if low < high else kind_of_one_amount, low, high)
    return None


def _joins_a_range(before: Gap, between: Gap, after: Gap) -> bool:
    """Return True if the words round two amounts make them a range.

    In "10 euros and 50" the 50 may be cents, but not in "between 10 and 50" or "$10 and $50".
    """
    has_second_currency = after.currencies or (before.currencies and between.currencies)
    joiners = JOINERS if has_second_currency or "between" in before.words else JOINERS - ANDS
    return bool(between.words & joiners)


def _find_currency(gaps: Sequence[Gap]) -> tuple[str, str] | None:
    """Return the currency to print before the amount and the one after it, either of which may be "".

    Returns None if the budget names two different currencies.
    """
    typed_last = {mark: gap is gaps[-1] for gap in gaps for mark in gap.currencies}
    follows_amount = {SYMBOLS.get(mark.casefold(), mark): is_last for mark, is_last in typed_last.items()}
    currencies = [mark for mark in follows_amount if f"{mark}." not in follows_amount]  # "Rs" and "Rs." are one
    if not currencies:
        return "", ""
    if len(currencies) == 1:
        (currency,) = currencies
        return ("", currency) if follows_amount[currency] and currency not in SYMBOLS else (currency, "")
    if len(currencies) == 2 and "$" in currencies:
        (other,) = set(currencies) - {"$"}
        if re.fullmatch("[A-Za-z]{3}|[Pp]esos", other) and "$" in typed_last:
            return "$", other  # "$20 CAD" says which dollar
        if other.endswith("$"):
            return other, ""  # "NZ$10-$15"
    return None


def _is_currency(mark: str) -> bool:
    """Return True for a currency's sign, a name that we know for one, or any code of three capital letters."""
    has_sign = len(mark) <= 4 and any(category(char) == "Sc" for char in mark)
    is_known = mark.casefold() in SYMBOLS or mark.casefold() in OTHER_CURRENCIES
    return has_sign or is_known or bool(re.fullmatch("[A-Z]{3}", mark))

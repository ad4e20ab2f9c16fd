"""Budgets as people type them."""

import re
from decimal import Decimal
from unicodedata import category

from printkit.party.budget import Budget, Kind
from printkit.problems import BadValue

NO_BUDGET = ("none", "no", "no budget", "no limit", "any")
AT_LEAST = r"(?:no|not) less than|at least|more than|(?:or|and) (?:more|up|over|above)|minimum|min\.?|over|from"
AT_MOST = (
    r"(?:no|not) (?:more than|over)|at most|less than|up to|(?:or|and) (?:less|under|below)"
    r"|maximum|max\.?|under|below|limit|cap|tops"
)
FILLER = r"about|around|approximately|approx\.?|roughly|circa|ca\.|or so|ish|between|each|per (?:gift|person|head)|of"
# The longer wording wins, so that "no more than" is never read as "more than".
WORDS = re.compile(
    rf"(?<![^\W\d])(?:(?P<max>{AT_MOST})|(?P<min>{AT_LEAST})|{FILLER})(?![^\W\d])"
    r"|(?P<max_sign><=?|≤)|(?P<min_sign>>=?|[≥+])|[~≈:()]",
    re.IGNORECASE,
)
RANGE = re.compile(r"[-‐‑‒–—−]+|\.{2,}|(?<![^\W\d])(?:to|and)(?![^\W\d])", re.IGNORECASE)
AMOUNT = re.compile(
    r"(?P<before>[^\d.,]*|\w+\. ?)"
    r"(?P<whole>[1-9]\d{0,2}(?:[,.'’ ]\d{3}){1,3}|[1-9]\d?(?:,\d\d)+,\d{3}|\d{1,12})(?:[.,](?P<cents>\d\d?))?"
    r"(?P<after>\D*)"
)
SYMBOLS = {
    **dict.fromkeys(("$", "usd", "us$", "dollar", "dollars", "bucks"), "$"),
    **dict.fromkeys(("€", "eur", "euro", "euros"), "€"),
    **dict.fromkeys(("£", "gbp", "pound", "pounds", "quid"), "£"),
}
# Any code in capitals is taken on trust. These are the ones, and the words, that count in small letters too.
OTHER_CURRENCIES = re.compile(
    r"aud|brl|cad|chf|cny|czk|dkk|hkd|huf|ils|inr|isk|jpy|krw|mxn|nok|nzd|php|pln|sek|sgd|thb|try|zar"
    r"|baht|fr|francs|ft|kč|kr|krone[rn]|kronor|lei|pesos|r|rand|rm|rp|rs|rupees|tl|won|yen|yuan|zł|грн|руб|円|元|원",
    re.IGNORECASE,
)


def read_budget(typed: str) -> Budget:
    if typed.casefold() in NO_BUDGET:
        return Budget(typed=typed)
    bounds = {match.lastgroup[:3] for match in WORDS.finditer(typed) if match.lastgroup}
    bare = re.sub(r"(?<=\d)[.,:]-(?!\s*\d)", "", typed)  # "20,-" is twenty
    bare = re.sub(r"(?i)^(min\D*\d.*?),? max(?:imum)?\b", r"\1-", bare)  # "min 20, max 30" is a range
    ends = [AMOUNT.fullmatch(end.strip(" .,")) for end in RANGE.split(WORDS.sub(" ", bare))]
    found = [end for end in ends if end]
    if len(found) != len(ends) or len(found) > 2 or (len(found) == 1 and len(bounds) > 1):
        eaten = not typed or typed.startswith("-") or (bounds and not re.search(r"\d", typed))
        raise BadValue("not-a-budget", text=typed, amount_missing=bool(eaten))
    amounts = [Decimal(re.sub(r"\D", "", end["whole"]) + "." + (end["cents"] or "0")) for end in found]
    low, high = amounts[0], amounts[-1]
    if not (low and high):
        raise BadValue("zero-budget", text=typed)
    if low > high:
        raise BadValue("backward-budget", text=typed)
    kind = Kind.RANGE if low < high else Kind(bounds.pop()) if len(bounds) == 1 else Kind.ABOUT
    before, after = _currency(found, typed)
    return Budget(kind, None if kind is Kind.MAX else low, None if kind is Kind.MIN else high, before, after, typed)


def _currency(ends: list[re.Match[str]], typed: str) -> tuple[str, str]:
    marks = {mark: side for end in ends for side in ("before", "after") for mark in end[side].split()}
    for mark in marks:
        if not _is_currency(mark):
            raise BadValue("not-a-currency", text=typed, mark=mark)
    currencies = {SYMBOLS.get(mark.casefold(), mark): side for mark, side in marks.items()}
    codes = [mark for mark in currencies if re.fullmatch("[A-Za-z]{3}", mark)]
    if len(currencies) == 2 and "$" in marks and codes and len(ends[-1][0].split()) > 1:
        return "$", codes[0]  # "$20 CAD" says which dollar
    if len(currencies) > 1:
        raise BadValue("two-currencies", text=typed)
    for currency, side in currencies.items():
        return (currency, "") if side == "before" or currency in SYMBOLS else ("", currency)
    return "", ""


def _is_currency(mark: str) -> bool:
    has_sign = len(mark) <= 4 and any(category(char) == "Sc" for char in mark)
    return bool(
        (has_sign and sum(not char.isalpha() for char in mark) == 1)
        or mark.casefold() in SYMBOLS
        or re.fullmatch("[A-Z]{3}", mark)
        or OTHER_CURRENCIES.fullmatch(mark.rstrip("."))
    )

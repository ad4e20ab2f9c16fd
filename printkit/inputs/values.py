"""Readers for plain values. Each takes whatever an option, a party file or a caller gave, or raises BadValue."""

import re
from collections.abc import Iterable, Mapping

from printkit.inputs.glossaries import translations
from printkit.kinds import Number, OneOf
from printkit.plain_text import tidy, tidy_lines
from printkit.problems import BadValue

YES, NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
NO_LIMIT = ("none", "off", "no")
QUOTES = "'\"‘’“” "
LONGEST_PHRASE = 100
MOST_DIGITS = 30
NEAR = 0.6  # how alike a misspelling must be, from 0 to 1
LABEL_MAKER = "avery"
# As on a packet, once folded: "Avery® 8160™", "#8160", "J 8160" or "L7160-100", whose last number counts its sheets.
PART_NUMBER = r"(?P<maker>[a-z]*?)[-®#]*(?:zweckform-)?(?P<series>[cjl]?)-?(?P<digits>\d{4,5})[®™]?(?:-\d{1,3})?"


def as_text(value: object, no_break: bool = False) -> str:
    """One value, as the host would have typed it."""
    if isinstance(value, Mapping | list | tuple | set | bytes):
        raise BadValue("several-values")
    if isinstance(value, int) and abs(value) >= 10**MOST_DIGITS:
        raise BadValue("huge-number")
    if isinstance(value, float):
        return f"{value:.2f}".removesuffix(".00")
    return tidy(str(value), no_break)


def as_short_text(value: object) -> str:
    """A short value to be parsed. Windows' command prompt passes single quotes along, so they come off here."""
    text = as_text(value).strip(QUOTES)
    if len(text) > LONGEST_PHRASE:
        raise BadValue("long-phrase", text=text, most=LONGEST_PHRASE)
    return text


def as_lines(value: object) -> str:
    return tidy_lines(value) if isinstance(value, str) else as_text(value)


def printed_text(value: object, longest: int, no_break: bool = False, keeps_lines: bool = False) -> str:
    text = as_lines(value) if keeps_lines else as_text(value, no_break)
    if len(text) - text.count("\n\n") > longest:  # an empty line takes up no more of the limit than a space
        raise BadValue("long-text", text=text.replace("\n", " "), length=len(text), most=longest)
    return text


def says_none(value: object) -> bool:
    return value is None or value is False or (isinstance(value, str) and folded(value) in NO_LIMIT)


def whole_number(value: object, kind: Number) -> int | str | None:
    if kind.word and isinstance(value, str) and not value.isdigit():
        value = next(translations(value[:LONGEST_PHRASE], "limit"), value)
    if kind.word in ("none", "all") and says_none(value):
        return None if kind.word == "none" else 0
    text = as_short_text(value)
    if kind.word == folded(text):
        return kind.word
    if kind.in_minutes:
        text = re.sub(r"(?i)(?<=\d) ?min(?:s|ut\w*)?\.?$", "", text)
    if not re.fullmatch(r"[+-]?(\d+|\d{1,3}(,\d{3})+)", text):
        raise BadValue("not-a-number", text=text, **kind._asdict())
    number = int(text.replace(",", ""))
    if not kind.least <= number <= kind.most:
        raise BadValue("out-of-range", number=number, too_few=number < kind.least, **kind._asdict())
    return number


def yes_or_no(value: object) -> bool:
    text = as_short_text(value).casefold()
    if text not in YES + NO:
        raise BadValue("not-yes-or-no", text=text)
    return text in YES


def one_of(value: object, kind: OneOf) -> str:
    text = as_short_text(value)
    if name := same_name(text, kind.names):
        return name
    if kind.part_numbers:
        return _label_stock(text, kind)
    nearest = dict(kind.also_called).get(folded(text)) or nearest_name(text, kind.names)
    raise BadValue("unknown-name", code=kind.code, text=text, nearest=nearest, names=kind.names)


def _label_stock(text: str, kind: OneOf) -> str:
    """Return the stock for a part number. An unknown one gets no guess, as numbers that look alike differ in layout."""
    parts = re.fullmatch(PART_NUMBER, folded(text))
    stock_by_number = dict(kind.part_numbers)
    name = parts and stock_by_number.get(parts["series"] + parts["digits"])
    if parts and name and parts["maker"] in ("", LABEL_MAKER):
        return name
    is_maker_misspelt = parts and nearest_name(parts["maker"], [LABEL_MAKER])
    nearest = name if is_maker_misspelt else None
    layouts = list(dict.fromkeys(stock_by_number.values()))
    raise BadValue("unknown-labels", code=kind.code, text=text, nearest=nearest, layouts=layouts)


def as_list(value: object) -> list[object]:
    """A repeatable setting's values, where one alone needs no list."""
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
        return list(value)
    return [] if value is None else [value]


def folded(name: str) -> str:
    """Names ignore case, and treat -, _ and a space alike."""
    return re.sub(r"[-_\s]+", "-", name.strip().casefold())


def same_name(text: str, names: Iterable[str]) -> str | None:
    wanted = folded(tidy(text).strip(QUOTES))
    return next((name for name in names if name.replace("_", "-") == wanted), None)


def nearest_name(text: str, names: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    wanted, by_fold = folded(text[:LONGEST_PHRASE]), {folded(name): str(name) for name in names}
    # "dice" is a short way to say dice-steal, though too little of it to pass for a misspelling.
    longer = [name for name in by_fold if wanted in name.split("-")]
    return next((by_fold[each] for each in (*get_close_matches(wanted, by_fold, 1, NEAR), *longer)), None)

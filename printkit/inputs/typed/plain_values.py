"""Parses texts, numbers, yes or no, and choices, from whatever an option, a party file or a caller gave."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from printkit.inputs.typed.glossaries import translations
from printkit.kinds import Number, OneOf
from printkit.plain_text import tidy, tidy_lines
from printkit.problems import BadValue

YES = ("true", "yes", "on", "1")
NO = ("false", "no", "off", "0")
NO_LIMIT = ("none", "off", "no")
QUOTES = "'\"‘’“” "
LONGEST_PHRASE = 100  # characters
MOST_DIGITS = 30
LEAST_LIKENESS = 0.6  # how alike a misspelling must be, from 0 to 1
LABEL_MAKER = "avery"
# As on a packet, once folded: "Avery® 8160™", "#8160", "J 8160" or "L7160-100", whose last number counts its sheets.
PART_NUMBER = r"(?P<maker>[a-z]*?)[-®#]*(?:zweckform-)?(?P<series>[cjl]?)-?(?P<digits>\d{4,5})[®™]?(?:-\d{1,3})?"


def as_text(value: object, no_break: bool = False) -> str:
    """Return a single value as one clean line of text. Raises BadValue for a list, a table, bytes or a huge number.

    With `no_break`, no-break spaces are kept.
    """
    if isinstance(value, Mapping | list | tuple | set | bytes):
        raise BadValue("several-values")
    if isinstance(value, int) and abs(value) >= 10**MOST_DIGITS:
        raise BadValue("huge-number")
    if isinstance(value, float):
        return f"{value:.2f}".removesuffix(".00")
    return tidy(str(value), no_break)


def as_short_text(value: object) -> str:
    """Return a value as text to be parsed, without any quotes round it. Raises BadValue if it is long.

    Windows' command prompt passes single quotes along, which is why they come off.
    """
    text = as_text(value).strip(QUOTES)
    if len(text) > LONGEST_PHRASE:
        raise BadValue("long-phrase", text=text, most=LONGEST_PHRASE)
    return text


def as_lines(value: object) -> str:
    """Return a single value as clean text that keeps its line breaks. Raises BadValue for a list or a table."""
    return tidy_lines(value) if isinstance(value, str) else as_text(value)


def read_text(value: object, longest: int, no_break: bool = False, keeps_lines: bool = False) -> str:
    """Return a value as clean text for printing. Raises BadValue if it has more than `longest` characters.

    `no_break` keeps its no-break spaces, and `keeps_lines` keeps its line breaks too.
    """
    text = as_lines(value) if keeps_lines else as_text(value, no_break)
    if len(text) - text.count("\n\n") > longest:  # an empty line takes up no more of the limit than a space
        raise BadValue("long-text", text=text.replace("\n", " "), length=len(text), most=longest)
    return text


def says_none(value: object) -> bool:
    """Return True for a value that turns a limit off: None, False, "none", "off" or "no"."""
    return value is None or value is False or (isinstance(value, str) and normalize_name(value) in NO_LIMIT)


def read_whole_number(value: object, kind: Number) -> int | str | None:
    """Parse a whole number within the range of its `kind`, or the word that the kind allows, or raise BadValue.

    That word is returned as it is, except that "none" gives None. Where it is "all", "none" gives 0.
    """
    if kind.word and isinstance(value, str) and not value.isdigit():
        value = next(translations(value[:LONGEST_PHRASE], "limit"), value)
    if kind.word in ("none", "all") and says_none(value):
        return None if kind.word == "none" else 0
    text = as_short_text(value)
    if kind.word == normalize_name(text):
        return kind.word
    if kind.in_minutes:
        text = re.sub(r"(?i)(?<=\d) ?min(?:s|ut\w*)?\.?$", "", text)
    if not re.fullmatch(r"[+-]?(\d+|\d{1,3}(,\d{3})+)", text):
        raise BadValue("not-a-number", text=text, **kind._asdict())
    number = int(text.replace(",", ""))
    if not kind.least <= number <= kind.most:
        raise BadValue("out-of-range", number=number, too_few=number < kind.least, **kind._asdict())
    return number


def read_yes_or_no(value: object) -> bool:
    """Parse true, yes, on or 1 as True, and their opposites as False. Raises BadValue for anything else."""
    text = as_short_text(value).casefold()
    if text not in YES + NO:
        raise BadValue("not-yes-or-no", text=text)
    return text in YES


def read_choice(value: object, kind: OneOf) -> str:
    """Return which of the kind's names the value spells, or raise BadValue with the nearest as a suggestion."""
    text = as_short_text(value)
    if name := find_name(text, kind.names):
        return name
    if kind.part_numbers:
        return _label_stock(text, kind)
    nearest = dict(kind.also_called).get(normalize_name(text)) or nearest_name(text, kind.names)
    raise BadValue("unknown-name", code=kind.code, text=text, nearest=nearest, names=kind.names)


def _label_stock(text: str, kind: OneOf) -> str:
    """Return the name of the label sheets that have this part number, such as "Avery 8160", or raise BadValue."""
    stock_by_number = dict(kind.part_numbers)
    nearest = None  # an unknown number gets no guess, since numbers that look alike differ in layout
    if parts := re.fullmatch(PART_NUMBER, normalize_name(text)):
        name = stock_by_number.get(parts["series"] + parts["digits"])
        if name and parts["maker"] in ("", LABEL_MAKER):
            return name
        if nearest_name(parts["maker"], [LABEL_MAKER]):
            nearest = name
    layouts = list(dict.fromkeys(stock_by_number.values()))
    raise BadValue("unknown-labels", code=kind.code, text=text, nearest=nearest, layouts=layouts)


def as_list(value: object) -> list[object]:
    """Return a repeatable setting's values as a list. A single value gives a list of one, and None an empty list."""
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
        return list(value)
    return [] if value is None else [value]


def normalize_name(name: str) -> str:
    """Return a name in lower case with a hyphen for each gap, so that "Pile only" and "pile_only" compare equal."""
    return re.sub(r"[-_\s]+", "-", name.strip().casefold())


def find_name(text: str, names: Iterable[str]) -> str | None:
    """Return the one of `names` that the text spells, ignoring case, quotes, and "-", "_" or " ". None if none."""
    wanted = normalize_name(tidy(text).strip(QUOTES))
    return next((name for name in names if name.replace("_", "-") == wanted), None)


def nearest_name(text: str, names: Iterable[str]) -> str | None:
    """Return the one of `names` that the text most likely misspells or shortens, or None if none is close."""
    wanted = normalize_name(text[:LONGEST_PHRASE])
    by_fold = {normalize_name(name): str(name) for name in names}
    # "dice" is a short way to say dice-steal, though too little of it to pass for a misspelling.
    longer = [name for name in by_fold if wanted in name.split("-")]
    candidates = get_close_matches(wanted, by_fold, 1, LEAST_LIKENESS) or longer
    return by_fold[candidates[0]] if candidates else None

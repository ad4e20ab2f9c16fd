"""Readers for plain values. Each takes whatever an option, a party file or a caller gave, or raises BadValue."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import TypeVar

from printkit.pdf.fonts import unprintable
from printkit.problems import DIRECTION_CONTROLS, BadValue, listed, quoted

Named = TypeVar("Named", bound=StrEnum)

YES, NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
# Control characters that aren't spaces, and the soft hyphens and zero-width spaces that come with pasted text.
DROPPED = re.compile(f"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u00ad\u200b\u2060\ufeff{DIRECTION_CONTROLS}]")
LONGEST_PHRASE = 100
MOST_DIGITS = 30


def tidy(text: str) -> str:
    """One line of composed characters, with nothing in it that steers a terminal or a direction."""
    return " ".join(unicodedata.normalize("NFC", DROPPED.sub("", text)).split())


def spelled(value: object, what: str) -> str:
    """One value, as the host would have typed it."""
    if isinstance(value, Mapping | list | tuple | set | bytes):
        raise BadValue(f"{what} takes one value, not several.", "Give just one, without brackets.")
    if isinstance(value, int) and abs(value) >= 10**MOST_DIGITS:
        raise BadValue(f"{what} is too large a number.", "Check it for stray digits.")
    if isinstance(value, float):
        return f"{value:.2f}".removesuffix(".00")
    return tidy(str(value))


def phrase(value: object, what: str) -> str:
    """A short value to be parsed. Windows' command prompt passes single quotes along, so they come off here."""
    text = spelled(value, what).strip("'\"‘’“” ")
    if len(text) > LONGEST_PHRASE:
        raise BadValue(f"{what} {quoted(text)} is over {LONGEST_PHRASE} characters long.", "Give just the value.")
    return text


def printed_text(value: object, what: str, longest: int) -> str:
    text = spelled(value, what)
    if len(text) > longest:
        raise BadValue(
            f"{what} {quoted(text)} has {len(text):,} characters, and the limit is {longest:,}.", "Shorten it."
        )
    if missing := unprintable(text):
        names = (f'"{char}" (U+{ord(char):04X} {unicodedata.name(char, "unnamed")})' for char in missing)
        raise BadValue(
            f"{what} {quoted(text)} has {listed(names, most=5)}, which none of the kit's fonts can print.",
            "Leave that out, or spell it another way.",
            "missing-character",
        )
    return text


def whole_number(value: object, what: str, least: int, most: int, alternative: str = "") -> int:
    text = phrase(value, what)
    hint = f"Give a whole number from {least} to {most:,}{f', or {alternative}' if alternative else ''}."
    if not re.fullmatch(r"[+-]?(\d+|\d{1,3}(,\d{3})+)", text):
        raise BadValue(f"{what} {quoted(text)} is not a whole number.", hint)
    number = int(text.replace(",", ""))
    if number < least:
        raise BadValue(f"{what} is {number:,}, and the least is {least}.", hint)
    if number > most:
        raise BadValue(f"{what} is {number:,}, and the limit is {most:,}.", hint)
    return number


def yes_or_no(value: object, what: str) -> bool:
    text = phrase(value, what).casefold()
    if text not in YES + NO:
        raise BadValue(f"{what} {quoted(text)} is neither true nor false.", "Give true or false.")
    return text in YES


def several(value: object) -> list[object]:
    """A repeatable setting's values, where one alone needs no list."""
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
        return list(value)
    return [] if value is None else [value]


def folded(name: str) -> str:
    """Names ignore case, and treat -, _ and a space alike."""
    return re.sub(r"[-_\s]+", "-", name.strip().casefold())


def known_name(value: object, what: str, names: Sequence[str], code: str = "unknown-name") -> str:
    text = phrase(value, what)
    by_fold = {folded(name): name for name in names}
    if folded(text) in by_fold:
        return by_fold[folded(text)]
    from difflib import get_close_matches

    nearest = get_close_matches(folded(text), by_fold, n=1, cutoff=0.5)
    guess = f"Did you mean {by_fold[nearest[0]]}? " if nearest else ""
    raise BadValue(f"There is no {what} called {quoted(text)}.", f"{guess}Choose from {listed(names, 'or', 30)}.", code)


def one_of(value: object, what: str, kind: type[Named]) -> Named:
    return kind(known_name(value, what, list(kind), "bad-value"))

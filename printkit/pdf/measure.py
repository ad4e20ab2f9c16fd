"""Measures text, and breaks it into lines."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from printkit.pdf.fonts import Typeface
from printkit.pdf.shaping import EM, letters, shape
from printkit.pdf.type import Type

ELLIPSIS = "…"


def width_of(text: str, type: Type) -> float:
    ems, glyphs = _extent(text.upper() if type.capitals else text, type.typeface)
    return (ems + glyphs * type.tracking) * type.size


def widest_word(text: str, type: Type) -> float:
    """The narrowest column in which none of its words is broken."""
    return max(width_of(word, type) for word in text.split(" "))


@lru_cache(maxsize=2048)
def _extent(text: str, typeface: Typeface) -> tuple[float, int]:
    runs = shape(text, typeface)
    return sum(run.width for run in runs) / EM, sum(len(run.glyphs) for run in runs)


@lru_cache(maxsize=512)
def wrap(text: str, type: Type, width: float, indent: float = 0) -> tuple[str, ...]:
    """Lines that fit the width, the first of them after an indent. That one is empty if no word fits there."""
    space = width_of(" ", type)
    lines: list[list[str]] = [[]]
    used = indent
    for word in filter(None, text.split(" ")):  # and not at a no-break space
        length = width_of(word, type)
        for part in [word] if length <= width else _broken(word, type, width):
            needed = length if part is word else width_of(part, type)
            if used and used + needed > width:
                lines.append([])
                used = 0
            lines[-1].append(part)
            used += needed + space
    return tuple(" ".join(line) for line in lines)


def evenly_filled(text: str, type: Type, width: float) -> float:
    """The narrowest width at which it takes no more lines, so that the last is not left with one word."""
    lines = len(wrap(text, type, width))
    if lines == 1:
        return width
    widths = range(ceil(widest_word(text, type)), ceil(width))
    at = bisect_left(widths, True, key=lambda narrower: len(wrap(text, type, narrower)) <= lines)
    return widths[at] if at < len(widths) else width


def _broken(word: str, type: Type, width: float) -> Iterator[str]:
    """A link, or Chinese or Thai, may run past a line with no space in it."""
    part = ""
    for letter in letters(word):
        if part and width_of(part + letter, type) > width:
            whole, hyphen, rest = part.rpartition("-") if "/" not in word else ("", "", "")  # a link's is no break
            yield whole + hyphen if whole else part
            part = rest if whole else ""
        part += letter
    yield part


def shrunk(text: str, type: Type, width: float, floor: float, most_lines: int = 1) -> Type:
    """The largest size, down to the floor, at which the text takes no more lines than that."""

    def is_too_long() -> bool:
        # Finding where a long word would break is slow, and on one line it needn't be known.
        return (most_lines == 1 and widest_word(text, type) > width) or len(wrap(text, type, width)) > most_lines

    while type.size > floor and is_too_long():
        type = type.sized(max(floor, type.size * 0.92))
    return type


def cut_short(text: str, type: Type, width: float) -> str:
    """Only for a title that a slip or tag repeats. All other text is printed whole."""
    if width_of(text, type) <= width:
        return text
    return next(_broken(text, type, width - width_of(ELLIPSIS, type))).rstrip() + ELLIPSIS

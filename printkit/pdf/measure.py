"""Measures text, breaks it into lines, and shrinks or truncates it to fit."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from printkit.pdf.fonts import Typeface
from printkit.pdf.shaping import EM, shape_line, split_graphemes
from printkit.pdf.text_style import TextStyle

ELLIPSIS = "…"
SHRINK_STEP = 0.92


def text_width(text: str, text_style: TextStyle) -> float:
    """Return the width of the text in points, when it is set on one line."""
    ems, glyph_count = _measure(text_style.apply_case(text), text_style.typeface)
    return (ems + glyph_count * text_style.tracking) * text_style.size


def widest_word_width(text: str, text_style: TextStyle) -> float:
    """Return the width of the text's widest word, which is the narrowest column that breaks none of its words."""
    return max(text_width(word, text_style) for word in text.split(" "))


@lru_cache(maxsize=2048)
def _measure(text: str, typeface: Typeface) -> tuple[float, int]:
    """Shape the text, and return its width in ems and its number of glyphs."""
    runs = shape_line(text, typeface)
    return sum(run.width for run in runs) / EM, sum(len(run.glyphs) for run in runs)


@lru_cache(maxsize=512)
def wrap(text: str, text_style: TextStyle, width: float, indent: float = 0) -> tuple[str, ...]:
    """Break the text into lines no wider than `width`. A word is split only if it is wider than a whole line.

    The first line starts after `indent`, and is empty if no word fits there.
    """
    space_width = text_width(" ", text_style)
    lines: list[list[str]] = [[]]
    used = indent
    # A plain split() would also break at a no-break space.
    for word in filter(None, text.split(" ")):
        word_width = text_width(word, text_style)
        if word_width <= width:
            parts = [(word, word_width)]
        else:
            parts = [(part, text_width(part, text_style)) for part in _split_long_word(word, text_style, width)]
        for part, part_width in parts:
            if used and used + part_width > width:
                lines.append([])
                used = 0
            lines[-1].append(part)
            used += part_width + space_width
    return tuple(" ".join(line) for line in lines)


def balanced_width(text: str, text_style: TextStyle, width: float) -> float:
    """Return the narrowest width at which the text takes no more lines than at `width`, which evens out its lines.

    Text that fits on one line keeps the whole width.
    """
    line_count = len(wrap(text, text_style, width))
    if line_count == 1:
        return width
    candidates = range(ceil(widest_word_width(text, text_style)), ceil(width))
    index = bisect_left(candidates, True, key=lambda narrower: len(wrap(text, text_style, narrower)) <= line_count)
    return candidates[index] if index < len(candidates) else width


def _split_long_word(word: str, text_style: TextStyle, width: float) -> Iterator[str]:
    """Split text that has no spaces, such as a link or Chinese, into parts that each fit the width.

    It splits after a hyphen where it can, except in a link, where a reader would take that hyphen for ours.
    """
    is_link = "/" in word
    part = ""
    for letter in split_graphemes(word):
        if part and text_width(part + letter, text_style) > width:
            before_hyphen, hyphen, after_hyphen = part.rpartition("-")
            if before_hyphen and not is_link:
                yield before_hyphen + hyphen
                part = after_hyphen
            else:
                yield part
                part = ""
        part += letter
    yield part


def shrink_to_fit(text: str, text_style: TextStyle, width: float, min_size: float, max_lines: int = 1) -> TextStyle:
    """Return the style with its size reduced until the text fits in `max_lines` lines, but not below `min_size`."""
    while text_style.size > min_size and not _fits(text, text_style, width, max_lines):
        text_style = text_style.with_size(max(min_size, text_style.size * SHRINK_STEP))
    return text_style


def _fits(text: str, text_style: TextStyle, width: float, max_lines: int) -> bool:
    """Return True if the text wraps to no more than `max_lines` lines of this width."""
    # Finding where a long word would break is slow, and for one line it needn't be known.
    if max_lines == 1 and widest_word_width(text, text_style) > width:
        return False
    return len(wrap(text, text_style, width)) <= max_lines


def truncate(text: str, text_style: TextStyle, width: float) -> str:
    """Return the text, cut short and ended with "…" if it is wider than `width`.

    This is only for a title that a slip or tag repeats. All other text is printed whole.
    """
    if text_width(text, text_style) <= width:
        return text
    start = next(_split_long_word(text, text_style, width - text_width(ELLIPSIS, text_style)))
    return start.rstrip() + ELLIPSIS

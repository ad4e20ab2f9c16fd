"""The kit's fonts, and which of them has a character. Each is asked for only when some text needs it."""

import unicodedata
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

FontSource = Callable[[str], bytes]  # gives the file of the font that has this name
FontNames = tuple[str, ...]  # in order of preference

EMOJI = "NotoEmoji-Regular"
_SCRIPTS = ("NotoSans", "NotoSansArabic", "NotoSansHebrew", "NotoSansThai")
_ONE_WEIGHT = (EMOJI, "DroidSansFallback")

REGULAR: FontNames = (*(f"{script}-Regular" for script in _SCRIPTS), *_ONE_WEIGHT)
BOLD: FontNames = (*(f"{script}-Bold" for script in _SCRIPTS), *_ONE_WEIGHT)
LIGHT: FontNames = ("NotoSans-Light", *REGULAR)
# Fraunces has a flat-topped 3 that can pass for a 5, so its digits come from these: Noto Serif, cut down to them.
FIGURES = ("NotoSerifFigures-Black", "NotoSerifFigures-Regular")
# These can't place a loose accent, as in Ẹ̀, so a word with one is set in the next font.
WITHOUT_ANCHORS = ("Fraunces-Black", "Fraunces-Regular")
HEAVY_SERIF: FontNames = (FIGURES[0], WITHOUT_ANCHORS[0], *BOLD)
LIGHT_SERIF: FontNames = (FIGURES[1], WITHOUT_ANCHORS[1], *REGULAR)


class Typeface(NamedTuple):
    names: FontNames
    source: FontSource


@cache
def load(font: str, source: FontSource) -> Any:
    import uharfbuzz

    return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob(source(font))))


def is_invisible(char: str) -> bool:
    """Joiners, variation selectors and flag tags: they steer the shaping, and need no glyph."""
    return char in "\u200c\u200d" or "\ufe00" <= char <= "\ufe0f" or "\U000e0020" <= char <= "\U000e01ef"


def font_for(text: str, typeface: Typeface) -> str | None:
    """The first font that has all of this text."""
    wanted = [ord(char) for char in text if not is_invisible(char)]
    fonts = (EMOJI, *typeface.names) if "\ufe0f" in text else typeface.names
    return next((font for font in fonts if all(map(load(font, typeface.source).get_nominal_glyph, wanted))), None)


def unprintable(text: str, source: FontSource) -> list[str]:
    typeface = Typeface(REGULAR, source)
    # Private-use characters mean something different in every font, so no font's glyph for one is right.
    # U+FFFD stands for a character that was lost before it got here.
    return [
        char
        for char in dict.fromkeys(text)
        if not char.isascii()
        and (unicodedata.category(char) == "Co" or char == "\ufffd" or not font_for(char, typeface))
    ]

"""The kit's fonts, and which of them has a given character. A font is loaded only when some text needs it."""

import unicodedata
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

FontSource = Callable[[str], bytes]  # returns the file of the font that has this name
FontNames = tuple[str, ...]  # in order of preference

EMOJI_FONT = "NotoEmoji-Regular"
EMOJI_SELECTOR = "\ufe0f"  # asks for the character before it to be drawn as an emoji
REPLACEMENT_CHARACTER = "\ufffd"
_TWO_WEIGHT_FAMILIES = ("NotoSans", "NotoSansArabic", "NotoSansHebrew", "NotoSansThai")
_ONE_WEIGHT_FONTS = (EMOJI_FONT, "DroidSansFallback")

REGULAR: FontNames = (*(f"{family}-Regular" for family in _TWO_WEIGHT_FAMILIES), *_ONE_WEIGHT_FONTS)
BOLD: FontNames = (*(f"{family}-Bold" for family in _TWO_WEIGHT_FAMILIES), *_ONE_WEIGHT_FONTS)
LIGHT: FontNames = ("NotoSans-Light", *REGULAR)
# Fraunces has a flat-topped 3 that can pass for a 5, so its digits come from Noto Serif, cut down to only those.
DIGIT_FONTS = ("NotoSerifFigures-Black", "NotoSerifFigures-Regular")
# These can't position a combining accent, as in Ẹ̀, so a word that has one is set in the next font.
FONTS_WITHOUT_ANCHORS = ("Fraunces-Black", "Fraunces-Regular")
HEAVY_SERIF: FontNames = (DIGIT_FONTS[0], FONTS_WITHOUT_ANCHORS[0], *BOLD)
LIGHT_SERIF: FontNames = (DIGIT_FONTS[1], FONTS_WITHOUT_ANCHORS[1], *REGULAR)


class Typeface(NamedTuple):
    """The names of a preferred font and its fallbacks, with the function that supplies their files."""

    names: FontNames
    source: FontSource


@cache
def load_font(name: str, source: FontSource) -> Any:
    """Return the named font as a `uharfbuzz.Font`. Its file is read from `source` once, and then cached."""
    import uharfbuzz

    return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob(source(name))))


def is_invisible(char: str) -> bool:
    """Return True for a joiner, variation selector or flag tag, which affects shaping and needs no glyph."""
    return char in "\u200c\u200d" or "\ufe00" <= char <= "\ufe0f" or "\U000e0020" <= char <= "\U000e01ef"


def font_for(text: str, typeface: Typeface) -> str | None:
    """Return the name of the typeface's first font that has every character of the text, or None if none does."""
    code_points = [ord(char) for char in text if not is_invisible(char)]
    names = (EMOJI_FONT, *typeface.names) if EMOJI_SELECTOR in text else typeface.names
    for name in names:
        font = load_font(name, typeface.source)
        if all(map(font.get_nominal_glyph, code_points)):
            return name
    return None


def unprintable_characters(text: str, source: FontSource) -> list[str]:
    """Return the distinct characters of the text that none of the kit's fonts can print, in order of appearance."""
    typeface = Typeface(REGULAR, source)
    unprintable = []
    for char in dict.fromkeys(text):
        if char.isascii():
            continue
        # A private-use character means something different in every font, so no font's glyph for it is right.
        # The replacement character stands for one that was lost before it got here.
        is_meaningless = unicodedata.category(char) == "Co" or char == REPLACEMENT_CHARACTER
        if is_meaningless or not font_for(char, typeface):
            unprintable.append(char)
    return unprintable

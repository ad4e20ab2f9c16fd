"""The bundled fonts, and which of them has a character. Each is opened only when some text needs it."""

import unicodedata
from functools import cache
from typing import Any

from printkit.resources import FONTS

Typeface = tuple[str, ...]  # font files, in order of preference

EMOJI = "NotoEmoji-Regular"
_SCRIPTS = ("NotoSans", "NotoSansArabic", "NotoSansHebrew", "NotoSansThai")
_ONE_WEIGHT = (EMOJI, "DroidSansFallback")

REGULAR: Typeface = (*(f"{script}-Regular" for script in _SCRIPTS), *_ONE_WEIGHT)
BOLD: Typeface = (*(f"{script}-Bold" for script in _SCRIPTS), *_ONE_WEIGHT)
LIGHT: Typeface = ("NotoSans-Light", *REGULAR)
HEAVY_SERIF: Typeface = ("Fraunces-Black", *BOLD)
LIGHT_SERIF: Typeface = ("Fraunces-Regular", *REGULAR)


@cache
def load(font: str) -> Any:
    import uharfbuzz

    return uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob((FONTS / f"{font}.ttf").read_bytes())))


def is_invisible(char: str) -> bool:
    """Joiners, variation selectors and flag tags: they steer the shaping, and need no glyph."""
    return char in "\u200c\u200d" or "\ufe00" <= char <= "\ufe0f" or "\U000e0020" <= char <= "\U000e01ef"


def font_for(text: str, typeface: Typeface) -> str | None:
    """The first font that has all of this text."""
    wanted = [ord(char) for char in text if not is_invisible(char)]
    fonts = (EMOJI, *typeface) if "\ufe0f" in text else typeface
    return next((font for font in fonts if all(load(font).get_nominal_glyph(code) for code in wanted)), None)


def unprintable(text: str) -> list[str]:
    # Private-use characters mean something different in every font, so no font's glyph for one is right.
    return [
        char
        for char in dict.fromkeys(text)
        if not char.isascii() and (unicodedata.category(char) in ("Co", "Cs") or not font_for(char, REGULAR))
    ]

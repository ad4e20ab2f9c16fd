"""Parses a colour from its hex code or its name."""

import re

from printkit.inputs.typed.glossaries import translations
from printkit.inputs.typed.plain_values import as_short_text
from printkit.pdf.colour import Colour, from_hex
from printkit.problems import BadValue


def read_colour(value: object) -> Colour:
    """Parse a colour such as "#c03", "cc0033" or "dark green", in any of our languages, or raise BadValue."""
    text = as_short_text(value)
    if short := re.fullmatch(r"#([0-9a-fA-F]{3})", text):  # without its # it could be a word, such as "fed"
        return from_hex("".join(digit * 2 for digit in short[1]))
    if re.fullmatch(r"#?[0-9a-fA-F]{6}", text):
        return from_hex(text)
    from reportlab.lib.colors import getAllNamedColors  # CSS's names. It is slow to load, and a code needs none of it

    words, named = text.lower().replace("-", " "), getAllNamedColors()
    for name in (words, *translations(words, "colour")):
        colour = named.get(name.replace(" ", ""))
        if colour and colour.alpha:  # "transparent" is among the names
            return from_hex(colour.hexval().removeprefix("0x"))
    raise BadValue("not-a-colour", text=text)

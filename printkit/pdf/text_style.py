"""How a piece of text looks: its typeface, size, colour and spacing."""

from typing import NamedTuple

from printkit.pdf.colour import Colour
from printkit.pdf.fonts import Typeface

USUAL_LEADING = 1.3  # in ems


class TextStyle(NamedTuple):
    """The typeface, size in points, colour and spacing in which to measure or draw some text."""

    typeface: Typeface
    size: float
    colour: Colour
    leading: float = USUAL_LEADING  # the height of a line, in ems
    tracking: float = 0  # extra space after each glyph, in ems
    capitals: bool = False

    def with_size(self, size: float) -> "TextStyle":
        """Return a copy with another font size."""
        return self._replace(size=size)

    def with_leading(self, leading: float) -> "TextStyle":
        """Return a copy with another line height, given as a multiple of the font size."""
        return self._replace(leading=leading)

    def apply_case(self, text: str) -> str:
        """Return the text in capitals if this style uses them, and otherwise unchanged."""
        return text.upper() if self.capitals else text

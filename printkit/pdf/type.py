"""How a piece of text is set."""

from typing import NamedTuple

from printkit.pdf.colour import Colour
from printkit.pdf.fonts import Typeface


class Type(NamedTuple):
    typeface: Typeface
    size: float
    colour: Colour
    leading: float = 1.3
    tracking: float = 0  # in ems
    capitals: bool = False

    def sized(self, size: float) -> "Type":
        return self._replace(size=size)

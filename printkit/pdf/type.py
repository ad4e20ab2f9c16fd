"""How a piece of text is set."""

from typing import NamedTuple

from printkit.pdf.fonts import Typeface

Colour = tuple[float, float, float]

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (1, 1, 1)


class Type(NamedTuple):
    typeface: Typeface
    size: float
    colour: Colour
    leading: float = 1.3
    tracking: float = 0  # in ems
    capitals: bool = False

    def sized(self, size: float) -> "Type":
        return self._replace(size=size)

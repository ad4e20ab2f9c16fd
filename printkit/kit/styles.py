"""The styles, as data, and the one scale of type that every piece uses."""

from collections.abc import Mapping
from dataclasses import dataclass

from printkit.pdf.fonts import BOLD, HEAVY_SERIF, LIGHT, LIGHT_SERIF, REGULAR, FontNames, FontSource, Typeface
from printkit.pdf.type import BLACK, Colour, Type

SMALLEST, CAPTION, SMALL, BODY, LEAD, HEADING, TITLE, BANNER = 7, 8, 9.5, 11, 13, 16, 24, 34
LARGE_PRINT = 18
SPACE = 6  # gaps are multiples of this


@dataclass(frozen=True)
class StyleData:
    main: Colour
    accent: Colour
    trim: Colour  # ornaments only: too pale for text
    ink: Colour
    muted: Colour
    line: Colour
    tint: Colour | None  # None draws outlines and fills nothing
    festive: bool
    display_face: FontNames = HEAVY_SERIF
    text_face: FontNames = REGULAR
    line_weight: float = 1  # scales every line


@dataclass(frozen=True, kw_only=True)
class Style(StyleData):
    """A style as one kit uses it."""

    fonts: FontSource
    large_print: bool

    def face(self, names: FontNames) -> Typeface:
        return Typeface(names, self.fonts)

    def legible(self, size: float) -> float:
        return max(size, LARGE_PRINT) if self.large_print else size

    def solid(self, colour: Colour) -> Colour | None:
        return colour if self.tint else None

    def text(self, size: float = BODY, colour: Colour | None = None) -> Type:
        # Whoever needs large print needs the usual weight too.
        return Type(self.face(REGULAR if self.large_print else self.text_face), self.legible(size), colour or self.ink)

    def bold(self, size: float = BODY, colour: Colour | None = None) -> Type:
        return Type(self.face(BOLD), self.legible(size), colour or self.ink)

    def display(self, size: float = HEADING, colour: Colour | None = None) -> Type:
        return Type(self.face(self.display_face), self.legible(size), colour or self.main, leading=1.18)

    def figures(self, size: float = HEADING, colour: Colour | None = None) -> Type:
        """For times and amounts. At these sizes the display face's flat-topped 3 can pass for a 5."""
        return Type(self.face(BOLD if self.tint else REGULAR), self.legible(size), colour or self.main, leading=1.18)

    def serif(self, size: float = HEADING) -> Type:
        return Type(self.face(LIGHT_SERIF), self.legible(size), self.main)

    def caption(self, colour: Colour | None = None) -> Type:
        """Spaced capitals, except in large print, whose readers find them hard."""
        if self.large_print:
            return self.bold(colour=colour or self.accent)
        return Type(self.face(BOLD), CAPTION, colour or self.accent, tracking=0.08, capitals=True)


def _rgb(code: str) -> Colour:
    red, green, blue = (round(byte / 255, 3) for byte in bytes.fromhex(code))
    return red, green, blue


STYLES: Mapping[str, StyleData] = {
    "festive": StyleData(
        main=_rgb("1d4d3a"),
        accent=_rgb("a4262c"),
        trim=_rgb("c99a3b"),
        ink=_rgb("1c1c1a"),
        muted=_rgb("555550"),
        line=_rgb("99968c"),
        tint=_rgb("fcf6e8"),
        festive=True,
    ),
    "plain": StyleData(
        main=_rgb("22324f"),
        accent=_rgb("17687a"),
        trim=_rgb("7fa6b3"),
        ink=_rgb("1a1c20"),
        muted=_rgb("50555e"),
        line=_rgb("9298a1"),
        tint=_rgb("f2f6f9"),
        festive=False,
    ),
    "ink-saver": StyleData(
        main=BLACK,
        accent=BLACK,
        trim=BLACK,
        ink=BLACK,
        muted=BLACK,
        line=BLACK,
        tint=None,
        festive=False,
        display_face=LIGHT_SERIF,
        text_face=LIGHT,
        line_weight=0.55,
    ),
}

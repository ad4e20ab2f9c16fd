"""The styles, each a folder of templates/styles, and the one scale of type that every piece uses."""

import tomllib
from typing import NamedTuple

from printkit.pdf.colour import WHITE, Colour, as_hex, from_hex, readable
from printkit.pdf.fonts import BOLD, HEAVY_SERIF, LIGHT, LIGHT_SERIF, REGULAR, FontSource, Typeface
from printkit.pdf.image import Image
from printkit.pdf.type import Type
from printkit.resources import STYLE_FOLDERS

SMALLEST, CAPTION, SMALL, BODY, LEAD, HEADING, TITLE, BANNER = 7, 8, 9.5, 11, 13, 16, 24, 34
LARGE_PRINT = 18
SPACE = 6  # gaps are multiples of this
LIGHT_LINES = 0.55
USUAL_STYLE = "festive"
USUAL_COLOURS = {"ink": "#1c1c1e", "muted": "#55555a", "line": "#96969b"}
_FOUND = (folder.name for folder in STYLE_FOLDERS.iterdir() if (folder / "style.toml").is_file())
STYLES = tuple(sorted(_FOUND, key=lambda name: (name != USUAL_STYLE, name)))


class Style(NamedTuple):
    """A style as one kit uses it."""

    name: str
    palette: tuple[tuple[str, Colour], ...]  # as the drawings have it
    main: Colour
    accent: Colour  # dark enough for text, as main is
    trim: Colour  # ornaments only
    ink: Colour
    muted: Colour
    line: Colour
    pale: Colour | None  # of small shapes; with None they are outlines
    tint: Colour | None  # of large ones
    light: bool  # in its type and its lines
    own_accent: Colour | None  # the host's, as they gave it
    logo: Image | None
    fonts: FontSource
    large_print: bool

    @property
    def line_weight(self) -> float:
        return LIGHT_LINES if self.light else 1

    @property
    def accent_code(self) -> str:
        """The accent's hex code, as the drawings have it: before it is darkened for text."""
        return as_hex(dict(self.palette)["accent"])

    def legible(self, size: float) -> float:
        return max(size, LARGE_PRINT) if self.large_print else size

    def solid(self, colour: Colour) -> Colour | None:
        return colour if self.pale else None

    def text(self, size: float = BODY, colour: Colour | None = None) -> Type:
        # Whoever needs large print needs the usual weight too.
        face = LIGHT if self.light and not self.large_print else REGULAR
        return Type(Typeface(face, self.fonts), self.legible(size), colour or self.ink)

    def bold(self, size: float = BODY, colour: Colour | None = None) -> Type:
        return Type(Typeface(BOLD, self.fonts), self.legible(size), colour or self.ink)

    def display(self, size: float = HEADING, colour: Colour | None = None) -> Type:
        face = Typeface(LIGHT_SERIF if self.light else HEAVY_SERIF, self.fonts)
        return Type(face, self.legible(size), colour or self.main, leading=1.18)

    def figures(self, size: float = HEADING, colour: Colour | None = None) -> Type:
        """The type for times and amounts."""
        face = Typeface(REGULAR if self.light else BOLD, self.fonts)
        return Type(face, self.legible(size), colour or self.main, leading=1.18)

    def serif(self, size: float = HEADING, colour: Colour | None = None) -> Type:
        return Type(Typeface(LIGHT_SERIF, self.fonts), self.legible(size), colour or self.main)

    def caption(self, colour: Colour | None = None) -> Type:
        """Spaced capitals, except in large print, whose readers find them hard."""
        if self.large_print:
            return self.bold(colour=colour or self.accent)
        return Type(Typeface(BOLD, self.fonts), CAPTION, colour or self.accent, tracking=0.08, capitals=True)


def load_style(name: str, accent: Colour | None, logo: Image | None, fonts: FontSource, large_print: bool) -> Style:
    data = tomllib.loads((STYLE_FOLDERS / name / "style.toml").read_text(encoding="utf-8"))
    palette = {role: from_hex(code) for role, code in (USUAL_COLOURS | data["palette"]).items()}
    palette["accent"] = accent or palette["accent"]
    pale, tint = palette.get("pale"), palette.get("tint")
    return Style(
        name=name,
        palette=tuple(palette.items()),
        main=readable(palette["main"], pale or WHITE),
        accent=readable(palette["accent"], tint or WHITE),
        trim=palette["trim"],
        ink=palette["ink"],
        muted=palette["muted"],
        line=palette["line"],
        pale=pale,
        tint=tint,
        light=data.get("light", False),
        own_accent=accent,
        logo=logo,
        fonts=fonts,
        large_print=large_print,
    )

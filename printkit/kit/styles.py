"""The kit's visual styles, each a folder of templates/styles, and the font sizes that every piece chooses from."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from printkit.pdf.colour import WHITE, Colour, as_hex, darken_until_readable, from_hex
from printkit.pdf.fonts import BOLD, HEAVY_SERIF, LIGHT, LIGHT_SERIF, REGULAR, FontNames, FontSource, Typeface
from printkit.pdf.image import Image
from printkit.pdf.text_style import USUAL_LEADING, TextStyle
from printkit.resources import STYLE_FOLDERS

# Font sizes, in points.
SMALLEST, CAPTION, SMALL, BODY, LEAD, HEADING, TITLE, BANNER = 7, 8, 9.5, 11, 13, 16, 24, 34
LARGE_PRINT = 18  # the least that large print allows

SPACE = 6  # Gaps are multiples of this many points.
DISPLAY_LEADING = 1.18  # in ems
LIGHT_LINE_WEIGHT = 0.55  # of the usual thickness
USUAL_STYLE = "festive"
DEFAULT_COLOURS = {"ink": "#1c1c1e", "muted": "#55555a", "line": "#96969b"}


def _style_names() -> tuple[str, ...]:
    """Return the names of the folders that hold a style: the usual style first, and the rest alphabetically."""
    names = [folder.name for folder in STYLE_FOLDERS.iterdir() if (folder / "style.toml").is_file()]
    return tuple(sorted(names, key=lambda name: (name != USUAL_STYLE, name)))


STYLES = _style_names()


class Style(NamedTuple):
    """The look of one kit: a named style's colours and fonts, with the host's accent, logo and choice of large print.

    In large print, the methods that return a TextStyle raise its size to LARGE_PRINT. Text that must stay small even
    then calls `with_size` on the result.
    """

    name: str
    palette: tuple[tuple[str, Colour], ...]  # by name, as the drawings use them, before any darkening
    main: Colour  # dark enough for text
    accent: Colour  # dark enough for text
    trim: Colour  # for ornaments only
    ink: Colour  # for ordinary text
    muted: Colour  # for less important text
    line: Colour
    pale: Colour | None  # fills small shapes, which are only outlined if it is None
    tint: Colour | None  # fills large shapes, likewise
    light: bool  # whether its fonts and lines are thin, to save ink
    own_accent: Colour | None  # the host's, as they gave it
    logo: Image | None
    fonts: FontSource
    large_print: bool

    @property
    def line_weight(self) -> float:
        """The factor by which this style multiplies the thickness of every line."""
        return LIGHT_LINE_WEIGHT if self.light else 1

    @property
    def accent_code(self) -> str:
        """The accent colour's hex code, as the drawings use it, before it is darkened for text."""
        return as_hex(dict(self.palette)["accent"])

    def legible_size(self, size: float) -> float:
        """Return the font size, raised to the large-print minimum if this kit is in large print."""
        return max(size, LARGE_PRINT) if self.large_print else size

    def fill_if_allowed(self, colour: Colour) -> Colour | None:
        """Return the colour, to fill a small shape with, or None if this style only outlines its shapes."""
        return colour if self.pale else None

    def text(self, size: float = BODY, colour: Colour | None = None) -> TextStyle:
        """Return the text style for ordinary sentences: sans serif, and by default in the ink colour."""
        # Whoever needs large print needs the usual weight too.
        is_thin = self.light and not self.large_print
        return self._text_style(LIGHT if is_thin else REGULAR, size, colour or self.ink)

    def bold(self, size: float = BODY, colour: Colour | None = None) -> TextStyle:
        """Return the text style for emphasis: bold sans serif, and by default in the ink colour."""
        return self._text_style(BOLD, size, colour or self.ink)

    def display(self, size: float = HEADING, colour: Colour | None = None) -> TextStyle:
        """Return the text style for headings and large numbers: a heavy serif, and by default in the main colour."""
        return self._text_style(LIGHT_SERIF if self.light else HEAVY_SERIF, size, colour or self.main, DISPLAY_LEADING)

    def figures(self, size: float = HEADING, colour: Colour | None = None) -> TextStyle:
        """Return the text style for times and amounts: bold sans serif, and by default in the main colour."""
        return self._text_style(REGULAR if self.light else BOLD, size, colour or self.main, DISPLAY_LEADING)

    def serif(self, size: float = HEADING, colour: Colour | None = None) -> TextStyle:
        """Return the text style for subtitles and notes: a regular serif, and by default in the main colour."""
        return self._text_style(LIGHT_SERIF, size, colour or self.main)

    def caption(self, colour: Colour | None = None) -> TextStyle:
        """Return the text style for small labels: spaced capitals, or plain bold for readers of large print."""
        colour = colour or self.accent
        if self.large_print:
            return self.bold(colour=colour)
        return TextStyle(Typeface(BOLD, self.fonts), CAPTION, colour, tracking=0.08, capitals=True)

    def _text_style(self, names: FontNames, size: float, colour: Colour, leading: float = USUAL_LEADING) -> TextStyle:
        """Return a text style in the named fonts, with its size raised if this kit is in large print."""
        return TextStyle(Typeface(names, self.fonts), self.legible_size(size), colour, leading)


def load_style(name: str, accent: Colour | None, logo: Image | None, fonts: FontSource, large_print: bool) -> Style:
    """Read the named style from its folder, and combine it with the host's choices. `accent` replaces its own."""
    data = _read_style_file(name)
    palette = {role: from_hex(code) for role, code in (DEFAULT_COLOURS | data["palette"]).items()}
    palette["accent"] = accent or palette["accent"]
    pale, tint = palette.get("pale"), palette.get("tint")
    return Style(
        name=name,
        palette=tuple(palette.items()),
        main=darken_until_readable(palette["main"], pale or WHITE),
        accent=darken_until_readable(palette["accent"], tint or WHITE),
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


@cache
def _read_style_file(name: str) -> Mapping[str, Any]:
    """Return the parsed style.toml of the named style."""
    return tomllib.loads((STYLE_FOLDERS / name / "style.toml").read_text(encoding="utf-8"))

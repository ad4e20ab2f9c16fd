"""A kit's artwork: the style's drawings, the host's logo, the QR code and small ornaments."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from printkit.kit.styles import SPACE, Style
from printkit.pdf import qr
from printkit.pdf.accessible_blocks import as_figure
from printkit.pdf.blocks import CAP_HEIGHT, EMPTY_BLOCK, Block, stamped
from printkit.pdf.colour import WHITE
from printkit.pdf.document import Document
from printkit.pdf.image import Image
from printkit.resources import STYLE_FOLDERS

MAX_PICTURE_ASPECT = 1.6  # A wide logo may be this many times as wide as it is tall.


class Drawing(StrEnum):
    """The drawings that a style may have, by the names of their files."""

    ELEPHANT = "elephant"
    GIFTS = "gifts"
    GARLAND = "garland"
    WREATH = "wreath"
    SPRIG = "sprig"


class Art(NamedTuple):
    """A picture that has been scaled to fit: the block that draws it, and its width, which is 0 if there is none."""

    block: Block
    width: float

    def centred(self, width: float) -> Block:
        """Return a block that draws the picture in the middle of a column of this width."""
        return self.block.shifted((width - self.width) / 2)

    def described(self, description: str) -> "Art":
        """Return the same picture with alternative text, which a screen reader reads out."""
        return Art(as_figure(description, self.block, self.width), self.width)


NO_ART = Art(EMPTY_BLOCK, 0)


class _ArtFile(NamedTuple):
    """A drawing's natural size, and its PDF operators, which have a {name} for each colour of the palette."""

    width: float
    height: float
    operators: str


def drawing(style: Style, which: Drawing, width: float, height: float) -> Art:
    """Return one of the style's drawings, as large as fits in `width` by `height`, or NO_ART if the style lacks it."""
    file = _read_art_file(style.name, which)
    if not file:
        return NO_ART
    scale = min(width / file.width, height / file.height)

    def paint(doc: Document) -> None:
        """Draw the drawing at its natural size, in the style's colours."""
        colours = {name: f"{red} {green} {blue}" for name, (red, green, blue) in style.palette}
        doc.addLiteral(file.operators.format_map(colours))

    return Art(stamped(which, file.height * scale, paint, scale), file.width * scale)


def logo_or_drawing(style: Style, which: Drawing, width: float, height: float) -> Art:
    """Return the host's logo if there is one, or else the style's drawing, as large as fits in `width` by `height`."""
    return _logo(style.logo, width, height) if style.logo else drawing(style, which, width, height)


def garland(style: Style, width: float) -> Block:
    """Return the decorative band for the top of a page: the style's garland, or else a thick and a thin line."""

    def draw_lines(doc: Document, x: float, y: float) -> None:
        """Draw a thick line with a thin one under it."""
        doc.horizontal_line(x, y + 2, width, style.main, 3)
        doc.horizontal_line(x, y + 7, width, style.trim, 0.7)

    art = drawing(style, Drawing.GARLAND, width, width)
    return art.block if art.width else Block(3 * SPACE, draw_lines)


def sprig(style: Style, height: float) -> Art:
    """Return a small ornament to separate text: the style's sprig, or else a short line."""
    art = drawing(style, Drawing.SPRIG, 3 * height, height)
    if art.width:
        return art
    width = 1.5 * height
    return Art(Block(height, lambda doc, x, y: doc.horizontal_line(x, y + height / 2, width, style.trim, 1)), width)


def wreath(style: Style, diameter: float) -> Block:
    """Return a decorative ring to go round a number or letter: the style's wreath, or else two circles."""

    def draw_circles(doc: Document, x: float, y: float) -> None:
        """Draw two concentric circles in the square whose top left corner is (x, y)."""
        centre = x + diameter / 2, y + diameter / 2
        doc.circle(*centre, diameter * 0.45, *doc.set_pen(style.main, diameter / 80))
        doc.circle(*centre, diameter * 0.42, *doc.set_pen(style.trim, diameter / 200))

    art = drawing(style, Drawing.WREATH, diameter, diameter)
    return art.centred(diameter) if art.width else Block(diameter, draw_circles)


def divider(style: Style, width: float) -> Block:
    """Return a thin horizontal line that separates two parts of a page."""
    return Block(SPACE / 2, lambda doc, x, y: doc.horizontal_line(x, y + 1, width, style.trim, 1))


def numbered_disc(style: Style, number: int, font_size: float, is_stressed: bool = False) -> Block:
    """Return a number inside a circle, to label a list item whose text has this size. A stressed one is bolder."""
    radius = font_size * 0.92
    fill = style.fill_if_allowed(style.accent) if is_stressed else style.pale
    text_style = style.display(font_size * 1.1, WHITE if fill and is_stressed else None)

    def paint_disc(doc: Document) -> None:
        """Draw the circle, without its number."""
        outline = None if fill else style.main
        doc.circle(radius, radius, radius, *doc.set_pen(outline, 2.4 if is_stressed else 1, fill))

    def draw(doc: Document, x: float, y: float) -> None:
        """Draw the circle with its number in the middle."""
        doc.stamp(("disc", font_size, is_stressed), lambda: paint_disc(doc), x, y)
        doc.write(x + radius, y + radius + text_style.size * CAP_HEIGHT / 2, str(number), text_style, "centre")

    return Block(2 * radius, draw)


def qr_code(link: str, size: float, is_packed: bool = False) -> Art:
    """Return the link's QR code, `size` wide with its blank border, or wider if it would be too fine to scan.

    A link `is_packed` if most of it is compressed data.
    """
    modules = qr.modules_across(link, is_packed)
    module_size = max(size / modules, qr.MIN_MODULE_SIZE)
    side = module_size * modules
    block = stamped(("qr", link), side, lambda doc: doc.addLiteral(qr.operators(link, is_packed)), module_size)
    return Art(block, side)


def _logo(logo: Image, width: float, height: float) -> Art:
    """Return the host's logo, as large as fits in `width` by `height`."""
    scale, longer_side = min(width / logo.width, height / logo.height), max(logo.width, logo.height)

    def paint(doc: Document) -> None:
        """Draw the logo with its longer side one unit long."""
        doc.image(logo, logo.width / longer_side, logo.height / longer_side)

    return Art(stamped("logo", logo.height * scale, paint, scale * longer_side), logo.width * scale)


@cache
def _read_art_file(style_name: str, which: Drawing) -> _ArtFile | None:
    """Read a style's drawing from the file that templates/styles/convert.py wrote, or return None if it has none."""
    path = STYLE_FOLDERS / style_name / f"{which}.art"
    if not path.exists():
        return None
    size, operators = path.read_text(encoding="utf-8").split("\n", 1)
    width, height = map(float, size.split())
    return _ArtFile(width, height, operators)

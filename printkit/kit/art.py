"""A style's drawings, the host's logo and the QR code. Each is put in the PDF once, and then referred to."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from printkit.kit.styles import SPACE, Style
from printkit.pdf import qr
from printkit.pdf.blocks import NOTHING, Block, stamped
from printkit.pdf.document import Document
from printkit.pdf.image import Image
from printkit.resources import STYLE_FOLDERS

WIDEST_PICTURE = 1.6  # times its height, which a wide logo may be


class Drawing(StrEnum):
    ELEPHANT = "elephant"
    GIFTS = "gifts"
    GARLAND = "garland"
    WREATH = "wreath"
    SPRIG = "sprig"


class Art(NamedTuple):
    block: Block
    width: float

    def centred(self, width: float) -> Block:
        return self.block.shifted((width - self.width) / 2)


NO_ART = Art(NOTHING, 0)


def drawing(style: Style, which: Drawing, width: float, height: float) -> Art:
    """One of the style's drawings, as large as fits that box, or nothing if the style lacks it."""
    if not (source := _source(style.name, which)):
        return NO_ART
    (own_width, own_height), operators = source
    scale = min(width / own_width, height / own_height)

    def paint(doc: Document) -> None:
        doc.addLiteral(operators.format_map({role: "{} {} {}".format(*colour) for role, colour in style.palette}))

    return Art(stamped(which, own_height * scale, paint, scale), own_width * scale)


def picture(style: Style, which: Drawing, width: float, height: float) -> Art:
    """The logo, or else that drawing."""
    return _logo(style.logo, width, height) if style.logo else drawing(style, which, width, height)


def garland(style: Style, width: float) -> Block:
    """The band across the top of a page: the style's garland, or else a thick and a thin rule."""

    def rules(doc: Document, x: float, y: float) -> None:
        doc.rule(x, y + 2, width, style.main, 3)
        doc.rule(x, y + 7, width, style.trim, 0.7)

    art = drawing(style, Drawing.GARLAND, width, width)
    return art.block if art.width else Block(3 * SPACE, rules)


def sprig(style: Style, height: float) -> Art:
    """A small divider: the style's sprig, or else a short rule."""
    art, width = drawing(style, Drawing.SPRIG, 3 * height, height), 1.5 * height
    rule = Block(height, lambda doc, x, y: doc.rule(x, y + height / 2, width, style.trim, 1))
    return art if art.width else Art(rule, width)


def wreath(style: Style, size: float) -> Block:
    """The ring round a number: the style's wreath, or else two circles."""

    def rings(doc: Document, x: float, y: float) -> None:
        doc.circle(x + size / 2, y + size / 2, size * 0.45, *doc.pen(style.main, size / 80))
        doc.circle(x + size / 2, y + size / 2, size * 0.42, *doc.pen(style.trim, size / 200))

    art = drawing(style, Drawing.WREATH, size, size)
    return art.centred(size) if art.width else Block(size, rings)


def qr_code(link: str, size: float) -> Art:
    """A QR code of that size, quiet zone included, or larger if its modules would be too small to scan."""
    module = max(size / qr.modules(link), qr.SMALLEST_MODULE)
    side = module * qr.modules(link)
    return Art(stamped(("qr", link), side, lambda doc: doc.addLiteral(qr.path(link)), module), side)


def _logo(logo: Image, width: float, height: float) -> Art:
    scale, longer = min(width / logo.width, height / logo.height), max(logo.width, logo.height)

    def paint(doc: Document) -> None:
        doc.image(logo, logo.width / longer, logo.height / longer)

    return Art(stamped("logo", logo.height * scale, paint, scale * longer), logo.width * scale)


@cache
def _source(style: str, which: Drawing) -> tuple[tuple[float, ...], str] | None:
    """A drawing's size and its PDF operators, as templates/styles/convert.py wrote them."""
    file = STYLE_FOLDERS / style / f"{which}.art"
    if not file.exists():
        return None
    size, operators = file.read_text(encoding="utf-8").split("\n", 1)
    return tuple(map(float, size.split())), operators

"""Small vector drawings. Paths are written as SVG writes them, with absolute M, L, C and Z only."""

import re
from math import cos, pi, sin

from printkit.kit.styles import Style
from printkit.pdf import qr
from printkit.pdf.blocks import Block
from printkit.pdf.document import Document
from printkit.pdf.type import WHITE, Colour

OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
PAINT = {(True, True): "B", (True, False): "S", (False, True): "f"}

ELEPHANT_SIZE = (120, 96)
BODY = (
    "M46 32 L80 32 C95 32 103 43 103 57 L103 92 L87 92 L87 78 L62 78 L62 92 L46 92 L46 68 C38 68 30 65 26 60"
    "C25 68 25 74 27 80 C22 86 14 83 12 76 C9 62 8 52 12 40 C17 26 36 22 46 32 Z"
)
EAR_AND_TAIL = "M40 38 C50 32 61 38 59 50 C57 61 48 64 42 56 M103 54 C109 56 111 62 110 69"
BLANKET = "M66 32 L66 52 C66 62 88 62 88 52 L88 33.2 C85 32.3 83 32 80 32 Z"
PARCEL = "M66 32 L66 15 L88 15 L88 32"
RIBBON = "M77 15 L77 32 M77 15 C72 3 63 7 69 13 M77 15 C82 3 91 7 85 13"
HOLLY_LEAF = "M3 0 C5 -1 6 -2.5 6.5 -4.5 C8.5 -3 10.5 -3.5 12 -5.5 C13.5 -3 16 -2 19 -2.5 C17 0 16 1.5 15.5 3.8 C13 2.8 11 3.2 9.5 5 C8 2.5 6 1 3 0 Z"  # noqa: E501
PADLOCK = "M-4.5 -1 L4.5 -1 L4.5 6 L-4.5 6 Z M-2.8 -1 L-2.8 -3 C-2.8 -7 2.8 -7 2.8 -3 L2.8 -1"
DIAMOND = "M0 -3.5 L3.5 0 L0 3.5 L-3.5 0 Z"
SWAG_WIDTH, SWAG_SAG = 66, 8
DIVIDER_HEIGHT = 20


def trace(doc: Document, path: str, stroke: Colour | None, weight: float = 1, fill: Colour | None = None) -> None:
    steps = " ".join(f"{points} {OPERATORS[step]}" for step, points in re.findall(r"([MLCZ])([^MLCZ]*)", path))
    paint = PAINT[doc.pen(stroke, weight, fill)]
    doc.addLiteral(f"q 1 J 1 j {steps} {paint} Q")


def dot(doc: Document, style: Style, x: float, y: float, radius: float, colour: Colour) -> None:
    doc.circle(x, y, radius, *doc.pen(colour, 0.6, style.solid(colour)))


def star(x: float, y: float, radius: float) -> str:
    reach = [radius, radius * 0.45] * 5
    points = (f"{x + far * sin(n * pi / 5):.2f} {y - far * cos(n * pi / 5):.2f}" for n, far in enumerate(reach))
    return f"M{' L'.join(points)} Z"


def elephant(style: Style, width: float) -> Block:
    scale = width / ELEPHANT_SIZE[0]

    def sketch(doc: Document) -> None:
        weight = 2.8
        trace(doc, BLANKET, style.accent, weight * 0.7, style.solid(style.accent))
        if style.festive:
            trace(doc, star(77, 46, 7), None, fill=WHITE)
        trace(doc, PARCEL, style.accent, weight, style.tint)
        trace(doc, RIBBON, style.trim, weight)
        trace(doc, BODY + EAR_AND_TAIL, style.main, weight)
        dot(doc, style, 26, 44, 2.2, style.main)

    def draw(doc: Document, x: float, y: float) -> None:
        with doc.at(x, y, scale):
            doc.stamp("elephant", lambda: sketch(doc))

    return Block(ELEPHANT_SIZE[1] * scale, draw)


def sprig(doc: Document, style: Style, x: float, y: float, scale: float = 1) -> None:
    """Holly, or a diamond between two lines, about 40 wide and centred here."""
    with doc.at(x, y, scale):
        if not style.festive:
            trace(doc, "M-20 0 L-7 0 M7 0 L20 0", style.trim, 0.6)
            trace(doc, DIAMOND, style.accent, 0.6, style.solid(style.accent))
            return
        for side in (1, -1):
            doc.addLiteral(f"q {side} 0 0 1 0 0 cm")
            trace(doc, HOLLY_LEAF, None, fill=style.main)
            doc.addLiteral("Q")
        for berry_x, berry_y in ((-2.2, 1.2), (2.2, 1.2), (0, -2.4)):
            doc.circle(berry_x, berry_y, 2.3, *doc.pen(WHITE, 0.5, style.accent))


def frozen_mark(doc: Document, style: Style, x: float, y: float, size: float) -> None:
    """A snowflake, or a padlock, centred here."""
    with doc.at(x, y, size / 14):
        if not style.festive:
            trace(doc, PADLOCK, style.accent, 0.9)
            return
        for _ in range(6):
            trace(doc, "M0 0 L0 -7 M-2 -6 L0 -4 L2 -6", style.accent, 0.8)
            doc.addLiteral(f"0.5 {sin(pi / 3):.4f} {-sin(pi / 3):.4f} 0.5 0 0 cm")


def divider(style: Style, width: float) -> Block:
    """A garland of baubles and stars, or a fine rule."""

    def garland(doc: Document) -> None:
        swags = round(width / SWAG_WIDTH)
        span = width / swags
        for swag in range(swags):
            left, middle, low = swag * span, (swag + 0.5) * span, 2 + SWAG_SAG * 0.75
            curve = (
                f"C{left + span / 4:.1f} {2 + SWAG_SAG} {left + span * 3 / 4:.1f} {2 + SWAG_SAG} {left + span:.1f} 2"
            )
            trace(doc, f"M{left:.1f} 2 {curve} M{middle:.1f} {low} L{middle:.1f} {low + 3}", style.main, 0.9)
            if swag % 2:
                trace(doc, star(middle, low + 7, 4.8), None, fill=style.trim)
            else:
                dot(doc, style, middle, low + 6.5, 3.2, style.accent)
        for peak in range(swags + 1):
            dot(doc, style, peak * span, 2, 1.4, style.main)

    def fine_rule(doc: Document) -> None:
        for left in (0, width / 2 + 20):
            doc.rule(left, DIVIDER_HEIGHT / 2, width / 2 - 20, style.trim, 0.6)
        sprig(doc, style, width / 2, DIVIDER_HEIGHT / 2)

    def draw(doc: Document, x: float, y: float) -> None:
        with doc.at(x, y):
            doc.stamp(("divider", width), lambda: (garland if style.festive else fine_rule)(doc))

    return Block(DIVIDER_HEIGHT, draw)


def qr_code(link: str, size: float) -> Block:
    """As large as that with its quiet zone, or larger if its modules need it."""
    module = max(size / qr.modules(link), qr.SMALLEST_MODULE)

    def draw(doc: Document, x: float, y: float) -> None:
        with doc.at(x, y, module):
            doc.stamp(("qr", link), lambda: doc.addLiteral(qr.path(link)))

    return Block(module * qr.modules(link), draw)

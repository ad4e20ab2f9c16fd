"""Draws the fine pattern that covers a folded slip, like the lining of an envelope."""

from itertools import product
from math import ceil

from printkit.kit.styles import Style
from printkit.pdf.colour import Colour
from printkit.pdf.document import Document

PITCH = 11.0  # between the centres of neighbouring rings, which is about the size of the letters that they hide
RING_WEIGHT = 0.3
STAR_RADIUS, STAR_WAIST = 3, 0.55
CORNER_RADIUS = 5


def draw_pattern(doc: Document, style: Style, width: float, height: float) -> None:
    """Fill a rounded box at the origin with interlocking rings, and outline it."""
    columns, rows = ceil(width / PITCH / 4), ceil(height / PITCH / 4)
    doc.saveState()
    box = doc.beginPath()
    box.roundRect(0, 0, width, height, CORNER_RADIUS)
    doc.clipPath(box, stroke=0, fill=0)
    # The tiles spread out from the middle, so that opposite edges cut the pattern alike.
    for column, row in product(range(-columns - 1, columns + 1), range(-rows - 1, rows + 1)):
        corner = width / 2 + 2 * PITCH * column, height / 2 + 2 * PITCH * row
        doc.stamp("pattern tile", lambda: _draw_tile(doc, style), *corner)
    doc.restoreState()
    doc.roundRect(0, 0, width, height, CORNER_RADIUS, *doc.set_pen(style.main, 0.8))


def _draw_tile(doc: Document, style: Style) -> None:
    """Draw two rows of two rings. Unless the style saves ink, each has a star, in colours that alternate."""
    for column, row in product(range(2), repeat=2):
        x, y = column * PITCH, row * PITCH
        doc.circle(x, y, PITCH / 2**0.5, *doc.set_pen(style.main, RING_WEIGHT))
        if colour := style.fill_if_allowed(style.accent if column == row else style.trim):
            _draw_star(doc, x, y, colour)


def _draw_star(doc: Document, x: float, y: float, colour: Colour) -> None:
    """Draw a star with four points and curved sides, with its centre at (x, y)."""
    star = doc.beginPath()
    star.moveTo(x, y - STAR_RADIUS)
    for right, down in ((1, -1), (1, 1), (-1, 1), (-1, -1)):
        waist = x + right * STAR_WAIST, y + down * STAR_WAIST
        tip = (x + right * STAR_RADIUS, y) if right != down else (x, y + down * STAR_RADIUS)
        star.curveTo(*waist, *waist, *tip)
    doc.drawPath(star, *doc.set_pen(None, fill=colour))

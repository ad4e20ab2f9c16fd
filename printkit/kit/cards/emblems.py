"""Draws a card's emblem, which is an outline from the emoji font, coloured in. It is artwork, and not text."""

import re
from functools import cache
from math import dist

from printkit.kit.styles import Style
from printkit.pdf.colour import Colour
from printkit.pdf.document import Document
from printkit.pdf.fonts import EMOJI_FONT, FontSource, load_font
from printkit.pdf.text_operators import glyph_path

CLOSE_PATH = " h"
USUAL_EMBLEM = "\N{WRAPPED PRESENT}"  # for a card that has none, or one that the font lacks


def draw_emblem(
    doc: Document, style: Style, emoji: str, centre: tuple[float, float], size: float, fill: Colour
) -> None:
    """Draw an emoji as large as fits in a circle `size` across. Its lines are the main colour, with `fill` inside."""
    path, (middle_x, middle_y), extent = _outline(emoji, style.fonts)
    scale = size / extent
    doc.saveState()
    doc.transform(scale, 0, 0, -scale, centre[0] - middle_x * scale, centre[1] + middle_y * scale)
    # The font has only lines. Filling each contour by itself also fills the spaces that those lines enclose.
    doc.set_pen(None, fill=fill)
    doc.addLiteral(path.replace(CLOSE_PATH, f"{CLOSE_PATH} f"))
    doc.set_pen(None, fill=style.main)
    doc.addLiteral(f"{path} f")
    doc.restoreState()


@cache
def _outline(emoji: str, fonts: FontSource) -> tuple[str, tuple[float, float], float]:
    """Return an emoji's path, and the centre and the diameter of a circle round it, all in the font's units."""
    font = load_font(EMOJI_FONT, fonts)
    # Only the first character counts, since a phone's keyboard may add a variation selector after it.
    glyph = font.get_nominal_glyph(ord((emoji or USUAL_EMBLEM)[0])) or font.get_nominal_glyph(ord(USUAL_EMBLEM))
    path, box = glyph_path(font, glyph), font.get_glyph_extents(glyph)
    middle = box.x_bearing + box.width / 2, box.y_bearing + box.height / 2
    ends_of_strokes = re.findall(r" (-?\d+) (-?\d+) [lc]", path)
    return path, middle, 2 * max(dist(middle, (int(x), int(y))) for x, y in ends_of_strokes)

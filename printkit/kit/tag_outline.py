"""Draws the shape of a gift tag, which is still cut out with straight cuts."""

from printkit.kit.styles import Style
from printkit.pdf.colour import WHITE, lighten
from printkit.pdf.document import Document

CORNER_RADIUS = 9
TAPER_SHARE = 0.24  # how much of its height a tag loses at each side of its pointed end
HOLE_RADIUS = 5
ROUND_JOIN = 1  # PDF's code for it


def draw_tag_outline(
    doc: Document, style: Style, box: tuple[float, float, float, float], tab_width: float, is_label: bool
) -> None:
    """Draw a tag's border and its coloured left end, which is tapered and has a hole, except on a sticky label.

    `box` is the whole tag's left, top, width and height.
    """
    left, top, width, height = box
    right, bottom = left + width, top + height
    taper = 0 if is_label else height * TAPER_SHARE
    tab_right, arc_size = left + tab_width, 2 * CORNER_RADIUS
    tab = doc.beginPath()
    tab.moveTo(tab_right, top)
    tab.lineTo(left, top + taper)
    tab.lineTo(left, bottom - taper)
    tab.lineTo(tab_right, bottom)
    tab.close()
    body = doc.beginPath()
    body.moveTo(tab_right, top)
    body.arcTo(right - arc_size, top, right, top + arc_size, -90, 90)
    body.arcTo(right - arc_size, bottom - arc_size, right, bottom, 0, 90)
    body.lineTo(tab_right, bottom)
    doc.setLineJoin(ROUND_JOIN)
    doc.drawPath(body, *doc.set_pen(style.main, 0.8))
    doc.drawPath(tab, *doc.set_pen(style.main, 0.8, lighten(style.pale) if style.pale else None))
    if taper:
        doc.circle(left + tab_width / 2, top + height / 2, HOLE_RADIUS, *doc.set_pen(style.main, 0.8, WHITE))

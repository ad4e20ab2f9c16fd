"""Writes the manifest and the icons with which a phone adds the page to its home screen."""

import json
from pathlib import Path

from printkit.kit.art import Drawing, drawing
from printkit.kit.styles import USUAL_STYLE, Style, load_style
from printkit.languages import ENGLISH
from printkit.pdf.colour import WHITE, as_hex
from printkit.pdf.document import Document, LineDefaults
from printkit.pdf.to_png import render_first_page
from printkit.resources import bundled_font

ICON_SIDES = (192, 512)  # in pixels
SIDE_IN_POINTS = 512
# A phone may crop an icon to a circle, and a drawing this wide still fits inside that.
DRAWING_IN_POINTS = 328
SITE_ROOT = "../../"  # as seen from the manifest, which is published in a folder of its own


def write_home_screen_files(into: Path) -> None:
    """Write manifest.json into a folder, with an icon in each size that phones ask for."""
    style = load_style(USUAL_STYLE, None, None, bundled_font, large_print=False)
    icon = _draw_icon(style)
    for side in ICON_SIDES:
        (into / f"icon-{side}.png").write_bytes(render_first_page(icon, side))
    manifest = {
        "name": "printkit",
        "start_url": SITE_ROOT,
        "scope": SITE_ROOT,
        "display": "standalone",
        "background_color": as_hex(style.tint or WHITE),
        "theme_color": as_hex(style.main),
        "icons": [
            {"src": f"./icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
            for side in ICON_SIDES
            for purpose in ("any", "maskable")
        ],
    }
    (into / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")


def _draw_icon(style: Style) -> bytes:
    """Return a PDF of one square page, with the style's elephant in the middle."""
    size = (SIDE_IN_POINTS, SIDE_IN_POINTS)
    doc = Document(size, LineDefaults(style.line, style.line_weight), style.fonts, "", ENGLISH, lambda _: None)
    doc.new_page()
    doc.setFillColorRGB(*(style.tint or WHITE))
    doc.rect(0, 0, *size, stroke=0, fill=1)
    elephant = drawing(style, Drawing.ELEPHANT, DRAWING_IN_POINTS, DRAWING_IN_POINTS).centred(SIDE_IN_POINTS)
    elephant.draw(doc, 0, (SIDE_IN_POINTS - elephant.height) / 2)
    return doc.finish()

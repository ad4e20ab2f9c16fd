"""Prepares the kit's palettes and drawings for the guest page, and draws the picture for a chat's preview."""

import json
from pathlib import Path

from printkit.kit.art import Drawing, drawing, garland
from printkit.kit.styles import Style, load_style
from printkit.languages import ENGLISH
from printkit.pdf.colour import WHITE, as_hex
from printkit.pdf.document import Document, LineDefaults
from printkit.pdf.to_png import render_first_page
from printkit.resources import STYLE_FOLDERS, bundled_font

DRAWINGS = (Drawing.GARLAND, Drawing.ELEPHANT, Drawing.GIFTS, Drawing.SPRIG)
ACCENT_BLANK = "{accent}"  # web/src/guest/look.ts puts the party's accent colour here.
PREVIEW_STYLE = "confetti"  # It belongs to no season.
PREVIEW_WIDTH, PREVIEW_HEIGHT = 1200, 630  # in pixels
PREVIEW_MARGIN, PREVIEW_GIFTS_HEIGHT = 40, 340


def describe_style(name: str) -> dict[str, object]:
    """Return what the page needs before a style's art arrives: its colours, and the names of its drawings."""
    style = _load_style(name)
    colours = {
        "main": style.main,
        "trim": style.trim,
        "ink": style.ink,
        "muted": style.muted,
        "pale": style.pale or WHITE,
        "tint": style.tint or WHITE,
    }
    return {
        "colours": {role: as_hex(colour) for role, colour in colours.items()},
        "accent": style.accent_code,
        "isLight": style.light,
        "drawings": [file.stem for file in _drawing_files(name)],
    }


def drawings_as_json(name: str) -> str:
    """Return a style's drawings as a JSON object of SVG text by name, with a blank where the accent colour goes."""
    style = _load_style(name)
    palette = dict(style.palette)
    drawings = {file.stem: file.read_text(encoding="utf-8") for file in _drawing_files(name)}
    # As on paper, a style that draws everything in one colour keeps it, whatever the host's accent.
    if palette["accent"] != palette["main"]:
        drawings = {which: svg.replace(style.accent_code, ACCENT_BLANK) for which, svg in drawings.items()}
    return json.dumps(drawings)


def preview_picture() -> bytes:
    """Return a PNG of a garland above some gifts. It has no words, since it must suit every party and language."""
    style = _load_style(PREVIEW_STYLE)
    size, width = (PREVIEW_WIDTH, PREVIEW_HEIGHT), PREVIEW_WIDTH - 2 * PREVIEW_MARGIN
    doc = Document(size, LineDefaults(style.line, style.line_weight), style.fonts, "", ENGLISH, lambda _: None)
    doc.new_page()
    doc.setFillColorRGB(*(style.tint or WHITE))
    doc.rect(0, 0, *size, stroke=0, fill=1)
    garland(style, width).draw(doc, PREVIEW_MARGIN, PREVIEW_MARGIN / 2)
    gifts = drawing(style, Drawing.GIFTS, width, PREVIEW_GIFTS_HEIGHT).centred(width)
    gifts.draw(doc, PREVIEW_MARGIN, PREVIEW_HEIGHT - PREVIEW_GIFTS_HEIGHT - 1.5 * PREVIEW_MARGIN)
    return render_first_page(doc.finish(), PREVIEW_WIDTH)


def _load_style(name: str) -> Style:
    """Return the named style as it is with none of a host's own choices."""
    return load_style(name, None, None, bundled_font, large_print=False)


def _drawing_files(style_name: str) -> list[Path]:
    """Return the SVG files of those of the page's drawings that a style has."""
    files = (STYLE_FOLDERS / style_name / f"{which}.svg" for which in DRAWINGS)
    return [file for file in files if file.exists()]

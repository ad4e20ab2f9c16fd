"""Draws the manual's pictures: sheets of a PDF, several pictures in a row, and small PNG files."""

from collections.abc import Sequence
from pathlib import Path

import pypdfium2
from PIL import Image

GAP_PIXELS = 16
BACKGROUND = "#e4e1da"


def render_sheet(pdf: Path | bytes, index: int, scale: float) -> Image.Image:
    """Return a picture of one page of a PDF. `index` counts from 0, and `scale` is pixels per point."""
    return pypdfium2.PdfDocument(pdf)[index].render(scale=scale).to_pil()


def in_a_row(pictures: Sequence[Image.Image]) -> Image.Image:
    """Return the pictures side by side on a grey background, with a gap round each."""
    width = sum(picture.width + GAP_PIXELS for picture in pictures) + GAP_PIXELS
    height = max(picture.height for picture in pictures) + 2 * GAP_PIXELS
    row = Image.new("RGB", (width, height), BACKGROUND)
    left = GAP_PIXELS
    for picture in pictures:
        row.paste(picture, (left, GAP_PIXELS))
        left += picture.width + GAP_PIXELS
    return row


def save_small(picture: Image.Image, path: Path, keep_tints: bool = False) -> None:
    """Save a picture as a PNG of 256 colours, which is about a third of the size of one in full colour.

    The faintest tints turn white unless `keep_tints` is set, which makes the file larger.
    """
    method = Image.Quantize.MEDIANCUT if keep_tints else Image.Quantize.FASTOCTREE
    picture.convert("RGB").quantize(method=method).save(path, optimize=True)

"""Draws the README's picture of a Secret Santa: a sheet of slips, one slip folded and opened, and sealed slips."""

from pathlib import Path

from PIL import Image, ImageFilter

import printkit
from printkit.pdf.paper import Paper, cut_grid
from samples.pictures import BACKGROUND, in_a_row, render_sheet, save_small

SHEET_SCALE, SLIP_SCALE = 0.8, 1.4  # pixels per point
MARGIN_PIXELS = 24
# (which third of a slip, from the top; its tilt in degrees): the front, the back and the inside
FACES = ((1, 3), (0, -2), (2, 2))
PARTY = {
    "preset": "secret-santa",
    "title": "Maple Street",
    "date": "2027-12-24",
    "budget": "$25",
    "names": ["Ana", "Ben", "Chloé", "Dev", "Eli", "Farah"],
    # Every pair is fixed, so that the picture is the same each time.
    "must": ["Ana: Chloé", "Chloé: Ben", "Ben: Eli", "Eli: Dev", "Dev: Farah", "Farah: Ana"],
    "wishes": ["Chloé: wool socks, or anything with foxes", "Ben: a good crime novel"],
}


def draw_slips(path: Path) -> None:
    """Save the picture as a PNG."""
    party = printkit.plan(**PARTY)
    draw = printkit.draw_names(party)
    folded = printkit.render(party, draw=draw, only="slips", paper="letter")
    sealed = printkit.render(
        party, draw=draw, only="slips", paper="letter", style="winter", sealed=True, site="https://example.org/"
    )
    left, right = (render_sheet(pdf, 0, SHEET_SCALE) for pdf in (folded, sealed))
    save_small(in_a_row([left, _faces_of_a_slip(folded, left.height), right]), path, keep_tints=True)


def _faces_of_a_slip(pdf: bytes, height: int) -> Image.Image:
    """Return a picture of this height, with the three faces of the PDF's first slip lying one under another."""
    sheet, grid = render_sheet(pdf, 0, SLIP_SCALE).convert("RGBA"), cut_grid(Paper.LETTER, 2, 2)
    table = Image.new("RGB", (round(grid.width * SLIP_SCALE) + 2 * MARGIN_PIXELS, height), BACKGROUND)
    for row, (third, tilt) in enumerate(FACES):
        top = grid.top + third * grid.height / 3
        # The crop stops just short of the lines to cut and fold on.
        box = grid.left + 1, top + 3.5, grid.left + grid.width - 1, top + grid.height / 3 - 1
        face = sheet.crop(tuple(round(edge * SLIP_SCALE) for edge in box))
        face = face.rotate(tilt, Image.Resampling.BICUBIC, expand=True)
        corner = (table.width - face.width) // 2, round((row + 0.5) * height / len(FACES) - face.height / 2)
        shadow = Image.new("L", table.size)
        shadow.paste(70, (corner[0] + 1, corner[1] + 4), face)
        table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(4)))
        table.paste(face, corner, face)
    return table

"""The alignment sheet: the labels' outlines, to print on plain paper and hold against a sheet of labels."""

from functools import partial

from printkit.kit.cell_grid import sheets_of_cells
from printkit.kit.context import PartyContext
from printkit.kit.styles import SMALL, SMALLEST
from printkit.pdf.blocks import Block, fitted_paragraph
from printkit.pdf.document import Document
from printkit.pdf.paper import Grid

PADDING = 10
CORNER_RADIUS = 6
CROSS_ARM_LENGTH = 5
# Each of the first labels holds one note, since a small label has room for no more.
NOTE_KEYS = ("heading", "how", "shift", "current")


def sheets(context: PartyContext) -> list[Block]:
    """Lay out the one sheet that shows where the labels will print, with instructions in the first few."""
    grid = context.printing.label_grid()
    note_keys = list(NOTE_KEYS) + [""] * (grid.cells - len(NOTE_KEYS))
    return sheets_of_cells(grid, [partial(_draw_label, context, grid, key) for key in note_keys], footer=None)


def _draw_label(context: PartyContext, grid: Grid, note_key: str, doc: Document) -> None:
    """Draw one label's outline, with a note from alignment.toml inside it, or a cross if `note_key` is empty."""
    style, (right, down) = context.style, context.printing.offset
    doc.roundRect(0, 0, grid.width, grid.height, CORNER_RADIUS, *doc.set_pen(style.ink, 0.5))
    if not note_key:
        x, y, arm = grid.width / 2, grid.height / 2, CROSS_ARM_LENGTH
        doc.lines([(x - arm, y, x + arm, y), (x, y - arm, x, y + arm)])
        return
    text = context.words.say(f"alignment.{note_key}", stock=context.printing.labels, x=f"{right:g}", y=f"{down:g}")
    text_style = (style.bold() if note_key == "heading" else style.text()).with_size(SMALL)
    note = fitted_paragraph(text, text_style, grid.width - 2 * PADDING, SMALLEST, max_lines=4, align="centre")
    note.draw(doc, PADDING, (grid.height - note.height) / 2)

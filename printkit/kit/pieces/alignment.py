"""The label stock's outlines, to print on plain paper and hold against a label sheet."""

from functools import partial

from printkit.kit.context import PartyContext
from printkit.kit.sheets import fill_sheets
from printkit.kit.styles import SMALL, SMALLEST
from printkit.pdf.blocks import Block, fitted
from printkit.pdf.document import Document
from printkit.pdf.stock import Grid

PADDING = 10
CROSS = 5
NOTES = ("heading", "how", "shift", "current")  # one in each of the first labels, since a small one holds no more


def sheets(context: PartyContext) -> list[Block]:
    grid = context.printing.label_grid()
    notes = [*NOTES, *[""] * (grid.cells - len(NOTES))]
    return fill_sheets(grid, [partial(_outline, context, grid, note) for note in notes], None)


def _outline(context: PartyContext, grid: Grid, note: str, doc: Document) -> None:
    style, (right, down) = context.style, context.printing.offset
    doc.roundRect(0, 0, grid.width, grid.height, 6, *doc.pen(style.ink, 0.5))
    if not note:
        x, y = grid.width / 2, grid.height / 2
        doc.lines([(x - CROSS, y, x + CROSS, y), (x, y - CROSS, x, y + CROSS)])
        return
    text = context.words.say(f"alignment.{note}", stock=context.printing.labels, x=f"{right:g}", y=f"{down:g}")
    type = (style.bold() if note == "heading" else style.text()).sized(SMALL)
    block = fitted(text, type, grid.width - 2 * PADDING, SMALLEST, 4, "centre")
    block.draw(doc, PADDING, (grid.height - block.height) / 2)

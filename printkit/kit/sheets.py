"""Places cells on sheets, with cut lines and a ruler where they are to be cut."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from printkit.kit.styles import CAPTION, Style
from printkit.pdf.blocks import Block
from printkit.pdf.document import Document
from printkit.pdf.measure import width_of, wrap
from printkit.pdf.stock import INCH, MM, Grid, Paper
from printkit.pdf.type import Type

RULER_LENGTH = {Paper.LETTER: 2 * INCH, Paper.A4: 50 * MM}
RULER_TICKS = {Paper.LETTER: 4, Paper.A4: 5}
FOOTER_BASELINE = 24  # up from the foot of the page
FOOTER_SIZE, FOOTER_LEADING = CAPTION - 0.5, 8.5

Cell = Callable[[Document], None]  # draws in its own box, from (0, 0)


class Cutting(NamedTuple):
    instruction: str
    ruler: str
    style: Style


def fill_sheets(grid: Grid, cells: Sequence[Cell], cutting: Cutting | None) -> list[Block]:
    def sheet(first: int, doc: Document, x: float, y: float) -> None:
        on_sheet = cells[first : first + grid.cells]
        for index, draw in enumerate(on_sheet):
            with doc.at(*grid.corner(index)):
                draw(doc)
        if cutting:
            rows = ceil(len(on_sheet) / grid.columns)
            doc.stamp((grid, rows, cutting), partial(_cut_marks, doc, grid, rows, cutting))
            with doc.content():
                doc.stamp((grid, cutting), partial(_instruction, doc, grid, cutting))

    return [Block(grid.paper.size[1], partial(sheet, first)) for first in range(0, len(cells), grid.cells)]


def _footer_type(style: Style) -> Type:
    return style.text(colour=style.muted).sized(FOOTER_SIZE)


def _instruction(doc: Document, grid: Grid, cutting: Cutting) -> None:
    type, baseline = _footer_type(cutting.style), doc.page_height - FOOTER_BASELINE
    room = grid.columns * grid.width - RULER_LENGTH[grid.paper] - width_of(cutting.ruler, type) - 12
    lines = wrap(cutting.instruction, type, room)
    for number, line in enumerate(lines, start=1):
        doc.write(grid.left, baseline - (len(lines) - number) * FOOTER_LEADING, line, type)


def _cut_marks(doc: Document, grid: Grid, rows: int, cutting: Cutting) -> None:
    right, baseline = grid.left + grid.columns * grid.width, doc.page_height - FOOTER_BASELINE
    length, ticks = RULER_LENGTH[grid.paper], RULER_TICKS[grid.paper]
    style, type = cutting.style, _footer_type(cutting.style)
    doc.write(right - length - 6, baseline, cutting.ruler, type, "right")
    doc.rule(right - length, baseline, length, style.ink, 0.6)
    doc.lines([(x, baseline, x, baseline - 4) for x in (right - length * tick / ticks for tick in range(ticks + 1))])
    doc.pen(style.line, 0.5)
    doc.setDash(3, 3)
    doc.grid(
        [grid.left + column * grid.width for column in range(grid.columns + 1)],
        [grid.top + row * grid.height for row in range(rows + 1)],
    )

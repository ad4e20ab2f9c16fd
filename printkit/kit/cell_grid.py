"""Places slips, tags or cards on sheets in a grid, with cut lines and a ruler if they are to be cut out."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from printkit.kit.context import PartyContext
from printkit.kit.styles import CAPTION, Style
from printkit.pdf.blocks import Block
from printkit.pdf.document import Document
from printkit.pdf.measure import text_width, wrap
from printkit.pdf.paper import INCH, MM, Grid, Paper
from printkit.pdf.text_style import TextStyle

RULER_LENGTH = {Paper.LETTER: 2 * INCH, Paper.A4: 50 * MM}
RULER_DIVISIONS = {Paper.LETTER: 4, Paper.A4: 5}
RULER_TICK_HEIGHT, RULER_GAP = 4, 6
FOOTER_BASELINE = 24  # up from the bottom of the page
FOOTER_SIZE, FOOTER_LINE_HEIGHT = CAPTION - 0.5, 8.5

DrawCell = Callable[[Document], None]  # draws one slip, tag or card, with its top left corner at the origin


class CuttingFooter(NamedTuple):
    """The text at the foot of a sheet that is to be cut up."""

    instruction: str
    ruler_caption: str  # says how long the ruler is, so that the host can see if the printer has scaled the page
    style: Style

    @property
    def text_style(self) -> TextStyle:
        """The small, muted style that the footer is written in."""
        return self.style.text(colour=self.style.muted).with_size(FOOTER_SIZE)


def cutting_footer(context: PartyContext, instruction_key: str) -> CuttingFooter:
    """Return the footer for a sheet that is to be cut up, with the instruction that has this key in the templates."""
    say = context.words.say
    return CuttingFooter(say(instruction_key), say(f"event.ruler.{context.printing.paper}"), context.style)


def sheets_of_cells(grid: Grid, cells: Sequence[DrawCell], footer: CuttingFooter | None) -> list[Block]:
    """Place the cells in the grid, in order, and return a block for each sheet that they take.

    With a footer, each sheet also gets cut lines and a ruler. Label sheets have none.
    """

    def draw_sheet(on_sheet: Sequence[DrawCell], doc: Document, x: float, y: float) -> None:
        """Draw one sheet's cells in their places, and any cut lines and footer."""
        for index, draw_cell in enumerate(on_sheet):
            with doc.origin_at(*grid.corner(index)):
                draw_cell(doc)
        if footer:
            rows = ceil(len(on_sheet) / grid.columns)
            doc.stamp((grid, rows, footer), partial(_draw_ruler_and_cut_lines, doc, grid, rows, footer))
            with doc.content():
                doc.stamp((grid, footer), partial(_draw_instruction, doc, grid, footer))

    _, paper_height = grid.paper.size
    starts = range(0, len(cells), grid.cells)
    return [Block(paper_height, partial(draw_sheet, cells[start : start + grid.cells])) for start in starts]


def _draw_instruction(doc: Document, grid: Grid, footer: CuttingFooter) -> None:
    """Write the cutting instruction at the bottom left of the sheet, wrapped to stay clear of the ruler."""
    text_style, last_baseline = footer.text_style, doc.page_height - FOOTER_BASELINE
    caption_width = text_width(footer.ruler_caption, text_style)
    width = grid.columns * grid.width - RULER_LENGTH[grid.paper] - caption_width - 2 * RULER_GAP
    lines = wrap(footer.instruction, text_style, width)
    for number, line in enumerate(lines, start=1):
        doc.write(grid.left, last_baseline - (len(lines) - number) * FOOTER_LINE_HEIGHT, line, text_style)


def _draw_ruler_and_cut_lines(doc: Document, grid: Grid, rows: int, footer: CuttingFooter) -> None:
    """Draw a ruler at the bottom right of the sheet, and dashed lines round the cells in the first `rows` rows."""
    right, baseline = grid.left + grid.columns * grid.width, doc.page_height - FOOTER_BASELINE
    length, divisions = RULER_LENGTH[grid.paper], RULER_DIVISIONS[grid.paper]
    doc.write(right - length - RULER_GAP, baseline, footer.ruler_caption, footer.text_style, "right")
    doc.horizontal_line(right - length, baseline, length, footer.style.ink, 0.6)
    ticks = [right - length * tick / divisions for tick in range(divisions + 1)]
    doc.lines([(x, baseline, x, baseline - RULER_TICK_HEIGHT) for x in ticks])
    doc.set_pen(footer.style.line, 0.5)
    doc.setDash(3, 3)
    doc.grid(
        [grid.left + column * grid.width for column in range(grid.columns + 1)],
        [grid.top + row * grid.height for row in range(rows + 1)],
    )

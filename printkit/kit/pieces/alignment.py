"""The label stock's outlines, to print on plain paper and hold against a label sheet."""

from functools import partial

from printkit.kit.context import PieceContext
from printkit.kit.sheets import fill_sheets
from printkit.kit.styles import SMALL
from printkit.pdf.blocks import paragraph, stack

PADDING = 10
CROSS = 5


def draw(context: PieceContext) -> None:
    grid = context.cutouts.tags
    fill_sheets(
        context.doc, grid, [partial(_outline, context, explain=index == 0) for index in range(grid.cells)], None
    )


def _outline(context: PieceContext, explain: bool) -> None:
    doc, style, grid = context.doc, context.style, context.cutouts.tags
    doc.roundRect(0, 0, grid.width, grid.height, 6, *doc.pen(style.ink, 0.5))
    if not explain:
        x, y = grid.width / 2, grid.height / 2
        doc.lines([(x - CROSS, y, x + CROSS, y), (x, y - CROSS, x, y + CROSS)])
        return
    right, down = context.printing.offset
    lines = [
        paragraph(
            context.words.say(f"cutouts.alignment.{key}", stock=context.printing.labels, x=f"{right:g}", y=f"{down:g}"),
            (style.bold() if key == "heading" else style.text()).sized(SMALL),
            grid.width - 2 * PADDING,
        )
        for key in ("heading", "how", "shift", "current")
    ]
    stack(lines).draw(doc, PADDING, PADDING)

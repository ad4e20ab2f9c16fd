"""The label stock's outlines, to print on plain paper and hold against a label sheet."""

from functools import partial

from printkit.paper.blocks import paragraph, stack
from printkit.paper.sheets import fill_sheets
from printkit.paper.styles import SMALL
from printkit.pieces.job import Job

PADDING = 10
CROSS = 5


def draw(job: Job) -> None:
    grid = job.cutouts.tags
    fill_sheets(job.doc, grid, [partial(_outline, job, explain=index == 0) for index in range(grid.cells)], None)


def _outline(job: Job, explain: bool) -> None:
    doc, style, grid = job.doc, job.style, job.cutouts.tags
    doc.roundRect(0, 0, grid.width, grid.height, 6, *doc.pen(style.ink, 0.5))
    if not explain:
        x, y = grid.width / 2, grid.height / 2
        doc.lines([(x - CROSS, y, x + CROSS, y), (x, y - CROSS, x, y + CROSS)])
        return
    right, down = job.printing.offset
    lines = [
        paragraph(
            job.voice.say(f"cutouts.alignment.{key}", stock=job.printing.labels, x=f"{right:g}", y=f"{down:g}"),
            (style.bold() if key == "heading" else style.text()).sized(SMALL),
            grid.width - 2 * PADDING,
        )
        for key in ("heading", "how", "shift", "current")
    ]
    stack(lines).draw(doc, PADDING, PADDING)

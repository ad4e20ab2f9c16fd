"""The roster: a row for each player, with boxes for any limit on them."""

from dataclasses import dataclass
from itertools import accumulate

from printkit.paper.blocks import Block, beside, fitted, flow, gap, paragraph, place, spaced, stack
from printkit.paper.document import Document
from printkit.paper.styles import LEAD, SMALL, SPACE
from printkit.pieces.job import Job
from printkit.pieces.parts import masthead

LOWEST_ROW, TALLEST_ROW = 26, 44
BOX, BOX_PITCH = 12, 15
NAME_SHARE = 0.56  # of the width that the name and the gift divide


@dataclass(frozen=True)
class Column:
    heading: str
    width: float
    boxes: int = 0


def draw(job: Job) -> None:
    doc, style, voice = job.doc, job.style, job.voice
    # The draw decides who plays where, so with circles the names are for the door, and the limits for each circle.
    at_door = job.plan.is_split and not voice.circle
    names = job.plan.names if at_door or not job.plan.is_split else ()
    count = (voice.circle or job.plan).players
    columns = _columns(job, at_door)
    lefts = [0, *accumulate(column.width for column in columns)]
    headings = beside(
        [
            (left + SPACE, paragraph(voice.say(f"roster.{column.heading}"), style.caption(), column.width - 2 * SPACE))
            for left, column in zip(lefts, columns, strict=False)
        ],
        centred=True,
    )
    underline = Block(0, lambda doc, x, y: doc.rule(x, y, doc.text_width, style.main, 1))
    header = stack([headings, gap(SPACE), underline])
    note = "" if at_door else " ".join(voice.sentences("roster.note"))
    top = [masthead(job, voice.say("roster.eyebrow")), paragraph(note, style.text(SMALL, style.muted), doc.text_width)]
    place(doc, stack([*spaced(top, gap(SPACE)), gap(SPACE * 1.5)]))
    lowest = style.legible(LEAD) / LEAD * LOWEST_ROW
    name_width = columns[0].width - 2 * SPACE
    texts = [fitted(name, style.text(LEAD), name_width, style.legible(SMALL), 2) for name in names]
    texts += [gap(0)] * (count - len(texts))
    left_over = doc.room - header.height - sum(max(lowest, text.height + SPACE / 2) for text in texts)
    # Spare rows, for latecomers, are never worth another sheet.
    spares = max(0, min(job.cutouts.spares, int(left_over // lowest)))
    texts += [gap(0)] * spares
    extra = max(0, min(TALLEST_ROW - lowest, (left_over - spares * lowest) / len(texts)))

    def row(index: int, text: Block) -> Block:
        height, shaded = max(lowest, text.height + SPACE / 2) + extra, bool(index % 2)

        def lines(doc: Document, x: float, y: float) -> None:
            with doc.at(x, y):
                doc.stamp(("row", at_door, height, shaded), lambda: _blank_row(job, columns, height, shaded))

        return beside([(0, Block(height, lines)), (SPACE, text)], centred=True)

    first, *rest = (row(index, text) for index, text in enumerate(texts))
    flow(doc, [stack([header, first])])
    flow(doc, rest, page_top=header)


def _columns(job: Job, at_door: bool) -> list[Column]:
    rules = job.plan.rules
    narrow = 88 if job.style.large_print else 62
    limits = {} if at_door else {"steals": rules.steals_per_player, "robbed": rules.robbed_limit}
    fixed = [Column("circle", narrow)] if at_door else []
    fixed += [Column("number", narrow)]
    fixed += [Column(name, max(narrow, n * BOX_PITCH + 2 * SPACE), n) for name, n in limits.items() if n]
    rest = job.doc.text_width - sum(column.width for column in fixed)
    return [Column("name", rest * NAME_SHARE), *fixed, Column("gift", rest * (1 - NAME_SHARE))]


def _blank_row(job: Job, columns: list[Column], height: float, shaded: bool) -> None:
    doc, style = job.doc, job.style
    if shaded and style.tint:
        doc.rect(0, 1, doc.text_width, height - 1, *doc.pen(None, fill=style.tint))
    doc.rule(0, height, doc.text_width, weight=0.4)
    left = 0.0
    for column in columns:
        if left:
            doc.pen(style.line, 0.4)
            doc.line(left, 0, left, height)
        for box in range(column.boxes):
            doc.roundRect(left + SPACE + box * BOX_PITCH, (height - BOX) / 2, BOX, BOX, 2, *doc.pen(style.main, 0.8))
        left += column.width

"""The timing card: the estimate, the three times that matter, and checkpoints on the way."""

from printkit.kit.context import PieceContext
from printkit.kit.lettering import link_as_printed
from printkit.kit.parts import link_text, page_qr
from printkit.kit.styles import BANNER, BODY, CAPTION, HEADING, SMALL, SPACE, TITLE
from printkit.party.schedule import Checkpoint, checkpoints, missing_out
from printkit.pdf.blocks import Block, beside, fitted, flow, gap, panel, paragraph, run_in, stack
from printkit.pdf.document import Align, Document
from printkit.pdf.measure import width_of
from printkit.pdf.type import WHITE

PADDING = (16, 12)
BAR = 10
BLANK = 70  # a line to write a time on


def draw(context: PieceContext) -> None:
    style, plan = context.style, context.plan
    width = context.doc.text_width - 2 * PADDING[0]
    marks = checkpoints(context.circle, plan.forecast, plan.schedule)
    late = context.words.clause("timing.late")
    inside = [
        _heading(context, width),
        *_overrun(context, width),
        *_timeline(context, width, marks),
        *_checkpoints(context, width, marks),
        gap(SPACE * 1.5),
        run_in(late.lead, style.bold(SMALL, style.accent), late.body, style.text(SMALL), width),
    ]
    card = panel(stack(inside), context.doc.text_width, PADDING, style.main, 1.4, None)
    flow(context.doc, [card] if card.height <= context.doc.room else inside)


def _heading(context: PieceContext, width: float) -> Block:
    style, words = context.style, context.words
    code = page_qr(context)
    column = width - code.height - SPACE
    lines = [
        paragraph(words.say("timing.eyebrow"), style.caption(), column),
        fitted(words.say("timing.headline"), style.display(BANNER), column, TITLE),
        paragraph(words.say("timing.about"), style.text(BODY, style.muted), column),
    ]
    link = link_text(context, width, "right")
    # A short link tucks in under its code, on the line that is already there.
    if (
        width_of(
            f"{words.say('timing.about')}    {link_as_printed(context.plan.party.url, style.fonts)}", style.text(BODY)
        )
        < width
    ):
        top = beside([(0, stack(lines[:2])), (width - code.height + SPACE, code)], centred=True)
        return stack([top, beside([(0, lines[2]), (0, link)], centred=True)])
    return stack([beside([(0, stack(lines)), (width - code.height, code)], centred=True), link])


def _overrun(context: PieceContext, width: float) -> list[Block]:
    style, plan, pile_only = context.style, context.plan, context.plan.schedule.pile_only_after
    count = missing_out(context.circle, plan.rules, plan.forecast, pile_only or 0) if plan.schedule.deadline else 0
    lead, body, _ = context.words.clause("timing.overrun", count=count)
    return [gap(SPACE / 2), run_in(lead, style.bold(BODY, style.accent), body, style.text(BODY), width)] if lead else []


def _timeline(context: PieceContext, width: float, marks: list[Checkpoint]) -> list[Block]:
    """With no deadline there is no bar, and the host writes in what we can't know."""
    style, schedule = context.style, context.plan.schedule
    pile_only, finish = schedule.pile_only_after, schedule.finish_after
    if not (schedule.deadline and pile_only and finish):
        times = [str(schedule.start or ""), "", _time(context, finish) if finish else ""]
        return [gap(SPACE), _moments(context, width, times, width / 2)]
    split = width * pile_only / finish

    def bar(doc: Document, x: float, y: float) -> None:
        doc.rect(x, y, width, BAR, *doc.pen(style.main, 0.8, style.tint))
        doc.rect(x + split, y, width - split, BAR, *doc.pen(style.accent, 0.8, style.solid(style.accent)))
        if not style.tint:
            doc.lines([(x + at, y + BAR, x + at + 4, y) for at in range(round(split), round(width) - 4, 5)])
        for mark in marks:
            doc.circle(x + width * mark.minutes / finish, y + BAR / 2, 3, *doc.pen(style.main, 1, WHITE))

    times = [_time(context, 0), _time(context, pile_only), str(schedule.finish or _time(context, finish))]
    return [gap(SPACE * 1.5), Block(BAR + SPACE, bar), _moments(context, width, times, split)]


def _moments(context: PieceContext, width: float, times: list[str], split: float) -> Block:
    """Start, pile-only and finish. Pile-only stands under its place on the bar, as near as its neighbours allow."""
    style = context.style
    type = style.figures(TITLE - 4)
    labels = [context.words.say(f"timing.{name}") for name in ("start", "pile-only", "finish")]
    cell = max(BLANK, *(width_of(time, type) for time in times), *(width_of(each, style.caption()) for each in labels))
    cell = min(cell + SPACE, width / 3 - SPACE)

    def moment(time: str, label: str, align: Align, is_pile_only: bool = False) -> Block:
        colour = style.accent if is_pile_only else None
        blank = Block(type.size * type.leading, lambda doc, x, y: doc.rule(x, y + type.size * 1.1, cell))
        parts = [
            paragraph(time, style.figures(type.size, colour), cell, align) if time else blank,
            paragraph(label, style.caption(colour or style.muted), cell, align),
        ]
        if time and not context.plan.schedule.start:  # for the time on the clock, once the game has started
            parts.append(Block(3 * SPACE, lambda doc, x, y: doc.rule(x, y + 3 * SPACE, cell)))
        return stack(parts)

    middle = min(max(split - cell / 2, cell + SPACE), width - 2 * cell - SPACE)
    return beside(
        [
            (0, moment(times[0], labels[0], "left")),
            (middle, moment(times[1], labels[1], "centre", is_pile_only=True)),
            (width - cell, moment(times[2], labels[2], "right")),
        ]
    )


def _checkpoints(context: PieceContext, width: float, marks: list[Checkpoint]) -> list[Block]:
    style, words = context.style, context.words
    per_row = 2 if style.large_print else max(len(marks), 2)
    pitch = (width + SPACE) / per_row
    column = pitch - SPACE - 16
    label, small = words.say("timing.real-time"), style.text(CAPTION, style.muted)
    start = width_of(label, small) + SPACE / 2

    def checkpoint(mark: Checkpoint) -> Block:
        gifts = words.say("timing.checkpoint.gifts", count=mark.gifts)
        by = words.say("timing.checkpoint.by", time=_time(context, mark.minutes))
        blank = Block(0, lambda doc, x, y: doc.rule(x + start, y + small.size * 1.1, column - start))
        lines = [
            paragraph(gifts, style.bold(BODY), column),
            fitted(by, style.figures(HEADING - 2), column, style.legible(SMALL)),
            gap(SPACE * 1.25),
            blank,
            paragraph(label, small, column),
        ]
        return panel(stack(lines), pitch - SPACE, (8, 5), None if style.tint else style.line, 0.4, style.tint)

    rows = (marks[at : at + per_row] for at in range(0, len(marks), per_row))
    return [
        stack([gap(SPACE * 1.5), beside([(index * pitch, checkpoint(mark)) for index, mark in enumerate(row)])])
        for row in rows
    ]


def _time(context: PieceContext, minutes: int) -> str:
    return str(context.plan.schedule.clock(minutes) or context.words.say("timing.minute", minutes=minutes))

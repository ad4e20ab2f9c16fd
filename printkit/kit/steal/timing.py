"""The timing card: the estimate, the three times that matter, and checkpoints on the way."""

from printkit.game.steal.plan import Checkpoint
from printkit.kit.art import WIDEST_PICTURE, garland, picture
from printkit.kit.parts import link_text, page_qr
from printkit.kit.steal.context import StealContext
from printkit.kit.styles import BANNER, BODY, CAPTION, HEADING, SMALL, SPACE, TITLE
from printkit.pdf.blocks import Block, beside, fitted, gap, panel, paragraph, run_in, stack
from printkit.pdf.colour import WHITE
from printkit.pdf.document import Align, Document
from printkit.pdf.measure import width_of
from printkit.pdf.pages import set_pages

PADDING = (16, 10)
BAR = 10
BLANK = 90  # a line to write a time on
PICTURE = 70


def sheets(context: StealContext) -> list[Block]:
    blocks = card(context)
    return set_pages([[garland(context.style, context.width), gap(SPACE), *blocks], blocks], context.height)


def card(context: StealContext) -> list[Block]:
    """The timing card: one framed block, or its loose parts if that would be taller than a page."""
    style = context.style
    width = context.width - 2 * PADDING[0]
    marks = context.game.checkpoints(context.circle.gifts, context.plan.schedule.announced_pile_only)
    late = context.words.clause("steal/timing.late")
    inside = [
        _heading(context, width),
        *_overrun(context, width),
        *_timeline(context, width, marks),
        *_checkpoints(context, width, marks),
        gap(SPACE),
        run_in(late.lead, style.bold(SMALL, style.accent), late.body, style.text(SMALL), width),
    ]
    framed = panel(stack(inside), context.width, PADDING, style.main, 1.4, None)
    return [framed] if framed.height <= context.height else inside


def _heading(context: StealContext, width: float) -> Block:
    style, words = context.style, context.words
    code, art = page_qr(context), picture(style, context.mascot, PICTURE * WIDEST_PICTURE, PICTURE)
    column = width - code.width - art.width - 2 * SPACE
    lines = [
        paragraph(words.say("steal/timing.eyebrow"), style.caption(), column),
        fitted(words.say("steal/timing.headline"), style.display(BANNER), column, TITLE - 4),
        paragraph(words.say("steal/timing.about"), style.text(BODY, style.muted), column),
    ]
    code_left = width - code.width + SPACE * bool(code.width)  # its quiet zone may stand in the padding
    top = beside([(0, stack(lines)), (code_left - art.width, art.block), (code_left, code.block)], centred=True)
    return stack([top, link_text(context, width, "right")])


def _overrun(context: StealContext, width: float) -> list[Block]:
    style, pile_only = context.style, context.plan.schedule.announced_pile_only
    count = 0 if pile_only is None else context.game.cannot_steal(context.circle.players, pile_only)
    lead, body, _ = context.words.clause("steal/timing.overrun", count=count)
    return [gap(SPACE / 2), run_in(lead, style.bold(BODY, style.accent), body, style.text(BODY), width)] if lead else []


def _timeline(context: StealContext, width: float, marks: list[Checkpoint]) -> list[Block]:
    """The bar with start, pile-only and finish. With no deadline there is no bar, and blanks to write in."""
    style, schedule = context.style, context.plan.schedule
    pile_only, finish = schedule.pile_only_after, schedule.finish_after
    if not (schedule.deadline and pile_only and finish):
        times = [context.words.time(0) if schedule.start else "", "", context.words.time(finish) if finish else ""]
        return [gap(SPACE), _moments(context, width, times, width / 2)]
    split = width * pile_only / finish

    def bar(doc: Document, x: float, y: float) -> None:
        doc.rect(x, y, width, BAR, *doc.pen(style.main, 0.8, style.pale))
        doc.rect(x + split, y, width - split, BAR, *doc.pen(style.accent, 0.8, style.solid(style.accent)))
        if not style.tint:
            doc.lines([(x + at, y + BAR, x + at + 4, y) for at in range(round(split), round(width) - 4, 5)])
        for mark in marks:
            doc.circle(x + width * mark.minutes / finish, y + BAR / 2, 3, *doc.pen(style.main, 1, WHITE))

    times = [
        context.words.time(0),
        context.words.time(pile_only),
        str(context.words.values["finish"] or context.words.time(finish)),
    ]
    return [gap(SPACE), Block(BAR + SPACE / 2, bar), _moments(context, width, times, split)]


def _moments(context: StealContext, width: float, times: list[str], split: float) -> Block:
    """Start, pile-only and finish. Pile-only stands under its place on the bar, as near as its neighbours allow."""
    style = context.style
    type = style.figures(TITLE - 4)
    labels = [context.words.say(f"steal/timing.{name}") for name in ("start", "pile-only", "finish")]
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


def _checkpoints(context: StealContext, width: float, marks: list[Checkpoint]) -> list[Block]:
    style, words = context.style, context.words
    per_row = 2 if style.large_print else max(len(marks), 2)
    pitch = (width + SPACE) / per_row
    column = pitch - SPACE - 16
    label, small = words.say("steal/timing.real-time"), style.text(CAPTION, style.muted)
    start = width_of(label, small) + SPACE / 2

    def checkpoint(mark: Checkpoint) -> Block:
        gifts = words.say("steal/timing.checkpoint.gifts", count=mark.gifts)
        by = words.say("steal/timing.checkpoint.by", time=context.words.time(mark.minutes))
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
        stack([gap(SPACE), beside([(index * pitch, checkpoint(mark)) for index, mark in enumerate(row)])])
        for row in rows
    ]

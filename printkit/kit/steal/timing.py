"""The steal game's timing card: the three times that matter, and checkpoints on the way."""

from printkit.game.steal.plan import Checkpoint
from printkit.kit.pieces import timing
from printkit.kit.steal.context import StealContext
from printkit.kit.styles import SPACE, TITLE
from printkit.pdf.blocks import Block, beside, gap, paragraph, stack
from printkit.pdf.colour import WHITE
from printkit.pdf.document import Align, Document
from printkit.pdf.measure import width_of

BAR = 10
BLANK = 90  # a line to write a time on


def card(context: StealContext) -> list[Block]:
    schedule, width = context.plan.schedule, timing.inner_width(context)
    pile_only = schedule.announced_pile_only
    marks = context.game.checkpoints(context.circle.gifts, pile_only)
    count = 0 if pile_only is None else context.game.cannot_steal(context.circle.players, pile_only)
    body = [*_timeline(context, width, marks), *_checkpoints(context, width, marks)]
    return timing.card(context, context.words.clause("steal/timing.overrun", count=count), body)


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
    labels = list(map(context.words.say, ("timing.start", "steal/timing.pile-only", "timing.finish")))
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
    words = context.words
    boxes = [
        (
            words.say("steal/timing.checkpoint.gifts", count=gifts),
            words.say("steal/timing.checkpoint.by", time=words.time(minutes)),
            "",
        )
        for gifts, minutes in marks
    ]
    return timing.boxes(context, width, boxes)

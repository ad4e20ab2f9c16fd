"""The steal game's timing card: the three times that matter, checkpoints on the way, and what to do if plans change."""

from printkit.game.steal.plan import Checkpoint
from printkit.kit.parts import section
from printkit.kit.pieces import timing
from printkit.kit.steal.context import StealContext
from printkit.kit.steal.strip import strip
from printkit.kit.styles import BODY, LEAD, SPACE, TITLE
from printkit.pdf.blocks import Block, beside, gap, paragraph, read_as_one, stack
from printkit.pdf.colour import WHITE
from printkit.pdf.document import Align, Document

BAR = 10
MOMENT_SHARE = 0.3  # of the card's width
LEAST_PILE_ONLY_SHARE = 0.27  # of the bar, so that its label stands under its own part


def sheets(context: StealContext) -> list[Block]:
    return timing.sheets(context, blocks(context))


def blocks(context: StealContext) -> list[Block]:
    words, width = context.words, context.width
    late = words.clause("steal/timing.late")
    parts = {
        words.say("steal/timing.strip"): strip(context),
        late.lead: [paragraph(late.body, context.style.text(LEAD), width)],
        words.say("timing.counts.heading"): _other_counts(context),
    }
    sections = (
        [gap(2 * SPACE, 3 * SPACE), *section(context, title, width, part)] for title, part in parts.items() if part
    )
    return [*_card(context), *(block for each in sections for block in each)]


def _card(context: StealContext) -> list[Block]:
    words, width = context.words, timing.inner_width(context)
    pile_only = context.plan.schedule.announced_pile_only
    marks = context.game.checkpoints(context.circle.gifts, pile_only)
    count = 0 if pile_only is None else context.game.cannot_steal(pile_only)
    checkpoints = [
        (
            words.say("steal/timing.checkpoint.gifts", count=gifts),
            words.say("steal/timing.checkpoint.by", time=words.time(minutes)),
            words.after(minutes),
        )
        for gifts, minutes in marks
    ]
    late_start = paragraph(words.say("steal/timing.late-start"), context.style.text(BODY, context.style.muted), width)
    body = [
        gap(SPACE),
        _timeline(context, width, marks),
        *timing.boxes(context, width, checkpoints),
        gap(SPACE),
        late_start,
    ]
    return timing.card(context, words.clause("steal/timing.overrun", count=count), body)


def _timeline(context: StealContext, width: float, marks: list[Checkpoint]) -> Block:
    """Start and finish over a bar, and pile-only under its own part of it. With no deadline, only blanks."""
    style, words, schedule = context.style, context.words, context.plan.schedule
    pile_only, finish, cell = schedule.announced_pile_only, schedule.finish_after, width * MOMENT_SHARE

    def moment(label: str, minutes: int | None, room: float, align: Align, is_pile_only: bool = False) -> Block:
        time = "" if minutes is None else words.time(minutes)
        colour = style.accent if is_pile_only else None
        return timing.moment(context, time, minutes or 0, words.say(label), room, align, colour)

    first = moment("timing.start", 0 if schedule.start or pile_only else None, cell, "left")
    last = moment("timing.finish", finish, cell, "right")
    if not (pile_only and finish):
        middle = moment("steal/timing.pile-only", None, cell, "centre", is_pile_only=True)
        return beside([(0, first), ((width - cell) / 2, middle), (width - cell, last)])
    split = width * min(pile_only / finish, 1 - LEAST_PILE_ONLY_SHARE)

    def bar(doc: Document, x: float, y: float) -> None:
        doc.rect(x, y, width, BAR, *doc.pen(style.main, 0.8, style.pale))
        doc.rect(x + split, y, width - split, BAR, *doc.pen(style.accent, 0.8, style.solid(style.accent)))
        doc.line(x + split, y, x + split, y + BAR + 4 * SPACE)
        if not style.tint:
            doc.lines([(x + at, y + BAR, x + at + 4, y) for at in range(round(split), round(width) - 4, 5)])
        for mark in marks:
            doc.circle(x + split * mark.minutes / pile_only, y + BAR / 2, 3, *doc.pen(style.main, 1, WHITE))

    middle = moment("steal/timing.pile-only", pile_only, width - split - SPACE, "left", is_pile_only=True)
    above = gap(max(first.height, last.height) + SPACE / 2)
    started = timing.line_to_write_on(context, words.say("steal/timing.started"), BODY, min(1.3 * cell, split - SPACE))
    under_start = stack([above, gap(BAR + 3 * SPACE), started])
    under_finish = stack([above, Block(BAR + SPACE / 2, bar), middle.shifted(split + SPACE)])
    return beside([(0, first), (0, under_start), (0, under_finish), (width - cell, last)])


def _other_counts(context: StealContext) -> list[Block]:
    style, pitch = context.style, context.width / 2

    def cell(players: str, minutes: str) -> Block:
        figures = paragraph(minutes, style.figures(TITLE - 4), pitch)
        return read_as_one(stack([paragraph(players, style.text(LEAD), pitch), figures]))

    cells = [(index * pitch, cell(each.lead, each.body)) for index, each in enumerate(context.words.other_counts())]
    return [beside(cells)] if cells else []

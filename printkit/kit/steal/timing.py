"""The steal game's timing card: when to start, stop the stealing and finish, and what to do if plans change.

"Pile only" is the call that stops the stealing, after which everyone just opens a gift from the pile.
"""

from functools import partial

from printkit.game.steal.plan import Checkpoint
from printkit.kit.art import NO_ART
from printkit.kit.headings import with_subheading
from printkit.kit.pieces.timing import (
    framed_card,
    inner_width,
    labelled_time,
    line_to_write_on,
    play_code_row,
    time_boxes,
)
from printkit.kit.pieces.timing import sheets as card_sheets
from printkit.kit.site_codes import SiteCode
from printkit.kit.steal.context import StealContext
from printkit.kit.steal.number_strip import number_strip
from printkit.kit.styles import BODY, LEAD, SPACE, TITLE
from printkit.pdf.blocks import Block, gap, paragraph, read_as_one, side_by_side, stack
from printkit.pdf.colour import WHITE
from printkit.pdf.document import Align, Document

BAR_HEIGHT = 10
HATCH_SLANT, HATCH_PITCH = 4, 5
CHECKPOINT_RADIUS = 3
TIME_WIDTH_SHARE = 0.3  # of the card's width, for each of the three times
MIN_PILE_ONLY_SHARE = 0.27  # of the bar's length, so that the label fits under its own part


def sheets(context: StealContext) -> list[Block]:
    """Lay out the steal game's timing card on sheets of its own."""
    return card_sheets(context, partial(card_blocks, context))


def card_blocks(context: StealContext, code: SiteCode, squeezed: SiteCode) -> list[Block]:
    """Return the framed timing card and the sections under it: numbers to call, running late, other head counts.

    The code to the Play step stands beside the last two. In large print they need the whole width, so it follows them.
    A `squeezed` code goes in the card's heading instead.
    """
    words, width = context.words, context.width
    corner = NO_ART if context.style.large_print else code.over_caption(context)
    column = width - corner.width - 3 * SPACE if corner.width else width
    running_late = words.clause("steal/timing.late")
    advice = [
        *_section(context, running_late.lead, [paragraph(running_late.body, context.style.text(LEAD), column)], column),
        *_section(context, words.say("timing.counts.heading"), _other_head_counts(context, column), column),
    ]
    if corner.width:
        first_gap, *text = advice
        advice = [first_gap, side_by_side([(0, stack(text)), (width - corner.width, corner.block)], centred=True)]
    elif code.art.width:
        advice += gap(SPACE), play_code_row(context, code, width)
    return [
        *_card(context, squeezed),
        *_section(context, words.say("steal/timing.strip"), number_strip(context), width),
        *advice,
    ]


def _section(context: StealContext, title: str, blocks: list[Block], width: float) -> list[Block]:
    """Return a gap, a subheading and the blocks under it, or nothing if there are no blocks."""
    return [gap(2 * SPACE, 3 * SPACE), *with_subheading(context, title, width, blocks)] if blocks else []


def _card(context: StealContext, squeezed: SiteCode) -> list[Block]:
    """Return the framed part of the timing card: the estimate, the timeline, and a box for each checkpoint."""
    words, width = context.words, inner_width(context)
    pile_only = context.plan.schedule.announced_pile_only
    checkpoints = context.game.checkpoints(context.circle.gifts, pile_only)
    cannot_steal = 0 if pile_only is None else context.game.cannot_steal(pile_only)
    box_texts = [
        (
            words.say("steal/timing.checkpoint.gifts", count=gifts),
            words.say("steal/timing.checkpoint.by", time=words.time(minutes)),
            words.after(minutes),
        )
        for gifts, minutes in checkpoints
    ]
    note = f"{words.say('steal/timing.late-start')} {words.say('steal/timing.zone')}".strip()
    late_start = paragraph(note, context.style.text(BODY, context.style.muted), width)
    body = [
        gap(SPACE),
        _timeline(context, width, checkpoints),
        *time_boxes(context, width, box_texts),
        gap(SPACE),
        late_start,
    ]
    return framed_card(context, words.clause("steal/timing.overrun", count=cannot_steal), body, squeezed)


def _timeline(context: StealContext, width: float, checkpoints: list[Checkpoint]) -> Block:
    """Return a bar with the start and finish times above its ends, and the time to call "pile only" below it.

    If the game has no deadline there is no bar, only the three labels, with blanks for the times that aren't known.
    """
    style, words, schedule = context.style, context.words, context.plan.schedule
    pile_only, finish, cell = schedule.announced_pile_only, schedule.finish_after, width * TIME_WIDTH_SHARE

    def time_block(label_key: str, minutes: int | None, room: float, align: Align, is_accented: bool = False) -> Block:
        """Return the labelled time so many minutes into the game, or a blank to write on for None."""
        time = "" if minutes is None else words.time(minutes)
        colour = style.accent if is_accented else None
        return labelled_time(context, time, minutes or 0, words.say(label_key), room, align, colour)

    start_time = time_block("timing.start", 0 if schedule.start or pile_only else None, cell, "left")
    finish_time = time_block("timing.finish", finish, cell, "right")
    if not (pile_only and finish):
        blank = time_block("steal/timing.pile-only", None, cell, "centre", is_accented=True)
        return side_by_side([(0, start_time), ((width - cell) / 2, blank), (width - cell, finish_time)])

    split = width * min(pile_only / finish, 1 - MIN_PILE_ONLY_SHARE)
    bar = _bar(context, width, split, [split * checkpoint.minutes / pile_only for checkpoint in checkpoints])
    pile_only_time = time_block("steal/timing.pile-only", pile_only, width - split - SPACE, "left", is_accented=True)
    real_start = line_to_write_on(context, words.say("steal/timing.started"), BODY, min(1.3 * cell, split - SPACE))
    below_times = gap(max(start_time.height, finish_time.height) + SPACE / 2)
    # These are in the order in which a screen reader should read them.
    columns = [
        (0, start_time),
        (0, stack([below_times, gap(BAR_HEIGHT + 3 * SPACE), real_start])),
        (0, stack([below_times, bar, pile_only_time.shifted(split + SPACE)])),
        (width - cell, finish_time),
    ]
    return side_by_side(columns)


def _bar(context: StealContext, width: float, split: float, dots: list[float]) -> Block:
    """Return the timeline's bar, highlighted from `split` to its end, with a dot at each distance in `dots`."""
    style = context.style

    def draw(doc: Document, x: float, y: float) -> None:
        """Draw the bar, the mark where stealing stops, and the dots."""
        doc.rect(x, y, width, BAR_HEIGHT, *doc.set_pen(style.main, 0.8, style.pale))
        accent_fill = style.fill_if_allowed(style.accent)
        doc.rect(x + split, y, width - split, BAR_HEIGHT, *doc.set_pen(style.accent, 0.8, accent_fill))
        doc.line(x + split, y, x + split, y + BAR_HEIGHT + 4 * SPACE)
        if not style.tint:
            hatches = range(round(split), round(width) - HATCH_SLANT, HATCH_PITCH)
            doc.lines([(x + left, y + BAR_HEIGHT, x + left + HATCH_SLANT, y) for left in hatches])
        for left in dots:
            doc.circle(x + left, y + BAR_HEIGHT / 2, CHECKPOINT_RADIUS, *doc.set_pen(style.main, 1, WHITE))

    return Block(BAR_HEIGHT + SPACE / 2, draw)


def _other_head_counts(context: StealContext, width: float) -> list[Block]:
    """Return one row with the game's length for fewer and for more players, or no blocks if there is neither."""
    style, column = context.style, width / 2
    cells = []
    for index, estimate in enumerate(context.words.other_counts()):
        players = paragraph(estimate.lead, style.text(LEAD), column)
        length = paragraph(estimate.body, style.figures(TITLE - 4), column)
        cells.append((index * column, read_as_one(stack([players, length]))))
    return [side_by_side(cells)] if cells else []

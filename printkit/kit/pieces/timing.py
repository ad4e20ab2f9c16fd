"""The timing card, which says how long the game should take: its frame, and the parts that families share."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from printkit.kit.art import MAX_PICTURE_ASPECT, NO_ART, Art, garland
from printkit.kit.context import GameContext
from printkit.kit.event_link import event_qr, link_text
from printkit.kit.headings import mascot
from printkit.kit.site_codes import MIN_CAPTION_WIDTH, NO_CODE, Attempt, SiteCode, with_play_code
from printkit.kit.styles import BANNER, BODY, CAPTION, HEADING, SMALL, SPACE, TITLE
from printkit.pdf.accessible_blocks import as_heading
from printkit.pdf.blocks import (
    Block,
    fitted_paragraph,
    gap,
    panel,
    paragraph,
    paragraph_with_lead,
    read_as_one,
    side_by_side,
    stack,
)
from printkit.pdf.colour import Colour
from printkit.pdf.document import Align
from printkit.pdf.measure import text_width
from printkit.pdf.pagination import Layout, paginate, shortest_layout
from printkit.words.game_words import Phase
from printkit.words.party_words import Clause

PADDING_X, PADDING_Y = 16, 10
BOX_PADDING_X, BOX_PADDING_Y = 8, 5
PICTURE_HEIGHT, PICTURE_HEIGHT_OVER_CAPTION = 70, 44
MAX_CODE_BESIDE_ANOTHER = 90


# Returns the blocks of a family's timing card, given the code to the Play step in one of two places: where the family
# has room for it, or squeezed into the heading. The other is NO_CODE.
MakeCard = Callable[[SiteCode, SiteCode], list[Block]]
# Returns the layouts of a page that has these blocks of a card, roomiest first. Some begin with the given garland.
MakeLayouts = Callable[[Block, list[Block]], Iterable[Layout]]


def sheets(context: GameContext, make_card: MakeCard) -> list[Block]:
    """Put a timing card on sheets of its own, under a garland if there is room for one."""
    return sheets_with_card(context, make_card, lambda top, card: [[top, gap(SPACE), *card], card])


def sheets_with_card(context: GameContext, make_card: MakeCard, make_layouts: MakeLayouts) -> list[Block]:
    """Lay out the sheets that begin with a timing card, which has the code to the Play step if that costs nothing."""
    top = garland(context.style, context.width)

    def lay_out(code: SiteCode, squeezed: SiteCode = NO_CODE) -> Attempt:
        """Lay out the sheets with the code in one of its places, and tell whether they do without the garland."""
        layout, _ = shortest_layout(make_layouts(top, make_card(code, squeezed)), context.height)
        return Attempt(paginate([layout], context.height), losses=(layout[0] is not top,))

    return with_play_code(context, [lay_out] if _heading_is_full(context) else [lay_out, partial(lay_out, NO_CODE)])


def _heading_is_full(context: GameContext) -> bool:
    """Return whether the code of the event's own link is so large that the heading has no room for a second code."""
    return event_qr(context).width > MAX_CODE_BESIDE_ANOTHER


def play_code_row(context: GameContext, code: SiteCode, width: float) -> Block:
    """Return the code to the Play step at the right of this width, as a row, with its caption to the left."""
    style, column = context.style, width - code.art.width
    caption = paragraph(code.caption, style.bold(BODY, style.muted), column - SPACE, "right")
    return side_by_side([(0, caption), (column, code.art.block)], centred=True)


def inner_width(context: GameContext) -> float:
    """Return the width available inside the timing card's frame."""
    return context.width - 2 * PADDING_X


def framed_card(context: GameContext, overrun: Clause, body: Sequence[Block], squeezed: SiteCode) -> list[Block]:
    """Return a timing card: the estimate, the `overrun` warning if it has any text, and then the family's `body`.

    The result is one framed block, or the unframed parts if the card would be taller than a page.
    """
    return _framed(context, [*_top_of_card(context, overrun, inner_width(context), squeezed), *body])


def _top_of_card(context: GameContext, overrun: Clause, width: float, squeezed: SiteCode) -> list[Block]:
    """Return the estimate, and the `overrun` warning if it has any text."""
    warning = [gap(SPACE / 2), _remark(context, overrun, BODY, width)] if overrun.lead else []
    return [_estimate_heading(context, width, squeezed), *warning]


def _framed(context: GameContext, parts: list[Block]) -> list[Block]:
    """Return the parts of a card as one framed block, or as they are if that would be taller than a page."""
    framed = panel(stack(parts), context.width, (PADDING_X, PADDING_Y), context.style.main, 1.4, None)
    return [framed] if framed.height <= context.height else parts


def card_of_phases(context: GameContext, phases: Sequence[Phase], code: SiteCode, squeezed: SiteCode) -> list[Block]:
    """Return the timing card of a game that is played in phases, such as dice or the story.

    It has the start and finish times, a box for each phase, and what to do if the head count changes or time runs out.
    """
    words, width = context.words, inner_width(context)
    # The guide leaves this page little height to spare, so the code stands beside the estimate and the times.
    corner = NO_ART if context.style.large_print or _heading_is_full(context) else code.over_caption(context)
    top_width = width - corner.width
    ends: list[tuple[object, str, int, Align]] = [
        (words.values["start_time"], "timing.start", 0, "left"),
        (words.values["finish"], "timing.finish", context.plan.schedule.finish_after or 0, "right"),
    ]
    times = [
        (0, stack([gap(SPACE), labelled_time(context, str(time), minutes, words.say(label_key), top_width, align)]))
        for time, label_key, minutes, align in ends
        if time
    ]
    body = _top_of_card(context, words.clause("timing.overrun"), top_width, squeezed)
    body += [side_by_side(times)] if times else []
    if corner.width:
        body = [side_by_side([(0, stack(body)), (top_width + PADDING_X / 2, corner.block)], centred=True)]
    if not words.facts["has=capped_forecast"]:
        body += time_boxes(context, width, phases)
    counts = " · ".join(words.say("rules.fact", what=count.lead, value=count.body) for count in words.other_counts())
    remarks = [Clause(words.say("timing.counts.heading"), counts), words.clause(f"{words.family}/timing.late")]
    body += [stack([gap(SPACE), _remark(context, remark, SMALL, width)]) for remark in remarks if remark.body]
    row = [gap(SPACE), play_code_row(context, code, context.width)] if code.art.width and not corner.width else []
    return [*_framed(context, body), *row]


def labelled_time(
    context: GameContext, time: str, minutes: int, label: str, width: float, align: Align, colour: Colour | None = None
) -> Block:
    """Return a large time over a caption, which has its label and how many `minutes` after the start it falls.

    If `time` is empty, a line to write one on takes its place, and the caption has only the label.
    """
    style = context.style
    time_style, caption_style = style.figures(TITLE - 4, colour), style.bold(BODY, colour or style.muted)
    if not time:
        line_y = time_style.size * 1.1
        blank = Block(time_style.size * time_style.leading, lambda doc, x, y: doc.horizontal_line(x, y + line_y, width))
        return stack([blank, paragraph(label, caption_style, width, align)])
    caption = " · ".join(filter(None, (label, context.words.after(minutes))))
    lines = [paragraph(time, time_style, width, align), paragraph(caption, caption_style, width, align)]
    return read_as_one(stack(lines))


def line_to_write_on(context: GameContext, label: str, font_size: float, width: float) -> Block:
    """Return a label, followed by a blank line that fills the rest of the width."""
    text_style = context.style.text(font_size, context.style.muted)
    left = text_width(label, text_style) + SPACE / 2
    line = Block(0, lambda doc, x, y: doc.horizontal_line(x + left, y + text_style.size * 1.1, width - left))
    return stack([line, paragraph(label, text_style, width)])


def time_boxes(context: GameContext, width: float, contents: Sequence[tuple[str, str, str]]) -> list[Block]:
    """Return rows of boxes, one for each (name, large time or duration, note), each with a line for the real time.

    They all share one row, except in large print, which has two to a row.
    """
    style = context.style
    per_row = 2 if style.large_print else max(len(contents), 2)
    pitch = (width + SPACE) / per_row
    column = pitch - SPACE - 2 * BOX_PADDING_X
    real_time = line_to_write_on(context, context.words.say("timing.real-time"), CAPTION, column)

    def box_text(name: str, time: str, note: str) -> Block:
        """Return the three lines of one box."""
        time_block = fitted_paragraph(time, style.figures(HEADING - 2), column, style.legible_size(SMALL))
        lines = [paragraph(name, style.bold(BODY), column), time_block, paragraph(note, style.text(SMALL), column)]
        return read_as_one(stack(lines))

    def box(text: Block, text_height: float) -> Block:
        """Return one box, with its line for the real time at `text_height` below its top."""
        inside = stack([text._replace(height=text_height), gap(SPACE * 1.25), real_time])
        outline = None if style.tint else style.line
        return panel(inside, pitch - SPACE, (BOX_PADDING_X, BOX_PADDING_Y), outline, 0.4, style.tint)

    rows = []
    for start in range(0, len(contents), per_row):
        texts = [box_text(name, time, note) for name, time, note in contents[start : start + per_row]]
        tallest = max(text.height for text in texts)
        boxes = [(index * pitch, box(text, tallest)) for index, text in enumerate(texts)]
        rows.append(stack([gap(SPACE), side_by_side(boxes)]))
    return rows


def _remark(context: GameContext, clause: Clause, font_size: float, width: float) -> Block:
    """Return a clause as a paragraph of this width, which opens with its lead in bold and in the accent colour."""
    style = context.style
    lead_style = style.bold(font_size, style.accent)
    return paragraph_with_lead(clause.lead, lead_style, clause.body, style.text(font_size), width)


def _estimate_heading(context: GameContext, width: float, squeezed: SiteCode) -> Block:
    """Return the top of the timing card: the game's estimated length, beside the picture and any QR code and link."""
    style, words = context.style, context.words
    code, picture = event_qr(context), mascot(context, PICTURE_HEIGHT * MAX_PICTURE_ASPECT, PICTURE_HEIGHT)
    if squeezed.art.width:
        picture = _picture_with_play_code(context, squeezed)
    column = width - code.width - picture.width - 2 * SPACE
    lines = [
        paragraph(words.say("timing.eyebrow"), style.caption(), column),
        as_heading(fitted_paragraph(words.say("timing.headline"), style.display(BANNER), column, TITLE - 4)),
        paragraph(words.say("timing.about"), style.text(BODY, style.muted), column),
    ]
    # The code's blank border may reach into the card's padding.
    code_left = width - code.width + SPACE if code.width else width
    columns = [(0, stack(lines)), (code_left - picture.width, picture.block), (code_left, code.block)]
    return stack([side_by_side(columns, centred=True), link_text(context, width, "right")])


def _picture_with_play_code(context: GameContext, code: SiteCode) -> Art:
    """Return a smaller picture over the code's caption, beside the code, in about the height of the usual picture."""
    picture = mascot(context, MIN_CAPTION_WIDTH, PICTURE_HEIGHT_OVER_CAPTION)
    left = stack([picture.centred(MIN_CAPTION_WIDTH), code.small_caption(context, MIN_CAPTION_WIDTH)])
    # The code's blank border may reach into the gaps above and below the heading.
    trimmed = code.art.block.shifted(0, -SPACE)._replace(height=code.art.block.height - 2 * SPACE)
    row = side_by_side([(0, left), (MIN_CAPTION_WIDTH, trimmed)], centred=True)
    return Art(row, MIN_CAPTION_WIDTH + code.art.width)

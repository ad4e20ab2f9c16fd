"""The timing card, which says how long the game should take: its frame, and the parts that families share."""

from collections.abc import Sequence

from printkit.kit.art import MAX_PICTURE_ASPECT, garland
from printkit.kit.context import GameContext
from printkit.kit.event_link import event_qr, link_text
from printkit.kit.headings import mascot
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
from printkit.pdf.pagination import paginate
from printkit.words.game_words import Phase
from printkit.words.party_words import Clause

PADDING_X, PADDING_Y = 16, 10
BOX_PADDING_X, BOX_PADDING_Y = 8, 5
PICTURE_HEIGHT = 70


def sheets(context: GameContext, card: Sequence[Block]) -> list[Block]:
    """Put the blocks of a timing card on sheets of their own, under a garland if there is room for one."""
    return paginate([[garland(context.style, context.width), gap(SPACE), *card], card], context.height)


def inner_width(context: GameContext) -> float:
    """Return the width available inside the timing card's frame."""
    return context.width - 2 * PADDING_X


def framed_card(context: GameContext, overrun: Clause, body: Sequence[Block]) -> list[Block]:
    """Return a timing card: the estimate, the `overrun` warning if it has any text, and then the family's `body`.

    The result is one framed block, or the unframed parts if the card would be taller than a page.
    """
    parts = [_estimate_heading(context, inner_width(context))]
    if overrun.lead:
        parts += gap(SPACE / 2), _remark(context, overrun, BODY)
    parts += body
    framed = panel(stack(parts), context.width, (PADDING_X, PADDING_Y), context.style.main, 1.4, None)
    return [framed] if framed.height <= context.height else parts


def card_of_phases(context: GameContext, phases: Sequence[Phase]) -> list[Block]:
    """Return the timing card of a game that is played in phases, such as dice or the story.

    It has the start and finish times, a box for each phase, and what to do if the head count changes or time runs out.
    """
    words, width = context.words, inner_width(context)
    ends: list[tuple[object, str, int, Align]] = [
        (words.values["start_time"], "timing.start", 0, "left"),
        (words.values["finish"], "timing.finish", context.plan.schedule.finish_after or 0, "right"),
    ]
    times = [
        (0, stack([gap(SPACE), labelled_time(context, str(time), minutes, words.say(label_key), width, align)]))
        for time, label_key, minutes, align in ends
        if time
    ]
    body = [side_by_side(times)] if times else []
    if not words.facts["has=capped_forecast"]:
        body += time_boxes(context, width, phases)
    counts = " · ".join(words.say("rules.fact", what=count.lead, value=count.body) for count in words.other_counts())
    remarks = [Clause(words.say("timing.counts.heading"), counts), words.clause(f"{words.family}/timing.late")]
    body += [stack([gap(SPACE), _remark(context, remark, SMALL)]) for remark in remarks if remark.body]
    return framed_card(context, words.clause("timing.overrun"), body)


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
        time_block = fitted_paragraph(time, style.figures(HEADING - 2), column, style.legible_size(SMALL))
        lines = [paragraph(name, style.bold(BODY), column), time_block, paragraph(note, style.text(SMALL), column)]
        return read_as_one(stack(lines))

    def box(text: Block, text_height: float) -> Block:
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


def _remark(context: GameContext, clause: Clause, font_size: float) -> Block:
    """Return a clause as a paragraph across the card, which opens with its lead in bold and in the accent colour."""
    style = context.style
    lead_style = style.bold(font_size, style.accent)
    return paragraph_with_lead(clause.lead, lead_style, clause.body, style.text(font_size), inner_width(context))


def _estimate_heading(context: GameContext, width: float) -> Block:
    """Return the top of the timing card: the game's estimated length, beside the picture and any QR code and link."""
    style, words = context.style, context.words
    code, picture = event_qr(context), mascot(context, PICTURE_HEIGHT * MAX_PICTURE_ASPECT, PICTURE_HEIGHT)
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

"""The timing card's frame, with the estimate at its top, and the parts that any family's card has."""

from collections.abc import Sequence

from printkit.kit.art import WIDEST_PICTURE, garland
from printkit.kit.context import GameContext
from printkit.kit.parts import link_text, mascot, page_qr
from printkit.kit.styles import BANNER, BODY, CAPTION, HEADING, SMALL, SPACE, TITLE
from printkit.pdf.blocks import Block, beside, fitted, gap, panel, paragraph, read_as_one, run_in, stack
from printkit.pdf.colour import Colour
from printkit.pdf.document import Align
from printkit.pdf.measure import width_of
from printkit.pdf.pages import set_pages
from printkit.pdf.roles import heading
from printkit.words.game_words import Phase
from printkit.words.party_words import Clause

PADDING = (16, 10)
PICTURE = 70


def sheets(context: GameContext, card: Sequence[Block]) -> list[Block]:
    return set_pages([[garland(context.style, context.width), gap(SPACE), *card], card], context.height)


def inner_width(context: GameContext) -> float:
    return context.width - 2 * PADDING[0]


def card(context: GameContext, overrun: Clause, body: Sequence[Block]) -> list[Block]:
    """One framed block, or its loose parts if that would be taller than a page."""
    style, width = context.style, inner_width(context)
    inside = [
        _heading(context, width),
        *([gap(SPACE / 2), _remark(context, overrun, BODY)] if overrun.lead else []),
        *body,
    ]
    framed = panel(stack(inside), context.width, PADDING, style.main, 1.4, None)
    return [framed] if framed.height <= context.height else inside


def card_of_phases(context: GameContext, phases: Sequence[Phase]) -> list[Block]:
    """The card of a game with no pile-only: its start and finish, a box for each part of it, and what may change."""
    words, schedule, width = context.words, context.plan.schedule, inner_width(context)
    ends: list[tuple[object, str, int | None, Align]] = [
        (words.values["start_time"], "timing.start", 0, "left"),
        (words.values["finish"], "timing.finish", schedule.finish_after, "right"),
    ]
    moments = [
        (0, stack([gap(SPACE), moment(context, str(time), minutes or 0, words.say(label), width, align)]))
        for time, label, minutes, align in ends
        if time
    ]
    body = [beside(moments)] if moments else []
    body += [] if context.plan.forecast.capped else boxes(context, width, phases)
    counts = " · ".join(words.say("rules.fact", what=each.lead, value=each.body) for each in words.other_counts())
    remarks = [Clause(words.say("timing.counts.heading"), counts), words.clause(f"{words.family}/timing.late")]
    body += [stack([gap(SPACE), _remark(context, each, SMALL)]) for each in remarks if each.body]
    return card(context, words.clause("timing.overrun"), body)


def moment(
    context: GameContext, time: str, minutes: int, label: str, width: float, align: Align, colour: Colour | None = None
) -> Block:
    """A time over its label, and then its minutes from the start. With no time, there is a line to write one on."""
    style = context.style
    type, after = style.figures(TITLE - 4, colour), context.words.after(minutes) if time else ""
    blank = Block(type.size * type.leading, lambda doc, x, y: doc.rule(x, y + type.size * 1.1, width))
    caption = paragraph(" · ".join(filter(None, (label, after))), style.bold(BODY, colour or style.muted), width, align)
    return read_as_one(stack([paragraph(time, type, width, align), caption])) if time else stack([blank, caption])


def line_to_write_on(context: GameContext, label: str, size: float, width: float) -> Block:
    type = context.style.text(size, context.style.muted)
    start = width_of(label, type) + SPACE / 2
    line = Block(0, lambda doc, x, y: doc.rule(x + start, y + type.size * 1.1, width - start))
    return stack([line, paragraph(label, type, width)])


def _remark(context: GameContext, clause: Clause, size: float) -> Block:
    style = context.style
    return run_in(clause.lead, style.bold(size, style.accent), clause.body, style.text(size), inner_width(context))


def boxes(context: GameContext, width: float, contents: Sequence[tuple[str, str, str]]) -> list[Block]:
    """Rows of boxes, each with a name, a large figure, any note under that, and a line for the real time."""
    style = context.style
    per_row = 2 if style.large_print else max(len(contents), 2)
    pitch = (width + SPACE) / per_row
    column = pitch - SPACE - 16
    real_time = line_to_write_on(context, context.words.say("timing.real-time"), CAPTION, column)

    def top(name: str, figure: str, note: str) -> Block:
        figures = fitted(figure, style.figures(HEADING - 2), column, style.legible(SMALL))
        lines = [paragraph(name, style.bold(BODY), column), figures, paragraph(note, style.text(SMALL), column)]
        return read_as_one(stack(lines))

    def row(tops: Sequence[Block]) -> Block:
        height = max(each.height for each in tops)
        insides = (stack([each._replace(height=height), gap(SPACE * 1.25), real_time]) for each in tops)
        panels = (
            panel(each, pitch - SPACE, (8, 5), None if style.tint else style.line, 0.4, style.tint) for each in insides
        )
        return stack([gap(SPACE), beside([(index * pitch, each) for index, each in enumerate(panels)])])

    return [row([top(*each) for each in contents[at : at + per_row]]) for at in range(0, len(contents), per_row)]


def _heading(context: GameContext, width: float) -> Block:
    style, words = context.style, context.words
    code, art = page_qr(context), mascot(context, PICTURE * WIDEST_PICTURE, PICTURE)
    column = width - code.width - art.width - 2 * SPACE
    lines = [
        paragraph(words.say("timing.eyebrow"), style.caption(), column),
        heading(fitted(words.say("timing.headline"), style.display(BANNER), column, TITLE - 4)),
        paragraph(words.say("timing.about"), style.text(BODY, style.muted), column),
    ]
    code_left = width - code.width + SPACE * bool(code.width)  # its quiet zone may stand in the padding
    top = beside([(0, stack(lines)), (code_left - art.width, art.block), (code_left, code.block)], centred=True)
    return stack([top, link_text(context, width, "right")])

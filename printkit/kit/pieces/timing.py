"""The timing card's frame, with the estimate at its top and what to do when late at its foot."""

from collections.abc import Sequence

from printkit.kit.art import WIDEST_PICTURE, garland, picture
from printkit.kit.context import GameContext
from printkit.kit.parts import link_text, page_qr
from printkit.kit.styles import BANNER, BODY, CAPTION, HEADING, SMALL, SPACE, TITLE
from printkit.pdf.blocks import NOTHING, Block, beside, fitted, gap, panel, paragraph, run_in, stack
from printkit.pdf.document import Align
from printkit.pdf.measure import width_of
from printkit.pdf.pages import set_pages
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
    style, width, late = (
        context.style,
        inner_width(context),
        context.words.clause(f"{context.words.family}/timing.late"),
    )
    warning = run_in(overrun.lead, style.bold(BODY, style.accent), overrun.body, style.text(BODY), width)
    inside = [
        _heading(context, width),
        *([gap(SPACE / 2), warning] if overrun.lead else []),
        *body,
        gap(SPACE),
        run_in(late.lead, style.bold(SMALL, style.accent), late.body, style.text(SMALL), width),
    ]
    framed = panel(stack(inside), context.width, PADDING, style.main, 1.4, None)
    return [framed] if framed.height <= context.height else inside


def card_of_phases(context: GameContext, phases: Sequence[Phase]) -> list[Block]:
    """The card of a game with no pile-only: its start and finish, and a box for each part of it."""
    style, words, width = context.style, context.words, inner_width(context)

    def moment(time: object, label: str, align: Align) -> tuple[float, Block]:
        figures = paragraph(str(time), style.figures(TITLE - 4), width, align)
        caption = paragraph(words.say(label), style.caption(style.muted), width, align)
        return 0, stack([gap(SPACE), figures, caption]) if time else NOTHING

    start, finish = words.values["start_time"], words.values["finish"]
    body = [beside([moment(start, "timing.start", "left"), moment(finish, "timing.finish", "right")])]
    body += [] if context.plan.forecast.capped else boxes(context, width, phases)
    return card(context, words.clause("timing.overrun"), body)


def boxes(context: GameContext, width: float, contents: Sequence[tuple[str, str, str]]) -> list[Block]:
    """Rows of boxes, each with a name, a large figure, any note under that, and a line for the real time."""
    style = context.style
    per_row = 2 if style.large_print else max(len(contents), 2)
    pitch = (width + SPACE) / per_row
    column = pitch - SPACE - 16
    label, small = context.words.say("timing.real-time"), style.text(CAPTION, style.muted)
    start = width_of(label, small) + SPACE / 2
    blank = Block(0, lambda doc, x, y: doc.rule(x + start, y + small.size * 1.1, column - start))

    def top(name: str, figure: str, note: str) -> Block:
        figures = fitted(figure, style.figures(HEADING - 2), column, style.legible(SMALL))
        return stack([paragraph(name, style.bold(BODY), column), figures, paragraph(note, style.text(SMALL), column)])

    def row(tops: Sequence[Block]) -> Block:
        height = max(each.height for each in tops)
        insides = (
            stack([each._replace(height=height), gap(SPACE * 1.25), blank, paragraph(label, small, column)])
            for each in tops
        )
        panels = (
            panel(each, pitch - SPACE, (8, 5), None if style.tint else style.line, 0.4, style.tint) for each in insides
        )
        return stack([gap(SPACE), beside([(index * pitch, each) for index, each in enumerate(panels)])])

    return [row([top(*each) for each in contents[at : at + per_row]]) for at in range(0, len(contents), per_row)]


def _heading(context: GameContext, width: float) -> Block:
    style, words = context.style, context.words
    code, art = page_qr(context), picture(style, context.mascot, PICTURE * WIDEST_PICTURE, PICTURE)
    column = width - code.width - art.width - 2 * SPACE
    lines = [
        paragraph(words.say("timing.eyebrow"), style.caption(), column),
        fitted(words.say("timing.headline"), style.display(BANNER), column, TITLE - 4),
        paragraph(words.say("timing.about"), style.text(BODY, style.muted), column),
    ]
    code_left = width - code.width + SPACE * bool(code.width)  # its quiet zone may stand in the padding
    top = beside([(0, stack(lines)), (code_left - art.width, art.block), (code_left, code.block)], centred=True)
    return stack([top, link_text(context, width, "right")])

"""The sheet that the host reads aloud."""

from printkit.kit.context import PieceContext
from printkit.kit.parts import link_text, masthead, page_qr
from printkit.kit.styles import HEADING, LEAD, SMALL, SPACE
from printkit.pdf.blocks import Block, beside, fill_page, fitted, gap, panel, paragraph, run_in, spaced, stack
from printkit.pdf.measure import width_of
from printkit.words.game_words import Clause
from printkit.words.script import spoken_rules, welcome

# (size, whether a rule starts on its lead's line), in the order tried. Nothing read aloud is under 13 pt.
SETTINGS = ((15, False), (14, False), (13, False), (14, True), (13, True))
PADDING = 10


def draw(context: PieceContext) -> None:
    words, style = context.words, context.style
    eyebrow = words.say("rules.eyebrow")
    head = masthead(context, f"{words.say('event.circle')} · {eyebrow}" if context.circle.letter else eyebrow)
    greeting, clauses, foot = welcome(words), spoken_rules(words), _foot(context)

    def layout(size: float, compact: bool) -> list[Block]:
        rules = [_rule(context, number, clause, size, compact) for number, clause in enumerate(clauses, start=1)]
        return [
            head,
            gap(SPACE / 2, SPACE),
            beside([(PADDING, paragraph(greeting, style.serif(size + 1), context.doc.text_width - PADDING))]),
            gap(SPACE, SPACE),
            *spaced(rules, gap(SPACE * (0.75 if size == LEAD else 1.5), 3 * SPACE)),
            gap(SPACE * 1.5, 3 * SPACE, fills=True),
            foot,
        ]

    # What can't fit one page carries over, and then it may as well be roomy.
    settings = [(style.legible(LEAD), False)] if style.large_print else [*SETTINGS, SETTINGS[1]]
    fill_page(context.doc, (layout(*setting) for setting in settings))


def _rule(context: PieceContext, number: int, clause: Clause, size: float, compact: bool) -> Block:
    style, width = context.style, context.doc.text_width
    left = size * 2.5
    column = width - left - 2 * PADDING
    numeral = paragraph(str(number), style.display(size * 1.55, style.accent), left)
    badge = context.words.say("rules.twice") if clause.twice else ""
    if compact and not clause.twice:
        text_block = run_in(clause.lead, style.bold(size), clause.body, style.text(size), column)
    else:
        lead = paragraph(clause.lead, style.bold(size + 1), column - width_of(badge, style.caption()) - SPACE)
        heading = beside([(0, lead), (0, paragraph(badge, style.caption(), column, "right"))], centred=True)
        text_block = stack([heading, paragraph(clause.body, style.text(size), column)])
    # The numeral's line is taller than its ink, so it is not allowed to set the rule's height.
    rule = beside([(0, Block(0, numeral.draw)), (left, text_block), (0, gap(size * 1.6))])
    if clause.twice:
        return panel(rule, width, (PADDING, SPACE * 0.75), style.accent, 1.1, style.tint)
    return beside([(PADDING, rule)])


def _foot(context: PieceContext) -> Block:
    """The facts that guests ask for, with the code beside them."""
    style, width = context.style, context.doc.text_width
    code = page_qr(context)
    room = width - code.height - 2 * PADDING
    facts = context.words.clauses("rules.facts")
    per_row = 2 if style.large_print or room < width / 2 + 100 else len(facts)
    cell = room / per_row

    def fact(clause: Clause) -> Block:
        value = fitted(clause.body, style.figures(HEADING), cell - SPACE, style.legible(SMALL))
        return stack([paragraph(clause.lead, style.caption(style.muted), cell), value])

    rows = [
        beside([(index * cell, fact(each)) for index, each in enumerate(facts[at : at + per_row])])
        for at in range(0, len(facts), per_row)
    ]
    link = [link_text(context, room)] if context.plan.party.url else []
    text_block = stack(spaced([*rows, *link], gap(SPACE)))
    line = Block(SPACE * (0.5 if link else 1.5), lambda doc, x, y: doc.rule(x, y, width, style.main, 0.8))
    return stack([line, beside([(PADDING, text_block), (width - code.height, code)], centred=True)])

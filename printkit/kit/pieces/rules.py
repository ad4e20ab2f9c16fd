"""The sheet that the host reads aloud."""

from functools import cache, lru_cache

from printkit.kit.context import GameContext
from printkit.kit.parts import GRAND, MODEST, SLIM, Head, divider, link_panel, masthead, numeral, page_qr
from printkit.kit.styles import HEADING, LEAD, SPACE, Style
from printkit.pdf.blocks import Block, beside, gap, panel, paragraph, read_as_one, run_in, spaced, stack
from printkit.pdf.measure import width_of
from printkit.pdf.pages import set_pages
from printkit.pdf.roles import list_item
from printkit.words.party_words import Clause
from printkit.words.script import key_facts, spoken_rules, welcome

# (head, size, whether a rule starts on its lead's line), roomiest first. Nothing read aloud is under 13 pt.
SETTINGS = (
    (GRAND, 15, False),
    (GRAND, LEAD, False),
    (MODEST, LEAD, False),
    (GRAND, LEAD, True),
    (MODEST, LEAD, True),
    (SLIM, LEAD, True),
)
LARGE_SETTINGS = ((GRAND, 22, False), (GRAND, 20, False), (GRAND, 18, False), (MODEST, 18, True), (SLIM, 18, True))
PADDING = 8
LEAST_LINK_WIDTH = 130


def sheets(context: GameContext) -> list[Block]:
    words, style, width = context.words, context.style, context.width
    greeting, clauses, foot = welcome(words), spoken_rules(words), _foot(context)
    eyebrow, badge = words.say("rules.eyebrow"), words.say("rules.twice")
    top = cache(lambda head: masthead(context, eyebrow, head))

    def layout(head: Head, size: float, compact: bool) -> list[Block]:
        rules = [
            _rule(style, width, number, clause, badge, size, compact) for number, clause in enumerate(clauses, start=1)
        ]
        return [
            top(head),
            gap(SPACE, 2 * SPACE),
            paragraph(greeting, style.serif(size + 1), width),
            gap(SPACE * 0.75, SPACE),
            *spaced(rules, gap(SPACE * 0.6, size * 1.4)),
            gap(SPACE, 2 * SPACE, fills=True),
            foot,
        ]

    return set_pages((layout(*each) for each in (LARGE_SETTINGS if style.large_print else SETTINGS)), context.height)


@lru_cache(maxsize=256)  # most are the same in every circle
def _rule(style: Style, width: float, number: int, clause: Clause, badge: str, size: float, compact: bool) -> Block:
    left = size * 2.5
    column = width - left - 2 * PADDING
    lines = clause.body.split("\n")  # a chart has one for each row
    if compact and not clause.twice:
        text_block = run_in(clause.lead, style.bold(size), " ".join(lines), style.text(size), column)
    else:
        badge = badge if clause.twice else ""
        lead = paragraph(clause.lead, style.bold(size + 1), column - width_of(badge, style.caption()) - SPACE)
        heading = beside([(0, lead), (0, paragraph(badge, style.caption(), column, "right"))], centred=True)
        text_block = stack([heading, *(paragraph(line, style.text(size), column) for line in lines)])
    rule = list_item(numeral(style, number, size, clause.twice), left, text_block)
    if clause.twice:
        return panel(rule, width, (PADDING, SPACE * 0.75), None if style.tint else style.accent, 1.1, style.tint)
    return rule.shifted(PADDING)


def _foot(context: GameContext) -> Block:
    """The facts that guests ask for, with the code beside them or, if there is no room, below."""
    style, width = context.style, context.width
    caption, figures = style.caption(), style.figures(HEADING)
    rows: list[list[tuple[float, Block]]] = [[]]
    used = widest = 0.0
    for lead, value, _ in key_facts(context.words):
        cell = min(width, max(width_of(lead, caption), width_of(value, figures)) + 4 * SPACE)
        if used + cell > width:
            rows.append([])
            used = 0
        rows[-1].append((used, read_as_one(stack([paragraph(lead, caption, cell), paragraph(value, figures, cell)]))))
        used += cell
        widest = max(widest, used)
    facts = stack(spaced(map(beside, rows), gap(SPACE)))
    if not context.party.event.url:
        return stack([divider(style, width), gap(SPACE), facts])
    if width - widest - page_qr(context).width < LEAST_LINK_WIDTH * (2 if style.large_print else 1):
        return stack([divider(style, width), gap(SPACE), facts, link_panel(context, width)])
    row = beside([(0, facts), (widest, link_panel(context, width - widest))], centred=True)
    return stack([divider(style, width), row])

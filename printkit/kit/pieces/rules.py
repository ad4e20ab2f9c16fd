"""The rules sheet, which the host reads aloud."""

from functools import cache, lru_cache
from typing import NamedTuple

from printkit.kit.art import divider, numbered_disc
from printkit.kit.context import GameContext
from printkit.kit.event_link import event_qr, qr_with_caption
from printkit.kit.headings import MEDIUM_MASTHEAD, SHORT_MASTHEAD, TALL_MASTHEAD, MastheadSize, masthead
from printkit.kit.styles import HEADING, LEAD, SPACE, Style
from printkit.pdf.accessible_blocks import list_item
from printkit.pdf.blocks import (
    Block,
    Placed,
    gap,
    panel,
    paragraph,
    paragraph_with_lead,
    read_as_one,
    side_by_side,
    stack,
    with_gaps,
)
from printkit.pdf.measure import text_width
from printkit.pdf.pagination import paginate
from printkit.words.party_words import Clause
from printkit.words.rules_and_invitation import key_facts, spoken_rules, welcome_text


class _Sizes(NamedTuple):
    """The sizes that one layout of the rules sheet uses."""

    masthead: MastheadSize
    font_size: float
    is_compact: bool = False  # whether a rule's text starts on the same line as its bold lead


# Nothing that is read aloud is under 13 pt.
LAYOUTS = (
    _Sizes(TALL_MASTHEAD, 15),
    _Sizes(TALL_MASTHEAD, LEAD),
    _Sizes(MEDIUM_MASTHEAD, LEAD),
    _Sizes(TALL_MASTHEAD, LEAD, is_compact=True),
    _Sizes(MEDIUM_MASTHEAD, LEAD, is_compact=True),
    _Sizes(SHORT_MASTHEAD, LEAD, is_compact=True),
)
LARGE_PRINT_LAYOUTS = (
    _Sizes(TALL_MASTHEAD, 22),
    _Sizes(TALL_MASTHEAD, 20),
    _Sizes(TALL_MASTHEAD, 18),
    _Sizes(MEDIUM_MASTHEAD, 18, is_compact=True),
    _Sizes(SHORT_MASTHEAD, 18, is_compact=True),
)
PADDING = 8
MIN_LINK_WIDTH, LARGE_PRINT_MIN_LINK_WIDTH = 130, 260


def sheets(context: GameContext) -> list[Block]:
    """Lay out the rules to read aloud: a welcome, the numbered rules, and a footer with the key facts and the link."""
    words, style, width = context.words, context.style, context.width
    greeting, clauses, footer = welcome_text(words), spoken_rules(words), _footer(context)
    eyebrow, badge = words.say("rules.eyebrow"), words.say("rules.twice")
    heading = cache(lambda size: masthead(context, eyebrow, size))

    def layout(sizes: _Sizes) -> list[Block]:
        """Return the blocks of the rules sheet at these sizes, from top to bottom."""
        rules = [
            _numbered_rule(style, width, number, clause, badge, sizes.font_size, sizes.is_compact)
            for number, clause in enumerate(clauses, start=1)
        ]
        return [
            heading(sizes.masthead),
            gap(SPACE, 2 * SPACE),
            paragraph(greeting, style.serif(sizes.font_size + 1), width),
            gap(SPACE * 0.75, SPACE),
            *with_gaps(rules, gap(SPACE * 0.6, sizes.font_size * 1.4)),
            gap(SPACE, 2 * SPACE, fills=True),
            footer,
        ]

    return paginate(map(layout, LARGE_PRINT_LAYOUTS if style.large_print else LAYOUTS), context.height)


@lru_cache(maxsize=256)  # Most rules are the same in every circle.
def _numbered_rule(
    style: Style, width: float, number: int, clause: Clause, badge: str, font_size: float, is_compact: bool
) -> Block:
    """Return one rule of the game beside its number. A rule to be said twice is framed, and labelled with `badge`.

    If `is_compact`, the text of any other rule starts on the same line as its bold lead.
    """
    left = font_size * 2.5
    column = width - left - 2 * PADDING
    lines = clause.body.split("\n")  # A dice chart has a line for each row.
    if is_compact and not clause.twice:
        text = paragraph_with_lead(clause.lead, style.bold(font_size), " ".join(lines), style.text(font_size), column)
    else:
        badge = badge if clause.twice else ""
        lead = paragraph(clause.lead, style.bold(font_size + 1), column - text_width(badge, style.caption()) - SPACE)
        heading = side_by_side([(0, lead), (0, paragraph(badge, style.caption(), column, "right"))], centred=True)
        text = stack([heading, *(paragraph(line, style.text(font_size), column) for line in lines)])
    rule = list_item(numbered_disc(style, number, font_size, clause.twice), left, text)
    if clause.twice:
        outline = None if style.tint else style.accent
        return panel(rule, width, (PADDING, SPACE * 0.75), outline, 1.1, style.tint)
    return rule.shifted(PADDING)


def _footer(context: GameContext) -> Block:
    """Return the foot of the rules sheet: the key facts, with any QR code beside them, or below if there is no room."""
    style, width = context.style, context.width
    facts, facts_width = _key_facts_block(context)
    if not context.party.event.url:
        return stack([divider(style, width), gap(SPACE), facts])
    min_link_width = LARGE_PRINT_MIN_LINK_WIDTH if style.large_print else MIN_LINK_WIDTH
    if width - facts_width - event_qr(context).width < min_link_width:
        return stack([divider(style, width), gap(SPACE), facts, qr_with_caption(context, width)])
    row = side_by_side([(0, facts), (facts_width, qr_with_caption(context, width - facts_width))], centred=True)
    return stack([divider(style, width), row])


def _key_facts_block(context: GameContext) -> tuple[Block, float]:
    """Lay out the facts that guests ask for, such as the budget, in rows. Return the block and its width."""
    label_style, value_style = context.style.caption(), context.style.figures(HEADING)
    rows: list[list[Placed]] = [[]]
    used = widest_row = 0.0
    for label, value, _ in key_facts(context.words):
        width = min(context.width, max(text_width(label, label_style), text_width(value, value_style)) + 4 * SPACE)
        if used + width > context.width:
            rows.append([])
            used = 0
        fact = stack([paragraph(label, label_style, width), paragraph(value, value_style, width)])
        rows[-1].append((used, read_as_one(fact)))
        used += width
        widest_row = max(widest_row, used)
    return stack(with_gaps(map(side_by_side, rows), gap(SPACE))), widest_row

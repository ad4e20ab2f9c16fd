"""The host's guide: a checklist, some steps such as an example game, and rulings that settle arguments."""

from collections.abc import Iterator, Sequence
from functools import cache

from printkit.kit.context import GameContext
from printkit.kit.headings import MEDIUM_MASTHEAD, SHORT_MASTHEAD, TALL_MASTHEAD, masthead, with_subheading
from printkit.kit.pieces.timing import MakeCard, sheets_with_card
from printkit.kit.styles import BANNER, BODY, LEAD, SMALL, SPACE
from printkit.pdf.accessible_blocks import as_heading, list_item
from printkit.pdf.blocks import (
    EMPTY_BLOCK,
    Block,
    gap,
    paragraph,
    paragraph_with_lead,
    side_by_side,
    stack,
    stamped,
    two_columns,
    with_gaps,
)
from printkit.pdf.document import Document
from printkit.pdf.pagination import paginate
from printkit.words.party_words import Clause

# For a guide on its own sheet: (masthead, font size), roomiest first. The masthead shrinks before the text gets small.
LAYOUTS = (
    (TALL_MASTHEAD, LEAD),
    (TALL_MASTHEAD, BODY),
    (MEDIUM_MASTHEAD, BODY),
    (SHORT_MASTHEAD, BODY),
    (SHORT_MASTHEAD, 10.25),
    (SHORT_MASTHEAD, SMALL),
)
LARGE_PRINT_LAYOUTS = (
    (TALL_MASTHEAD, 22),
    (TALL_MASTHEAD, 20),
    (TALL_MASTHEAD, 18),
    (MEDIUM_MASTHEAD, 18),
    (SHORT_MASTHEAD, 18),
)
# For a guide under the timing card: (whether the page has a garland, font size), roomiest first.
UNDER_CARD_LAYOUTS = ((True, 10.5), (False, 10.5), (False, SMALL))
LARGE_PRINT_UNDER_CARD_LAYOUTS = ((True, 22), (True, 20), (True, 18), (False, 18))
GUTTER = 4 * SPACE
USUAL_HEADINGS = "guide.headings"


def sheets(context: GameContext, steps: Sequence[Clause], headings: str = USUAL_HEADINGS) -> list[Block]:
    """Lay out the host's guide on its own sheets. `steps` are the family's example game, or its steps of play.

    `headings` is the key of the templates' table that has the headings of the checklist and the rulings.
    """
    guide, eyebrow = _Guide(context, steps, headings), context.words.say("guide.eyebrow")
    heading = cache(lambda size: masthead(context, eyebrow, size))
    choices = LARGE_PRINT_LAYOUTS if context.style.large_print else LAYOUTS
    layouts = ([heading(size), gap(SPACE, SPACE), *guide.blocks(font_size)] for size, font_size in choices)
    return paginate(layouts, context.height)


def sheets_under_card(context: GameContext, steps: Sequence[Clause], make_card: MakeCard) -> list[Block]:
    """Lay out the timing card, and the host's guide straight after it, under a heading of its own."""
    guide, title = _Guide(context, steps, USUAL_HEADINGS), _title_under_card(context)

    choices = LARGE_PRINT_UNDER_CARD_LAYOUTS if context.style.large_print else UNDER_CARD_LAYOUTS

    def layouts(garland: Block, card: list[Block]) -> Iterator[list[Block]]:
        """Yield the blocks of the card and the guide at each size in turn, roomiest first."""
        for has_garland, font_size in choices:
            first, *rest = guide.blocks(font_size)
            top = [garland, gap(SPACE)] if has_garland else [EMPTY_BLOCK]
            yield [*top, *card, gap(1.5 * SPACE, 2 * SPACE), stack([title, first]), *rest]

    return sheets_with_card(context, make_card, layouts)


def _title_under_card(context: GameContext) -> Block:
    """Return the guide's heading and bookmark. Only large print, which runs over pages, has room for a large one."""
    style, words = context.style, context.words
    name, level = words.say("event.bookmarks.guide"), 1 if context.circle.letter else 0
    bookmark = Block(0, lambda doc, x, y: doc.bookmark(name, level))
    text_style = style.display(BANNER, style.accent) if style.large_print else style.caption()
    title = as_heading(paragraph(words.say("guide.eyebrow"), text_style, context.width))
    return stack([bookmark, title, gap(SPACE if style.large_print else 0)])


class _Guide:
    """The guide's three sections. `blocks(font_size)` lays them out, in one column for large print and else in two."""

    def __init__(self, context: GameContext, steps: Sequence[Clause], headings: str) -> None:
        words = context.words
        self.context = context
        self.checklist = words.sentences(f"{words.family}/guide.checklist")
        self.steps = steps
        self.rulings = words.clauses(f"{words.family}/guide.rulings")
        self.checklist_title = words.say(f"{headings}.checklist")
        self.steps_title = words.say(f"{words.family}/guide.heading")
        self.rulings_title = words.say(f"{headings}.rulings")
        self.blocks = cache(self._in_one_column if context.style.large_print else self._in_two_columns)

    def _in_two_columns(self, font_size: float) -> list[Block]:
        """Return the guide's blocks, with the checklist beside the steps, and the rulings below in two columns."""
        context = self.context
        column, between = (context.width - GUTTER) / 2, gap(font_size * 0.42)
        checklist = with_gaps(_checklist_items(context, self.checklist, font_size, column), between)
        steps = with_gaps(_clause_paragraphs(context, self.steps, font_size, column), between)
        rulings = two_columns(_clause_paragraphs(context, self.rulings, font_size, column), column + GUTTER, between)
        left = stack(with_subheading(context, self.checklist_title, column, checklist))
        right = stack(with_subheading(context, self.steps_title, column, steps))
        return [
            side_by_side([(0, left), (column + GUTTER, right)]),
            gap(1.5 * SPACE, 3 * SPACE),
            *with_subheading(context, self.rulings_title, context.width, [rulings]),
        ]

    def _in_one_column(self, font_size: float) -> list[Block]:
        """Return the guide's blocks, with each section under the one before, so that it can run over several pages."""
        context, width = self.context, self.context.width
        sections = [
            (self.checklist_title, _checklist_items(context, self.checklist, font_size, width)),
            (self.steps_title, _clause_paragraphs(context, self.steps, font_size, width)),
            (self.rulings_title, _clause_paragraphs(context, self.rulings, font_size, width)),
        ]
        blocks: list[Block] = []
        for title, items in sections:
            # The last two items are joined, so that the last never starts a page alone.
            last_two = stack([items[-2], gap(SPACE * 1.5), items[-1]])
            if blocks:
                blocks.append(gap(3 * SPACE, 2 * SPACE))
            blocks += with_subheading(context, title, width, with_gaps([*items[:-2], last_two], gap(SPACE, 2 * SPACE)))
        return blocks


def _checklist_items(context: GameContext, items: Sequence[str], font_size: float, width: float) -> list[Block]:
    """Return a block for each item of a checklist, with an empty box to tick beside its text."""
    side, left = font_size * 0.85, font_size * 1.5

    def paint_box(doc: Document) -> None:
        """Draw an empty box to tick."""
        doc.roundRect(0, 0, side, side, 1.5, *doc.set_pen(context.style.main, 0.7))

    box = stamped(("tick", font_size), 0, paint_box).shifted(0, font_size * 0.22)
    text_style = context.style.text(font_size)
    return [list_item(box, left, paragraph(item, text_style, width - left)) for item in items]


def _clause_paragraphs(context: GameContext, clauses: Sequence[Clause], font_size: float, width: float) -> list[Block]:
    """Return a paragraph for each clause, which opens with the clause's lead in bold."""
    bold, regular = context.style.bold(font_size, context.style.main), context.style.text(font_size)
    return [paragraph_with_lead(clause.lead, bold, clause.body, regular, width) for clause in clauses]

"""The host's guide: a checklist, `steps` such as an example game, and the rulings."""

from collections.abc import Sequence
from functools import cache

from printkit.kit.art import garland
from printkit.kit.context import GameContext
from printkit.kit.parts import GRAND, MODEST, SLIM, masthead, section
from printkit.kit.styles import BANNER, BODY, LEAD, SMALL, SPACE
from printkit.pdf.blocks import NOTHING, Block, beside, gap, paragraph, run_in, spaced, stack, stamped, two_columns
from printkit.pdf.document import Document
from printkit.pdf.pages import set_pages
from printkit.pdf.roles import heading, list_item
from printkit.words.party_words import Clause

# (head, size), roomiest first. Ornament gives way before the type does.
ALONE = ((GRAND, LEAD), (GRAND, BODY), (MODEST, BODY), (SLIM, BODY), (SLIM, 10.25), (SLIM, SMALL))
LARGE = ((GRAND, 22), (GRAND, 20), (GRAND, 18), (MODEST, 18), (SLIM, 18))
# (whether there is room for the garland, size)
UNDER_CARD = ((True, 10.5), (False, 10.5), (False, SMALL))
LARGE_UNDER_CARD = ((True, 22), (True, 20), (True, 18), (False, 18))
GUTTER = 4 * SPACE


def sheets(context: GameContext, steps: Sequence[Clause]) -> list[Block]:
    guide, eyebrow = _Guide(context, steps), context.words.say("guide.eyebrow")
    top = cache(lambda head: masthead(context, eyebrow, head))
    settings = LARGE if context.style.large_print else ALONE
    return set_pages(([top(head), gap(SPACE, SPACE), *guide.blocks(size)] for head, size in settings), context.height)


def sheets_under_card(context: GameContext, steps: Sequence[Clause], card: Sequence[Block]) -> list[Block]:
    """Lay out the timing card, and the guide straight after it under a heading of its own."""
    guide, title = _Guide(context, steps), _title_under_card(context)

    def layout(is_roomy: bool, size: float) -> list[Block]:
        first, *rest = guide.blocks(size)
        top = stack([garland(context.style, context.width), gap(SPACE)]) if is_roomy else NOTHING
        return [top, *card, gap(1.5 * SPACE, 2 * SPACE), stack([title, first]), *rest]

    settings = LARGE_UNDER_CARD if context.style.large_print else UNDER_CARD
    return set_pages((layout(*each) for each in settings), context.height)


def _title_under_card(context: GameContext) -> Block:
    """Return the guide's heading and bookmark. Only large print, which runs over pages, has room for a large one."""
    style, words = context.style, context.words
    name = words.say("event.bookmarks.guide")
    bookmark = Block(0, lambda doc, x, y: doc.bookmark(name, level=int(bool(context.circle.letter))))
    type = style.display(BANNER, style.accent) if style.large_print else style.caption()
    title = heading(paragraph(words.say("guide.eyebrow"), type, context.width))
    return stack([bookmark, title, gap(SPACE if style.large_print else 0)])


class _Guide:
    def __init__(self, context: GameContext, steps: Sequence[Clause]) -> None:
        self.context, words = context, context.words
        self.checklist = words.sentences(f"{words.family}/guide.checklist")
        self.steps, self.rulings = steps, words.clauses(f"{words.family}/guide.rulings")
        self.blocks = cache(self._in_one_column if context.style.large_print else self._in_two_columns)

    def _in_two_columns(self, size: float) -> list[Block]:
        context = self.context
        column, between = (context.width - GUTTER) / 2, gap(size * 0.42)
        ticks = _section(context, "checklist", column, spaced(_ticks(context, self.checklist, size, column), between))
        game = _section(context, "steps", column, spaced(_clauses(context, self.steps, size, column), between))
        settled = two_columns(_clauses(context, self.rulings, size, column), column + GUTTER, between)
        return [
            beside([(0, stack(ticks)), (column + GUTTER, stack(game))]),
            gap(1.5 * SPACE, 3 * SPACE),
            *_section(context, "rulings", context.width, [settled]),
        ]

    def _in_one_column(self, size: float) -> list[Block]:
        context, width = self.context, self.context.width
        parts = {
            "checklist": _ticks(context, self.checklist, size, width),
            "steps": _clauses(context, self.steps, size, width),
            "rulings": _clauses(context, self.rulings, size, width),
        }
        for part in parts.values():
            part[-2:] = [stack([part[-2], gap(SPACE * 1.5), part[-1]])]  # so that no last line starts a page
        sections = (_section(context, name, width, spaced(part, gap(SPACE, 2 * SPACE))) for name, part in parts.items())
        return [block for section in sections for block in (gap(3 * SPACE, 2 * SPACE), *section)][1:]


def _section(context: GameContext, name: str, width: float, blocks: Sequence[Block]) -> list[Block]:
    words = context.words
    title = words.say(f"{words.family}/guide.heading" if name == "steps" else f"guide.headings.{name}")
    return section(context, title, width, blocks)


def _ticks(context: GameContext, items: Sequence[str], size: float, width: float) -> list[Block]:
    side = size * 0.85

    def paint(doc: Document) -> None:
        doc.roundRect(0, 0, side, side, 1.5, *doc.pen(context.style.main, 0.7))

    box = stamped(("tick", size), 0, paint).shifted(0, size * 0.22)
    left = size * 1.5
    return [list_item(box, left, paragraph(item, context.style.text(size), width - left)) for item in items]


def _clauses(context: GameContext, clauses: Sequence[Clause], size: float, width: float) -> list[Block]:
    bold, text = context.style.bold(size, context.style.main), context.style.text(size)
    return [run_in(each.lead, bold, each.body, text, width) for each in clauses]

"""The host's guide: a checklist, a worked game and the rulings. It shares the timing card's page."""

from collections.abc import Iterator, Sequence

from printkit.kit.context import PieceContext
from printkit.kit.parts import masthead
from printkit.kit.styles import BODY, HEADING, LARGE_PRINT, LEAD, SPACE, TITLE
from printkit.pdf.blocks import Block, beside, fill_page, gap, paragraph, run_in, spaced, stack, two_columns
from printkit.pdf.document import MARGIN_Y, Document
from printkit.words.example import worked_game
from printkit.words.game_words import Clause

SIZES = (LEAD, 12, 11, 10.5, 10, 9.5, 9, 8.5)
GUTTER = 4 * SPACE


def draw(context: PieceContext) -> None:
    words, doc = context.words, context.doc
    checklist = words.sentences("guide.checklist")
    example, rulings = worked_game(words), words.clauses("guide.rulings")
    is_alone = doc.cursor == MARGIN_Y
    top = [masthead(context, words.say("guide.eyebrow")), gap(SPACE)] if is_alone else [gap(2 * SPACE, SPACE)]

    def in_two_columns(size: float) -> list[Block]:
        column = (doc.text_width - GUTTER) / 2
        between = gap(size * 0.45)
        ticks = _section(context, "checklist", column, spaced(_ticks(context, checklist, size, column), between))
        chain = _section(context, "example", column, spaced(_clauses(context, example, size, column), between))
        settled = two_columns(_clauses(context, rulings, size, column), column + GUTTER, between)
        return [
            *top,
            beside([(0, stack(ticks)), (column + GUTTER, stack(chain))]),
            gap(2 * SPACE, 2 * SPACE),
            *_section(context, "rulings", doc.text_width, [settled]),
        ]

    def in_large_print() -> Iterator[Block]:
        yield from top
        for name, blocks in (
            ("checklist", _ticks(context, checklist, LARGE_PRINT, doc.text_width)),
            ("example", _clauses(context, example, LARGE_PRINT, doc.text_width)),
            ("rulings", _clauses(context, rulings, LARGE_PRINT, doc.text_width)),
        ):
            yield from (*_section(context, name, doc.text_width, spaced(blocks, gap(SPACE))), gap(3 * SPACE))

    # Under a very long link there is no room for it all. It then carries over, at a comfortable size.
    sizes = (*SIZES, BODY)
    fill_page(doc, [list(in_large_print())] if context.style.large_print else map(in_two_columns, sizes))


def _section(context: PieceContext, name: str, width: float, blocks: Sequence[Block]) -> list[Block]:
    """The heading is tied to the first block, so that it never ends a page."""
    style = context.style
    type = style.display(TITLE if style.large_print else HEADING)
    underline = Block(SPACE, lambda doc, x, y: doc.rule(x, y + 1, width, style.trim, 0.6))
    return [
        stack([paragraph(context.words.say(f"guide.headings.{name}"), type, width), underline, blocks[0]]),
        *blocks[1:],
    ]


def _ticks(context: PieceContext, items: Sequence[str], size: float, width: float) -> list[Block]:
    def box(doc: Document, x: float, y: float) -> None:
        doc.roundRect(x, y + size * 0.22, size * 0.85, size * 0.85, 1.5, *doc.pen(context.style.main, 0.7))

    left = size * 1.5
    return [
        beside([(0, Block(0, box)), (left, paragraph(item, context.style.text(size), width - left))]) for item in items
    ]


def _clauses(context: PieceContext, clauses: Sequence[Clause], size: float, width: float) -> list[Block]:
    return [run_in(each.lead, context.style.bold(size), each.body, context.style.text(size), width) for each in clauses]

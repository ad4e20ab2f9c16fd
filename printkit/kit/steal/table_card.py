"""The table card: a sheet that is folded to stand, with the rules in brief on both of its faces."""

from collections.abc import Iterator

from printkit.kit.art import WIDEST_PICTURE, garland
from printkit.kit.parts import mascot, numeral
from printkit.kit.steal.context import StealContext
from printkit.kit.styles import BANNER, BODY, CAPTION, HEADING, LARGE_PRINT, LEAD, SMALLEST, SPACE, TITLE
from printkit.pdf.blocks import NOTHING, Block, beside, fitted, gap, paragraph, run_in, spaced, stack
from printkit.pdf.document import Document
from printkit.pdf.measure import width_of
from printkit.pdf.pages import opened_out
from printkit.pdf.roles import heading, list_item
from printkit.pdf.stock import MARGIN_X, MARGIN_Y
from printkit.words.steal.table_card import card_foot, card_lines

# (whether there is room for the garland, size), roomiest first. A face has half a sheet, even in large print.
SETTINGS = (
    *((True, size) for size in (21, 19.5, LARGE_PRINT)),
    *((False, size) for size in (LARGE_PRINT, HEADING, 14.5, LEAD, BODY, 9.5, SMALLEST)),
)
BELOW_FOLD = 16


def sheets(context: StealContext) -> list[Block]:
    paper_width, paper_height = context.printing.paper.size
    fold = paper_height / 2
    room = fold - BELOW_FOLD - MARGIN_Y
    for blocks in _faces(context):
        if (spare := room - stack(blocks).height) >= 0:
            break
    face = opened_out(blocks, spare).shifted(MARGIN_X, BELOW_FOLD)

    def draw(doc: Document, x: float, y: float) -> None:
        # The far face is upside down until the card stands, and a screen reader needs only one.
        doc.stamp(("table card", context.circle.letter), lambda: face.draw(doc, 0, 0), paper_width, fold, scale=-1)
        doc.stamp("fold", lambda: _fold_line(doc, context, fold))
        face.draw(doc, 0, fold)

    return [Block(paper_height, draw)]


def _faces(context: StealContext) -> Iterator[list[Block]]:
    words, width = context.words, context.width
    style = context.style._replace(large_print=False)
    lines, foot = card_lines(words), card_foot(words)
    for has_garland, size in SETTINGS:
        art = mascot(context, size * 3 * WIDEST_PICTURE, size * 3)
        column, left = width - art.width - 2 * SPACE, size * 2.1
        title = [
            paragraph(words.say("steal/table-card.eyebrow"), context.style.caption(), column),
            heading(fitted(words.game_name, style.display(min(BANNER, size * 1.8)), column, min(TITLE, size))),
            fitted(words.party.event.title, style.serif(max(SMALLEST, size * 0.7)), column, min(size, BODY)),
        ]
        bold, text = style.bold(size, style.main), style.text(size)
        rules = (
            list_item(numeral(style, number, size * 0.8), left, run_in(line.lead, bold, line.body, text, width - left))
            for number, line in enumerate(lines, start=1)
        )
        yield [
            garland(style, width) if has_garland else NOTHING,
            beside([(0, stack(title)), (width - art.width, art.block)], centred=True),
            gap(SPACE / 2, SPACE),
            *spaced(rules, gap(size * 0.2, size)),
            gap(SPACE, SPACE),
            paragraph(
                foot, style.bold(size if context.style.large_print else max(SMALLEST, size * 0.7), style.accent), width
            ),
        ]


def _fold_line(doc: Document, context: StealContext, y: float) -> None:
    style, words = context.style, context.words.say("steal/table-card.fold")
    type = style.text(colour=style.muted).sized(CAPTION)
    length = (context.width - width_of(words, type)) / 2 - SPACE
    doc.write(doc.page_width / 2, y + CAPTION / 3, words, type, "centre")
    doc.setDash(1, 3)
    for left in (MARGIN_X, doc.page_width - MARGIN_X - length):
        doc.rule(left, y, length)

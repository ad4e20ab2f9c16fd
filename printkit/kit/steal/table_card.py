"""The table card: a sheet that is folded to stand like a tent, with the rules in brief on both of its faces."""

from collections.abc import Iterator
from itertools import product

from printkit.kit.art import MAX_PICTURE_ASPECT, NO_ART, garland, numbered_disc
from printkit.kit.context import PartyContext
from printkit.kit.event_link import event_qr, link_text
from printkit.kit.headings import beside_picture, mascot
from printkit.kit.steal.context import StealContext
from printkit.kit.styles import BANNER, BODY, CAPTION, HEADING, LARGE_PRINT, LEAD, SMALL, SMALLEST, SPACE, TITLE
from printkit.pdf.accessible_blocks import as_heading, list_item
from printkit.pdf.blocks import (
    EMPTY_BLOCK,
    Block,
    fitted_paragraph,
    gap,
    paragraph,
    paragraph_with_lead,
    side_by_side,
    stack,
    total_height,
    with_gaps,
)
from printkit.pdf.document import Document
from printkit.pdf.measure import text_width
from printkit.pdf.pagination import stretch_gaps
from printkit.pdf.paper import MARGIN_X, MARGIN_Y
from printkit.words.steal.table_card import card_footer, card_lines

# (whether the face has a garland, font size), roomiest first
LAYOUTS = (
    *((True, size) for size in (21, 19.5, LARGE_PRINT)),
    *((False, size) for size in (LARGE_PRINT, HEADING, 14.5, LEAD, BODY, SMALL, SMALLEST)),
)
MARGIN_AT_FOLD = 16


def sheets(context: StealContext) -> list[Block]:
    """Lay out the table card's one sheet, with the same face on each side of the fold."""
    paper_width, paper_height = context.printing.paper.size
    fold_y = paper_height / 2
    for blocks in _face_layouts(context):
        spare_height = fold_y - MARGIN_AT_FOLD - MARGIN_Y - total_height(blocks)
        if spare_height >= 0:
            break
    face = stretch_gaps(blocks, spare_height).shifted(MARGIN_X, MARGIN_AT_FOLD)

    def draw(doc: Document, x: float, y: float) -> None:
        """Draw both faces, and the fold between them."""
        # The far face is printed upside down. As a stamp it has no tags, so a screen reader reads only the near one.
        doc.stamp(("table card", context.circle.letter), lambda: face.draw(doc, 0, 0), paper_width, fold_y, scale=-1)
        doc.stamp("fold", lambda: _draw_fold_line(doc, context, fold_y))
        face.draw(doc, 0, fold_y)

    return [Block(paper_height, draw)]


def _face_layouts(context: StealContext) -> Iterator[list[Block]]:
    """Yield the blocks of one face of the card at each size in turn, from the largest text to the smallest."""
    words, width = context.words, context.width
    # A face has only half a sheet, so its text may have to shrink below the size of large print.
    style = context.style._replace(large_print=False)
    lines, footer = card_lines(words), card_footer(words)
    small_link = link_text(PartyContext(context.printing._replace(style=style), words), width, "right")
    # A link whose code would leave the rules only the smallest type is left to the full pages.
    with_link = [(event_qr(context), small_link)] if words.party.event.url else []
    layouts = [*product(with_link, LAYOUTS[:-1]), *product([(NO_ART, EMPTY_BLOCK)], LAYOUTS)]
    for (code, link), (has_garland, size) in layouts:
        picture = mascot(context, size * 3 * MAX_PICTURE_ASPECT, size * 3)
        column, left = width - picture.width - code.width - 2 * SPACE, size * 2.1
        small_size = max(SMALLEST, size * 0.7)
        name_style = style.display(min(BANNER, size * 1.8))
        titles = [
            paragraph(words.say("steal/table-card.eyebrow"), context.style.caption(), column),
            as_heading(fitted_paragraph(words.game_name, name_style, column, min(TITLE, size))),
            fitted_paragraph(words.party.event.title, style.serif(small_size), column, min(size, BODY)),
        ]
        rules = []
        for number, line in enumerate(lines, start=1):
            text = paragraph_with_lead(
                line.lead, style.bold(size, style.main), line.body, style.text(size), width - left
            )
            rules.append(list_item(numbered_disc(style, number, size * 0.8), left, text))
        heading = beside_picture(stack(titles), picture, width - code.width)
        footer_style = style.bold(size if context.style.large_print else small_size, style.accent)
        yield [
            garland(style, width) if has_garland else EMPTY_BLOCK,
            side_by_side([(0, heading), (width - code.width, code.block)], centred=True) if code.width else heading,
            link,
            gap(SPACE / 2, SPACE),
            *with_gaps(rules, gap(size * 0.2, size)),
            gap(SPACE, SPACE),
            paragraph(footer, footer_style, width),
        ]


def _draw_fold_line(doc: Document, context: StealContext, y: float) -> None:
    """Draw a dotted line across the page at y, with the instruction to fold it in the middle."""
    style, text = context.style, context.words.say("steal/table-card.fold")
    text_style = style.text(colour=style.muted).with_size(CAPTION)
    length = (context.width - text_width(text, text_style)) / 2 - SPACE
    doc.write(doc.page_width / 2, y + CAPTION / 3, text, text_style, "centre")
    doc.setDash(1, 3)
    for left in (MARGIN_X, doc.page_width - MARGIN_X - length):
        doc.horizontal_line(left, y, length)

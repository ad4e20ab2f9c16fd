"""The gift tags of a draw. They are blank, since handing out named ones would give the pairs away."""

from functools import partial

from printkit.kit.art import NO_ART, Art, Drawing, logo_or_drawing, qr_code
from printkit.kit.cell_grid import cutting_footer, sheets_of_cells
from printkit.kit.context import GameContext
from printkit.kit.draw.tag_sizes import code_size, tag_grid, tags_needed
from printkit.kit.styles import CAPTION, SMALLEST, SPACE
from printkit.kit.tag_outline import draw_tag_outline
from printkit.pdf.blocks import Block, paragraph, stack
from printkit.pdf.document import Document
from printkit.pdf.measure import balanced_width, shrink_to_fit, text_width, truncate
from printkit.pdf.paper import LABEL_EDGE, Grid

CUT_EDGE, CUT_TAB_WIDTH = 7, 28
LABEL_TAB_WIDTH = 9
PADDING = 8
PICTURE_WIDTH_SHARE, PICTURE_HEIGHT_SHARE = 0.36, 0.46  # of the room for the text
MAX_TO_SIZE = 24


def sheets(context: GameContext) -> list[Block]:
    """Lay out a tag for each giver, and spares, on labels or on sheets to cut up.

    Unless the host has set the number of spares, they fill the last sheet.
    """
    party, printing = context.party, context.printing
    count, grid = tags_needed(party, printing), tag_grid(party, printing)
    if printing.spares is None:
        count += -count % grid.cells
    footer = None if printing.labels else cutting_footer(context, "draw/tags.how")
    return sheets_of_cells(grid, [_TagPainter(context, grid).draw_tag] * count, footer)


class _TagPainter:
    """Draws a tag: "To" and a line to write on, and under that whom it is from, beside a picture.

    The QR code of any link to the event takes a column at the right.
    """

    def __init__(self, context: GameContext, grid: Grid) -> None:
        self.context, self.style, self.is_label = context, context.style, bool(context.printing.labels)
        edge, self.tab_width = (LABEL_EDGE, LABEL_TAB_WIDTH) if self.is_label else (CUT_EDGE, CUT_TAB_WIDTH)
        self.outline = edge, edge, grid.width - 2 * edge, grid.height - 2 * edge
        self.left, self.top = edge + self.tab_width + PADDING, edge + PADDING / 2
        self.width, self.height = grid.width - edge - PADDING - self.left, grid.height - 2 * self.top
        link = context.party.event.url
        size = code_size(link, grid)
        self.code = qr_code(link, size) if size else NO_ART
        self.width -= self.code.width
        self.code_top = self.top + (self.height - self.code.width - SMALLEST) / 2
        self.to = context.words.say("draw/tags.to")
        self.to_style = self.style.display(min(MAX_TO_SIZE, self.height / 4))
        self.line_y = self.top + self.height * 0.42
        self.lower_height = self.top + self.height - self.line_y
        self.picture = self._picture()
        self.sender = self._sender(self.width - self.picture.width - SPACE)

    def draw_tag(self, doc: Document) -> None:
        """Draw one tag. Every tag is the same."""
        doc.stamp("tag", partial(self._draw_artwork, doc))
        with doc.content():
            doc.stamp("tag's words", partial(self._draw_text, doc))

    def _picture(self) -> Art:
        """Return the logo, or else the style's gifts, to stand beside the sender."""
        size = self.width * PICTURE_WIDTH_SHARE, self.height * PICTURE_HEIGHT_SHARE
        return logo_or_drawing(self.style, Drawing.GIFTS, *size)

    def _sender(self, width: float) -> Block:
        """Return the words that say whom the gift is from, and under them any title, if there is room for it."""
        style, title = self.style, self.context.party.event.title
        from_style = style.serif(colour=style.accent).with_leading(1.15)
        from_style = from_style.with_size(min(style.legible_size(self.to_style.size * 0.62), self.lower_height / 2.6))
        text = self.context.words.say("draw/tags.from")
        from_style = shrink_to_fit(text, from_style, width, SMALLEST, max_lines=2)
        sender = paragraph(text, from_style, balanced_width(text, from_style, width))
        title_style = style.text(colour=style.muted).with_size(CAPTION)
        title_line = paragraph(truncate(title, title_style, width), title_style, width)
        has_room = sender.height + title_line.height + SPACE <= self.lower_height
        return stack([sender, title_line]) if has_room else sender

    def _draw_artwork(self, doc: Document) -> None:
        """Draw the tag's outline, its line to write on, its picture and its QR code."""
        draw_tag_outline(doc, self.style, self.outline, self.tab_width, self.is_label)
        indent = text_width(self.to, self.to_style) + SPACE
        doc.horizontal_line(self.left + indent, self.line_y, self.width - indent, self.style.muted)
        picture_top = self.line_y + (self.lower_height - self.picture.block.height) / 2
        self.picture.block.draw(doc, self.left + self.width - self.picture.width, picture_top)
        self.code.block.draw(doc, self.left + self.width + SPACE / 2, self.code_top)

    def _draw_text(self, doc: Document) -> None:
        """Write "To", whom the gift is from, and the caption of any QR code."""
        doc.write(self.left, self.line_y, self.to, self.to_style)
        self.sender.draw(doc, self.left, self.line_y + (self.lower_height - self.sender.height) / 2)
        if self.code.width:
            caption_style = self.style.text(colour=self.style.muted).with_size(SMALLEST)
            middle, baseline = self.left + self.width + (SPACE + self.code.width) / 2, self.code_top + self.code.width
            doc.write(
                middle, baseline + SMALLEST * 0.8, self.context.words.say("draw/tags.scan"), caption_style, "centre"
            )

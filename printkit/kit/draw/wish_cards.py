"""Blank cards on which people write their wishes before the names are drawn."""

from printkit.kit.art import garland
from printkit.kit.cell_grid import cutting_footer, sheets_of_cells
from printkit.kit.context import PartyContext
from printkit.kit.draw.centred_text import centred, title_line
from printkit.kit.options import Piece, PrintOptions
from printkit.kit.styles import SMALL, SPACE, TITLE
from printkit.kit.table_of_contents import PieceSheets
from printkit.party.model import Party
from printkit.pdf.blocks import Block, fitted_paragraph, gap, paragraph, stack, total_height
from printkit.pdf.document import Document
from printkit.pdf.pagination import stretch_gaps
from printkit.pdf.paper import cut_grid
from printkit.pdf.structure import Role
from printkit.words.draw.game_words import DrawPartyWords

PADDING = 14
LINE_HEIGHT, LARGE_PRINT_LINE_HEIGHT = 19, 34
# The lines to write on, under each prompt of draw/wish-cards.toml. A card in large print is twice as tall.
LINES = {"name": 1, "likes": 3, "sizes": 1, "dislikes": 1}
LARGE_PRINT_LINES = {"name": 1, "likes": 4, "sizes": 2, "dislikes": 2}


def wish_cards(party: Party, printing: PrintOptions) -> PieceSheets:
    """Lay out enough whole sheets of cards for everyone, or one sheet if nobody has been counted yet."""
    context = PartyContext(printing, DrawPartyWords(party, party.setup.rules))
    grid = cut_grid(printing.paper, columns=2, rows=1 if context.style.large_print else 2)
    width, height = grid.width - 2 * PADDING, grid.height - 2 * PADDING
    art = garland(context.style, width)
    blocks = _under_the_garland(context, width)
    card = stretch_gaps(blocks, height - art.height - total_height(blocks))

    def draw_card(doc: Document) -> None:
        """Draw one card, as a single element for a screen reader."""
        art.draw(doc, PADDING, PADDING)
        with doc.element(Role.PARAGRAPH):
            card.draw(doc, PADDING, PADDING + art.height)

    count = max(1, party.players)
    cells = [draw_card] * (count + -count % grid.cells)
    sheets = sheets_of_cells(grid, cells, cutting_footer(context, "draw/wish-cards.how"))
    return PieceSheets(Piece.WISH_CARDS, "", sheets, context.words)


def _under_the_garland(context: PartyContext, width: float) -> list[Block]:
    """Return a card's heading, its prompts with their lines to write on, and what to do with it, from top to bottom."""
    style, say = context.style, context.words.say
    line_height = LARGE_PRINT_LINE_HEIGHT if style.large_print else LINE_HEIGHT
    line = Block(line_height, lambda doc, x, y: doc.horizontal_line(x, y + line_height, width))
    heading = fitted_paragraph(say("draw/wish-cards.heading"), style.display(TITLE), width, SMALL, align="centre")
    blocks = [gap(0, SPACE / 2), heading, title_line(context, SMALL, width)]
    for prompt, line_count in (LARGE_PRINT_LINES if style.large_print else LINES).items():
        label = paragraph(say(f"draw/wish-cards.prompts.{prompt}"), style.caption(), width)
        blocks += gap(SPACE, 2 * SPACE), label, stack([line] * line_count)
    closing = " ".join(context.words.sentences("draw/wish-cards.closing"))
    return [*blocks, gap(SPACE, fills=True), centred(closing, style.text(SMALL - 1, style.muted), width)]

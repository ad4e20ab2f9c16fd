"""The stand-ins: a card for each remote player's gift, which lies in the pile and is passed round in its place."""

from functools import partial

from printkit.kit.art import wreath
from printkit.kit.cell_grid import cutting_footer, sheets_of_cells
from printkit.kit.steal.context import StealContext
from printkit.kit.styles import BODY, HEADING, SMALL, SPACE
from printkit.party.remote import label_text, remote_gifts
from printkit.pdf.blocks import Block, centred_baseline, gap, paragraph, stack
from printkit.pdf.document import Document
from printkit.pdf.measure import text_width
from printkit.pdf.paper import cut_grid

# (columns, rows). A card must be large enough to be seen among the gifts, and to be read when held up to a camera.
GRID, LARGE_PRINT_GRID = (2, 3), (2, 2)
PADDING = 14
LABEL_SIZE_SHARE, LABEL_WIDTH_SHARE = 0.4, 0.56  # of the wreath's diameter


def sheets(context: StealContext) -> list[Block]:
    """Lay out a card for each of a circle's remote gifts. A card shows only the label, and never whose gift it is."""
    style = context.style
    labels = [label_text(gift.number) for gift in remote_gifts(context.plan, context.circle)]
    if not labels:
        return []
    grid = cut_grid(context.printing.paper, *(LARGE_PRINT_GRID if style.large_print else GRID))
    caption = _caption(context, grid.width - 2 * PADDING)
    diameter = min(grid.width - 2 * PADDING, grid.height - 2 * PADDING - caption.height)
    top = (grid.height - diameter - caption.height) / 2
    full_size = style.display(diameter * LABEL_SIZE_SHARE)
    widest = max(text_width(label, full_size) for label in labels)
    label_style = full_size.with_size(full_size.size * min(1, diameter * LABEL_WIDTH_SHARE / widest))

    def draw_card(label: str, doc: Document) -> None:
        """Draw one card: its label in a wreath, and the caption under that."""
        wreath(style, diameter).draw(doc, (grid.width - diameter) / 2, top)
        with doc.content():
            doc.write(grid.width / 2, top + centred_baseline(diameter, label_style.size), label, label_style, "centre")
            caption.draw(doc, PADDING, top + diameter)

    cells = [partial(draw_card, label) for label in labels]
    return sheets_of_cells(grid, cells, cutting_footer(context, "steal/remote.stand-ins.how"))


def _caption(context: StealContext, width: float) -> Block:
    """Return the lines that tell whoever picks up a card what it is, and which circle it belongs to."""
    style, say = context.style, context.words.say
    circle = say("event.circle") if context.circle.letter else ""
    return stack(
        [
            gap(SPACE),
            paragraph(say("steal/remote.stand-ins.what"), style.display(HEADING, style.accent), width, "centre"),
            paragraph(say("steal/remote.stand-ins.then"), style.text(BODY), width, "centre"),
            paragraph(circle, style.text(SMALL, style.muted), width, "centre"),
        ]
    )

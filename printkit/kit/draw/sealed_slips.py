"""The slips that print no recipient: each has just a giver's name, and the QR code of their private link."""

from functools import partial
from math import prod

from printkit.kit.art import garland, qr_code
from printkit.kit.cell_grid import cutting_footer, sheets_of_cells
from printkit.kit.context import GameContext
from printkit.kit.draw.centred_text import centred, fitted_name, title_line
from printkit.kit.draw.links import bare_private_links, private_links
from printkit.kit.draw.slip_order import pairs_to_print
from printkit.kit.site_codes import MAX_SIZE
from printkit.kit.styles import SMALL, SPACE, TITLE
from printkit.party.assignments import Draw
from printkit.pdf import qr
from printkit.pdf.blocks import Block, gap, read_as_one, stack, total_height
from printkit.pdf.document import Document
from printkit.pdf.pagination import stretch_gaps
from printkit.pdf.paper import MM, Grid, cut_grid

# (columns, rows, the scale of the type), fewest sheets first
SHAPES = ((2, 3, 0.9), (2, 2, 1.2), (1, 2, 1.2), (1, 1, 1.6))
MODULE_SIZE = 0.53 * MM  # A little over the least that scans, since a slip may be creased.
PADDING = 8
CODES_INK_SHARE = 0.06  # of a sheet. With the garlands and the names, the whole sheet then stays under a tenth.
MAX_GARLAND_WIDTH = 360
NAME_HEIGHT_EMS = 1.2  # the least room for a name


def sheets(context: GameContext, draw: Draw) -> list[Block]:
    """Lay out the sealed slips. Their codes are all of one size, since the links are all of one length."""
    printing = context.printing
    # A phone can show text that the paper's fonts can't.
    party = printing.links.party_as_typed or context.party
    links = private_links(party, printing)
    if not qr.fits(links[0], MAX_SIZE):
        links = bare_private_links(party, printing)
    code_size = qr.modules_across(links[0], is_packed=True) * MODULE_SIZE
    for columns, rows, scale in SHAPES:
        painter = _SlipPainter(context, cut_grid(printing.paper, columns, rows), scale, code_size)
        if painter.has_room():
            break
    link_of, players = dict(zip(draw.assignments, links, strict=True)), context.party.named_players
    cells = [
        partial(painter.draw_slip, context.words.name(players[pair.giver]), link_of[pair])
        for pair in pairs_to_print(context, draw)
    ]
    return sheets_of_cells(painter.grid, cells, cutting_footer(context, "draw/slips.sealed.how"))


class _SlipPainter:
    """Draws sealed slips, with the parts that all the slips of a kit share."""

    def __init__(self, context: GameContext, grid: Grid, scale: float, code_size: float) -> None:
        style, say = context.style, context.words.say
        self.context, self.grid, self.code_size = context, grid, code_size
        self.width = width = grid.width - 2 * PADDING
        garland_width = min(width, MAX_GARLAND_WIDTH)
        self.garland = garland(style, garland_width).shifted((width - garland_width) / 2)
        self.label = centred(say("draw/slips.only-for"), style.caption(), width)
        self.name_style = style.display(TITLE * scale)
        self.how = centred(say("draw/slips.sealed.scan"), style.text(SMALL * scale, style.muted), width)
        self.title = title_line(context, SMALL * scale, width)
        fixed_height = total_height([self.garland, self.label, self.how, self.title]) + code_size
        self.name_height = grid.height - 2 * PADDING - fixed_height

    def has_room(self) -> bool:
        """Return True if a slip has room for its code and a name, and a sheet has ink to spare for all its codes."""
        ink_per_code = (self.code_size - 2 * qr.QUIET_ZONE_MODULES * MODULE_SIZE) ** 2 / 2
        has_ink = self.grid.cells * ink_per_code <= CODES_INK_SHARE * prod(self.grid.paper.size)
        return has_ink and self.code_size <= self.width and self.name_height >= NAME_HEIGHT_EMS * self.name_style.size

    def draw_slip(self, giver: str, link: str, doc: Document) -> None:
        """Draw one sealed slip: a garland, the giver's name, the code, and what to do with it."""
        name = fitted_name(giver, self.name_style, self.width, self.name_height)
        description = self.context.words.say("draw/slips.sealed.description", name=giver)
        blocks = [
            self.garland,
            gap(0, fills=True),
            read_as_one(stack([self.label, name, self.title])),
            gap(0, SPACE),
            qr_code(link, self.code_size, is_packed=True).described(description).centred(self.width),
            self.how,
            gap(0, fills=True),
        ]
        stretch_gaps(blocks, self.name_height - name.height).draw(doc, PADDING, PADDING)

"""The slips that print no recipient: each has just a giver's name, and the QR code of their private link."""

from functools import partial
from math import prod, sqrt

from printkit.kit.art import garland, qr_code
from printkit.kit.cell_grid import cutting_footer, sheets_of_cells
from printkit.kit.context import GameContext
from printkit.kit.draw.centred_text import centred, fitted_name, title_line
from printkit.kit.draw.links import short_private_links
from printkit.kit.draw.slip_order import pairs_to_print
from printkit.kit.draw.slip_shape import SlipShape
from printkit.kit.styles import SMALL, SPACE, TITLE
from printkit.party.assignments import Draw
from printkit.pdf import qr
from printkit.pdf.blocks import Block, gap, read_as_one, stack, total_height
from printkit.pdf.document import Document
from printkit.pdf.pagination import stretch_gaps
from printkit.pdf.paper import MM, cut_grid

USUAL_SHAPE = SlipShape(2, 2, 1.2)  # A link gives up the party's details rather than need a larger slip than this.
SHAPES = (SlipShape(2, 3, 0.9), USUAL_SHAPE, SlipShape(1, 2, 1.2), SlipShape(1, 1, 1.6))  # fewest sheets first
# The least is a little over what scans, since a slip may be creased. A code grows if it has the room and the ink.
MIN_MODULE_SIZE, MAX_MODULE_SIZE = 0.53 * MM, 0.8 * MM
PADDING = 8
CODES_INK_SHARE = 0.06  # of a sheet. With the garlands and the names, the whole sheet then stays under a tenth.
MAX_GARLAND_WIDTH = 360
NAME_HEIGHT_EMS = 1.2  # the least room for a name


def sheets(context: GameContext, draw: Draw) -> list[Block]:
    """Lay out the sealed slips. Their codes are all of one size, since the links are all of one length."""
    printing = context.printing
    # A phone can show text that the paper's fonts can't.
    party = printing.links.party_as_typed or context.party
    for links in short_private_links(party, context.plan, printing, draw):
        if len(links[0]) <= qr.MOST_BYTES and _SlipPainter(context, USUAL_SHAPE, links[0]).has_room:
            break
    for shape in SHAPES:
        painter = _SlipPainter(context, shape, links[0])
        if painter.has_room:
            break
    link_of, players = dict(zip(draw.assignments, links, strict=True)), context.party.named_players
    cells = [
        partial(painter.draw_slip, context.words.name(players[pair.giver]), link_of[pair])
        for pair in pairs_to_print(context, draw)
    ]
    return sheets_of_cells(painter.grid, cells, cutting_footer(context, "draw/slips.sealed.how"))


class _SlipPainter:
    """Draws sealed slips, with the parts that all the slips of a kit share."""

    def __init__(self, context: GameContext, shape: SlipShape, sample_link: str) -> None:
        style, say, scale = context.style, context.words.say, shape.scale
        self.context, self.grid = context, cut_grid(context.printing.paper, shape.columns, shape.rows)
        self.width = width = self.grid.width - 2 * PADDING
        garland_width = min(width, MAX_GARLAND_WIDTH)
        self.garland = garland(style, garland_width).shifted((width - garland_width) / 2)
        self.label = centred(say("draw/slips.only-for"), style.caption(), width)
        self.name_style = style.display(TITLE * scale)
        self.how = centred(say("draw/slips.sealed.scan"), style.text(SMALL * scale, style.muted), width)
        self.title = title_line(context, SMALL * scale, width)
        free_height = self.grid.height - 2 * PADDING - total_height([self.garland, self.label, self.how, self.title])
        modules = qr.modules_across(sample_link, is_packed=True)
        largest = self._largest_module(modules, free_height - NAME_HEIGHT_EMS * self.name_style.size)
        self.has_room = largest >= MIN_MODULE_SIZE
        roomy = self._largest_module(modules, free_height - 2 * NAME_HEIGHT_EMS * self.name_style.size)
        self.code_size = modules * max(MIN_MODULE_SIZE, min(roomy, MAX_MODULE_SIZE))
        self.name_height = free_height - self.code_size

    def _largest_module(self, modules: int, height: float) -> float:
        """Return the largest module for a code so many across that fits this height, and that a sheet has ink for."""
        ink_per_code = CODES_INK_SHARE * prod(self.grid.paper.size) / self.grid.cells
        # Half of the modules inside the blank border are black.
        by_ink = sqrt(2 * ink_per_code) / (modules - 2 * qr.QUIET_ZONE_MODULES)
        return min(by_ink, self.width / modules, height / modules)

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

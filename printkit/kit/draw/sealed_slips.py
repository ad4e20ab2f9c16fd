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
from printkit.pdf.blocks import Block, gap, read_as_one, side_by_side, stack
from printkit.pdf.document import Document
from printkit.pdf.paper import MM, Grid, cut_grid

GRIDS = ((2, 4), (2, 3), (2, 2), (1, 3), (1, 2), (1, 1))  # (columns, rows), fewest sheets first
LARGE_PRINT_GRIDS = GRIDS[3:]
MODULE_SIZE = 0.55 * MM  # A little over the least that scans, since a slip may be creased.
PADDING = 8
MAX_CODE_SHARE = 0.5  # of a slip's width
CODES_INK_SHARE = 0.055  # of a sheet. With the garlands and the names, the whole sheet then stays under a tenth.
MAX_GARLAND_WIDTH = 300


def sheets(context: GameContext, draw: Draw) -> list[Block]:
    """Lay out the sealed slips. Their codes are all of one size, since the links are all of one length."""
    party = context.party
    links = private_links(party, context.printing)
    if not qr.fits(links[0], MAX_SIZE):
        links = bare_private_links(party, context.printing)
    link_of = dict(zip(draw.assignments, links, strict=True))
    # A link's letters can happen to pack a little better or worse, so every code gets the room that the largest needs.
    side = max(qr.modules_across(link, True) for link in links) * MODULE_SIZE
    grid, players = _choose_grid(context, side), context.party.named_players
    cells = [
        partial(_draw_slip, context, grid, side, context.words.name(players[pair.giver]), link_of[pair])
        for pair in pairs_to_print(context, draw)
    ]
    return sheets_of_cells(grid, cells, cutting_footer(context, "draw/slips.sealed.how"))


def _choose_grid(context: GameContext, side: float) -> Grid:
    """Return the grid with the most slips that has room, and ink to spare, for codes that are `side` points wide."""
    paper = context.printing.paper
    ink_per_code = (side - 2 * qr.QUIET_ZONE_MODULES * MODULE_SIZE) ** 2 / 2
    for columns, rows in LARGE_PRINT_GRIDS if context.style.large_print else GRIDS:
        grid = cut_grid(paper, columns, rows)
        has_room = side <= min(grid.width * MAX_CODE_SHARE, _middle_height(context, grid))
        if has_room and grid.cells * ink_per_code <= CODES_INK_SHARE * prod(paper.size):
            break
    return grid


def _garland(context: GameContext, grid: Grid) -> Block:
    """Return the garland for the top of a slip, centred in its width."""
    width = min(grid.width - 2 * PADDING, MAX_GARLAND_WIDTH)
    return garland(context.style, width).shifted((grid.width - width) / 2)


def _title(context: GameContext, grid: Grid) -> Block:
    """Return the line at the foot of a slip."""
    return title_line(context, SMALL * _scale(grid), grid.width - 2 * PADDING)


def _scale(grid: Grid) -> float:
    """Return the factor for the size of the type, which is larger on a slip that is as wide as the sheet."""
    return 1.4 if grid.columns == 1 else 1


def _middle_height(context: GameContext, grid: Grid) -> float:
    """Return the height that a slip has for its text and its code."""
    return grid.height - _garland(context, grid).height - _title(context, grid).height - 2 * PADDING


def _draw_slip(context: GameContext, grid: Grid, side: float, giver: str, link: str, doc: Document) -> None:
    """Draw one sealed slip: a garland, and under it the giver's name beside the code."""
    style, say, height = context.style, context.words.say, _middle_height(context, grid)
    width = grid.width - side - 3 * PADDING
    scale, top = _scale(grid), _garland(context, grid)
    label = centred(say("draw/slips.only-for"), style.caption(), width)
    how = centred(say("draw/slips.sealed.scan"), style.text(SMALL * scale - 1, style.muted), width)
    name_height = height - label.height - how.height - SPACE
    name = fitted_name(giver, style.display(TITLE * scale), width, name_height)
    text = read_as_one(stack([label, name, gap(SPACE / 2), how]))
    code = qr_code(link, side, is_packed=True).described(say("draw/slips.sealed.description", name=giver))
    row = side_by_side([(PADDING, text), (width + 2 * PADDING, code.block)], centred=True)
    margin = gap((height - row.height) / 2)
    stack([top, margin, row, margin, _title(context, grid).shifted(PADDING)]).draw(doc, 0, PADDING)

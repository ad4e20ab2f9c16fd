"""Chooses how many tags a draw has, how large they are, and how large their QR code is."""

from math import ceil, prod

from printkit.kit.options import PrintOptions
from printkit.party.model import Party
from printkit.pdf import qr
from printkit.pdf.paper import SMALL_LABEL_WIDTH, Grid, cut_grid

MIN_SPARES = 2
ROWS, LARGE_PRINT_ROWS = (5, 6, 7), (4, 5)  # on a sheet of two columns, roomiest first
USUAL_CODE_SIZE = 58
CODE_WIDTH_SHARE = 0.28  # the most of a tag's width that its code may take
ROUND_THE_CODE = 32  # the height that a tag needs for its outline and the code's caption
CODES_INK_SHARE = 0.055  # of a sheet. With the outlines and the words, the whole sheet then stays under a tenth.


def tags_needed(party: Party, printing: PrintOptions) -> int:
    """Return the least number of tags to print: one for each giver, and spares."""
    return party.players + (MIN_SPARES if printing.spares is None else printing.spares)


def tag_grid(party: Party, printing: PrintOptions) -> Grid:
    """Return the host's label sheet, or else the roomiest grid that takes no more sheets than any other.

    A grid with room for the QR code of the event's link comes before one that saves a sheet.
    """
    if printing.labels:
        return printing.label_grid()
    count, choices = tags_needed(party, printing), LARGE_PRINT_ROWS if printing.style.large_print else ROWS
    grids = [cut_grid(printing.paper, 2, rows) for rows in choices]
    return min(grids, key=lambda grid: (not code_size(party.event.url, grid), ceil(count / grid.cells)))


def code_size(link: str, grid: Grid) -> float:
    """Return the width of the link's QR code on each tag of this grid, or 0 if there is no link or no room for it."""
    if not link or grid.width < SMALL_LABEL_WIDTH:
        return 0
    size = max(USUAL_CODE_SIZE, qr.modules_across(link) * qr.MIN_MODULE_SIZE)
    has_room = size <= min(grid.width * CODE_WIDTH_SHARE, grid.height - ROUND_THE_CODE)
    has_ink = grid.cells * qr.black_area(link, size) <= CODES_INK_SHARE * prod(grid.paper.size)
    return size if has_room and has_ink else 0

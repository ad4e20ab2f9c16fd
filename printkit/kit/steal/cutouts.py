"""Plans the cutouts, which are the slips and the tags: which numbers to print, on what grids, and how many spares."""

from collections.abc import Mapping, Sequence
from math import ceil, prod
from typing import NamedTuple

from printkit.game.steal.rules import Rules
from printkit.kit.options import PrintOptions
from printkit.kit.steal.tag_layout import TagLayout, is_small_label, lay_out_tag, shrink_picture
from printkit.party.circles import Circle, circle_sizes
from printkit.party.plan import Plan
from printkit.pdf import qr
from printkit.pdf.paper import Grid, cut_grid

MIN_SPARES = 2
# (columns, rows), roomiest first. The tight ones are only for so few cutouts that they then fit on a sheet or two.
SLIP_GRIDS, TIGHT_SLIP_GRIDS = ((3, 3), (3, 4), (4, 4), (4, 5)), ((5, 5), (5, 6))
TAG_GRIDS, TIGHT_TAG_GRIDS = ((2, 4), (2, 5)), ((2, 6),)
LARGE_PRINT_SLIP_GRIDS, LARGE_PRINT_TAG_GRIDS = SLIP_GRIDS[:3], ((2, 3), (2, 4))
MAX_TIGHT_SLIPS, MAX_TIGHT_TAGS = 30, 24
# How much of a sheet of tags its QR codes and pictures may cover with ink. The whole sheet then stays under a tenth.
ART_INK_SHARE, LARGE_PRINT_ART_INK_SHARE = 0.04, 0.035
PICTURE_INK_SHARE = 0.3  # how much of its box a picture covers


class Cutouts(NamedTuple):
    """The plan for a kit's slips and tags."""

    slips: Grid
    tags: Grid
    tag: TagLayout
    spares: int  # how many extra players each circle gets slips and tags for
    first_numbers: Mapping[Circle, int]  # for each circle that gets any slips and tags, the player that they start at

    def numbers(self, circle: Circle) -> range:
        """Return the numbers of the players to print for in this circle, its spares included."""
        if circle not in self.first_numbers:
            return range(0)
        return range(self.first_numbers[circle], circle.players + self.spares + 1)


def plan_cutouts(plan: Plan, rules: Rules, printing: PrintOptions) -> Cutouts:
    """Choose the grids for the slips and tags, the layout of a tag, and the number of spares.

    Unless the host has set that number, spares are added for as long as they take no more paper.
    """
    spares = MIN_SPARES if printing.spares is None else printing.spares
    first_numbers = _first_numbers(plan, printing)
    slip_counts = [circle.players + spares + 1 - first for circle, first in first_numbers.items()]
    tag_counts = [count * rules.gifts_each for count in slip_counts]
    # Added slips must be the size of those printed before, or they could be told apart in the bowl.
    slips_in_first_print = (printing.players_before or plan.players) + spares * len(plan.circles)
    slips = _grid_with_fewest_sheets(_slip_grids(slips_in_first_print, printing), slips_in_first_print)
    tags, tag_layout = _choose_tags(max(tag_counts), plan.party.event.url, rules, printing)
    if printing.spares is None:
        # Each circle's tags start a new sheet, while the slips of all the circles run on.
        room_among_tags = min(_empty_cells(tags, count) for count in tag_counts) // rules.gifts_each
        room_among_slips = _empty_cells(slips, sum(slip_counts)) // len(slip_counts)
        spares += min(room_among_tags, room_among_slips) if rules.needs_slips else room_among_tags
    return Cutouts(slips, tags, tag_layout, spares, first_numbers)


def _empty_cells(grid: Grid, count: int) -> int:
    """Return how many cells stay empty on the last sheet when `count` cutouts are printed on this grid."""
    return -count % grid.cells


def _first_numbers(plan: Plan, printing: PrintOptions) -> dict[Circle, int]:
    """Return the first number that each circle lacks from an earlier print. A circle that lacks none is left out."""
    sizes_before = circle_sizes(printing.players_before, len(plan.circles))
    circles = zip(plan.circles, sizes_before, strict=True)
    return {circle: before + 1 for circle, before in circles if before < circle.players}


def _choose_tags(count: int, link: str, rules: Rules, printing: PrintOptions) -> tuple[Grid, TagLayout]:
    """Choose the grid and the layout for `count` tags.

    Room for the QR code matters most, then for the logo, then for the line to write on, and then saving paper.
    """
    layouts = {grid: _layout_within_ink_limit(link, rules, printing, grid) for grid in _tag_grids(count, printing)}
    features = {
        grid: (bool(layout.qr), bool(printing.style.logo and layout.picture), bool(layout.write_on_line))
        for grid, layout in layouts.items()
    }
    best_features = max(features.values())
    grid = _grid_with_fewest_sheets([grid for grid in layouts if features[grid] == best_features], count)
    return grid, layouts[grid]


def _grid_with_fewest_sheets(grids: Sequence[Grid], count: int) -> Grid:
    """Return the grid on which `count` cutouts take the fewest sheets. A tie goes to the earlier grid."""
    return min(grids, key=lambda grid: ceil(count / grid.cells))


def _slip_grids(count: int, printing: PrintOptions) -> list[Grid]:
    """Return the grids that `count` slips may be printed on, roomiest first."""
    usual = SLIP_GRIDS + TIGHT_SLIP_GRIDS if count <= MAX_TIGHT_SLIPS else SLIP_GRIDS
    shapes = LARGE_PRINT_SLIP_GRIDS if printing.style.large_print else usual
    return [cut_grid(printing.paper, columns, rows) for columns, rows in shapes]


def _tag_grids(count: int, printing: PrintOptions) -> list[Grid]:
    """Return the grids that `count` tags may be printed on, roomiest first. On labels, there is only theirs."""
    if printing.labels:
        return [printing.label_grid()]
    usual = TAG_GRIDS + TIGHT_TAG_GRIDS if count <= MAX_TIGHT_TAGS else TAG_GRIDS
    shapes = LARGE_PRINT_TAG_GRIDS if printing.style.large_print else usual
    return [cut_grid(printing.paper, columns, rows) for columns, rows in shapes]


def _layout_within_ink_limit(link: str, rules: Rules, printing: PrintOptions, grid: Grid) -> TagLayout:
    """Lay out a tag for this grid, keeping its artwork within a limit on ink.

    The link's QR code takes what ink it needs, or is left off if that is too much. The picture gets the rest.
    """
    style = printing.style
    ink_share = LARGE_PRINT_ART_INK_SHARE if style.large_print else ART_INK_SHARE
    ink_area = ink_share * prod(grid.paper.size) / grid.cells
    min_qr_size = 0.0
    if link and not is_small_label(grid):
        smallest_scannable = qr.modules_across(link) * qr.MIN_MODULE_SIZE
        if qr.black_area(link, smallest_scannable) <= ink_area:
            min_qr_size = smallest_scannable
    layout = lay_out_tag(grid, bool(printing.labels), rules.freeze, min_qr_size, style.large_print, bool(style.logo))
    if layout.qr:
        ink_area -= qr.black_area(link, layout.qr.width)
    return shrink_picture(layout, max(0, ink_area) / PICTURE_INK_SHARE, bool(style.logo))

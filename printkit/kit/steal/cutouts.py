"""Chooses which slips and tags to print, their grids, and how many spares fill those out."""

from collections.abc import Mapping, Sequence
from math import ceil, prod
from typing import NamedTuple

from printkit.game.steal.rules import Rules
from printkit.kit.options import PrintOptions
from printkit.kit.steal.tag_layout import TagLayout, is_small, lay_out_tag, with_picture_within
from printkit.party.circles import Circle, circle_sizes
from printkit.party.plan import Plan
from printkit.pdf import qr
from printkit.pdf.stock import Grid, cut_grid

FEWEST_SPARES = 2
# (columns, rows), roomiest first. The tight ones are used only where they bring it all onto a sheet or two.
SLIP_GRIDS, TIGHT_SLIP_GRIDS = ((3, 3), (3, 4), (4, 4), (4, 5)), ((5, 5), (5, 6))
TAG_GRIDS, TIGHT_TAG_GRIDS = ((2, 4), (2, 5)), ((2, 6),)
LARGE_SLIP_GRIDS, LARGE_TAG_GRIDS = SLIP_GRIDS[:3], ((2, 3), (2, 4))
FEW_SLIPS, FEW_TAGS = 30, 24
# Of a sheet, for codes and pictures. With the rest of its tags, that stays under a tenth.
ART_INK, LARGE_PRINT_ART_INK = 0.04, 0.035
PICTURE_INK = 0.3  # of its box


class Cutouts(NamedTuple):
    slips: Grid
    tags: Grid
    tag: TagLayout
    spares: int  # players, for each circle
    first_numbers: Mapping[Circle, int]  # for each circle that gets any slips and tags, the player that they start at

    def numbers(self, circle: Circle) -> range:
        """Return the numbers of the players to print for in this circle, its spares included."""
        if circle not in self.first_numbers:
            return range(0)
        return range(self.first_numbers[circle], circle.players + self.spares + 1)


def plan_cutouts(plan: Plan, rules: Rules, printing: PrintOptions) -> Cutouts:
    spares = FEWEST_SPARES if printing.spares is None else printing.spares
    first_numbers = _first_numbers(plan, printing)
    slip_counts = [circle.players + spares + 1 - first for circle, first in first_numbers.items()]
    tag_counts = [count * rules.gifts_each for count in slip_counts]
    # More slips must be the size of those printed before, or they could be told apart in the bowl.
    first_print = (printing.players_before or plan.players) + spares * len(plan.circles)
    slips = _thriftiest(_slip_grids(first_print, printing), first_print)
    tags, tag_layout = _choose_tags(max(tag_counts), plan.party.event.url, rules, printing)
    if printing.spares is None:  # more, where both sheets have cells free
        free_tags = min(-count % tags.cells for count in tag_counts) // rules.gifts_each
        free_slips = -sum(slip_counts) % slips.cells // len(slip_counts)
        spares += min(free_tags, free_slips) if rules.needs_slips else free_tags
    return Cutouts(slips, tags, tag_layout, spares, first_numbers)


def _first_numbers(plan: Plan, printing: PrintOptions) -> dict[Circle, int]:
    """Return the first number that each circle lacks from an earlier print. A circle that lacks none is left out."""
    sizes_before = circle_sizes(printing.players_before, len(plan.circles))
    circles = zip(plan.circles, sizes_before, strict=True)
    return {circle: before + 1 for circle, before in circles if before < circle.players}


def _choose_tags(count: int, link: str, rules: Rules, printing: PrintOptions) -> tuple[Grid, TagLayout]:
    """Choose the grid that takes the fewest sheets, among those whose tags have room for the most."""
    layouts = {grid: _tag_layout(link, rules, printing, grid) for grid in _tag_grids(count, printing)}
    holds = {
        grid: (bool(layout.qr), bool(printing.style.logo and layout.picture), bool(layout.line))
        for grid, layout in layouts.items()
    }
    best = _thriftiest([grid for grid in layouts if holds[grid] == max(holds.values())], count)
    return best, layouts[best]


def _thriftiest(grids: Sequence[Grid], cells: int) -> Grid:
    """The roomiest of those that take the fewest sheets."""
    return min(grids, key=lambda grid: ceil(cells / grid.cells))


def _slip_grids(slips: int, printing: PrintOptions) -> list[Grid]:
    usual = SLIP_GRIDS + TIGHT_SLIP_GRIDS if slips <= FEW_SLIPS else SLIP_GRIDS
    return [cut_grid(printing.paper, *shape) for shape in (LARGE_SLIP_GRIDS if printing.style.large_print else usual)]


def _tag_grids(tags: int, printing: PrintOptions) -> list[Grid]:
    if printing.labels:
        return [printing.label_grid()]
    usual = TAG_GRIDS + TIGHT_TAG_GRIDS if tags <= FEW_TAGS else TAG_GRIDS
    return [cut_grid(printing.paper, *shape) for shape in (LARGE_TAG_GRIDS if printing.style.large_print else usual)]


def _tag_layout(link: str, rules: Rules, printing: PrintOptions, grid: Grid) -> TagLayout:
    """A tag may use only so much ink on art. The QR code takes what it needs, and the picture gets the rest."""
    share = LARGE_PRINT_ART_INK if printing.style.large_print else ART_INK
    ink = share * prod(grid.paper.size) / grid.cells
    least_qr = qr.modules(link) * qr.SMALLEST_MODULE if link and not is_small(grid) else 0
    least_qr = least_qr if least_qr and qr.inked(link, least_qr) <= ink else 0
    layout = lay_out_tag(grid, bool(printing.labels), rules.freeze, least_qr, printing.style)
    left = ink - qr.inked(link, layout.qr.width) if layout.qr else ink
    return with_picture_within(layout, max(0, left) / PICTURE_INK, bool(printing.style.logo))

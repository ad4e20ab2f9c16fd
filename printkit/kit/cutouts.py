"""Chooses the grids for slips and tags, and how many spares fill them out."""

from math import prod
from typing import NamedTuple

from printkit.game.rules import Order
from printkit.kit.options import Piece, PrintOptions
from printkit.kit.tag_layout import Box, TagLayout, lay_out_tag
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.pdf import qr
from printkit.pdf.stock import LABEL_STOCK, MM, Grid, cut_grid
from printkit.problems import Report

MOST_DEFAULT_SPARES = 3
SLIP_GRIDS = ((3, 3), (3, 4), (4, 4), (4, 5))  # (columns, rows), roomiest first
TAG_ROWS, LARGE_TAG_ROWS, COMPACT_TAG_ROWS = 4, 3, 6
SMALL_PARTY = 12  # whose kit must keep to five sheets
MOST_QR_INK = 0.045  # of a sheet, which with the rest of its tags stays under a tenth
PADDING_SHARE, MOST_PADDING = 0.08, 14  # the share is of a tag's height
LEAST_PADDING = 2.4 * MM  # 2 mm, and the width of a line


class Cutouts(NamedTuple):
    slips: Grid
    tags: Grid
    tag: TagLayout
    spares: int  # players, for each circle


def check_printing(party: Party, plan: Plan | None, printing: PrintOptions, report: Report) -> None:
    if Piece.SIGN in printing.only and party.setup.circles == 1 and not report.failed("circles", "variants"):
        rest = [str(piece) for piece in Piece if piece in printing.only - {Piece.SIGN}]
        report.error("bad-value", "only", "sign-without-circles", {"only": rest})
    if printing.labels:
        grid = _label_grid(printing.labels, printing.offset)
        right = grid.corner(grid.cells - 1)[0] + grid.width
        if min(grid.left, grid.paper.size[0] - right) + LEAST_PADDING < 0:
            report.error("bad-value", "offset", "offset-off-sheet", {"offset": None})
    prints_tags = not printing.only or Piece.TAGS in printing.only
    if plan and party.url and prints_tags and not plan_cutouts(plan, printing).tag.qr:
        report.warn("long-link", "url", "long-link")


def plan_cutouts(plan: Plan, printing: PrintOptions) -> Cutouts:
    tags = _tag_grid(plan, printing)
    grids = [cut_grid(printing.paper, *shape) for shape in SLIP_GRIDS[: 2 if printing.style.large_print else None]]
    spares = _spares(plan, grids[-1], tags) if printing.spares is None else printing.spares
    slips = next((grid for grid in grids if grid.cells >= plan.players + spares * len(plan.circles)), grids[-1])
    return Cutouts(slips, tags, _tag_layout(plan, printing, tags), spares)


def has_roster(plan: Plan) -> bool:
    return bool(plan.names) or plan.rules.limits_players or plan.rules.order is Order.LIST


def _spares(plan: Plan, slips: Grid, tags: Grid) -> int:
    """As many as there are blank cells for, on the slips' sheets and the tags' alike."""
    blank_slips = -plan.players % slips.cells // len(plan.circles)
    blank_tags = min(-circle.gifts % tags.cells for circle in plan.circles) // plan.rules.gifts_each
    return min(MOST_DEFAULT_SPARES, blank_slips if plan.rules.needs_slips else blank_tags, blank_tags)


def _tag_grid(plan: Plan, printing: PrintOptions) -> Grid:
    if printing.labels:
        return _label_grid(printing.labels, printing.offset)
    if printing.style.large_print:
        return cut_grid(printing.paper, 2, LARGE_TAG_ROWS)
    roomy, compact = (cut_grid(printing.paper, 2, rows) for rows in (TAG_ROWS, COMPACT_TAG_ROWS))
    sheets = 3 - plan.rules.needs_slips - has_roster(plan)  # of five, after the rules and the timing card
    saves_a_sheet = roomy.cells * sheets < plan.gifts <= compact.cells * sheets
    return compact if plan.players <= SMALL_PARTY and not plan.is_split and saves_a_sheet else roomy


def _label_grid(labels: str, offset: tuple[float, float]) -> Grid:
    return LABEL_STOCK[labels].shifted(*(shift * MM for shift in offset))


def _tag_layout(plan: Plan, printing: PrintOptions, grid: Grid) -> TagLayout:
    usual = max(LEAST_PADDING, min(MOST_PADDING, grid.height * PADDING_SHARE))
    areas = [Box(edge, edge, grid.width - 2 * edge, grid.height - 2 * edge) for edge in (usual, LEAST_PADDING)]
    return lay_out_tag(areas, plan.rules.freeze, _least_qr(plan.party.url, grid), printing.style.large_print)


def _least_qr(link: str, grid: Grid) -> float:
    """The side of the smallest code that scans, or 0 if there is no link or a sheet of codes would soak the paper."""
    if not link:
        return 0
    inked = ((qr.modules(link) - 2 * qr.QUIET_ZONE) * qr.SMALLEST_MODULE) ** 2 / 2
    return 0 if inked * grid.cells > MOST_QR_INK * prod(grid.paper.size) else qr.modules(link) * qr.SMALLEST_MODULE

"""Which pieces a kit has, in what order, and whose each is."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from printkit.game.rules import Order
from printkit.kit.context import GameContext, PartyContext
from printkit.kit.options import CUTOUTS, Piece, PrintOptions
from printkit.kit.pieces import alignment, guide, invitation, one_sheet, roster, rules, sign, slips, tags, timing
from printkit.party.circles import Circle
from printkit.party.plan import Plan
from printkit.pdf.blocks import Block

# These come last, and need no head count.
OF_THE_PARTY: dict[Piece, Callable[[PartyContext], list[Block]]] = {
    Piece.INVITATION: invitation.sheets,
    Piece.INVITATION_CARDS: invitation.cards,
    Piece.ALIGNMENT: alignment.sheets,
}


class Section(NamedTuple):
    piece: Piece
    sheets: Callable[[GameContext], list[Block]]
    circle: Circle | None = None
    purpose: str = ""  # for the contents, where the piece has more than one


def wanted_pieces(plan: Plan | None, printing: PrintOptions) -> frozenset[Piece]:
    if printing.only or not plan:
        return printing.only
    usual = {
        **dict.fromkeys((Piece.RULES, Piece.TIMING, Piece.GUIDE, Piece.TAGS), True),
        Piece.SIGN: plan.is_split,
        Piece.SLIPS: plan.rules.needs_slips,
        Piece.ROSTER: bool(plan.party.named) or _circles_need_rosters(plan),
    }
    pieces = frozenset(piece for piece, is_wanted in usual.items() if is_wanted)
    return pieces & CUTOUTS if printing.from_number else pieces


def game_sections(plan: Plan, wanted: frozenset[Piece]) -> list[Section]:
    return [section for section in _every_section(plan, wanted) if section.piece in wanted]


def _circles_need_rosters(plan: Plan) -> bool:
    return plan.rules.limits_players or plan.rules.order is Order.LIST


def _every_section(plan: Plan, wanted: frozenset[Piece]) -> Iterator[Section]:
    """With circles, what is for the door comes first, and then one stack for each circle's host."""
    door_roster = plan.is_split and bool(plan.party.named)
    if plan.is_split:
        yield Section(Piece.SLIPS, slips.sheets)
    if door_roster:
        yield Section(Piece.ROSTER, roster.sheets)
    for circle in plan.circles:
        yield Section(Piece.SIGN, sign.sheets, circle)
        yield Section(Piece.ONE_SHEET, one_sheet.sheets, circle)
        yield Section(Piece.RULES, rules.sheets, circle)
        if {Piece.TIMING, Piece.GUIDE} <= wanted:
            yield Section(Piece.TIMING, guide.sheets_under_card, circle)
        else:
            yield Section(Piece.TIMING, timing.sheets, circle)
            yield Section(Piece.GUIDE, guide.sheets, circle)
        if not plan.is_split:
            yield Section(Piece.SLIPS, slips.sheets, circle)
        if plan.rules.order is Order.DRAW_EACH_ROUND:
            yield Section(Piece.SLIPS, slips.host_set, circle, "host-slips")
        yield Section(Piece.TAGS, tags.sheets, circle)
        if _circles_need_rosters(plan) or not door_roster:
            yield Section(Piece.ROSTER, roster.sheets, circle)

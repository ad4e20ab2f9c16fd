"""Which pieces a steal game's kit has, in what order, and whose each is."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from printkit.game.steal.plan import StealPlan
from printkit.game.steal.rules import Order
from printkit.kit.contents import PieceSheets
from printkit.kit.options import CUTOUTS, Piece, PrintOptions
from printkit.kit.pieces import guide, roster, rules, sign
from printkit.kit.steal import one_sheet, slips, table_card, tags, timing
from printkit.kit.steal.context import StealContext
from printkit.kit.steal.cutouts import plan_cutouts
from printkit.party.circles import Circle
from printkit.party.plan import Plan
from printkit.pdf.blocks import Block
from printkit.words.steal.example import worked_game
from printkit.words.steal.game_words import StealWords


class _Section(NamedTuple):
    piece: Piece
    sheets: Callable[[StealContext], list[Block]]
    circle: Circle | None = None
    purpose: str = ""  # for the contents, where the piece has more than one


class StealSections:
    def __init__(self, plan: Plan, game: StealPlan, printing: PrintOptions) -> None:
        self.plan, self.game, self.printing = plan, game, printing
        self.circles_need_rosters = game.rules.limits_players or game.rules.prints_order

    def usual_pieces(self) -> frozenset[Piece]:
        """The pieces to print, unless the host picks some."""
        usual = {
            **dict.fromkeys((Piece.RULES, Piece.TIMING, Piece.GUIDE, Piece.TAGS), True),
            Piece.SIGN: self.plan.is_split,
            Piece.SLIPS: self.game.rules.needs_slips,
            Piece.ROSTER: bool(self.plan.party.named) or self.circles_need_rosters,
        }
        pieces = frozenset(piece for piece, is_wanted in usual.items() if is_wanted)
        return pieces & CUTOUTS if self.printing.from_number else pieces

    def pieces_with_names(self) -> frozenset[Piece]:
        """Those that print every name."""
        order, draws_all = self.game.rules.order, not (self.plan.is_split or self.printing.from_number)
        has_names = {
            Piece.ROSTER: True,
            Piece.ONE_SHEET: order is not Order.SEATS,
            Piece.SLIPS: order is Order.DRAW_EACH_ROUND and draws_all,
        }
        return frozenset(piece for piece, has in has_names.items() if has)

    def lay_out(self, wanted: frozenset[Piece]) -> Iterator[PieceSheets]:
        cutouts = plan_cutouts(self.plan, self.game.rules, self.printing)

        @cache
        def context(circle: Circle | None) -> StealContext:
            words = StealWords(self.plan, self.game, circle, has_tags=self.printing.has_tags)
            return StealContext(self.printing, words, cutouts)

        for piece, sheets, circle, purpose in self._in_order(wanted):
            if piece in wanted and (laid_out := sheets(context(circle))):
                yield PieceSheets(piece, circle.letter if circle else "", laid_out, context(circle).words, purpose)

    def _in_order(self, wanted: frozenset[Piece]) -> Iterator[_Section]:
        """With circles, what is for the door comes first, and then one stack for each circle's host."""
        plan = self.plan
        has_door_roster = plan.is_split and bool(plan.party.named)
        if plan.is_split:
            yield _Section(Piece.SLIPS, slips.sheets)
        if has_door_roster:
            yield _Section(Piece.ROSTER, _roster)
        for circle in plan.circles:
            yield _Section(Piece.SIGN, sign.sheets, circle)
            yield _Section(Piece.ONE_SHEET, one_sheet.sheets, circle)
            yield _Section(Piece.RULES, rules.sheets, circle)
            # In large print the card runs on to a second page, which the guide then fills.
            if self.printing.style.large_print and {Piece.TIMING, Piece.GUIDE} <= wanted:
                yield _Section(Piece.TIMING, _timing_and_guide, circle)
            else:
                yield _Section(Piece.TIMING, timing.sheets, circle)
                yield _Section(Piece.GUIDE, lambda context: guide.sheets(context, worked_game(context.words)), circle)
            yield _Section(Piece.TABLE_CARD, table_card.sheets, circle)
            if not plan.is_split:
                yield _Section(Piece.SLIPS, slips.sheets, circle)
            if self.game.rules.order is Order.DRAW_EACH_ROUND:
                yield _Section(Piece.SLIPS, slips.host_set, circle, "host-slips")
            yield _Section(Piece.TAGS, tags.sheets, circle)
            if self.circles_need_rosters or not has_door_roster:
                yield _Section(Piece.ROSTER, _roster, circle)


def _timing_and_guide(context: StealContext) -> list[Block]:
    return guide.sheets_under_card(context, worked_game(context.words), timing.blocks(context))


def _roster(context: StealContext) -> list[Block]:
    limits = {"steals": context.rules.steals_per_player, "robbed": context.rules.robbed_limit}
    extras = roster.Extras(
        spare_rows=context.cutouts.spares,
        has_numbers=context.rules.order is not Order.SEATS,
        tallies={key: limit for key, limit in limits.items() if limit},
        notes=context.words.sentences("steal/roster.note"),
    )
    return roster.sheets(context, extras)

"""The order of the pieces in a steal game's kit, and which circle each is for."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from printkit.game.steal.plan import StealPlan
from printkit.game.steal.rules import Order
from printkit.kit.family import Sections
from printkit.kit.options import CUTOUTS, Piece, PrintOptions
from printkit.kit.pieces import guide, roster, rules, sign
from printkit.kit.steal import one_sheet, posting, remote_guide, slips, stand_ins, table_card, tags, timing
from printkit.kit.steal.checks import FOR_A_ROOM, FOR_REMOTE_PLAYERS
from printkit.kit.steal.context import StealContext
from printkit.kit.steal.cutouts import plan_cutouts
from printkit.kit.table_of_contents import PieceSheets
from printkit.party.circles import Circle
from printkit.party.plan import Plan
from printkit.pdf.blocks import Block
from printkit.words.steal.example import example_game
from printkit.words.steal.game_words import StealWords


class _Section(NamedTuple):
    """A place in the kit: its piece, the function that lays it out, and its circle, or None for the whole party."""

    piece: Piece
    sheets: Callable[[StealContext], list[Block]]
    circle: Circle | None = None
    purpose: str = ""  # Picks its line in the contents, for a piece that has more than one use.


class StealSections(Sections):
    """Lays out the kit of one steal game."""

    def __init__(self, plan: Plan, game: StealPlan, printing: PrintOptions) -> None:
        """Keep the plan, its `game` and the print options for laying out the kit."""
        self.plan, self.game, self.printing = plan, game, printing
        self.circles_need_rosters = game.rules.limits_players or game.rules.prints_order

    def usual_pieces(self) -> frozenset[Piece]:
        """Return the pieces to print when the host hasn't picked any. `from_number` leaves only slips and tags."""
        pieces = {Piece.RULES, Piece.TIMING, Piece.GUIDE, Piece.TAGS}
        if self.plan.is_split:
            pieces.add(Piece.SIGN)
        if self.game.rules.needs_slips:
            pieces.add(Piece.SLIPS)
        if self.plan.party.named_players or self.circles_need_rosters:
            pieces.add(Piece.ROSTER)
        people = self.plan.party.people
        if people.has_remote:
            pieces |= FOR_REMOTE_PLAYERS
        if people.is_all_remote:
            pieces -= FOR_A_ROOM
        return CUTOUTS.intersection(pieces) if self.printing.from_number else frozenset(pieces)

    def pieces_with_names(self) -> frozenset[Piece]:
        """Return the pieces that print every player's name in this game."""
        order, pieces = self.game.rules.order, {Piece.ROSTER}
        if order is not Order.SEATS:
            pieces.add(Piece.ONE_SHEET)
        if order is Order.DRAW_EACH_ROUND and not (self.plan.is_split or self.printing.from_number):
            pieces.add(Piece.SLIPS)
        return frozenset(pieces)

    def lay_out(self, wanted: frozenset[Piece]) -> Iterator[PieceSheets]:
        """Yield the sheets of each wanted piece, in the order in which they are printed."""
        cutouts = plan_cutouts(self.plan, self.game.rules, self.printing)

        @cache
        def context(circle: Circle | None) -> StealContext:
            """Return the words, style and cut-outs for one circle's pieces, or for the whole party's if given None."""
            words = StealWords(self.plan, self.game, circle, has_tags=self.printing.has_tags)
            return StealContext(self.printing, words, cutouts)

        for piece, sheets, circle, purpose in self._in_order(wanted):
            if piece in wanted and (laid_out := sheets(context(circle))):
                yield PieceSheets(piece, circle.letter if circle else "", laid_out, context(circle).words, purpose)

    def _in_order(self, wanted: frozenset[Piece]) -> Iterator[_Section]:
        """Yield every section that this kit could have, in order. The caller skips those that aren't wanted.

        With circles, the pieces for the door come first, and then one stack of sheets for each circle's host.
        """
        plan = self.plan
        has_door_roster = plan.is_split and bool(plan.party.named_players)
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
                yield _Section(Piece.GUIDE, _guide, circle)
            yield _Section(Piece.GUIDE, remote_guide.sheets, circle, "remote-guide")
            yield _Section(Piece.TABLE_CARD, table_card.sheets, circle)
            if not plan.is_split:
                yield _Section(Piece.SLIPS, slips.sheets, circle)
            if self.game.rules.order is Order.DRAW_EACH_ROUND:
                yield _Section(Piece.SLIPS, slips.host_slip_sheets, circle, "host-slips")
            yield _Section(Piece.TAGS, tags.sheets, circle)
            yield _Section(Piece.STAND_INS, stand_ins.sheets, circle)
            if self.circles_need_rosters or not has_door_roster:
                yield _Section(Piece.ROSTER, _roster, circle)
            yield _Section(Piece.POSTING, posting.sheets, circle)


def _guide(context: StealContext) -> list[Block]:
    """Lay out the host's guide, with its worked example, on sheets of its own."""
    return guide.sheets(context, example_game(context.words))


def _timing_and_guide(context: StealContext) -> list[Block]:
    """Lay out the timing card with the host's guide straight after it, sharing a sheet."""
    return guide.sheets_under_card(context, example_game(context.words), partial(timing.card_blocks, context))


def _roster(context: StealContext) -> list[Block]:
    """Lay out the list of players, with spare rows, and tally boxes for any limit on each player's steals."""
    limits = {"steals": context.rules.steals_per_player, "robbed": context.rules.robbed_limit}
    extras = roster.Extras(
        spare_rows=context.cutouts.spares,
        has_numbers=context.rules.order is not Order.SEATS,
        tallies={key: limit for key, limit in limits.items() if limit},
        notes=context.words.sentences("steal/roster.note"),
    )
    return roster.sheets(context, extras)

"""The order of a kit for a game in which players sit in a ring, and need no numbers and no tags."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import partial
from typing import Generic, TypeVar

from printkit.kit.context import GameContext
from printkit.kit.family import Sections
from printkit.kit.options import Piece, PrintOptions
from printkit.kit.pieces import guide, roster, sign, timing
from printkit.kit.table_of_contents import PieceSheets
from printkit.party.circles import Circle
from printkit.party.plan import Plan
from printkit.pdf.blocks import Block
from printkit.words.game_words import GameWords, Phase

SPARE_ROWS = 2


WordsT = TypeVar("WordsT", bound=GameWords)


class RingSections(Sections, Generic[WordsT]):
    """Lays out a roster for the door if there are circles, and then the sheets for each circle's host.

    A subclass supplies the words, the phases of the timing card, and the pieces that only its family has.
    """

    own_pieces: frozenset[Piece]  # The pieces that `own_sheets` lays out.

    def __init__(self, plan: Plan, printing: PrintOptions) -> None:
        """Keep the plan and the print options for laying out the kit."""
        self.plan, self.printing = plan, printing

    @abstractmethod
    def words(self, circle: Circle | None) -> WordsT:
        """Return the words for one circle, or for the whole party if `circle` is None."""

    @abstractmethod
    def phases(self, words: WordsT) -> list[Phase]:
        """Return the parts of the game, in order, for the timing card."""

    @abstractmethod
    def own_sheets(self, context: GameContext, words: WordsT, wanted: frozenset[Piece]) -> Iterator[PieceSheets]:
        """Yield the sheets of each of `own_pieces` that is wanted, for one circle."""

    def usual_pieces(self) -> frozenset[Piece]:
        """Return the family's own pieces, the timing card and the guide, and a roster if any players are named."""
        pieces = self.own_pieces | {Piece.TIMING, Piece.GUIDE}
        return pieces | {Piece.ROSTER} if self.plan.party.named_players else pieces

    def pieces_with_names(self) -> frozenset[Piece]:
        """Return the roster, which is the only piece here that prints names."""
        return frozenset([Piece.ROSTER])

    def lay_out(self, wanted: frozenset[Piece]) -> Iterator[PieceSheets]:
        """Yield the sheets of each wanted piece: any roster for the door, and then each circle's sheets."""
        has_door_roster = self.plan.is_split and bool(self.plan.party.named_players)
        if has_door_roster and Piece.ROSTER in wanted:
            context = GameContext(self.printing, self.words(None))
            yield PieceSheets(Piece.ROSTER, "", roster.sheets(context, roster.Extras(SPARE_ROWS)), context.words)
        for circle in self.plan.circles:
            yield from self._circle_sheets(circle, wanted - {Piece.ROSTER} if has_door_roster else wanted)

    def _circle_sheets(self, circle: Circle, wanted: frozenset[Piece]) -> Iterator[PieceSheets]:
        """Yield one circle's wanted pieces in order: sign, the family's own pieces, timing card, guide and roster."""
        words = self.words(circle)
        context = GameContext(self.printing, words)
        steps = words.clauses(f"{words.family}/guide.steps")

        def for_this_circle(piece: Piece, sheets: list[Block]) -> PieceSheets:
            """Label a piece's sheets with this circle's letter and words."""
            return PieceSheets(piece, circle.letter, sheets, words)

        if Piece.SIGN in wanted:
            yield for_this_circle(Piece.SIGN, sign.sheets(context))
        yield from self.own_sheets(context, words, wanted)
        if Piece.TIMING in wanted:
            card = partial(timing.card_of_phases, context, self.phases(words))
            if Piece.GUIDE in wanted:
                yield for_this_circle(Piece.TIMING, guide.sheets_under_card(context, steps, card))
            else:
                yield for_this_circle(Piece.TIMING, timing.sheets(context, card))
        elif Piece.GUIDE in wanted:
            yield for_this_circle(Piece.GUIDE, guide.sheets(context, steps))
        if Piece.ROSTER in wanted:
            yield for_this_circle(Piece.ROSTER, roster.sheets(context, roster.Extras(SPARE_ROWS)))

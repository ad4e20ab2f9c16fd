"""The order of a kit for a game with no numbers and no tags: any roster for the door, and then each circle's stack."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, TypeVar

from printkit.kit.contents import PieceSheets
from printkit.kit.context import GameContext
from printkit.kit.options import Piece, PrintOptions
from printkit.kit.pieces import guide, roster, sign, timing
from printkit.party.circles import Circle
from printkit.party.plan import Plan
from printkit.pdf.blocks import Block
from printkit.words.game_words import GameWords, Phase

SPARE_ROWS = 2


WordsT = TypeVar("WordsT", bound=GameWords)


class RingSections(ABC, Generic[WordsT]):
    own_pieces: frozenset[Piece]

    def __init__(self, plan: Plan, printing: PrintOptions) -> None:
        self.plan, self.printing = plan, printing

    @abstractmethod
    def words(self, circle: Circle | None) -> WordsT: ...

    @abstractmethod
    def phases(self, words: WordsT) -> list[Phase]: ...

    @abstractmethod
    def own_sheets(self, context: GameContext, words: WordsT, wanted: frozenset[Piece]) -> Iterator[PieceSheets]:
        """Lays out those of `own_pieces` that are wanted."""

    def usual_pieces(self) -> frozenset[Piece]:
        """The pieces to print, unless the host picks some."""
        return self.own_pieces | {Piece.TIMING, Piece.GUIDE, *([Piece.ROSTER] if self.plan.party.named else [])}

    def pieces_with_names(self) -> frozenset[Piece]:
        return frozenset([Piece.ROSTER])

    def lay_out(self, wanted: frozenset[Piece]) -> Iterator[PieceSheets]:
        has_door_roster = self.plan.is_split and bool(self.plan.party.named)
        if has_door_roster and Piece.ROSTER in wanted:
            context = GameContext(self.printing, self.words(None))
            yield PieceSheets(Piece.ROSTER, "", roster.sheets(context, roster.Extras(SPARE_ROWS)), context.words)
        for circle in self.plan.circles:
            yield from self._stack(circle, wanted - {Piece.ROSTER} if has_door_roster else wanted)

    def _stack(self, circle: Circle, wanted: frozenset[Piece]) -> Iterator[PieceSheets]:
        context = GameContext(self.printing, words := self.words(circle))
        steps = words.clauses(f"{words.family}/guide.steps")

        def piece(which: Piece, sheets: list[Block]) -> PieceSheets:
            return PieceSheets(which, circle.letter, sheets, words)

        if Piece.SIGN in wanted:
            yield piece(Piece.SIGN, sign.sheets(context))
        yield from self.own_sheets(context, words, wanted)
        if Piece.TIMING in wanted:
            card, has_guide = timing.card_of_phases(context, self.phases(words)), Piece.GUIDE in wanted
            yield piece(
                Piece.TIMING,
                guide.sheets_under_card(context, steps, card) if has_guide else timing.sheets(context, card),
            )
        elif Piece.GUIDE in wanted:
            yield piece(Piece.GUIDE, guide.sheets(context, steps))
        if Piece.ROSTER in wanted:
            yield piece(Piece.ROSTER, roster.sheets(context, roster.Extras(SPARE_ROWS)))

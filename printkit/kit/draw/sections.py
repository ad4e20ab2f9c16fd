"""The order of a draw's kit."""

from collections.abc import Iterator

from printkit.kit.context import GameContext
from printkit.kit.family import Sections
from printkit.kit.options import Piece, PrintOptions
from printkit.kit.pieces import guide, rules
from printkit.kit.table_of_contents import PieceSheets
from printkit.party.plan import Plan
from printkit.words.draw.game_words import DrawWords


class DrawSections(Sections):
    """Lays out the kit of one draw."""

    def __init__(self, plan: Plan, printing: PrintOptions) -> None:
        """Keep the words and the print options for laying out the kit."""
        self.context = GameContext(printing, DrawWords(plan, plan.game))

    def usual_pieces(self) -> frozenset[Piece]:
        """Return the pieces to print when the host hasn't picked any."""
        return frozenset([Piece.GUIDE, Piece.RULES])

    def pieces_with_names(self) -> frozenset[Piece]:
        """Return the slips, which are the only piece here that prints names."""
        return frozenset([Piece.SLIPS])

    def lay_out(self, wanted: frozenset[Piece]) -> Iterator[PieceSheets]:
        """Yield the sheets of each wanted piece, in the order in which the host needs them."""
        context, words = self.context, self.context.words
        if Piece.GUIDE in wanted:
            yield PieceSheets(Piece.GUIDE, "", guide.sheets(context, words.clauses("draw/guide.steps")), words)
        if Piece.RULES in wanted:
            yield PieceSheets(Piece.RULES, "", rules.sheets(context), words)

"""The order of a draw's kit."""

from collections.abc import Iterator

from printkit.kit.context import GameContext
from printkit.kit.draw import folded_slips, sealed_slips, tags
from printkit.kit.family import Sections
from printkit.kit.options import Piece, PrintOptions
from printkit.kit.pieces import guide, rules
from printkit.kit.table_of_contents import PieceSheets
from printkit.party.plan import Plan
from printkit.words.draw.game_words import DrawWords

USUAL_PIECES = frozenset([Piece.GUIDE, Piece.SLIPS, Piece.TAGS, Piece.RULES])


class DrawSections(Sections):
    """Lays out the kit of one draw."""

    def __init__(self, plan: Plan, printing: PrintOptions) -> None:
        """Keep the words and the print options for laying out the kit."""
        self.context = GameContext(printing, DrawWords(plan, plan.game, printing.sealed))

    def usual_pieces(self) -> frozenset[Piece]:
        """Return the pieces to print when the host hasn't picked any. There are no slips until the names are drawn."""
        printing = self.context.printing
        if not printing.draw:
            return USUAL_PIECES - {Piece.SLIPS}
        return frozenset([Piece.SLIPS]) if printing.only_changed else USUAL_PIECES

    def pieces_with_names(self) -> frozenset[Piece]:
        """Return the slips, which have everyone's name unless only those that changed are printed."""
        return frozenset() if self.context.printing.only_changed else frozenset([Piece.SLIPS])

    def lay_out(self, wanted: frozenset[Piece]) -> Iterator[PieceSheets]:
        """Yield the sheets of each wanted piece, in the order in which the host needs them."""
        context, words, printing = self.context, self.context.words, self.context.printing
        if Piece.GUIDE in wanted:
            steps = words.clauses("draw/guide.steps")
            yield PieceSheets(Piece.GUIDE, "", guide.sheets(context, steps, "draw/guide.headings"), words)
        if Piece.SLIPS in wanted and printing.draw:
            slips, purpose = (sealed_slips, "sealed-slips") if printing.sealed else (folded_slips, "folded-slips")
            yield PieceSheets(Piece.SLIPS, "", slips.sheets(context, printing.draw), words, purpose)
        if Piece.TAGS in wanted:
            yield PieceSheets(Piece.TAGS, "", tags.sheets(context), words, "blank-tags")
        if Piece.RULES in wanted:
            yield PieceSheets(Piece.RULES, "", rules.sheets(context), words)

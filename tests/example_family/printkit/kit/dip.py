"""What the example family prints: the shared rules sheet, and slips of its own."""

from collections.abc import Iterator

from printkit.words.dip import DipWords

from printkit.game.planning import GamePlan
from printkit.kit.context import GameContext
from printkit.kit.family import FamilyKit, Sections
from printkit.kit.options import INVITATIONS, Piece, PrintOptions
from printkit.kit.pieces import rules
from printkit.kit.table_of_contents import PieceSheets
from printkit.party.plan import Plan
from printkit.pdf.blocks import paragraph
from printkit.pdf.pagination import paginate

SLIP_POINTS = 20


class DipSections(Sections):
    def __init__(self, context: GameContext) -> None:
        self.context = context

    def usual_pieces(self) -> frozenset[Piece]:
        return frozenset([Piece.RULES, Piece.SLIPS])

    def pieces_with_names(self) -> frozenset[Piece]:
        return frozenset()

    def lay_out(self, wanted: frozenset[Piece]) -> Iterator[PieceSheets]:
        context, words = self.context, self.context.words
        if Piece.RULES in wanted:
            yield PieceSheets(Piece.RULES, "", rules.sheets(context), words)
        if Piece.SLIPS in wanted:
            texts = [words.say("dip/rules.slip", gift=gift + 1) for gift in range(context.plan.gifts)]
            slips = [paragraph(text, context.style.text(SLIP_POINTS), context.width) for text in texts]
            yield PieceSheets(Piece.SLIPS, "", paginate([slips], context.height), words)


class DipKit(FamilyKit):
    pieces = INVITATIONS | {Piece.RULES, Piece.SLIPS}

    def sections(self, plan: Plan, game: GamePlan, printing: PrintOptions) -> Sections:
        return DipSections(GameContext(printing, DipWords(plan, game)))

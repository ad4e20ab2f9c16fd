"""Lays out the pieces of a kit in order: those of its family, and then those that need no head count."""

from collections.abc import Callable, Iterator

from printkit.game import dice, steal, story
from printkit.kit.contents import PieceSheets
from printkit.kit.context import PartyContext
from printkit.kit.dice.sections import DiceSections
from printkit.kit.options import Piece, PrintOptions
from printkit.kit.pieces import alignment, invitation
from printkit.kit.steal.sections import StealSections
from printkit.kit.story.sections import StorySections
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.pdf.blocks import Block
from printkit.words.families import party_words

PIECES_WITHOUT_PLAYERS: dict[Piece, Callable[[PartyContext], list[Block]]] = {
    Piece.INVITATION: invitation.sheets,
    Piece.INVITATION_CARDS: invitation.cards,
    Piece.ALIGNMENT: alignment.sheets,
}


def wanted_pieces(plan: Plan | None, printing: PrintOptions) -> frozenset[Piece]:
    return printing.only if printing.only or not plan else _family_sections(plan, printing).usual_pieces()


def prints_names(plan: Plan, printing: PrintOptions) -> bool:
    return bool(wanted_pieces(plan, printing) & _family_sections(plan, printing).pieces_with_names())


def lay_out(party: Party, plan: Plan | None, printing: PrintOptions, wanted: frozenset[Piece]) -> Iterator[PieceSheets]:
    if plan:
        yield from _family_sections(plan, printing).lay_out(wanted)
    for piece, sheets in PIECES_WITHOUT_PLAYERS.items():
        if piece in wanted:
            context = PartyContext(printing, party_words(party, plan))
            yield PieceSheets(piece, "", sheets(context), context.words)


def _family_sections(plan: Plan, printing: PrintOptions) -> StealSections | DiceSections | StorySections:
    match game := plan.game:
        case steal.StealPlan():
            return StealSections(plan, game, printing)
        case dice.DicePlan():
            return DiceSections(plan, game, printing)
        case story.StoryPlan():
            return StorySections(plan, game, printing)

"""Lays out the pieces of a kit in order: those of its family, and then those that need no head count."""

from collections.abc import Callable, Iterator

from printkit.kit.context import PartyContext
from printkit.kit.families import kit_for
from printkit.kit.family import Sections
from printkit.kit.options import Piece, PrintOptions
from printkit.kit.pieces import alignment, invitation
from printkit.kit.table_of_contents import PieceSheets
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.pdf.blocks import Block
from printkit.words.families import party_words

PIECES_WITHOUT_PLAYERS: dict[Piece, Callable[[PartyContext], list[Block]]] = {
    Piece.INVITATION: invitation.sheets,
    Piece.INVITATION_CARDS: invitation.card_sheets,
    Piece.ALIGNMENT: alignment.sheets,
}


def wanted_pieces(plan: Plan | None, printing: PrintOptions) -> frozenset[Piece]:
    """Return the pieces to print: those that the host picked, or else the family's usual ones."""
    if printing.only or not plan:
        return printing.only
    return _family_sections(plan, printing).usual_pieces()


def prints_names(plan: Plan, printing: PrintOptions) -> bool:
    """Return True if any piece of this kit prints every player's name."""
    return bool(wanted_pieces(plan, printing) & _family_sections(plan, printing).pieces_with_names())


def lay_out(party: Party, plan: Plan | None, printing: PrintOptions, wanted: frozenset[Piece]) -> Iterator[PieceSheets]:
    """Yield the sheets of each wanted piece in printing order. With no plan, yield only those that need no players."""
    if plan:
        yield from _family_sections(plan, printing).lay_out(wanted)
    yield from kit_for(party).lay_out_without_players(party, printing, wanted)
    for piece, sheets in PIECES_WITHOUT_PLAYERS.items():
        if piece in wanted:
            context = PartyContext(printing, party_words(party, plan))
            yield PieceSheets(piece, "", sheets(context), context.words)


def _family_sections(plan: Plan, printing: PrintOptions) -> Sections:
    """Return the object that lays out the pieces of this plan's family."""
    return kit_for(plan.party).sections(plan, plan.game, printing)

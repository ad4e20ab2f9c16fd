"""What the draw family prints."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from printkit.game.planning import GamePlan
from printkit.kit.family import FamilyKit, Sections
from printkit.kit.options import INVITATIONS, Piece, PrintOptions
from printkit.party.model import Party
from printkit.party.plan import Plan

if TYPE_CHECKING:
    from printkit.kit.table_of_contents import PieceSheets


class DrawKit(FamilyKit):
    """The kit for a draw of names. Only its slips depend on who drew whom."""

    pieces = INVITATIONS | {Piece.RULES, Piece.GUIDE, Piece.SLIPS, Piece.TAGS, Piece.WISH_CARDS, Piece.ALIGNMENT}
    settings = ("sealed", "only_changed", "spares", "labels", "offset")

    def sections(self, plan: Plan, game: GamePlan, printing: PrintOptions) -> Sections:
        """Return the object that lays out this draw's kit."""
        from printkit.kit.draw.sections import DrawSections

        return DrawSections(plan, printing)

    def lay_out_without_players(
        self, party: Party, printing: PrintOptions, wanted: frozenset[Piece]
    ) -> Iterator["PieceSheets"]:
        """Yield the wish cards if they are wanted. They go out before the host knows who will take part."""
        from printkit.kit.draw.wish_cards import wish_cards

        if Piece.WISH_CARDS in wanted:
            yield wish_cards(party, printing)

    def private_links(self, party: Party, plan: Plan, printing: PrintOptions) -> tuple[str, ...]:
        """Return the link that tells each giver whom they drew, in the order of the draw's assignments."""
        from printkit.kit.draw.links import private_links

        return private_links(party, printing)

"""What the card family prints."""

from printkit.game.cards.plan import CardsPlan
from printkit.kit.family import TIMED_GAME_PIECES, FamilyKit, Sections
from printkit.kit.options import Piece, PrintOptions
from printkit.party.plan import Plan


class CardsKit(FamilyKit):
    """The card family's kit, which adds the playing cards to the shared pieces."""

    pieces = TIMED_GAME_PIECES | {Piece.CARDS}
    settings = ("spares",)

    def sections(self, plan: Plan, game: CardsPlan, printing: PrintOptions) -> Sections:
        """Return the object that lays out this card game's kit."""
        from printkit.kit.cards.sections import CardsSections

        return CardsSections(plan, game, printing)

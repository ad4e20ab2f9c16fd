"""What the draw family prints."""

from printkit.game.planning import GamePlan
from printkit.kit.family import FamilyKit, Sections
from printkit.kit.options import INVITATIONS, Piece, PrintOptions
from printkit.party.plan import Plan


class DrawKit(FamilyKit):
    """The kit for a draw of names. Only its slips depend on who drew whom."""

    pieces = INVITATIONS | {Piece.RULES, Piece.GUIDE, Piece.SLIPS, Piece.TAGS, Piece.WISH_CARDS, Piece.ALIGNMENT}
    settings = ("labels", "offset")

    def sections(self, plan: Plan, game: GamePlan, printing: PrintOptions) -> Sections:
        """Return the object that lays out this draw's kit."""
        from printkit.kit.draw.sections import DrawSections

        return DrawSections(plan, printing)

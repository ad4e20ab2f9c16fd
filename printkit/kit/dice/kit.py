"""What the dice family prints."""

from printkit.game.dice.plan import DicePlan
from printkit.kit.family import TIMED_GAME_PIECES, FamilyKit, Sections
from printkit.kit.options import Piece, PrintOptions
from printkit.party.plan import Plan


class DiceKit(FamilyKit):
    """The dice family's kit, which adds the chart to the shared pieces."""

    pieces = TIMED_GAME_PIECES | {Piece.CHART}

    def sections(self, plan: Plan, game: DicePlan, printing: PrintOptions) -> Sections:
        """Return the object that lays out this dice game's kit."""
        from printkit.kit.dice.sections import DiceSections

        return DiceSections(plan, game, printing)

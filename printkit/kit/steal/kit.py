"""What the steal family prints."""

from printkit.game.steal.plan import StealPlan
from printkit.game.steal.rules import Rules
from printkit.kit.family import TIMED_GAME_PIECES, FamilyKit, Sections
from printkit.kit.options import CUTOUTS, Piece, PrintOptions
from printkit.kit.steal.checks import FOR_REMOTE_PLAYERS, check_steal_printing
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.problems import Report

# Slips and tags show the circles as letters, and a tag has one box for each steal before the gift freezes.
SHOWN_ON_CUTOUTS = frozenset(["circles", "freeze"])


class StealKit(FamilyKit):
    """The steal family's kit, which adds slips, tags, a table card and a one-sheet to the shared pieces."""

    pieces = TIMED_GAME_PIECES | CUTOUTS | FOR_REMOTE_PLAYERS | {Piece.TABLE_CARD, Piece.ONE_SHEET, Piece.ALIGNMENT}
    settings = ("spares", "from_number", "labels", "offset")

    def sections(self, plan: Plan, game: StealPlan, printing: PrintOptions) -> Sections:
        """Return the object that lays out this steal game's kit."""
        from printkit.kit.steal.sections import StealSections

        return StealSections(plan, game, printing)

    def check_printing(
        self, party: Party, rules: Rules, plan: Plan | None, printing: PrintOptions, report: Report
    ) -> None:
        """Report problems with the slips, the tags, the labels and the one-sheet."""
        check_steal_printing(party, rules, plan, printing, report)

    def already_printed(self, printing: PrintOptions) -> frozenset[str]:
        """Return the keys of what shows on slips and tags, if this print adds to an earlier set of them."""
        return SHOWN_ON_CUTOUTS if printing.players_before else frozenset()

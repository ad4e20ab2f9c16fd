"""What the draw family prints."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from printkit.game.draw.rules import Rules
from printkit.game.planning import GamePlan
from printkit.kit.family import FamilyKit, Sections
from printkit.kit.options import INVITATIONS, Piece, PrintOptions
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.pdf.paper import SMALL_LABEL_WIDTH
from printkit.problems import Report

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

        return private_links(party, plan, printing, printing.draw) if printing.draw else ()

    def check_printing(
        self, party: Party, rules: Rules, plan: Plan | None, printing: PrintOptions, report: Report
    ) -> None:
        """Warn if the event's link is too long for a QR code on the tags. Small labels never have one."""
        if plan and party.event.url and (not printing.only or Piece.TAGS in printing.only):
            from printkit.kit.draw.tag_sizes import code_size, tag_grid

            grid = tag_grid(party, printing)
            if grid.width >= SMALL_LABEL_WIDTH and not code_size(party.event.url, grid):
                report.warn("long-link", "url", "long-link")

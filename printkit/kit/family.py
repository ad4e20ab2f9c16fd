"""The base classes through which shared code prints a game of any family."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, ClassVar

from printkit.kit.options import INVITATIONS, Piece, PrintOptions
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.problems import Report

if TYPE_CHECKING:
    from printkit.kit.table_of_contents import PieceSheets


# The pieces in kit/pieces/ that suit any game with circles and a forecast.
TIMED_GAME_PIECES = INVITATIONS | {Piece.SIGN, Piece.RULES, Piece.TIMING, Piece.GUIDE, Piece.ROSTER}


class Sections(ABC):
    """The pieces of one party's kit, in order. Each family has a subclass."""

    @abstractmethod
    def usual_pieces(self) -> frozenset[Piece]:
        """Return the pieces to print when the host hasn't picked any."""

    @abstractmethod
    def pieces_with_names(self) -> frozenset[Piece]:
        """Return the pieces that print every player's name."""

    @abstractmethod
    def lay_out(self, wanted: frozenset[Piece]) -> Iterator["PieceSheets"]:
        """Yield the sheets of each wanted piece, in the order in which they are printed."""


class FamilyKit(ABC):
    """What one family can print. `families.py` lists one of these for each family.

    Every party is checked against it, so its module must not load reportlab, which is slow. That is why each family
    imports its sections only when they are asked for.
    """

    pieces: ClassVar[frozenset[Piece]]  # Everything that `only` may name. Families may have pieces in common.
    # The print settings that it uses, beyond those that every kit has. A setting that some family lists here has no
    # effect in a family that doesn't list it.
    settings: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def sections(self, plan: Plan, game: Any, printing: PrintOptions) -> Sections:
        """Return the object that lays out this party's kit. `game` is `plan.game`, which is of this family's type."""

    def lay_out_without_players(
        self, party: Party, printing: PrintOptions, wanted: frozenset[Piece]
    ) -> Iterator["PieceSheets"]:
        """Yield the sheets of each wanted piece that only this family has, and that needs no plan. By default, none."""
        return iter(())

    def private_links(self, party: Party, plan: Plan, printing: PrintOptions) -> tuple[str, ...]:
        """Return a link for each named player, to a page that only they should see. By default there are none."""
        return ()

    def check_printing(
        self, party: Party, rules: Any, plan: Plan | None, printing: PrintOptions, report: Report
    ) -> None:
        """Report the problems that only this family's print settings can have. By default there are none."""
        return

    def already_printed(self, printing: PrintOptions) -> frozenset[str]:
        """Return the keys of the rules that show on an earlier print which this one adds to. By default, none."""
        return frozenset()

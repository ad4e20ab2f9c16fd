"""The pieces that a kit can have, and the options that say how to print them."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import NamedTuple

from printkit.kit.styles import Style
from printkit.party.assignments import Draw
from printkit.party.model import Party
from printkit.pdf.paper import LABEL_STOCK, MM, Grid, Paper
from printkit.problems import Change

NO_LABELS = "none"


class Piece(StrEnum):
    """One kind of printed thing. Each family's `FamilyKit` says which of these it can print."""

    SIGN = "sign"
    RULES = "rules"
    CHART = "chart"
    CARDS = "cards"
    TIMING = "timing"
    GUIDE = "guide"
    TABLE_CARD = "table-card"
    SLIPS = "slips"
    TAGS = "tags"
    STAND_INS = "stand-ins"
    WISH_CARDS = "wish-cards"
    ROSTER = "roster"
    POSTING = "posting"
    ONE_SHEET = "one-sheet"
    INVITATION = "invitation"
    INVITATION_CARDS = "invitation-cards"
    ALIGNMENT = "alignment"


CUTOUTS = frozenset([Piece.SLIPS, Piece.TAGS])
TO_CUT = CUTOUTS | {Piece.STAND_INS, Piece.INVITATION_CARDS, Piece.WISH_CARDS, Piece.CHART, Piece.CARDS}
INVITATIONS = frozenset([Piece.INVITATION, Piece.INVITATION_CARDS])
WITH_THE_RULES = frozenset([Piece.RULES, Piece.ONE_SHEET])
PICTURE_PIXELS = 1440  # The width of the invitation's PNG.
IN_BOTH_LANGUAGES = INVITATIONS | {Piece.RULES}


class SiteLinks(NamedTuple):
    """The links that a kit's QR codes to the published page could hold. Each tuple has the fullest link first."""

    guest: Mapping[str, tuple[str, ...]] = {}  # to the guest page, by the invitation's language
    play: tuple[str, ...] = ()  # to the Play step
    on_no_room: Callable[[Piece], object] = lambda piece: None  # is told of a piece that leaves its code off
    # For links that are made only as the kit is drawn, such as a sealed slip's. It has what the paper's fonts lack.
    party_as_typed: Party | None = None


class PrintOptions(NamedTuple):
    """How a kit is to be printed. An empty `only` means the family's usual pieces."""

    paper: Paper
    style: Style
    only: frozenset[Piece]
    spares: int | None
    from_number: int | None
    labels: str | None
    offset: tuple[float, float]  # How far to shift labels, in millimetres to the right and down.
    also_in: str | None  # A second language for the rules and the invitation.
    # This is False where a one-sheet replaces the tags. It is kept apart from `only`, which changes when the kit is
    # split into a file for each piece.
    has_tags: bool
    site: str  # The address of the host's page, or "" if it isn't known.
    links: SiteLinks = SiteLinks()
    draw: Draw | None = None  # Who gives to whom, if names have been drawn and the slips are wanted.
    sealed: bool = False  # Whether a draw's slips have a QR code in place of the recipient.
    only_changed: bool = False  # Whether to print just the slips that the draw's last update changed.

    def label_grid(self) -> Grid:
        """Return the positions of the labels on the chosen label sheet, shifted by `offset`."""
        return LABEL_STOCK[str(self.labels)].shifted(*(shift * MM for shift in self.offset))

    @property
    def players_before(self) -> int:
        """The head count of the earlier print whose slips and tags this one adds to, or 0 if it adds to none."""
        prints_cutouts = not self.only or self.only & CUTOUTS
        return self.from_number - 1 if self.from_number and prints_cutouts else 0

    @property
    def needs_players(self) -> bool:
        """Whether this print needs a head count. Only invitations and wish cards can be printed without one."""
        return not (self.only and self.only <= INVITATIONS | {Piece.WISH_CARDS})


def change_to_print(pieces: frozenset[Piece]) -> Change:
    """Return the change of settings that makes `only` name exactly these pieces."""
    return {"only": [str(piece) for piece in Piece if piece in pieces]}

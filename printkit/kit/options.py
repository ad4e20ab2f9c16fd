"""How a kit is to be printed, which is no part of the party."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from printkit.game.families import DICE, STEAL, AnyRules
from printkit.game.family import Family
from printkit.kit.styles import Style
from printkit.party.suggestions import PrintNeeds
from printkit.pdf.stock import LABEL_STOCK, MM, Grid, Paper
from printkit.problems import Change

NO_LABELS = "none"


class Piece(StrEnum):
    SIGN = "sign"
    RULES = "rules"
    CHART = "chart"
    TIMING = "timing"
    GUIDE = "guide"
    TABLE_CARD = "table-card"
    SLIPS = "slips"
    TAGS = "tags"
    ROSTER = "roster"
    ONE_SHEET = "one-sheet"
    INVITATION = "invitation"
    INVITATION_CARDS = "invitation-cards"
    ALIGNMENT = "alignment"


# Any family may print the others.
FAMILY_OF_PIECE: Mapping[Piece, Family[AnyRules]] = {
    **dict.fromkeys((Piece.SLIPS, Piece.TAGS, Piece.TABLE_CARD, Piece.ONE_SHEET, Piece.ALIGNMENT), STEAL),
    Piece.CHART: DICE,
}
CUTOUTS = frozenset([Piece.SLIPS, Piece.TAGS])
SHOWN_ON_CUTOUTS = frozenset(["circles", "freeze"])  # as their letters, and a tag's boxes
TO_CUT = CUTOUTS | {Piece.INVITATION_CARDS, Piece.CHART}
INVITATIONS = frozenset([Piece.INVITATION, Piece.INVITATION_CARDS])
WITH_THE_RULES = frozenset([Piece.RULES, Piece.ONE_SHEET])
PICTURE_PIXELS = 1440  # across the invitation, as a picture
IN_BOTH_LANGUAGES = INVITATIONS | {Piece.RULES}


class PrintOptions(NamedTuple):
    paper: Paper
    style: Style
    only: frozenset[Piece]
    spares: int | None
    from_number: int | None
    labels: str | None
    offset: tuple[float, float]  # millimetres right and down
    also_in: str | None  # a second language
    has_tags: bool  # False where a one-sheet takes their place; it stays so when the pieces are drawn one at a time

    def label_grid(self) -> Grid:
        """Where the `labels` lie on their sheet, once shifted by the `offset`."""
        return LABEL_STOCK[str(self.labels)].shifted(*(shift * MM for shift in self.offset))

    @property
    def players_before(self) -> int:
        """The head count of the earlier print whose slips and tags this one adds to, or 0 if it adds to none."""
        prints_cutouts = not self.only or self.only & CUTOUTS
        return self.from_number - 1 if self.from_number and prints_cutouts else 0

    @property
    def needs(self) -> PrintNeeds:
        own_family = bool(self.from_number or self.only & FAMILY_OF_PIECE.keys())
        return PrintNeeds(SHOWN_ON_CUTOUTS if self.players_before else frozenset(), own_family)

    @property
    def needs_players(self) -> bool:
        return not (self.only and self.only <= INVITATIONS)


def change_to_print(pieces: frozenset[Piece]) -> Change:
    return {"only": [str(piece) for piece in Piece if piece in pieces]}

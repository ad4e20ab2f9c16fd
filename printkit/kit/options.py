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

    def label_grid(self) -> Grid:
        """Where the `labels` lie on their sheet, once shifted by the `offset`."""
        return LABEL_STOCK[str(self.labels)].shifted(*(shift * MM for shift in self.offset))

    @property
    def needs(self) -> PrintNeeds:
        return PrintNeeds(self.from_number or 1, bool(self.from_number or self.only & FAMILY_OF_PIECE.keys()))

    @property
    def needs_players(self) -> bool:
        return not (self.only and self.only <= INVITATIONS)


def change_to_print(pieces: frozenset[Piece]) -> Change:
    return {"only": [str(piece) for piece in Piece if piece in pieces]}

"""How a kit is to be printed, which is no part of the party."""

from enum import StrEnum
from typing import NamedTuple

from printkit.kit.styles import Style
from printkit.pdf.stock import LABEL_STOCK, MM, Grid, Paper
from printkit.problems import Change

NO_LABELS = "none"


class Piece(StrEnum):
    SIGN = "sign"
    RULES = "rules"
    TIMING = "timing"
    GUIDE = "guide"
    SLIPS = "slips"
    TAGS = "tags"
    ROSTER = "roster"
    ONE_SHEET = "one-sheet"
    INVITATION = "invitation"
    INVITATION_CARDS = "invitation-cards"
    ALIGNMENT = "alignment"


CUTOUTS = frozenset([Piece.SLIPS, Piece.TAGS])
TO_CUT = CUTOUTS | {Piece.INVITATION_CARDS}
INVITATIONS = frozenset([Piece.INVITATION, Piece.INVITATION_CARDS])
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
    def needs_players(self) -> bool:
        return not (self.only and self.only <= INVITATIONS)


def change_to_print(pieces: frozenset[Piece]) -> Change:
    return {"only": [str(piece) for piece in Piece if piece in pieces]}

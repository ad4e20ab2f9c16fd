"""How a kit is to be printed, which is no part of the party."""

from dataclasses import dataclass
from enum import StrEnum

from printkit.kit.styles import Style
from printkit.pdf.stock import Paper

NO_LABELS = "none"


class Piece(StrEnum):
    SIGN = "sign"
    RULES = "rules"
    TIMING = "timing"
    GUIDE = "guide"
    SLIPS = "slips"
    TAGS = "tags"
    ROSTER = "roster"
    INVITATION = "invitation"
    ALIGNMENT = "alignment"


@dataclass(frozen=True)
class PrintOptions:
    paper: Paper
    style: Style
    only: frozenset[Piece]
    spares: int | None
    labels: str | None
    offset: tuple[float, float]  # millimetres right and down

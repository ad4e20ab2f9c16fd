"""What a gift should cost."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum


class Kind(StrEnum):
    ABOUT = "about"
    RANGE = "range"
    MIN = "min"
    MAX = "max"
    NONE = "none"


@dataclass(frozen=True)
class Budget:
    kind: Kind = Kind.NONE
    low: Decimal | None = None
    high: Decimal | None = None
    before: str = ""  # the currency, on the side of the amount where it is printed
    after: str = ""
    typed: str = ""

    @property
    def currency(self) -> str | None:
        return self.after or self.before or None

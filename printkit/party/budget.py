"""What a gift should cost."""

from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    ABOUT = "about"
    RANGE = "range"
    MIN = "min"
    MAX = "max"
    NONE = "none"
    TEXT = "text"  # it couldn't be read, and is printed as typed


class Budget(NamedTuple):
    kind: Kind = Kind.NONE
    low: Decimal | None = None
    high: Decimal | None = None
    before: str = ""  # the currency, on the side of the amount where it is printed
    after: str = ""
    typed: str = ""
    is_for_a_player: bool = False  # as "$20 total" is, however many gifts they bring

    @property
    def currency(self) -> str | None:
        return self.after or self.before or None

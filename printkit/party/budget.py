"""What a gift should cost."""

from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    """What a budget states: a rough amount, a range, a minimum, a maximum, or nothing that we can restate."""

    ABOUT = "about"
    RANGE = "range"
    MIN = "min"
    MAX = "max"
    NONE = "none"
    TEXT = "text"  # it couldn't be read, and is printed as typed


class Budget(NamedTuple):
    """A parsed budget. A rough amount has equal `low` and `high`, and a limit has only one of them."""

    kind: Kind = Kind.NONE
    low: Decimal | None = None
    high: Decimal | None = None
    before: str = ""  # the currency, on the side of the amount where it is printed
    after: str = ""
    typed: str = ""
    is_for_a_player: bool = False  # as "$20 total" is, however many gifts they bring

    @property
    def currency(self) -> str | None:
        """The currency's code or symbol, such as "CAD" or "$", or None if the host named none."""
        return self.after or self.before or None

"""Who gives to whom, once the names of a party are drawn."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Assignment(NamedTuple):
    """What one slip says. People are indexes into the party's named players, as the paper may respell a name."""

    giver: int
    recipient: int
    update: int  # The number of the update that last changed this slip, or 0 if none has.


@dataclass(frozen=True)
class Draw:
    """A draw that fits a party's people and keeps its rules."""

    assignments: tuple[Assignment, ...] = field(repr=False)  # One for each giver, in the order of the party's names.
    update: int  # The number of the last update, or 0 if there has been none.
    id: str  # It is random, and stays the same through updates.
    is_one_loop: bool

    @property
    def changed(self) -> tuple[Assignment, ...]:
        """The slips that the last update changed or added."""
        return tuple(slip for slip in self.assignments if self.update and slip.update == self.update)

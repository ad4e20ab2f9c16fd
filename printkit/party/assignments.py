"""Who gives to whom, once the names of a party are drawn, and what the steps of drawing give back."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from printkit.game.pairing import Pair
from printkit.problems import Finding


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

    @property
    def changed(self) -> tuple[Assignment, ...]:
        """The slips that the last update changed or added."""
        return tuple(slip for slip in self.assignments if self.update and slip.update == self.update)


class Remembered(NamedTuple):
    """The settings that a draw's file keeps beside its pairs. People are indexes into the draw's names."""

    households: tuple[tuple[int, ...], ...] = ()  # The members of each.
    never: tuple[Pair, ...] = ()
    must: tuple[Pair, ...] = ()
    wishes: tuple[tuple[int, str], ...] = ()  # Each person who has wishes, with their text.


class DrawResult(NamedTuple):
    """What came of drawing or updating. Only `file` holds any pair."""

    file: bytes | None  # This is None after an error.
    findings: tuple[Finding, ...]
    update: int = 0  # The number of the last update that changed a slip.
    changed: int = 0  # How many slips this step changed or added.
    joined: tuple[str, ...] = ()
    left: tuple[str, ...] = ()


class DrawSummary(NamedTuple):
    """What can be said of a draw without giving away any pair that the host didn't choose."""

    names: tuple[str, ...]
    drawn_on: date
    update: int
    id: str
    remembered: Remembered

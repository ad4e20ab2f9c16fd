"""What every family's forecast has in common: the pace of the room, and the range of minutes that is printed."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum
from math import inf
from typing import NamedTuple

CAP_MINUTES = 240  # No game is simulated for longer than this.
RANGE_LOW_FACTOR, RANGE_HIGH_FACTOR = 0.9, 1.15  # The printed range is at least this wide around the estimate.
STEP_MINUTES = 5  # Printed times are rounded to this,
EXACT_UNDER_MINUTES = 15  # except for times shorter than this.


class Pace(StrEnum):
    """How quickly the room plays."""

    QUICK = "quick"
    NORMAL = "normal"
    LEISURELY = "leisurely"
    SLOW = "slow"

    @property
    def factor(self) -> float:
        """The number by which this pace multiplies every duration."""
        return {Pace.QUICK: 0.8, Pace.NORMAL: 1.0, Pace.LEISURELY: 1.5, Pace.SLOW: 2.0}[self]


class Effort(Enum):
    """How many games to simulate. The search for suggestions starts with rough forecasts, which are quicker."""

    FULL = "full"
    ROUGH = "rough"


@dataclass(frozen=True)
class Forecast:
    """How long a game is likely to take. A `capped` game would pass CAP_MINUTES, and has no `low` or `high`."""

    minutes: int
    low: int | None
    high: int | None
    capped: bool
    # The JSON report has these two keys for every game. They are None in a game where nobody throws.
    throws: float | None = field(default=None, kw_only=True)  # The mean number of throws in the largest circle.
    empty_handed: float | None = field(default=None, kw_only=True)  # The mean number of players left with no gift.

    def fits(self, slot_minutes: int) -> bool:
        """Return True if even the top of the range is within so many minutes."""
        return self.high is not None and self.high <= slot_minutes


class Cutoff(NamedTuple):
    """When the host should call "pile only", which stops the stealing so that the game ends within its slot."""

    after_minutes: int | None
    cannot_steal: int | None  # The number of players in the whole party whose turn comes after the call.
    leaves_a_game: bool  # Whether at least half of the rounds start before the call.


# The cutoff in a family that has no such call.
NO_CUTOFF = Cutoff(None, None, leaves_a_game=False)


def printed_range(minutes: float, shortest: float = inf, longest: float = 0) -> tuple[int, int]:
    """Return the low and high minutes to print for an estimate, widened to include `shortest` and `longest`.

    The two ends are rounded, always differ, and have the estimate between them.
    """
    low = _round_minutes(min(shortest, minutes * RANGE_LOW_FACTOR))
    high = _round_minutes(max(longest, minutes * RANGE_HIGH_FACTOR))
    if low > round(minutes) or low == high:
        low -= STEP_MINUTES
    return low, high


def _round_minutes(minutes: float) -> int:
    """Round a duration to the nearest five minutes, or a short one to the nearest minute."""
    if minutes < EXACT_UNDER_MINUTES:
        return round(minutes)
    return STEP_MINUTES * round(minutes / STEP_MINUTES)

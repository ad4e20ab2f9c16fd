"""What every family's forecast has in common: the pace, the effort, the range, and how it stands to a slot."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum
from math import inf
from typing import NamedTuple

CAP_MINUTES = 240
RANGE_UNDER, RANGE_OVER = 0.9, 1.15
STEP_MINUTES, EXACT_UNDER = 5, 15


class Pace(StrEnum):
    QUICK = "quick"
    NORMAL = "normal"
    LEISURELY = "leisurely"
    SLOW = "slow"

    @property
    def factor(self) -> float:
        return {Pace.QUICK: 0.8, Pace.NORMAL: 1.0, Pace.LEISURELY: 1.5, Pace.SLOW: 2.0}[self]


class Effort(Enum):
    """How much to simulate. The search for suggestions starts with rough forecasts."""

    FULL = "full"
    ROUGH = "rough"


@dataclass(frozen=True)
class Forecast:
    minutes: int
    low: int | None
    high: int | None
    capped: bool
    # Only a dice game has these: the mean in the largest circle, and the mean number of players in the whole party.
    throws: float | None = field(default=None, kw_only=True)
    empty_handed: float | None = field(default=None, kw_only=True)

    def fits(self, slot_minutes: int) -> bool:
        return self.high is not None and self.high <= slot_minutes


class Cutoff(NamedTuple):
    """When to call pile-only, so that a game ends within its slot, and what that costs."""

    after_minutes: int | None
    cannot_steal: int | None  # players, in the whole party
    leaves_a_game: bool  # whether half the rounds start before it


NO_CUTOFF = Cutoff(None, None, leaves_a_game=False)  # for a family with no pile-only


def printed_range(minutes: float, shortest: float = inf, longest: float = 0) -> tuple[int, int]:
    """The range to print for an estimate, widened to `shortest` and `longest`. Its ends differ, and hold it."""
    low, high = _rounded(min(shortest, minutes * RANGE_UNDER)), _rounded(max(longest, minutes * RANGE_OVER))
    return low - STEP_MINUTES if low > round(minutes) or low == high else low, high


def _rounded(minutes: float) -> int:
    return round(minutes) if minutes < EXACT_UNDER else STEP_MINUTES * round(minutes / STEP_MINUTES)

"""What every family's forecast has in common: the pace, the effort, the range, and how it stands to a slot."""

from dataclasses import dataclass
from enum import StrEnum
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


class Effort(NamedTuple):
    """How much to simulate. A large party runs out of `moves` after fewer games, so that no forecast is slow."""

    fewest_games: int
    most_games: int
    moves: int


FULL, ROUGH = Effort(4, 64, 4500), Effort(1, 12, 300)


@dataclass(frozen=True)
class Forecast:
    minutes: int
    low: int | None
    high: int | None
    capped: bool

    def fits(self, slot_minutes: int) -> bool:
        return self.high is not None and self.high <= slot_minutes


class Cutoff(NamedTuple):
    """When to call pile-only, so that a game ends within its slot, and what that costs."""

    after_minutes: int | None
    cannot_steal: int  # players, in the whole party
    leaves_a_game: bool  # whether half the rounds start before it


def printed_range(minutes: float) -> tuple[int, int]:
    """The range to print for an estimate. Its ends differ, and the rounded estimate lies within them."""
    low, high = (_rounded(minutes * share) for share in (RANGE_UNDER, RANGE_OVER))
    return low - STEP_MINUTES if low > round(minutes) or low == high else low, high


def _rounded(minutes: float) -> int:
    return round(minutes) if minutes < EXACT_UNDER else STEP_MINUTES * round(minutes / STEP_MINUTES)

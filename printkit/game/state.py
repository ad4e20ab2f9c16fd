"""All that changes as a game is played. Seats count from 0, and so do gifts, as they leave the pile."""

from dataclasses import dataclass
from enum import Enum


class Phase(Enum):
    LAPS = "laps"
    ENDING = "ending"
    OVER = "over"


@dataclass(slots=True)
class State:
    """No field has a default, so that `start` and `copy` can't forget one."""

    phase: Phase
    mover: int
    holders: list[int]  # by gift
    times_stolen: list[int]  # by gift
    steals_made: list[int]  # by seat
    times_robbed: list[int]  # by seat
    chain: list[tuple[int, int]]  # this round's steals, as (victim, gift)
    lost_by: dict[int, tuple[int, ...]]  # the same by gift, since a chain can be long to search
    swappers: list[int]  # who has swapped in the ending

    @staticmethod
    def start(players: int) -> "State":
        return State(
            phase=Phase.LAPS,
            mover=0,
            holders=[],
            times_stolen=[],
            steals_made=[0] * players,
            times_robbed=[0] * players,
            chain=[],
            lost_by={},
            swappers=[],
        )

    def copy(self) -> "State":
        return State(
            phase=self.phase,
            mover=self.mover,
            holders=self.holders.copy(),
            times_stolen=self.times_stolen.copy(),
            steals_made=self.steals_made.copy(),
            times_robbed=self.times_robbed.copy(),
            chain=self.chain.copy(),
            lost_by=self.lost_by.copy(),
            swappers=self.swappers.copy(),
        )

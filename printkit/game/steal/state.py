"""All that changes as a game is played. Seats count from 0, and so do gifts, as they leave the pile."""

from dataclasses import dataclass
from enum import Enum

OPENER = 0
MIDDLE = -1  # the holder of a gift that has been put back
GONE = -2  # and of one that has left with its player


class Phase(Enum):
    LAPS = "laps"
    ENDING = "ending"
    LAST_ROUND = "last-round"  # what follows once the opener has put a gift back
    OVER = "over"


@dataclass(slots=True, repr=False)
class State:
    """A game's position. No field has a default, so that `start` and `copy` can't forget one."""

    phase: Phase
    mover: int
    holders: list[int]  # by gift
    times_stolen: list[int]  # by gift
    steals_made: list[int]  # by seat
    times_robbed: list[int]  # by seat
    chain: list[tuple[int, int]]  # this round's steals, as (victim, gift)
    stolen_this_round: set[int]  # the chain's gifts, since a chain can be long to search
    losses: dict[tuple[int, int], int]  # by (victim, gift): how many gifts were out when they last lost it
    swappers: list[int]  # who has had their choice in the ending

    @staticmethod
    def start(players: int) -> "State":
        return State(
            phase=Phase.LAPS,
            mover=OPENER,
            holders=[],
            times_stolen=[],
            steals_made=[0] * players,
            times_robbed=[0] * players,
            chain=[],
            stolen_this_round=set(),
            losses={},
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
            stolen_this_round=self.stolen_this_round.copy(),
            losses=self.losses.copy(),
            swappers=self.swappers.copy(),
        )

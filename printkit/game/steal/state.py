"""The state of a steal game: everything that changes as it is played.

Players are identified by seat, from 0. Gifts are numbered from 0, in the order in which they leave the pile.
"""

from dataclasses import dataclass
from enum import Enum

OPENER = 0  # the seat of the player who opens the first gift
# These stand in for a seat in `State.holders`, when no player in the game holds the gift.
MIDDLE = -1  # the opener has put it back in the middle
GONE = -2  # it left with its player


class Phase(Enum):
    """The stages of a game, in the order in which they come."""

    LAPS = "laps"  # players are called in turn, until the pile is empty
    ENDING = "ending"  # the final swaps, or the opener's chance to put a gift back
    LAST_ROUND = "last-round"  # the steals that follow once the opener has put a gift back
    OVER = "over"


@dataclass(slots=True, repr=False)
class State:
    """A game's position. No field has a default, so that `start` and `copy` can't forget one."""

    phase: Phase
    mover: int  # the seat whose move it is
    holders: list[int]  # by gift: the seat that holds it. Gifts that are still in the pile have no entry
    times_stolen: list[int]  # by gift
    steals_made: list[int]  # by seat
    times_robbed: list[int]  # by seat
    chain: list[tuple[int, int]]  # this round's steals, as (victim, gift)
    stolen_this_round: set[int]  # the gifts in `chain`, as a set for quick look-up
    losses: dict[tuple[int, int], int]  # by (victim, gift): how many gifts were out when they last lost it
    swappers: list[int]  # the seats that have already swapped or kept in the ending

    @staticmethod
    def start(players: int) -> "State":
        """Return the state before the first move of a game with this many players."""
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
        """Return a copy that shares no list, set or dict with this state."""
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

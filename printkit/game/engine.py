"""Plays one circle's game, move by move. Seats count from 0, and so do gifts, as they leave the pile."""

import copy
from typing import NamedTuple, Self

from printkit.game.rules import Ending, Rules, StealBack


class Move(NamedTuple):
    """Who gets what. A steal names the gift to `take`; a swap in the ending also names one to `give`."""

    kind: str
    take: int = -1
    give: int = -1


OPEN = Move("open")
KEEP = Move("keep")


def steal(gift: int) -> Move:
    return Move("steal", gift)


class Game:
    def __init__(self, rules: Rules, players: int) -> None:
        if players < 2:
            raise ValueError("a game needs at least 2 players")
        self.rules = rules
        self.players = players
        self.gifts = players * rules.gifts_each
        self.mover = 0
        self.over = False
        self.holders: list[int] = []
        self.times_stolen: list[int] = []
        self.steals_made = [0] * players
        self.times_robbed = [0] * players
        self.chain: list[tuple[int, int]] = []  # this round's steals, as (victim, gift)
        self.lost_by: dict[int, tuple[int, ...]] = {}  # the same by gift, since a chain can be long to search
        self.swappers: list[int] = []  # who has swapped in the ending

    @property
    def pile(self) -> int:
        return self.gifts - len(self.holders)

    def legal_moves(self) -> list[Move]:
        if self.over:
            return []
        if not self.pile:
            return [KEEP, *self._swaps()]
        if not self.mover_may_steal():
            return [OPEN]
        return [OPEN, *(steal(gift) for gift in range(len(self.holders)) if self.may_steal(gift))]

    def play(self, move: Move) -> None:
        if not self._is_legal(move):
            raise ValueError(f"{move!r} is not a legal move")
        if move == OPEN:
            self._end_round(self.mover)
        elif move == KEEP:
            self.over = True
        elif self.pile:
            self._steal(move.take)
        else:
            self._swap(move.take, move.give)

    def copy(self) -> Self:
        fork = copy.copy(self)
        vars(fork).update({name: value.copy() for name, value in vars(self).items() if isinstance(value, list | dict)})
        return fork

    def mover_may_steal(self) -> bool:
        return (
            len(self.chain) != self.rules.chain_limit and self.steals_made[self.mover] != self.rules.steals_per_player
        )

    def may_steal(self, gift: int) -> bool:
        holder = self.holders[gift]
        return not (
            holder == self.mover
            or self.is_frozen(gift)
            or self.times_robbed[holder] == self.rules.robbed_limit
            or self.is_steal_back(gift)
            or (self.rules.once_per_round and gift in self.lost_by)
        )

    def is_frozen(self, gift: int) -> bool:
        return self.times_stolen[gift] == self.rules.freeze

    def is_steal_back(self, gift: int) -> bool:
        if self.rules.steal_back is StealBack.NEXT_ROUND:
            return self.mover in self.lost_by.get(gift, ())
        return self.rules.steal_back is StealBack.NEXT_MOVE and self.chain[-1:] == [(self.mover, gift)]

    def _is_legal(self, move: Move) -> bool:
        """As `move in legal_moves()`, without listing every steal: the forecast plays thousands of moves."""
        if not self.pile or not isinstance(move, Move):
            return move in self.legal_moves()
        return move == OPEN or (
            move == ("steal", move.take, -1)
            and move.take in range(len(self.holders))
            and self.mover_may_steal()
            and self.may_steal(move.take)
        )

    def _swaps(self) -> list[Move]:
        own = [gift for gift, holder in enumerate(self.holders) if holder == self.mover]
        return [
            Move("swap", take, give)
            for take, holder in enumerate(self.holders)
            if holder != self.mover and holder not in self.swappers and not self.is_frozen(take)
            for give in own
        ]

    def _steal(self, gift: int) -> None:
        victim, self.holders[gift] = self.holders[gift], self.mover
        self.times_stolen[gift] += 1
        self.steals_made[self.mover] += 1
        self.times_robbed[victim] += 1
        if self.rules.opens_then_swaps:
            self._end_round(victim)
        else:
            self.chain.append((victim, gift))
            self.lost_by[gift] = (*self.lost_by.get(gift, ()), victim)
            self.mover = victim

    def _end_round(self, new_holder: int) -> None:
        self.holders.append(new_holder)
        self.times_stolen.append(0)
        self.chain, self.lost_by = [], {}
        self.mover = len(self.holders) % self.players  # back to the opener once the pile is empty
        self.over = not self.pile and self.rules.ending is Ending.NONE

    def _swap(self, take: int, give: int) -> None:
        partner = self.holders[take]
        self.holders[take], self.holders[give] = self.mover, partner
        self.swappers.append(self.mover)
        self.mover = partner
        self.over = self.rules.ending is Ending.SWAP or len(self.swappers) == self.players - 1

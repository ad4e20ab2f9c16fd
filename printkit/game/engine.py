"""Plays one circle's game, move by move: the laps, and then the ending."""

import copy
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, Self

from printkit.game.rules import RULES, Ending, Rules, is_frozen
from printkit.game.state import Phase, State

LAPS, ENDING, OVER = Phase.LAPS, Phase.ENDING, Phase.OVER  # an enum's members are slow to reach on Python 3.11


class Move(NamedTuple):
    """Who gets what. A steal names the gift to `take`; a swap in the ending also names one to `give`."""

    kind: str
    take: int = -1
    give: int = -1


OPEN = Move("open")
KEEP = Move("keep")


@cache
def steal(gift: int) -> Move:
    return Move("steal", gift)


class Game:
    """One circle's game, for 2 players or more. Seat 0 opens.

    >>> import printkit
    >>> game = Game(printkit.plan(players=4).rules, players=4)
    >>> while not game.over:
    ...     game.play(game.legal_moves()[-1])
    >>> game.legal_moves()
    []
    """

    def __init__(self, rules: Rules, players: int) -> None:
        if players < 2:
            raise ValueError("a game needs at least 2 players")
        self.rules = rules
        self.players = players
        self.gifts = players * rules.gifts_each
        self.state = State.start(players)
        self._steal_ends_round = rules.opens_then_swaps
        in_play = [(rule, value) for key, rule in RULES.items() if (value := getattr(rules, key))]
        self._bars = tuple((rule.bars, value) for rule, value in in_play if rule.bars)
        self._stops = tuple((rule.stops, value) for rule, value in in_play if rule.stops)

    @property
    def over(self) -> bool:
        """Whether the ending has been played."""
        return self.state.phase is OVER

    @property
    def pile(self) -> int:
        return self.gifts - len(self.state.holders)

    def legal_moves(self) -> list[Move]:
        """Every move that `play` would accept now."""
        return list(filter(self._is_legal, self._conceivable_moves()))

    def play(self, move: Move) -> None:
        """Changes the game in place, or raises ValueError and leaves it as it was."""
        if not (isinstance(move, Move) and self._is_legal(move)):
            raise ValueError(f"{move!r} is not a legal move")
        if move.kind == "steal":
            self._steal(move.take)
        elif move == OPEN:
            self._end_round(self.state.mover)
        elif move == KEEP:
            self.state.phase = OVER
        else:
            self._swap(move.take, move.give)

    def copy(self) -> Self:
        """A game that goes on from here by itself."""
        fork = copy.copy(self)
        fork.state = self.state.copy()  # nothing else ever changes
        return fork

    # The forecast asks these two very often, and a loop takes half the time of any().
    def mover_may_steal(self) -> bool:
        for stops, value in self._stops:  # noqa: SIM110
            if stops(self.state, value):
                return False
        return True

    def is_in_reach(self, gift: int) -> bool:
        state = self.state
        for bars, value in self._bars:
            if bars(state, value, gift):
                return False
        return state.holders[gift] != state.mover

    def is_frozen(self, gift: int) -> bool:
        return self.rules.freeze is not None and is_frozen(self.state, self.rules.freeze, gift)

    def _conceivable_moves(self) -> Iterator[Move]:
        state = self.state
        gifts = range(len(state.holders))
        if state.phase is LAPS:
            yield from (OPEN, *map(steal, gifts))
        elif state.phase is ENDING:
            own = [gift for gift in gifts if state.holders[gift] == state.mover]
            yield from (KEEP, *(Move("swap", take, give) for take in gifts for give in own))

    def _is_legal(self, move: Move) -> bool:
        kind, take, give = move
        phase, gifts = self.state.phase, range(len(self.state.holders))
        if kind == "steal":
            return phase is LAPS and take in gifts and give == -1 and self.mover_may_steal() and self.is_in_reach(take)
        if kind == "swap":
            return phase is ENDING and take in gifts and give in gifts and self._may_swap(take, give)
        return (phase is LAPS and move == OPEN) or (phase is ENDING and move == KEEP)

    def _may_swap(self, take: int, give: int) -> bool:
        state = self.state
        is_new_partner = state.holders[take] != state.mover and state.holders[take] not in state.swappers
        return state.holders[give] == state.mover and is_new_partner and not self.is_frozen(take)

    def _steal(self, gift: int) -> None:
        state = self.state
        victim, state.holders[gift] = state.holders[gift], state.mover
        state.times_stolen[gift] += 1
        state.steals_made[state.mover] += 1
        state.times_robbed[victim] += 1
        if self._steal_ends_round:
            self._end_round(victim)
        else:
            state.chain.append((victim, gift))
            state.lost_by[gift] = (*state.lost_by.get(gift, ()), victim)
            state.mover = victim

    def _end_round(self, new_holder: int) -> None:
        state = self.state
        state.holders.append(new_holder)
        state.times_stolen.append(0)
        state.chain, state.lost_by = [], {}
        state.mover = len(state.holders) % self.players  # back to the opener once the pile is empty
        if not self.pile:
            state.phase = OVER if self.rules.ending is Ending.NONE else ENDING

    def _swap(self, take: int, give: int) -> None:
        state = self.state
        partner = state.holders[take]
        state.holders[take], state.holders[give] = state.mover, partner
        state.swappers.append(state.mover)
        state.mover = partner
        if self.rules.ending is Ending.SWAP or len(state.swappers) >= self.players - 1:
            state.phase = OVER

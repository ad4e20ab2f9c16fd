"""Plays one circle's game, move by move: the laps, and then the ending."""

import copy
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple, Self

from printkit.game.steal.rules import RULES, Ending, Rules, is_frozen
from printkit.game.steal.state import GONE, MIDDLE, OPENER, Phase, State

LAPS, ENDING, LAST_ROUND, OVER = Phase  # an enum's members are slow to reach on Python 3.11


class Move(NamedTuple):
    """Who gets what. A steal names the gift to `take`; a swap or a put-back also names one to `give` up."""

    kind: str
    take: int = -1
    give: int = -1


OPEN = Move("open")  # from the pile or, in the last round, from the middle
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
        self.opener = OPENER
        self._follow(rules.laps(players))
        self.state = State.start(players)
        self._steal_ends_round = rules.opens_then_swaps
        in_play = [(rule, value) for key, rule in RULES.items() if (value := getattr(rules, key))]
        self._bars = tuple((rule.bars, value) for rule, value in in_play if rule.bars)
        self._lasting_bars = tuple((rule.bars, value) for rule, value in in_play if rule.bars and rule.bars_for_good)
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
        self.play_unchecked(move)

    def play_unchecked(self, move: Move) -> None:
        """For the forecast, whose players have asked what is allowed before they choose."""
        if move.kind == "steal":
            self._steal(move.take)
        elif move == OPEN:
            self._end_round(self.state.mover)
        elif move == KEEP:
            self._end_choice(partner=None)
        elif move.kind == "swap":
            self._swap(move.take, move.give)
        else:
            self._put_back(move.take, move.give)

    def copy(self) -> Self:
        """A game that goes on from here by itself."""
        fork = copy.copy(self)
        fork.state = self.state.copy()  # no move changes anything else
        return fork

    # The forecast asks these two very often, and a loop takes half the time of any().
    def mover_may_steal(self) -> bool:
        for stops, value in self._stops:  # noqa: SIM110
            if stops(self.state, value):
                return False
        return True

    def is_in_reach(self, gift: int) -> bool:
        state = self.state
        if (holder := state.holders[gift]) == state.mover or holder < 0:  # in the middle, or gone
            return False
        for bars, value in self._bars:  # noqa: SIM110
            if bars(state, value, gift):
                return False
        return True

    def is_out_of_play(self, gift: int) -> bool:
        """Whether nobody can ever steal it again."""
        return any(bars(self.state, value, gift) for bars, value in self._lasting_bars)

    def is_in_reach_at_ending(self, gift: int) -> bool:
        """Whether the mover may take this gift in a final swap, or in the steal that follows a put-back."""
        state, rules = self.state, self.rules
        holder = state.holders[gift]
        if holder in (state.mover, GONE) or (self.is_frozen(gift) and not rules.ending_takes_frozen):
            return False
        if rules.ending is Ending.PUT_BACK:
            barred = any(bars(state, value, gift) for bars, value in self._bars if bars is not is_frozen)
            return self.mover_may_steal() and not barred
        return rules.ending is Ending.SWAP_ROUND or holder not in state.swappers

    def is_frozen(self, gift: int) -> bool:
        return self.rules.freeze is not None and is_frozen(self.state, self.rules.freeze, gift)

    def movers_gifts(self) -> list[int]:
        return [gift for gift, holder in enumerate(self.state.holders) if holder == self.state.mover]

    def exchange(self, take: int, give: int) -> Move:
        """The move of this game's ending that takes one gift and gives up another."""
        return Move("put-back" if self.rules.ending is Ending.PUT_BACK else "swap", take, give)

    def _follow(self, laps: Sequence[Sequence[int]]) -> None:
        """Takes the order of play, as `Rules.laps` gives it. Each round brings one gift out of the pile."""
        self.calls, self.final_lap = tuple(chain(*laps[:-1])), laps[-1]
        self.gifts = len(self.calls)

    def _conceivable_moves(self) -> Iterator[Move]:
        gifts = range(len(self.state.holders))
        if self.state.phase is ENDING:
            own = self.movers_gifts()
            yield from (KEEP, *(self.exchange(take, give) for take in gifts for give in own))
        else:
            yield from (OPEN, *map(steal, gifts))

    def _is_legal(self, move: Move) -> bool:
        state = self.state
        kind, take, give = move
        gifts = range(len(state.holders))
        if state.phase is OVER:
            return False
        if state.phase is ENDING:
            is_exchange = move == self.exchange(take, give) and take in gifts and give in gifts
            gives_their_own = is_exchange and state.holders[give] == state.mover
            return move == KEEP or (gives_their_own and self.is_in_reach_at_ending(take))
        is_steal = kind == "steal" and take in gifts and give == -1
        return (is_steal and self.mover_may_steal() and self.is_in_reach(take)) or move == OPEN

    def _steal(self, gift: int) -> None:
        state = self.state
        victim, state.holders[gift] = state.holders[gift], state.mover
        state.times_stolen[gift] += 1
        state.steals_made[state.mover] += 1
        state.times_robbed[victim] += 1
        state.losses[victim, gift] = len(state.holders)
        if self._steal_ends_round:
            self._end_round(victim)
        else:
            state.chain.append((victim, gift))
            state.stolen_this_round.add(gift)
            state.mover = victim

    def _end_round(self, new_holder: int) -> None:
        state = self.state
        if state.phase is LAST_ROUND:
            state.holders[state.holders.index(MIDDLE)] = new_holder
            state.phase = OVER
            return
        state.holders.append(new_holder)
        state.times_stolen.append(0)
        state.chain, state.stolen_this_round = [], set()
        self._call_next()

    def _call_next(self) -> None:
        if (rounds := len(self.state.holders)) < self.gifts:
            self.state.mover = self.calls[rounds]
        else:
            self._start_ending()

    def _start_ending(self) -> None:
        state, rules = self.state, self.rules
        forfeited = rules.ending_is_openers and rules.ending_if_unrobbed and state.times_robbed[self.opener]
        state.phase = OVER if rules.ending is Ending.NONE or forfeited else ENDING
        state.mover = self.opener if rules.ending_is_openers else self.final_lap[0]

    def _put_back(self, take: int, give: int) -> None:
        self.state.holders[give] = MIDDLE
        self.state.phase = LAST_ROUND
        self._steal(take)

    def _swap(self, take: int, give: int) -> None:
        state = self.state
        partner = state.holders[take]
        state.holders[take], state.holders[give] = state.mover, partner
        self._end_choice(partner)

    def _end_choice(self, partner: int | None) -> None:
        """Hands the ending on, after a swap with this partner or a keep."""
        state, ending = self.state, self.rules.ending
        state.swappers.append(state.mover)
        chosen = len(state.swappers)
        if ending is Ending.SWAP_ROUND and chosen < len(self.final_lap):
            state.mover = self.final_lap[chosen]
        elif ending is Ending.SWAP_CHAIN and partner is not None and chosen < len(self.final_lap) - 1:
            state.mover = partner
        else:
            state.phase = OVER

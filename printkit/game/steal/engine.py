"""The rules engine of the steal game: lists the legal moves of one circle's game, and plays them.

A round starts when a player is called, and ends when a gift leaves the pile. A lap is one round for each player.
After the last lap comes the ending, such as a final swap.
"""

import copy
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, product
from typing import NamedTuple, Self

from printkit.game.steal.rules import RULES, Ending, Rules, is_frozen
from printkit.game.steal.state import GONE, MIDDLE, OPENER, Phase, State

LAPS, ENDING, LAST_ROUND, OVER = Phase  # Looking up an enum's member is slow on Python 3.11.
NO_GIFT = -1


class Move(NamedTuple):
    """One move, whose `kind` is "open", "steal", "keep", "swap" or "put-back".

    A steal names the gift to `take`. A swap or a put-back also names the gift to `give` up.
    """

    kind: str
    take: int = NO_GIFT
    give: int = NO_GIFT


OPEN = Move("open")  # takes a gift from the pile or, in the last round, from the middle
KEEP = Move("keep")  # declines to swap or put back in the ending


@cache
def steal(gift: int) -> Move:
    """Return the move that steals this gift."""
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
        self._set_order_of_play(rules.laps(players))
        self.state = State.start(players)
        self._steal_ends_round = rules.opens_then_swaps
        # Each of these holds (check, the rule's value) for the rules that are switched on.
        active = [(rule, getattr(rules, key)) for key, rule in RULES.items() if getattr(rules, key)]
        self._gift_bans = tuple((rule.bars, value) for rule, value in active if rule.bars)
        self._lasting_bans = tuple((rule.bars, value) for rule, value in active if rule.bars and rule.bars_for_good)
        self._mover_bans = tuple((rule.stops, value) for rule, value in active if rule.stops)

    @property
    def over(self) -> bool:
        """Whether the game has finished, ending included."""
        return self.state.phase is OVER

    @property
    def pile(self) -> int:
        """The number of gifts that are still in the pile."""
        return self.gifts - len(self.state.holders)

    def legal_moves(self) -> list[Move]:
        """Return every move that `play` would accept now."""
        return list(filter(self._is_legal, self._candidate_moves()))

    def play(self, move: Move) -> None:
        """Play a move, changing the game in place. For an illegal move, raise ValueError and change nothing."""
        if not (isinstance(move, Move) and self._is_legal(move)):
            raise ValueError(f"{move!r} is not a legal move")
        self.play_unchecked(move)

    def play_unchecked(self, move: Move) -> None:
        """Play a move that the caller knows to be legal. Skipping the check makes simulations faster."""
        if move.kind == "steal":
            self._steal(move.take)
        elif move == OPEN:
            self._end_round(self.state.mover)
        elif move == KEEP:
            self._advance_ending(partner=None)
        elif move.kind == "swap":
            self._swap(move.take, move.give)
        else:
            self._put_back(move.take, move.give)

    def copy(self) -> Self:
        """Return a copy of the game that can be played on without changing this one."""
        fork = copy.copy(self)
        fork.state = self.state.copy()  # A move changes nothing but the state.
        return fork

    # The forecast calls the next three methods very often, and a loop takes half the time of any().
    def mover_may_steal(self) -> bool:
        """Return False if a rule, such as a limit on steals, stops the current player from stealing at all."""
        for stops, value in self._mover_bans:  # noqa: SIM110
            if stops(self.state, value):
                return False
        return True

    def is_in_reach(self, gift: int) -> bool:
        """Return True if another player holds this gift and no rule protects it from the current player.

        A steal is legal only if `mover_may_steal` is true as well.
        """
        state = self.state
        holder = state.holders[gift]
        if holder == state.mover or holder < 0:  # MIDDLE and GONE are negative.
            return False
        for bars, value in self._gift_bans:  # noqa: SIM110
            if bars(state, value, gift):
                return False
        return True

    def is_out_of_play(self, gift: int) -> bool:
        """Return True if nobody can ever steal this gift again, for example because it is frozen."""
        for bars, value in self._lasting_bans:  # noqa: SIM110
            if bars(self.state, value, gift):
                return True
        return False

    def is_in_reach_at_ending(self, gift: int) -> bool:
        """Return True if the current player may take this gift in a final swap, or by putting their own gift back."""
        state, rules = self.state, self.rules
        holder = state.holders[gift]
        if holder in (state.mover, GONE) or (self.is_frozen(gift) and not rules.ending_takes_frozen):
            return False
        if rules.ending is Ending.PUT_BACK:
            barred = any(bars(state, value, gift) for bars, value in self._gift_bans if bars is not is_frozen)
            return self.mover_may_steal() and not barred
        return rules.ending is Ending.SWAP_ROUND or holder not in state.swappers

    def is_frozen(self, gift: int) -> bool:
        """Return True if this gift has been stolen as many times as the `freeze` rule allows."""
        return self.rules.freeze is not None and is_frozen(self.state, self.rules.freeze, gift)

    def movers_gifts(self) -> list[int]:
        """Return the gifts that the current player holds."""
        return [gift for gift, holder in enumerate(self.state.holders) if holder == self.state.mover]

    def exchange(self, take: int, give: int) -> Move:
        """Return the ending's move that takes one gift and gives up another: a put-back or a swap, as the rules say."""
        return Move("put-back" if self.rules.ending is Ending.PUT_BACK else "swap", take, give)

    def _set_order_of_play(self, laps: Sequence[Sequence[int]]) -> None:
        """Store who is called in each round, and from that the number of gifts, which is one for each round.

        `laps` lists the seats of each lap in order. Its last entry is the order for a final round of swaps.
        """
        self.calls = tuple(chain(*laps[:-1]))  # by round: the seat that is called
        self.final_lap = laps[-1]
        self.gifts = len(self.calls)

    def _candidate_moves(self) -> Iterator[Move]:
        """Yield every move of the kinds that this phase of the game has, whether it is legal or not."""
        gifts = range(len(self.state.holders))
        if self.state.phase is ENDING:
            yield KEEP
            for take, give in product(gifts, self.movers_gifts()):
                yield self.exchange(take, give)
        else:
            yield OPEN
            yield from map(steal, gifts)

    def _is_legal(self, move: Move) -> bool:
        """Return True if the rules let the current player make this move now."""
        state = self.state
        kind, take, give = move
        gifts = range(len(state.holders))
        if state.phase is OVER:
            return False
        if state.phase is ENDING:
            is_exchange = move == self.exchange(take, give) and take in gifts and give in gifts
            gives_their_own = is_exchange and state.holders[give] == state.mover
            return move == KEEP or (gives_their_own and self.is_in_reach_at_ending(take))
        is_steal = kind == "steal" and take in gifts and give == NO_GIFT
        return (is_steal and self.mover_may_steal() and self.is_in_reach(take)) or move == OPEN

    def _steal(self, gift: int) -> None:
        """Give this gift to the current player, and record the steal.

        The victim moves next or, if the rules make a steal end the round, gets the round's new gift.
        """
        state = self.state
        victim = state.holders[gift]
        state.holders[gift] = state.mover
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
        """Give the next gift of the pile to the seat `new_holder`, and start the next round or the ending.

        In the last round they get the gift in the middle instead, and the game is over.
        """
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
        """Give the move to the player who starts the next round, or start the ending if the pile is empty."""
        rounds_played = len(self.state.holders)
        if rounds_played < self.gifts:
            self.state.mover = self.calls[rounds_played]
        else:
            self._start_ending()

    def _start_ending(self) -> None:
        """Give the move to the first player of the ending, or finish the game if no ending is to be played."""
        state, rules = self.state, self.rules
        forfeited = rules.ending_is_openers and rules.ending_if_unrobbed and state.times_robbed[self.opener] > 0
        state.phase = OVER if rules.ending is Ending.NONE or forfeited else ENDING
        state.mover = self.opener if rules.ending_is_openers else self.final_lap[0]

    def _put_back(self, take: int, give: int) -> None:
        """Put the current player's gift `give` in the middle and steal the gift `take`, which starts the last round."""
        self.state.holders[give] = MIDDLE
        self.state.phase = LAST_ROUND
        self._steal(take)

    def _swap(self, take: int, give: int) -> None:
        """Exchange the current player's gift `give` for the gift `take`, as their turn in the ending."""
        state = self.state
        partner = state.holders[take]
        state.holders[take], state.holders[give] = state.mover, partner
        self._advance_ending(partner)

    def _advance_ending(self, partner: int | None) -> None:
        """Record the current player's turn in the ending, and then pass the move on or finish the game.

        `partner` is the seat that they swapped with, or None if they kept their gift.
        """
        state, ending = self.state, self.rules.ending
        state.swappers.append(state.mover)
        turns_taken = len(state.swappers)
        if ending is Ending.SWAP_ROUND and turns_taken < len(self.final_lap):
            state.mover = self.final_lap[turns_taken]
        elif ending is Ending.SWAP_CHAIN and partner is not None and turns_taken < len(self.final_lap) - 1:
            state.mover = partner
        else:
            state.phase = OVER

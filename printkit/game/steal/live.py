"""A steal game as it is played at a real party, with latecomers, leavers, die rolls and the host's decisions."""

import copy
from collections.abc import Iterator, Sequence
from typing import Self

from printkit.game.steal.engine import ENDING, LAPS, LAST_ROUND, OVER, Game, Move
from printkit.game.steal.rules import RULES, Ending, Rules
from printkit.game.steal.state import GONE, MIDDLE
from printkit.kinds import DIE_FACES

FEWEST_PRESENT = 2


class LiveGame(Game):
    """A `Game` that also handles events between moves, such as a player leaving. These are not in `legal_moves()`.

    Each method changes the game in place, or raises ValueError and leaves it as it was.

    >>> game = LiveGame(Rules(), players=3)
    >>> game.join()
    >>> game.leave(0)
    >>> game.present, game.pile, game.opener
    ([1, 2, 3], 3, 1)
    """

    def __init__(
        self, rules: Rules, players: int, laps: Sequence[Sequence[int]] = (), host_draws: bool = False
    ) -> None:
        """Start a game. `laps`, if given, is the order of play to use in place of `Rules.laps`.

        If `host_draws` is true, each round waits until `call` says which player the host has drawn from the bowl.
        """
        super().__init__(rules, players)
        self.laps = [list(lap) for lap in laps or rules.laps(players)]
        if list(map(sorted, self.laps)) != list(map(sorted, rules.laps(players))):
            raise ValueError("each lap must call every player once")
        self.host_draws = host_draws
        self.left: set[int] = set()  # the seats of the players who have left
        self.is_pile_only = False
        self.rolled: int | None = None  # the face that the current player has rolled for this move
        self.is_out_of_time = False  # set by the caller when the move timer runs out
        self.bowl: list[int] = []  # the seats that the host may draw, or empty if the game isn't waiting for a draw
        self._update_order_of_play()
        self._call_next()
        self._begin_move()

    @property
    def present(self) -> list[int]:
        """The seats of the players who have not left."""
        return [seat for seat in range(self.players) if seat not in self.left]

    @property
    def called_next(self) -> int | None:
        """The seat that is called after this round, or None if nobody is."""
        state = self.state
        if state.phase is LAPS:
            following = self.calls[len(state.holders) + 1 :]
        elif self._is_round_of_swaps:
            following = tuple(self.final_lap[len(state.swappers) + 1 :])
        else:
            return None
        return following[0] if following else None

    def play(self, move: Move) -> None:
        """Play a move, or raise ValueError if it is illegal, and reset the die and the timer for the next one."""
        super().play(move)
        self._begin_move()

    def copy(self) -> Self:
        """Return a copy of the game that can be played on without changing this one."""
        return copy.deepcopy(self)

    def mover_may_steal(self) -> bool:
        """Return False if a rule, "pile only", a failed roll or the timer stops the current player from stealing."""
        return not any(self._reasons_not_to_steal()) and super().mover_may_steal()

    def may_take(self, gift: int) -> bool:
        """Return True if some legal move takes this gift from its holder."""
        if self.over or self.bowl:
            return False
        if self.state.phase is ENDING:
            return self.is_in_reach_at_ending(gift)
        return self.mover_may_steal() and self.is_in_reach(gift)

    def objection(self, gift: int) -> str | None:
        """Return why the current player may not take this gift, or None if they may.

        The reason is a rule's key, such as "freeze", or another code, such as "own" or "pile-only".
        """
        return None if self.may_take(gift) else next(self._objections(gift))

    @property
    def has_steal_to_choose(self) -> bool:
        """Whether the current player could steal some gift now, so that the die and the timer apply.

        A final swap doesn't count as a steal.
        """
        is_final_swap = self.state.phase is ENDING and self.rules.ends_in_swaps
        return not is_final_swap and any(map(self.may_take, range(len(self.state.holders))))

    @property
    def may_roll(self) -> bool:
        """Whether the game uses a die, and the current player has a steal to roll for and has not rolled yet."""
        return bool(self.rules.dice) and self.rolled is None and self.has_steal_to_choose

    def roll(self, face: int) -> None:
        """Record the face, from 1 to 6, that the current player rolled for the right to steal."""
        _require(self.may_roll and 1 <= face <= DIE_FACES, "there is no such roll to make")
        self.rolled = face

    def call(self, seat: int) -> None:
        """Give this round to the player whom the host has drawn from the bowl."""
        _require(seat in self.bowl, "that player isn't in the bowl")
        lap, place = self._place_in_lap()
        del lap[lap.index(seat, place)]
        lap.insert(place, seat)
        self.state.mover, self.bowl = seat, []
        self._update_order_of_play()

    @property
    def may_call_pile_only(self) -> bool:
        """Whether the host can still call "pile only", which stops the stealing to save time."""
        return self.state.phase in (LAPS, LAST_ROUND) and not self.is_pile_only

    def call_pile_only(self) -> None:
        """Stop the stealing, so that players can only open gifts from the pile. The ending is still played."""
        _require(self.may_call_pile_only, "there is no stealing to stop")
        self.is_pile_only = True

    @property
    def may_join(self) -> bool:
        """Whether a latecomer can still join, which they can until the pile is empty."""
        return self.state.phase is LAPS

    def join(self) -> None:
        """Add a latecomer in a new seat. They play last in this lap, and make up missed laps before the ending."""
        _require(self.may_join, "the pile is empty")
        seat = self.players
        current_lap, _ = self._place_in_lap()
        laps_missed = next(number for number, lap in enumerate(self.laps) if lap is current_lap)
        current_lap.append(seat)
        for number in range(laps_missed + 1, len(self.laps)):
            if self.rules.runs_backwards(number):
                self.laps[number].insert(0, seat)
            else:
                self.laps[number].append(seat)
        self.laps[-2] += [seat] * laps_missed  # The very last lap is the round of swaps, which opens no gifts.
        self.players += 1
        self.state.steals_made.append(0)
        self.state.times_robbed.append(0)
        self._update_order_of_play()

    @property
    def may_leave(self) -> bool:
        """Whether a player can leave: the game is still going, and at least two players would remain."""
        return not self.over and len(self.present) > FEWEST_PRESENT

    def leave(self, seat: int) -> None:
        """Let a player go with their share: what they hold, and a gift from the pile for each round still theirs."""
        self._remove(seat, takes_share=True)

    def drop_out(self, seat: int) -> None:
        """Take a player out, and cancel the rounds still theirs. This is for a number or name that nobody answers to.

        They keep what they hold. Any gifts that they had yet to take are left over, and out of the game.
        """
        self._remove(seat, takes_share=False)

    def may_trade(self, gift: int) -> bool:
        """Return True if the gift is held by a player who is still here, so that `trade` can move it."""
        return gift in range(len(self.state.holders)) and self.state.holders[gift] not in (MIDDLE, GONE)

    def trade(self, first: int, second: int) -> None:
        """Swap the holders of two gifts, outside the turns. No rule forbids this, and it doesn't count as a steal."""
        holders = self.state.holders
        are_held = self.may_trade(first) and self.may_trade(second)
        _require(are_held and holders[first] != holders[second], "a trade takes two players' gifts")
        holders[first], holders[second] = holders[second], holders[first]

    def stop(self) -> None:
        """End the game early. Everyone keeps what they hold."""
        _require(not self.over, "the game is over")
        self.state.phase, self.bowl = OVER, []

    @property
    def _is_round_of_swaps(self) -> bool:
        """Whether the game is in an ending that gives every player one turn to swap."""
        return self.state.phase is ENDING and self.rules.ending is Ending.SWAP_ROUND

    def _is_legal(self, move: Move) -> bool:
        """Return True if the rules allow this move, and the game isn't waiting for the host to draw a player."""
        return not self.bowl and super()._is_legal(move)

    def _begin_move(self) -> None:
        """Reset the die and the timer, and fill the bowl if the host must now draw who plays next."""
        self.rolled, self.is_out_of_time, self.bowl = None, False, []
        if self.host_draws and not self.state.chain and (self.state.phase is LAPS or self._is_round_of_swaps):
            lap, place = self._place_in_lap()
            undrawn = sorted(set(lap[place:]))
            self.bowl = undrawn if len(undrawn) > 1 else []

    def _reasons_not_to_steal(self) -> Iterator[str]:
        """Yield a code for each event that stops the current player stealing: pile only, a failed roll, the timer."""
        if self.is_pile_only and self.state.phase is not ENDING:
            yield "pile-only"
        if self.rolled and self.rolled not in (self.rules.dice or ()):
            yield "dice"
        if self.is_out_of_time:
            yield "move_seconds"

    def _objections(self, gift: int) -> Iterator[str]:
        """Yield a code for each reason why the current player may not take this gift, the most obvious first."""
        state, rules, holder = self.state, self.rules, self.state.holders[gift]
        is_ending = state.phase is ENDING
        general_causes = {
            "over": self.over,
            "gone": holder == GONE,
            "middle": holder == MIDDLE,
            "undrawn": bool(self.bowl),
            "own": holder == state.mover,
            "freeze": self.is_frozen(gift) and not (is_ending and rules.ending_takes_frozen),
            "in-chain": is_ending and rules.ends_in_swaps,
        }
        yield from (cause for cause, holds in general_causes.items() if holds)
        yield from self._reasons_not_to_steal()
        active = [(key, rule, getattr(rules, key)) for key, rule in RULES.items() if getattr(rules, key)]
        for key, rule, value in active:
            if rule.stops and rule.stops(state, value):
                yield key
        for key, rule, value in active:
            if key != "freeze" and rule.bars and rule.bars(state, value, gift):
                yield key

    def _update_order_of_play(self) -> None:
        """Recompute the order of calls, the number of gifts and the opener, after `laps` or `left` has changed."""
        self._set_order_of_play(self.laps)
        self.opener = next(seat for seat in self.calls if seat not in self.left)

    def _place_in_lap(self) -> tuple[list[int], int]:
        """Return the seats of the lap that is being played, and the index of the current round among them."""
        place = len(self.state.holders)
        for lap in self.laps[:-1]:
            if place < len(lap):
                return lap, place
            place -= len(lap)
        return self.laps[-1], len(self.state.swappers)

    def _remove(self, seat: int, takes_share: bool) -> None:
        """Take a player out of the game, with the gifts that they hold.

        If `takes_share` is true, they also take a gift from the pile for each round that they had yet to play.
        """
        _require(self.may_leave and seat in self.present, "that player can't leave")
        state, was_moving = self.state, seat == self.state.mover
        self.left.add(seat)
        lap, place = self._place_in_lap()
        unplayed_rounds = self._cancel_rounds_of(seat)
        if takes_share:
            # Their rounds move to just before the current one, since each gift that is out stands for a round played.
            lap[place:place] = [seat] * unplayed_rounds
            self._hand_out_of_turn(seat, unplayed_rounds)
        self._update_order_of_play()
        if was_moving:
            self._move_on_without(seat)
        if was_moving or self.bowl:
            self._begin_move()
        state.holders[:] = [GONE if holder == seat else holder for holder in state.holders]

    def _cancel_rounds_of(self, seat: int) -> int:
        """Remove a player's future rounds from the laps, and return how many there were.

        A round that has had a steal stays, because it must be played out.
        """
        rounds_begun = len(self.state.holders)
        if self.state.chain:
            rounds_begun += 1
        cancelled = self.calls[rounds_begun:].count(seat)
        for lap in self.laps[:-1]:
            kept = [called for place, called in enumerate(lap) if called != seat or place < rounds_begun]
            rounds_begun -= len(lap)
            lap[:] = kept
        if seat not in self.state.swappers:
            self.laps[-1].remove(seat)
        return cancelled

    def _hand_out_of_turn(self, seat: int, gifts: int) -> None:
        """Give a player gifts from the pile without ending the round that is being played."""
        state = self.state
        state.holders.extend([seat] * gifts)
        state.times_stolen.extend([0] * gifts)
        # A loss is dated by the number of gifts out. These gifts must not lift a ban on stealing back.
        state.losses = {loss: gifts_out + gifts for loss, gifts_out in state.losses.items()}

    def _move_on_without(self, seat: int) -> None:
        """Pass the move to the next player, or finish the game, after the player whose move it was has left."""
        state = self.state
        if state.chain:  # They were just robbed, so the round ends with the gift that they take home.
            self._end_round(seat)
        elif not state.swappers:
            self._call_next()
        elif self._is_round_of_swaps and len(state.swappers) < len(self.final_lap):
            state.mover = self.final_lap[len(state.swappers)]
        else:
            state.phase = OVER


def _require(condition: bool, message: str) -> None:
    """Raise ValueError with the message if the condition is false."""
    if not condition:
        raise ValueError(message)

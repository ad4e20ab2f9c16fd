"""A game as a real evening plays it: people come and go, the host steps in, and the room asks why not."""

import copy
from collections.abc import Iterator, Sequence
from typing import Self

from printkit.game.steal.engine import ENDING, LAPS, LAST_ROUND, OVER, Game, Move
from printkit.game.steal.rules import RULES, Ending, Rules
from printkit.game.steal.state import GONE, MIDDLE
from printkit.kinds import DIE_FACES

FEWEST_PRESENT = 2


class LiveGame(Game):
    """A `Game` with what happens between its moves. None of that is among `legal_moves()`.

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
        """`laps` is an order of play in place of `Rules.laps`. If the `host_draws`, each round waits for a `call`."""
        super().__init__(rules, players)
        self.laps = [list(lap) for lap in laps or rules.laps(players)]
        if list(map(sorted, self.laps)) != list(map(sorted, rules.laps(players))):
            raise ValueError("each lap must call every player once")
        self.host_draws = host_draws
        self.left: set[int] = set()
        self.is_pile_only = False
        self.rolled: int | None = None  # by the mover, for this move
        self.is_out_of_time = False  # for whoever keeps the timer to set
        self.bowl: list[int] = []  # whom the host may draw, while the game waits for that
        self._follow_laps()
        self._call_next()
        self._begin_move()

    @property
    def present(self) -> list[int]:
        return [seat for seat in range(self.players) if seat not in self.left]

    @property
    def called_next(self) -> int | None:
        """Who is called after this round, if anyone is."""
        state = self.state
        if state.phase is LAPS:
            following = self.calls[len(state.holders) + 1 :]
        else:
            following = tuple(self.final_lap[len(state.swappers) + 1 :]) if self._is_round_of_swaps else ()
        return following[0] if following else None

    def play(self, move: Move) -> None:
        super().play(move)
        self._begin_move()

    def copy(self) -> Self:
        return copy.deepcopy(self)

    def mover_may_steal(self) -> bool:
        return not any(self._halts()) and super().mover_may_steal()

    def may_take(self, gift: int) -> bool:
        """Whether some legal move takes this gift from its holder."""
        if self.over or self.bowl:
            return False
        if self.state.phase is ENDING:
            return self.is_in_reach_at_ending(gift)
        return self.mover_may_steal() and self.is_in_reach(gift)

    def objection(self, gift: int) -> str | None:
        """Why the mover may not take this gift: a rule's key, or another cause. None if they may."""
        return None if self.may_take(gift) else next(self._objections(gift))

    @property
    def has_steal_to_choose(self) -> bool:
        """Whether the die and the timer bear on this move. They have no part in a final swap."""
        is_final_swap = self.state.phase is ENDING and self.rules.ends_in_swaps
        return not is_final_swap and any(map(self.may_take, range(len(self.state.holders))))

    @property
    def may_roll(self) -> bool:
        return bool(self.rules.dice) and self.rolled is None and self.has_steal_to_choose

    def roll(self, face: int) -> None:
        _require(self.may_roll and 1 <= face <= DIE_FACES, "there is no such roll to make")
        self.rolled = face

    def call(self, seat: int) -> None:
        """The host has drawn this player for the round."""
        _require(seat in self.bowl, "that player isn't in the bowl")
        lap, place = self._place_in_lap()
        lap.insert(place, lap.pop(lap.index(seat, place)))
        self.state.mover, self.bowl = seat, []
        self._follow_laps()

    @property
    def may_call_pile_only(self) -> bool:
        return self.state.phase in (LAPS, LAST_ROUND) and not self.is_pile_only

    def call_pile_only(self) -> None:
        _require(self.may_call_pile_only, "there is no stealing to stop")
        self.is_pile_only = True

    @property
    def may_join(self) -> bool:
        return self.state.phase is LAPS

    def join(self) -> None:
        """A latecomer takes the next seat, and plays last in this lap. They make up any that they missed at the end."""
        _require(self.may_join, "the pile is empty")
        seat, (this_lap, _) = self.players, self._place_in_lap()
        now = next(number for number, lap in enumerate(self.laps) if lap is this_lap)
        for number, lap in enumerate(self.laps[now:], start=now):
            lap.insert(0 if number > now and self.rules.runs_backwards(number) else len(lap), seat)
        self.laps[-2] += [seat] * now
        self.players += 1
        self.state.steals_made.append(0)
        self.state.times_robbed.append(0)
        self._follow_laps()

    @property
    def may_leave(self) -> bool:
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
        return gift in range(len(self.state.holders)) and self.state.holders[gift] not in (MIDDLE, GONE)

    def trade(self, first: int, second: int) -> None:
        """Two gifts change hands because the room says so. No rule bars it, and it marks no tag."""
        holders = self.state.holders
        are_held = self.may_trade(first) and self.may_trade(second)
        _require(are_held and holders[first] != holders[second], "a trade takes two players' gifts")
        holders[first], holders[second] = holders[second], holders[first]

    def stop(self) -> None:
        """Ends the game early, as it stands."""
        _require(not self.over, "the game is over")
        self.state.phase, self.bowl = OVER, []

    @property
    def _is_round_of_swaps(self) -> bool:
        return self.state.phase is ENDING and self.rules.ending is Ending.SWAP_ROUND

    def _is_legal(self, move: Move) -> bool:
        return not self.bowl and super()._is_legal(move)

    def _begin_move(self) -> None:
        self.rolled, self.is_out_of_time, self.bowl = None, False, []
        if self.host_draws and not self.state.chain and (self.state.phase is LAPS or self._is_round_of_swaps):
            lap, place = self._place_in_lap()
            undrawn = sorted(set(lap[place:]))
            self.bowl = undrawn if len(undrawn) > 1 else []

    def _halts(self) -> Iterator[str]:
        """What stops this mover from stealing, beyond the rules that the position decides."""
        if self.is_pile_only and self.state.phase is not ENDING:
            yield "pile-only"
        if self.rolled and self.rolled not in (self.rules.dice or ()):
            yield "dice"
        if self.is_out_of_time:
            yield "move_seconds"

    def _objections(self, gift: int) -> Iterator[str]:
        """The causes that hold, the plainest first."""
        state, rules, holder = self.state, self.rules, self.state.holders[gift]
        is_ending = state.phase is ENDING
        plain = {
            "over": self.over,
            "gone": holder == GONE,
            "middle": holder == MIDDLE,
            "undrawn": self.bowl,
            "own": holder == state.mover,
            "freeze": self.is_frozen(gift) and not (is_ending and rules.ending_takes_frozen),
            "in-chain": is_ending and rules.ends_in_swaps,
        }
        yield from (cause for cause, holds in plain.items() if holds)
        yield from self._halts()
        in_play = [(key, rule, value) for key, rule in RULES.items() if (value := getattr(rules, key))]
        yield from (key for key, rule, value in in_play if rule.stops and rule.stops(state, value))
        yield from (
            key for key, rule, value in in_play if key != "freeze" and rule.bars and rule.bars(state, value, gift)
        )

    def _follow_laps(self) -> None:
        self._follow(self.laps)
        self.opener = next(seat for seat in self.calls if seat not in self.left)

    def _place_in_lap(self) -> tuple[list[int], int]:
        """The lap that is being played, and this round's place in it."""
        place = len(self.state.holders)
        for lap in self.laps[:-1]:
            if place < len(lap):
                return lap, place
            place -= len(lap)
        return self.laps[-1], len(self.state.swappers)

    def _remove(self, seat: int, takes_share: bool) -> None:
        _require(self.may_leave and seat in self.present, "that player can't leave")
        state, was_moving = self.state, seat == self.state.mover
        self.left.add(seat)
        lap, place = self._place_in_lap()
        unplayed_rounds = self._cancel_rounds_of(seat)
        if takes_share:
            # Their rounds move to just before the current one, since each gift that is out stands for a round played.
            lap[place:place] = [seat] * unplayed_rounds
            self._hand_out_of_turn(seat, unplayed_rounds)
        self._follow_laps()
        if was_moving:
            self._move_on_without(seat)
        if was_moving or self.bowl:
            self._begin_move()
        state.holders[:] = [GONE if holder == seat else holder for holder in state.holders]

    def _cancel_rounds_of(self, seat: int) -> int:
        """Remove a player's future rounds from the laps, and return how many there were.

        A round that has had a steal stays, because it must be played out.
        """
        rounds_begun = len(self.state.holders) + bool(self.state.chain)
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
        state = self.state
        if state.chain:  # they were just robbed, so the gift that they go with ends the round
            self._end_round(seat)
        elif not state.swappers:
            self._call_next()
        elif self._is_round_of_swaps and len(state.swappers) < len(self.final_lap):
            state.mover = self.final_lap[len(state.swappers)]
        else:
            state.phase = OVER


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)

"""A steal game's part of a plan: when to call pile-only, checkpoints on the way, and what would make it quicker."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil
from typing import NamedTuple, Self

from printkit.game.choices import Remedy, rule, variant
from printkit.game.family import FamilyRules
from printkit.game.forecast import CAP_MINUTES, Cutoff, Effort, Pace
from printkit.game.setup import Setup
from printkit.game.steal.forecast import (
    START_MINUTES,
    StealForecast,
    make_forecast,
    minutes_just_to_open,
    minutes_to_finish,
)
from printkit.game.steal.presets import LONG_ENDINGS, ONE_FINAL_SWAP
from printkit.game.steal.rules import LONGEST_CHAIN, Order, Rules
from printkit.game.steal.state import OPENER

PILE_ONLY_MINUTES, PILE_ONLY_SHARE = 10, 0.25  # before the finish, whichever is less
SPARE_MINUTES = 2
CHECKPOINTS = 4
QUICKER_VARIANTS = ("two-steal-freeze", "one-steal-each", "dice-steal")

_cached_forecast = lru_cache(maxsize=16)(make_forecast)  # circles of one size all ask for the same


class Checkpoint(NamedTuple):
    gifts: int
    minutes: int


@dataclass(frozen=True)
class StealPlan:
    rules: Rules
    forecast: StealForecast
    pace: Pace
    players: int  # whom the forecast is for: the largest circle, in a party's own plan

    def for_circle(self, players: int) -> Self:
        """Return the same game with the forecast for a circle of this size."""
        if players == self.players:
            return self
        forecast = self.forecast.for_players(players) or _cached_forecast(self.rules, players, self.pace, Effort.FULL)
        return replace(self, forecast=forecast, players=players)

    def cutoff(self, circle_sizes: Sequence[int], slot_minutes: int | None) -> Cutoff:
        """When to call pile-only. With no slot, that is at the top of the range."""
        if not slot_minutes:
            return Cutoff(self.forecast.high, cannot_steal=0, leaves_a_game=True)
        minute = self._pile_only_minute(slot_minutes)
        if self.forecast.fits(slot_minutes):
            return Cutoff(minute, cannot_steal=0, leaves_a_game=True)
        cannot_steal = sum(self.for_circle(players).cannot_steal(minute) for players in circle_sizes)
        return Cutoff(minute, cannot_steal, leaves_a_game=2 * self._rounds_started(minute) >= self._gifts)

    def shortest_minutes(self, gifts: int) -> float:
        """The least time in which any rules could get through so many gifts."""
        return minutes_just_to_open(gifts, self.pace)

    def remedies(self, setup: Setup[FamilyRules], circle_sizes: Sequence[int]) -> Iterator[Remedy]:
        yield from ([(variant(name),)] for name in QUICKER_VARIANTS)
        if setup.source("ending") in LONG_ENDINGS:
            yield [(ONE_FINAL_SWAP,)]
        yield [(rule("chain_limit", limit),) for limit in range(LONGEST_CHAIN, 0, -1)]

    def is_worth_suggesting(self, setup: Setup[FamilyRules], circle_sizes: Sequence[int]) -> bool:
        """Return True, since every remedy still calls each player."""
        return True

    def cannot_steal(self, pile_only_minute: int) -> int:
        """Count the players who have a round that starts after pile-only. The opener could never have stolen."""
        late_rounds = range(self._rounds_started(pile_only_minute), self._gifts)
        return len({self.rules.seat_called(call, self.players) for call in late_rounds} - {OPENER})

    def checkpoints(self, gifts: int, until_minute: int | None) -> list[Checkpoint]:
        """How many of a circle's gifts should have left the pile, and by when."""
        if self.forecast.capped:
            return []
        round_ends = self.forecast.round_ends
        reached = min(gifts, len(round_ends) if until_minute is None else self._gifts_out(until_minute))
        counts = sorted({ceil(reached * step / CHECKPOINTS) for step in range(1, CHECKPOINTS + 1)} - {0})
        by_minute = {round(round_ends[count - 1]): count for count in counts}
        return [Checkpoint(count, minute) for minute, count in by_minute.items()]

    def without_a_draw(self) -> Self:
        """The same game with a printed order of play in place of any slips, as the one-sheet has it."""
        return replace(self, rules=replace(self.rules, order=Order.LIST)) if self.rules.needs_slips else self

    @property
    def _gifts(self) -> int:
        return self.players * self.rules.gifts_each

    def _pile_only_minute(self, slot_minutes: int) -> int:
        usual = slot_minutes - min(PILE_ONLY_MINUTES, round(slot_minutes * PILE_ONLY_SHARE))
        if self.forecast.fits(slot_minutes):
            return max(usual, ceil(self.forecast.round_ends[-2]))  # which is when the last round starts
        for minute in range(usual, int(START_MINUTES * self.pace.factor), -1):
            wrapped = max(0, self._gifts - self._gifts_out(minute))
            rest = minutes_to_finish(self.rules, self.players, wrapped, self.pace, self.forecast)
            if minute + rest + SPARE_MINUTES <= slot_minutes:
                return minute
        return 0

    def _rounds_started(self, minute: int) -> int:
        return self._gifts_out(minute) + 1 if minute else 0

    def _gifts_out(self, minute: int) -> int:
        if self.forecast.capped and minute >= CAP_MINUTES:  # no game was played that far, so its pace is taken to hold
            return bisect_left(self.forecast.round_ends, CAP_MINUTES) * minute // CAP_MINUTES
        return bisect_right(self.forecast.round_ends, minute)

"""Plans a steal game: when to call "pile only", the checkpoints on the way, and what would make it quicker.

After the call of "pile only" nobody may steal, so the rest of the gifts are opened quickly.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil
from typing import NamedTuple, Self

from printkit.game.choices import Remedy, rule_choice, variant_choice
from printkit.game.family import FamilyRules
from printkit.game.forecast import CAP_MINUTES, Cutoff, Effort, Pace
from printkit.game.planning import GamePlanner, TimedGamePlan
from printkit.game.setup import Setup
from printkit.game.steal import checks
from printkit.game.steal.forecast import (
    START_MINUTES,
    StealForecast,
    make_forecast,
    minutes_just_to_open,
    minutes_to_finish,
)
from printkit.game.steal.presets import FAMILY, LONG_ENDINGS, ONE_FINAL_SWAP
from printkit.game.steal.rules import LONGEST_CHAIN, Order, Rules
from printkit.game.steal.state import OPENER
from printkit.problems import Report

# The call usually comes this many minutes before the finish, or this share of the slot if that is less.
PILE_ONLY_MINUTES, PILE_ONLY_SHARE = 10, 0.25
SPARE_MINUTES = 2
CHECKPOINTS = 4
QUICKER_VARIANTS = ("two-steal-freeze", "one-steal-each", "dice-steal")

# All the circles of one size ask for the same forecast.
_cached_forecast = lru_cache(maxsize=16)(make_forecast)


class Checkpoint(NamedTuple):
    """A line of the timing card: so many gifts should have left the pile after so many minutes."""

    gifts: int
    minutes: int


@dataclass(frozen=True)
class StealPlan(TimedGamePlan):
    """A steal game's part of a party's plan."""

    rules: Rules
    forecast: StealForecast
    pace: Pace
    players: int  # The size of the circle that the forecast is for. In a party's own plan, that is the largest.

    def for_circle(self, players: int) -> Self:
        """Return the same game with the forecast for a circle of this size."""
        if players == self.players:
            return self
        forecast = self.forecast.for_players(players) or _cached_forecast(self.rules, players, self.pace, Effort.FULL)
        return replace(self, forecast=forecast, players=players)

    def cutoff(self, circle_sizes: Sequence[int], slot_minutes: int | None) -> Cutoff:
        """Return when to call "pile only" to finish within the slot. With no slot, that is the top of the range."""
        if not slot_minutes:
            return Cutoff(self.forecast.high, cannot_steal=0, leaves_a_game=True)
        minute = self._pile_only_minute(slot_minutes)
        if self.forecast.fits(slot_minutes):
            return Cutoff(minute, cannot_steal=0, leaves_a_game=True)
        cannot_steal = sum(self.for_circle(players).cannot_steal(minute) for players in circle_sizes)
        return Cutoff(minute, cannot_steal, leaves_a_game=2 * self._rounds_started(minute) >= self._gifts)

    def shortest_minutes(self, gifts: int) -> float:
        """Return the length of a game in which so many gifts are opened in turn and nobody steals."""
        return minutes_just_to_open(gifts, self.pace)

    def remedies(self, setup: Setup[FamilyRules], circle_sizes: Sequence[int]) -> Iterator[Remedy]:
        """Yield the ways to shorten this game: each quicker variant, a shorter ending, and fewer steals in a round."""
        for name in QUICKER_VARIANTS:
            yield [(variant_choice(name),)]
        if setup.source_of("ending") in LONG_ENDINGS:
            yield [(ONE_FINAL_SWAP,)]
        yield [(rule_choice("chain_limit", limit),) for limit in range(LONGEST_CHAIN, 0, -1)]

    def suits_two_gifts(self, players: int) -> bool:
        """Return True if the party is so small that, with one gift each, there would be little to steal."""
        return players <= checks.MOST_PLAYERS_FOR_TWO_GIFTS and self.rules.gifts_each == 1

    def cannot_steal(self, pile_only_minute: int) -> int:
        """Count the players who have a round that starts after "pile only". The opener could never have stolen."""
        late_rounds = range(self._rounds_started(pile_only_minute), self._gifts)
        return len({self.rules.seat_called(call, self.players) for call in late_rounds} - {OPENER})

    def checkpoints(self, gifts: int, until_minute: int | None) -> list[Checkpoint]:
        """Return up to four evenly spaced checkpoints for a circle with so many gifts, none after `until_minute`."""
        if self.forecast.capped:
            return []
        round_ends = self.forecast.round_ends
        gifts_reached = min(gifts, len(round_ends) if until_minute is None else self._gifts_out(until_minute))
        counts = sorted({ceil(gifts_reached * step / CHECKPOINTS) for step in range(1, CHECKPOINTS + 1)} - {0})
        # Where two checkpoints fall in the same minute, only the later one is kept.
        count_by_minute = {round(round_ends[count - 1]): count for count in counts}
        return [Checkpoint(count, minute) for minute, count in count_by_minute.items()]

    def without_a_draw(self) -> Self:
        """Return the same game with a printed order of play in place of any slips, as the one-sheet has it."""
        return replace(self, rules=replace(self.rules, order=Order.LIST)) if self.rules.needs_slips else self

    @property
    def _gifts(self) -> int:
        """The number of gifts in the circle that the forecast is for."""
        return self.players * self.rules.gifts_each

    def _pile_only_minute(self, slot_minutes: int) -> int:
        """Return the minute at which to call "pile only" to finish within the slot, or 0 if no call is early enough."""
        usual_minute = slot_minutes - min(PILE_ONLY_MINUTES, round(slot_minutes * PILE_ONLY_SHARE))
        if self.forecast.fits(slot_minutes):
            last_round_starts = ceil(self.forecast.round_ends[-2])
            return max(usual_minute, last_round_starts)
        for minute in range(usual_minute, int(START_MINUTES * self.pace.factor), -1):
            wrapped = max(0, self._gifts - self._gifts_out(minute))
            minutes_left = minutes_to_finish(self.rules, self.players, wrapped, self.pace, self.forecast)
            if minute + minutes_left + SPARE_MINUTES <= slot_minutes:
                return minute
        return 0

    def _rounds_started(self, minute: int) -> int:
        """Count the rounds that are expected to have begun by this minute, including the one in progress."""
        return self._gifts_out(minute) + 1 if minute else 0

    def _gifts_out(self, minute: int) -> int:
        """Count the gifts that are expected to have left the pile by this minute."""
        if self.forecast.capped and minute >= CAP_MINUTES:
            # No game was simulated this far, so we assume that it goes on at the same rate.
            return bisect_left(self.forecast.round_ends, CAP_MINUTES) * minute // CAP_MINUTES
        return bisect_right(self.forecast.round_ends, minute)


class StealPlanner(GamePlanner[Rules]):
    """Checks and plans the steal family's games."""

    family = FAMILY

    def check_rules(self, setup: Setup[Rules], circle_sizes: Sequence[int], report: Report) -> None:
        """Report steal rules that conflict, never end or don't suit the circles."""
        checks.check_rules(setup, circle_sizes, report)

    def plan_game(self, rules: Rules, circle_sizes: Sequence[int], pace: Pace, effort: Effort) -> StealPlan:
        """Return the plan of a steal game, with a forecast from simulating its largest circle."""
        players = max(circle_sizes)
        return StealPlan(rules, make_forecast(rules, players, pace, effort), pace, players)

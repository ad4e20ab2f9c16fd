"""A dice game's part of a plan, and what would make it quicker."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from printkit.game.choices import Remedy, rule
from printkit.game.dice.forecast import DiceForecast, make_forecast, minutes_just_to_unwrap, seconds_for_a_lap
from printkit.game.dice.rules import Action, Rules, Until, most_cups
from printkit.game.family import FamilyRules
from printkit.game.forecast import NO_CUTOFF, Cutoff, Effort, Pace
from printkit.game.setup import Setup

SHORTEST_SUGGESTED_ALARM = 5

_cached_forecast = lru_cache(maxsize=16)(make_forecast)  # circles of one size all ask for the same


@dataclass(frozen=True)
class DicePlan:
    rules: Rules
    forecast: DiceForecast
    pace: Pace
    players: int  # whom the forecast's times are for: the largest circle, in a party's own plan

    def for_circle(self, players: int) -> Self:
        """Return the same game with the forecast for a circle of this size."""
        if players == self.players:
            return self
        return replace(self, forecast=_cached_forecast(self.rules, (players,), self.pace, Effort.FULL), players=players)

    def cutoff(self, circle_sizes: Sequence[int], slot_minutes: int | None) -> Cutoff:
        return NO_CUTOFF

    def shortest_minutes(self, gifts: int) -> float:
        """The least time in which any rules could get through so many gifts."""
        return minutes_just_to_unwrap(gifts, self.pace)

    def remedies(self, setup: Setup[FamilyRules], circle_sizes: Sequence[int]) -> Iterator[Remedy]:
        rules = self.rules
        if rules.until is Until.ALARM:
            yield [(rule("alarm", minutes),) for minutes in range(rules.alarm - 1, SHORTEST_SUGGESTED_ALARM - 1, -1)]
        if rules.until is Until.LAPS:
            yield [(rule("laps", laps),) for laps in range(rules.laps - 1, 0, -1)]
        if keys := rules.keys_with(frozenset([Action.UNWRAP])):
            yield [tuple(rule(key, Action.UNWRAP_ANY) for key in keys)]
        if cups := rules.cups_in_deal(max(circle_sizes)):  # more cups get in more throws before an alarm, and no sooner
            yield [(rule("cups", more),) for more in range(cups + 1, most_cups(min(circle_sizes)) + 1)]

    def is_worth_suggesting(self, setup: Setup[FamilyRules], circle_sizes: Sequence[int]) -> bool:
        """Return False if this changed setup's alarm could ring before everyone has thrown once.

        An alarm that the host set, and that the change leaves alone, is the host's own affair.
        """
        rules = setup.rules
        if not isinstance(rules, Rules) or rules.until is not Until.ALARM:
            return True
        if "alarm" in setup.chosen and rules.alarm == self.rules.alarm:
            return True
        earliest_ring, _ = rules.alarm_range
        # A smaller circle may have a cup fewer, and so take longer to get round.
        return all(seconds_for_a_lap(rules, players, self.pace) <= earliest_ring for players in set(circle_sizes))

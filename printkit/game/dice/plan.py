"""A dice game's part of a plan, and what would make it quicker."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printkit.game.choices import Remedy, rule
from printkit.game.dice.forecast import DiceForecast, minutes_just_to_unwrap
from printkit.game.dice.rules import Action, Rules, Until, most_cups
from printkit.game.family import FamilyRules
from printkit.game.forecast import NO_CUTOFF, Cutoff, Pace
from printkit.game.setup import Setup

SHORTEST_SUGGESTED_ALARM = 5


@dataclass(frozen=True)
class DicePlan:
    rules: Rules
    forecast: DiceForecast
    pace: Pace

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

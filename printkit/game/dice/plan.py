"""Plans a dice game, and lists the changes that would make it quicker."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from printkit.game.choices import Remedy, rule_choice
from printkit.game.dice import checks
from printkit.game.dice.forecast import DiceForecast, make_forecast, minutes_just_to_unwrap, seconds_for_a_lap
from printkit.game.dice.presets import FAMILY
from printkit.game.dice.rules import Action, Rules, Until, most_cups
from printkit.game.family import FamilyRules
from printkit.game.forecast import Effort, Pace
from printkit.game.planning import GamePlanner, TimedGamePlan
from printkit.game.setup import Setup
from printkit.problems import Report

SHORTEST_SUGGESTED_ALARM_MINUTES = 5
EMPTY_HANDED_WORTH_MENTIONING = 0.5  # A mean number of players.

# All the circles of one size ask for the same forecast.
_cached_forecast = lru_cache(maxsize=16)(make_forecast)


@dataclass(frozen=True)
class DicePlan(TimedGamePlan):
    """A dice game's part of a party's plan."""

    rules: Rules
    forecast: DiceForecast
    pace: Pace
    players: int  # The size of the circle that the forecast is for. In a party's own plan, that is the largest.

    def for_circle(self, players: int) -> Self:
        """Return the same game with the forecast for a circle of this size."""
        if players == self.players:
            return self
        return replace(self, forecast=_cached_forecast(self.rules, (players,), self.pace, Effort.FULL), players=players)

    def with_same_kit(self, players: int) -> Self:
        """Return the game if so many come instead. They have the dice of this circle, whatever their own kit would."""
        cups = max(self.rules.cups_in_deal(self.players), self.rules.cups_in_play(self.players))
        return replace(self, rules=replace(self.rules, cups=min(cups, most_cups(players)))).for_circle(players)

    def shortest_minutes(self, gifts: int) -> float:
        """Return the length of a game with no throws, in which so many gifts are just unwrapped together."""
        return minutes_just_to_unwrap(gifts, self.pace)

    def remedies(self, setup: Setup[FamilyRules], circle_sizes: Sequence[int]) -> Iterator[Remedy]:
        """Yield the ways to shorten this game: an earlier alarm, fewer laps, quicker unwrapping and more cups."""
        rules = self.rules
        if rules.until is Until.ALARM:
            earlier_alarms = reversed(range(SHORTEST_SUGGESTED_ALARM_MINUTES, rules.alarm))
            yield [(rule_choice("alarm", minutes),) for minutes in earlier_alarms]
        if rules.until is Until.LAPS:
            yield [(rule_choice("laps", laps),) for laps in reversed(range(1, rules.laps))]
        if faces := rules.face_rules_with(frozenset([Action.UNWRAP])):
            yield [tuple(rule_choice(face, Action.UNWRAP_ANY) for face in faces)]
        # More cups shorten only the deal. During play they add throws, and the alarm rings no sooner.
        if cups := rules.cups_in_deal(max(circle_sizes)):
            yield [(rule_choice("cups", more),) for more in range(cups + 1, most_cups(min(circle_sizes)) + 1)]

    def is_worth_suggesting(self, changed: Setup[Rules], circle_sizes: Sequence[int]) -> bool:
        """Return False if the changed setup's alarm could ring before everyone has thrown once.

        An alarm that the host set, and that the change leaves alone, is always accepted.
        """
        rules = changed.rules
        if rules.until is not Until.ALARM:
            return True
        if "alarm" in changed.chosen and rules.alarm == self.rules.alarm:
            return True
        earliest_ring, _ = rules.alarm_range
        # A smaller circle may have a cup fewer, and so take longer to get round.
        return all(seconds_for_a_lap(rules, players, self.pace) <= earliest_ring for players in set(circle_sizes))

    def check_forecast(self, setup: Setup[FamilyRules], report: Report) -> None:
        """Advise sharing out the gifts at the end if players are likely to go home with nothing."""
        players = self.forecast.empty_handed or 0
        if players >= EMPTY_HANDED_WORTH_MENTIONING:
            fix = setup.change_to(setup.with_rules({"even_out": True}))
            report.advise("empty-handed", ("rules", "even_out"), "empty-handed", fix, count=max(1, round(players)))


class DicePlanner(GamePlanner[Rules]):
    """Checks and plans the dice family's games."""

    family = FAMILY

    def check_rules(self, setup: Setup[Rules], circle_sizes: Sequence[int], report: Report) -> None:
        """Report a dice game that can't be played, with fixes that each leave a playable one."""
        checks.check_rules(setup, circle_sizes, report)

    def make_playable(self, setup: Setup[Rules], circle_sizes: Sequence[int]) -> Setup[Rules]:
        """Return the setup with any further rule changes that its game needs to be playable."""
        return checks.make_playable(setup, circle_sizes)

    def plan_game(self, rules: Rules, circle_sizes: Sequence[int], pace: Pace, effort: Effort) -> DicePlan:
        """Return the plan of a dice game, with a forecast from simulating its largest circle."""
        return DicePlan(rules, make_forecast(rules, circle_sizes, pace, effort), pace, max(circle_sizes))

"""The base classes through which shared code checks and plans a game of any family.

Each method's default suits a family that has nothing to add, so a family overrides only what it needs.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

from printkit.game.choices import Remedy
from printkit.game.family import Family, FamilyRules
from printkit.game.forecast import NO_CUTOFF, Cutoff, Effort, Forecast, Pace
from printkit.game.host_writing import HostWriting
from printkit.game.setup import Setup
from printkit.problems import Report

OwnRulesT = TypeVar("OwnRulesT", bound=FamilyRules)


@dataclass(frozen=True)
class GamePlan:
    """A family's part of a party's plan. A family with a forecast subclasses `TimedGamePlan`."""

    rules: FamilyRules

    def for_circle(self, players: int) -> Self:
        """Return the plan for one circle with so many players. By default, every circle has this same plan."""
        return self

    def with_same_kit(self, players: int) -> Self:
        """Return this circle's plan if so many come instead, and play with what was printed for it."""
        return self.for_circle(players)

    def with_writing(self, writing: HostWriting) -> Self:
        """Return the plan as the host's own writing changes it. By default that changes nothing."""
        return self


@dataclass(frozen=True)
class TimedGamePlan(GamePlan):
    """The plan of a game that has a forecast, and so gets a schedule, and suggestions if it is too long."""

    forecast: Forecast

    def cutoff(self, circle_sizes: Sequence[int], slot_minutes: int | None) -> Cutoff:
        """Return when the host should stop the stealing to finish within the slot. By default there is no such time."""
        return NO_CUTOFF

    def shortest_minutes(self, gifts: int) -> float:
        """Return the least time in which any rules of this family could get through so many gifts."""
        return self.forecast.minutes

    def remedies(self, setup: Setup[FamilyRules], circle_sizes: Sequence[int]) -> Iterator[Remedy]:
        """Yield each way to shorten this game by changing its rules. By default there is none."""
        return iter(())

    def is_worth_suggesting(self, changed: Setup[Any], circle_sizes: Sequence[int]) -> bool:
        """Return False if the `changed` setup, which remedies have shortened, is too short to be a proper game."""
        return True

    def suits_two_gifts(self, players: int) -> bool:
        """Return True if a party of this size is so small that we should advise bringing two gifts each."""
        return False

    def check_forecast(self, setup: Setup[FamilyRules], report: Report) -> None:
        """Report whatever else the forecast shows that the host should know. Shared code checks the game's length."""


class GamePlanner(Generic[OwnRulesT]):
    """Checks and plans the games of one family. `families.py` lists one planner for each family."""

    family: Family[OwnRulesT]

    def check_rules(self, setup: Setup[OwnRulesT], circle_sizes: Sequence[int], report: Report) -> None:
        """Report the problems that only this family's rules can have. With no head count, `circle_sizes` is empty."""

    def check_writing(
        self, setup: Setup[OwnRulesT], writing: HostWriting, circle_sizes: Sequence[int], report: Report
    ) -> None:
        """Report the problems of what the host has written for this family's game, such as a story."""

    def writing_in_use(self, rules: OwnRulesT, writing: HostWriting) -> HostWriting:
        """Return the part of the host's writing that a game with these rules prints. By default that is all of it."""
        return writing

    def make_playable(self, setup: Setup[OwnRulesT], circle_sizes: Sequence[int]) -> Setup[OwnRulesT]:
        """Return the setup with any further changes that it needs to pass `check_rules`. Used for every fix."""
        return setup

    def plan_game(self, rules: OwnRulesT, circle_sizes: Sequence[int], pace: Pace, effort: Effort) -> GamePlan:
        """Return the plan of a game with these rules and circles. By default it has no forecast."""
        return GamePlan(rules)

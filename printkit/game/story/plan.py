"""How long the story takes, which is the same for any number of players, and its part of a plan."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Self

from printkit.game.choices import Remedy
from printkit.game.family import FamilyRules
from printkit.game.forecast import NO_CUTOFF, Cutoff, Forecast, Pace, printed_range
from printkit.game.setup import Setup
from printkit.game.story.rules import EXTRA_RIGHTS, LEFTS, RIGHTS, Rules, needs_extra_line

START_MINUTES, UNWRAP_MINUTES, END_MINUTES = 3, 3, 1
CUE_SECONDS = 6


@dataclass(frozen=True)
class StoryForecast(Forecast):
    has_extra_line: bool = field(repr=False)
    start_minutes: float = field(repr=False)
    story_minutes: float = field(repr=False)
    unwrap_minutes: float = field(repr=False)


def make_forecast(circle_sizes: Sequence[int], pace: Pace) -> StoryForecast:
    has_extra_line = needs_extra_line(circle_sizes)
    story = (RIGHTS + LEFTS + EXTRA_RIGHTS * has_extra_line) * CUE_SECONDS / 60
    start, story, unwrap, end = (
        minutes * pace.factor for minutes in (START_MINUTES, story, UNWRAP_MINUTES, END_MINUTES)
    )
    minutes = start + story + unwrap + end
    return StoryForecast(round(minutes), *printed_range(minutes), False, has_extra_line, start, story, unwrap)


@dataclass(frozen=True)
class StoryPlan:
    rules: Rules
    forecast: StoryForecast

    def for_circle(self, players: int) -> Self:
        """Return this same plan, since every circle hears the same story."""
        return self

    def cutoff(self, circle_sizes: Sequence[int], slot_minutes: int | None) -> Cutoff:
        return NO_CUTOFF

    def shortest_minutes(self, gifts: int) -> float:
        return self.forecast.minutes

    def remedies(self, setup: Setup[FamilyRules], circle_sizes: Sequence[int]) -> Iterator[Remedy]:
        return iter(())

    def is_worth_suggesting(self, setup: Setup[FamilyRules], circle_sizes: Sequence[int]) -> bool:
        return True

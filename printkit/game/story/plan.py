"""Plans the story, which takes the same time for any number of players."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from printkit.game.forecast import Effort, Forecast, Pace, printed_range
from printkit.game.planning import GamePlanner, TimedGamePlan
from printkit.game.story.rules import EXTRA_RIGHTS, FAMILY, LEFTS, RIGHTS, Rules, needs_extra_line

START_MINUTES, UNWRAP_MINUTES, END_MINUTES = 3, 3, 1
CUE_SECONDS = 6


@dataclass(frozen=True)
class StoryForecast(Forecast):
    """The story's forecast, with the minutes of each part for the timing card."""

    has_extra_line: bool = field(repr=False)
    start_minutes: float = field(repr=False)
    story_minutes: float = field(repr=False)
    unwrap_minutes: float = field(repr=False)


@dataclass(frozen=True)
class StoryPlan(TimedGamePlan):
    """The story's part of a party's plan."""

    rules: Rules
    forecast: StoryForecast


class StoryPlanner(GamePlanner[Rules]):
    """Plans the story family's games."""

    family = FAMILY

    def plan_game(self, rules: Rules, circle_sizes: Sequence[int], pace: Pace, effort: Effort) -> StoryPlan:
        """Return the story's plan, timed from its number of cues."""
        has_extra_line = needs_extra_line(circle_sizes)
        cues = RIGHTS + LEFTS + (EXTRA_RIGHTS if has_extra_line else 0)
        start = START_MINUTES * pace.factor
        story = cues * CUE_SECONDS / 60 * pace.factor
        unwrap = UNWRAP_MINUTES * pace.factor
        minutes = start + story + unwrap + END_MINUTES * pace.factor
        forecast = StoryForecast(
            round(minutes),
            *printed_range(minutes),
            capped=False,
            has_extra_line=has_extra_line,
            start_minutes=start,
            story_minutes=story,
            unwrap_minutes=unwrap,
        )
        return StoryPlan(rules, forecast)

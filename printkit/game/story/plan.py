"""Plans the story, which takes the same time for any number of players."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from printkit.game.forecast import CAP_MINUTES, Effort, Forecast, Pace, printed_range
from printkit.game.host_writing import HostWriting
from printkit.game.planning import GamePlanner, TimedGamePlan
from printkit.game.setup import Setup
from printkit.game.story import checks
from printkit.game.story.cues import OUR_CUES, CueCount
from printkit.game.story.rules import FAMILY, STORIES_WITH_PARTS, Rules
from printkit.game.story.script import parse_script
from printkit.problems import Report

START_MINUTES, UNWRAP_MINUTES, END_MINUTES = 3, 3, 1
CUE_SECONDS = 6  # This includes reading the words up to the next cue.
WORDS_A_MINUTE = 150  # A story with few cues still takes this long to read aloud.


@dataclass(frozen=True)
class StoryForecast(Forecast):
    """The story's forecast, with the minutes of each part for the timing card."""

    start_minutes: float = field(repr=False)
    story_minutes: float = field(repr=False)
    unwrap_minutes: float = field(repr=False)


@dataclass(frozen=True)
class StoryPlan(TimedGamePlan):
    """The story's part of a party's plan."""

    rules: Rules
    forecast: StoryForecast
    circle_sizes: tuple[int, ...]
    pace: Pace

    def with_writing(self, writing: HostWriting) -> Self:
        """Return the plan timed from the host's own story, if they have one."""
        if not writing.story:
            return self
        script = parse_script(writing.story, writing.language)
        return replace(self, forecast=_make_forecast(script.cues, self.circle_sizes, self.pace, script.word_count))


class StoryPlanner(GamePlanner[Rules]):
    """Checks and plans the story family's games."""

    family = FAMILY

    def check_writing(
        self, setup: Setup[Rules], writing: HostWriting, circle_sizes: Sequence[int], report: Report
    ) -> None:
        """Report the problems of the host's own story or, if they have none, of their cast."""
        if writing.story:
            checks.check_own_story(setup, writing, circle_sizes, report)
        elif writing.cast and not report.has_error("own_story", "rules"):
            checks.check_cast(setup, writing, report)

    def writing_in_use(self, rules: Rules, writing: HostWriting) -> HostWriting:
        """Return the writing without its cast, unless the story that is read has parts."""
        has_parts = rules.story in STORIES_WITH_PARTS and not writing.story
        return writing if has_parts else writing._replace(cast=())

    def plan_game(self, rules: Rules, circle_sizes: Sequence[int], pace: Pace, effort: Effort) -> StoryPlan:
        """Return the plan of one of our stories."""
        return StoryPlan(rules, _make_forecast(OUR_CUES, circle_sizes, pace), tuple(circle_sizes), pace)


def _make_forecast(cues: CueCount, circle_sizes: Sequence[int], pace: Pace, word_count: int = 0) -> StoryForecast:
    """Time a story from its cues and any last line that these circles need, or from its words if that is longer."""
    passes = cues.total + cues.extra_rights_for(circle_sizes)
    start = START_MINUTES * pace.factor
    story = max(passes * CUE_SECONDS / 60, word_count / WORDS_A_MINUTE) * pace.factor
    unwrap = UNWRAP_MINUTES * pace.factor
    minutes = min(CAP_MINUTES, start + story + unwrap + END_MINUTES * pace.factor)
    is_capped = minutes >= CAP_MINUTES
    low, high = (None, None) if is_capped else printed_range(minutes)
    return StoryForecast(
        round(minutes), low, high, is_capped, start_minutes=start, story_minutes=story, unwrap_minutes=unwrap
    )

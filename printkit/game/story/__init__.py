"""The story family: the host reads a story, and at each left or right in it, everyone passes their gift that way."""

from printkit.game.story.plan import StoryForecast, StoryPlan, make_forecast
from printkit.game.story.rules import FAMILY, Rules

__all__ = ["FAMILY", "Rules", "StoryForecast", "StoryPlan", "make_forecast"]

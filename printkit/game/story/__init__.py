"""The story family: the host reads a story, and at each "left" or "right" in it, everyone passes a gift that way."""

from printkit.game.story.plan import StoryPlanner

__all__ = ["StoryPlanner"]

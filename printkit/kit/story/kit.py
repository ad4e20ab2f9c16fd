"""What the story family prints."""

from printkit.game.story.plan import StoryPlan
from printkit.kit.family import TIMED_GAME_PIECES, FamilyKit, Sections
from printkit.kit.options import PrintOptions
from printkit.party.plan import Plan


class StoryKit(FamilyKit):
    """The story family's kit. It has only the shared pieces, since the story is printed as part of the rules."""

    pieces = TIMED_GAME_PIECES

    def sections(self, plan: Plan, game: StoryPlan, printing: PrintOptions) -> Sections:
        """Return the object that lays out this story game's kit."""
        from printkit.kit.story.sections import StorySections

        return StorySections(plan, game, printing)

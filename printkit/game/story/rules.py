"""The story family's one rule, which picks the story."""

from dataclasses import dataclass
from enum import StrEnum

from printkit.game.family import SHARED_VARIANTS, TIMED_GAME_SETTINGS, Family, FamilyRules
from printkit.kinds import OneOf


class Story(StrEnum):
    """The stories that come with printkit. Each is a file of this name in templates/LANGUAGE/story/writing/."""

    ELEPHANT = "elephant"
    CHRISTMAS = "christmas"
    OFFICE = "office"


STORIES_WITH_PARTS = (Story.CHRISTMAS, Story.OFFICE)


@dataclass(frozen=True)
class Rules(FamilyRules):
    """The story game's rules."""

    story: Story = Story.ELEPHANT


FAMILY = Family(
    name="story",
    rule_kinds={"story": OneOf(tuple(Story))},
    presets={"left-right": Rules()},
    usual_preset="left-right",
    variants=SHARED_VARIANTS,
    settings=(*TIMED_GAME_SETTINGS, "cast", "own_story"),
    is_last_resort=True,
    preset_aliases={"story": "left-right"},
)

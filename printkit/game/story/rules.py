"""The story's cues, which are its "left" and "right", and where they take the gifts."""

from collections.abc import Sequence
from dataclasses import dataclass

from printkit.game.family import SHARED_VARIANTS, TIMED_GAME_SETTINGS, Family, FamilyRules

RIGHTS, LEFTS = 24, 17  # The story has this many of each cue in every language.
EXTRA_RIGHTS = 2  # The extra line at its end has this many more.


@dataclass(frozen=True)
class Rules(FamilyRules):
    """The story's rules. It has none that a host can change."""


def needs_extra_line(circle_sizes: Sequence[int]) -> bool:
    """Return True if, in any circle, the story alone would bring each gift back to the player who brought it."""
    return any((RIGHTS - LEFTS) % players == 0 for players in circle_sizes)


FAMILY = Family(
    name="story",
    rule_kinds={},
    presets={"left-right": Rules()},
    usual_preset="left-right",
    variants=SHARED_VARIANTS,
    settings=TIMED_GAME_SETTINGS,
    is_last_resort=True,
    preset_aliases={"story": "left-right"},
)

"""The story's cues, and where they take the gifts. It has no rules to set."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from printkit.game.family import SHARED_VARIANTS, Family

RIGHTS, LEFTS = 24, 17  # in every language
EXTRA_RIGHTS = 2  # in the extra line


@dataclass(frozen=True)
class Rules:
    gifts_each: ClassVar[int] = 1
    is_endless: ClassVar[bool] = False
    needs_slips: ClassVar[bool] = False
    prints_order: ClassVar[bool] = False

    def idle(self) -> dict[str, str]:
        return {}


def needs_extra_line(circle_sizes: Sequence[int]) -> bool:
    """Whether the story alone would bring a circle's gifts back to those who brought them."""
    return any((RIGHTS - LEFTS) % players == 0 for players in circle_sizes)


FAMILY = Family(
    name="story", rule_kinds={}, presets={"left-right": Rules()}, usual_preset="left-right", variants=SHARED_VARIANTS
)

"""The dice family's presets and variants."""

from collections.abc import Mapping
from typing import Any

from printkit.game.choices import Choice
from printkit.game.dice.rules import (
    FACE_KEYS,
    FACES,
    PREREQUISITES,
    RULE_KINDS,
    Action,
    Deal,
    Rules,
    Throw,
    Until,
    Unwrap,
)
from printkit.game.family import SHARED_VARIANTS, TIMED_GAME_SETTINGS, Family

_ALL_SWAP: dict[str, Any] = dict.fromkeys(FACE_KEYS, Action.SWAP)

PRESETS: Mapping[str, Rules] = {
    "dice-chart": Rules(
        deal=Deal.OWN,
        on_1=Action.ALL_LEFT,
        on_2=Action.ALL_RIGHT,
        on_3=Action.SWAP,
        on_4=Action.OTHERS_SWAP,
        on_5=Action.UNWRAP,
        on_6=Action.UNWRAP,
        until=Until.ALL_OPEN,
    ),
    "doubles": Rules(throw=Throw.DOUBLES, deal_on=FACES, fair_deal=True, unwrap=Unwrap.FIRST, alarm=10, **_ALL_SWAP),
    "wuerfelwichteln": Rules(
        fair_deal=True, on_3=Action.ALL_LEFT, on_4=Action.ALL_RIGHT, on_6=Action.SWAP, unwrap=Unwrap.FIRST
    ),
    "pakkeleg": Rules(gifts_each=2, on_6=Action.STEAL, secret_alarm=True),
    "julklappsspelet": Rules(gifts_each=2, deal_on=(1, 6), on_1=Action.STEAL, on_6=Action.STEAL, unwrap=Unwrap.HALFWAY),
}


def _is_quicker(new: Choice, old: Choice) -> bool:
    """Return True if both choices set the same rule, and the new value makes for a quicker game than the old."""
    if new.name != old.name:
        return False
    if new.name in ("alarm", "laps") and isinstance(new.value, int) and isinstance(old.value, int):
        return new.value < old.value
    if new.name == "cups" and isinstance(new.value, int):
        return new.value > old.value if isinstance(old.value, int) else True  # The other value is "auto".
    return old.value == Action.UNWRAP and new.value == Action.UNWRAP_ANY


FAMILY = Family(
    name="dice",
    rule_kinds=RULE_KINDS,
    presets=PRESETS,
    usual_preset="dice-chart",
    variants={"two-gifts": {"gifts_each": 2}, **SHARED_VARIANTS},
    settings=TIMED_GAME_SETTINGS,
    has_board=True,
    preset_aliases={"dirty-dice": "doubles", "schrottwichteln": "wuerfelwichteln"},
    prerequisites=PREREQUISITES,
    supersedes=_is_quicker,
)

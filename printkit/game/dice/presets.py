"""The dice family's presets and variants."""

from collections.abc import Mapping
from typing import Any

from printkit.game.choices import Choice
from printkit.game.dice.rules import FACE_KEYS, FACES, NEEDS, RULE_KINDS, Action, Deal, Rules, Throw, Until, Unwrap
from printkit.game.family import SHARED_VARIANTS, Family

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
    """Whether it gives the same rule a value that a suggestion might."""
    if new.name != old.name:
        return False
    match new.name, new.value, old.value:
        case "alarm" | "laps", int(fewer), int(more):
            return fewer < more
        case "cups", int(more), fewer:
            return not isinstance(fewer, int) or fewer < more
    return (old.value, new.value) == (Action.UNWRAP, Action.UNWRAP_ANY)


FAMILY = Family(
    name="dice",
    rule_kinds=RULE_KINDS,
    presets=PRESETS,
    usual_preset="dice-chart",
    variants={"two-gifts": {"gifts_each": 2}, **SHARED_VARIANTS},
    has_board=True,
    needs=NEEDS,
    replaces=_is_quicker,
)

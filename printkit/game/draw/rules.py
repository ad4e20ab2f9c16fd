"""What the draw family declares about itself. Every party loads this module, so the algorithm is kept out of it."""

from dataclasses import dataclass

from printkit.game.family import SHARED_VARIANTS, Family, FamilyRules
from printkit.game.planning import GamePlanner


@dataclass(frozen=True)
class Rules(FamilyRules):
    """The draw has no rules of play. Who may give to whom is in the settings `households`, `never` and `must`."""


FAMILY = Family(
    name="draw",
    rule_kinds={},
    presets={"secret-santa": Rules()},
    usual_preset="secret-santa",
    variants={name: values for name, values in SHARED_VARIANTS.items() if "circles" not in values},
    settings=("never", "must", "wishes"),
    has_draw=True,
    preset_aliases=dict.fromkeys(
        ("draw", "kris-kringle", "wichteln", "amigo-invisible", "amigo-secreto", "père-noël-secret"), "secret-santa"
    ),
)


class DrawPlanner(GamePlanner[Rules]):
    """Plans a draw's party, which has no forecast. Drawing the names is a step of its own."""

    family = FAMILY

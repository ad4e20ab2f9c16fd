"""Lists the families of games. A new one goes in each union and table here, and mypy then names what else needs it."""

from collections.abc import Callable, Mapping

from printkit.game import steal
from printkit.game.family import Family, Variants
from printkit.game.forecast import Effort, Pace
from printkit.kinds import Kind

AnyRules = steal.Rules
AnyForecast = steal.StealForecast
AnyGame = steal.StealPlan  # a family's part of a plan

STEAL = steal.FAMILY
FAMILIES: tuple[Family[AnyRules], ...] = (STEAL,)
USUAL_PRESET = STEAL.usual_preset

FAMILY_OF_PRESET = {preset: family for family in FAMILIES for preset in family.presets}
PRESETS = tuple(FAMILY_OF_PRESET)
VARIANTS: Variants = {name: sets for family in FAMILIES for name, sets in family.variants.items()}
RULE_KINDS: Mapping[str, Kind] = {key: kind for family in FAMILIES for key, kind in family.rule_kinds.items()}
RULE_KEYS = tuple(RULE_KINDS)


def forecast(rules: AnyRules, players: int, pace: Pace, effort: Effort) -> AnyForecast:
    """How long one circle of so many players takes."""
    match rules:
        case steal.Rules():
            return steal.make_forecast(rules, players, pace, effort)


Forecaster = Callable[[AnyRules, int, Pace, Effort], AnyForecast]  # `forecast`, or a wrapper that remembers its results

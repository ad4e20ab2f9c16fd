"""Lists the families of games. A new one goes in each union and table here, and mypy then names what else needs it."""

from collections.abc import Callable, Mapping

from printkit.game import dice, steal, story
from printkit.game.family import Family, Variants
from printkit.game.forecast import Effort, Pace
from printkit.kinds import Kind

AnyRules = steal.Rules | dice.Rules | story.Rules
AnyForecast = steal.StealForecast | dice.DiceForecast | story.StoryForecast
AnyGame = steal.StealPlan | dice.DicePlan | story.StoryPlan  # a family's part of a plan

STEAL, DICE, STORY = steal.FAMILY, dice.FAMILY, story.FAMILY
FAMILIES: tuple[Family[AnyRules], ...] = (STEAL, DICE, STORY)
USUAL_PRESET = STEAL.usual_preset

FAMILY_OF_PRESET = {preset: family for family in FAMILIES for preset in family.presets}
PRESETS = tuple(FAMILY_OF_PRESET)
PRESETS_ALSO_CALLED = (("dirty-dice", "doubles"), ("schrottwichteln", "wuerfelwichteln"), ("story", "left-right"))
VARIANTS: Variants = {name: sets for family in FAMILIES for name, sets in family.variants.items()}
RULE_KINDS: Mapping[str, Kind] = {key: kind for family in FAMILIES for key, kind in family.rule_kinds.items()}
RULE_KEYS = tuple(RULE_KINDS)


def families_with_rule(key: str) -> tuple[Family[AnyRules], ...]:
    return tuple(family for family in FAMILIES if key in family.rule_kinds)


def forecast(rules: AnyRules, circle_sizes: tuple[int, ...], pace: Pace, effort: Effort) -> AnyForecast:
    """How long a party takes, which its largest circle decides."""
    match rules:
        case steal.Rules():
            return steal.make_forecast(rules, max(circle_sizes), pace, effort)
        case dice.Rules():
            return dice.make_forecast(rules, circle_sizes, pace, effort)
        case story.Rules():
            return story.make_forecast(circle_sizes, pace)


# `forecast`, or a wrapper that remembers its results.
Forecaster = Callable[[AnyRules, tuple[int, ...], Pace, Effort], AnyForecast]

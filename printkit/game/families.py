"""The registry of game families, and the tables that are derived from it. A new family adds one line to `PLANNERS`."""

from collections.abc import Callable, Mapping
from typing import Any

from printkit.game import cards, dice, draw, steal, story
from printkit.game.family import Family, FamilyRules
from printkit.game.forecast import Effort, Pace
from printkit.game.planning import GamePlan, GamePlanner
from printkit.kinds import Kind

# Menus and listings show the families in this order, and a party with no preset plays the first.
PLANNERS: tuple[GamePlanner[Any], ...] = (
    steal.StealPlanner(),
    dice.DicePlanner(),
    story.StoryPlanner(),
    cards.CardsPlanner(),
    draw.DrawPlanner(),
)

FAMILIES: tuple[Family[FamilyRules], ...] = tuple(planner.family for planner in PLANNERS)
USUAL_PRESET = FAMILIES[0].usual_preset
FAMILY_OF_PRESET = {preset: family for family in FAMILIES for preset in family.presets}
PRESETS = tuple(FAMILY_OF_PRESET)
PRESET_ALIASES = tuple(alias for family in FAMILIES for alias in family.preset_aliases.items())
# These two hold only names. What a name means is up to each family that offers it.
VARIANTS = tuple(dict.fromkeys(name for family in FAMILIES for name in family.variants))
RULE_KEYS = tuple(dict.fromkeys(key for family in FAMILIES for key in family.rule_kinds))

_PLANNER_OF_FAMILY = {planner.family: planner for planner in PLANNERS}


def planner_for(family: Family[FamilyRules]) -> GamePlanner[Any]:
    """Return the object that checks and plans this family's games."""
    return _PLANNER_OF_FAMILY[family]


def rule_kinds_by_family(key: str) -> Mapping[str, Kind]:
    """Return the kind of value that a rule takes in each family that has the rule, keyed by the family's name."""
    return {family.name: family.rule_kinds[key] for family in FAMILIES if key in family.rule_kinds}


def rule_kind(key: str, family: Family[FamilyRules]) -> Kind:
    """Return the kind of value that a rule takes in this family.

    For a rule that the family lacks, return its kind in the first family that has it, so that the value can still be
    read and the host can be told which game the rule belongs to.
    """
    kinds = rule_kinds_by_family(key)
    return kinds.get(family.name, next(iter(kinds.values())))


def plan_game(
    family: Family[FamilyRules], rules: FamilyRules, circle_sizes: tuple[int, ...], pace: Pace, effort: Effort
) -> GamePlan:
    """Ask a family to plan a game with these rules and circles. The plan holds the forecast, if the family has one."""
    return planner_for(family).plan_game(rules, circle_sizes, pace, effort)


# The function above, or a wrapper that caches its results.
PlanGame = Callable[[Family[FamilyRules], FamilyRules, tuple[int, ...], Pace, Effort], GamePlan]

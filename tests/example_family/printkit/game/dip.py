"""An example family for tests/test_families.py: a lucky dip, in which each player draws the numbers of their gifts.

It has no forecast and no board, it prints slips of its own, and it allows more `gifts_each` than other families do.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from printkit.game.family import Family, FamilyRules
from printkit.game.planning import GamePlanner
from printkit.game.setup import Setup
from printkit.kinds import Number
from printkit.problems import Report

MOST_GIFTS = 30


@dataclass(frozen=True)
class Rules(FamilyRules):
    gifts_each: int = 1


class DipPlanner(GamePlanner[Rules]):
    family = Family(
        name="dip",
        rule_kinds={"gifts_each": Number(1, 6)},
        presets={"lucky-dip": Rules()},
        usual_preset="lucky-dip",
        variants={},
    )

    def check_rules(self, setup: Setup[Rules], circle_sizes: Sequence[int], report: Report) -> None:
        if sum(circle_sizes) * setup.rules.gifts_each > MOST_GIFTS:
            report.warn("group-size", "players", "full-tub")

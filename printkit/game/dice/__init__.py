"""The dice family: a die goes round a ring of players, and a chart says what each throw does."""

from printkit.game.dice.plan import DicePlanner
from printkit.game.dice.presets import FAMILY
from printkit.game.dice.rules import Rules

__all__ = ["FAMILY", "DicePlanner", "Rules"]

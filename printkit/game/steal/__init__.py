"""The steal family: players take turns to open a gift or steal one. These names are all that planning asks of it."""

from printkit.game.steal.checks import SMALL_GROUP, check_game
from printkit.game.steal.forecast import StealForecast, make_forecast
from printkit.game.steal.plan import StealPlan
from printkit.game.steal.presets import FAMILY
from printkit.game.steal.rules import Rules

__all__ = ["FAMILY", "SMALL_GROUP", "Rules", "StealForecast", "StealPlan", "check_game", "make_forecast"]

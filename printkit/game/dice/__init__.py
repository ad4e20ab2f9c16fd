"""The dice family: a die goes round a ring, and a chart says what each throw does."""

from printkit.game.dice.checks import check_forecast, check_game, made_playable
from printkit.game.dice.forecast import DiceForecast, make_forecast
from printkit.game.dice.plan import DicePlan
from printkit.game.dice.presets import FAMILY
from printkit.game.dice.rules import Rules

__all__ = [
    "FAMILY",
    "DiceForecast",
    "DicePlan",
    "Rules",
    "check_forecast",
    "check_game",
    "made_playable",
    "make_forecast",
]

"""The forecast for a circle with a few players fewer and more: the same that a kit for those would have."""

from functools import lru_cache

from printkit.game.families import forecast
from printkit.game.forecast import Effort, Forecast
from printkit.party.circles import Circle
from printkit.party.model import FEWEST_PLAYERS
from printkit.party.plan import Plan

FEWEST_STEP, STEP_SHARE = 2, 0.2

_forecast = lru_cache(maxsize=16)(forecast)  # circles of one size all ask the same


def other_counts(plan: Plan, circle: Circle) -> dict[int, Forecast]:
    """By the number of players. A game that would pass four hours is left out."""
    step = max(FEWEST_STEP, round(circle.players * STEP_SHARE))
    fewer = max(FEWEST_PLAYERS, circle.players - step)
    counts = (
        () if plan.forecast.capped else (count for count in (fewer, circle.players + step) if count != circle.players)
    )
    forecasts = {
        count: plan.forecast.for_players(count) or _forecast(plan.rules, (count,), plan.party.pace, Effort.FULL)
        for count in counts
    }
    return {count: each for count, each in forecasts.items() if not each.capped}

"""The forecast for a circle with a few players fewer and more: the same that a kit for those would have."""

from printkit.game.forecast import Forecast
from printkit.party.circles import Circle
from printkit.party.model import FEWEST_PLAYERS
from printkit.party.plan import Plan

FEWEST_STEP, STEP_SHARE = 2, 0.2


def other_counts(plan: Plan, circle: Circle) -> dict[int, Forecast]:
    """Return the forecasts by their number of players. A game that would pass four hours is left out."""
    if plan.forecast.capped:
        return {}
    step = max(FEWEST_STEP, round(circle.players * STEP_SHARE))
    counts = (max(FEWEST_PLAYERS, circle.players - step), circle.players + step)
    forecasts = {count: plan.game.for_circle(count).forecast for count in counts if count != circle.players}
    return {count: forecast for count, forecast in forecasts.items() if not forecast.capped}

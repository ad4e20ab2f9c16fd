"""Forecasts a circle with a few players fewer and a few more, for a host whose head count changes on the night."""

from printkit.game.forecast import Forecast
from printkit.game.planning import TimedGamePlan
from printkit.party.circles import Circle
from printkit.party.model import FEWEST_PLAYERS
from printkit.party.plan import Plan

# The other head counts differ from the real one by this share of it, and by at least this many players.
STEP_SHARE, FEWEST_STEP = 0.2, 2


def forecasts_for_other_counts(plan: Plan, circle: Circle) -> dict[int, Forecast]:
    """Return forecasts for a slightly smaller and a slightly larger circle, by head count. Skip capped ones."""
    game = plan.game
    if not isinstance(game, TimedGamePlan) or game.forecast.capped:
        return {}
    step = max(FEWEST_STEP, round(circle.players * STEP_SHARE))
    counts = (max(FEWEST_PLAYERS, circle.players - step), circle.players + step)
    forecasts = {
        count: game.for_circle(circle.players).with_same_kit(count).forecast
        for count in counts
        if count != circle.players
    }
    return {count: forecast for count, forecast in forecasts.items() if not forecast.capped}

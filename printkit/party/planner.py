"""Checks a Party and works out its Plan: circles, forecast, schedule and suggestions."""

from printkit.game import dice, steal, story
from printkit.game.families import AnyGame, Forecaster
from printkit.game.forecast import Effort
from printkit.party.checks import check_party
from printkit.party.circles import make_circles
from printkit.party.forecast_checks import check_plan
from printkit.party.lineup import shuffled
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.party.schedule import make_schedule
from printkit.party.suggestions import PrintNeeds, is_in_time, suggest
from printkit.problems import Report

# An error in one of these leaves no game to forecast.
GAME_SETTINGS = ("preset", "variants", "rules", "circles", "start", "finish", "minutes", "pace")


def make_plan(party: Party, report: Report, forecast: Forecaster, needs: PrintNeeds) -> Plan | None:
    """Checks the party into the report, and gives its plan, or None if there is no game to forecast."""
    check_party(party, report)
    if not party.players or report.failed(*GAME_SETTINGS):
        return None
    circles = make_circles(party.players, party.setup.circles, party.setup.rules.gifts_each)
    game = _plan_game(party, forecast)
    suggestions = () if is_in_time(game.forecast, party.slot) else suggest(party, game, forecast, needs)
    plan = Plan(party, game, circles, make_schedule(party, game), suggestions, lineup=shuffled(party))
    check_plan(plan, forecast, report)
    return plan


def _plan_game(party: Party, forecast: Forecaster) -> AnyGame:
    rules, largest_circle = party.setup.rules, max(party.circle_sizes)
    estimate = forecast(rules, party.circle_sizes, party.pace, Effort.FULL)
    match rules, estimate:
        case steal.Rules(), steal.StealForecast():
            return steal.StealPlan(rules, estimate, party.pace, largest_circle)
        case dice.Rules(), dice.DiceForecast():
            return dice.DicePlan(rules, estimate, party.pace, largest_circle)
        case story.Rules(), story.StoryForecast():
            return story.StoryPlan(rules, estimate)
    raise TypeError(f"{estimate} is not a forecast of {rules}")

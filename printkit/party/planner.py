"""Checks a Party and works out its Plan: circles, forecast, schedule and suggestions."""

from printkit.game import steal
from printkit.game.families import AnyGame, Forecaster
from printkit.game.forecast import FULL
from printkit.party.checks import check_party
from printkit.party.circles import make_circles
from printkit.party.lineup import shuffled
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.party.schedule import make_schedule
from printkit.party.suggestions import is_in_time, suggest
from printkit.party.time_checks import check_time
from printkit.problems import Report

# An error in one of these leaves no game to forecast.
GAME_SETTINGS = ("preset", "variants", "rules", "circles", "start", "finish", "minutes", "pace")


def make_plan(party: Party, report: Report, forecast: Forecaster, highest_number: int) -> Plan | None:
    """Checks the party into the report, and gives its plan, or None if there is no game to forecast.

    `highest_number` is a player's number that the print needs, so no suggestion may make the circles smaller than that.
    """
    check_party(party, report)
    if not party.players or report.failed(*GAME_SETTINGS):
        return None
    circles = make_circles(party.players, party.setup.circles, party.setup.rules.gifts_each)
    game = _plan_game(party, circles[0].players, forecast)
    suggestions = () if is_in_time(game.forecast, party.slot) else suggest(party, game, forecast, highest_number)
    plan = Plan(party, game, circles, make_schedule(party, circles, game), suggestions, lineup=shuffled(party))
    check_time(plan, forecast, report)
    return plan


def _plan_game(party: Party, players: int, forecast: Forecaster) -> AnyGame:
    rules = party.setup.rules
    estimate = forecast(rules, players, party.pace, FULL)
    match rules, estimate:
        case steal.Rules(), steal.StealForecast():
            return steal.StealPlan(rules, estimate, party.pace)

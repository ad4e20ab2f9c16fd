"""Checks a Party and works out its Plan: circles, forecast, schedule and suggestions."""

from printkit.game.forecast import FULL, Forecaster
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
    """None if there is no game to forecast. Either way the report gains what the checks find.

    `highest_number` is a player's number that the print needs, so no suggestion may make the circles smaller than that.
    """
    check_party(party, report)
    if not party.players or report.failed(*GAME_SETTINGS):
        return None
    rules = party.setup.rules
    circles = make_circles(party.players, party.setup.circles, rules)
    estimate = forecast(rules, circles[0].players, party.pace, FULL)
    schedule = make_schedule(party, circles, estimate)
    suggestions = () if is_in_time(estimate, party.slot) else suggest(party, forecast, highest_number)
    plan = Plan(party, rules, circles, estimate, schedule, suggestions, lineup=shuffled(party))
    check_time(plan, forecast, report)
    return plan

"""Checks a Party and works out its Plan: circles, forecast, schedule and suggestions."""

from printkit.game.forecast import forecast
from printkit.party.checks import check_party
from printkit.party.circles import make_circles
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.party.schedule import make_schedule
from printkit.party.suggestions import fits, suggest, warn_too_long
from printkit.problems import Report

# An error in one of these leaves no game to forecast.
GAME_SETTINGS = ("preset", "variants", "rules", "circles", "start", "finish", "minutes", "pace")


def make_plan(party: Party, report: Report) -> Plan | None:
    """None if there is no game to forecast. Either way the report gains what the checks find."""
    check_party(party, report)
    if not party.players or report.failed(*GAME_SETTINGS):
        return None
    rules = party.setup.rules
    circles = make_circles(party.players, party.setup.circles, rules)
    estimate = forecast(rules, circles[0].players, party.pace)
    schedule = make_schedule(party, circles, estimate)
    if fits(estimate, party.slot):
        return Plan(party, rules, circles, estimate, schedule)
    suggestions = suggest(party)
    warn_too_long(party, estimate, schedule, suggestions, report)
    return Plan(party, rules, circles, estimate, schedule, suggestions)

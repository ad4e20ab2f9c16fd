"""Checks a Party and works out its Plan: circles, forecast, schedule and suggestions."""

from printkit.game.forecast import forecast
from printkit.party.checks import check_party
from printkit.party.circles import make_circles
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.party.schedule import make_schedule
from printkit.party.suggestions import fits, suggest, warn_too_long
from printkit.problems import InvalidParty, Report, by_level

# An error in one of these leaves no game to forecast.
GAME_SETTINGS = ("preset", "variants", "rules", "circles", "start", "finish", "minutes", "pace")


def make_plan(party: Party, report: Report) -> Plan:
    """Raises InvalidParty if the report, with what the checks add to it, holds any error."""
    check_party(party, report)
    if not party.players or report.failed(*GAME_SETTINGS):
        raise InvalidParty(report.problems)
    rules = party.setup.rules
    circles = make_circles(party.players, party.setup.circles, rules)
    estimate = forecast(rules, circles[0].players, party.pace)
    schedule = make_schedule(party, circles, estimate)
    suggestions = () if fits(estimate, party.slot) else suggest(party)
    if not fits(estimate, party.slot):
        warn_too_long(party, estimate, schedule, suggestions, report)
    if report.failed():
        raise InvalidParty(report.problems)
    return Plan(party, rules, circles, estimate, schedule, suggestions, by_level(report.problems))

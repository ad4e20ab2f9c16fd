"""Checks a Party and works out its Plan: the circles, the forecast, the schedule and any suggestions."""

from printkit.game.families import PlanGame
from printkit.game.forecast import Effort
from printkit.game.planning import TimedGamePlan
from printkit.party.checks import check_party
from printkit.party.circles import make_circles
from printkit.party.forecast_checks import check_forecast
from printkit.party.lineup import shuffle_lineup, shuffle_remote_owners
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.party.schedule import make_schedule, schedule_without_forecast
from printkit.party.suggestions import PrintNeeds, is_in_time, suggest
from printkit.problems import Report

# An error in one of these leaves no game to plan.
GAME_SETTINGS = ("preset", "variants", "rules", "circles", "start", "finish", "minutes", "pace")


def make_plan(party: Party, report: Report, plan_game: PlanGame, needs: PrintNeeds) -> Plan | None:
    """Add the party's problems to the report, and return its plan. Return None with no players or no valid game."""
    check_party(party, report)
    if not party.players or report.has_error(*GAME_SETTINGS):
        return None
    setup = party.setup
    circles = make_circles(party.players, setup.circles, setup.rules.gifts_each)
    game = plan_game(setup.family, setup.rules, party.circle_sizes, party.pace, Effort.FULL).with_writing(party.writing)
    lineup, owners = shuffle_lineup(party), shuffle_remote_owners(party)
    if not isinstance(game, TimedGamePlan):
        return Plan(party, game, circles, schedule_without_forecast(party), lineup=lineup, remote_owners=owners)
    suggestions = () if is_in_time(game.forecast, party.slot) else suggest(party, game, plan_game, needs)
    plan = Plan(party, game, circles, make_schedule(party, game), suggestions, lineup=lineup, remote_owners=owners)
    check_forecast(plan, game, plan_game, report)
    return plan

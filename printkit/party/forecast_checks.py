"""The checks that need the forecast: a game that is too long, has time to spare, or goes on after the party ends."""

from printkit.game.choices import variant_choice
from printkit.game.families import PlanGame
from printkit.game.forecast import Forecast
from printkit.game.planning import TimedGamePlan
from printkit.party.checks import problems_with
from printkit.party.event import Event
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.party.schedule import Fit
from printkit.party.search import forecast_with, with_step
from printkit.party.suggestions import is_in_time, last_resort
from printkit.problems import Change, Report


def check_forecast(plan: Plan, game: TimedGamePlan, plan_game: PlanGame, report: Report) -> None:
    """Add to the report every problem that the forecast shows. `game` is the plan's own."""
    party = plan.party
    if not is_in_time(game.forecast, party.slot):
        _warn_too_long(plan, game, plan_game, report)
    elif game.suits_two_gifts(party.players):
        _advise_two_gifts(party, plan_game, report)
    game.check_forecast(party.setup, report)
    _check_game_ends_with_party(party, game.forecast, report)
    if plan.schedule.fit is Fit.WHOLE_PARTY:
        _advise_shorter_slot(plan, report)


def _advise_shorter_slot(plan: Plan, report: Report) -> None:
    """Say that the slot is so long that it is probably the whole party's hours, and not the game's."""
    as_hours = slot_as_party_hours(plan.party.event)
    fixes = [as_hours, *_slot_needed(plan)] if as_hours else _slot_needed(plan)
    hours = {name: value for name, value in as_hours.items() if value}
    params = {"slot": plan.party.slot.minutes, "needs": plan.schedule.needs_minutes, "hours": hours}
    report.advise("long-slot", "minutes", "long-slot", *fixes, **params)


def _check_game_ends_with_party(party: Party, forecast: Forecast, report: Report) -> None:
    """Warn if a game with a start and no finish is likely to go on after the party ends."""
    ends, slot, minutes = party.event.ends, party.slot, forecast.minutes
    if ends and slot.start and not slot.finish and 0 < slot.start.until(ends) < minutes:
        params = {"ends": str(ends), "start": str(slot.start), "minutes": minutes}
        report.warn("odd-time", "start", "game-outlasts-party", **params)


def slot_as_party_hours(event: Event) -> Change:
    """Return the change that moves the game's start and finish to the party's `arrive` and `ends`.

    It is empty if the party already has an end, or the game lacks either time.
    """
    slot = event.slot
    if event.ends or not (slot.start and slot.finish):
        return {}
    beginning: Change
    if event.arrival.typed:
        # A host who gave an arrival as well meant the start to be the game's.
        beginning = {"start": slot.start.as_setting()}
    else:
        beginning = {"start": None, "arrive": slot.start.as_setting()}
    return {**beginning, "ends": slot.finish.as_setting(), "finish": None, "minutes": None}


def _slot_needed(plan: Plan) -> list[Change]:
    """Return a list of one fix, which gives the game the minutes that it needs. It is empty for a capped forecast."""
    slot, needs = plan.party.slot, plan.schedule.needs_minutes
    same_start = {"start": slot.start.as_setting(), "finish": None} if slot.start and slot.finish else {}
    return [{"minutes": needs, **same_start}] if needs else []


def _warn_too_long(plan: Plan, game: TimedGamePlan, plan_game: PlanGame, report: Report) -> None:
    """Warn that the game won't fit, with each suggestion as a fix, and then the slot that the game needs."""
    party, schedule = plan.party, plan.schedule
    changes = [suggestion.changes for suggestion in plan.suggestions]
    # This is None if the other game is among the suggestions already, since that one needs no more circles.
    other_game = last_resort(party, plan.suggestions, plan_game)
    just_to_open = round(game.shortest_minutes(plan.circles[0].gifts))
    report.warn(
        "too-long",
        "minutes",
        "too-long",
        *changes,
        *_slot_needed(plan),
        minutes=game.forecast.minutes,
        low=game.forecast.low,
        high=game.forecast.high,
        slot=schedule.slot_minutes,
        needs=schedule.needs_minutes,
        finish_dropped=bool(party.slot.finish and not schedule.finish),
        fit=schedule.fit,
        deadline=schedule.deadline,
        cannot_steal=schedule.cannot_steal,
        just_to_open=just_to_open if schedule.slot_minutes and just_to_open > schedule.slot_minutes else None,
        changes=changes[0] if changes else None,
        additions=party.setup.additions_in(changes[0]) if changes else None,
        story=other_game.changes if other_game else None,
        no_pile_only=schedule.cannot_steal is None,
        two_circles="two-circles" in party.setup.variants,
    )


def _advise_two_gifts(party: Party, plan_game: PlanGame, report: Report) -> None:
    """Advise a small party to bring two gifts each, if that longer game would fit and bring no new problem."""
    setup = party.setup
    longer = with_step(setup.without_rule("gifts_each"), [variant_choice("two-gifts")])
    estimate = forecast_with(party, longer, plan_game)
    has_no_new_problem = problems_with(party, longer).issubset(problems_with(party, setup))
    if estimate and is_in_time(estimate, party.slot) and has_no_new_problem:
        params = {"players": party.players, "two": longer.source_of("gifts_each").as_settings}
        report.advise("small-group", "players", "small-group", setup.change_to(longer), **params)

"""The checks that need the forecast: a game that is too long, has time to spare or leaves players with nothing."""

from printkit.game import dice, steal
from printkit.game.choices import variant
from printkit.game.families import Forecaster
from printkit.game.forecast import Effort
from printkit.party.checks import problems_with
from printkit.party.event import Event
from printkit.party.plan import Plan
from printkit.party.schedule import Fit
from printkit.party.search import with_change
from printkit.party.suggestions import is_in_time, story_instead
from printkit.problems import Change, Report


def check_plan(plan: Plan, forecast: Forecaster, report: Report) -> None:
    slot, schedule = plan.party.slot, plan.schedule
    if not (is_quick_enough := is_in_time(plan.forecast, slot)):
        _warn_too_long(plan, forecast, report)
    match game := plan.game:
        case steal.StealPlan() if is_quick_enough and plan.players <= steal.SMALL_GROUP and game.rules.gifts_each == 1:
            _advise_two_gifts(plan, forecast, report)
        case dice.DicePlan():
            dice.check_forecast(game.forecast, plan.party.setup, report)
    _check_game_ends_with_party(plan, report)
    if schedule.fit is Fit.WHOLE_PARTY:
        as_hours = slot_as_party_hours(plan.party.event)
        fixes = [as_hours, *_slot_needed(plan)] if as_hours else _slot_needed(plan)
        hours = {name: value for name, value in as_hours.items() if value}
        params = {"slot": slot.minutes, "needs": schedule.needs_minutes, "hours": hours}
        report.advise("long-slot", "minutes", "long-slot", *fixes, **params)


def _check_game_ends_with_party(plan: Plan, report: Report) -> None:
    """Warn if a game with a start and no finish is likely to go on after the party ends."""
    ends, slot, minutes = plan.party.event.ends, plan.party.slot, plan.forecast.minutes
    if ends and slot.start and not slot.finish and 0 < slot.start.until(ends) < minutes:
        params = {"ends": str(ends), "start": str(slot.start), "minutes": minutes}
        report.warn("odd-time", "start", "game-outlasts-party", **params)


def slot_as_party_hours(event: Event) -> Change:
    """Return the change that moves the game's times to `arrive` and `ends`. It is empty if the party has its end."""
    slot = event.slot
    if event.ends or not (slot.start and slot.finish):
        return {}
    # A host who gave an arrival as well meant the start to be the game's.
    beginning = (
        {"start": slot.start.as_setting()}
        if event.arrival.typed
        else {"start": None, "arrive": slot.start.as_setting()}
    )
    return {**beginning, "ends": slot.finish.as_setting(), "finish": None, "minutes": None}


def _slot_needed(plan: Plan) -> list[Change]:
    """The change that gives the game the time it needs, from the same start. A capped forecast has none."""
    slot, needs = plan.party.slot, plan.schedule.needs_minutes
    same_start = {"start": slot.start.as_setting(), "finish": None} if slot.start and slot.finish else {}
    return [{"minutes": needs, **same_start}] if needs else []


def _warn_too_long(plan: Plan, forecast: Forecaster, report: Report) -> None:
    party, schedule = plan.party, plan.schedule
    changes = [suggestion.changes for suggestion in plan.suggestions]
    story = story_instead(party, plan.suggestions, forecast)  # which is None where it is among them
    just_to_open = round(plan.game.shortest_minutes(plan.circles[0].gifts))
    report.warn(
        "too-long",
        "minutes",
        "too-long",
        *changes,
        *_slot_needed(plan),
        minutes=plan.forecast.minutes,
        low=plan.forecast.low,
        high=plan.forecast.high,
        slot=schedule.slot_minutes,
        needs=schedule.needs_minutes,
        finish_dropped=bool(party.slot.finish and not schedule.finish),
        fit=schedule.fit,
        deadline=schedule.deadline,
        cannot_steal=schedule.cannot_steal,
        just_to_open=just_to_open if just_to_open > (schedule.slot_minutes or just_to_open) else None,
        changes=changes[0] if changes else None,
        additions=party.setup.additions_in(changes[0]) if changes else None,
        story=story and story.changes,
        no_pile_only=schedule.cannot_steal is None,
        two_circles="two-circles" in party.setup.variants,
    )


def _advise_two_gifts(plan: Plan, forecast: Forecaster, report: Report) -> None:
    party, setup = plan.party, plan.party.setup
    longer = with_change(setup.without_rule("gifts_each"), [variant("two-gifts")])
    estimate = forecast(longer.rules, party.circle_sizes, party.pace, Effort.FULL)
    if is_in_time(estimate, party.slot) and problems_with(party, longer) <= problems_with(party, setup):
        choice = longer.source("gifts_each").as_settings
        report.advise(
            "small-group", "players", "small-group", setup.change_to(longer), players=plan.players, two=choice
        )

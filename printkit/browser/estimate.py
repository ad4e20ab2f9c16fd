"""How long the game takes, and the buttons that would make it fit."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from printkit.api import Finding, Level, Plan, Prepared
from printkit.browser.draft import CheckedDraft
from printkit.browser.form_inputs import fields_with_errors
from printkit.browser.other_games import OtherGame, other_families_games
from printkit.browser.problems import as_fix
from printkit.browser.protocol import Estimate, OtherTime
from printkit.form import FIELDS, Button, Group, Values, Wording, button_for, is_blank

CODES_SHOWN_WITH_THE_ESTIMATE = ("too-long", "long-slot")
# An error in one of these leaves the game's length unknown. A rule has no group.
GROUPS_THAT_MOVE_THE_ESTIMATE = (Group.WHO, Group.TIME, Group.GAME, None)


class Timing(NamedTuple):
    """All that the form shows about how long games take."""

    estimate: Estimate | None
    lengths: dict[str, str]  # the minutes on each family's card


def is_about_time(finding: Finding) -> bool:
    """Return whether a finding is about the time allowed, and so is shown with the estimate and not under a field."""
    return finding.code in CODES_SHOWN_WITH_THE_ESTIMATE


def time_games(checked: CheckedDraft) -> Timing:
    """Return the estimate of a draft's game, and the length of the game that each family's card opens."""
    prepared, wording = _without_unrelated_errors(checked), checked.wording
    plan = prepared.plan
    if not plan:
        return Timing(None, {})
    other_games = other_families_games(plan, checked.kept_games, checked.inputs.machine)
    forecasts = {family: game.length.forecast for family, game in other_games.items()}
    if plan.forecast:
        forecasts[plan.party.setup.family.name] = plan.forecast
    finding = next(filter(is_about_time, prepared.findings), None)
    return Timing(
        estimate=_estimate(plan, finding, other_games, checked.values, wording),
        lengths={family: wording.length(forecast) for family, forecast in forecasts.items()},
    )


def _without_unrelated_errors(checked: CheckedDraft) -> Prepared:
    """Return the checked party, with a plan even if it has errors in fields that can't move the estimate."""
    faulty = fields_with_errors(checked.prepared)
    if not faulty or any(FIELDS[id].group in GROUPS_THAT_MOVE_THE_ESTIMATE for id in faulty):
        return checked.prepared
    return checked.inputs.without(faulty).prepare_without_fonts()


def _estimate(
    plan: Plan, finding: Finding | None, other_games: Mapping[str, OtherGame], values: Values, wording: Wording
) -> Estimate | None:
    """Return the game's length in words, with buttons that would make it fit, or None if the game has no forecast.

    `finding` is any warning or advice about the time allowed.
    """
    schedule, forecast = plan.schedule, plan.forecast
    if forecast is None:
        return None
    problem = wording.problem(finding) if finding else None
    facts = {
        "low": forecast.low,
        "high": forecast.high,
        "slot": schedule.slot_minutes,
        "fit": schedule.fit,
        "deadline": schedule.deadline,
        "pile_only_after": schedule.pile_only_after,
        "pile_only_at": wording.time(schedule.clock(schedule.pile_only_after or 0)),
    }
    buttons = list(_suggestion_buttons(plan, other_games, values, wording))
    has_suggestions = bool(buttons)
    if finding and finding.params.get("hours"):
        # The slot looks like the whole party's hours, and the finding's first fix moves it to those fields.
        buttons.append(button_for(finding.fixes[0], values, wording)._replace(label=wording.say("time.as-hours")))
    other_time: OtherTime | None = None
    if problem and schedule.needs_minutes:
        # This changes the time and not the game, so it stands apart from the changes that "would fit".
        more_time = button_for(_change_to_allow(schedule.needs_minutes, plan, values, wording), values, wording)
        other_time = {"lead": wording.say("time.or-longer") if has_suggestions else "", "fix": as_fix(more_time)}
    return {
        "isOver": problem is not None and problem.level is Level.WARNING,
        "headline": wording.say("time.takes", **facts),
        "detail": f"{problem.message} {problem.hint}" if problem else wording.say("time.plan", **facts),
        "fixes": [as_fix(button) for button in buttons],
        "otherTime": other_time,
    }


def _suggestion_buttons(
    plan: Plan, other_games: Mapping[str, OtherGame], values: Values, wording: Wording
) -> Iterator[Button]:
    """Yield a button for each suggestion. One for another family opens the game that its card does, if that fits."""
    for suggestion in plan.suggestions:
        if "preset" not in suggestion.changes:
            yield button_for(suggestion.changes, values, wording, note=wording.length(suggestion.forecast))
            continue
        (family,) = FIELDS["preset"].families_with(suggestion.changes["preset"])
        game = other_games.get(family)
        if game and game.length.fits:
            yield button_for({"preset": game.preset}, values, wording, note=wording.length(game.length.forecast))


def _change_to_allow(minutes: int, plan: Plan, values: Values, wording: Wording) -> dict[str, object]:
    """Return the settings that give the game so many minutes: a finish, a length or both, as the host has used them."""
    change: dict[str, object] = {}
    start = plan.party.slot.start
    if start and not is_blank(values.get("start")) and not is_blank(values.get("finish")):
        change["finish"] = wording.time(start.after(minutes))
    if not change or not is_blank(values.get("minutes")):
        change["minutes"] = minutes
    return change

"""How long the game takes, and the buttons that would make it fit."""

from printkit.api import Finding, Level, Plan
from printkit.browser.problems import as_fix
from printkit.browser.protocol import Estimate, OtherTime
from printkit.form import Values, Wording, button_for, is_blank


def estimate(plan: Plan, finding: Finding | None, values: Values, wording: Wording) -> Estimate | None:
    """Return the game's length in words, with buttons that would make it fit, or None if the game has no forecast.

    `finding` is any warning or advice about the time allowed, which is shown here and not under a field.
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
    buttons = [
        button_for(suggestion.changes, values, wording, note=wording.length(suggestion.forecast))
        for suggestion in plan.suggestions
    ]
    if finding and finding.params.get("hours"):
        # The slot looks like the whole party's hours, and the finding's first fix moves it to those fields.
        buttons.append(button_for(finding.fixes[0], values, wording)._replace(label=wording.say("time.as-hours")))
    other_time: OtherTime | None = None
    if problem and schedule.needs_minutes:
        # This changes the time and not the game, so it stands apart from the changes that "would fit".
        more_time = button_for(_change_to_allow(schedule.needs_minutes, plan, values, wording), values, wording)
        other_time = {"lead": wording.say("time.or-longer") if plan.suggestions else "", "fix": as_fix(more_time)}
    return {
        "isOver": problem is not None and problem.level is Level.WARNING,
        "headline": wording.say("time.takes", **facts),
        "detail": f"{problem.message} {problem.hint}" if problem else wording.say("time.plan", **facts),
        "fixes": [as_fix(button) for button in buttons],
        "otherTime": other_time,
    }


def _change_to_allow(minutes: int, plan: Plan, values: Values, wording: Wording) -> dict[str, object]:
    """Return the settings that give the game so many minutes: a finish, a length or both, as the host has used them."""
    change: dict[str, object] = {}
    start = plan.party.slot.start
    if start and not is_blank(values.get("start")) and not is_blank(values.get("finish")):
        change["finish"] = wording.time(start.after(minutes))
    if not change or not is_blank(values.get("minutes")):
        change["minutes"] = minutes
    return change

"""How long the game takes, and the buttons that would make it fit."""

from printkit.api import Finding, Level, Plan
from printkit.form import Values, Wording, button_for, is_blank


def estimate(plan: Plan, finding: Finding | None, values: Values, wording: Wording) -> dict[str, object]:
    schedule, forecast = plan.schedule, plan.forecast
    problem = finding and wording.problem(finding)
    facts = {
        "low": forecast.low,
        "high": forecast.high,
        "slot": schedule.slot_minutes,
        "fit": schedule.fit,
        "deadline": schedule.deadline,
        "pile_only_after": schedule.pile_only_after,
        "pile_only_at": wording.time(schedule.clock(schedule.pile_only_after or 0)),
    }
    fixes = [
        button_for(suggestion.changes, values, wording, wording.length(suggestion.forecast))._asdict()
        for suggestion in plan.suggestions
    ]
    if finding and finding.params.get("hours"):  # the slot is the whole party's, and the first fix moves it there
        move = button_for(finding.fixes[0], values, wording)._replace(label=wording.say("time.as-hours"))
        fixes.append(move._asdict())
    other_time = None
    if problem and schedule.needs_minutes:
        button = button_for(_time_needed(plan, schedule.needs_minutes, values, wording), values, wording)
        # It changes the time and not the game, so it stands apart from the changes that "would fit".
        other_time = {"lead": wording.say("time.or-longer") if plan.suggestions else "", "fix": button._asdict()}
    return {
        "isOver": bool(problem and problem.level is Level.WARNING),
        "headline": wording.say("time.takes", **facts),
        "detail": f"{problem.message} {problem.hint}" if problem else wording.say("time.plan", **facts),
        "fixes": fixes,
        "otherTime": other_time,
    }


def _time_needed(plan: Plan, minutes: int, values: Values, wording: Wording) -> dict[str, object]:
    """The change that gives the game so many minutes, in the fields that the host has used."""
    start, change = plan.party.slot.start, dict[str, object]()
    if start and not is_blank(values.get("start")) and not is_blank(values.get("finish")):
        change["finish"] = wording.time(start.after(minutes))
    if not change or not is_blank(values.get("minutes")):
        change["minutes"] = minutes
    return change

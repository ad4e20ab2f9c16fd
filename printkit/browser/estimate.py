"""How long the game takes, and the buttons that would make it fit."""

from printkit.browser.buttons import button
from printkit.browser.fields import Values, is_blank
from printkit.browser.wording import Wording
from printkit.party.plan import Plan
from printkit.problems import Change, Level, Problem
from printkit.words.formats import clock_text
from printkit.words.phrasebook import Phrasebook


def estimate(plan: Plan, problem: Problem | None, values: Values, wording: Wording) -> dict[str, object]:
    schedule, forecast = plan.schedule, plan.forecast
    facts = {
        "low": forecast.low,
        "high": forecast.high,
        "slot": schedule.slot_minutes,
        "fit": schedule.fit,
        "deadline": schedule.deadline,
        "pile_only_after": schedule.pile_only_after,
        "pile_only_at": clock_text(schedule.clock(schedule.pile_only_after or 0), wording.book),
    }
    buttons = [
        button(each.changes, values, wording, wording.say("time.range", low=each.forecast.low, high=each.forecast.high))
        for each in plan.suggestions
    ]
    if problem and schedule.needs_minutes:
        buttons.append(button(_time_needed(plan, schedule.needs_minutes, values, wording.book), values, wording))
    return {
        "isOver": bool(problem and problem.level is Level.WARNING),
        "headline": wording.say("time.takes", **facts),
        "detail": f"{problem.message} {problem.hint}" if problem else wording.say("time.plan", **facts),
        "fixes": buttons,
    }


def _time_needed(plan: Plan, minutes: int, values: Values, book: Phrasebook) -> Change:
    """In the fields that the host has used."""
    start, change = plan.party.slot.start, Change()
    if start and not is_blank(values.get("start")) and not is_blank(values.get("finish")):
        change["finish"] = clock_text(start.after(minutes), book)
    if not change or not is_blank(values.get("minutes")):
        change["minutes"] = minutes
    return change

"""A problem as it stands under its field, with its fixes as buttons."""

from dataclasses import replace
from typing import Any

from printkit.browser.draft import Checked
from printkit.browser.fields import Values, as_values, field_at, is_blank
from printkit.browser.wording import Wording
from printkit.inputs.guests.account import Why
from printkit.kinds import File
from printkit.problems import Change, Problem


def with_own_fixes(problem: Problem, checked: Checked) -> dict[str, object]:
    """Two problems have buttons that only the page can offer."""
    values, wording, guest_list = checked.values, checked.wording, checked.prepared.guest_list
    if problem.wording == "no-budget":  # the usual fix has no currency
        problem = replace(problem, fixes=({"budget": wording.say("examples.budget")},))
    shown = shown_problem(problem, values, wording)
    yeses = (entry.answer for entry in (guest_list.entries if guest_list else ()) if entry.why is Why.SAID_YES)
    if problem.wording == "unknown-answers" and (yes := next(yeses, None)):
        # Naming an answer that means yes makes the unknown ones mean no.
        shown["fixes"].insert(0, offer(wording.say("review.not-coming"), {"going": [yes]}))
    return shown


def shown_problem(problem: Problem, values: Values, wording: Wording) -> dict[str, Any]:
    field, fixes = field_at(problem.path), problem.fixes
    id = field.id if field else ""
    if id == "names" and is_blank(values.get(id)):
        id = "guests"
    if field and isinstance(field.kind, File) and problem.wording == "file-not-handed-in":
        fixes = ({id: None},)
    return {
        "level": problem.level,
        "field": id,
        "message": problem.message,
        "hint": problem.hint,
        "fixes": [button(fix, values, wording) for fix in fixes if field],
    }


def button(fix: Change, values: Values, wording: Wording, note: str = "") -> dict[str, object]:
    change = as_values(fix)
    return offer(wording.button(change, values), change, note)


def offer(label: str, change: Values, note: str = "") -> dict[str, object]:
    return {"label": label, "change": change, "note": note}

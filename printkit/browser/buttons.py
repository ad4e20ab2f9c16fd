"""A problem as it stands under its field, with its fixes as buttons."""

from typing import Any

from printkit.browser.fields import Values, as_values, field_at
from printkit.browser.wording import Wording
from printkit.kinds import File
from printkit.problems import Change, Problem


def shown_problem(problem: Problem, values: Values, wording: Wording) -> dict[str, Any]:
    field, fixes = field_at(problem.path), problem.fixes
    id = field.id if field else ""
    if problem.wording == "no-budget":  # the usual fix has no currency
        fixes = ({"budget": wording.say("examples.budget")},)
    if problem.wording == "more-names":  # the rows are the host's to untick
        fixes = fixes[:1]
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
    return offer(wording.button(change, values), wording.as_typed(change), note)


def offer(label: str, change: Values, note: str = "") -> dict[str, object]:
    return {"label": label, "change": change, "note": note}

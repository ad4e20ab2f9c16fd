"""A problem as it stands under its field, with buttons."""

from collections.abc import Iterable

from printkit.api import Finding, Level
from printkit.form import Button, Wording, field_at

Shown = dict[str, object]


def shown_problem(finding: Finding, wording: Wording, buttons: Iterable[Button] = ()) -> Shown:
    field, problem = field_at(finding.path), wording.problem(finding)
    return shown_error(problem.message, problem.hint, field.id if field else "", buttons) | {"level": finding.level}


def shown_error(message: str, hint: str = "", field: str = "", buttons: Iterable[Button] = ()) -> Shown:
    fixes = [button._asdict() for button in buttons]
    return {"level": Level.ERROR, "field": field, "message": message, "hint": hint, "fixes": fixes}

"""A problem as it stands under its field, with buttons."""

from collections.abc import Iterable

from printkit.api import Finding, Level
from printkit.form import Button, Wording, field_at

Shown = dict[str, object]
# Advice opens no fold, so what every host should see stands where the game is chosen.
FIELD_OF_CODE = {"empty-handed": "preset"}


def shown_problem(finding: Finding, wording: Wording, buttons: Iterable[Button] = ()) -> Shown:
    field, problem = field_at(finding.path), wording.problem(finding)
    id = FIELD_OF_CODE.get(finding.code, field.id if field else "")
    return shown_error(problem.message, problem.hint, id, buttons) | {"level": finding.level}


def shown_error(message: str, hint: str = "", field: str = "", buttons: Iterable[Button] = ()) -> Shown:
    fixes = [button._asdict() for button in buttons]
    return {"level": Level.ERROR, "field": field, "message": message, "hint": hint, "fixes": fixes}

"""Turns findings and buttons into the problems and fixes that the page shows under its fields."""

from collections.abc import Iterable

from printkit.api import Finding, Level
from printkit.browser.protocol import Fix, Problem
from printkit.form import Button, Wording, field_at

# Advice opens no fold, so advice that every host should see is moved to where the game is chosen.
FIELD_OF_CODE = {"empty-handed": "preset"}
DRAW = "draw"  # A draw isn't a field, but it has a place on the page under this id.


def problem_from(finding: Finding, wording: Wording, buttons: Iterable[Button] = ()) -> Problem:
    """Return a finding in a host's words, with the id of the field to show it under and these buttons to fix it."""
    field, worded = field_at(finding.path), wording.problem(finding)
    field_id = DRAW if finding.setting == DRAW else FIELD_OF_CODE.get(finding.code, field.id if field else "")
    return {**error_problem(worded.message, worded.hint, field_id, buttons), "level": finding.level}


def error_problem(message: str, hint: str = "", field_id: str = "", buttons: Iterable[Button] = ()) -> Problem:
    """Return an error for the page to show, from sentences that are already worded."""
    fixes = [as_fix(button) for button in buttons]
    return {"level": Level.ERROR, "field": field_id, "message": message, "hint": hint, "fixes": fixes}


def as_fix(button: Button) -> Fix:
    """Return a button that changes the form as the JSON object that the page takes."""
    return {"label": button.label, "change": dict(button.change), "note": button.note}

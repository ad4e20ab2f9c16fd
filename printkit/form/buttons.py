"""Turns changes of settings, such as a problem's fixes, into buttons for a form."""

from typing import NamedTuple

from printkit.form.fields import Values, as_values, field_at
from printkit.form.wording import Wording
from printkit.problems import Change, Finding


class Button(NamedTuple):
    label: str
    change: Values
    note: str = ""


def button_for(change: Change, values: Values, wording: Wording, note: str = "") -> Button:
    """A button whose label says what that change does to a form with these values."""
    new_values = as_values(change)
    return Button(wording.change_label(new_values, values), wording.as_typed(new_values), note)


def fix_buttons(finding: Finding, values: Values, wording: Wording) -> list[Button]:
    field, fixes = field_at(finding.path), finding.fixes
    if not field:
        return []
    if finding.wording == "no-budget":  # the usual fix has no currency
        fixes = ({"budget": wording.say("examples.budget")},)
    if finding.wording == "more-names":  # the rows are the host's to untick
        fixes = fixes[:1]
    if field.is_file and finding.wording == "file-not-handed-in":
        fixes = ({field.id: None},)
    if "replacements" in finding.params:
        return _household_buttons(finding, wording)
    return [button_for(fix, values, wording) for fix in fixes]


def _household_buttons(finding: Finding, wording: Wording) -> list[Button]:
    """Label each fix by the one name that it changes, since the fix itself repeats every household."""
    take_out = wording.say("households.take-out", name=finding.params["name"])
    return [
        Button(wording.say("households.use", name=replacement) if replacement else take_out, as_values(fix))
        for replacement, fix in zip(finding.params["replacements"], finding.fixes, strict=True)
    ]

"""Turns changes of settings, such as a problem's fixes, into buttons for a form."""

from typing import NamedTuple

from printkit.form.fields import Values, as_values, field_at
from printkit.form.wording import Wording
from printkit.problems import Change, Finding


class Button(NamedTuple):
    """A button that changes the form: its label, the values that it sets, and any small note beside it."""

    label: str
    change: Values
    note: str = ""


def button_for(change: Change, values: Values, wording: Wording, note: str = "") -> Button:
    """Return a button that makes this change, labelled with what it will do to a form that has these values."""
    new_values = as_values(change)
    return Button(wording.change_label(new_values, values), wording.as_typed(new_values), note)


def fix_buttons(finding: Finding, values: Values, wording: Wording) -> list[Button]:
    """Return a button for each of a finding's fixes that suits the form, or [] if the finding is about no field."""
    field, fixes = field_at(finding.path), finding.fixes
    if not field:
        return []
    if finding.wording == "no-budget":  # The usual fix has no currency, and the language's example does.
        fixes = ({"budget": wording.say("examples.budget")},)
    if finding.wording == "more-names":  # The page offers only a higher head count, since the host can untick rows.
        fixes = fixes[:1]
    if field.is_file and finding.wording == "file-not-handed-in":
        fixes = ({field.id: None},)
    if "replacements" in finding.params:
        return _household_buttons(finding, wording)
    return [button_for(fix, values, wording) for fix in fixes]


def _household_buttons(finding: Finding, wording: Wording) -> list[Button]:
    """Return buttons for a household's misspelt name, each labelled by the name it puts in or takes out."""
    take_out = wording.say("households.take-out", name=finding.params["name"])
    return [
        Button(wording.say("households.use", name=replacement) if replacement else take_out, as_values(fix))
        for replacement, fix in zip(finding.params["replacements"], finding.fixes, strict=True)
    ]

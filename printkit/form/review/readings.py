"""Buttons for the other ways to read a guest list, in a host's words."""

from collections.abc import Sequence

from printkit.form.buttons import Button, fix_buttons
from printkit.form.fields import FIELDS, Values, as_values
from printkit.form.wording import Wording
from printkit.inputs.guests.answer_words import answer_in, is_about_attending, is_undecided
from printkit.inputs.guests.questions import teaching
from printkit.inputs.guests.records import Doubt, Entry, Guidance, Why
from printkit.inputs.guests.words import normalize
from printkit.problems import Change, Finding

MOST_ANSWERED_SINGLY = 5


def reading_buttons(finding: Finding, values: Values, wording: Wording) -> list[Button]:
    """Return the fixes of a question about the list. Those that answer it for every line get words of their own."""
    if finding.wording == "which-way":
        away, coming, _ = finding.fixes
        return [_button("yes-stays-away", away, wording), _button("yes-plays", coming, wording)]
    if finding.wording == "companions":
        field = FIELDS["companions"]
        return [Button(wording.name_of(field, fix["companions"]), as_values(fix)) for fix in finding.fixes]
    fixes = fix_buttons(finding, values, wording)
    if finding.wording != "question":
        return fixes
    readings, doubt = finding.params["readings"], finding.params["doubt"]
    labels = {"all_play": "all-play", "none_play": "none-play"}
    if doubt in (Doubt.SEVERAL, Doubt.LINE_BREAK):
        labels = {"apart": "apart", "all_play": "together", "none_play": "none-play"}
    # Other lines are quicker to tick than to find among buttons.
    offers_each = doubt in (Doubt.ANSWER, Doubt.HEADING) and len(fixes) - len(readings) <= MOST_ANSWERED_SINGLY
    buttons = []
    for change, button in zip(finding.fixes, fixes, strict=True):  # the likeliest is first
        key = next((key for key, reading in readings.items() if reading == change), None)
        if key in labels:
            buttons.append(_button(labels[key], change, wording))
        elif key is None and offers_each:
            buttons.append(button)
    return buttons


def turning_button(entries: Sequence[Entry], guidance: Guidance, wording: Wording) -> Button | None:
    """Return a button that makes each bare yes or no mean the other. "Maybe" and "declined" stay as they are."""
    answered = {
        normalize(entry.answer): entry for entry in entries if entry.why in (Why.SAID_YES, Why.SAID_NO)
    }.values()
    bare = [
        entry
        for entry in answered
        if answer_in(entry.answer) and not (is_about_attending(entry.answer) or is_undecided(entry.answer))
    ]
    going, not_going = ([entry.answer for entry in bare if bool(entry.players) is plays] for plays in (False, True))
    return _button("turn", teaching(guidance, going, not_going), wording) if bare else None


def _button(label: str, change: Change, wording: Wording) -> Button:
    return Button(wording.say(f"review.{label}"), as_values({name: value or None for name, value in change.items()}))

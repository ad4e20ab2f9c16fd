"""Buttons for the other ways to read a guest list, in a host's words."""

from collections.abc import Sequence

from printkit.form.buttons import Button, fix_buttons
from printkit.form.fields import Values, as_values
from printkit.form.wording import Wording
from printkit.inputs.guests.answer_words import answer_in, is_about_attending, is_undecided
from printkit.inputs.guests.host_answers import plain
from printkit.inputs.guests.questions import teaching
from printkit.inputs.guests.records import Doubt, Entry, Guidance, Why
from printkit.problems import Change, Finding

MOST_ANSWERED_SINGLY = 5


def reading_buttons(finding: Finding, values: Values, wording: Wording) -> list[Button]:
    """The fixes of a question about the list. Those that answer it for every line get words of their own."""
    if finding.wording == "which-way":
        away, coming, _ = finding.fixes
        return [_button("yes-stays-away", away, wording), _button("yes-plays", coming, wording)]
    fixes = fix_buttons(finding, values, wording)
    if finding.wording != "question":
        return fixes
    readings, doubt = finding.params["readings"], finding.params["doubt"]
    labels = {"all_play": "all-play", "none_play": "none-play"}
    if doubt in (Doubt.SEVERAL, Doubt.LINE_BREAK):
        labels = {"apart": "apart", "all_play": "together", "none_play": "none-play"}
    buttons = [_button(label, readings[key], wording) for key, label in labels.items() if key in readings]
    # Other lines are quicker to tick than to find among buttons.
    singly = fixes[: -len(readings)] if doubt in (Doubt.ANSWER, Doubt.HEADING) else []
    return singly + buttons if len(singly) <= MOST_ANSWERED_SINGLY else buttons


def turning_button(entries: Sequence[Entry], guidance: Guidance, wording: Wording) -> Button | None:
    """A button that makes each bare yes or no mean the other. "Maybe" and "declined" still mean what they say."""
    answered = {plain(each.answer): each for each in entries if each.why in (Why.SAID_YES, Why.SAID_NO)}.values()
    bare = [
        each
        for each in answered
        if answer_in(each.answer) and not (is_about_attending(each.answer) or is_undecided(each.answer))
    ]
    going, not_going = ([each.answer for each in bare if bool(each.players) is plays] for plays in (False, True))
    return _button("turn", teaching(guidance, going, not_going), wording) if bare else None


def _button(label: str, change: Change, wording: Wording) -> Button:
    return Button(wording.say(f"review.{label}"), as_values({name: value or None for name, value in change.items()}))

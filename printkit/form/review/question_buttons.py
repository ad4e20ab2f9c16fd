"""Makes the buttons that answer questions about a guest list, in a host's words."""

from collections.abc import Sequence

from printkit.form.buttons import Button, fix_buttons
from printkit.form.fields import FIELDS, Values, as_values
from printkit.form.wording import Wording
from printkit.inputs.guests.answer_words import answer_in, is_about_attending, is_undecided
from printkit.inputs.guests.questions import change_with_answers
from printkit.inputs.guests.records import Doubt, Entry, Guidance, Why
from printkit.inputs.guests.words import normalize
from printkit.problems import Change, Finding

MOST_ANSWERED_SINGLY = 5


def answer_buttons(finding: Finding, values: Values, wording: Wording) -> list[Button]:
    """Return the buttons for a question or a warning about a guest list, the likeliest answer first.

    `values` are the form's present values, which each button would change.
    """
    if finding.wording == "which-way":
        stays_away, plays, _ = finding.fixes
        return [_review_button("yes-stays-away", stays_away, wording), _review_button("yes-plays", plays, wording)]
    if finding.wording == "companions":
        field = FIELDS["companions"]
        return [Button(wording.name_of(field, fix["companions"]), as_values(fix)) for fix in finding.fixes]
    plain_buttons = fix_buttons(finding, values, wording)
    if finding.wording != "question":
        return plain_buttons

    readings, labels = finding.params["readings"], _labels_by_reading(finding)
    # Other lines are quicker to tick than to find among buttons.
    is_about_words = finding.params["doubt"] in (Doubt.ANSWER, Doubt.HEADING)
    offers_single_answers = is_about_words and len(plain_buttons) - len(readings) <= MOST_ANSWERED_SINGLY
    buttons = []
    for change, plain_button in zip(finding.fixes, plain_buttons, strict=True):
        reading = next((name for name in readings if readings[name] == change), None)
        if reading in labels:
            buttons.append(_review_button(labels[reading], change, wording))
        elif reading is None and offers_single_answers:
            buttons.append(plain_button)
    return buttons


def swap_answers_button(entries: Sequence[Entry], guidance: Guidance, wording: Wording) -> Button | None:
    """Return a button that makes each bare yes or no on a list mean the other, or None if the list has none.

    Answers such as "maybe" and "declined" stay as they are.
    """
    by_answer = {normalize(entry.answer): entry for entry in entries if entry.why in (Why.SAID_YES, Why.SAID_NO)}
    bare = [entry for entry in by_answer.values() if _is_bare_yes_or_no(entry.answer)]
    if not bare:
        return None
    going = [entry.answer for entry in bare if not entry.players]
    not_going = [entry.answer for entry in bare if entry.players]
    return _review_button("turn", change_with_answers(guidance, going, not_going), wording)


def _labels_by_reading(question: Finding) -> dict[str, str]:
    """Return the key of the button's label for each answer that settles all the lines of a question at once."""
    doubt, readings = question.params["doubt"], question.params["readings"]
    if doubt in (Doubt.SEVERAL, Doubt.LINE_BREAK):
        return {"apart": "apart", "all_play": "together", "none_play": "none-play"}
    # If only the earlier of two like names is in doubt, leaving it out is the likeliest answer, and makes them one.
    if doubt is Doubt.SAME_PERSON and question.fixes[0] == readings["none_play"]:
        return {"all_play": "two-people", "none_play": "one-person"}
    return {"all_play": "all-play", "none_play": "none-play"}


def _is_bare_yes_or_no(answer: str) -> bool:
    """Return True for an answer such as "yes" or "no", whose meaning depends on the question, unlike "declined"."""
    return bool(answer_in(answer)) and not is_about_attending(answer) and not is_undecided(answer)


def _review_button(label: str, change: Change, wording: Wording) -> Button:
    """Return a button that makes this change of settings. `label` is the key of its words under `[review]`."""
    values = as_values({name: value or None for name, value in change.items()})
    return Button(wording.say(f"review.{label}"), values)

"""Buttons for the other ways to read a guest list, in a host's words."""

from collections.abc import Sequence
from typing import Any

from printkit.browser.buttons import offer, shown_problem
from printkit.browser.fields import Values, as_values
from printkit.browser.wording import Wording
from printkit.inputs.guests.account import Doubt, Entry, Guidance, Why
from printkit.inputs.guests.answer_words import answer_in, is_about_attending, is_undecided
from printkit.inputs.guests.questions import teaching
from printkit.inputs.guests.taught import plain
from printkit.problems import Change, Problem

MOST_ANSWERED_SINGLY = 5


def with_readings(problem: Problem, values: Values, wording: Wording) -> dict[str, Any]:
    shown = shown_problem(problem, values, wording)
    if problem.wording == "which-way":
        away, coming, _ = problem.fixes
        return shown | {"fixes": [_button("yes-stays-away", away, wording), _button("yes-plays", coming, wording)]}
    if problem.wording != "question":
        return shown
    about: Any = problem.params
    readings, doubt = about["readings"], about["doubt"]
    labels = {"all_play": "all-play", "none_play": "none-play"}
    if doubt in (Doubt.SEVERAL, Doubt.LINE_BREAK):
        labels = {"apart": "apart", "all_play": "together", "none_play": "none-play"}
    buttons = [_button(label, readings[key], wording) for key, label in labels.items() if key in readings]
    # Other lines are quicker to tick than to find among buttons.
    singly = shown["fixes"][: -len(readings)] if doubt in (Doubt.ANSWER, Doubt.HEADING) else []
    return shown | {"fixes": singly + buttons if len(singly) <= MOST_ANSWERED_SINGLY else buttons}


def turning_button(entries: Sequence[Entry], guidance: Guidance, wording: Wording) -> dict[str, object] | None:
    """It makes each bare yes or no mean the other. "Maybe" and "declined" mean what they say."""
    answered = {plain(each.answer): each for each in entries if each.why in (Why.SAID_YES, Why.SAID_NO)}.values()
    bare = [
        each
        for each in answered
        if answer_in(each.answer) and not (is_about_attending(each.answer) or is_undecided(each.answer))
    ]
    going, not_going = ([each.answer for each in bare if bool(each.players) is plays] for plays in (False, True))
    return _button("turn", teaching(guidance, going, not_going), wording) if bare else None


def _button(label: str, change: Change, wording: Wording) -> dict[str, object]:
    return offer(wording.say(f"review.{label}"), as_values({name: value or None for name, value in change.items()}))

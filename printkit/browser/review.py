"""A guest list as the page shows it: every line with what became of it, and the columns and answers to pick from."""

from collections import Counter
from collections.abc import Iterator

from printkit.browser.draft import Checked
from printkit.browser.fields import FIELDS
from printkit.browser.wording import Wording
from printkit.inputs.guests.account import MOST_FIXES, NO_COLUMN, Entry, GuestList, Outcome, Use, Why
from printkit.inputs.guests.entries import shown
from printkit.inputs.guests.vocabulary import is_undecided

Options = list[dict[str, str]]


def review(guest_list: GuestList, wording: Wording) -> dict[str, object]:
    outcomes = Counter(entry.why.outcome for entry in guest_list.entries)
    counts = {
        "playing": sum(entry.players for entry in guest_list.entries),
        "left-out": outcomes[Outcome.LEFT_OUT],
        "skipped": outcomes[Outcome.SKIPPED],
    }
    fates = {
        (why, answer): wording.say(f"review.why.{why}", answer=shown(answer))
        for why, answer in {(entry.why, entry.answer) for entry in guest_list.entries}
    }
    return {
        "summary": " · ".join(filter(None, (wording.say(f"review.{key}", count=n) for key, n in counts.items()))),
        "lines": [
            {
                "key": entry.key,
                "line": entry.row.line,
                "name": name_in(entry) if entry.why.outcome is not Outcome.SKIPPED else entry.name or entry.text,
                "outcome": entry.why.outcome,
                "fate": fates[entry.why, entry.answer],
            }
            for entry in guest_list.entries
        ],
    }


def name_in(entry: Entry) -> str:
    return f"{entry.name} +{entry.plus}".strip() if entry.plus else entry.name


def options(checked: Checked, wording: Wording) -> Iterator[tuple[str, Options]]:
    """For each field that this party has a use for."""
    guest_list, labels = checked.prepared.guest_list, checked.columns
    if isinstance(checked.values.get("guests"), dict):
        yield "names", []
    if labels:
        for name, use, more in (("name_column", Use.NAME, []), ("answer_column", Use.ANSWER, [NO_COLUMN])):
            found = [
                each.heading or each.letter for each in (guest_list.columns if guest_list else ()) if each.use is use
            ]
            unpicked = wording.book.look_up(f"choices.{name}.cleared")
            if guest_list and not checked.values.get(name):
                unpicked = wording.say("review.found", columns=found) if found else wording.say("review.found-none")
            choices = {"": unpicked, **labels, **{each: wording.name_of(FIELDS[name], each) for each in more}}
            yield name, [{"value": value, "label": label} for value, label in choices.items()]
    chosen = checked.values.get("going", ())
    answers = {
        each.answer.casefold(): shown(each.answer)
        for each in reversed(guest_list.entries if guest_list else ())
        if each.why is Why.UNKNOWN_ANSWER or is_undecided(each.answer) or each.answer in chosen
    }
    if answers:
        yield "going", [{"value": answer, "label": answer} for answer in sorted(answers.values())[:MOST_FIXES]]

"""Keeps a guest's clear no from being overruled in silence, or by what the host said before it came."""

from printkit.inputs.guests.answer_words import NO, leaves_it_open
from printkit.inputs.guests.host_answers import apply_host_answers, keys_of, selection_key
from printkit.inputs.guests.records import Entry, Guidance, Why
from printkit.problems import Report


def is_refusal(entry: Entry) -> bool:
    """Return True if a guest plainly isn't coming: they said no, and not maybe, or their name is struck through."""
    return not entry.questions and (entry.why is Why.STRUCK or (entry.why is NO and not leaves_it_open(entry.answer)))


def apply_answers_minding_refusals(entries: list[Entry], guidance: Guidance, report: Report) -> list[Entry]:
    """Apply the host's answers, and warn about each guest whom `going` names although they refused.

    Such a guest plays, unless the host named them only for an earlier list.
    """
    refusals = [(entry, entry.why) for entry in entries if is_refusal(entry)] if guidance.going else []
    entries = apply_host_answers(entries, guidance)
    fresh = set(map(selection_key, guidance.going)) - set(map(selection_key, guidance.going_on_earlier_list))
    playing, left_out = [], []
    for entry, why in refusals:
        if entry.why is Why.HOST_SAID_YES and keys_of(entry) & fresh:
            playing.append(entry)
        elif entry.why is Why.HOST_SAID_YES:
            entry.settle(why)
            left_out.append(entry)
    if playing:
        keys = set().union(*map(keys_of, playing))
        fix = {"going": [words for words in guidance.going if selection_key(words) not in keys]}
        report.warn("two-answers", "going", "overruled-no", fix, names=_names_of(playing), source="going")
    if left_out:
        report.warn("two-answers", "guests", "newer-no", names=_names_of(left_out))
    return entries


def _names_of(entries: list[Entry]) -> list[str]:
    """Return what selects each entry: its name, or its line if it has none."""
    return [entry.name or f"line {entry.row.line}" for entry in entries]

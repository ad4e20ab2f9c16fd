"""What the host has mended by hand, on the page: who plays after all, and how a name is spelled."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from printkit.inputs.guests.account import Amendment, Entry, Outcome, Why
from printkit.inputs.people import split_plus, without_email
from printkit.plain_text import tidy


def amended(entries: Sequence[Entry], amendments: Mapping[str, Amendment]) -> list[Entry]:
    keyed = (entry._replace(key=key) for entry, key in zip(entries, _keys(entries), strict=True))
    return [_with(entry, amendments[entry.key]) if entry.key in amendments else entry for entry in keyed]


def _keys(entries: Sequence[Entry]) -> Iterator[str]:
    """A key has the name as it was read, and no line, so that it stays with its guest as the list is edited.

    Namesakes have their count in it too, so that when one goes, another doesn't inherit what was said of them.
    """
    names = [entry.name or entry.text for entry in entries]
    counts, seen = Counter(names), Counter[str]()
    for name in names:
        seen[name] += 1
        yield f"{seen[name]}/{counts[name]} {name}"


def _with(entry: Entry, amendment: Amendment) -> Entry:
    if amendment.plays and entry.why.outcome is Outcome.SKIPPED and not entry.name:
        entry = entry._replace(name=entry.text)
    if amendment.plays is not None and (amendment.plays != bool(entry.players) or entry.why is Why.UNKNOWN_ANSWER):
        entry = entry._replace(why=Why.TICKED_IN if amendment.plays else Why.TICKED_OUT)
    if amendment.name is not None:
        name, plus = split_plus(tidy(amendment.name))
        entry = entry._replace(name=without_email(name), plus=plus)
    return entry

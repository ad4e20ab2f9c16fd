"""What the host has mended by hand, on the page: who plays after all, and how a name is spelled."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from printkit.inputs.guests.account import Amendment, Entry, Outcome, Why
from printkit.inputs.people import split_plus, without_email
from printkit.plain_text import tidy


def amended(entries: Iterable[Entry], amendments: Mapping[str, Amendment]) -> Iterator[Entry]:
    """A key is a name as it was read, and not a line, so that it stays with its guest as a typed list is edited."""
    seen: Counter[str] = Counter()
    for entry in entries:
        name = entry.name or entry.text
        seen[name] += 1
        key = f"{seen[name]} {name}"
        yield (_with(entry, amendments[key]) if key in amendments else entry)._replace(key=key)


def _with(entry: Entry, amendment: Amendment) -> Entry:
    if amendment.plays and entry.why.outcome is Outcome.SKIPPED and not entry.name:
        entry = entry._replace(name=entry.text)
    if amendment.plays not in (None, bool(entry.players)):
        entry = entry._replace(why=Why.TICKED_IN if amendment.plays else Why.TICKED_OUT)
    if amendment.name is not None:
        name, plus = split_plus(tidy(amendment.name))
        entry = entry._replace(name=without_email(name), plus=plus)
    return entry

"""What the host ticks and retypes in a proposal, before it becomes their own list."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import TypedDict

from printkit.inputs.guests.records import Doubt, Entry, Outcome, Why
from printkit.inputs.names import LONGEST_NAME, parse_name
from printkit.plain_text import tidy

DOUBTS_ABOUT_THE_NAME = (
    Doubt.GARBLED,
    Doubt.SYMBOL,
    Doubt.SEVERAL,
    Doubt.NOT_A_PERSON,
)  # retyping the name settles these


class Edit(TypedDict, total=False):
    plays: bool
    name: str


def keys_of(entries: Sequence[Entry]) -> Iterator[str]:
    """The line, the place on it and the name as it was read. The page moves the line as the text above it changes."""
    seen = Counter[int]()
    for entry in entries:
        seen[entry.row.line] += 1
        yield f"{entry.row.line} {seen[entry.row.line]} {entry.name or entry.text}"


def edited(entry: Entry, edit: Edit) -> Entry:
    is_mended = "name" in edit and entry.doubt in DOUBTS_ABOUT_THE_NAME
    plays, was_skipped = edit.get("plays", is_mended or None), entry.why.outcome is Outcome.SKIPPED
    if "name" in edit or (plays and was_skipped and not entry.name):
        guest = parse_name(tidy(edit.get("name", entry.text)[: 10 * LONGEST_NAME]))
        entry = entry._replace(guest=guest, text=str(guest))
    if plays is not None and (entry.doubt or plays != bool(entry.players)):
        return entry._replace(why=Why.HOST_SAID_YES if plays else Why.HOST_SAID_NO, doubt=None)
    return entry


def from_format_1(amendments: Mapping[str, Edit], entries: Sequence[Entry]) -> dict[str, Edit]:
    """Format 1 kept edits under keys such as "1/2 Ana", for the first of two Anas, as its reader spelled them.

    That spelling may have had a remark or a phone number in it, so a line's whole text is tried, and then its start.
    """
    if not amendments:
        return {}
    by_spelling = defaultdict(list)
    for key, entry in zip(keys_of(entries), entries, strict=True):
        for spelling in {entry.name, entry.text, parse_name(entry.text).name} - {""}:
            by_spelling[spelling].append(key)
    edits: dict[str, Edit] = {}
    for old_key, edit in amendments.items():
        place, _, spelling = old_key.partition(" ")
        words = parse_name(spelling).name.split()
        starts = (" ".join(words[:length]) for length in range(len(words), 0, -1))
        keys = next((by_spelling[each] for each in (spelling, *starts) if each in by_spelling), [])
        edits |= {key: edit for number, key in enumerate(keys, 1) if place == f"{number}/{len(keys)}"}
    return edits

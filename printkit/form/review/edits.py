"""Finds the line of a proposal that each of the host's ticks and spellings belongs to, as the list's text changes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypedDict

from printkit.inputs.guests.records import Entry
from printkit.inputs.names import LONGEST_NAME, WrittenName, parse_name
from printkit.inputs.own_list.edits import Edit
from printkit.inputs.own_list.matching import listed_answer, name_key


class Seen(TypedDict):
    """How the list had someone when the host edited their line."""

    plays: bool | None
    namesake: int  # which one of those with this name, from 0
    namesakes: int


class StoredEdit(TypedDict, total=False):
    plays: bool
    name: str
    seen: Seen


class LineEdit(NamedTuple):
    key: str  # under which the page keeps this line's edit
    seen: Seen
    edit: Edit


def place_edits(stored: Mapping[str, StoredEdit], entries: Sequence[Entry]) -> list[LineEdit]:
    """Return each entry's edit. One whose line has changed follows its name, and a new answer outweighs its tick."""
    keys = list(keys_of(entries))
    names = [_name_in(key) for key in keys]
    places = defaultdict(list)
    for place, name in enumerate(names):
        places[name].append(place)
    own_keys = set(keys)
    for key, edit in reversed(list(stored.items())):
        seen = edit.get("seen", Seen(plays=None, namesake=0, namesakes=1))
        namesakes = places.get(_name_in(key), [])
        # With fewer of that name than there were, the one who was edited may be the one who has gone.
        if key not in own_keys and seen["namesake"] < seen["namesakes"] <= len(namesakes):
            place = namesakes[seen["namesake"]]
            keys[place] = keys[place] if keys[place] in stored else key
    placed, passed = [], Counter[str]()
    for key, name, entry in zip(keys, names, entries, strict=True):
        now = Seen(plays=listed_answer(entry), namesake=passed[name], namesakes=len(places[name]))
        passed[name] += 1
        placed.append(LineEdit(key, now, _edit_for(entry, stored.get(key, {}))))
    return placed


def _edit_for(entry: Entry, stored: StoredEdit) -> Edit:
    name, plays = stored.get("name"), stored.get("plays")
    answer_then, answer_now = stored["seen"]["plays"] if "seen" in stored else None, listed_answer(entry)
    if None not in (answer_then, answer_now) and answer_then != answer_now:
        plays = None
    # A host who adds a "+1" to someone in doubt has said both that they play, and whom they bring.
    if plays is None and entry.doubt and name and parse_name(name[: 10 * LONGEST_NAME]).plus > entry.guest.plus:
        plays = True
    return Edit(name, plays)


def keys_of(entries: Sequence[Entry]) -> Iterator[str]:
    """Yield each entry's line, its place on that line and its name. The page moves the line as the text changes."""
    seen = Counter[int]()
    for entry in entries:
        seen[entry.row.line] += 1
        yield f"{entry.row.line} {seen[entry.row.line]} {entry.name or entry.text}"


def _name_in(key: str) -> str:
    return name_key(WrittenName(key.split(" ", 2)[-1]))


def from_format_1(amendments: Mapping[str, StoredEdit], entries: Sequence[Entry]) -> dict[int, Edit]:
    """Return the edits of the device's format 1, by their entries' places.

    Its keys are like "1/2 Ana", for the first of two Anas, as its reader spelled them. That spelling may have had a
    remark or a phone number in it, so a line's whole text is tried, and then its start.
    """
    if not amendments:
        return {}
    by_spelling = defaultdict(list)
    for place, entry in enumerate(entries):
        for spelling in {entry.name, entry.text, parse_name(entry.text).name} - {""}:
            by_spelling[spelling].append(place)
    edits = {}
    for old_key, edit in amendments.items():
        which, _, spelling = old_key.partition(" ")
        words = parse_name(spelling).name.split()
        starts = (" ".join(words[:length]) for length in range(len(words), 0, -1))
        places = next((by_spelling[start] for start in (spelling, *starts) if start in by_spelling), [])
        for number, place in enumerate(places, start=1):
            if which == f"{number}/{len(places)}":
                edits[place] = Edit(edit.get("name"), edit.get("plays"))
    return edits

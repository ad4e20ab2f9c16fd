"""Finds the line of a proposed list that each of the host's ticks and spellings belongs to, as its text changes."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypedDict

from printkit.inputs.guests.records import Entry
from printkit.inputs.own_list.edits import Edit
from printkit.inputs.own_list.matching import listed_answer
from printkit.inputs.players.name_keys import name_key
from printkit.inputs.players.names import LONGEST_TYPED_NAME, WrittenName, parse_name


class Seen(TypedDict):
    """How the list had someone when the host edited their line."""

    plays: bool | None  # the list's answer, if it was sure
    namesake: int  # which one of those with this name, from 0
    namesakes: int  # how many had this name


class StoredEdit(TypedDict, total=False):
    """The host's tick or spelling for one line of a proposed list."""

    plays: bool
    name: str
    seen: Seen


class LineEdit(NamedTuple):
    """The host's edit to one entry of a proposed list, which may be empty, and what the page needs to store one."""

    key: str  # under which the page keeps this line's edit
    seen: Seen
    edit: Edit


def match_edits_to_entries(stored: Mapping[str, StoredEdit], entries: Sequence[Entry]) -> list[LineEdit]:
    """Return the edit for each entry, in order, from those that the page stored by key.

    An edit whose own line has gone follows its name to another line. A changed answer on the list overrides its tick.
    """
    keys = _entry_keys(entries)
    names = [_name_in_key(key) for key in keys]
    indexes_by_name = defaultdict(list)
    for index, name in enumerate(names):
        indexes_by_name[name].append(index)

    current_keys = set(keys)
    for key, edit in reversed(list(stored.items())):  # the newest edit has the first claim
        seen = edit.get("seen", Seen(plays=None, namesake=0, namesakes=1))
        namesakes = indexes_by_name.get(_name_in_key(key), [])
        # With fewer of that name than there were, the one who was edited may be the one who has gone.
        if key not in current_keys and seen["namesake"] < seen["namesakes"] <= len(namesakes):
            index = namesakes[seen["namesake"]]
            if keys[index] not in stored:
                keys[index] = key

    line_edits = []
    earlier_namesakes = Counter[str]()
    for key, name, entry in zip(keys, names, entries, strict=True):
        seen = Seen(plays=listed_answer(entry), namesake=earlier_namesakes[name], namesakes=len(indexes_by_name[name]))
        earlier_namesakes[name] += 1
        line_edits.append(LineEdit(key, seen, _edit_to_apply(stored.get(key, {}), entry)))
    return line_edits


def migrate_format_1_edits(amendments: Mapping[str, StoredEdit], entries: Sequence[Entry]) -> dict[int, Edit]:
    """Return the edits that a device stored in format 1, each under the index of the entry that it belongs to.

    Their keys are like "1/2 Ana", for the first of two Anas, as that release spelled them. That spelling may have had a
    remark or a phone number in it, so a line's whole text is tried, and then its start.
    """
    if not amendments:
        return {}
    indexes_by_spelling = defaultdict(list)
    for index, entry in enumerate(entries):
        for spelling in {entry.name, entry.text, parse_name(entry.text).name} - {""}:
            indexes_by_spelling[spelling].append(index)
    edits = {}
    for old_key, edit in amendments.items():
        which_namesake, _, spelling = old_key.partition(" ")
        words = parse_name(spelling).name.split()
        starts = [" ".join(words[:length]) for length in range(len(words), 0, -1)]
        known = [text for text in (spelling, *starts) if text in indexes_by_spelling]
        indexes = indexes_by_spelling[known[0]] if known else []
        for number, index in enumerate(indexes, start=1):
            if which_namesake == f"{number}/{len(indexes)}":
                edits[index] = Edit(edit.get("name"), edit.get("plays"))
    return edits


def _edit_to_apply(stored: StoredEdit, entry: Entry) -> Edit:
    """Return a stored edit as it applies to this entry. Its tick is dropped if the list's answer has changed since."""
    name, plays = stored.get("name"), stored.get("plays")
    answer_then = stored["seen"]["plays"] if "seen" in stored else None
    answer_now = listed_answer(entry)
    if answer_then is not None and answer_now is not None and answer_then != answer_now:
        plays = None
    # A host who adds a "+1" to someone in doubt has said both that they play, and whom they bring.
    if plays is None and entry.doubt and name and parse_name(name[:LONGEST_TYPED_NAME]).plus > entry.guest.plus:
        plays = True
    return Edit(name, plays)


def _entry_keys(entries: Sequence[Entry]) -> list[str]:
    """Return a key for each entry, such as "3 2 Ben" for the second name on line 3.

    The page updates the line's number in the keys that it stores as the host changes the text.
    """
    count_on_line = Counter[int]()
    keys = []
    for entry in entries:
        line = entry.row.line
        count_on_line[line] += 1
        keys.append(f"{line} {count_on_line[line]} {entry.name or entry.text}")
    return keys


def _name_in_key(key: str) -> str:
    """Return the normalized name at the end of an entry's key: "ben" for "3 2 Ben"."""
    return name_key(WrittenName(key.split(" ", 2)[-1]))

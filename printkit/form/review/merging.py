"""Adds a second list to the host's own, so that nobody is doubled and none of their corrections is lost."""

from collections import defaultdict, deque
from collections.abc import Sequence

from printkit.form.review.edits import DOUBTS_ABOUT_THE_NAME, Edit
from printkit.form.rows import Row
from printkit.inputs.guests.host_answers import plain
from printkit.inputs.guests.records import Entry, Outcome, Why
from printkit.inputs.names import parse_name


def places_in(rows: Sequence[Row], entries: Sequence[Entry]) -> list[int | None]:
    """For each entry, the place of the row that is the same person. Namesakes pair off in order."""
    found: list[int | None] = [None] * len(entries)
    people = {
        at: _person(str(each.guest)) for at, each in enumerate(entries) if each.why.outcome is not Outcome.SKIPPED
    }
    for spellings in ([row.get("listedAs") for row in rows], [row["name"] for row in rows]):
        taken = set(found)
        places: dict[str, deque[int]] = defaultdict(deque)
        for place, spelling in enumerate(spellings):
            if place not in taken and spelling is not None:
                places[_person(spelling)].append(place)
        for at, person in people.items():
            if found[at] is None and places[person]:
                found[at] = places[person].popleft()
    return found


def _person(name: str) -> str:
    """The same for "Ruiz, Ana" as for "ana ruiz +1"."""
    guest = parse_name(name)
    surname, _, first = guest.name.partition(", ")
    return plain(f"{first} {surname}") + "+" * guest.is_plus_one


def corrections(row: Row, entry: Entry) -> Edit:
    """What the host has made of this person stands, unless the list now says something new of them."""
    edit, own, listed = Edit(), parse_name(row["name"]), entry.guest
    has_new_plus = listed.plus != parse_name(row["listedAs"]).plus if "listedAs" in row else listed.plus > own.plus
    if (name := str(own._replace(plus=listed.plus) if has_new_plus else own)) != str(listed):
        edit["name"] = name
    if not is_news(row, entry):
        edit["plays"] = row["plays"]
    return edit


def is_news(row: Row, entry: Entry) -> bool:
    """Whether the list has another answer for them than the last one had. Being in doubt counts as an answer."""
    if entry.why is Why.LISTED or entry.doubt in DOUBTS_ABOUT_THE_NAME:
        return False
    return "listedAs" not in row or row.get("listedPlays") != (None if entry.doubt else bool(entry.players))

"""The host's own list of names in a form: rows of a name and a tick. docs/page.md has how they are stored."""

from collections.abc import Iterator, Sequence
from typing import NotRequired, TypedDict

from printkit.form.wording import Wording
from printkit.inputs.contacts import without_contacts
from printkit.inputs.names import LONGEST_NAME, people_in, read_name
from printkit.inputs.odd_names import usual_in
from printkit.plain_text import tidy


class Row(TypedDict):
    id: NotRequired[str]  # the page gives a new one its own
    name: str
    plays: bool
    # As a list last had them, so that a later one can tell whom the host has renamed, and whose answer has changed.
    listedAs: NotRequired[str]
    listedPlays: NotRequired[bool]  # left out where that was in doubt
    partOf: NotRequired[str]  # the id of the row that it was split from


def names_of(rows: Sequence[Row]) -> list[str]:
    """The names of those who play. A player whom a list didn't name gets "", but a row left empty is nobody."""
    playing = (row for row in rows if row["plays"] and (row["name"].strip() or "listedAs" in row))
    return [without_contacts(row["name"].strip()[: 20 * LONGEST_NAME]) for row in playing]


def notes_on(rows: Sequence[Row], wording: Wording) -> Iterator[dict[str, object]]:
    """A note for each name that could be split in two, or won't print as it is typed."""
    names = [row["name"] for row in rows if row["plays"] and len(row["name"]) <= LONGEST_NAME]
    surnames_come_first = usual_in(names).comma
    for name in dict.fromkeys(names):
        read = read_name(name)
        if len(parts := people_in(without_contacts(name))) > 1 + surnames_come_first and len(people_in(read.name)) > 1:
            yield {"name": name, "parts": parts}
        elif read.name != tidy(name) and not (read.plus or read.is_plus_one):
            yield {"name": name, "note": wording.say("review.printed-as", name=read.name)}

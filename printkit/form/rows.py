"""The host's own list as a form holds it: rows of a name and a tick. They are part of a stored format."""

from collections.abc import Iterator, Sequence
from typing import NotRequired, TypedDict

from printkit.form.wording import Wording
from printkit.inputs.own_list.person import Person
from printkit.inputs.parse_settings import read_settings
from printkit.inputs.party_file import PartyFile
from printkit.inputs.players.contacts import without_contacts
from printkit.inputs.players.households import guests_in_households, with_households
from printkit.inputs.players.name_warnings import habits_of
from printkit.inputs.players.names import LONGEST_NAME, parse_name, parse_unchecked_name, read_name, split_names
from printkit.plain_text import tidy
from printkit.problems import Report


class Row(TypedDict):
    """One person on the host's own list, as JSON without what is empty or false. `Person` explains each part."""

    id: str
    name: str
    plays: bool
    removed: NotRequired[bool]
    household: NotRequired[str]
    ownHousehold: NotRequired[bool]
    listedAs: NotRequired[str]
    listedPlays: NotRequired[bool]
    contact: NotRequired[str]
    taughtAnswer: NotRequired[str]
    partOf: NotRequired[str]
    openedAs: NotRequired[str]  # the name that a link or a file gave someone who was on no list
    never: NotRequired[list[str]]  # the ids of the rows of those whom this person doesn't give to
    must: NotRequired[list[str]]  # the same for whom they do give to
    wishes: NotRequired[str]
    remote: NotRequired[bool]  # whether they join by video
    listedWishes: NotRequired[str]  # what the last guest list said for those two
    listedRemote: NotRequired[bool]


class NameNote(TypedDict):
    """A remark on a name in the host's list that could be split, or won't print as it is typed."""

    name: str
    parts: NotRequired[list[str]]  # the names that it could be split into
    isHousehold: NotRequired[bool]  # true if those are one household, as a couple is
    note: NotRequired[str]  # says how it will be printed


def people_from_rows(rows: Sequence[Row]) -> list[Person]:
    """Convert the page's rows into `Person` records. A row that the host added and left empty is dropped."""
    people: dict[str, Person] = {}
    for row in rows:
        if row["name"].strip() or "listedAs" in row or "openedAs" in row:
            person = _person_in_row(row)
            # In 0.3, only the first part of a split name kept what the list had said.
            whole = people.get(person.part_of)
            if whole and person.listed_as is None:
                person = person._replace(listed_as=whole.listed_as, listed_plays=whole.listed_plays)
            people[person.id] = person
    return list(people.values())


def _person_in_row(row: Row) -> Person:
    """Convert one row into a `Person`. Someone from a link or a file counts as listed once the host corrects them."""
    person = Person(
        id=row["id"],
        name=row["name"],
        plays=row["plays"],
        is_removed=row.get("removed", False),
        household=row.get("household", ""),
        has_own_household=row.get("ownHousehold", False),
        listed_as=row.get("listedAs"),
        listed_plays=row.get("listedPlays"),
        contact=row.get("contact", ""),
        taught_answer=row.get("taughtAnswer", ""),
        part_of=row.get("partOf", ""),
    )
    opened_as = row.get("openedAs")
    if person.listed_as is None and opened_as is not None and (opened_as != person.name or not person.plays):
        # A correction needs something to differ from. A plus-one may have been the host's own addition, and so stays.
        listed = parse_unchecked_name(opened_as)._replace(plus=0)
        return person._replace(listed_as=str(listed), listed_plays=True)
    return person


def as_row(person: Person) -> Row:
    """Convert a `Person` into the row that the page stores, without the keys that are empty or false."""
    row = Row(id=person.id, name=person.name, plays=person.plays)
    if person.listed_as is None:
        row["openedAs"] = person.name
    else:
        row["listedAs"] = person.listed_as
    if person.listed_plays is not None:
        row["listedPlays"] = person.listed_plays
    if person.is_removed:
        row["removed"] = True
    if person.household:
        row["household"] = person.household
    if person.has_own_household:
        row["ownHousehold"] = True
    if person.contact:
        row["contact"] = person.contact
    if person.taught_answer:
        row["taughtAnswer"] = person.taught_answer
    if person.part_of:
        row["partOf"] = person.part_of
    return row


def with_given_households(households: Sequence[str], people: Sequence[Person]) -> list[Person] | None:
    """Return the people, put into the households that a link or a file gave as texts such as "Ana, Ben".

    With no people, the households' members become the people. Returns None if a household has an error.
    """
    report = Report()
    parsed = read_settings({"households": households}, report)["households"]
    if people:
        guests = with_households([person.guest for person in people], parsed, report)
    else:
        members = guests_in_households(parsed)
        guests = [guest._replace(written=parse_name(name)) for guest in members for name in guest.written.as_typed]
        people = [Person(f"member-{number}", str(guest.written)) for number, guest in enumerate(guests)]
    if report.has_error():
        return None
    keys: dict[str, str] = {}
    grouped = []
    for person, guest in zip(people, guests, strict=True):
        if guest.household != person.household:
            key = keys.setdefault(guest.household, f"given {len(keys) + 1}")
            person = person._replace(household=key, has_own_household=True)
        grouped.append(person)
    return grouped


def as_party_file(people: Sequence[Person], names: Sequence[str]) -> PartyFile:
    """Return the people wrapped in a `PartyFile` for `prepare`, with those who play renamed to `names`, in order."""
    next_names = iter(names)
    renamed = (person._replace(name=next(next_names)) if person.plays else person for person in people)
    return PartyFile({"names": list(names)}, own_list=tuple(renamed))


def notes_on_names(people: Sequence[Person], wording: Wording) -> Iterator[NameNote]:
    """Yield a note for each player's name that may be several people, or won't print as it is typed."""
    names = [person.name for person in people if person.plays and len(person.name) <= LONGEST_NAME]
    # Where most names are like "Ruiz, Ana", two parts are one person.
    most_parts_of_one_name = 2 if habits_of(names).has_commas else 1
    for name in dict.fromkeys(names):
        written = read_name(name)
        parts = split_names(without_contacts(name))
        if len(parts) > most_parts_of_one_name and len(split_names(written.name)) > 1:
            yield _note_on_splitting(name, parts)
        elif written.name != tidy(name) and not (written.plus or written.is_plus_one):
            yield NameNote(name=name, note=wording.say("review.printed-as", name=written.name))


def _note_on_splitting(name: str, plain_parts: list[str]) -> NameNote:
    """Return the note that offers to split a name as a guest list would: "Fay & Gus Wong" gives both Wongs.

    `plain_parts` are the name cut at each separator. They are offered if the list reader finds other people.
    """
    from printkit.inputs.guests import records  # the reader is slow to load, and most names are one person's
    from printkit.inputs.guests.people import read_people

    text = tidy(name)
    entries = read_people(records.Row(1, 1, (text,)), text)
    if len(entries) != len(plain_parts) or not all(entry.name for entry in entries):
        return NameNote(name=name, parts=plain_parts, isHousehold=False)
    households = {entry.household for entry in entries}
    is_household = len(households) == 1 and "" not in households
    return NameNote(name=name, parts=[str(entry.guest) for entry in entries], isHousehold=is_household)

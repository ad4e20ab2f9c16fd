"""The host's own list as a form holds it: rows of a name and a tick. docs/page.md has how they are stored."""

from collections.abc import Iterator, Sequence
from typing import NotRequired, TypedDict

from printkit.form.wording import Wording
from printkit.inputs.contacts import without_contacts
from printkit.inputs.households import guests_in, with_households
from printkit.inputs.names import LONGEST_NAME, parse_name, people_in, read_name
from printkit.inputs.odd_names import usual_in
from printkit.inputs.own_list.person import Person
from printkit.inputs.party_file import PartyFile
from printkit.inputs.reading import read_settings
from printkit.plain_text import tidy
from printkit.problems import Report


class Row(TypedDict):
    """A `Person` in JSON, without whatever is empty or false."""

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


class NameNote(TypedDict):
    """A remark on a name in the host's list that could be split, or won't print as it is typed."""

    name: str
    parts: NotRequired[list[str]]  # the names that it could be split into
    isHousehold: NotRequired[bool]  # true if those are one household, as a couple is
    note: NotRequired[str]  # says how it will be printed


def people_of(rows: Sequence[Row]) -> list[Person]:
    """Return the person in each row. A row that the host began to type and left empty is nobody."""
    people: dict[str, Person] = {}
    for row in rows:
        if row["name"].strip() or "listedAs" in row or "openedAs" in row:
            person = _person(row)
            # In 0.3, only the first part of a split name kept what the list had said.
            if person.listed_as is None and (whole := people.get(person.part_of)):
                person = person._replace(listed_as=whole.listed_as, listed_plays=whole.listed_plays)
            people[person.id] = person
    return list(people.values())


def _person(row: Row) -> Person:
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
        listed = parse_name(tidy(opened_as[: 10 * LONGEST_NAME]))._replace(plus=0)
        return person._replace(listed_as=str(listed), listed_plays=True)
    return person


def as_row(person: Person) -> Row:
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


def grouped_by(households: Sequence[str], people: Sequence[Person]) -> list[Person] | None:
    """Return the people in the households that a link or a file gave as text, or None if that text has an error."""
    report = Report()
    parsed = read_settings({"households": households}, report)["households"]
    if people:
        guests = with_households([person.guest for person in people], parsed, report)
    else:
        members = guests_in(parsed)
        guests = [guest._replace(written=parse_name(name)) for guest in members for name in guest.written.as_typed]
        people = [Person(f"member-{number}", str(guest.written)) for number, guest in enumerate(guests)]
    if report.failed():
        return None
    keys: dict[str, str] = {}
    grouped = []
    for person, guest in zip(people, guests, strict=True):
        if guest.household != person.household:
            key = keys.setdefault(guest.household, f"given {len(keys) + 1}")
            person = person._replace(household=key, has_own_household=True)
        grouped.append(person)
    return grouped


def as_saved(people: Sequence[Person], names: Sequence[str]) -> PartyFile:
    """Return the people as a party file gives them to `prepare`, with these `names` for those who play."""
    next_names = iter(names)
    renamed = (person._replace(name=next(next_names)) if person.plays else person for person in people)
    return PartyFile({"names": list(names)}, own_list=tuple(renamed))


def notes_on(people: Sequence[Person], wording: Wording) -> Iterator[NameNote]:
    """Yield a note for each name that could be split in two, or won't print as it is typed."""
    names = [person.name for person in people if person.plays and len(person.name) <= LONGEST_NAME]
    surnames_come_first = usual_in(names).comma
    for name in dict.fromkeys(names):
        read = read_name(name)
        if len(parts := people_in(without_contacts(name))) > 1 + surnames_come_first and len(people_in(read.name)) > 1:
            yield {"name": name, "parts": parts}
        elif read.name != tidy(name) and not (read.plus or read.is_plus_one):
            yield {"name": name, "note": wording.say("review.printed-as", name=read.name)}

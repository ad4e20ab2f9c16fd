"""Writes and reads `listed`, the key under which a party file keeps the host's corrections.

The file's `names` and `households` say who plays and with whom, and a host may edit those by hand. So they count for
more than `listed` does, which only adds what a later guest list needs.
"""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from typing import Any

from printkit.inputs.own_list.person import Person, storable_name
from printkit.inputs.players.households import household_texts
from printkit.inputs.typed.plain_values import as_list
from printkit.plain_text import tidy
from printkit.problems import BadValue

MOST_RECORDS = 25_000
TYPE_OF_KEY = {
    **dict.fromkeys(("name", "as", "contact", "answer", "household"), str),
    **dict.fromkeys(("said_yes", "unticked", "removed", "split", "own_household"), bool),
}

Record = dict[str, str | bool]  # one person, as a TOML table


def as_records(people: Sequence[Person]) -> list[Record]:
    """Return the value of a party file's `listed`: a table for each person, except uncorrected ones who said no.

    It is empty if everyone was typed and plays, since `names` then says it all.
    """
    if all(person.plays and person.listed_as is None for person in people):
        return []
    ids_in_a_split = {id for person in people if person.part_of for id in (person.id, person.part_of)}
    listed_name_by_id = {person.id: person.listed_as for person in people}
    records = []
    for person in people:
        said_no = not person.plays and person.listed_plays is False
        is_corrected = person.is_renamed or person.is_removed or person.has_own_household or person.taught_answer
        if not said_no or is_corrected or person.id in ids_in_a_split:
            is_split = person.listed_as is not None and listed_name_by_id.get(person.part_of) == person.listed_as
            records.append(_as_record(person, is_split))
    return records


def restore_own_list(records: object, settings: Mapping[str, object]) -> tuple[tuple[Person, ...], dict[str, object]]:
    """Return the host's own list from a party file's `listed` records, and the file's settings to use with it.

    Those lack `households` if the people hold the same households already. Raises BadValue for damaged records.
    """
    if not isinstance(records, list) or len(records) > MOST_RECORDS or not all(map(_is_record, records)):
        raise BadValue("listed-damaged")
    names = [_clean_name(str(name)) for name in as_list(settings.get("names"))]
    people = _reconcile_with_names(_people_from_records(records), names)
    if household_texts(person.guest for person in people) == as_list(settings.get("households")):
        return tuple(people), {name: value for name, value in settings.items() if name != "households"}
    return without_households(people), dict(settings)


def without_households(people: Sequence[Person]) -> tuple[Person, ...]:
    """Return the same people, with nobody in any household."""
    return tuple(person._replace(household="", has_own_household=False) for person in people)


def _as_record(person: Person, is_split: bool) -> Record:
    """Return the TOML table that stores one person. `is_split` marks a later part of a name that the host split."""
    record: Record = {"name": _clean_name(person.name)}
    if person.listed_as is not None:
        record["as"] = _clean_name(person.listed_as)
    if person.listed_plays is not None:
        record["said_yes"] = person.listed_plays
    optional: Record = {
        "unticked": not (person.plays or person.is_removed),
        "removed": person.is_removed,
        "split": is_split,
        "household": person.household,
        "own_household": person.has_own_household,
        "contact": person.contact,
        "answer": person.taught_answer,
    }
    return record | {key: value for key, value in optional.items() if value}


def _is_record(record: object) -> bool:
    """Return True if this is a stored person: a table with a name, and only known keys with the right types."""
    if not isinstance(record, dict) or "name" not in record:
        return False
    return all(key in TYPE_OF_KEY and isinstance(value, TYPE_OF_KEY[key]) for key, value in record.items())


def _people_from_records(records: Sequence[Mapping[str, Any]]) -> list[Person]:
    """Return a person with a new id for each valid record of a party file."""
    people = []
    latest_id_by_listed_name: dict[str | None, str] = {}
    for number, record in enumerate(records):
        listed_as = _clean_name(record["as"]) if "as" in record else None
        person = Person(
            id=f"saved-{number}",
            name=_clean_name(record["name"]),
            plays=not (record.get("unticked") or record.get("removed")),
            is_removed=record.get("removed", False),
            household=tidy(record.get("household", "")),
            has_own_household=record.get("own_household", False),
            listed_as=listed_as,
            listed_plays=record.get("said_yes"),
            contact=record.get("contact", ""),
            taught_answer=record.get("answer", ""),
            part_of=latest_id_by_listed_name.get(listed_as, "") if record.get("split") else "",
        )
        latest_id_by_listed_name[listed_as] = person.id
        people.append(person)
    return people


def _reconcile_with_names(people: Sequence[Person], names: Sequence[str]) -> list[Person]:
    """Return the people changed so that exactly `names` play, in that order.

    A name that nobody has becomes a new person, and a player whose name is missing counts as removed.
    """
    by_name = defaultdict[str, deque[Person]](deque)
    for person in sorted(people, key=lambda person: not person.plays):
        by_name[person.name].append(person)
    players = []
    for position, name in enumerate(names):
        if by_name[name]:
            players.append(by_name[name].popleft()._replace(plays=True, is_removed=False))
        else:
            players.append(Person(f"named-{position}", name))

    # The players fill the places that players had, so that the others keep theirs.
    player_ids = {player.id for player in players}
    unplaced = deque(players)
    reconciled = []
    for person in people:
        if person.id in player_ids:
            reconciled.append(unplaced.popleft())
        else:
            reconciled.append(person._replace(plays=False, is_removed=person.is_removed or person.plays))
    return [*reconciled, *unplaced]


def _clean_name(name: str) -> str:
    """Return a name as a party file holds it: on one line, with no control characters, email or phone number."""
    return storable_name(tidy(name))

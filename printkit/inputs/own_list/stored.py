"""Writes and reads `listed`, the key under which a party file keeps the host's corrections.

The file's `names` and `households` say who plays and with whom, and a host may edit those by hand. So they count for
more than `listed` does, which only adds what a later guest list needs.
"""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from typing import Any

from printkit.inputs.households import household_texts
from printkit.inputs.own_list.person import Person, storable
from printkit.inputs.values import as_list
from printkit.plain_text import tidy
from printkit.problems import BadValue

MOST_LISTED = 25_000
TEXT_KEYS = ("name", "as", "contact", "answer", "household")
TRUTH_KEYS = ("said_yes", "unticked", "removed", "split", "own_household")

Record = dict[str, str | bool]


def as_records(people: Sequence[Person]) -> list[Record]:
    """Return a table for each person, but for those who said no and whom the host left alone."""
    if all(person.plays and person.listed_as is None for person in people):
        return []
    in_a_split = {id for person in people if person.part_of for id in (person.id, person.part_of)}
    records, listed_as = [], {person.id: person.listed_as for person in people}
    for person in people:
        is_corrected = person.is_renamed or person.is_removed or person.has_own_household or person.taught_answer
        if person.plays or person.listed_plays is not False or is_corrected or person.id in in_a_split:
            is_split = person.listed_as is not None and listed_as.get(person.part_of) == person.listed_as
            records.append(_record(person, is_split))
    return records


def restore(records: object, settings: Mapping[str, object]) -> tuple[tuple[Person, ...], dict[str, object]]:
    """Return a party file's people, and its settings without any `households` that those people hold already."""
    if not isinstance(records, list) or len(records) > MOST_LISTED or not all(map(_is_record, records)):
        raise BadValue("listed-damaged")
    names = [_cleaned(str(name)) for name in as_list(settings.get("names"))]
    people = _agreeing_with(names, _people_in(records))
    if household_texts(person.guest for person in people) == as_list(settings.get("households")):
        return tuple(people), {name: value for name, value in settings.items() if name != "households"}
    return without_households(people), dict(settings)


def without_households(people: Sequence[Person]) -> tuple[Person, ...]:
    return tuple(person._replace(household="", has_own_household=False) for person in people)


def _record(person: Person, is_split: bool) -> Record:
    record: Record = {"name": _cleaned(person.name)}
    if person.listed_as is not None:
        record["as"] = _cleaned(person.listed_as)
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
    kinds = dict.fromkeys(TEXT_KEYS, str) | dict.fromkeys(TRUTH_KEYS, bool)
    if not isinstance(record, dict) or "name" not in record:
        return False
    return all(key in kinds and isinstance(value, kinds[key]) for key, value in record.items())


def _people_in(records: Sequence[Mapping[str, Any]]) -> list[Person]:
    people, last_listed_as = [], dict[str | None, str]()
    for number, record in enumerate(records):
        id, listed_as = f"saved-{number}", _cleaned(record["as"]) if "as" in record else None
        person = Person(
            id=id,
            name=_cleaned(record["name"]),
            plays=not (record.get("unticked") or record.get("removed")),
            is_removed=record.get("removed", False),
            household=tidy(record.get("household", "")),
            has_own_household=record.get("own_household", False),
            listed_as=listed_as,
            listed_plays=record.get("said_yes"),
            contact=record.get("contact", ""),
            taught_answer=record.get("answer", ""),
            part_of=last_listed_as.get(listed_as, "") if record.get("split") else "",
        )
        last_listed_as[listed_as] = id
        people.append(person)
    return people


def _agreeing_with(names: Sequence[str], people: Sequence[Person]) -> list[Person]:
    """Return the people so that just `names` play, in that order. A name deleted by hand counts as removed."""
    by_name = defaultdict[str, deque[Person]](deque)
    for person in sorted(people, key=lambda person: not person.plays):
        by_name[person.name].append(person)
    players = [
        by_name[name].popleft()._replace(plays=True, is_removed=False) if by_name[name] else Person(f"named-{at}", name)
        for at, name in enumerate(names)
    ]
    playing, next_players = {player.id for player in players}, iter(players)
    agreeing = []
    for person in people:
        if person.id in playing:
            agreeing.append(next(next_players))
        else:
            agreeing.append(person._replace(plays=False, is_removed=person.is_removed or person.plays))
    return [*agreeing, *next_players]


def _cleaned(text: str) -> str:
    return storable(tidy(text))

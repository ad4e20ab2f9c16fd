"""Converts between the settings that name people, such as `never`, and the rows of the host's list that hold them.

A row refers to other people by their rows' ids, so a setting follows a person who is renamed, and lapses while they
don't play. A party file, a link or a fix gives such a setting as text, which then takes the place of what the rows had.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, cast

from printkit import api
from printkit.form import (
    FIELDS,
    Control,
    Field,
    Person,
    PlayerNames,
    Row,
    Values,
    as_row,
    family_of,
    household_text,
    split_household,
)

ROW_FIELDS = tuple(field for field in FIELDS.values() if field.is_kept_in_rows)

RowValue = list[str] | str | bool  # the ids of other rows, a person's wishes, or a tick


class RowSettings(NamedTuple):
    """The host's list, and the settings about its people."""

    rows: list[Row]
    values: dict[str, list[str]]  # the settings as text, for the pipeline
    moved: list[str]  # the ids of the fields whose text has been moved into `rows`


def rows_for(people: Sequence[Person], old_rows: Sequence[Row]) -> list[Row]:
    """Convert people into rows, each with the settings that their row in `old_rows` had."""
    old_by_id = {row["id"]: _as_dict(row) for row in old_rows}
    ids = {person.id for person in people}
    rows = [as_row(person) for person in people]
    for row in rows:
        for field in ROW_FIELDS:
            value = old_by_id.get(row["id"], {}).get(field.id)
            if isinstance(value, list):
                # The id of someone who has gone may be given to a newcomer, who mustn't inherit their rules.
                value = [id for id in value if id in ids]
            if value:
                _as_dict(row)[field.id] = value
    for row, person in zip(rows, people, strict=True):
        old_row = old_by_id.get(row["id"], {})
        _take_from_list(_as_dict(row), old_row, "wishes", "listedWishes", person.details.wishes or None)
        _take_from_list(_as_dict(row), old_row, "remote", "listedRemote", person.details.is_remote)
    return rows


def _take_from_list(
    row: dict[str, Any], old_row: Mapping[str, Any], key: str, listed_key: str, listed: str | bool | None
) -> None:
    """Give a row what a guest list has just said for `key`, if that is news, so that the host's corrections last.

    `listed` is None if no list says anything now. The row remembers under `listed_key` what the last list said.
    """
    last_listed = old_row.get(listed_key)
    is_news = key not in row if last_listed is None else listed != last_listed
    if listed is not None and is_news:
        row.pop(key, None)
        row.update({key: listed} if listed else {})
    if (latest := last_listed if listed is None else listed) is not None:
        row[listed_key] = latest


def read_row_settings(values: Values, people: Sequence[Person], old_rows: Sequence[Row]) -> RowSettings:
    """Return the people's rows and their settings, for those fields that the game in `values` has a use for.

    A field's text in `values` is moved into the rows if all that it names are players. Otherwise it is left as it is,
    for the pipeline to accept or to report.
    """
    rows, names = rows_for(people, old_rows), PlayerNames(people)
    players = [_as_dict(row) for row in rows if row["id"] in names.by_id]
    settings, moved = {}, []
    for field in ROW_FIELDS:
        if family_of(values).name not in field.families:
            continue
        if field.id in values:
            value_by_id = _parse(field, values[field.id], names)
            if value_by_id is None:
                continue
            for row in players:
                row.pop(field.id, None)
                if row["id"] in value_by_id:
                    row[field.id] = value_by_id[row["id"]]
            moved.append(field.id)
        if texts := list(_as_texts(field, players, names.by_id)):
            settings[field.id] = texts
    return RowSettings(rows, settings, moved)


def _as_dict(row: Row) -> dict[str, Any]:
    """Return the same row, typed so that a field's id can be its key."""
    return cast("dict[str, Any]", row)


def _as_texts(field: Field, players: Sequence[Mapping[str, Any]], names: Mapping[str, str]) -> Iterator[str]:
    """Yield the values of a field's setting, such as "Ana: Cho, Dev", from the players' rows. `names` is by row id."""
    for row in players:
        name, value = names[row["id"]], row.get(field.id)
        if not value:
            continue
        if field.control is Control.PEOPLE:
            yield household_text([name])
        elif field.control is Control.WISHES:
            if value.strip():
                yield api.wish_text(name, value)
        elif others := [names[id] for id in value if id in names]:
            yield api.pairs_text(name, others)


def _parse(field: Field, texts: Sequence[str], names: PlayerNames) -> dict[str, RowValue] | None:
    """Return what a setting's texts give each row, by its id, or None unless each of their names is one player's."""
    texts = [text for text in texts if text.strip()]
    known = set(names.by_id.values())  # These stay whole, though they may have a comma or a colon.
    try:
        if field.control is Control.PEOPLE:
            people = (name for text in texts for name in ([text] if text in known else split_household(text)))
            return dict.fromkeys(map(names.id_of, people), True)
        if field.control is Control.WISHES:
            wishes: dict[str, list[str]] = {}
            for name, wish in (api.split_wish(text, known) for text in texts):
                wishes.setdefault(names.id_of(name), []).append(wish)
            return {id: "; ".join(dict.fromkeys(several)) for id, several in wishes.items()}
        others: dict[str, list[str]] = {}
        for giver, recipients in (api.split_pairs(text, known) for text in texts):
            others.setdefault(names.id_of(giver), []).extend(map(names.id_of, recipients))
        return {id: list(dict.fromkeys(ids)) for id, ids in others.items()}
    except (KeyError, api.BadValue):
        return None

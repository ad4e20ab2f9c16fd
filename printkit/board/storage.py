"""Writes a saved game as the JSON text that the device stores, and reads that text in any format there has been.

Reading takes two steps, since a game's settings say which family's record it is: `parse`, and then `load`.
"""

import json
from dataclasses import is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from printkit.board.errors import TooNew, Unreadable
from printkit.board.migrations import migrate
from printkit.board.saved import MOST_EVENTS, Event, SavedGame

FORMAT = 4
MOST_CHARACTERS = 1_000_000
LARGEST_NUMBER = 1e11  # the largest numbers in a game are seconds since 1970
WRONG_SHAPE = (ValueError, TypeError, LookupError, RecursionError)

SavedT = TypeVar("SavedT", bound=SavedGame)

_field_types = cache(get_type_hints)


def dump(saved: SavedGame) -> str:
    """Return a game as JSON text in the newest format."""
    log = [[event.at, event.what, *event.numbers] for event in saved.log]
    record = {"format": FORMAT, **vars(saved), "log": log}
    return json.dumps(record, default=vars, separators=(",", ":"), ensure_ascii=False)


def parse(text: str) -> dict[str, Any]:
    """Return a stored game's fields as plain JSON values, migrated to the newest format, or raise Unreadable.

    The result has a dict of `settings`. Its other fields have yet to be validated.
    """
    if len(text) > MOST_CHARACTERS:
        raise Unreadable
    try:
        record = _convert(json.loads(text), dict)
        version = _convert(record.pop("format"), int)
        if version > FORMAT:
            raise TooNew
        if version < 1 or not isinstance(record["settings"], dict):
            raise Unreadable
        return migrate(record, version)
    except WRONG_SHAPE as fault:
        raise Unreadable from fault


def load(record: dict[str, Any], saved_type: type[SavedT]) -> SavedT:
    """Validate the fields from `parse` and return them as a family's saved game, or raise Unreadable.

    A field that has a default may be absent. Whether the log can be played is for the family's board to say.
    """
    try:
        saved: SavedT = _convert(record, saved_type)
    except WRONG_SHAPE as fault:
        raise Unreadable from fault
    if len(saved.log) > MOST_EVENTS + 1:
        raise Unreadable
    return saved


def _convert(value: Any, wanted: Any) -> Any:
    """Return a JSON value as the wanted type, such as `tuple[int, ...]` or a dataclass.

    Raise one of the errors in WRONG_SHAPE if the value doesn't fit that type.
    """
    if wanted in (int, float):
        if type(value) not in (int, wanted) or not 0 <= value < LARGEST_NUMBER:
            raise TypeError(f"{value!r} is not a valid {wanted}")
        return value
    if wanted in (str, bool, list, dict):
        if type(value) is not wanted:
            raise TypeError(f"{value!r} is not a {wanted}")
        return value
    if wanted is Event:
        at, what, *numbers = _convert(value, list)
        return Event(_convert(at, float), _convert(what, str), _convert(numbers, tuple[int, ...]))
    if isinstance(wanted, type) and is_dataclass(wanted):
        types = _field_types(wanted)
        return wanted(**{name: _convert(field, types[name]) for name, field in _convert(value, dict).items()})
    origin, arguments = get_origin(wanted), get_args(wanted)
    if origin is UnionType and arguments[1:] == (NoneType,):
        return None if value is None else _convert(value, arguments[0])
    if origin is tuple:
        return tuple(_convert(item, arguments[0]) for item in _convert(value, list))
    if origin is dict:
        return _convert(value, dict)
    raise NotImplementedError(f"A saved game can't have a field of type {wanted}")

"""Brings a game that an earlier release stored up to the newest format.

A format that only adds fields with defaults needs no step here.
"""

from typing import Any

COMMON_KEYS_OF_FORMAT_2 = ("settings", "title", "game_name", "party", "circle", "clock", "log")


def migrate(record: dict[str, Any], version: int) -> dict[str, Any]:
    """Return the JSON fields of a game that was stored in this version of the format, as the newest one has them."""
    if version < 2:
        record = _from_format_1(record)
    if version < 3:
        record = _from_format_2(record)
    return record


def _from_format_1(record: dict[str, Any]) -> dict[str, Any]:
    """Return a stored game of format 1 in format 2.

    In format 1 a player who left took no gift for the rounds that they missed. Format 2 calls that event `drop-out`.
    """
    log = [[at, "drop-out" if what == "leave" else what, *numbers] for at, what, *numbers in record["log"]]
    return record | {"log": log}


def _from_format_2(record: dict[str, Any]) -> dict[str, Any]:
    """Return a stored game of format 2 in format 3, which has only the keys of the game's own family.

    In format 2 every game had every family's keys, and those of other families were empty: 0, false, null or [].
    Dropping a game's own empty keys as well loses nothing, since each of them defaults to that value.
    """
    return {key: value for key, value in record.items() if key in COMMON_KEYS_OF_FORMAT_2 or value}

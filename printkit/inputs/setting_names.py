"""Puts given values under their proper names, and says what is wrong with any other name."""

import datetime
import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum

from printkit.inputs.values import MOST_DIGITS, folded, nearest_name, same_name
from printkit.problems import BadValue, Change, Report


class Home(StrEnum):
    """Where a real setting belongs, when it is given somewhere else."""

    PLAN = "plan"
    RENDER = "render"
    RULES = "rules"
    SETTINGS = "settings"
    FILE_TOP = "file-top"
    FILE_RULES = "file-rules"
    FILE_PRINT = "file-print"
    COMMAND = "command"


def by_proper_name(
    given: Mapping[str, object],
    names: Sequence[str],
    homes: Mapping[str, Home],
    report: Report,
    are_rules: bool = False,
) -> dict[str, object]:
    """The given values, under the right spelling of each name. Reports any other name, and drops a None."""

    def change(values: Change) -> Change:
        return {"rules": values} if are_rules else values

    named: dict[str, object] = {}
    spellings: dict[str, str] = {}
    for key, value in given.items():
        if value is None:
            continue
        name = same_name(key, names)
        with report.reading(*(["rules"] if are_rules else []), key, setting=key):
            if not name and (real := same_name(key, homes)):
                raise BadValue("misplaced", code="unknown-name", key=key, home=homes[real])
            if not name:
                raise unknown_key(key, value, names, given, are_rules)
            if name in named and named[name] != value:
                drops = (change({spelling: None}) for spelling in (key, spellings[name]))
                raise BadValue("given-twice", *drops, code="conflict", key=name)
            named[name], spellings[name] = value, key
    return named


def unknown_key(key: str, value: object, names: Sequence[str], taken: Iterable[str], is_rule: bool) -> BadValue:
    """The error for an unknown name. Its fix moves the value to the nearest name, unless that one is `taken`."""
    nearest, plain = nearest_name(key, names), _plain(value)
    moved = [{key: None, nearest: plain}] if nearest and plain is not None and not _spelling(nearest, taken) else []
    fixes = [{"rules": each} for each in moved] if is_rule else moved
    return BadValue("unknown-key", *fixes, code="unknown-name", text=key, is_rule=is_rule, guess=nearest, names=names)


def respelled(change: Change, settings: Collection[str], rules: Collection[str]) -> Change:
    """A change under the keys as the caller spelled them, so that it replaces their values."""

    def under(keys: Collection[str], values: Change) -> Change:
        return {name if name in keys else _spelling(name, keys) or name: value for name, value in values.items()}

    if isinstance(change.get("rules"), dict):
        change = {**change, "rules": under(rules, change["rules"])}
    return under([key for key in settings if folded(key) != "rules"], change)


def _spelling(name: str, keys: Iterable[str]) -> str | None:
    return next((key for key in keys if folded(key) == folded(name)), None)


def _plain(value: object, depth: int = 2) -> object:
    """The value as JSON can hold it, or None if it can't, and so is not fit to stand in a fix."""
    if isinstance(value, str | bool):
        return value
    if isinstance(value, int | float):
        return value if abs(value) < 10**MOST_DIGITS and math.isfinite(value) else None
    if isinstance(value, datetime.date | datetime.time):
        return str(value)
    if depth and isinstance(value, list | tuple):
        items = [_plain(each, depth - 1) for each in value]
        return None if None in items else items
    if depth and isinstance(value, Mapping):
        # Among rules None means no limit, and in a change it would clear the rule.
        table = {str(key): "none" if each is None else _plain(each, depth - 1) for key, each in value.items()}
        return None if None in table.values() else table
    return None

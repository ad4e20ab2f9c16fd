"""Matches the keys that a caller gave to the proper names of settings and rules, and reports any other key."""

import datetime
import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum

from printkit.inputs.typed.plain_values import MOST_DIGITS, find_name, nearest_name, normalize_name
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
    """Return the given values under the proper `names` that their keys stand for: `pile_only` for "Pile-Only".

    A value of None is dropped. An unknown key is reported as an error, and so is one that `homes` says belongs
    elsewhere. `are_rules` says that the keys are rules' names, and not settings'.
    """
    named: dict[str, object] = {}
    spellings: dict[str, str] = {}
    for key, value in given.items():
        if value is None:
            continue
        name = find_name(key, names)
        path = ("rules", key) if are_rules else (key,)
        with report.catch_bad_value(*path, setting=key):
            if not name and (real := find_name(key, homes)):
                raise BadValue("misplaced", code="unknown-name", key=key, home=homes[real])
            if not name:
                raise unknown_key_error(key, value, names, given, are_rules)
            if name in named and named[name] != value:
                fixes = [_as_fix({spelling: None}, are_rules) for spelling in (key, spellings[name])]
                raise BadValue("given-twice", *fixes, code="conflict", key=name)
            named[name], spellings[name] = value, key
    return named


def unknown_key_error(key: str, value: object, names: Sequence[str], taken: Iterable[str], is_rule: bool) -> BadValue:
    """Return the error for a key that is none of `names`. Its fix moves the value to the nearest, if not `taken`."""
    nearest, plain_value = nearest_name(key, names), _as_json_value(value)
    fixes = []
    if nearest and plain_value is not None and not _find_spelling(nearest, taken):
        fixes.append(_as_fix({key: None, nearest: plain_value}, is_rule))
    return BadValue("unknown-key", *fixes, code="unknown-name", text=key, is_rule=is_rule, guess=nearest, names=names)


def with_callers_spelling(change: Change, settings: Collection[str], rules: Collection[str]) -> Change:
    """Return a change of settings with its keys spelled as the caller spelled them, so that it replaces their values.

    `settings` and `rules` are the keys that the caller gave.
    """
    if isinstance(change.get("rules"), dict):
        change = {**change, "rules": _with_keys_spelled_as(change["rules"], rules)}
    return _with_keys_spelled_as(change, [key for key in settings if normalize_name(key) != "rules"])


def _with_keys_spelled_as(values: Change, spellings: Collection[str]) -> Change:
    """Return the values with each key replaced by its spelling among `spellings`, where it has one there."""
    result = {}
    for name, value in values.items():
        key = name if name in spellings else _find_spelling(name, spellings)
        result[key or name] = value
    return result


def _find_spelling(name: str, keys: Iterable[str]) -> str | None:
    """Return the first key that is this name apart from case, hyphens and underscores, or None if none is."""
    return next((key for key in keys if normalize_name(key) == normalize_name(name)), None)


def _as_fix(values: Change, are_rules: bool) -> Change:
    """Return new values as a change of settings, in which the values of rules stand under "rules"."""
    return {"rules": values} if are_rules else values


def _as_json_value(value: object, depth: int = 2) -> object:
    """Return the value in types that JSON has, or None if it has none or nests more than `depth` lists or tables."""
    if isinstance(value, str | bool):
        return value
    if isinstance(value, int | float):
        return value if abs(value) < 10**MOST_DIGITS and math.isfinite(value) else None
    if isinstance(value, datetime.date | datetime.time):
        return str(value)
    if depth and isinstance(value, list | tuple):
        items = [_as_json_value(item, depth - 1) for item in value]
        return None if None in items else items
    if depth and isinstance(value, Mapping):
        # Among rules None means no limit, and in a change it would clear the rule.
        table = {str(key): "none" if item is None else _as_json_value(item, depth - 1) for key, item in value.items()}
        return None if None in table.values() else table
    return None

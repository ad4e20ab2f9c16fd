"""Single rules, as a host types them."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from printkit.game.rules import DIE_FACES, RULE_KEYS, Ending, Order, StealBack, Take
from printkit.inputs.values import folded, known_name, one_of, phrase, several, spelled, whole_number, yes_or_no
from printkit.party.setup import Choice, rule
from printkit.problems import BadValue, Report, quoted

MOST_GIFTS = 6000


def read_rules(value: object, report: Report) -> Iterator[Choice]:
    for name, given in rule_pairs(value, report):
        with report.reading("rules"):
            key = known_name(name, "rule", RULE_KEYS)
            yield rule(key, RULE_READERS[key](given, f"rule {key}"))


def rule_pairs(value: object, report: Report) -> Iterator[tuple[object, object]]:
    """Rules come as a table from a file or from Python, and as KEY=VALUE from options."""
    for item in several(value):
        with report.reading("rules"):
            if isinstance(item, Mapping):
                yield from item.items()
                continue
            key, equals, given = spelled(item, "rule").strip("'").partition("=")
            if not equals:
                raise BadValue(f"rule {quoted(item)} has no value.", "Write KEY=VALUE, such as --rule freeze=2.")
            yield key, given


def _is_none(value: object) -> bool:
    return value is None or value is False or (isinstance(value, str) and folded(value) in ("none", "off", "no"))


def _limit(value: object, what: str, least: int = 1, most: int = 6) -> int | None:
    return None if _is_none(value) else whole_number(value, what, least, most, "none")


def _dice(value: object, what: str) -> tuple[int, ...] | None:
    if _is_none(value):
        return None
    text = ",".join(phrase(face, what) for face in several(value))
    faces = {whole_number(face, f"a face in {what}", 1, DIE_FACES) for face in re.findall(r"[^,;\s\[\]]+", text)}
    if not faces:
        raise BadValue(f"{what} names no face of the die.", "Give the faces that allow a steal, such as 5,6, or none.")
    return tuple(sorted(faces))


def _blind_last(value: object, what: str) -> int | str:
    if _is_none(value):
        return 0
    return "all" if folded(phrase(value, what)) == "all" else whole_number(value, what, 0, MOST_GIFTS, "all")


RULE_READERS: Mapping[str, Callable[[object, str], object]] = {
    "freeze": _limit,
    "steal_back": partial(one_of, kind=StealBack),
    "once_per_round": yes_or_no,
    "chain_limit": partial(_limit, most=10),
    "steals_per_player": _limit,
    "robbed_limit": _limit,
    "dice": _dice,
    "take": partial(one_of, kind=Take),
    "gifts_each": partial(whole_number, least=1, most=3),
    "blind_last": _blind_last,
    "ending": partial(one_of, kind=Ending),
    "order": partial(one_of, kind=Order),
    "move_seconds": partial(_limit, least=5, most=300),
    "fair_play": yes_or_no,
}

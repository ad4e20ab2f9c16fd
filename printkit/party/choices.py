"""The preset, variants and single rules that a host chose, and the game that they add up to."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from typing import Any

from printkit.game.rules import DIE_FACES, RULE_KEYS, Ending, Order, Rules, StealBack, Take
from printkit.game.variants import PRESETS, VARIANTS
from printkit.party.values import folded, known_name, one_of, phrase, several, spelled, whole_number, yes_or_no
from printkit.problems import BadValue, Report, quoted

MOST_GIFTS = 6000


@dataclass(frozen=True)
class Choice:
    """One change to the preset."""

    setting: str  # where the host made it: variants, rules, circles or gift_theme
    options: tuple[str, str]  # how it is typed
    sets: Mapping[str, object]

    def __str__(self) -> str:
        return " ".join(self.options)


def variant(name: str) -> Choice:
    return Choice("variants", ("--variant", name), VARIANTS[name])


def rule(key: str, value: object) -> Choice:
    return Choice("rules", ("--rule", f"{key}={rule_text(value)}"), {key: value})


def circles(count: int) -> Choice:
    return Choice("circles", ("--circles", str(count)), {"circles": count})


def rule_text(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()


@dataclass(frozen=True)
class Setup:
    preset: str = "classic"
    choices: tuple[Choice, ...] = ()

    @property
    def chosen(self) -> dict[str, Any]:
        return {key: value for choice in self.choices for key, value in choice.sets.items()}

    @property
    def rules(self) -> Rules:
        return replace(PRESETS[self.preset], **{key: value for key, value in self.chosen.items() if key in RULE_KEYS})

    @property
    def circles(self) -> int:
        return int(self.chosen.get("circles", 1))

    @property
    def regift(self) -> bool:
        return "regift" in self.chosen

    @property
    def variants(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(choice.options[1] for choice in self.choices if choice.setting == "variants"))

    def source(self, key: str) -> Choice:
        """The choice that set a rule, which is the preset if nothing changed it."""
        preset = Choice("preset", ("--preset", self.preset), {})
        return next((choice for choice in self.choices if key in choice.sets), preset)

    def plus(self, *added: Choice) -> "Setup":
        """With more options on the same command, where a second --circles replaces the first."""
        replaced = {choice.setting for choice in added} & {"circles"}
        return replace(self, choices=(*(choice for choice in self.choices if choice.setting not in replaced), *added))

    def clashes(self) -> Iterator[tuple[Choice, Choice, str]]:
        """Pairs of choices that can't both hold, and why."""
        for first, second in combinations({choice.options: choice for choice in self.choices}.values(), 2):
            for key in first.sets:
                if key in second.sets and first.sets[key] != second.sets[key]:
                    yield first, second, f"they give {key} different values"
        rules = self.rules
        if rules.blind_last and rules.opens_then_swaps:
            yield self.source("take"), self.source("blind_last"), "open-then-swap opens every gift, so none is blind"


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

"""The preset, variants and single rules that a host chose, and the game that they add up to."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

from printkit.game.rules import RULE_KEYS, Rules
from printkit.game.variants import PRESETS, VARIANTS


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

"""The preset, variants and single rules that a host chose, and the game that they add up to."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple

from printkit.game.rules import RULES, Ending, Rules
from printkit.game.variants import CLASSIC, LEAVE_MOVES_ALONE, PRESETS, VARIANTS
from printkit.problems import Change, Place


class Choice(NamedTuple):
    """The preset, or one change to it."""

    setting: str  # where the host made it: preset, variants, rules, circles or gift_theme
    name: str
    value: object = None  # of a rule, or of circles

    @property
    def is_variant(self) -> bool:
        return self.setting in ("variants", "gift_theme")

    @property
    def sets(self) -> Mapping[str, object]:
        if self.setting == "preset":
            return {}
        return VARIANTS[self.name] if self.is_variant else {self.name: self.value}

    @property
    def path(self) -> Place:
        return ("rules", self.name) if self.setting == "rules" else (self.setting,)

    @property
    def alone(self) -> Change:
        """The settings of a party that made only this choice."""
        if self.is_variant:
            return {"variants": [self.name]}
        if self.setting == "rules":
            return {"rules": {self.name: as_given(self.value)}}
        return {self.setting: self.value or self.name}


THEMED_BY_THEME = Choice("gift_theme", "themed")


def variant(name: str) -> Choice:
    return Choice("variants", name)


def rule(key: str, value: object) -> Choice:
    return Choice("rules", key, value)


def circles(count: int) -> Choice:
    return Choice("circles", "circles", count)


ONE_FINAL_SWAP = rule("ending", Ending.SWAP)
LONG_ENDINGS = tuple(rule("ending", each) for each in (Ending.SWAP_CHAIN, Ending.SWAP_ROUND, Ending.PUT_BACK))


def as_given(value: object) -> object:
    """A rule's value as plain data. No limit is "none", since in a change None clears a rule."""
    if isinstance(value, tuple):
        return list(value)
    return "none" if value is None else str(value) if isinstance(value, str) else value


class Setup(NamedTuple):
    preset: str = CLASSIC
    choices: tuple[Choice, ...] = ()

    @property
    def chosen(self) -> dict[str, Any]:
        return {key: value for choice in self.choices for key, value in choice.sets.items()}

    @property
    def rules(self) -> Rules:
        return replace(PRESETS[self.preset], **{key: value for key, value in self.chosen.items() if key in RULES})

    @property
    def circles(self) -> int:
        return int(self.chosen.get("circles", 1))

    @property
    def regift(self) -> bool:
        return "regift" in self.variants

    @property
    def variants(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(choice.name for choice in self.choices if choice.is_variant))

    @property
    def twists(self) -> tuple[str, ...]:
        """The variants that change the moves."""
        return tuple(name for name in self.variants if name not in LEAVE_MOVES_ALONE)

    def source(self, key: str) -> Choice:
        """The choice that set a rule, which is the preset if nothing changed it."""
        return next((choice for choice in self.choices if key in choice.sets), Choice("preset", self.preset))

    def disagreements(self) -> Iterator[tuple[Choice, Choice, str]]:
        """Pairs of choices that give one thing different values."""
        for first, second in combinations(dict.fromkeys(self.choices), 2):
            yield from ((first, second, key) for key in _disputed(first, second))

    @property
    def is_consistent(self) -> bool:
        return not (any(self.disagreements()) or self.rules.conflicts())

    def plus(self, *added: Choice) -> "Setup":
        """With more choices made. The two that a suggestion may put in place of the host's own replace it."""
        choices = list(self.choices)
        for choice in dict.fromkeys(added):
            if choice.setting == "circles":
                choices = [each for each in choices if each.setting != "circles"]
            elif choice == ONE_FINAL_SWAP:
                choices = [each for each in choices if each not in LONG_ENDINGS]
            choices.append(choice)
        return self._replace(choices=tuple(choices))

    def preferring(self, winner: Choice) -> "Setup":
        """With this choice, and without those that disagree with it."""
        return self._replace(choices=(*(each for each in self.choices if not _disputed(each, winner)), winner))

    def without_variants(self, *names: str) -> "Setup":
        return self._replace(
            choices=tuple(each for each in self.choices if not (each.is_variant and each.name in names))
        )

    def leaving(self, key: str) -> "Setup":
        """With this rule left to the preset."""
        return self._replace(choices=tuple(choice for choice in self.choices if key not in choice.sets))

    def classic_in(self, key: str) -> "Setup":
        """With this rule as the classic game has it, even if that takes the preset away."""
        is_from_preset = getattr(PRESETS[self.preset], key) != getattr(PRESETS[CLASSIC], key)
        return self.leaving(key)._replace(preset=CLASSIC if is_from_preset else self.preset)

    def change_to(self, other: "Setup") -> Change:
        """What must be done to the settings that gave this setup, so that they give the other."""
        change: Change = {} if other.preset == self.preset else {"preset": other.preset}
        values = {choice.path: as_given(choice.value) for choice in other.choices if not choice.is_variant}
        before, after = set(self.choices), set(other.choices)
        for choice in (each for each in (*other.choices, *self.choices) if (each in before) != (each in after)):
            if choice.setting == "variants":
                change["variants"] = [each.name for each in dict.fromkeys(other.choices) if each.setting == "variants"]
            elif choice.setting == "rules":
                change.setdefault("rules", {})[choice.name] = values.get(choice.path)
            else:
                change[choice.setting] = values.get(choice.path)
        return change

    def news_in(self, change: Change) -> Change:
        """The change, less the variants that it lists only because they are chosen already."""
        return {
            setting: [name for name in value if name not in self.variants] if setting == "variants" else value
            for setting, value in change.items()
        }


def _disputed(first: Choice, second: Choice) -> list[str]:
    return [key for key, value in first.sets.items() if second.sets.get(key, value) != value]

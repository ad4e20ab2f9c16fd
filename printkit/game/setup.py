"""The preset, variants and single rules that a host chose, and the game that they add up to."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any, Generic, Self

from printkit.game.choices import Choice, as_plain_data, rule
from printkit.game.family import Family, RulesT
from printkit.problems import Change


@dataclass(frozen=True)
class Setup(Generic[RulesT]):
    family: Family[RulesT]
    preset: str
    choices: tuple[Choice, ...] = ()  # the changes to that preset

    def set_by(self, choice: Choice) -> Mapping[str, object]:
        if not self.family.offers(choice):  # which is reported as a conflict
            return {}
        return self.family.variants[choice.name] if choice.is_variant else {choice.name: choice.value}

    @property
    def chosen(self) -> dict[str, Any]:
        return {key: value for choice in self.choices for key, value in self.set_by(choice).items()}

    @property
    def preset_rules(self) -> RulesT:
        return self.family.presets[self.preset]

    @property
    def rules(self) -> RulesT:
        changed = {key: value for key, value in self.chosen.items() if key in self.family.rule_kinds}
        return replace(self.preset_rules, **changed)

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
        return tuple(name for name in self.variants if name in self.family.twists)

    @property
    def is_for_children(self) -> bool:
        return self.preset in self.family.childrens_presets

    def source(self, key: str) -> Choice:
        """The choice that set a rule, which is the preset if nothing changed it."""
        return next((choice for choice in self.choices if key in self.set_by(choice)), Choice("preset", self.preset))

    def disagreements(self) -> Iterator[tuple[Choice, Choice, str]]:
        """Pairs of choices that give one thing different values."""
        for first, second in combinations(dict.fromkeys(self.choices), 2):
            yield from ((first, second, key) for key in self._disputed(first, second))

    def plus(self, *added: Choice) -> Self:
        """Adds choices. A number of circles replaces an earlier one, as does what the family's `replaces` allows."""
        choices = list(self.choices)
        for choice in dict.fromkeys(added):
            if choice.setting == "circles":
                choices = [each for each in choices if each.setting != "circles"]
            choices = [each for each in choices if not self.family.replaces(choice, each)]
            choices.append(choice)
        return replace(self, choices=tuple(choices))

    def preferring(self, winner: Choice) -> Self:
        """Adds this choice, and drops those that disagree with it."""
        return replace(self, choices=(*(each for each in self.choices if not self._disputed(each, winner)), winner))

    def without(self, is_dropped: Callable[[Choice], bool]) -> Self:
        return replace(self, choices=tuple(each for each in self.choices if not is_dropped(each)))

    def without_variants(self, *names: str) -> Self:
        return self.without(lambda choice: choice.is_variant and choice.name in names)

    def without_rule(self, key: str) -> Self:
        """Drops the choices that set this rule, which leaves it to the preset."""
        return self.without(lambda choice: key in self.set_by(choice))

    def with_rules(self, values: Mapping[str, object]) -> Self:
        """Gives these rules these values, by leaving each to the preset if that has it so."""
        rest = self.without(lambda choice: not self.set_by(choice).keys().isdisjoint(values))
        return rest.plus(
            *(rule(key, value) for key, value in values.items() if getattr(self.preset_rules, key) != value)
        )

    def with_usual_rule(self, key: str) -> Self:
        """Gives this rule its value in the family's usual game, even if that takes another preset."""
        is_from_preset = getattr(self.preset_rules, key) != getattr(self.family.usual_rules, key)
        return replace(self.without_rule(key), preset=self.family.usual_preset if is_from_preset else self.preset)

    def change_to(self, other: Self) -> Change:
        """What must be done to the settings that gave this setup, so that they give the other."""
        change: Change = {} if other.preset == self.preset else {"preset": other.preset}
        values = {choice.path: as_plain_data(choice.value) for choice in other.choices if not choice.is_variant}
        before, after = set(self.choices), set(other.choices)
        for choice in (each for each in (*other.choices, *self.choices) if (each in before) != (each in after)):
            if choice.setting == "variants":
                change["variants"] = [each.name for each in dict.fromkeys(other.choices) if each.setting == "variants"]
            elif choice.setting == "rules":
                change.setdefault("rules", {})[choice.name] = values.get(choice.path)
            else:
                change[choice.setting] = values.get(choice.path)
        return change

    def additions_in(self, change: Change) -> Change:
        """The change without the variants that are chosen already, which it lists only to keep them."""
        return {
            setting: [name for name in value if name not in self.variants] if setting == "variants" else value
            for setting, value in change.items()
        }

    def _disputed(self, first: Choice, second: Choice) -> list[str]:
        return [key for key, value in self.set_by(first).items() if self.set_by(second).get(key, value) != value]

"""The preset, variants and single rules that a host chose, and the game that they add up to."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any, Generic, Self

from printkit.game.choices import Choice, as_plain_data, rule_choice
from printkit.game.family import Family, FamilyRules, RulesT
from printkit.kinds import Number, Text
from printkit.problems import Change


@dataclass(frozen=True)
class Setup(Generic[RulesT]):
    """A preset and the host's changes to it. It remembers each choice, so that a problem can name its cause."""

    family: Family[RulesT]
    preset: str
    choices: tuple[Choice, ...] = ()
    has_remote_players: bool = False

    def values_set_by(self, choice: Choice) -> Mapping[str, object]:
        """Return the values that a choice sets, such as {"freeze": 2}. A choice from another family sets nothing."""
        if not self.family.offers(choice):
            return {}
        return self.family.variants[choice.name] if choice.is_variant else {choice.name: choice.value}

    @property
    def chosen(self) -> dict[str, Any]:
        """All the values that the host's choices set, by key. Where two choices set one key, the later wins."""
        return {key: value for choice in self.choices for key, value in self.values_set_by(choice).items()}

    @property
    def preset_rules(self) -> RulesT:
        """The rules of the preset alone, as it is played with any remote players, without the host's changes."""
        rules = self.family.presets[self.preset]
        return replace(rules, **self.family.remote_rules) if self.has_remote_players else rules

    @property
    def rules(self) -> RulesT:
        """The rules that will be played: the preset's, with the host's changes applied."""
        changed = {key: value for key, value in self.chosen.items() if key in self.family.rule_kinds}
        return replace(self.preset_rules, **changed)

    @property
    def own_texts(self) -> dict[str, Any]:
        """The rules that the host has given in their own words, such as dares, by key."""
        kinds = self.family.rule_kinds
        return {key: text for key, text in self.chosen.items() if isinstance(kinds.get(key), Text)}

    @property
    def circles(self) -> int:
        """The number of circles that the party is split into, which is 1 if everyone plays together."""
        return int(self.chosen.get("circles", 1))

    @property
    def regift(self) -> bool:
        """Whether guests bring something unused from home, and buy nothing."""
        return "regift" in self.variants

    @property
    def variants(self) -> tuple[str, ...]:
        """The names of the chosen variants, each once, in the order in which they were chosen."""
        return tuple(dict.fromkeys(choice.name for choice in self.choices if choice.is_variant))

    @property
    def twists(self) -> tuple[str, ...]:
        """The names of those chosen variants that change how a move is played."""
        return tuple(name for name in self.variants if name in self.family.twists)

    @property
    def is_for_children(self) -> bool:
        """Whether the preset is one that is meant for children."""
        return self.preset in self.family.childrens_presets

    def source_of(self, key: str) -> Choice:
        """Return the first choice that set this rule, or the choice of preset if nothing changed the rule."""
        setters = (choice for choice in self.choices if key in self.values_set_by(choice))
        return next(setters, Choice("preset", self.preset))

    def disagreements(self) -> Iterator[tuple[Choice, Choice, str]]:
        """Yield each two choices that give one key different values, and that key."""
        for first, second in combinations(dict.fromkeys(self.choices), 2):
            for key in self._keys_in_conflict(first, second):
                yield first, second, key

    def with_choices(self, *added: Choice) -> Self:
        """Return a copy with these choices added at the end.

        A number of circles replaces an earlier one, and so does any choice that the family says supersedes another.
        """
        choices = list(self.choices)
        for new in dict.fromkeys(added):
            if new.setting == "circles":
                choices = [old for old in choices if old.setting != "circles"]
            choices = [old for old in choices if not self.family.supersedes(new, old)]
            choices.append(new)
        return replace(self, choices=tuple(choices))

    def preferring(self, winner: Choice) -> Self:
        """Return a copy with this choice added, and without the choices that disagree with it."""
        agreeing = (choice for choice in self.choices if not self._keys_in_conflict(choice, winner))
        return replace(self, choices=(*agreeing, winner))

    def without(self, is_dropped: Callable[[Choice], bool]) -> Self:
        """Return a copy without the choices for which `is_dropped` is true."""
        return replace(self, choices=tuple(choice for choice in self.choices if not is_dropped(choice)))

    def without_variants(self, *names: str) -> Self:
        """Return a copy in which these variants are not chosen."""
        return self.without(lambda choice: choice.is_variant and choice.name in names)

    def without_rule(self, key: str) -> Self:
        """Return a copy without the choices that set this rule, so that the rule has the preset's value."""
        return self.without(lambda choice: key in self.values_set_by(choice))

    def with_rules(self, values: Mapping[str, object]) -> Self:
        """Return a copy in which these rules have these values. A value that the preset has already needs no choice."""
        untouched = self.without(lambda choice: any(key in values for key in self.values_set_by(choice)))
        needed = (rule_choice(key, value) for key, value in values.items() if getattr(self.preset_rules, key) != value)
        return untouched.with_choices(*needed)

    def with_own_texts(self, rewrite: Callable[[str, str], str]) -> Self:
        """Return a copy in which each rule in the host's own words is the result of `rewrite(key, text)`."""
        texts = self.own_texts
        choices = (
            choice._replace(value=rewrite(choice.name, str(choice.value))) if choice.name in texts else choice
            for choice in self.choices
        )
        return replace(self, choices=tuple(choices))

    def with_usual_rule(self, key: str) -> Self:
        """Return a copy in which this rule is as in the family's default preset, switching to it if need be."""
        is_set_by_preset = getattr(self.preset_rules, key) != getattr(self.family.usual_rules, key)
        return replace(self.without_rule(key), preset=self.family.usual_preset if is_set_by_preset else self.preset)

    def moved_to(self, family: Family[FamilyRules], preset: str) -> "Setup[FamilyRules]":
        """Return a setup at another family's preset, with those of the host's choices that carry over to it."""

        def carries_over(choice: Choice) -> bool:
            """Return False for a choice that the family lacks, or a rule whose value it might not accept."""
            if not family.offers(choice):
                return False
            if choice.setting == "rules" and self.family.offers(choice):
                kind, own_kind = family.rule_kinds[choice.name], self.family.rule_kinds[choice.name]
                if isinstance(kind, Number) and isinstance(own_kind, Number) and isinstance(choice.value, int):
                    return kind.least <= choice.value <= kind.most
                return kind == own_kind
            return True

        return Setup(family, preset, tuple(filter(carries_over, self.choices)))

    def change_to(self, target: "Setup[FamilyRules]") -> Change:
        """Return the change of settings that turns this setup into `target`. A None in it clears a setting or rule."""
        change: Change = {} if target.preset == self.preset else {"preset": target.preset}
        new_values = {choice.path: as_plain_data(choice.value) for choice in target.choices if not choice.is_variant}
        added_or_dropped = set(self.choices) ^ set(target.choices)
        for choice in (*target.choices, *self.choices):
            if choice not in added_or_dropped:
                continue
            if choice.setting == "variants":
                # A list replaces the old one, so it must name the variants that stay as well.
                change["variants"] = [kept.name for kept in dict.fromkeys(target.choices) if kept.setting == "variants"]
            elif choice.setting == "rules":
                change.setdefault("rules", {})[choice.name] = new_values.get(choice.path)
            else:
                change[choice.setting] = new_values.get(choice.path)
        return change

    def additions_in(self, change: Change) -> Change:
        """Return the change without the variants that are chosen already, leaving what to add to a command."""
        if "variants" not in change:
            return dict(change)
        return {**change, "variants": [name for name in change["variants"] if name not in self.variants]}

    def _keys_in_conflict(self, first: Choice, second: Choice) -> list[str]:
        """Return the keys that both choices set, to different values."""
        other_values = self.values_set_by(second)
        return [key for key, value in self.values_set_by(first).items() if other_values.get(key, value) != value]

"""One thing that a host chose about the game: its preset, a variant, a single rule or the number of circles."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.problems import Change, SettingPath


class Choice(NamedTuple):
    """One choice, and the setting in which the host made it."""

    setting: str  # One of preset, variants, rules, circles and gift_theme.
    name: str  # The name of the preset, the variant or the rule.
    value: object = None  # Only a rule and the number of circles have a value.

    @property
    def is_variant(self) -> bool:
        """Whether the choice turns on a variant, either by its name or by giving a gift theme."""
        return self.setting in ("variants", "gift_theme")

    @property
    def path(self) -> SettingPath:
        """The path that a problem with this choice has, such as ("rules", "freeze") or ("variants",)."""
        return ("rules", self.name) if self.setting == "rules" else (self.setting,)

    @property
    def as_settings(self) -> Change:
        """The settings of a party that made only this choice, such as {"rules": {"freeze": 2}}."""
        if self.is_variant:
            return {"variants": [self.name]}
        if self.setting == "rules":
            return {"rules": {self.name: as_plain_data(self.value)}}
        return {self.setting: self.value or self.name}


# One way to shorten a game, as its steps from the mildest to the strongest. A step is the choices to make together.
Remedy = Sequence[tuple[Choice, ...]]

# Giving a gift theme turns on the variant "themed".
THEMED_BY_THEME = Choice("gift_theme", "themed")


def variant_choice(name: str) -> Choice:
    """Return the choice that turns on the variant with this name."""
    return Choice("variants", name)


def rule_choice(key: str, value: object) -> Choice:
    """Return the choice that gives one rule a value."""
    return Choice("rules", key, value)


def circles_choice(count: int) -> Choice:
    """Return the choice that splits the party into so many circles."""
    return Choice("circles", "circles", count)


def as_plain_data(value: object) -> object:
    """Convert a rule's value to what JSON can hold: a tuple to a list, an enum to its text, and None to "none".

    None means "no limit" in a rule, but in a change of settings it would clear the rule.
    """
    if value is None:
        return "none"
    if isinstance(value, tuple):
        return list(value)
    if isinstance(value, str):
        return str(value)
    return value

"""One thing that a host chose about the game: its preset, a variant, a single rule or the number of circles."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.problems import Change, Place


class Choice(NamedTuple):
    setting: str  # where the host made it: preset, variants, rules, circles or gift_theme
    name: str
    value: object = None  # of a rule, or of circles

    @property
    def is_variant(self) -> bool:
        return self.setting in ("variants", "gift_theme")

    @property
    def path(self) -> Place:
        return ("rules", self.name) if self.setting == "rules" else (self.setting,)

    @property
    def as_settings(self) -> Change:
        """The settings of a party that made only this choice."""
        if self.is_variant:
            return {"variants": [self.name]}
        if self.setting == "rules":
            return {"rules": {self.name: as_plain_data(self.value)}}
        return {self.setting: self.value or self.name}


# One way to shorten a game, as its steps from the mildest to the strongest. A step is the choices to make together.
Remedy = Sequence[tuple[Choice, ...]]

THEMED_BY_THEME = Choice("gift_theme", "themed")  # giving a theme turns that variant on


def variant(name: str) -> Choice:
    return Choice("variants", name)


def rule(key: str, value: object) -> Choice:
    return Choice("rules", key, value)


def circles(count: int) -> Choice:
    return Choice("circles", "circles", count)


def as_plain_data(value: object) -> object:
    """A rule's value as JSON can hold it. No limit is "none", since in a change None clears a rule."""
    if isinstance(value, tuple):
        return list(value)
    return "none" if value is None else str(value) if isinstance(value, str) else value

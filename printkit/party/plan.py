"""Everything that the words and the pieces need to know about a party."""

from dataclasses import dataclass

from printkit.game.forecast import Forecast
from printkit.game.rules import Rules
from printkit.party.circles import Circle
from printkit.party.model import Party
from printkit.party.schedule import Schedule
from printkit.party.suggestions import Suggestion
from printkit.problems import Problem


@dataclass(frozen=True)
class Plan:
    party: Party
    rules: Rules
    circles: tuple[Circle, ...]
    forecast: Forecast
    schedule: Schedule
    suggestions: tuple[Suggestion, ...]
    problems: tuple[Problem, ...]

    @property
    def players(self) -> int:
        return self.party.players

    @property
    def names(self) -> tuple[str, ...]:
        return self.party.names

    @property
    def gifts(self) -> int:
        return self.players * self.rules.gifts_each

    @property
    def is_split(self) -> bool:
        return len(self.circles) > 1

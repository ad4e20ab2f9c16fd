"""Plans a card game, whose length follows from the size of its deck, and says how to make it quicker."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Self

from printkit.game.cards.rules import FAMILY, MOST_CARDS_EACH, Rules, count_cards
from printkit.game.choices import Remedy, rule_choice
from printkit.game.family import FamilyRules
from printkit.game.forecast import CAP_MINUTES, Effort, Forecast, Pace, printed_range
from printkit.game.host_writing import HostWriting
from printkit.game.planning import GamePlanner, TimedGamePlan
from printkit.game.setup import Setup
from printkit.problems import Report

# These are assumptions, and nobody has measured them at a party.
START_MINUTES, UNWRAP_MINUTES, END_MINUTES = 3, 3, 1
PICK_SECONDS, CARD_SECONDS, EXTRA_SECONDS_TO_UNWRAP = 10, 20, 30


@dataclass(frozen=True)
class CardsForecast(Forecast):
    """A card game's forecast, with the minutes of each phase for the timing card."""

    phase_minutes: tuple[tuple[str, float], ...] = field(repr=False)  # Each phase's name and length, in order.


@dataclass(frozen=True)
class CardsPlan(TimedGamePlan):
    """A card game's part of a party's plan."""

    rules: Rules
    forecast: CardsForecast
    pace: Pace

    def for_circle(self, players: int) -> Self:
        """Return the same game with the forecast for a circle of this size."""
        forecast = make_forecast(self.rules, players, self.pace)
        return self if forecast == self.forecast else replace(self, forecast=forecast)

    def shortest_minutes(self, gifts: int) -> float:
        """Return the length of a game with no cards, in which so many gifts are just picked and unwrapped."""
        return (START_MINUTES + gifts * PICK_SECONDS / 60 + UNWRAP_MINUTES + END_MINUTES) * self.pace.factor

    def remedies(self, setup: Setup[FamilyRules], circle_sizes: Sequence[int]) -> Iterator[Remedy]:
        """Yield the one way to shorten this game by its rules, which is to draw fewer cards each."""
        yield [(rule_choice("cards_each", fewer),) for fewer in reversed(range(1, self.rules.cards_each))]


class CardsPlanner(GamePlanner[Rules]):
    """Checks and plans the card family's games."""

    family = FAMILY

    def check_writing(
        self, setup: Setup[Rules], writing: HostWriting, circle_sizes: Sequence[int], report: Report
    ) -> None:
        """Warn if the host has written more cards than the smallest circle draws. The fix is to draw more each."""
        if not circle_sizes:
            return
        players, written = min(circle_sizes), len(writing.cards)
        drawn, enough_each = players * setup.rules.cards_each, ceil(written / players)
        if written > drawn:
            more = setup.change_to(setup.with_rules({"cards_each": enough_each}))
            fixes = [more] if enough_each <= MOST_CARDS_EACH else []
            params = {
                "written": written,
                "drawn": drawn,
                "more": {"rules": {"cards_each": enough_each}} if fixes else None,
            }
            report.warn("left-off", "extra_cards", "more-cards-than-turns", *fixes, **params)

    def plan_game(self, rules: Rules, circle_sizes: Sequence[int], pace: Pace, effort: Effort) -> CardsPlan:
        """Return the plan of a card game, with the forecast for its largest circle."""
        return CardsPlan(rules, make_forecast(rules, max(circle_sizes), pace), pace)


def make_forecast(rules: Rules, players: int, pace: Pace) -> CardsForecast:
    """Return how long a circle of so many players takes to pick their gifts, play through their deck and unwrap."""
    cards = players * rules.cards_each
    usual_minutes = {
        "start": START_MINUTES,
        "pick": players * PICK_SECONDS / 60,
        "play": (cards * CARD_SECONDS + count_cards(cards).unwrap * EXTRA_SECONDS_TO_UNWRAP) / 60,
        "unwrap": UNWRAP_MINUTES,
    }
    phases = tuple((name, minutes * pace.factor) for name, minutes in usual_minutes.items())
    total = (sum(usual_minutes.values()) + END_MINUTES) * pace.factor
    if total > CAP_MINUTES:
        return CardsForecast(CAP_MINUTES, None, None, capped=True, phase_minutes=phases)
    return CardsForecast(round(total), *printed_range(total), capped=False, phase_minutes=phases)

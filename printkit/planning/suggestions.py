"""Finds changes that make a game fit its time."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import ceil

from printkit.game.forecast import CAP_MINUTES, FEWEST_GAMES, GIFT_MINUTES, MOST_GAMES, Forecast, forecast
from printkit.game.rules import Rules
from printkit.party import choices
from printkit.party.choices import Choice, Setup
from printkit.party.clock import Slot
from printkit.party.model import FEWEST_PLAYERS, MOST_CIRCLES, Party
from printkit.planning.circles import make_circles
from printkit.planning.schedule import Schedule, make_schedule
from printkit.problems import Report, counted

LONGEST_WITHOUT_SLOT = 60
MOST_SUGGESTIONS = 3
ROUGH_SLACK = 1.15  # how far over a few games may run and still be worth a full forecast
# Each row is one idea, mildest form first.
TIME_SAVERS = (
    (choices.variant("two-steal-freeze"),),
    (choices.variant("one-steal-each"),),
    (choices.variant("dice-steal"),),
    tuple(choices.rule("chain_limit", limit) for limit in (3, 2, 1)),
)


@dataclass(frozen=True)
class Suggestion:
    options: tuple[str, ...]
    forecast: Forecast
    cannot_steal: int


def fits(estimate: Forecast, slot: Slot, slack: float = 1) -> bool:
    if estimate.high is None:
        return False
    return estimate.minutes <= slot.minutes * slack if slot.minutes else estimate.high <= LONGEST_WITHOUT_SLOT * slack


def suggest(party: Party) -> tuple[Suggestion, ...]:
    search = _Search(party)
    singles = {idea: search.first_fit([(choice,) for choice in forms]) for idea, forms in enumerate(TIME_SAVERS)}
    found = [fit for fit in (*singles.values(), search.with_fewest_circles()) if fit]
    if len(found) < MOST_SUGGESTIONS:
        too_weak = [TIME_SAVERS[idea] for idea, fit in singles.items() if not fit]
        for pair in search.pairs(too_weak):
            found.append(pair)
            if len(found) == MOST_SUGGESTIONS:
                break
    return tuple(sorted(found, key=lambda fit: (fit.cannot_steal, len(fit.options)))[:MOST_SUGGESTIONS])


class _Search:
    def __init__(self, party: Party) -> None:
        self.party = party
        self.forecast = cache(forecast)
        self.fewest_circles_alone = MOST_CIRCLES + 1

    def pairs(self, ideas: Sequence[Sequence[Choice]]) -> Iterator[Suggestion]:
        for first, second in combinations(ideas, 2):
            if fit := self.first_fit([(one, other) for one in first for other in second]):
                yield fit
        for idea in ideas:
            if fit := self.with_fewest_circles(idea[-1]):
                yield fit

    def first_fit(self, candidates: Sequence[Sequence[Choice]]) -> Suggestion | None:
        return next(filter(None, map(self._try, candidates)), None)

    def with_fewest_circles(self, *added: Choice) -> Suggestion | None:
        """Another change is only worth adding if it needs fewer circles than they do alone."""
        players = self.party.players
        most = min(players // FEWEST_PLAYERS, self.fewest_circles_alone - 1)
        # Only the largest circle's size matters, so keep the smallest count that gives each size.
        counts = sorted({ceil(players / count): count for count in range(most, self.party.setup.circles, -1)}.values())
        first = bisect_left(counts, True, key=lambda count: bool(self._try([*added, choices.circles(count)])))
        if first == len(counts):
            return None
        if not added:
            self.fewest_circles_alone = counts[first]
        return self._try([*added, choices.circles(counts[first])])

    def _try(self, added: Sequence[Choice]) -> Suggestion | None:
        party = self.party
        setup = party.setup.plus(*added)
        if any(setup.clashes()) or not all(self._makes_a_difference(choice, setup) for choice in added):
            return None
        circles = make_circles(party.players, setup.circles, setup.rules)
        if circles[0].gifts * GIFT_MINUTES * party.pace.factor > (party.slot.minutes or LONGEST_WITHOUT_SLOT):
            return None
        for games, slack in ((FEWEST_GAMES, ROUGH_SLACK), (MOST_GAMES, 1)):
            estimate = self.forecast(setup.rules, circles[0].players, party.pace, games)
            if not fits(estimate, party.slot, slack):
                return None
        options = tuple(option for choice in added for option in choice.options)
        return Suggestion(options, estimate, make_schedule(party, circles, estimate).cannot_steal)

    def _makes_a_difference(self, choice: Choice, setup: Setup) -> bool:
        before: Rules = self.party.setup.rules
        return all(
            getattr(before, key, None) != value and key not in setup.rules.idle() for key, value in choice.sets.items()
        )


def warn_too_long(
    party: Party, estimate: Forecast, schedule: Schedule, suggestions: Sequence[Suggestion], report: Report
) -> None:
    length = "more than four hours" if estimate.capped else f"about {estimate.minutes} minutes"
    if party.slot.minutes:
        message = f"This game takes {length}, and the slot is {party.slot.minutes} minutes."
    else:
        message = f"This game takes {length}. Guests tire of a game that may run over an hour."
    if schedule.cannot_steal:
        message += f" To finish on time, about {counted(schedule.cannot_steal, 'player')} would get no chance to steal."
    if estimate.capped:
        allow = f"It needs more than the longest slot, of {CAP_MINUTES} minutes"
    else:
        allow = f"It needs a slot of {5 * ceil(estimate.minutes / 5)} minutes"
    if suggestions:
        hint = f"{allow}, or a change such as {' '.join(suggestions[0].options)}."
    else:
        hint = f"No quick change fits. {allow}, or more circles with --circles in place of any you chose."
    report.warn("too-long", "minutes", message, hint)

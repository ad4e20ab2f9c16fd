"""Finds changes that bring a game within its time."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, islice
from math import ceil

from printkit.game.choices import Choice, circles, rule
from printkit.game.families import AnyGame, Forecaster
from printkit.game.forecast import CAP_MINUTES, FULL, ROUGH, Effort, Forecast
from printkit.party.checks import SMALLEST_GOOD_CIRCLE, problems_with
from printkit.party.clock import Slot
from printkit.party.model import MOST_CIRCLES, AnySetup, Party
from printkit.problems import Change

LONGEST_WITHOUT_SLOT = 60
MOST_SUGGESTIONS = 3
ROUGH_SLACK = 1.25  # how far over a rough forecast may run and still be worth a full one

Idea = Sequence[Choice]  # one way to shorten the game, from its mildest form to its strongest


@dataclass(frozen=True)
class Suggestion:
    changes: Change
    forecast: Forecast
    cannot_steal: int = 0  # always, since it fits; the manual promises it
    options: tuple[str, ...] = ()  # the changes as the command line takes them, which the pipeline adds


def is_in_time(estimate: Forecast, slot: Slot) -> bool:
    return estimate.fits(slot.minutes) if slot.minutes else estimate.minutes <= LONGEST_WITHOUT_SLOT


def with_change(setup: AnySetup, choice: Choice) -> AnySetup:
    """Adds a choice. A second twist goes in as its rule, since two twists would earn the host a warning."""
    if choice.is_variant and setup.twists:
        return setup.plus(*(rule(*pair) for pair in setup.set_by(choice).items()))
    return setup.plus(choice)


def suggest(party: Party, game: AnyGame, forecast: Forecaster, highest_number: int) -> tuple[Suggestion, ...]:
    """Up to three changes that fit, the longest game first. None makes the circles smaller than `highest_number`."""
    search, own = _Search(party, game, forecast), party.setup
    ideas = [forms for idea in _ideas(party, game, highest_number) if (forms := search.usable(own, idea))]
    singles = [search.mildest(own, idea) for idea in ideas]
    found = [setup for setup in singles if setup]
    too_weak = [idea for idea, setup in zip(ideas, singles, strict=True) if not setup]
    found += islice(search.pairs(too_weak), max(0, MOST_SUGGESTIONS - len(found)))
    if fewest := next((setup.circles for setup in singles if setup and setup.circles > own.circles), None):
        found += islice(search.with_fewer_circles(too_weak, fewest), max(0, MOST_SUGGESTIONS - len(found)))
    suggestions = (Suggestion(own.change_to(setup), search.estimate(setup, FULL)) for setup in found)
    return tuple(sorted(suggestions, key=lambda each: -each.forecast.minutes)[:MOST_SUGGESTIONS])


def _ideas(party: Party, game: AnyGame, highest_number: int) -> Iterator[Idea]:
    yield from game.quicker_choices(party.setup)
    counts = range(1, min(MOST_CIRCLES, party.players // SMALLEST_GOOD_CIRCLE) + 1)
    yield _more_circles(party, sum(ceil(party.players / count) >= highest_number for count in counts))


def _more_circles(party: Party, most: int) -> Idea:
    """The numbers of circles worth trying: for each size of the largest circle, the fewest that give it."""
    by_size = {ceil(party.players / count): count for count in range(most, party.setup.circles, -1)}
    return [circles(count) for count in sorted(by_size.values())]


class _Search:
    def __init__(self, party: Party, game: AnyGame, forecast: Forecaster) -> None:
        self.party, self.game = party, game
        self.forecast = cache(forecast)
        self.known = problems_with(party, party.setup)
        self.limit = party.slot.minutes or LONGEST_WITHOUT_SLOT

    def pairs(self, ideas: Sequence[Idea]) -> Iterator[AnySetup]:
        for first, second in combinations(ideas, 2):
            base = with_change(self.party.setup, first[-1])
            if setup := self.mildest(base, self.usable(base, second)):
                yield setup

    def with_fewer_circles(self, ideas: Sequence[Idea], fewest_alone: int) -> Iterator[AnySetup]:
        """Circles are a lot to ask, so another change is worth adding if it saves one."""
        fewer = _more_circles(self.party, fewest_alone - 1)
        return (setup for idea in ideas for setup in self.pairs([idea, fewer]))

    def usable(self, base: AnySetup, idea: Idea) -> Idea:
        """The idea without those of its strongest forms that would change nothing, or bring a warning."""
        forms = list(idea)
        while forms and not self._is_sound(base, forms[-1]):
            forms.pop()
        return forms

    def mildest(self, base: AnySetup, idea: Idea) -> AnySetup | None:
        """Rough forecasts find about the right form, and full ones settle it."""
        setups = [with_change(base, form) for form in idea]
        if not (setups and self._is_in_time(setups[-1], ROUGH, ROUGH_SLACK)):
            return None
        at = bisect_left(setups, True, hi=len(setups) - 1, key=lambda setup: self._is_in_time(setup, ROUGH))
        while at > 0 and self._is_in_time(setups[at]) and self._is_in_time(setups[at - 1]):
            at -= 1
        found = next((index for index in range(at, len(setups)) if self._is_in_time(setups[index])), None)
        return setups[found] if found is not None and self._is_sound(base, idea[found]) else None

    def estimate(self, setup: AnySetup, effort: Effort) -> Forecast:
        return self.forecast(setup.rules, ceil(self.party.players / setup.circles), self.party.pace, effort)

    def _is_sound(self, base: AnySetup, choice: Choice) -> bool:
        setup = with_change(base, choice)
        is_a_change = (setup.rules, setup.circles) != (base.rules, base.circles)
        return is_a_change and problems_with(self.party, setup) <= self.known

    def _is_in_time(self, setup: AnySetup, effort: Effort = FULL, slack: float = 1) -> bool:
        gifts = ceil(self.party.players / setup.circles) * setup.rules.gifts_each
        if self.game.shortest_minutes(gifts) > min(self.limit + 1, CAP_MINUTES):
            return False
        return self.estimate(setup, effort).fits(ceil(self.limit * slack))

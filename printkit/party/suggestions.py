"""Finds changes that bring a game within its time."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, islice, starmap
from math import ceil
from typing import NamedTuple

from printkit.game.choices import Choice, Remedy, circles, rule
from printkit.game.families import STORY, AnyGame, Forecaster
from printkit.game.forecast import CAP_MINUTES, Effort, Forecast
from printkit.party.checks import SMALLEST_GOOD_CIRCLE, problems_with
from printkit.party.circles import circle_sizes
from printkit.party.clock import Slot
from printkit.party.model import MOST_CIRCLES, AnySetup, Party
from printkit.problems import Change

LONGEST_WITHOUT_SLOT = 60
MOST_SUGGESTIONS = 3
ROUGH_SLACK = 1.25  # how far over a rough forecast may run and still be worth a full one


class PrintNeeds(NamedTuple):
    """What the print settings ask of a party, and so no suggestion may take away."""

    highest_number: int  # of a player, in the largest circle
    own_family: bool  # whether they name a piece or a number that only this family has


@dataclass(frozen=True)
class Suggestion:
    changes: Change
    forecast: Forecast
    cannot_steal: int | None  # 0 since it fits, or None in a family with no pile-only
    options: tuple[str, ...] = ()  # the changes as the command line takes them, which the pipeline adds


def is_in_time(estimate: Forecast, slot: Slot) -> bool:
    return estimate.fits(slot.minutes) if slot.minutes else estimate.minutes <= LONGEST_WITHOUT_SLOT


def with_change(setup: AnySetup, step: Sequence[Choice]) -> AnySetup:
    """Adds these choices. A second twist goes in as its rule, since two twists would earn the host a warning."""
    for choice in step:
        is_second_twist = choice.is_variant and setup.twists
        setup = setup.plus(*(starmap(rule, setup.set_by(choice).items()) if is_second_twist else [choice]))
    return setup


def as_the_story(party: Party, forecast: Forecaster) -> Suggestion | None:
    """The change to the left-right story, if the party plays something else and has a slot that the story fits."""
    if party.setup.family is STORY or not party.slot.minutes:
        return None
    estimate = forecast(STORY.usual_rules, party.circle_sizes, party.pace, Effort.FULL)
    return Suggestion({"preset": STORY.usual_preset}, estimate, None) if estimate.fits(party.slot.minutes) else None


def suggest(party: Party, game: AnyGame, forecast: Forecaster, needs: PrintNeeds) -> tuple[Suggestion, ...]:
    """Up to three changes that fit, the longest game first, or else the story."""
    search, own = _Search(party, game, forecast), party.setup
    remedies = [steps for remedy in _remedies(party, game, needs) if (steps := search.usable(own, remedy))]
    singles = [search.mildest(own, remedy) for remedy in remedies]
    found = [setup for setup in singles if setup]
    too_weak = [remedy for remedy, setup in zip(remedies, singles, strict=True) if not setup]
    found += islice(search.pairs(too_weak), max(0, MOST_SUGGESTIONS - len(found)))
    if fewest := next((setup.circles for setup in singles if setup and setup.circles > own.circles), None):
        found += islice(search.with_fewer_circles(too_weak, fewest), max(0, MOST_SUGGESTIONS - len(found)))
    if not found and all(map(STORY.offers, own.choices)) and not needs.own_family:
        return tuple(filter(None, [as_the_story(party, forecast)]))
    cannot_steal = game.cutoff(party.circle_sizes, None).cannot_steal
    suggestions = (
        Suggestion(own.change_to(setup), search.estimate(setup, Effort.FULL), cannot_steal) for setup in found
    )
    return tuple(sorted(suggestions, key=lambda each: -each.forecast.minutes)[:MOST_SUGGESTIONS])


def _remedies(party: Party, game: AnyGame, needs: PrintNeeds) -> Iterator[Remedy]:
    yield from game.remedies(party.setup, party.circle_sizes)
    counts = range(1, min(MOST_CIRCLES, party.players // SMALLEST_GOOD_CIRCLE) + 1)
    yield _more_circles(party, sum(ceil(party.players / count) >= needs.highest_number for count in counts))


def _more_circles(party: Party, most: int) -> Remedy:
    """The numbers of circles worth trying: for each size of the largest circle, the fewest that give it."""
    by_size = {ceil(party.players / count): count for count in range(most, party.setup.circles, -1)}
    return [(circles(count),) for count in sorted(by_size.values())]


class _Search:
    def __init__(self, party: Party, game: AnyGame, forecast: Forecaster) -> None:
        self.party, self.game = party, game
        self.forecast = cache(forecast)
        self.known = problems_with(party, party.setup)
        self.limit = party.slot.minutes or LONGEST_WITHOUT_SLOT

    def pairs(self, remedies: Sequence[Remedy]) -> Iterator[AnySetup]:
        for first, second in combinations(remedies, 2):
            base = with_change(self.party.setup, first[-1])
            if setup := self.mildest(base, self.usable(base, second)):
                yield setup

    def with_fewer_circles(self, remedies: Sequence[Remedy], fewest_alone: int) -> Iterator[AnySetup]:
        """Circles are a lot to ask, so another change is worth adding if it saves one."""
        fewer = _more_circles(self.party, fewest_alone - 1)
        return (setup for remedy in remedies for setup in self.pairs([remedy, fewer]))

    def usable(self, base: AnySetup, remedy: Remedy) -> Remedy:
        """The remedy without those of its strongest steps that would change nothing, or bring a warning."""
        steps = list(remedy)
        while steps and not self._is_sound(base, steps[-1]):
            steps.pop()
        return steps

    def mildest(self, base: AnySetup, remedy: Remedy) -> AnySetup | None:
        """Rough forecasts find about the right step, and full ones settle it."""
        setups = [with_change(base, step) for step in remedy]
        if not (setups and self._is_in_time(setups[-1], Effort.ROUGH, ROUGH_SLACK)):
            return None
        at = bisect_left(setups, True, hi=len(setups) - 1, key=lambda setup: self._is_in_time(setup, Effort.ROUGH))
        while at > 0 and self._is_in_time(setups[at]) and self._is_in_time(setups[at - 1]):
            at -= 1
        found = next((index for index in range(at, len(setups)) if self._is_in_time(setups[index])), None)
        return setups[found] if found is not None and self._is_sound(base, remedy[found]) else None

    def estimate(self, setup: AnySetup, effort: Effort) -> Forecast:
        return self.forecast(setup.rules, circle_sizes(self.party.players, setup.circles), self.party.pace, effort)

    def _is_sound(self, base: AnySetup, step: Sequence[Choice]) -> bool:
        setup = with_change(base, step)
        is_a_change = (setup.rules, setup.circles) != (base.rules, base.circles)
        return is_a_change and problems_with(self.party, setup) <= self.known

    def _is_in_time(self, setup: AnySetup, effort: Effort = Effort.FULL, slack: float = 1) -> bool:
        gifts = ceil(self.party.players / setup.circles) * setup.rules.gifts_each
        if self.game.shortest_minutes(gifts) > min(self.limit + 1, CAP_MINUTES):
            return False
        return self.estimate(setup, effort).fits(ceil(self.limit * slack))

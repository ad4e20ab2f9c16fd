"""Searches a family's ways to shorten a game for the mildest ones that fit. suggestions.py chooses among them."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, starmap
from math import ceil

from printkit.game.choices import Choice, Remedy, rule
from printkit.game.families import AnyGame, Forecaster
from printkit.game.forecast import CAP_MINUTES, Effort, Forecast
from printkit.party.checks import problems_with
from printkit.party.circles import circle_sizes
from printkit.party.model import AnySetup, Party

ROUGH_SLACK = 1.25  # how far over a rough forecast may run and still be worth a full one


def with_change(setup: AnySetup, step: Sequence[Choice]) -> AnySetup:
    """Add these choices. A second twist goes in as its rule, since two twists would earn the host a warning."""
    for choice in step:
        is_second_twist = choice.is_variant and setup.twists
        setup = setup.plus(*(starmap(rule, setup.set_by(choice).items()) if is_second_twist else [choice]))
    return setup


class Search:
    """Finds setups for one party that fit within `limit` minutes, are worth playing and bring no new problem."""

    def __init__(self, party: Party, game: AnyGame, forecast: Forecaster, limit: int) -> None:
        self.party, self.game, self.limit = party, game, limit
        self.forecast = cache(forecast)
        self.known_problems = problems_with(party, party.setup)

    def usable_steps(self, base: AnySetup, remedy: Remedy) -> Remedy:
        """Return the remedy without those of its strongest steps that would change nothing, or bring a warning."""
        steps = list(remedy)
        while steps and not self._is_valid_change(base, with_change(base, steps[-1])):
            steps.pop()
        return steps

    def single(self, remedy: Remedy) -> AnySetup | None:
        """Return the party's setup with the remedy's mildest step that fits, or None if no step does."""
        setups = (with_change(self.party.setup, step) for step in remedy)
        return self._mildest(list(filter(self._is_worth_playing, setups)))

    def pairs(self, remedies: Sequence[Remedy]) -> Iterator[AnySetup]:
        """Yield a setup for each two remedies that fit together.

        The first is at the strongest step that is still worth playing, and the second at the mildest that then fits.
        """
        for first, second in combinations(remedies, 2):
            bases = [with_change(self.party.setup, step) for step in reversed(first)]
            setups = (
                self._first_worth_playing(with_change(base, step) for base in bases)
                for step in self.usable_steps(bases[0], second)
            )
            if setup := self._mildest(list(filter(None, setups))):
                yield setup

    def estimate(self, setup: AnySetup, effort: Effort) -> Forecast:
        return self.forecast(setup.rules, circle_sizes(self.party.players, setup.circles), self.party.pace, effort)

    def _mildest(self, setups: Sequence[AnySetup]) -> AnySetup | None:
        """Return the first setup that fits, where each is quicker than the one before.

        Rough forecasts find about the right place, and full ones settle it.
        """
        if not (setups and self._fits(setups[-1], Effort.ROUGH, ROUGH_SLACK)):
            return None
        index = bisect_left(setups, True, hi=len(setups) - 1, key=lambda setup: self._fits(setup, Effort.ROUGH))
        while index > 0 and self._fits(setups[index]) and self._fits(setups[index - 1]):
            index -= 1
        found = next(filter(self._fits, setups[index:]), None)
        return found if found and self._is_valid_change(self.party.setup, found) else None

    def _first_worth_playing(self, setups: Iterable[AnySetup]) -> AnySetup | None:
        return next(filter(self._is_worth_playing, setups), None)

    def _is_worth_playing(self, setup: AnySetup) -> bool:
        sizes = circle_sizes(self.party.players, setup.circles)
        return self.game.is_worth_suggesting(setup, sizes)

    def _is_valid_change(self, base: AnySetup, setup: AnySetup) -> bool:
        is_a_change = (setup.rules, setup.circles) != (base.rules, base.circles)
        return is_a_change and problems_with(self.party, setup) <= self.known_problems

    def _fits(self, setup: AnySetup, effort: Effort = Effort.FULL, slack: float = 1) -> bool:
        gifts = ceil(self.party.players / setup.circles) * setup.rules.gifts_each
        if self.game.shortest_minutes(gifts) > min(self.limit + 1, CAP_MINUTES):
            return False
        return self.estimate(setup, effort).fits(ceil(self.limit * slack))

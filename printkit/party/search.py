"""Searches a family's ways to shorten a game for the mildest ones that fit. suggestions.py chooses among them."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from math import ceil

from printkit.game.choices import Choice, Remedy, rule_choice
from printkit.game.families import PlanGame
from printkit.game.forecast import CAP_MINUTES, Effort, Forecast
from printkit.game.planning import TimedGamePlan
from printkit.party.checks import problems_with
from printkit.party.circles import circle_sizes
from printkit.party.model import AnySetup, Party

# A rough forecast may run over the limit by this factor and still be worth checking with a full one.
ROUGH_SLACK = 1.25


def forecast_with(party: Party, setup: AnySetup, plan_game: PlanGame, effort: Effort = Effort.FULL) -> Forecast | None:
    """Return the forecast that the party would have with another setup, or None if that setup's family has none."""
    game = plan_game(setup.family, setup.rules, circle_sizes(party.players, setup.circles), party.pace, effort)
    game = game.with_writing(party.writing)
    return game.forecast if isinstance(game, TimedGamePlan) else None


def with_step(setup: AnySetup, step: Sequence[Choice]) -> AnySetup:
    """Return the setup with these choices added.

    If the setup has a twist already, a variant is added as the rules that it sets, since two twists cause a warning.
    """
    for choice in step:
        if choice.is_variant and setup.twists:
            setup = setup.with_choices(*(rule_choice(key, value) for key, value in setup.values_set_by(choice).items()))
        else:
            setup = setup.with_choices(choice)
    return setup


class Search:
    """Finds setups for one party that fit within `limit` minutes, are worth playing and bring no new problem."""

    def __init__(self, party: Party, game: TimedGamePlan, plan_game: PlanGame, limit: int) -> None:
        """Prepare a search that starts from `game`, the party's plan as it is."""
        self.party, self.game, self.limit = party, game, limit
        self._plan_game = cache(plan_game)
        self._known_problems = problems_with(party, party.setup)

    def usable_steps(self, base: AnySetup, remedy: Remedy) -> Remedy:
        """Return the remedy without those of its strongest steps that would change nothing, or bring a warning."""
        steps = list(remedy)
        while steps and not self._is_valid_change(base, with_step(base, steps[-1])):
            steps.pop()
        return steps

    def try_alone(self, remedy: Remedy) -> AnySetup | None:
        """Return the party's setup with the remedy's mildest step that fits, or None if no step does."""
        setups = (with_step(self.party.setup, step) for step in remedy)
        return self._mildest_that_fits(list(filter(self._is_worth_playing, setups)))

    def try_in_pairs(self, remedies: Sequence[Remedy]) -> Iterator[AnySetup]:
        """Yield a setup for each two remedies that make the game fit when they are used together.

        The first is at the strongest step that is still worth playing, and the second at the mildest that then fits.
        """
        for first, second in combinations(remedies, 2):
            strongest_first = [with_step(self.party.setup, step) for step in reversed(first)]
            candidates = []
            for step in self.usable_steps(strongest_first[0], second):
                if candidate := self._first_worth_playing(with_step(base, step) for base in strongest_first):
                    candidates.append(candidate)
            if setup := self._mildest_that_fits(candidates):
                yield setup

    def estimate(self, setup: AnySetup, effort: Effort) -> Forecast:
        """Return the forecast that the party would have with this setup, which is in the same family as its own."""
        forecast = forecast_with(self.party, setup, self._plan_game, effort)
        assert forecast, "A family that forecasts one game forecasts them all."
        return forecast

    def _mildest_that_fits(self, setups: Sequence[AnySetup]) -> AnySetup | None:
        """Return the first setup that fits, or None. Each of the `setups` must be quicker than the one before.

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
        """Return the first setup that the family still counts as a proper game, or None if there is none."""
        return next(filter(self._is_worth_playing, setups), None)

    def _is_worth_playing(self, setup: AnySetup) -> bool:
        """Return False if the family says that this setup is too short to be a proper game."""
        return self.game.is_worth_suggesting(setup, circle_sizes(self.party.players, setup.circles))

    def _is_valid_change(self, base: AnySetup, setup: AnySetup) -> bool:
        """Return True if `setup` plays differently from `base`, and has no problem that the party lacked before."""
        is_different = (setup.rules, setup.circles) != (base.rules, base.circles)
        return is_different and problems_with(self.party, setup).issubset(self._known_problems)

    def _fits(self, setup: AnySetup, effort: Effort = Effort.FULL, slack: float = 1) -> bool:
        """Return True if the setup's forecast is within the time limit multiplied by `slack`."""
        gifts = ceil(self.party.players / setup.circles) * setup.rules.gifts_each
        # This rules out a hopeless setup without the cost of simulating it.
        if self.game.shortest_minutes(gifts) > min(self.limit + 1, CAP_MINUTES):
            return False
        return self.estimate(setup, effort).fits(ceil(self.limit * slack))

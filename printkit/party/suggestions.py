"""Finds changes that make a game fit its time."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations
from math import ceil

from printkit.game.forecast import CAP_MINUTES, ENDING_MINUTES, GIFT_MINUTES, RANGE_OVER, Forecast, forecast
from printkit.game.rules import Rules
from printkit.party import setup as choices
from printkit.party.circles import make_circles
from printkit.party.clock import Slot
from printkit.party.model import FEWEST_PLAYERS, MOST_CIRCLES, Party
from printkit.party.schedule import Schedule, make_schedule
from printkit.party.setup import Choice, Setup
from printkit.problems import Change, Report

LONGEST_WITHOUT_SLOT = 60
MOST_SUGGESTIONS = 3
TIMELINE_ROUNDS = 500  # enough to guess a circle's size to within a player or two
ROUGH_GAMES = 2
ROUGH_SLACK = 1.3  # how far over those may run and still be worth a full forecast
# Each row is one idea, mildest form first.
TIME_SAVERS = (
    (choices.variant("two-steal-freeze"),),
    (choices.variant("one-steal-each"),),
    (choices.variant("dice-steal"),),
    tuple(choices.rule("chain_limit", limit) for limit in (3, 2, 1)),
)


@dataclass(frozen=True)
class Suggestion:
    changes: Change = field(hash=False)
    forecast: Forecast
    cannot_steal: int
    options: tuple[str, ...] = ()  # the changes as the command line takes them, which the pipeline adds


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
    # Singles were found first, so they stay ahead of pairs that do as well.
    return tuple(sorted(found, key=lambda fit: fit.cannot_steal)[:MOST_SUGGESTIONS])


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
        if not counts or not self._allows([*added, choices.circles(counts[0])]):
            return None

        def attempt(index: int) -> Suggestion | None:
            return self._try([*added, choices.circles(counts[index])], screen=False)

        # Start where the party's own timeline runs out, and walk from there: each step costs a forecast.
        size = self._largest_likely_circle(self.party.setup.plus(*added).rules)
        at = min(bisect_left(counts, players / max(size, 1)), len(counts) - 1)
        while at > 0 and attempt(at) and attempt(at - 1):
            at -= 1
        while at < len(counts) - 1 and not attempt(at):
            at += 1
        if (fit := attempt(at)) and not added:
            self.fewest_circles_alone = counts[at]
        return fit

    def _largest_likely_circle(self, rules: Rules) -> int:
        party = self.party
        minutes = min(CAP_MINUTES, party.slot.minutes or LONGEST_WITHOUT_SLOT / RANGE_OVER)
        most = min(party.players, ceil(minutes / GIFT_MINUTES / party.pace.factor / rules.gifts_each))
        games = max(ROUGH_GAMES, TIMELINE_ROUNDS // (most * rules.gifts_each))
        round_ends = self.forecast(rules, most, party.pace, games).round_ends
        return bisect_left(round_ends, minutes + 0.5 - ENDING_MINUTES) // rules.gifts_each  # minutes are rounded

    def _allows(self, added: Sequence[Choice]) -> bool:
        setup = self.party.setup.plus(*added)
        return setup.is_consistent and all(self._makes_a_difference(choice, setup) for choice in added)

    def _try(self, added: Sequence[Choice], screen: bool = True) -> Suggestion | None:
        """With `screen`, a few games weed out a hopeless change before the full forecast."""
        party = self.party
        setup = party.setup.plus(*added)
        circles = make_circles(party.players, setup.circles, setup.rules)
        just_to_open = circles[0].gifts * GIFT_MINUTES * party.pace.factor
        if not self._allows(added) or just_to_open > min(CAP_MINUTES, party.slot.minutes or LONGEST_WITHOUT_SLOT):
            return None
        game = setup.rules, circles[0].players, party.pace
        if screen and not fits(self.forecast(*game, ROUGH_GAMES), party.slot, ROUGH_SLACK):
            return None
        if not fits(estimate := self.forecast(*game), party.slot):
            return None
        return Suggestion(party.setup.change_to(setup), estimate, make_schedule(party, circles, estimate).cannot_steal)

    def _makes_a_difference(self, choice: Choice, setup: Setup) -> bool:
        before = self.party.setup.rules
        return all(
            getattr(before, key, None) != value and key not in setup.rules.idle() for key, value in choice.sets.items()
        )


def warn_too_long(
    party: Party, estimate: Forecast, schedule: Schedule, suggestions: Sequence[Suggestion], report: Report
) -> None:
    fixes = [suggestion.changes for suggestion in suggestions]
    needs = None if estimate.capped else 5 * ceil(estimate.minutes / 5)
    if needs:
        # A longer slot starts at the same time, and finishes later.
        same_start = {"start": str(party.slot.start), "finish": None} if party.slot.start and party.slot.finish else {}
        fixes.append({"minutes": needs, **same_start})
    report.warn(
        "too-long",
        "minutes",
        "too-long",
        *fixes,
        minutes=None if estimate.capped else estimate.minutes,
        slot=party.slot.minutes,
        needs=needs,
        cannot_steal=schedule.cannot_steal,
        changes=suggestions[0].changes if suggestions else None,
        additions=party.setup.news_in(suggestions[0].changes) if suggestions else None,
        two_circles="two-circles" in party.setup.variants,
    )

"""Chooses the changes to suggest for a game that is too long, and when to suggest the story in its place."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from math import ceil
from typing import NamedTuple

from printkit.game.choices import Remedy, circles
from printkit.game.families import STORY, AnyGame, Forecaster
from printkit.game.forecast import Effort, Forecast
from printkit.party.checks import SMALLEST_GOOD_CIRCLE
from printkit.party.clock import Slot
from printkit.party.model import MOST_CIRCLES, AnySetup, Party
from printkit.party.search import Search
from printkit.problems import Change

LONGEST_WITHOUT_SLOT = 60
MOST_SUGGESTIONS = 3
MOST_PRACTICAL_CIRCLES = 3  # since every circle needs a host


class PrintNeeds(NamedTuple):
    """What the print settings ask of a party, and so no suggestion may take away."""

    already_printed: frozenset[str]  # the rules, and `circles`, that show on slips and tags which the host is keeping
    own_family: bool  # whether they name a piece or a number that only this family has


@dataclass(frozen=True)
class Suggestion:
    changes: Change
    forecast: Forecast
    cannot_steal: int | None  # 0 since it fits, or None in a family with no pile-only
    options: tuple[str, ...] = ()  # the changes as the command line takes them, which the pipeline adds


def is_in_time(estimate: Forecast, slot: Slot) -> bool:
    return estimate.fits(slot.minutes) if slot.minutes else estimate.minutes <= LONGEST_WITHOUT_SLOT


def suggest(party: Party, game: AnyGame, forecast: Forecaster, needs: PrintNeeds) -> tuple[Suggestion, ...]:
    """Return up to three changes that fit, the longest game first. The story leads if none of them is practical."""
    search = Search(party, game, forecast, _time_limit(party))
    cannot_steal = game.cutoff(party.circle_sizes, None).cannot_steal
    suggestions = [
        Suggestion(party.setup.change_to(setup), search.estimate(setup, Effort.FULL), cannot_steal)
        for setup in _setups_that_fit(search, needs)
    ]
    suggestions.sort(key=lambda suggestion: -suggestion.forecast.minutes)
    can_switch_to_story = all(map(STORY.offers, party.setup.choices)) and not needs.own_family
    if can_switch_to_story and (story := story_instead(party, suggestions, forecast)):
        suggestions.insert(0, story)
    return tuple(suggestions[:MOST_SUGGESTIONS])


def story_instead(party: Party, suggestions: Sequence[Suggestion], forecast: Forecaster) -> Suggestion | None:
    """Return the change to the left-right story, if it fits and every one of `suggestions` needs too many circles."""
    most_circles = 1 if party.setup.is_for_children else MOST_PRACTICAL_CIRCLES
    has_practical_change = any(suggestion.changes.get("circles", 1) <= most_circles for suggestion in suggestions)
    if party.setup.family is STORY or has_practical_change:
        return None
    estimate = forecast(STORY.usual_rules, party.circle_sizes, party.pace, Effort.FULL)
    return Suggestion({"preset": STORY.usual_preset}, estimate, None) if estimate.fits(_time_limit(party)) else None


def _time_limit(party: Party) -> int:
    return party.slot.minutes or LONGEST_WITHOUT_SLOT


def _setups_that_fit(search: Search, needs: PrintNeeds) -> list[AnySetup]:
    """Try each remedy alone, and then in pairs until there are enough."""
    party = search.party
    remedies = list(_remedies(search, needs))
    singles = [search.single(remedy) for remedy in remedies]
    found = [setup for setup in singles if setup]
    too_weak = [remedy for remedy, setup in zip(remedies, singles, strict=True) if not setup]
    pairs = [search.pairs(too_weak)]
    if circles_alone := next((setup.circles for setup in found if setup.circles > party.setup.circles), None):
        # Circles are a lot to ask, so another change is worth adding if it saves one.
        fewer_circles = _more_circles(party, circles_alone - 1)
        pairs += (search.pairs([remedy, fewer_circles]) for remedy in too_weak)
    return [*found, *islice(chain(*pairs), max(0, MOST_SUGGESTIONS - len(found)))]


def _remedies(search: Search, needs: PrintNeeds) -> Iterator[Remedy]:
    """Yield the family's ways to shorten the game, and then more circles, as far as this party can use them."""
    party, setup = search.party, search.party.setup
    most_circles = min(MOST_CIRCLES, party.players // SMALLEST_GOOD_CIRCLE)
    for remedy in (*search.game.remedies(setup, party.circle_sizes), _more_circles(party, most_circles)):
        changed_keys = {key for step in remedy for choice in step for key in setup.set_by(choice)}
        if changed_keys.isdisjoint(needs.already_printed) and (steps := search.usable_steps(setup, remedy)):
            yield steps


def _more_circles(party: Party, most: int) -> Remedy:
    """Return the numbers of circles worth trying: for each size of the largest circle, the fewest that give it."""
    by_size = {ceil(party.players / count): count for count in range(most, party.setup.circles, -1)}
    return [(circles(count),) for count in sorted(by_size.values())]

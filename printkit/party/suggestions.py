"""Chooses the changes to suggest for a game that is too long, and when to suggest another kind of game instead."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from math import ceil
from typing import NamedTuple

from printkit.game.choices import Remedy, circles_choice
from printkit.game.families import FAMILIES, FAMILY_OF_PRESET, PlanGame
from printkit.game.forecast import Effort, Forecast
from printkit.game.planning import TimedGamePlan
from printkit.party.checks import SMALLEST_GOOD_CIRCLE
from printkit.party.clock import Slot
from printkit.party.model import MOST_CIRCLES, AnySetup, Party
from printkit.party.search import Search, forecast_with
from printkit.problems import Change

LONGEST_MINUTES_WITHOUT_SLOT = 60
MOST_SUGGESTIONS = 3
MOST_PRACTICAL_CIRCLES = 3  # Every circle needs a host of its own.


class PrintNeeds(NamedTuple):
    """What the print settings require of a party, so that no suggestion breaks the print that the host asked for."""

    # The keys of the rules, and "circles", that show on paper which the host printed earlier and is keeping.
    already_printed: frozenset[str]
    # The names of the families that can print what the host asked for.
    possible_families: frozenset[str]


@dataclass(frozen=True)
class Suggestion:
    """A change of settings that would make the game fit, and the forecast after it."""

    changes: Change
    forecast: Forecast
    cannot_steal: int | None  # This is 0, since the game fits, or None in a game with no call of "pile only".
    options: tuple[str, ...] = ()  # The changes as the command line takes them. The pipeline fills this in.


def is_in_time(estimate: Forecast, slot: Slot) -> bool:
    """Return True if the game fits the host's slot or, with no slot, is expected to take an hour or less."""
    return estimate.fits(slot.minutes) if slot.minutes else estimate.minutes <= LONGEST_MINUTES_WITHOUT_SLOT


def suggest(party: Party, game: TimedGamePlan, plan_game: PlanGame, needs: PrintNeeds) -> tuple[Suggestion, ...]:
    """Return up to three changes that fit, the longest game first. Another kind of game leads if none is practical."""
    search = Search(party, game, plan_game, _time_limit(party))
    cannot_steal = game.cutoff(party.circle_sizes, None).cannot_steal
    suggestions = [
        Suggestion(party.setup.change_to(setup), search.estimate(setup, Effort.FULL), cannot_steal)
        for setup in _setups_that_fit(search, needs)
    ]
    suggestions.sort(key=lambda suggestion: suggestion.forecast.minutes, reverse=True)
    if other_game := last_resort(party, suggestions, plan_game):
        family = FAMILY_OF_PRESET[other_game.changes["preset"]]
        if family.name in needs.possible_families and all(map(family.offers, party.setup.choices)):
            suggestions.insert(0, other_game)
    return tuple(suggestions[:MOST_SUGGESTIONS])


def last_resort(party: Party, suggestions: Sequence[Suggestion], plan_game: PlanGame) -> Suggestion | None:
    """Return the change to another family's game that fits, if all of the `suggestions` need too many circles.

    Only a family that offers itself as a last resort is tried. Return None if there is no need, or none fits.
    """
    most_circles = 1 if party.setup.is_for_children else MOST_PRACTICAL_CIRCLES
    if any(suggestion.changes.get("circles", 1) <= most_circles for suggestion in suggestions):
        return None
    for family in FAMILIES:
        if family.is_last_resort and family is not party.setup.family:
            estimate = forecast_with(party, party.setup.moved_to(family, family.usual_preset), plan_game)
            if estimate and estimate.fits(_time_limit(party)):
                return Suggestion({"preset": family.usual_preset}, estimate, None)
    return None


def _time_limit(party: Party) -> int:
    """Return the minutes within which a suggested game must fit: the host's slot, or else an hour."""
    return party.slot.minutes or LONGEST_MINUTES_WITHOUT_SLOT


def _setups_that_fit(search: Search, needs: PrintNeeds) -> list[AnySetup]:
    """Return setups that fit the time limit. Try each remedy alone, and then in pairs until there are enough."""
    party = search.party
    found, too_weak = [], []
    for remedy in _usable_remedies(search, needs):
        if setup := search.try_alone(remedy):
            found.append(setup)
        else:
            too_weak.append(remedy)
    pairs = [search.try_in_pairs(too_weak)]
    if circles_needed := next((setup.circles for setup in found if setup.circles > party.setup.circles), None):
        # Circles are a lot to ask, so another change is worth adding if it saves one.
        fewer_circles = _more_circles(party, circles_needed - 1)
        pairs += (search.try_in_pairs([remedy, fewer_circles]) for remedy in too_weak)
    still_wanted = max(0, MOST_SUGGESTIONS - len(found))
    return [*found, *islice(chain(*pairs), still_wanted)]


def _usable_remedies(search: Search, needs: PrintNeeds) -> Iterator[Remedy]:
    """Yield the family's ways to shorten the game, and then more circles, as far as this party can use them."""
    party, setup = search.party, search.party.setup
    most_circles = min(MOST_CIRCLES, party.players // SMALLEST_GOOD_CIRCLE)
    for remedy in (*search.game.remedies(setup, party.circle_sizes), _more_circles(party, most_circles)):
        changed_keys = {key for step in remedy for choice in step for key in setup.values_set_by(choice)}
        if changed_keys.isdisjoint(needs.already_printed) and (steps := search.usable_steps(setup, remedy)):
            yield steps


def _more_circles(party: Party, most: int) -> Remedy:
    """Return the remedy of adding circles, up to `most`. It skips a count that doesn't shrink the largest circle."""
    fewest_by_largest_size = {ceil(party.players / count): count for count in range(most, party.setup.circles, -1)}
    return [(circles_choice(count),) for count in sorted(fewest_by_largest_size.values())]

"""Draws the names. The rules come first, then few changes, then earlier years, and then one loop."""

from collections.abc import Collection, Iterable, Sequence
from random import Random
from typing import NamedTuple

from printkit.game.draw.loops import draw_with_fewest_loops, loop_faults, loops_in
from printkit.game.draw.matching import any_matching
from printkit.game.draw.options import Options, allowed_recipients, pairs_as_options
from printkit.game.draw.preferences import narrow_options
from printkit.game.draw.shuffling import RandomNumbers, mix_ring, random_numbers, shuffle_into_ring
from printkit.game.pairing import Pair, Pairing

ANYONE = -1  # The set that has every bit.


class DrawRequest(NamedTuple):
    """Everything that decides which draws are acceptable. People are numbered from 0."""

    households: Sequence[int]  # A number for each person, or 0 for someone in no household.
    pairing: Pairing = Pairing()
    earlier_years: Sequence[Collection[Pair]] = ()  # Pairs not to repeat, with the oldest year first.
    kept: Collection[Pair] = ()  # In an update, the present pairs. As few as possible are changed.
    hoped_for: Collection[Pair] = ()  # Pairs to choose where they cost nothing else.

    def renumbered(self, numbers: Sequence[int]) -> "DrawRequest":
        """Return the same request with each person under the new number that `numbers` has for them."""

        def renumber(pairs: Iterable[Pair]) -> frozenset[Pair]:
            """Return these pairs with the new numbers."""
            return frozenset((numbers[giver], numbers[recipient]) for giver, recipient in pairs)

        return DrawRequest(
            households=[household for _, household in sorted(zip(numbers, self.households, strict=True))],
            pairing=Pairing(renumber(self.pairing.never), renumber(self.pairing.must)),
            earlier_years=[renumber(year) for year in self.earlier_years],
            kept=renumber(self.kept),
            hoped_for=renumber(self.hoped_for),
        )


def choose_recipients(request: DrawRequest, source: Random) -> list[int]:
    """Return each giver's recipient, with randomness from `source`. Raise ValueError if no draw keeps the rules."""
    # Everyone gets a random number first, so nothing that follows can favour a place in the list.
    numbers = random_numbers(source)
    people = sorted(range(len(request.households)), key=lambda _: next(numbers))
    number_of = sorted(range(len(people)), key=people.__getitem__)
    shuffled = request.renumbered(number_of)

    options = best_options(shuffled)
    recipients = _random_draw(options, numbers)
    if shuffled.hoped_for:
        hopeful = _random_draw(_keeping_most(options, shuffled.hoped_for), numbers)
        recipients = min(hopeful, recipients, key=loop_faults)
    return [people[recipients[number]] for number in number_of]


def best_options(request: DrawRequest) -> Options:
    """Return options that allow just the draws that keep the rules, change the fewest pairs, and repeat the fewest.

    Repeating any number of pairs from one year is better than repeating one from a later year.
    """
    options: Options = allowed_recipients(request.households, request.pairing)
    any_matching(options)  # Narrowing would never end if there were no draw.
    if request.kept:
        options = _keeping_most(options, request.kept)
    for year in reversed(request.earlier_years):
        options = narrow_options(options, [~repeats for repeats in pairs_as_options(year, len(options))])
    return options


def _keeping_most(options: Options, pairs: Iterable[Pair]) -> Options:
    """Return options that allow just the draws that have the most of these pairs."""
    return narrow_options(options, [wanted or ANYONE for wanted in pairs_as_options(pairs, len(options))])


def _random_draw(options: Options, numbers: RandomNumbers) -> list[int]:
    """Return a random one of the draws that these options allow, in one loop if one can be found."""
    if ring := shuffle_into_ring(options, numbers):
        loops = [ring]
    else:
        loops = loops_in(draw_with_fewest_loops(options))
        for loop in loops:
            mix_ring(options, loop, numbers)
    recipient_of = {loop[place - 1]: person for loop in loops for place, person in enumerate(loop)}
    return [recipient_of[giver] for giver in range(len(options))]

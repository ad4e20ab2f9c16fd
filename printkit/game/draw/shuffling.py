"""The random part of a draw: shuffles people into a ring that keeps the rules, or mixes a ring that does."""

from collections.abc import Iterator
from random import Random

from printkit.game.draw.options import Options, first_member

MOST_SHUFFLES = 3000
MOST_PLACINGS = 60_000  # How many people may be placed in all the shuffles together.
LEAST_MIXING_MOVES, MIXING_MOVES_EACH = 500, 8
RANDOM_BYTES_AT_ONCE = 4096

# An endless supply of random 64-bit numbers. Taking one modulo 2,000 or less is uniform to one part in 10**15.
RandomNumbers = Iterator[int]


def random_numbers(source: Random) -> RandomNumbers:
    """Yield random 64-bit numbers for ever. They are fetched in bulk, as each call to the system's source is slow."""
    while True:
        yield from memoryview(source.randbytes(RANDOM_BYTES_AT_ONCE)).cast("Q")


def shuffle_into_ring(options: Options, numbers: RandomNumbers) -> list[int] | None:
    """Shuffle everyone until each may give to the next, and return that ring, or None if it takes too long.

    Every ring that the options allow is equally likely.
    """
    chains = _forced_chains(options)
    if sum(map(len, chains)) < len(options):
        return None  # Some people are forced into a loop of their own.
    count, placings = len(chains), 0
    for _ in range(MOST_SHUFFLES):
        # This is the Fisher-Yates shuffle, given up at the first pair that isn't allowed.
        for place in range(1, count):
            picked = place + next(numbers) % (count - place)
            chains[place], chains[picked] = chains[picked], chains[place]
            if not options[chains[place - 1][-1]] >> chains[place][0] & 1:
                placings += place
                break
        else:
            if options[chains[-1][-1]] >> chains[0][0] & 1:
                return [person for chain in chains for person in chain]
            placings += count
        if placings > MOST_PLACINGS:
            break
    return None


def _forced_chains(options: Options) -> list[list[int]]:
    """Group people into chains in which each but the last has only one option, who is the next. Loops are left out."""
    forced = {giver: first_member(allowed) for giver, allowed in enumerate(options) if allowed.bit_count() == 1}
    followers = set(forced.values())
    chains = [[person] for person in range(len(options)) if person not in followers]
    for chain in chains:
        while chain[-1] in forced:
            chain.append(forced[chain[-1]])
    return chains


def mix_ring(options: Options, ring: list[int], numbers: RandomNumbers) -> None:
    """Rearrange a ring in place, by random moves after which each person may still give to the next.

    Each move is as likely as the one that undoes it, so no ring that the moves can reach is favoured.
    """
    count = len(ring)

    def may_give(giver_place: int, recipient_place: int) -> int:
        """Return 1 if the person at one place in the ring may give to the person at another, and otherwise 0."""
        return options[ring[giver_place]] >> ring[recipient_place % count] & 1

    for _ in range(min(count**3, LEAST_MIXING_MOVES + MIXING_MOVES_EACH * count)):
        # Two neighbouring stretches change places. This is the move that can carry a chain of forced pairs.
        start, middle, end = sorted(next(numbers) % count for _ in range(3))
        if (
            start < middle < end
            and may_give(start - 1, middle)
            and may_give(end - 1, start)
            and may_give(middle - 1, end)
        ):
            ring[start:end] = ring[middle:end] + ring[start:middle]
        # Two people change places.
        first, second = next(numbers) % count, next(numbers) % count
        ring[first], ring[second] = ring[second], ring[first]
        if not all(may_give(place - 1, place) and may_give(place, place + 1) for place in (first, second)):
            ring[first], ring[second] = ring[second], ring[first]

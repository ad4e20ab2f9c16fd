"""Works out whom each person may give to.

A set of people is an int with one bit for each person, so that 2,000 people can be compared in one operation.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from printkit.game.pairing import Pair, Pairing

# For each giver, the set of recipients that they may have.
Options = Sequence[int]


def set_of(people: Iterable[int]) -> int:
    """Return the set that holds these people."""
    return sum(1 << person for person in set(people))


def members(people: int) -> Iterator[int]:
    """Yield each person in a set, lowest first."""
    while people:
        yield first_member(people)
        people &= people - 1


def first_member(people: int, start: int = 0) -> int:
    """Return the first person in a set who is numbered `start` or higher, or else its lowest. It must not be empty."""
    candidates = people >> start << start or people
    return (candidates & -candidates).bit_length() - 1


def pairs_as_options(pairs: Iterable[Pair], count: int) -> list[int]:
    """Return, for each of `count` givers, the set of recipients that these pairs give them."""
    options = [0] * count
    for giver, recipient in pairs:
        options[giver] |= 1 << recipient
    return options


def allowed_recipients(households: Sequence[int], pairing: Pairing) -> list[int]:
    """Return whom the rules let each person give to. `households` has a number for each person, or 0 for none."""
    housemates: dict[int, int] = defaultdict(int)
    for person, household in enumerate(households):
        if household:
            housemates[household] |= 1 << person
    count = len(households)
    unclaimed = (1 << count) - 1 & ~set_of(recipient for _, recipient in pairing.must)
    never, must = pairs_as_options(pairing.never, count), pairs_as_options(pairing.must, count)
    return [
        must[giver] or unclaimed & ~(1 << giver | housemates[household] | never[giver])
        for giver, household in enumerate(households)
    ]

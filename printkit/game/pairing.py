"""The host's rules about who gives to whom."""

from typing import NamedTuple

Pair = tuple[int, int]  # A giver and a recipient, as indexes into a list of people.


class Pairing(NamedTuple):
    """The pairs that a draw may not have, and those that it must have. They are never printed or shared."""

    never: frozenset[Pair] = frozenset()
    must: frozenset[Pair] = frozenset()  # No giver or recipient is in two of these.

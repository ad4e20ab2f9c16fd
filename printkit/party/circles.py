"""Splits the players into circles that play apart."""

from string import ascii_uppercase
from typing import NamedTuple


class Circle(NamedTuple):
    letter: str  # empty where the whole party plays together
    players: int
    gifts: int


def circle_sizes(players: int, count: int) -> tuple[int, ...]:
    """The players in each circle. Sizes differ by one at most, and the larger ones come first."""
    size, larger = divmod(players, count)
    return tuple(size + (index < larger) for index in range(count))


def make_circles(players: int, count: int, gifts_each: int) -> tuple[Circle, ...]:
    sizes = enumerate(circle_sizes(players, count))
    return tuple(Circle(_letter(index) if count > 1 else "", size, size * gifts_each) for index, size in sizes)


def _letter(index: int) -> str:
    """A to Z, then AA."""
    lead, last = divmod(index, len(ascii_uppercase))
    return (_letter(lead - 1) if lead else "") + ascii_uppercase[last]

"""Splits the players into circles that play apart."""

from string import ascii_uppercase
from typing import NamedTuple


class Circle(NamedTuple):
    """A group of players who play one game together."""

    letter: str  # This is empty if the whole party plays together.
    players: int
    gifts: int


def circle_sizes(players: int, count: int) -> tuple[int, ...]:
    """Split the players into `count` circles, and return their sizes. These differ by one at most, largest first."""
    size, left_over = divmod(players, count)
    return (size + 1,) * left_over + (size,) * (count - left_over)


def make_circles(players: int, count: int, gifts_each: int) -> tuple[Circle, ...]:
    """Split the players into `count` circles, lettered from A. A single circle has no letter."""
    sizes = enumerate(circle_sizes(players, count))
    return tuple(Circle(_letter(index) if count > 1 else "", size, size * gifts_each) for index, size in sizes)


def _letter(index: int) -> str:
    """Return the letter of the circle at this index: A for 0, Z for 25, and then AA, AB and so on."""
    lead, last = divmod(index, len(ascii_uppercase))
    return (_letter(lead - 1) if lead else "") + ascii_uppercase[last]

"""Splits the players into circles that play apart."""

from string import ascii_uppercase
from typing import NamedTuple

from printkit.game.rules import Rules


class Circle(NamedTuple):
    letter: str  # empty where the whole party plays together
    players: int
    gifts: int


def make_circles(players: int, count: int, rules: Rules) -> tuple[Circle, ...]:
    """The larger ones come first."""
    size, larger = divmod(players, count)
    sizes = [size + (index < larger) for index in range(count)]
    return tuple(
        Circle(_letter(index) if count > 1 else "", size, size * rules.gifts_each) for index, size in enumerate(sizes)
    )


def _letter(index: int) -> str:
    """A to Z, then AA."""
    lead, last = divmod(index, len(ascii_uppercase))
    return (_letter(lead - 1) if lead else "") + ascii_uppercase[last]

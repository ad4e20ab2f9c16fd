"""The part of a saved game that all families share. storage.py turns a saved game into text and back."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from printkit.board.clock import Moment, Stopwatch
from printkit.board.errors import Refused

MOST_EVENTS = 10_000  # not counting one that ends the game


class Event(NamedTuple):
    """One entry in a game's log: a player's move, or something that the host did."""

    at: float  # seconds on the game's clock
    what: str
    numbers: tuple[int, ...] = ()  # seats and gifts, counted from 0, or a die's face


@dataclass(frozen=True, kw_only=True)
class SavedGame:
    """A game as the device stores it. Each family with a board has a subclass that adds its own fields.

    The fields' names are the stored keys, so never rename one. To add a field, here or in a subclass, give it a
    default, which games stored without it will get. Also raise `storage.FORMAT`, so that earlier releases call the
    new games newer and not damaged.
    """

    settings: dict[str, Any]  # those of the party's settings that the board uses, with every rule spelled out
    title: str
    game_name: str
    party: str = ""  # the fingerprint of the party that it was started from, if that is known
    circle: str = ""  # its letter, if the party plays in circles
    clock: Stopwatch = field(default_factory=Stopwatch)
    log: tuple[Event, ...] = ()

    def with_event(self, what: str, numbers: tuple[int, ...], now: Moment, *, ends_game: bool = False) -> Self:
        """Return the game with an event added to its log. Raise Refused if the log is full, unless it ends the game."""
        if len(self.log) >= MOST_EVENTS and not ends_game:
            raise Refused("too-many-moves", most=MOST_EVENTS)
        return replace(self, log=(*self.log, Event(self.clock.read(now), what, numbers)))

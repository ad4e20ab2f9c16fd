"""A game as the device keeps it, which is a stored format. docs/board.md describes it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, is_dataclass, replace
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

from printkit.board.clock import Moment, Stopwatch

FORMAT = 2
MOST_CHARACTERS, MOST_EVENTS = 1_000_000, 10_000
LARGEST_NUMBER = 1e11  # seconds since 1970 are the largest that it holds


class Unreadable(Exception):
    """A saved game that is damaged."""


class TooNew(Unreadable):
    """One from a later release."""


class Refused(Exception):
    """What the host asked for can't be done. `why` is the key of a sentence in board.toml."""

    def __init__(self, why: str, **values: object) -> None:
        self.why, self.values = why, values


class Action(NamedTuple):
    """What the host has tapped. Those that bear on the game become an Event."""

    what: str
    numbers: tuple[int, ...] = ()
    texts: Mapping[str, str] = {}


class Event(NamedTuple):
    at: float  # seconds on the game's clock
    what: str
    numbers: tuple[int, ...] = ()  # seats and gifts, which count from 0, or a die's face


@dataclass(frozen=True)
class Seat:
    number: int  # on their slip, or 0 if they go by name alone
    name: str = ""


@dataclass(frozen=True)
class Saved:
    settings: dict[str, Any]  # with every rule spelled out
    title: str
    game_name: str
    party: str = ""  # the fingerprint of the party that it was started from, if that is known
    circle: str = ""
    clock: Stopwatch = field(default_factory=Stopwatch)
    log: tuple[Event, ...] = ()
    # The steal family's:
    seats: tuple[Seat, ...] = ()  # latecomers come last
    laps: tuple[tuple[int, ...], ...] = ()  # the order of play at the start, with that of a round of swaps
    host_draws: bool = False  # whether each round's player comes out of a bowl
    guests: tuple[str, ...] = ()  # names to offer for a number or a latecomer
    notes: tuple[str, ...] = ()  # what each gift is
    move_began: float = 0  # on the game's clock
    finish_at: float | None = None  # in seconds since 1970
    finish_after: float | None = None  # or on the game's clock
    announced_pile_only: float | None = None  # the time in the printed rules, on the same clock as the finish
    # The dice family's:
    alarm: float = 0  # on the game's clock

    def with_event(self, what: str, numbers: tuple[int, ...], now: Moment) -> "Saved":
        if len(self.log) >= MOST_EVENTS and what != "stop":
            raise Refused("too-many-moves", most=MOST_EVENTS)
        return replace(self, log=(*self.log, Event(self.clock.read(now), what, numbers)))


def write(saved: Saved) -> str:
    record = {"format": FORMAT, **vars(saved), "log": [[at, what, *numbers] for at, what, numbers in saved.log]}
    return json.dumps(record, default=vars, separators=(",", ":"), ensure_ascii=False)


def read(text: str) -> Saved:
    """Checks its shape, and raises Unreadable. Whether its log can be played is for the engine to say."""
    try:
        record = json.loads(text) if len(text) <= MOST_CHARACTERS else None
        version = _as(int, record["format"])  # type: ignore[index]
        if version > FORMAT:
            raise TooNew
        if version < 1 or not isinstance(record, dict) or len(record["log"]) > MOST_EVENTS + 1:
            raise Unreadable
        del record["format"]
        if version == 1:
            record = _from_format_1(record)
        saved: Saved = _as(Saved, record)
    except (ValueError, TypeError, LookupError, RecursionError) as fault:
        raise Unreadable from fault
    return saved


def _from_format_1(record: dict[str, Any]) -> dict[str, Any]:
    """Return the same game in format 2.

    In format 1 a leaver took no gift for the rounds that they missed. Format 2 calls that event `drop-out`.
    """
    log = [[at, "drop-out" if what == "leave" else what, *numbers] for at, what, *numbers in record["log"]]
    return record | {"log": log, "party": "", "announced_pile_only": None}


_hints = cache(get_type_hints)


def _as(kind: Any, value: Any) -> Any:
    """A value from JSON as that type, or TypeError."""
    if kind in (int, float):
        if type(value) not in (int, kind) or not 0 <= value < LARGEST_NUMBER:
            raise TypeError(f"{value!r} is no {kind}")
        return value
    if kind in (str, bool, list, dict):
        if type(value) is not kind:
            raise TypeError(f"{value!r} is no {kind}")
        return value
    if kind is Event:
        at, what, *numbers = _as(list, value)
        return Event(_as(float, at), _as(str, what), tuple(_as(int, each) for each in numbers))
    if isinstance(kind, type) and is_dataclass(kind):
        return kind(**{name: _as(_hints(kind)[name], value[name]) for name in {*_as(dict, value), *_hints(kind)}})
    origin, (inner, *others) = get_origin(kind), get_args(kind)
    if origin is UnionType and others == [NoneType]:
        return None if value is None else _as(inner, value)
    return tuple(_as(inner, each) for each in _as(list, value)) if origin is tuple else _as(dict, value)

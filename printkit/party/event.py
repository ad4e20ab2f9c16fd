"""The event that the game is part of: what it is called, when and where it is, and what its invitation says."""

import datetime
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from printkit.party.clock import Clock, Slot
from printkit.party.zone import Zone


class Day(NamedTuple):
    """A date as the host typed it, and the day that it names if it was understood."""

    typed: str = ""
    date: datetime.date | None = None
    languages: frozenset[str] = frozenset()  # those in which it prints as typed; the others spell the date out


class ArrivalKind(StrEnum):
    """What the `arrive` setting says, which picks the invitation's sentence."""

    NONE = "none"
    AT = "at"  # "6:30pm"
    FROM = "from"  # "from 6:30pm"
    WINDOW = "window"  # "6:30-7pm": guests come between the two times
    HOURS = "hours"  # "6-9pm": the party lasts from one time to the other
    WORDS = "words"  # "after work": the host's own words, which can follow "Arrive"
    OWN_LINE = "own-line"  # "6-9pm, come hungry": the host's own words, which can't follow "Arrive"


class Arrival(NamedTuple):
    """When guests should come."""

    kind: ArrivalKind = ArrivalKind.NONE
    typed: str = ""
    first: Clock | None = None  # None if the host's words name no time
    last: Clock | None = None  # the second time of a range
    languages: frozenset[str] = frozenset()  # those in which a single time prints as typed; the others restate it

    @property
    def is_free_text(self) -> bool:
        """True if the arrival is printed in the host's own words, since it is more than a time or a range."""
        return self.kind in (ArrivalKind.WORDS, ArrivalKind.OWN_LINE)


@dataclass(frozen=True)
class Event:
    """The event's settings, parsed once. All of its times are written in one style, and in one zone."""

    title: str
    day: Day
    place: str  # on one line
    url: str
    arrival: Arrival
    ends: Clock | None  # from the `ends` setting, or else from party hours in `arrive`
    slot: Slot
    zone: Zone | None
    host: str
    reply_by: Day
    reply_to: str
    bring: str
    note: str

    @property
    def first_time(self) -> Clock | None:
        """When guests arrive, or else when the game starts, or else when it finishes. None if no time was given."""
        return self.arrival.first or self.slot.start or self.slot.finish

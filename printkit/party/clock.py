"""Times of day, and the slot that the game has."""

from datetime import time
from typing import NamedTuple

DAY, HALF_DAY = 24 * 60, 12 * 60
SHORTEST_SLOT, LONGEST_SLOT = 15, 720


class Clock(NamedTuple):
    """A time of day, with the style in which the host wrote it."""

    minute: int
    twelve_hour: bool = True
    separator: str = ":"
    suffix: str = ""  # am or pm, as typed
    either_half: bool = False  # "7:30" may be morning or evening
    style: str = ""  # one that only some languages have, as language.toml names it
    typed: str | time = ""  # empty for one that was worked out

    def after(self, minutes: int) -> "Clock":
        return self._replace(minute=(self.minute + minutes) % DAY, typed="")

    def until(self, later: "Clock") -> int:
        return (later.minute - self.minute) % (HALF_DAY if self.either_half or later.either_half else DAY)

    def written(self, pattern: str | None) -> str:
        """A pattern has {hour} and {minute}, and is for the 24-hour clock."""
        hour, minute = divmod(self.minute, 60)
        return pattern.format(hour=hour, minute=f"{minute:02}") if pattern and not self.twelve_hour else str(self)

    def __str__(self) -> str:
        hour, minute = divmod(self.minute, 60)
        if not self.twelve_hour:
            return f"{hour:0{1 if self.either_half else 2}}{self.separator}{minute:02}"
        half = str.maketrans("aA", "pP") if hour >= 12 else str.maketrans("pP", "aA")
        return f"{hour % 12 or 12}{self.separator}{minute:02}{self.suffix.translate(half)}"


class Arrival(NamedTuple):
    """When guests should come."""

    time: Clock
    is_from: bool  # or later


class Slot(NamedTuple):
    """The time that the game has. Given any two of these, the third is filled in."""

    start: Clock | None = None
    finish: Clock | None = None
    minutes: int | None = None

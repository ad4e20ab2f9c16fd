"""Times of day, and the slot that the game has."""

from datetime import time
from typing import NamedTuple

from printkit.languages import ENGLISH, split_tag

HOUR = 60
DAY, HALF_DAY = 24 * HOUR, 12 * HOUR
SHORTEST_SLOT, LONGEST_SLOT = 15, 720
STYLES_AS_TYPED = {"uhr": "{hour}:{minute} Uhr", "spaced": "{hour} h {minute}"}


class Clock(NamedTuple):
    """A time of day, with the style in which the host wrote it."""

    minute: int
    twelve_hour: bool = True
    separator: str = ":"
    suffix: str = ""  # am or pm, as typed
    either_half: bool = False  # "7:30" may be morning or evening
    style: str = ""  # one that only some languages have, as language.toml names it
    typed: str | time = ""  # empty for one that was worked out
    zone: str = ""  # to print after it, such as "ET"

    def after(self, minutes: int) -> "Clock":
        return self._replace(minute=(self.minute + minutes) % DAY, typed="")

    def until(self, later: "Clock") -> int:
        """Return the minutes from this time until the clock next shows the later one."""
        return (later.minute - self.minute) % (HALF_DAY if self.either_half or later.either_half else DAY)

    def in_style_of(self, model: "Clock") -> "Clock":
        """Return this time, written the way that the model is."""
        return self._replace(
            twelve_hour=model.twelve_hour, separator=model.separator, suffix=model.suffix, style=model.style
        )

    def beyond_doubt(self, language: str) -> "Clock":
        """Return this time in a style that shows its half of the day: am or pm in English, or else 24 hours."""
        if self.suffix or not self.twelve_hour:
            return self._replace(either_half=False)
        if split_tag(language)[0] == ENGLISH:
            return self._replace(either_half=False, suffix="pm")  # which is written as am before noon
        return self._replace(either_half=False, twelve_hour=False)

    def without_zone(self) -> "Clock":
        return self._replace(zone="")

    def written(self, pattern: str | None) -> str:
        """Write the time and any zone. A language's `pattern` has {hour} and {minute}, and is for the 24-hour clock."""
        hour, minute = divmod(self.minute, HOUR)
        if self.twelve_hour:
            to_own_half = str.maketrans("aA", "pP") if hour >= 12 else str.maketrans("pP", "aA")
            figures = f"{hour % 12 or 12}{self.separator}{minute:02}{self.suffix.translate(to_own_half)}"
        elif pattern:
            figures = pattern.format(hour=hour, minute=f"{minute:02}")
        else:
            # A leading zero would claim that the time is in the morning.
            figures = f"{hour:0{1 if self.either_half else 2}}{self.separator}{minute:02}"
        return f"{figures} {self.zone}" if self.zone else figures

    def as_setting(self) -> str:
        """Write the time for a fix or a party file, so that it is no less certain when it is read again."""
        hour = self.minute // HOUR
        if self.either_half or self.suffix:
            return self.written(STYLES_AS_TYPED.get(self.style))
        if self.style:
            return ("0" if hour < 10 else "") + self.written(STYLES_AS_TYPED[self.style])
        # A leading zero marks the hours before 10 as morning. From 10 to 12 it takes an "h".
        mark = " h" if 10 <= hour <= 12 and self.separator != "h" else ""
        return f"{self.without_zone()}{mark} {self.zone}".strip()

    def __str__(self) -> str:
        return self.written(None)


class Slot(NamedTuple):
    """The time that the game has. Given any two of these, the third is filled in."""

    start: Clock | None = None
    finish: Clock | None = None
    minutes: int | None = None

"""Times of day, and the slot that the game has."""

from datetime import time
from typing import NamedTuple

from printkit.languages import ENGLISH, split_tag

# These are all in minutes.
HOUR = 60
HALF_DAY = 12 * HOUR
DAY = 24 * HOUR
SHORTEST_SLOT = 15
LONGEST_SLOT = 12 * HOUR

STYLES_AS_TYPED = {"uhr": "{hour}:{minute} Uhr", "spaced": "{hour} h {minute}"}


class Clock(NamedTuple):
    """A time of day, with the style in which the host wrote it."""

    minute: int  # since midnight
    twelve_hour: bool = True
    separator: str = ":"
    suffix: str = ""  # am or pm, as typed
    lacks_am_or_pm: bool = False  # "7:30" may be morning or evening
    style: str = ""  # "uhr" or "spaced", which only some languages write, or else empty
    typed: str | time = ""  # empty for a time that was worked out
    zone: str = ""  # to print after it, such as "ET"

    def after(self, minutes: int) -> "Clock":
        """Return the time this many minutes later, or earlier if they are negative, in the same style."""
        return self._replace(minute=(self.minute + minutes) % DAY, typed="")

    def until(self, later: "Clock") -> int:
        """Return the minutes until the clock next shows the later time: under twelve hours if either lacks am or pm."""
        return (later.minute - self.minute) % (HALF_DAY if self.lacks_am_or_pm or later.lacks_am_or_pm else DAY)

    def in_style_of(self, model: "Clock") -> "Clock":
        """Return this time, written the way that the model is."""
        return self._replace(
            twelve_hour=model.twelve_hour, separator=model.separator, suffix=model.suffix, style=model.style
        )

    def in_unambiguous_style(self, language: str) -> "Clock":
        """Return this time in a style that shows its half of the day: am or pm in English, or else 24 hours."""
        if self.suffix or not self.twelve_hour:
            return self._replace(lacks_am_or_pm=False)
        if split_tag(language)[0] == ENGLISH:
            return self._replace(lacks_am_or_pm=False, suffix="pm")  # which is written as am before noon
        return self._replace(lacks_am_or_pm=False, twelve_hour=False)

    def without_zone(self) -> "Clock":
        """Return this time with no time zone to print after it."""
        return self._replace(zone="")

    def written(self, pattern: str | None) -> str:
        """Return the time and any zone as text, in the host's style: "7:30pm ET" or "19h30".

        A `pattern` such as "{hour}:{minute} Uhr" is used instead for a time on the 24-hour clock.
        """
        hour, minute = divmod(self.minute, HOUR)
        if self.twelve_hour:
            to_own_half = str.maketrans("aA", "pP") if hour >= 12 else str.maketrans("pP", "aA")
            figures = f"{hour % 12 or 12}{self.separator}{minute:02}{self.suffix.translate(to_own_half)}"
        elif pattern:
            figures = pattern.format(hour=hour, minute=f"{minute:02}")
        else:
            # A leading zero would claim that the time is in the morning.
            hour_figures = str(hour) if self.lacks_am_or_pm else f"{hour:02}"
            figures = f"{hour_figures}{self.separator}{minute:02}"
        return f"{figures} {self.zone}" if self.zone else figures

    def as_setting(self) -> str:
        """Return the time as text for a fix or a party file, which parses back into the same half of the day."""
        hour = self.minute // HOUR
        if self.lacks_am_or_pm or self.suffix:
            return self.written(STYLES_AS_TYPED.get(self.style))
        if self.style:
            return ("0" if hour < 10 else "") + self.written(STYLES_AS_TYPED[self.style])
        # A leading zero marks the hours before 10 as morning. From 10 to 12 it takes an "h".
        mark = " h" if 10 <= hour <= 12 and self.separator != "h" else ""
        return f"{self.without_zone()}{mark} {self.zone}".strip()

    def __str__(self) -> str:
        """Return the time and any zone as text, in the host's style."""
        return self.written(None)


class Slot(NamedTuple):
    """The time that the game has. Given any two of these, the third is filled in."""

    start: Clock | None = None
    finish: Clock | None = None
    minutes: int | None = None

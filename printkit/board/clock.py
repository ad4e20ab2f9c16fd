"""The time of day, and the game's clock, which can be paused.

The game's clock is worked out from the time of day and counts no ticks, so it is still right after a phone has slept.
"""

from dataclasses import dataclass
from typing import NamedTuple

from printkit.party.clock import DAY

SECONDS_PER_MINUTE = 60


class Moment(NamedTuple):
    """A point in time, with the device's time zone."""

    seconds: float  # since 1970
    zone: int = 0  # minutes ahead of UTC

    @property
    def minute_of_day(self) -> int:
        """The whole minutes since midnight, in the device's time zone."""
        return int(self.seconds // SECONDS_PER_MINUTE + self.zone) % DAY

    def after(self, minutes: float) -> "Moment":
        """Return the moment so many minutes later, to the nearest second."""
        return self._replace(seconds=round(self.seconds + minutes * SECONDS_PER_MINUTE))


@dataclass(frozen=True)
class Stopwatch:
    """The game's clock: how long the game has been played, leaving out pauses. Saved games store its fields."""

    seconds: float = 0  # the reading when it was last started or stopped
    since: float | None = None  # when it was last started, in seconds since 1970, or None while it is stopped

    @property
    def is_running(self) -> bool:
        """Whether the stopwatch has been started, and not stopped since."""
        return self.since is not None

    def read(self, now: Moment) -> float:
        """Return the seconds that the stopwatch shows at this moment."""
        # A device's clock may be set back, which must not wind the stopwatch back past its last start.
        seconds_running = 0 if self.since is None else max(0, now.seconds - self.since)
        return round(self.seconds + seconds_running, 3)

    def started(self, now: Moment) -> "Stopwatch":
        """Return a stopwatch that runs on from this one's reading. One that is already running is unchanged."""
        return self if self.is_running else Stopwatch(self.seconds, now.seconds)

    def stopped(self, now: Moment) -> "Stopwatch":
        """Return a stopwatch that stands still at what this one shows now."""
        return Stopwatch(self.read(now))

"""The time of day, and the game's own clock. That goes by the first, so it is right after a phone has slept."""

from dataclasses import dataclass
from typing import NamedTuple

from printkit.party.clock import DAY

MINUTE = 60


class Moment(NamedTuple):
    seconds: float  # since 1970
    zone: int = 0  # minutes ahead of UTC

    @property
    def minute_of_day(self) -> int:
        return int(self.seconds // MINUTE + self.zone) % DAY

    def after(self, minutes: float) -> "Moment":
        return self._replace(seconds=round(self.seconds + minutes * MINUTE))


@dataclass(frozen=True)
class Stopwatch:
    seconds: float = 0  # that it showed when it was last started or stopped
    since: float | None = None  # when it was started, if it is running

    @property
    def is_running(self) -> bool:
        return self.since is not None

    def read(self, now: Moment) -> float:
        """It never runs backwards from its start, though a device's clock may be set back."""
        return round(self.seconds + (0 if self.since is None else max(0, now.seconds - self.since)), 3)

    def running(self, now: Moment) -> "Stopwatch":
        return self if self.is_running else Stopwatch(self.seconds, now.seconds)

    def stopped(self, now: Moment) -> "Stopwatch":
        return Stopwatch(self.read(now))

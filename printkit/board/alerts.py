"""An alarm or a timer that is running or ringing. The page shows and rings it even while the board is closed."""

from enum import StrEnum

from printkit.board.frame import Screen

# A phone that slept through the alarm rings when it wakes. A game that was abandoned must not ring on the next visit.
LONGEST_OVERDUE_SECONDS = 3 * 60 * 60


class Ring(StrEnum):
    """What has run out, which decides how long the page rings."""

    MOVE_TIMER = "move-timer"
    HALFWAY = "halfway"
    ALARM = "alarm"


def running_alert(headline: str, countdown: Screen | None) -> Screen:
    """Return the alert for time that is still running. A secret alarm has no countdown."""
    return {"headline": headline, "countdown": countdown, "ring": None, "button": None}


def ringing_alert(headline: str, ring: Ring, seconds_overdue: float, button: Screen | None = None) -> Screen | None:
    """Return the alert for time that has run out, or None if that was too long ago for anyone to be waiting."""
    if seconds_overdue > LONGEST_OVERDUE_SECONDS:
        return None
    return {"headline": headline, "countdown": None, "ring": ring, "button": button}

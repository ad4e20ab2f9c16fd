"""Builds the alert for an alarm or a timer, which the page shows and rings even while the board is closed."""

from printkit.board.protocol import Alert, Button, Countdown, Ring

# A phone that slept through the alarm rings when it wakes. A game that was abandoned must not ring on the next visit.
LONGEST_OVERDUE_SECONDS = 3 * 60 * 60


def running_alert(headline: str, countdown: Countdown | None) -> Alert:
    """Return the alert for time that is still running. A secret alarm has no countdown."""
    return {"headline": headline, "countdown": countdown, "ring": None, "button": None}


def ringing_alert(headline: str, ring: Ring, seconds_overdue: float, button: Button | None = None) -> Alert | None:
    """Return the alert for time that has run out, or None if that was too long ago for anyone to be waiting."""
    if seconds_overdue > LONGEST_OVERDUE_SECONDS:
        return None
    return {"headline": headline, "countdown": None, "ring": ring, "button": button}

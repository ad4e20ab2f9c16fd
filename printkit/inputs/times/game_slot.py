"""Makes the game's slot from its start, finish and length."""

from printkit.inputs.times.duration import SLOT_LIMITS
from printkit.party.clock import HALF_DAY, LONGEST_SLOT, SHORTEST_SLOT, Clock, Slot
from printkit.problems import Report

# With no am or pm, 7:00 is both just before 7:30 and nearly twelve hours after it. Within this, it is the nearer.
NEARBY_MINUTES = 150


def make_slot(start: Clock | None, finish: Clock | None, minutes: int | None, report: Report) -> Slot:
    """Return the game's slot. Given two of its start, finish and length, the third is worked out.

    An error is reported if the three disagree, or if the start and finish make it too short or too long.
    """
    if start and finish:
        _check_start_and_finish(start, finish, minutes, report)
        return Slot(start, finish, start.until(finish))
    if start and minutes:
        return Slot(start, start.after(minutes), minutes)
    if finish and minutes:
        return Slot(finish.after(-minutes), finish, minutes)
    return Slot(start, finish, minutes)


def _check_start_and_finish(start: Clock, finish: Clock, minutes: int | None, report: Report) -> None:
    """Report an error if the game's finish is too near its start, too far from it, or not `minutes` after it."""
    length = start.until(finish)
    details = {"start": str(start), "finish": str(finish), "length": length}
    if not SHORTEST_SLOT <= length <= LONGEST_SLOT:
        report.error("bad-value", "finish", "odd-slot", **details, **SLOT_LIMITS)
    elif (start.lacks_am_or_pm or finish.lacks_am_or_pm) and HALF_DAY - length <= NEARBY_MINUTES:
        report.error("bad-value", "finish", "early-finish", **details)
    elif minutes and minutes != length:
        fixes = [{name: None} for name in ("minutes", "finish", "start")]
        report.error("conflict", "minutes", "two-slots", *fixes, **details, minutes=minutes)

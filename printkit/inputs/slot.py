"""Makes the game's slot from its start, finish and length."""

from printkit.inputs.clock import SLOT_LIMITS
from printkit.party.clock import HALF_DAY, LONGEST_SLOT, SHORTEST_SLOT, Clock, Slot
from printkit.problems import Report

# With no am or pm, 7:00 is both just before 7:30 and nearly twelve hours after it. Within this, it is the nearer.
NEARBY_MINUTES = 150


def make_slot(start: Clock | None, finish: Clock | None, minutes: int | None, report: Report) -> Slot:
    """Fill in whichever of the three is missing, or check that all three agree."""
    if not (start and finish):
        if minutes:
            start, finish = start or (finish and finish.after(-minutes)), finish or (start and start.after(minutes))
        return Slot(start, finish, minutes)
    length = start.until(finish)
    apart = {"start": str(start), "finish": str(finish), "length": length}
    if not SHORTEST_SLOT <= length <= LONGEST_SLOT:
        report.error("bad-value", "finish", "odd-slot", **apart, **SLOT_LIMITS)
    elif (start.either_half or finish.either_half) and HALF_DAY - length <= NEARBY_MINUTES:
        report.error("bad-value", "finish", "early-finish", **apart)
    elif minutes and minutes != length:
        drops = ({name: None} for name in ("minutes", "finish", "start"))
        report.error("conflict", "minutes", "two-slots", *drops, **apart, minutes=minutes)
    return Slot(start, finish, length)

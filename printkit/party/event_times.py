"""When guests should be there, for their calendars. A bare "7:30" is certain only beside a time that is."""

from printkit.party.clock import Clock, Slot

LONGEST_WAIT = 9 * 60  # from the arrival to the game. With more, the arrival was meant to be after it


def event_minutes(slot: Slot, arrives: Clock | None) -> tuple[int | None, int | None]:
    """The beginning and the end, in minutes from the midnight that starts the party's date, if each is certain."""
    start = _certain(slot.start)
    if not start and slot.minutes and (finish := _certain(slot.finish)):
        start = finish.after(-slot.minutes)
    if start and arrives and (wait := arrives.until(start)) <= LONGEST_WAIT:
        start = start.after(-wait)
    begins = start or _certain(arrives)
    if not (begins and begins.minute):  # midnight may be at either end of that date
        return None, None
    length = begins.until(slot.finish) if slot.finish else 0
    return begins.minute, begins.minute + length if length else None


def _certain(clock: Clock | None) -> Clock | None:
    return None if not clock or clock.either_half else clock

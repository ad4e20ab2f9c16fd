"""The game's slot, from its start, finish and length, and how the guests' arrival stands to it."""

import re
from contextlib import suppress

from printkit.inputs.clock import BESIDE_A_TIME, SLOT_LIMITS, TIME, read_clock
from printkit.party.clock import HALF_DAY, LONGEST_SLOT, SHORTEST_SLOT, Arrival, Clock, Slot
from printkit.problems import BadValue, Report

# With no am or pm, 7:00 is both just before 7:30 and nearly twelve hours after it. Within this, it is the nearer.
NEARBY_MINUTES = 150
MISTYPED_HALF = re.compile(r"(?i)\d ?(?![ap]m\b)(?:[ap][nk,]m?|[oqls]m|m[ap]?|[ap]{2}m|[ap]m[a-z])\.?$")


def _is_named(clock: Clock) -> bool:
    """Noon and midnight have no style of their own."""
    return clock.twelve_hour and not (clock.suffix or clock.either_half)


def make_slot(start: Clock | None, finish: Clock | None, minutes: int | None, report: Report) -> Slot:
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
    # One end on the 24-hour clock settles the other, so that 12:30 to 14:00 never passes through "1:50".
    if (
        (start.either_half or _is_named(start))
        and not finish.twelve_hour
        and (start.twelve_hour or not finish.either_half)
    ):
        start = finish.after(-length)
    elif (finish.either_half or _is_named(finish)) and not start.twelve_hour:
        finish = start.after(length)
    return Slot(start, finish, length)


def read_arrival(typed: str) -> Arrival | None:
    """The arrival as a time, with or without a "from". None if the host's words say more than that."""
    for is_from, harmless in ((False, BESIDE_A_TIME - {"from", "onwards"}), (True, BESIDE_A_TIME)):
        with suppress(BadValue):
            return Arrival(read_clock(typed, harmless), is_from)
    return None


def check_arrival(typed: str, slot: Slot, report: Report) -> None:
    if MISTYPED_HALF.search(typed):
        report.warn("odd-time", "arrive", "odd-arrival", text=typed)
    game = slot.start or slot.finish
    if not (game and (arrival := first_time_in(typed))) or report.failed("finish"):
        return
    is_vague = game.either_half or arrival.either_half
    if 0 < game.until(arrival) <= (NEARBY_MINUTES if is_vague else HALF_DAY):
        report.warn("odd-time", "arrive", "late-arrival", text=typed, time=str(game), start=bool(slot.start))


def first_time_in(typed: str) -> Clock | None:
    """Whatever words stand round it. There, a bare number could be anything."""
    times = (found[0] for found in TIME.finditer(typed) if not found[0].isdigit())
    for text in (typed, *times):
        with suppress(BadValue):
            return read_clock(text)
    return None

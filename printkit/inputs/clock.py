"""Clock times and lengths of time as people type them, and the slot that they make."""

import datetime
import re

from printkit.inputs.values import phrase
from printkit.party.clock import DAY, HALF_DAY, LONGEST_SLOT, SHORTEST_SLOT, Clock, Slot
from printkit.problems import BadValue, Report, quoted

SLOT_HINT = "A slot is 15 minutes to 4 hours."

TIME = re.compile(
    r"(?P<hour>\d\d?)(?:(?P<separator>[:.]| ?h ?|)(?P<minute>\d\d)(?::\d\d)?|(?P<bare_h> ?h))?"
    r"(?:(?P<suffix> ?[ap](?:\.? ?m)?\.?)| ?(?:uhr|o['’]clock|hrs?|h))?",
    re.IGNORECASE,
)
NAMED_TIMES = {"noon": HALF_DAY, "midday": HALF_DAY, "midnight": 0}
LENGTH = re.compile(
    r"(?:(?P<hours>\d+(?:[.,]\d+)?) ?(?:h|hrs?|hours?|:(?=\d\d))[ ,]*(?:and )?)?"
    r"(?:(?P<minutes>\d+) ?(?:m|mins?|minutes?)?)?\.?"
)
NAMED_LENGTHS = {"half an hour": 30, "an hour": 60, "one hour": 60, "an hour and a half": 90, "two hours": 120}


def read_clock(value: object, what: str) -> Clock:
    if isinstance(value, datetime.time):
        return Clock(value.hour * 60 + value.minute, twelve_hour=False)
    text = phrase(value, what)
    if (named := NAMED_TIMES.get(re.sub(r"^12(:00)? ?", "", text.casefold()))) is not None:
        return Clock(named)
    if match := TIME.fullmatch(text):
        hour, minute = int(match["hour"]), int(match["minute"] or 0)
        separator = "h" if match["bare_h"] else (match["separator"] or ":").strip().lower()
        suffix = match["suffix"] or ""
        afternoon = "p" in suffix.lower()
        if minute < 60 and suffix and (1 <= hour <= 12 or (afternoon and 12 < hour < 24)):
            return Clock((hour % 12 + 12 * afternoon) * 60 + minute, True, separator, suffix)
        if minute < 60 and not suffix and hour * 60 + minute <= DAY:
            either_half = 1 <= hour <= 12 and not text.startswith("0") and separator != "h"
            return Clock((hour * 60 + minute) % DAY, either_half, separator, either_half=either_half)
    raise BadValue(f"{what} {quoted(text)} is not a time of day.", 'Try "7:30 pm" or "19:30".')


def read_minutes(value: object) -> int:
    text = phrase(value, "minutes").casefold()
    match = LENGTH.fullmatch(text)
    if text in NAMED_LENGTHS:
        minutes = NAMED_LENGTHS[text]
    elif match and (match["hours"] or match["minutes"]):
        minutes = round(60 * float((match["hours"] or "0").replace(",", "."))) + int(match["minutes"] or 0)
    else:
        raise BadValue(f"minutes {quoted(text)} is not a length of time.", 'Try "45" or "1h30".')
    if not SHORTEST_SLOT <= minutes <= LONGEST_SLOT:
        raise BadValue(f"minutes {quoted(text)} makes a slot of {minutes:,} minutes.", f'{SLOT_HINT} Try "45".')
    return minutes


def make_slot(start: Clock | None, finish: Clock | None, minutes: int | None, report: Report) -> Slot:
    if not (start and finish):
        if minutes:
            start, finish = start or (finish and finish.after(-minutes)), finish or (start and start.after(minutes))
        return Slot(start, finish, minutes)
    length = start.until(finish)
    between = f"start {start} and finish {finish} are {length:,} minutes apart"
    if not SHORTEST_SLOT <= length <= LONGEST_SLOT:
        report.error("bad-value", "finish", f"{between}.", f"{SLOT_HINT} Check both times, and any am or pm.")
    elif minutes and minutes != length:
        report.error("conflict", "minutes", f"{between}, but minutes is {minutes}.", "Drop one of the three.")
    # One end on the 24-hour clock settles the other, so that 12:30 to 14:00 never passes through "1:50".
    if start.either_half and not finish.twelve_hour:
        start = finish.after(-length)
    elif finish.either_half and not start.twelve_hour:
        finish = start.after(length)
    return Slot(start, finish, length)

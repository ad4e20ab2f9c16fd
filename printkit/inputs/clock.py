"""Clock times and lengths of time as people type them, and the slot that they make."""

import datetime
import re
from collections.abc import Mapping
from typing import Any

from printkit.inputs.values import phrase
from printkit.party.clock import DAY, HALF_DAY, LONGEST_SLOT, SHORTEST_SLOT, Clock, Slot
from printkit.problems import BadValue, Report

SLOT_LIMITS: Mapping[str, Any] = {"least": SHORTEST_SLOT, "most_hours": LONGEST_SLOT // 60}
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


def read_clock(value: object) -> Clock:
    if isinstance(value, datetime.time):
        return Clock(value.hour * 60 + value.minute, twelve_hour=False)
    text = phrase(value)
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
    raise BadValue("not-a-time", text=text)


def read_minutes(value: object) -> int:
    text = phrase(value).casefold()
    match = LENGTH.fullmatch(text)
    if text in NAMED_LENGTHS:
        minutes = NAMED_LENGTHS[text]
    elif match and (match["hours"] or match["minutes"]):
        minutes = round(60 * float((match["hours"] or "0").replace(",", "."))) + int(match["minutes"] or 0)
    else:
        raise BadValue("not-a-length", text=text)
    if not SHORTEST_SLOT <= minutes <= LONGEST_SLOT:
        raise BadValue("odd-length", text=text, minutes=minutes, **SLOT_LIMITS)
    return minutes


def make_slot(start: Clock | None, finish: Clock | None, minutes: int | None, report: Report) -> Slot:
    if not (start and finish):
        if minutes:
            start, finish = start or (finish and finish.after(-minutes)), finish or (start and start.after(minutes))
        return Slot(start, finish, minutes)
    length = start.until(finish)
    apart = {"start": str(start), "finish": str(finish), "length": length}
    if not SHORTEST_SLOT <= length <= LONGEST_SLOT:
        report.error("bad-value", "finish", "odd-slot", **apart, **SLOT_LIMITS)
    elif minutes and minutes != length:
        drops = ({name: None} for name in ("minutes", "finish", "start"))
        report.error("conflict", "minutes", "two-slots", *drops, **apart, minutes=minutes)
    # One end on the 24-hour clock settles the other, so that 12:30 to 14:00 never passes through "1:50".
    if start.either_half and not finish.twelve_hour:
        start = finish.after(-length)
    elif finish.either_half and not start.twelve_hour:
        finish = start.after(length)
    return Slot(start, finish, length)

"""Parses the game's length as people type it: "45", "1h30", "about an hour" or "30 bis 45 Minuten"."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from printkit.inputs.typed.glossaries import translations
from printkit.inputs.typed.plain_values import as_short_text
from printkit.party.clock import HOUR, LONGEST_SLOT, SHORTEST_SLOT
from printkit.problems import BadValue

SLOT_LIMITS: Mapping[str, Any] = {"least": SHORTEST_SLOT, "most_hours": LONGEST_SLOT // HOUR}  # for messages
DURATION = re.compile(
    r"(?:(?P<hours>\d+(?:[.,]\d+)?) ?(?:h|hrs?|hours?|:(?=\d\d))[ ,]*(?:and )?)?"
    r"(?:(?P<minutes>\d+) ?(?:m|mins?|minutes?)?)?\.?"
)
RANGE = r"(?:from |between )?(?P<low>.+?)(?: ?[-–—] ?| (?:to|and|or) | (?=\d))(?P<high>.+)"
HEDGE = r"^(?:about|around|roughly|approx\w*\.?|up to|max\.?|~) ?| ?(?:-?ish|or so|max|tops)$"
MINUTES_OF_PHRASE = {"half an hour": 30, "an hour": 60, "one hour": 60, "an hour and a half": 90, "two hours": 120}
SHORTEST_LOW_END_MINUTES = 10  # so that "1 30" and "1-30" aren't taken for ranges


def read_minutes(value: object) -> int:
    """Parse the `minutes` setting, in any of our languages. A range gives its upper end.

    Raises BadValue if it is no length of time, or too short or too long for a game.
    """
    text = re.sub(HEDGE, "", as_short_text(value).casefold())
    for english in _english_readings(text):
        minutes = _parse_duration_or_range(english)
        if minutes is None:
            continue
        if not SHORTEST_SLOT <= minutes <= LONGEST_SLOT:
            raise BadValue("odd-length", text=text, minutes=minutes, **SLOT_LIMITS)
        return minutes
    raise BadValue("not-a-length", text=text)


def _english_readings(text: str) -> Iterator[str]:
    """Yield a length of time as it is, and then its English from each other language, without words like "about"."""
    yield text
    for english in translations(text, "length"):
        yield re.sub(HEDGE, "", english)


def _parse_duration_or_range(text: str) -> int | None:
    """Return the minutes in an English length of time, or in the upper end of a range, or None if it is neither."""
    minutes = _parse_duration(text)
    if minutes is not None:
        return minutes
    ends = re.fullmatch(RANGE, text)
    if not ends:
        return None
    # In "1-2 hours" the first number borrows the second's unit.
    is_in_hours = re.fullmatch(r"\d(?:[.,]\d)?", ends["low"]) and "h" in ends["high"]
    low = _parse_duration(f"{ends['low']} h" if is_in_hours else ends["low"])
    high = _parse_duration(ends["high"])
    return high if low and high and SHORTEST_LOW_END_MINUTES <= low < high else None


def _parse_duration(text: str) -> int | None:
    """Return the minutes in one English length of time, such as "1h30" or "an hour", or None if it is unclear."""
    match = DURATION.fullmatch(text)
    if not match or not (match["hours"] or match["minutes"]):
        return MINUTES_OF_PHRASE.get(text)
    hours = (match["hours"] or "0").replace(",", ".")
    if hours.endswith((".15", ".30", ".45")):  # 1.30 hours may be 90 minutes or 78
        return None
    return round(HOUR * float(hours)) + int(match["minutes"] or 0)

"""Clock times and lengths of time as people type them."""

import datetime
import re
from collections.abc import Mapping, Set
from itertools import chain
from typing import Any
from unicodedata import normalize

from printkit.inputs.glossaries import translations, translations_by_language
from printkit.inputs.values import as_short_text
from printkit.inputs.zones import split_zone
from printkit.languages import ENGLISH, LANGUAGES, load_toml
from printkit.party.clock import DAY, HALF_DAY, LONGEST_SLOT, SHORTEST_SLOT, Clock
from printkit.problems import BadValue

SLOT_LIMITS: Mapping[str, Any] = {"least": SHORTEST_SLOT, "most_hours": LONGEST_SLOT // 60}
TIME = re.compile(
    r"(?P<hour>\d\d?)(?:(?P<separator>[:.]| ?h ?|)(?P<minute>\d\d)(?::\d\d)?|(?P<bare_h> ?h))?"
    r"(?:(?P<suffix> ?[ap](?:\.? ?m)?\.?)| ?(?P<of_24>uhr|hrs?|hs|hours|h))?(?![^\W_])",
    re.IGNORECASE,
)
NAMED_TIMES = {"noon": HALF_DAY, "midday": HALF_DAY, "midnight": 0}
HOURS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
FRACTIONS = {"half past": 30, "quarter past": 15, "quarter after": 15, "quarter to": -15, "half to": -30}
PARTS_OF_DAY = {"morning": "am", "afternoon": "pm", "evening": "pm", "tonight": "pm", "night": "pm"}
# A time is read only among words that we know, since any other may change it: "ten to 7", "before 7pm".
AROUND_AN_HOUR = (
    "about around approx approximately roughly ca circa at from start starts starting begins sharp promptly prompt "
    "on the dot o'clock oclock or so in this time local standard onwards doors"
)
# These do no harm beside the game's start or finish, whose sentences say as much. An arrival needs them.
LIMITS_AND_DAYS = "by until till til latest day today monday tuesday wednesday thursday friday saturday sunday "
LIMITS_AND_DAYS += "mon tue wed thu fri sat sun"
# A glossary's words for the parts of the day, with the first of the twelve hours that each may be.
HOURS_FROM = {"smallhours": 0, "beforenoon": 1, "aroundnoon": 10, "pastnoon": 12, "afterdark": 17}
BESIDE_A_TIME = {*AROUND_AN_HOUR.split(), *PARTS_OF_DAY, *HOURS_FROM, "a"}
BESIDE_THE_GAMES_TIME = BESIDE_A_TIME | set(LIMITS_AND_DAYS.split())
KNOWN_WORDS = {*BESIDE_THE_GAMES_TIME, *" ".join(FRACTIONS).split(), *NAMED_TIMES, *HOURS, "thirty"}
LENGTH = re.compile(
    r"(?:(?P<hours>\d+(?:[.,]\d+)?) ?(?:h|hrs?|hours?|:(?=\d\d))[ ,]*(?:and )?)?"
    r"(?:(?P<minutes>\d+) ?(?:m|mins?|minutes?)?)?\.?"
)
NAMED_LENGTHS = {"half an hour": 30, "an hour": 60, "one hour": 60, "an hour and a half": 90, "two hours": 120}


def read_clock(value: object, harmless: Set[str] = BESIDE_THE_GAMES_TIME) -> Clock:
    """Reads a time of day. `harmless` are the words that may stand beside it, and are dropped."""
    if isinstance(value, datetime.time):
        return Clock(value.hour * 60 + value.minute, twelve_hour=False, typed=value)
    typed = as_short_text(value)
    text, zone = split_zone(next(iter(_in_english(typed).values())))
    text = re.sub(r"(?<=\d) ?(?i:[h@] )?(?=:\d\d)", "", text)  # a glossary gives "y cuarto" as ":15"
    text = re.sub(rf"(?i)\b({'|'.join(HOURS)})\b", lambda hour: str(HOURS.index(hour[0].lower()) + 1), text)
    text = re.sub(r"(?i)(?<=\d)[ -]thirty\b", ":30", text)
    shift = 0
    if fraction := re.search("|".join(FRACTIONS), text, re.IGNORECASE):
        text, shift = text.replace(fraction[0], ""), FRACTIONS[fraction[0].lower()]
    named = re.search(rf"(?:\b12(?::00)? ?|\b)({'|'.join(NAMED_TIMES)})\b", text, re.IGNORECASE)
    found = named or TIME.search(text)
    clock = Clock(NAMED_TIMES[named[1].lower()]) if named else found and _clock(found, text)
    if not (found and clock):
        raise BadValue("not-a-time", text=typed)
    rest = f"{text[: found.start()]} {text[found.end() :]}".casefold()
    unknown = set(re.findall(r"[^\s,.!()~@:]+", rest)) - harmless
    if unknown or re.search(r"\d[:.]?\d{3}\d|[:.]\d(?!\d)", text):
        raise BadValue("not-a-time", text=typed)
    clock = _in_part_of_day(clock, text).after(shift)
    if clock.either_half and clock.minute < 60:  # half an hour before 1 is 12:30
        clock = clock.after(HALF_DAY)
    return clock._replace(typed=typed, zone=zone)


def languages_of_time(typed: str) -> frozenset[str]:
    """Return the languages in which a time's own words can be printed: "ab 18 Uhr" is German, and "6:30" is any."""
    if not (figures := TIME.fullmatch(split_zone(typed)[0].strip())):
        return frozenset(_in_english(typed))
    if (figures["of_24"] or "").lower() == "uhr":
        return frozenset(code for code in LANGUAGES if "uhr" in load_toml(code, "language")["clock_styles"])
    return frozenset(LANGUAGES)


def _in_english(typed: str) -> dict[str, str]:
    """Translate a time into English from each language that leaves the fewest of its words unknown."""

    def tidied(text: str) -> str:
        return re.sub(r"(?i)-?ish\b", " ", re.sub(r"(?i)(?<=\d) ?uhr ?(\d\d)\b", r":\1 Uhr", text))

    text = normalize("NFKC", typed).replace("’", "'")
    readings = {ENGLISH: tidied(text)}
    if not _unknown_words(readings[ENGLISH]):
        return readings
    # An @ keeps the place of a word that is dropped, or "19h à 23h" would close up into 19h23.
    translated = translations_by_language(text, "clock", ignored="@")
    readings |= {language: tidied(english) for language, english in translated}
    unknown = {language: _unknown_words(english) for language, english in readings.items()}
    return {language: english for language, english in readings.items() if unknown[language] == min(unknown.values())}


def _unknown_words(text: str) -> int:
    words = re.findall(r"[^\W\d]+(?:'[^\W\d]+)?", TIME.sub(" ", split_zone(text)[0]).casefold())
    return sum(word not in KNOWN_WORDS for word in words)


def _in_part_of_day(clock: Clock, text: str) -> Clock:
    """Other languages say "of the evening" where English has pm, and write the same time by the 24-hour clock."""
    first = next((hour for part, hour in HOURS_FROM.items() if part in text.split()), None)
    if first is None or clock.suffix or clock.minute >= 13 * 60:
        return clock
    minute = first * 60 + (clock.minute - first * 60) % HALF_DAY
    return clock._replace(minute=minute % DAY, twelve_hour=False, either_half=False)


def _clock(match: re.Match[str], text: str) -> Clock | None:
    hour, minute = int(match["hour"]), int(match["minute"] or 0)
    separator = "h" if match["bare_h"] else (match["separator"] or ":").strip().lower()
    words = re.findall(r"\w+", text.casefold())
    spoken = next((half for part, half in PARTS_OF_DAY.items() if part in words and hour < 12), "")
    if {"night", "tonight"} & set(words) and hour % 12 < 5:
        spoken = "am"
    elif "afternoon" in words and hour == 12:
        spoken = "pm"
    suffix = match["suffix"] or (spoken if 1 <= hour <= 12 else "")
    suffix = re.sub(r"(?i)(?<=[ap]m)\.", "", suffix)  # the full stop after "9pm" is the sentence's
    afternoon = "p" in suffix.lower()
    if minute < 60 and suffix and (1 <= hour <= 12 or (afternoon and 12 < hour < 24)):
        return Clock((hour % 12 + 12 * afternoon) * 60 + minute, True, separator, suffix)
    if minute < 60 and not suffix and hour * 60 + minute <= DAY:
        either_half = 1 <= hour <= 12 and not match[0].startswith("0")
        twelve_hour = either_half and not match["of_24"] and separator != "h"
        style = "uhr" if (match["of_24"] or "").lower() == "uhr" else "spaced" if " h" in match[0][:4] else ""
        return Clock((hour * 60 + minute) % DAY, twelve_hour, separator, "", either_half, style)
    return None


def read_minutes(value: object) -> int:
    text = _without_hedges(as_short_text(value).casefold())
    lengths = map(_length_or_range, chain([text], map(_without_hedges, translations(text, "length"))))
    if (minutes := next((each for each in lengths if each is not None), None)) is None:
        raise BadValue("not-a-length", text=text)
    if not SHORTEST_SLOT <= minutes <= LONGEST_SLOT:
        raise BadValue("odd-length", text=text, minutes=minutes, **SLOT_LIMITS)
    return minutes


def _without_hedges(text: str) -> str:
    hedges = r"^(?:about|around|roughly|approx\w*\.?|up to|max\.?|~) ?| ?(?:-?ish|or so|max|tops)$"
    return re.sub(hedges, "", text)


def _length_or_range(text: str) -> int | None:
    """The minutes in a length of time, or in the upper end of a range."""
    if (length := _length(text)) is not None:
        return length
    ends = re.fullmatch(r"(?:from |between )?(.+?)(?: ?[-–—] ?| (?:to|and|or) | (?=\d))(.+)", text)
    if not ends or (high := _length(ends[2])) is None:
        return None
    # In "1-2 hours" the first number borrows the second's unit.
    in_hours = re.fullmatch(r"\d(?:[.,]\d)?", ends[1]) and "h" in ends[2]
    low = _length(f"{ends[1]} h" if in_hours else ends[1])
    return high if low and 10 <= low < high else None


def _length(text: str) -> int | None:
    match = LENGTH.fullmatch(text)
    # 1.30 hours may be 90 minutes or 78.
    if not (match and (match["hours"] or match["minutes"])) or re.search(r"[.,](15|30|45)$", match["hours"] or ""):
        return NAMED_LENGTHS.get(text)
    return round(60 * float((match["hours"] or "0").replace(",", "."))) + int(match["minutes"] or 0)

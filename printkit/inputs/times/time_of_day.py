"""Parses a time of day as people type it: "7:30pm", "half past seven", "19 Uhr" or "a las 7 de la tarde ET"."""

import datetime
import re
from collections.abc import Set
from unicodedata import normalize

from printkit.inputs.times.zones import split_zone
from printkit.inputs.typed.glossaries import translations_by_language
from printkit.inputs.typed.plain_values import as_short_text
from printkit.languages import ENGLISH, LANGUAGES, load_toml
from printkit.party.clock import DAY, HALF_DAY, HOUR, Clock
from printkit.problems import BadValue

TIME = re.compile(
    r"(?P<hour>\d\d?)(?:(?P<separator>[:.]| ?h ?|)(?P<minute>\d\d)(?::\d\d)?|(?P<bare_h> ?h))?"
    r"(?:(?P<suffix> ?[ap](?:\.? ?m)?\.?)| ?(?P<of_24>uhr|hrs?|hs|hours|h))?(?![^\W_])",
    re.IGNORECASE,
)
WRONG_NUMBER_OF_DIGITS = re.compile(r"\d[:.]?\d{3}\d|[:.]\d(?!\d)")  # as in "12345" and "7:5"
MINUTE_OF_NAMED_TIME = {"noon": HALF_DAY, "midday": HALF_DAY, "midnight": 0}
HOUR_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
MINUTES_OF_FRACTION = {"half past": 30, "quarter past": 15, "quarter after": 15, "quarter to": -15, "half to": -30}
SUFFIX_OF_PART_OF_DAY = {"morning": "am", "afternoon": "pm", "evening": "pm", "tonight": "pm", "night": "pm"}
# The glossaries' words for other languages' parts of the day, with the first of the twelve hours that each may be.
FIRST_HOUR_OF_PART_OF_DAY = {"smallhours": 0, "beforenoon": 1, "aroundnoon": 10, "pastnoon": 12, "afterdark": 17}

# A time is read only among words that we know, since any other may change it: "ten to 7", "before 7pm".
FILLER_WORDS = (
    "a about around approx approximately roughly ca circa at from start starts starting begins sharp promptly prompt "
    "on the dot o'clock oclock or so in this time local standard onwards doors"
)
# These may be dropped from the game's start or finish, whose sentences say as much. An arrival needs them.
LIMITS_AND_DAYS = (
    "by until till til latest day today monday tuesday wednesday thursday friday saturday sunday "
    "mon tue wed thu fri sat sun"
)
BESIDE_A_TIME = {*FILLER_WORDS.split(), *SUFFIX_OF_PART_OF_DAY, *FIRST_HOUR_OF_PART_OF_DAY}
BESIDE_THE_GAMES_TIME = BESIDE_A_TIME | set(LIMITS_AND_DAYS.split())
KNOWN_WORDS = {
    *BESIDE_THE_GAMES_TIME,
    *" ".join(MINUTES_OF_FRACTION).split(),
    *MINUTE_OF_NAMED_TIME,
    *HOUR_WORDS,
    "thirty",
}


def read_clock(value: object, allowed_words: Set[str] = BESIDE_THE_GAMES_TIME) -> Clock:
    """Parse a time of day, with any zone, from text in any of our languages or from a `datetime.time`.

    Raises BadValue if it is no time, or has any word beside it other than the `allowed_words`, which are dropped.
    """
    if isinstance(value, datetime.time):
        return Clock(value.hour * HOUR + value.minute, twelve_hour=False, typed=value)
    typed = as_short_text(value)
    english, *_ = _best_translations(typed).values()
    text, zone = split_zone(english)
    text, minutes_from_the_hour = _split_fraction(_with_hours_in_figures(text))
    clock, rest = _find_time(text)
    other_words = set(re.findall(r"[^\s,.!()~@:]+", rest.casefold()))
    if not clock or other_words - allowed_words or WRONG_NUMBER_OF_DIGITS.search(text):
        raise BadValue("not-a-time", text=typed)
    clock = _apply_part_of_day(clock, text).after(minutes_from_the_hour)
    if clock.lacks_am_or_pm and clock.minute < HOUR:  # half an hour before 1 is 12:30
        clock = clock.after(HALF_DAY)
    return clock._replace(typed=typed, zone=zone)


def languages_of_time(typed: str) -> frozenset[str]:
    """Return the languages in which a time can be printed as it was typed: German for "ab 18 Uhr", all for "6:30"."""
    without_zone, _ = split_zone(typed)
    figures = TIME.fullmatch(without_zone.strip())
    if not figures:
        return frozenset(_best_translations(typed))
    if _ends_with_uhr(figures):
        return frozenset(code for code in LANGUAGES if "uhr" in load_toml(code, "language")["clock_styles"])
    return frozenset(LANGUAGES)


def _best_translations(typed: str) -> dict[str, str]:
    """Return a time translated into English, by the code of each language that leaves the fewest words unknown.

    There is always at least one, and a time that is plain English has only that.
    """
    text = normalize("NFKC", typed).replace("’", "'")
    readings = {ENGLISH: _simplify_spelling(text)}
    if not _count_unknown_words(readings[ENGLISH]):
        return readings
    # An @ keeps the place of a word that is dropped, or "19h à 23h" would close up into 19h23.
    for language, english in translations_by_language(text, "clock", ignored="@"):
        readings[language] = _simplify_spelling(english)
    unknown = {language: _count_unknown_words(english) for language, english in readings.items()}
    fewest = min(unknown.values())
    return {language: english for language, english in readings.items() if unknown[language] == fewest}


def _simplify_spelling(text: str) -> str:
    """Return the text with "19 Uhr 30" written as "19:30 Uhr", and without the "ish" of "7ish"."""
    text = re.sub(r"(?i)(?<=\d) ?uhr ?(\d\d)\b", r":\1 Uhr", text)
    return re.sub(r"(?i)-?ish\b", " ", text)


def _count_unknown_words(text: str) -> int:
    """Return how many words of a text are neither a time, a zone, nor English that we know beside a time."""
    without_zone, _ = split_zone(text)
    words = re.findall(r"[^\W\d]+(?:'[^\W\d]+)?", TIME.sub(" ", without_zone).casefold())
    return len([word for word in words if word not in KNOWN_WORDS])


def _with_hours_in_figures(text: str) -> str:
    """Return English text with any hour that is spelled out put in figures: "seven thirty" gives "7:30"."""
    text = re.sub(r"(?<=\d) ?(?i:[h@] )?(?=:\d\d)", "", text)  # a glossary gives "y cuarto" as ":15"
    text = re.sub(rf"(?i)\b({'|'.join(HOUR_WORDS)})\b", lambda hour: str(HOUR_WORDS.index(hour[0].lower()) + 1), text)
    return re.sub(r"(?i)(?<=\d)[ -]thirty\b", ":30", text)


def _split_fraction(text: str) -> tuple[str, int]:
    """Return the text without any "half past" or "quarter to", and the minutes that it adds: 30, -15, or 0 for none."""
    fraction = re.search("|".join(MINUTES_OF_FRACTION), text, re.IGNORECASE)
    if not fraction:
        return text, 0
    return text.replace(fraction[0], ""), MINUTES_OF_FRACTION[fraction[0].lower()]


def _find_time(text: str) -> tuple[Clock | None, str]:
    """Return the time in English text, named or in figures, and the rest of the text. With no valid one it is None."""
    named = re.search(rf"(?:\b12(?::00)? ?|\b)({'|'.join(MINUTE_OF_NAMED_TIME)})\b", text, re.IGNORECASE)
    found = named or TIME.search(text)
    if not found:
        return None, text
    clock = Clock(MINUTE_OF_NAMED_TIME[named[1].lower()]) if named else _clock_from_figures(found, text)
    return clock, f"{text[: found.start()]} {text[found.end() :]}"


def _clock_from_figures(figures: re.Match[str], text: str) -> Clock | None:
    """Return the time that a match of TIME stands for, or None if there is no such time, as for "25:00" or "0pm".

    `text` is all that was typed, where words such as "evening" may stand for am or pm.
    """
    hour, minute = int(figures["hour"]), int(figures["minute"] or 0)
    if minute >= HOUR:
        return None
    separator = "h" if figures["bare_h"] else (figures["separator"] or ":").strip().lower()
    suffix = figures["suffix"] or _suffix_in_words(hour, text)
    suffix = re.sub(r"(?i)(?<=[ap]m)\.", "", suffix)  # the full stop after "9pm" is the sentence's
    if suffix:
        is_pm = "p" in suffix.lower()
        if not 1 <= hour <= (23 if is_pm else 12):
            return None
        hour = hour % 12 + (12 if is_pm else 0)
        return Clock(hour * HOUR + minute, twelve_hour=True, separator=separator, suffix=suffix)
    if hour * HOUR + minute > DAY:
        return None
    either_half = 1 <= hour <= 12 and not figures[0].startswith("0")
    return Clock(
        minute=(hour * HOUR + minute) % DAY,
        twelve_hour=either_half and not figures["of_24"] and separator != "h",
        separator=separator,
        lacks_am_or_pm=either_half,
        style=_style_of(figures),
    )


def _suffix_in_words(hour: int, text: str) -> str:
    """Return the "am" or "pm" that words such as "evening" give an hour from 1 to 12, or "" if nothing does."""
    if not 1 <= hour <= 12:
        return ""
    words = set(re.findall(r"\w+", text.casefold()))
    if words & {"night", "tonight"} and hour % 12 < 5:
        return "am"
    if hour == 12:
        return "pm" if "afternoon" in words else ""
    return next((suffix for part, suffix in SUFFIX_OF_PART_OF_DAY.items() if part in words), "")


def _style_of(figures: re.Match[str]) -> str:
    """Return the style of a match of TIME: "uhr" for "19 Uhr", "spaced" for "19 h 30", and otherwise ""."""
    if _ends_with_uhr(figures):
        return "uhr"
    return "spaced" if " h" in figures[0][:4] else ""


def _ends_with_uhr(figures: re.Match[str]) -> bool:
    """Return True if a match of TIME ends with the German "Uhr"."""
    return (figures["of_24"] or "").lower() == "uhr"


def _apply_part_of_day(clock: Clock, text: str) -> Clock:
    """Return the time on the 24-hour clock if the text has a translated part of the day, as for "7 de la tarde".

    Otherwise, or if the time already shows its half of the day, it is returned unchanged.
    """
    first_hour = next((hour for part, hour in FIRST_HOUR_OF_PART_OF_DAY.items() if part in text.split()), None)
    if first_hour is None or clock.suffix or clock.minute >= 13 * HOUR:
        return clock
    earliest = first_hour * HOUR
    minute = earliest + (clock.minute - earliest) % HALF_DAY
    return clock._replace(minute=minute % DAY, twelve_hour=False, lacks_am_or_pm=False)

"""Parses the `arrive` setting: one time, a range of two, or the host's own words with any times in them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from printkit.inputs.clock import BESIDE_A_TIME, BESIDE_THE_GAMES_TIME, languages_of_time, read_clock
from printkit.inputs.glossaries import any_of
from printkit.party.clock import Clock
from printkit.party.event import Arrival, ArrivalKind
from printkit.problems import BadValue

DASHES = "-‐‑‒–—−~→"
MEANS_OR_LATER = {"from", "onwards"}
MOST_WORDS_IN_A_TIME = 9  # "de las 6 a las 9 de la noche"
WORD = re.compile(r"(?:[^\s,;!?|/()]|/(?=[A-Z][a-z]))+")  # a slash parts words, except in Europe/Berlin
MINUTES_TO_THE_HOUR = re.compile(r"(?i)(?:five|ten) to ")  # "ten to 7" is more likely 6:50 than a range
TIME_MARK = re.compile(r"(?i)\d(?:[:.h]\d\d|[ap]\b| ?(?:[ap]\.? ?m|h|hrs?|hs|uhr|heures?|horas?)\b)")
SHORT_DATE = re.compile(r"\d\.(?:0?[1-9]|1[0-2])\.")  # the German "17.12."


class Times(NamedTuple):
    """One time, or the two ends of a range."""

    first: Clock
    last: Clock | None = None


class ParsedArrival(NamedTuple):
    arrival: Arrival  # a range is a WINDOW, until hours.py has set it against the party's other times
    later: Clock | None = None  # a further time among the host's words, such as that of dinner


def parse_arrival(typed: str) -> ParsedArrival:
    """Parse the setting. Any text is accepted, since what isn't understood is printed as it was typed."""
    if not typed:
        return ParsedArrival(Arrival())
    for kind, harmless in ((ArrivalKind.AT, BESIDE_A_TIME - MEANS_OR_LATER), (ArrivalKind.FROM, BESIDE_A_TIME)):
        with suppress(BadValue):
            time = read_clock(typed, harmless)
            return ParsedArrival(Arrival(kind, typed, time, languages=languages_of_time(typed)))
    if whole := _read_range(typed):
        return ParsedArrival(Arrival(ArrivalKind.WINDOW, typed, *whole))
    mentions = _times_among_words(typed)
    times, rest = next(mentions, None) or _time_before_a_dash(typed)
    if not times:
        return ParsedArrival(Arrival(ArrivalKind.WORDS, typed))
    others = (mention.last or mention.first for mention, _ in mentions)
    later = next((time for time in others if time.zone in ("", times.first.zone)), None)
    if not times.last and (end := _stated_end(rest)):
        return ParsedArrival(Arrival(ArrivalKind.OWN_LINE, typed, times.first, end))
    # "Arrive" can't go before the party's hours, as in "6pm till late", or a programme such as "doors 6pm, dinner 7pm".
    gives_hours = times.last or re.match(rf"(?i)\s*(?:[{DASHES}]\S|{any_of('until')}\b)", rest)
    is_programme = later and re.match(r"\s*[,;]", rest) and not typed[0].isdigit()
    kind = ArrivalKind.OWN_LINE if gives_hours or is_programme else ArrivalKind.WORDS
    return ParsedArrival(Arrival(kind, typed, *times), later)


def _stated_end(text: str) -> Clock | None:
    """Return the time in a clause that says only when the party ends, such as "ends at 11pm" or "Ende 23 Uhr"."""
    for clause in re.split(r"[,;()]|\. (?=[A-Z])", text):
        time, count = re.subn(rf"(?i)^\s*{any_of('party_ends')}:? | {any_of('party_ends')}\W*$", "", clause)
        with suppress(BadValue):
            if count:
                return read_clock(time)
    return None


def _read_range(text: str) -> Times | None:
    """Read text that is nothing but a range, such as "6-9pm" or "entre 19h et 20h"."""
    opening = _opening().match(text)
    both_times = text[opening.end() :] if opening else text
    if MINUTES_TO_THE_HOUR.match(text):
        return None
    # "7 y 15" is a quarter past seven, so an "and" joins two times only after a "between".
    for joiner in _joiner(with_and=bool(opening)).finditer(both_times):
        with suppress(BadValue):
            before, after = both_times[: joiner.start()], both_times[joiner.end() :]
            return Times(read_clock(before, BESIDE_A_TIME), read_clock(after, BESIDE_A_TIME))
    return None


@cache
def _opening() -> re.Pattern[str]:
    return re.compile(rf"(?i){any_of('between')}\s+")


@cache
def _joiner(with_and: bool) -> re.Pattern[str]:
    words = f"{any_of('until')}|{any_of('and')}" if with_and else any_of("until")
    return re.compile(rf"(?i)[{DASHES}]+|\s(?:{words})(?=\s)")


def _times_among_words(text: str) -> Iterator[tuple[Times, str]]:
    """Yield each time or range in a text, with the text that follows it. The longest run of words that reads wins."""
    words = list(WORD.finditer(text))
    start = 0
    while start < len(words):
        for end in range(min(len(words), start + MOST_WORDS_IN_A_TIME), start, -1):
            left, right = words[start].start(), words[end - 1].end()
            if times := _read_phrase(text[:left], text[left:right], text[right:]):
                yield times, text[right:]
                start = end - 1
                break
        start += 1


def _time_before_a_dash(text: str) -> tuple[Times | None, str]:
    """Read the time in a text such as "6pm-late", where a dash holds it and a word together."""
    time, *rest = re.split(f"(?=[{DASHES}])", text, maxsplit=1)
    return (_read_phrase("", time, rest[0]), rest[0]) if rest else (None, "")


def _read_phrase(before: str, phrase: str, after: str) -> Times | None:
    """Read a few words of a longer text as a time or a range, unless the words round them suggest otherwise."""
    ends_clause = not re.match(r"\s*[^\W_]|/\d", after)
    if phrase.lower().endswith(" et") and not ends_clause and (phrase.endswith("et") or after.isupper()):
        return None  # it is the French "and", and not Eastern Time
    if SHORT_DATE.search(phrase) or re.search(rf"(?i)\s{any_of('until')}$", phrase):  # "6 a" is no 6 am here
        return None
    try:
        times = Times(read_clock(phrase, BESIDE_THE_GAMES_TIME))
    except BadValue:
        if not (both := _read_range(phrase)):
            return None
        times = both
    time = times.last or times.first
    # The last word of "6pm Central" is no zone if "Park" follows it.
    is_zone_by_name = time.zone and time.zone not in phrase.upper() and not phrase.lower().endswith(" time")
    if is_zone_by_name and not ends_clause and after.split()[0] != "for":
        return None
    return times if _is_a_time(before, phrase, after, time, ends_clause) else None


def _is_a_time(before: str, phrase: str, after: str, time: Clock, ends_clause: bool) -> bool:
    """Tell a time from a number that may be a gate, a house, a day of the month or a count of minutes."""
    is_first_choice = re.match(rf"(?i)\s*(?:{any_of('or')} |/(?=\d+(?::| ?[ap]m)))\s*\d", after)  # "7 or 8pm"
    if TIME_MARK.search(phrase) or is_first_choice:
        return True
    if not time.either_half:
        # Words such as "noon" or "de la tarde" make it certain, but so does a bare 17 or 07.
        return not re.search(r"\b(?:0|1[3-9]|[2-9]\d|\d{3})", phrase)
    is_introduced = not before.strip() or phrase[0].isalpha()
    return is_introduced and (ends_clause or after.split()[0] == "for")  # as in "at 6, with dinner at 7"

"""Parses the `arrive` setting: one time, a range of two, or the host's own words with any times in them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from printkit.inputs.times.time_of_day import BESIDE_A_TIME, BESIDE_THE_GAMES_TIME, languages_of_time, read_clock
from printkit.inputs.typed.glossaries import any_of
from printkit.party.clock import Clock
from printkit.party.event import Arrival, ArrivalKind
from printkit.problems import BadValue

DASHES = "-‐‑‒–—−~→"
MEANS_OR_LATER = {"from", "onwards"}
MOST_WORDS_IN_A_TIME = 9  # "de las 6 a las 9 de la noche"
WORD = re.compile(r"(?:[^\s,;!?|/()]|/(?=[A-Z][a-z]))+")  # a slash parts words, except in Europe/Berlin
MINUTES_TO_THE_HOUR = re.compile(r"(?i)(?:five|ten) to ")  # "ten to 7" is more likely 6:50 than a range
# What shows that a number is a time: minutes, am or pm, or a word for "hours".
TIME_MARK = re.compile(r"(?i)\d(?:[:.h]\d\d|[ap]\b| ?(?:[ap]\.? ?m|h|hrs?|hs|uhr|heures?|horas?)\b)")
SHORT_DATE = re.compile(r"\d\.(?:0?[1-9]|1[0-2])\.")  # the German "17.12."
NOT_A_TWELVE_HOUR_FIGURE = re.compile(r"\b(?:0|1[3-9]|[2-9]\d|\d{3})")


class TimeOrRange(NamedTuple):
    """One time, or the two ends of a range."""

    first: Clock
    last: Clock | None = None


class ParsedArrival(NamedTuple):
    """The `arrive` setting, before its times are compared with the party's others. Any range is still a WINDOW."""

    arrival: Arrival
    later: Clock | None = None  # a further time among the host's words, such as that of dinner


def parse_arrival(typed: str) -> ParsedArrival:
    """Parse the `arrive` setting. Any text is accepted, since what isn't understood is printed as it was typed."""
    if not typed:
        return ParsedArrival(Arrival())
    allowed_words_by_kind = {ArrivalKind.AT: BESIDE_A_TIME - MEANS_OR_LATER, ArrivalKind.FROM: BESIDE_A_TIME}
    for kind, allowed_words in allowed_words_by_kind.items():
        with suppress(BadValue):
            time = read_clock(typed, allowed_words)
            return ParsedArrival(Arrival(kind, typed, time, languages=languages_of_time(typed)))
    if window := _parse_range(typed):
        return ParsedArrival(Arrival(ArrivalKind.WINDOW, typed, window.first, window.last))
    return _parse_free_text(typed)


def _parse_free_text(typed: str) -> ParsedArrival:
    """Parse an `arrive` setting that is more than a time or a range, such as "doors 6pm, dinner 7pm"."""
    mentions = _find_times(typed)
    times, rest = next(mentions, None) or _parse_time_before_a_dash(typed)
    if not times:
        return ParsedArrival(Arrival(ArrivalKind.WORDS, typed))
    other_times = (mention.last or mention.first for mention, _ in mentions)
    later = next((time for time in other_times if time.zone in ("", times.first.zone)), None)
    if not times.last and (end := _find_party_end(rest)):
        return ParsedArrival(Arrival(ArrivalKind.OWN_LINE, typed, times.first, end))
    # "Arrive" can't go before the party's hours, as in "6pm till late", or a programme such as "doors 6pm, dinner 7pm".
    gives_hours = times.last or re.match(rf"(?i)\s*(?:[{DASHES}]\S|{any_of('until')}\b)", rest)
    is_programme = later and re.match(r"\s*[,;]", rest) and not typed[0].isdigit()
    kind = ArrivalKind.OWN_LINE if gives_hours or is_programme else ArrivalKind.WORDS
    return ParsedArrival(Arrival(kind, typed, times.first, times.last), later)


def _find_party_end(text: str) -> Clock | None:
    """Return the time in a clause that says only when the party ends, such as "ends at 11pm", or None if none does."""
    ends = any_of("party_ends")
    for clause in re.split(r"[,;()]|\. (?=[A-Z])", text):
        time = re.sub(rf"(?i)^\s*{ends}:? | {ends}\W*$", "", clause)
        if time != clause:
            with suppress(BadValue):
                return read_clock(time)
    return None


def _parse_range(text: str) -> TimeOrRange | None:
    """Parse text that is nothing but a range of times, such as "6-9pm" or "entre 19h et 20h". Any other gives None."""
    if MINUTES_TO_THE_HOUR.match(text):
        return None
    opening = _between_pattern().match(text)
    both_times = text[opening.end() :] if opening else text
    # "7 y 15" is a quarter past seven, so an "and" joins two times only after a "between".
    for joiner in _joiner_pattern(with_and=bool(opening)).finditer(both_times):
        with suppress(BadValue):
            before, after = both_times[: joiner.start()], both_times[joiner.end() :]
            return TimeOrRange(read_clock(before, BESIDE_A_TIME), read_clock(after, BESIDE_A_TIME))
    return None


@cache
def _between_pattern() -> re.Pattern[str]:
    """Return a regex for the word that may open a range of times, such as "between" or "from", in any language."""
    return re.compile(rf"(?i){any_of('between')}\s+")


@cache
def _joiner_pattern(with_and: bool) -> re.Pattern[str]:
    """Return a regex for what joins the two times of a range: a dash, any language's "until", and maybe its "and"."""
    words = f"{any_of('until')}|{any_of('and')}" if with_and else any_of("until")
    return re.compile(rf"(?i)[{DASHES}]+|\s(?:{words})(?=\s)")


def _find_times(text: str) -> Iterator[tuple[TimeOrRange, str]]:
    """Yield each time or range in a text, with the text that follows it. The longest run of words that parses wins."""
    words = list(WORD.finditer(text))
    start = 0
    while start < len(words):
        next_start = start + 1
        for end in range(min(len(words), start + MOST_WORDS_IN_A_TIME), start, -1):
            left, right = words[start].start(), words[end - 1].end()
            if times := _parse_in_context(text[:left], text[left:right], text[right:]):
                yield times, text[right:]
                next_start = end
                break
        start = next_start


def _parse_time_before_a_dash(text: str) -> tuple[TimeOrRange | None, str]:
    """Parse what stands before the first dash, as in "6pm-late". Return that time or None, and the rest of the text."""
    dash = re.search(f"[{DASHES}]", text)
    if not dash:
        return None, ""
    time, rest = text[: dash.start()], text[dash.start() :]
    return _parse_in_context("", time, rest), rest


def _parse_in_context(before: str, phrase: str, after: str) -> TimeOrRange | None:
    """Parse a phrase of a longer text as a time or a range.

    Returns None if it is neither, or if the text `before` or `after` it suggests that it means something else.
    """
    ends_clause = not re.match(r"\s*[^\W_]|/\d", after)
    if phrase.lower().endswith(" et") and not ends_clause and (phrase.endswith("et") or after.isupper()):
        return None  # it is the French "and", and not Eastern Time
    if SHORT_DATE.search(phrase) or re.search(rf"(?i)\s{any_of('until')}$", phrase):  # "6 a" is no 6 am here
        return None
    times: TimeOrRange | None
    try:
        times = TimeOrRange(read_clock(phrase, BESIDE_THE_GAMES_TIME))
    except BadValue:
        times = _parse_range(phrase)
    if not times:
        return None
    time = times.last or times.first
    is_complete = ends_clause or after.split()[0] == "for"  # as in "6 for drinks"
    # The last word of "6pm Central" is no zone if "Park" follows it.
    is_zone_by_name = time.zone and time.zone not in phrase.upper() and not phrase.lower().endswith(" time")
    if is_zone_by_name and not is_complete:
        return None
    if _is_surely_a_time(phrase, after, time):
        return times
    # A bare hour may be a gate, a house or a count, unless it stands apart as in "at 6, with dinner at 7".
    is_introduced = not before.strip() or phrase[0].isalpha()
    return times if time.lacks_am_or_pm and is_introduced and is_complete else None


def _is_surely_a_time(phrase: str, after: str, time: Clock) -> bool:
    """Return True if a phrase that parsed as `time` can't be just a number: "7:30", "noon", or the 7 of "7 or 8pm"."""
    is_first_of_two_choices = re.match(rf"(?i)\s*(?:{any_of('or')} |/(?=\d+(?::| ?[ap]m)))\s*\d", after)
    if TIME_MARK.search(phrase) or is_first_of_two_choices:
        return True
    # Words such as "de la tarde" settle the half of the day. So does a bare 17 or 07, but that may be any number.
    return not time.lacks_am_or_pm and not NOT_A_TWELVE_HOUR_FIGURE.search(phrase)

"""Parses and checks the party's date, and the one to reply by."""

import datetime
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from printkit.inputs.typed.glossaries import phrases_in, without_accents
from printkit.languages import LANGUAGES, load_toml
from printkit.party.event import Day
from printkit.problems import Report

ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
LEAP_YEAR = 2000  # for a date that names no year
DAY_OF_MONTH = r"(?<![\d:'.])(\d\d?)(?:st|nd|rd|th|er|[º°])?(?![\w:]|\.\d| ?[ap]\.?m\b)"
ORDINAL_ENDING = re.compile(r"(?<=\d)(?:st|nd|rd|th|er|ro|ten|o|\.?[º°])(?![a-z])")
SHORTEST_MONTH_LETTERS = 3
LONGEST_NOTICE_MONTHS = 6
DAYS_IN_A_YEAR = 365


class _NamedDate(NamedTuple):
    """A date that was typed with its month's name, and the weekday that was typed with it, which may be wrong."""

    date: datetime.date
    weekday: int | None  # Monday is 0, and None means that the host named none


def read_date(text: str) -> Day:
    """Parse an ISO date, or one with a month's name and a year. Any other text gives a `Day` with no `date`."""
    if ISO_DATE.fullmatch(text):
        with suppress(ValueError):
            return Day(text, datetime.date.fromisoformat(text))
    dates_by_language = {
        language: named.date
        for language, named in _parse_named_date(text).items()
        if named.weekday in (None, named.date.weekday())
    }
    dates = set(dates_by_language.values())
    if len(dates) != 1:
        return Day(text)
    return Day(text, dates.pop(), frozenset(dates_by_language))


def next_date_like(text: str, today: datetime.date) -> datetime.date | None:
    """Return the day within a year from today that a date with no year, such as "Jan 23rd", names, or None."""
    dates = (read_date(f"{text} {year}").date for year in (today.year, today.year + 1))
    return next((date for date in dates if date and 0 <= (date - today).days <= DAYS_IN_A_YEAR), None)


def check_dates(party: Day, reply_by: Day, today: datetime.date | None, report: Report) -> None:
    """Warn if the party's date or the one to reply by doesn't exist or has passed, or if the two don't fit together."""
    for setting, day in (("date", party), ("rsvp_by", reply_by)):
        if not day.date and _is_impossible_date(day.typed):
            report.warn("odd-date", setting, "odd-date", text=day.typed)
        elif not day.date and _parse_named_date(day.typed):
            report.warn("odd-date", setting, "wrong-weekday", text=day.typed)
    if today and _is_past(party, today):
        report.warn("past-date", "date", "past-date", text=party.typed)
    elif today and _is_past(reply_by, today):
        report.warn("past-date", "rsvp_by", "past-reply", {"rsvp_by": None}, text=reply_by.typed)
    if not (party.date and reply_by.date):
        return
    if reply_by.date > party.date:
        report.warn("odd-date", "rsvp_by", "late-reply", text=reply_by.typed, date=party.typed)
    elif _is_long_before(reply_by.date, party.date):
        report.warn("odd-date", "rsvp_by", "early-reply", text=reply_by.typed, date=party.typed)


def _parse_named_date(text: str) -> dict[str, _NamedDate]:
    """Parse a date such as "Fri 17 Dec 2027". Return it by the code of each language that knows all its words."""
    plain = ORDINAL_ENDING.sub(" ", without_accents(text))
    numbers = sorted(re.findall(r"\d+", plain), key=len)
    words = re.findall(r"[^\W\d_]+", plain)
    is_day_and_year = [len(number) for number in numbers] in ([1, 4], [2, 4])
    if not is_day_and_year or not words:
        return {}
    day, year = map(int, numbers)
    dates: dict[str, _NamedDate] = {}
    for language in LANGUAGES:
        for month, weekday in _months_and_weekdays(words, language):
            with suppress(ValueError):
                dates.setdefault(language, _NamedDate(datetime.date(year, month, day), weekday))
    return dates


def _months_and_weekdays(words: list[str], language: str) -> Iterator[tuple[int, int | None]]:
    """Yield each way to read all of a date's words in this language: a month from 1, and any weekday from 0."""
    match [word for word in words if word not in _listed_words(language, "date_words")]:
        case [only]:
            orders = [(only, "")]
        case [first, second]:
            orders = [(second, first), (first, second)]
        case _:
            return
    for month_word, weekday_word in orders:
        month_index = _index_of_name(month_word, language, "months")
        weekday = _index_of_name(weekday_word, language, "weekdays")
        has_unknown_weekday = weekday_word and weekday is None
        if month_index is not None and len(month_word) >= SHORTEST_MONTH_LETTERS and not has_unknown_weekday:
            yield month_index + 1, weekday


def _listed_words(language: str, key: str) -> list[str]:
    """Return the words under one key of a language's reading.toml, in lower case and without accents."""
    return phrases_in(without_accents(load_toml(language, "reading").get(key, "")))


def _index_of_name(word: str, language: str, key: str) -> int | None:
    """Return the index, among a language's "months" or "weekdays", of the name that starts with this word.

    Returns None if no name does, or if several do.
    """
    matches = [
        index
        for index, spellings in enumerate(_listed_words(language, key))
        if any(spelling.startswith(word) for spelling in spellings.split("/"))
    ]
    return matches[0] if len(matches) == 1 else None


def _is_long_before(earlier: datetime.date, later: datetime.date) -> bool:
    """Return True if the two dates are more than LONGEST_NOTICE_MONTHS apart."""
    months = 12 * (later.year - earlier.year) + later.month - earlier.month
    return months > LONGEST_NOTICE_MONTHS or (months == LONGEST_NOTICE_MONTHS and later.day > earlier.day)


def _is_past(day: Day, today: datetime.date) -> bool:
    """Return True if the date is before today or, where it wasn't understood, if its text names a past year."""
    if day.date:
        return day.date < today
    if ISO_DATE.fullmatch(day.typed):  # there is no such day, which has its own warning
        return False
    years = re.findall(r"(?<![\d:.])20[0-9]{2}(?![\d:]| ?h)|(?<=\d\.)20[0-9]{2}\b", day.typed)
    return bool(years) and int(max(years)) < today.year


def _is_impossible_date(text: str) -> bool:
    """Return True if the text has a day and a month, and no way of reading those makes a date, as with "31/11"."""
    year = re.search(r"(?<!\d)(?:19|20)\d\d(?!\d)", text)
    readings = list(_named_months_and_days(without_accents(text))) or _numeric_months_and_days(text)
    for month, day in readings:
        with suppress(ValueError):
            datetime.date(int(year[0]) if year else LEAP_YEAR, month, day)
            return False
    return bool(readings)


def _named_months_and_days(text: str) -> Iterator[tuple[int, int]]:
    """Yield a month and a day for each month's name in lower-case text that has a day's number before or after it."""
    for word in re.finditer(r"[a-z]{3,}", text):
        text_before = re.sub(r"(?<=\d)$", " ", text[: word.start()])
        text_after = text[word.end() :].removeprefix(".")
        day_before = re.search(rf"{DAY_OF_MONTH}\.?[ /-]*(?:(?:of|de) )?$", text_before)
        day_after = re.match(rf"[ /-]*(?:the )?{DAY_OF_MONTH}", text_after)
        if day := day_before or day_after:
            yield from ((month, int(day[1])) for month in _months_called(word[0]))


def _months_called(word: str) -> set[int]:
    """Return the months, from 1, that this word names or abbreviates in any language."""
    indexes = [_index_of_name(word, language, "months") for language in LANGUAGES]
    return {index + 1 for index in indexes if index is not None}


def _numeric_months_and_days(text: str) -> list[tuple[int, int]]:
    """Return each month and day that a date in figures may stand for: both (3, 4) and (4, 3) for "3/4"."""
    if year_first := re.search(r"(?<!\d)\d{4} ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)(?!\d)", text):
        return [(int(year_first[1]), int(year_first[2]))]
    if found := re.search(r"(?<![\d:])(\d\d?)(?:/|\. ?(?=\d\d?\.)|-(?=\d\d?-\d))(\d\d?)(?![\d:])", text):
        first, second = int(found[1]), int(found[2])
        return [(first, second), (second, first)]
    return []

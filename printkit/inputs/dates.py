"""Reads and checks the party's date, and the one to reply by."""

import datetime
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from printkit.inputs.glossaries import phrases_in, without_accents
from printkit.languages import LANGUAGES, load_toml
from printkit.party.event import Day
from printkit.problems import Report

ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
LEAP_YEAR = 2000  # for a date that names no year
DAY = r"(?<![\d:'.])(\d\d?)(?:st|nd|rd|th|er|[º°])?(?![\w:]|\.\d| ?[ap]\.?m\b)"
ORDINAL_ENDING = re.compile(r"(?<=\d)(?:st|nd|rd|th|er|ro|ten|o|\.?[º°])(?![a-z])")
LONGEST_NOTICE_MONTHS = 6


class _NamedDate(NamedTuple):
    date: datetime.date
    weekday: int | None  # the one that the host named, with Monday as 0


def read_date(text: str) -> Day:
    """Understand an ISO date, or one with a month's name and a year. Any other text is only printed."""
    if ISO_DATE.fullmatch(text):
        with suppress(ValueError):
            return Day(text, datetime.date.fromisoformat(text))
    readings = _readings(text)
    dates = {language: date for language, (date, weekday) in readings.items() if weekday in (None, date.weekday())}
    if len(set(dates.values())) != 1:
        return Day(text)
    return Day(text, next(iter(dates.values())), frozenset(dates))


def _readings(text: str) -> dict[str, _NamedDate]:
    """Return the date that the text names, in each language that knows every word of it."""
    plain = ORDINAL_ENDING.sub(" ", without_accents(text))
    numbers, words = re.findall(r"\d+", plain), re.findall(r"[^\W\d_]+", plain)
    if sorted(map(len, numbers)) not in ([1, 4], [2, 4]) or not words:
        return {}
    day, year = (int(number) for number in sorted(numbers, key=len))
    readings: dict[str, _NamedDate] = {}
    for language in LANGUAGES:
        match [word for word in words if word not in _names(language, "date_words")]:
            case [month]:
                orders = [(month, "")]
            case [first, second]:
                orders = [(second, first), (first, second)]
            case _:
                continue
        for month_word, weekday_word in orders:
            month_at, weekday = _position(month_word, language, "months"), _position(weekday_word, language, "weekdays")
            if month_at is not None and len(month_word) >= 3 and (weekday is not None or not weekday_word):
                with suppress(ValueError):
                    readings.setdefault(language, _NamedDate(datetime.date(year, month_at + 1, day), weekday))
    return readings


def _names(language: str, key: str) -> list[str]:
    return phrases_in(without_accents(load_toml(language, "reading").get(key, "")))


def _position(word: str, language: str, key: str) -> int | None:
    """Return the index of the one month or weekday that a word names, in full or shortened."""
    spellings = (name.split("/") for name in _names(language, key))
    matches = [index for index, names in enumerate(spellings) if any(name.startswith(word) for name in names)]
    return matches[0] if len(matches) == 1 else None


def check_dates(party: Day, reply_by: Day, today: datetime.date | None, report: Report) -> None:
    for setting, day in (("date", party), ("rsvp_by", reply_by)):
        if not day.date and _is_off_the_calendar(day.typed):
            report.warn("odd-date", setting, "odd-date", text=day.typed)
        elif not day.date and _readings(day.typed):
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


def _is_long_before(earlier: datetime.date, later: datetime.date) -> bool:
    months = 12 * (later.year - earlier.year) + later.month - earlier.month
    return months > LONGEST_NOTICE_MONTHS or (months == LONGEST_NOTICE_MONTHS and later.day > earlier.day)


def _is_past(day: Day, today: datetime.date) -> bool:
    if day.date:
        return day.date < today
    if ISO_DATE.fullmatch(day.typed):  # it is off the calendar, and has that warning
        return False
    years = re.findall(r"(?<![\d:.])20[0-9]{2}(?![\d:]| ?h)|(?<=\d\.)20[0-9]{2}\b", day.typed)
    return bool(years) and int(max(years)) < today.year


def _is_off_the_calendar(text: str) -> bool:
    """Whether it names a day and a month, and no way of reading those makes a date."""
    year = re.search(r"(?<!\d)(?:19|20)\d\d(?!\d)", text)
    readings = [*_in_words(without_accents(text))] or [*_in_figures(text)]
    for month, day in readings:
        with suppress(ValueError):
            datetime.date(int(year[0]) if year else LEAP_YEAR, month, day)
            return False
    return bool(readings)


def _in_words(text: str) -> Iterator[tuple[int, int]]:
    """The month and the day, for each month that the text names."""
    for word in re.finditer(r"[a-z]{3,}", text):
        before = re.search(rf"{DAY}\.?[ /-]*(?:(?:of|de) )?$", re.sub(r"(?<=\d)$", " ", text[: word.start()]))
        after = re.match(rf"[ /-]*(?:the )?{DAY}", text[word.end() :].removeprefix("."))
        if day := before or after:
            yield from ((month, int(day[1])) for month in _months_called(word[0]))


def _months_called(word: str) -> set[int]:
    positions = (_position(word, language, "months") for language in LANGUAGES)
    return {position + 1 for position in positions if position is not None}


def _in_figures(text: str) -> Iterator[tuple[int, int]]:
    if year_first := re.search(r"(?<!\d)\d{4} ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)(?!\d)", text):
        yield int(year_first[1]), int(year_first[2])
    elif found := re.search(r"(?<![\d:])(\d\d?)(?:/|\. ?(?=\d\d?\.)|-(?=\d\d?-\d))(\d\d?)(?![\d:])", text):
        yield from ((int(found[1]), int(found[2])), (int(found[2]), int(found[1])))

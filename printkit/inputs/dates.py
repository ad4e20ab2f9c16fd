"""The party's date, and the one to reply by. Only 2026-12-18 is restated, but any usual spelling is checked."""

import datetime
import re
from collections.abc import Iterator
from contextlib import suppress

from printkit.inputs.glossaries import phrases_in, without_accents
from printkit.languages import LANGUAGES, load_toml
from printkit.problems import Report

ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
LEAP_YEAR = 2000  # for a date that names no year
DAY = r"(?<![\d:'.])(\d\d?)(?:st|nd|rd|th|er|[º°])?(?![\w:]|\.\d| ?[ap]\.?m\b)"


def read_date(text: str) -> datetime.date | str:
    with suppress(ValueError):
        return datetime.date.fromisoformat(text) if ISO_DATE.fullmatch(text) else text
    return text


def check_dates(
    date: datetime.date | str, rsvp_by: datetime.date | str, today: datetime.date | None, report: Report
) -> None:
    for setting, day in (("date", date), ("rsvp_by", rsvp_by)):
        if isinstance(day, str) and _is_off_the_calendar(day):
            report.warn("odd-date", setting, "odd-date", text=day)
    # Replies close well before the kit is printed, so only the party's own date is odd for being past.
    if today and _is_past(date, today) and not (isinstance(date, str) and ISO_DATE.fullmatch(date)):
        report.warn("past-date", "date", "past-date", text=str(date))
    if isinstance(date, datetime.date) and isinstance(rsvp_by, datetime.date) and rsvp_by > date:
        report.warn("odd-date", "rsvp_by", "late-reply", text=str(rsvp_by), date=str(date))


def _is_past(date: datetime.date | str, today: datetime.date) -> bool:
    if isinstance(date, str):  # of which only a year can be told
        years = re.findall(r"(?<![\d:.])20[0-9]{2}(?![\d:]| ?h)|(?<=\d\.)20[0-9]{2}\b", date)
        return bool(years) and int(max(years)) < today.year
    return date < today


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
    months = (phrases_in(without_accents(load_toml(code, "reading")["months"])) for code in LANGUAGES)
    return {number for names in months for number, name in enumerate(names, 1) if name.startswith(word)}


def _in_figures(text: str) -> Iterator[tuple[int, int]]:
    if year_first := re.search(r"(?<!\d)\d{4} ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)(?!\d)", text):
        yield int(year_first[1]), int(year_first[2])
    elif found := re.search(r"(?<![\d:])(\d\d?)(?:/|\. ?(?=\d\d?\.)|-(?=\d\d?-\d))(\d\d?)(?![\d:])", text):
        yield from ((int(found[1]), int(found[2])), (int(found[2]), int(found[1])))

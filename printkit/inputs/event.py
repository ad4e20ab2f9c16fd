"""The event's date and link."""

import datetime
import re
from contextlib import suppress
from urllib.parse import urlsplit

from printkit.inputs.values import printed_text, spelled
from printkit.problems import BadValue, Report

LONGEST_LINK = 1000
LONGEST_LINK_BYTES = 2000  # other scripts take several bytes a character, and a QR code has only so many
ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


def read_date(text: str) -> datetime.date | str:
    with suppress(ValueError):
        return datetime.date.fromisoformat(text) if ISO_DATE.fullmatch(text) else text
    return text


def check_dates(
    date: datetime.date | str, rsvp_by: datetime.date | str, today: datetime.date | None, report: Report
) -> None:
    for setting, day in (("date", date), ("rsvp_by", rsvp_by)):
        if isinstance(day, str) and ISO_DATE.fullmatch(day):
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


def read_link(value: object) -> str:
    link = printed_text(spelled(value).strip("'\"<>“” "), LONGEST_LINK)
    if not link:
        return ""
    typed = link
    if not re.match(r"[a-z][a-z0-9+.-]*:(?!\d+(?:[/?#]|$))", link, re.IGNORECASE):
        link = "https://" + link.removeprefix("//")
    try:
        parts = urlsplit(link)
        host, _ = parts.hostname or "", parts.port  # reading the port checks it
    except ValueError:
        raise BadValue("not-a-link", text=typed) from None
    if parts.scheme not in ("http", "https"):
        raise BadValue("not-a-web-link", text=typed)
    if " " in link:
        raise BadValue("space-in-link", text=typed)
    if not re.fullmatch(r"[\w:-]+(\.[\w-]+)*\.?", host) or (link != typed and ("." not in host or parts.username)):
        raise BadValue("not-a-link", text=typed)
    if len(link.encode()) > LONGEST_LINK_BYTES:
        raise BadValue("link-past-code", most=LONGEST_LINK_BYTES)
    return link

"""The event's date and link."""

import datetime
import re
from urllib.parse import urlsplit

from printkit.inputs.values import printed_text, spelled
from printkit.problems import BadValue, Report, quoted

LONGEST_LINE = 200  # a title, place, date or theme
LONGEST_LINK = 1000
LONGEST_LINK_BYTES = 2000  # other scripts take several bytes a character, and a QR code has only so many
LINK_HINT = "Give the event's web address, such as https://example.org/party."


def read_date(value: object, report: Report) -> datetime.date | str:
    text = printed_text(value, "date", LONGEST_LINE)
    if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        try:
            return datetime.date.fromisoformat(text)
        except ValueError:
            message = f"date {quoted(text)} is not on the calendar, so it is printed as typed."
            report.warn("odd-date", "date", message, "Check it: the order is year-month-day.")
    return text


def read_link(value: object) -> str:
    link = printed_text(spelled(value, "url").strip("'\"<>“” "), "url", LONGEST_LINK)
    if not link:
        return ""
    typed = link
    if not re.match(r"[a-z][a-z0-9+.-]*:(?!\d+(?:[/?#]|$))", link, re.IGNORECASE):
        link = "https://" + link.removeprefix("//")
    try:
        parts = urlsplit(link)
        host, _ = parts.hostname or "", parts.port  # reading the port checks it
    except ValueError:
        raise BadValue(f"url {quoted(typed)} is not a web address.", LINK_HINT) from None
    if parts.scheme not in ("http", "https"):
        raise BadValue(f"url {quoted(typed)} is not an http or https link.", LINK_HINT)
    if " " in link:
        raise BadValue(f"url {quoted(typed)} has a space in it.", "Copy the whole link from the browser's address bar.")
    if not re.fullmatch(r"[\w:-]+(\.[\w-]+)*\.?", host) or (link != typed and ("." not in host or parts.username)):
        raise BadValue(f"url {quoted(typed)} is not a web address.", LINK_HINT)
    if len(link.encode()) > LONGEST_LINK_BYTES:
        raise BadValue(
            f"url takes over {LONGEST_LINK_BYTES:,} bytes, the limit for its QR code.", "Use a shorter link."
        )
    return link

"""Parses the web address that the invitation prints, and shows as a QR code."""

import re
from urllib.parse import urlsplit

from printkit.inputs.typed.plain_values import as_text, read_text
from printkit.plain_text import link_in_ascii
from printkit.problems import BadValue

LONGEST_LINK = 1000  # characters
LONGEST_LINK_BYTES = 2900  # in ASCII, other scripts take up to twelve a character, and a QR code has only so many


def read_link(value: object) -> str:
    """Return the `url` setting, with "https://" added if it has no scheme. Raises BadValue if it's no web address."""
    typed = read_text(as_text(value).strip("'\"<>“” "), LONGEST_LINK)
    if not typed:
        return ""
    has_scheme = re.match(r"[a-z][a-z0-9+.-]*:(?!\d+(?:[/?#]|$))", typed, re.IGNORECASE)
    link = typed if has_scheme else "https://" + typed.removeprefix("//")
    try:
        parts = urlsplit(link)
        host, _ = parts.hostname or "", parts.port  # reading the port checks it
    except ValueError:
        raise BadValue("not-a-link", text=typed) from None
    if parts.scheme not in ("http", "https"):
        raise BadValue("not-a-web-link", text=typed)
    if " " in link:
        raise BadValue("space-in-link", text=typed)
    is_word_or_email = not has_scheme and ("." not in host or parts.username)
    if is_word_or_email or not re.fullmatch(r"[\w:-]+(\.[\w-]+)*\.?", host):
        raise BadValue("not-a-link", text=typed)
    if len(link_in_ascii(link)) > LONGEST_LINK_BYTES:
        raise BadValue("link-past-code", most=LONGEST_LINK_BYTES)
    return link

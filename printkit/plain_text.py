"""Makes users' text safe for a page, a terminal or a QR code, by removing or escaping special characters."""

import re
import unicodedata
from urllib.parse import quote, urlsplit

DIRECTION_CONTROLS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
# Control characters that aren't spaces, and the soft hyphens and zero-width spaces that come with pasted text.
DROPPED = re.compile(f"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u00ad\u200b\u2060\ufeff{DIRECTION_CONTROLS}]")
HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")  # which is how Python gives an argument's undecodable bytes
NO_BREAK = "\u00a0\u202f\u2007"


def tidy(text: str, no_break: bool = False) -> str:
    """Return the text on one line, in Unicode's composed form, with single spaces and no control characters.

    With `no_break`, a no-break space between two words stays one.
    """
    text = unicodedata.normalize("NFC", HALF_A_CHARACTER.sub("\ufffd", DROPPED.sub("", text)))
    if no_break:
        return re.sub(r"\s+", _single_space, text.strip())
    return " ".join(text.split())


def _single_space(gap: re.Match[str]) -> str:
    """Return the one space that replaces a run of them: a no-break space if they all are, and else a plain one."""
    return " " if gap[0].strip(NO_BREAK) else gap[0][0]


def tidy_lines(text: str) -> str:
    """Return the text with single spaces and no control characters in each line, and never two empty lines running."""
    lines = [tidy(line, no_break=True) for line in text.splitlines()]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def escape_controls(text: str) -> str:
    """Return the text with each character that could control or break a terminal written as a backslash escape."""
    escaped = []
    for char in text:
        is_control = unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in DIRECTION_CONTROLS
        escaped.append(ascii(char).strip("'") if is_control else char)
    return "".join(escaped)


def link_in_ascii(link: str) -> str:
    """Return a web address in ASCII, as a browser would send it, since a QR scanner guesses at any other bytes."""
    user, at_sign, host_and_port = urlsplit(link).netloc.rpartition("@")
    host = host_and_port.partition(":")[0]
    if not host.isascii():
        ascii_host = ".".join(map(_punycode_label, host.split(".")))
        link = link.replace(f"{user}{at_sign}{host}", f"{user}{at_sign}{ascii_host}", 1)
    return re.sub(r"[^\x00-\x7f]+", lambda letters: quote(letters[0]), link)


def _punycode_label(label: str) -> str:
    """Return one dot-separated part of a host name in lower-case ASCII: "xn--bcher-kva" for "Bücher"."""
    # Python's own "idna" is the older standard, which would make straße.de into strasse.de: another site.
    label = unicodedata.normalize("NFKC", label).lower()
    return label if label.isascii() else f"xn--{label.encode('punycode').decode()}"

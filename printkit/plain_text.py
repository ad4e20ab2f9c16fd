"""Keeps users' text from steering a page or a terminal."""

import re
import unicodedata
from urllib.parse import quote, urlsplit

DIRECTION_CONTROLS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
# Control characters that aren't spaces, and the soft hyphens and zero-width spaces that come with pasted text.
DROPPED = re.compile(f"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u00ad\u200b\u2060\ufeff{DIRECTION_CONTROLS}]")
HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")  # which is how Python gives an argument's undecodable bytes
NO_BREAK = "\u00a0\u202f\u2007"


def tidy(text: str, no_break: bool = False) -> str:
    """One line of composed characters, with nothing in it that steers a terminal or a direction.

    With `no_break`, a no-break space between two words stays one.
    """
    text = unicodedata.normalize("NFC", HALF_A_CHARACTER.sub("\ufffd", DROPPED.sub("", text)))
    if no_break:
        return re.sub(r"\s+", lambda gap: gap[0][0] if not gap[0].strip(NO_BREAK) else " ", text.strip())
    return " ".join(text.split())


def tidy_lines(text: str) -> str:
    """Tidies each line, and keeps no more than one empty line in a row."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(tidy(line, no_break=True) for line in text.splitlines())).strip()


def escape_controls(text: str) -> str:
    """Spells out the characters that a terminal would obey or choke on."""
    return "".join(
        ascii(char)[1:-1]
        if unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in DIRECTION_CONTROLS
        else char
        for char in text
    )


def link_in_ascii(link: str) -> str:
    """The link as a browser would send it, since a QR scanner guesses at any other bytes."""

    def label(name: str) -> str:
        # Python's own "idna" is the older standard, which would make straße.de into strasse.de: another site.
        name = unicodedata.normalize("NFKC", name).lower()
        return name if name.isascii() else f"xn--{name.encode('punycode').decode()}"

    user, at, place = urlsplit(link).netloc.rpartition("@")
    host, colon, port = place.partition(":")
    if not host.isascii():
        link = link.replace(f"{user}{at}{place}", f"{user}{at}{'.'.join(map(label, host.split('.')))}{colon}{port}", 1)
    return re.sub(r"[^\x00-\x7f]+", lambda letters: quote(letters[0]), link)

"""Keeps users' text from steering a page or a terminal."""

import re
import unicodedata

DIRECTION_CONTROLS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
# Control characters that aren't spaces, and the soft hyphens and zero-width spaces that come with pasted text.
DROPPED = re.compile(f"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u00ad\u200b\u2060\ufeff{DIRECTION_CONTROLS}]")


def tidy(text: str) -> str:
    """One line of composed characters, with nothing in it that steers a terminal or a direction."""
    return " ".join(unicodedata.normalize("NFC", DROPPED.sub("", text)).split())


def harmless(text: str) -> str:
    """Spells out the characters that a terminal would obey or choke on."""
    return "".join(
        ascii(char)[1:-1]
        if unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in DIRECTION_CONTROLS
        else char
        for char in text
    )

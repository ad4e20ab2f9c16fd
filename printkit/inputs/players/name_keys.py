"""Reduces names to keys that are equal however two guest lists capitalise, accent or order them."""

import re
import unicodedata

from printkit.inputs.players.names import LONGEST_NAME, WrittenName

APOSTROPHE_OR_ACCENT = "['’\u0300-\u036f]"
WORD = r"[\w\u0900-\u0eff]+"  # the vowel signs of Indic scripts and Thai are not in \w


def normalize_text(text: str) -> str:
    """Return the text in lower case, with no accents or punctuation. One that has no letters stays as it is."""
    letters = re.sub(APOSTROPHE_OR_ACCENT, "", unicodedata.normalize("NFKD", text[: 2 * LONGEST_NAME]))
    return " ".join(re.findall(WORD, letters.casefold())) or text


def name_key(written: WrittenName) -> str:
    """Return a key for matching names. It is the same for "Ruiz, Ana" as for "ana ruiz +1", but not "Ana Ruiz's +1"."""
    surname, _, first_name = written.name.partition(", ")
    key = normalize_text(f"{first_name} {surname}".strip())
    return f"{key}+" if written.is_plus_one else key


def loose_key(name: str) -> str:
    """Return the key of a name that has no plus-ones, which ignores its case, accents and punctuation."""
    return name_key(WrittenName(name))


def first_name_key(name: str) -> str:
    """Return the first name in lower case and without accents: "ana" for "Ana Ruiz" and for "Ruiz, Ana"."""
    return loose_key(name).partition(" ")[0]

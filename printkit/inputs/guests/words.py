"""Looks words up in the phrase lists of every language's guest-lists.toml. All languages count in any list."""

import re
import unicodedata
from functools import lru_cache

from printkit.inputs.guests.records import LONGEST_TEXT
from printkit.languages import LANGUAGES, load_toml

EMOJI = "[\u2300-\u23ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001f3fa\U0001f400-\U0001faff]"
EMOJI_MODIFIERS = "[\ufe0f\U0001f3fb-\U0001f3ff]|\u200d[\u2640\u2642]"  # colour, skin tone and gender
_IGNORED = re.compile(f"['’\u0300-\u036f]|{EMOJI_MODIFIERS}")
_WORD = re.compile(rf"[^\W_]+|{EMOJI}")


@lru_cache(maxsize=32_768)
def normalize(text: str) -> str:
    """Reduce text to its words and emoji, in lower case and without accents. Bare punctuation stays as it is."""
    text = text[:LONGEST_TEXT]
    if not text.isascii() or "'" in text:
        text = _IGNORED.sub("", unicodedata.normalize("NFKD", text))
    return " ".join(_WORD.findall(text.casefold())) or text.strip()


def first_word(text: str) -> str:
    """Return the first word of a text, normalized: "jose" for "José Ruiz"."""
    return normalize(text).partition(" ")[0]


def phrases_under(table: str, key: str) -> list[str]:
    """Return the normalized phrases that any language has under one key of guest-lists.toml."""
    lists = (load_toml(language, "guest-lists")[table].get(key, "") for language in LANGUAGES)
    return [normalize(phrase.strip()) for listed in lists for phrase in listed.split(",") if phrase.strip()]


def pattern_of(key: str) -> re.Pattern[str]:
    """Return a pattern that matches any phrase of one word list, as whole words and in any case."""
    return re.compile(rf"\b(?:{'|'.join(phrases_under('other', key))})\b", re.IGNORECASE)


def _index_phrases() -> dict[str, set[str]]:
    """Return the names of the word lists that each phrase is in. The opening words of a phrase are there, with none."""
    lists: dict[str, set[str]] = {}
    for table, keys in load_toml(LANGUAGES[0], "guest-lists").items():
        for key in keys:
            for phrase in phrases_under(table, key):
                lists.setdefault(phrase, set()).add(f"{table}.{key}" if table.startswith("heading") else key)
                while phrase := phrase.rpartition(" ")[0]:
                    lists.setdefault(phrase, set())
    return lists


_LISTS_BY_PHRASE = _index_phrases()


def words_in_lists(*lists: str) -> set[str]:
    """Return every word of every phrase in the named word lists."""
    phrases = (phrase for phrase, found in _LISTS_BY_PHRASE.items() if not found.isdisjoint(lists))
    return {word for phrase in phrases for word in phrase.split()}


def is_phrase(text: str, *lists: str) -> bool:
    """Return True if the whole text is a phrase in one of the named word lists."""
    found = _LISTS_BY_PHRASE.get(normalize(text))
    return found is not None and not found.isdisjoint(lists)


def has_phrase(text: str, *lists: str) -> bool:
    """Return True if a phrase from one of the named word lists stands anywhere in the text."""
    return not _lists_found_in(text, LONGEST_TEXT).isdisjoint(lists)


def starts_with_phrase(text: str, *lists: str) -> bool:
    """Return True if the text starts with a phrase from one of the named word lists."""
    return not _lists_found_in(text, 1).isdisjoint(lists)


def has_known_word(text: str) -> bool:
    """Return True if any word of the text starts a phrase in some word list. Most names have none."""
    return not _LISTS_BY_PHRASE.keys().isdisjoint(normalize(text).split())


@lru_cache(maxsize=4096)
def _lists_found_in(text: str, first_words: int) -> set[str]:
    """Return the names of the word lists that have a phrase which begins within the text's `first_words` words."""
    words = [*normalize(text).split(), ""]  # the blank ends a phrase that reaches the last word
    found: set[str] = set()
    for place, phrase in enumerate(words[:first_words]):
        while phrase in _LISTS_BY_PHRASE:
            found |= _LISTS_BY_PHRASE[phrase]
            place += 1
            phrase = f"{phrase} {words[place]}"
    return found

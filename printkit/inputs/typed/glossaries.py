"""Looks up each language's reading.toml, to put what hosts type into the English words that our parsers know.

Every language's glossary is tried, whichever the kit is in, since a host may type in one and print in another.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache

from printkit.languages import LANGUAGES, load_toml

IGNORED = "ignored"  # the key of the words that change nothing
MATCHES_NOTHING = "(?!)"


def translations(text: str, table: str, ignored: str = "") -> Iterator[str]:
    """Yield the text translated into English, once for each language that has any phrase of it in this table.

    `table` is one of reading.toml's, such as "budget". Each filler word that it lists is replaced with `ignored`.
    """
    return (english for _, english in translations_by_language(text, table, ignored))


def translations_by_language(text: str, table: str, ignored: str = "") -> Iterator[tuple[str, str]]:
    """Yield a language's code and the text translated from it into English, for each language that changes the text.

    `table` is one of reading.toml's, such as "clock". Each filler word that it lists is replaced with `ignored`.
    """
    for language in LANGUAGES:
        english = _translator(language, table, ignored)(text)
        if english != text:
            yield language, " ".join(english.split())


@cache
def any_of(key: str, table: str = "") -> str:
    """Return a regex for any phrase that any language's reading.toml lists under this key, at the top or in a table."""
    phrases = []
    for language in LANGUAGES:
        data = load_toml(language, "reading")
        lists = data.get(table, {}) if table else data
        phrases += phrases_in(lists.get(key, ""))
    return f"(?:{'|'.join(map(re.escape, phrases)) or MATCHES_NOTHING})"


def phrases_in(listed: str) -> list[str]:
    """Split a comma-separated text into its phrases, each with single spaces. Empty ones are dropped."""
    return [" ".join(phrase.split()) for phrase in listed.split(",") if phrase.strip()]


def without_accents(text: str) -> str:
    """Return the text in lower case, with no accents and with straight apostrophes. Its length doesn't change."""
    return "".join(unicodedata.normalize("NFD", char.lower())[0] for char in text).replace("’", "'")


@cache
def _translator(language: str, table: str, ignored: str) -> Callable[[str], str]:
    """Return a function that replaces this language's phrases from one table of its reading.toml with English.

    Each filler word that the table lists is replaced with `ignored`.
    """
    english_by_phrase = {}
    for english, listed in load_toml(language, "reading").get(table, {}).items():
        for phrase in phrases_in(listed):
            english_by_phrase[without_accents(phrase)] = ignored if english == IGNORED else english
    if not english_by_phrase:
        return lambda text: text
    longest_first = "|".join(map(re.escape, sorted(english_by_phrase, key=len, reverse=True)))
    # A phrase may touch a digit, as in "bis20". One that ends "a.m." or starts "R$" is part of something else.
    pattern = re.compile(rf"(?<![^\W\d])(?<![^\W\d]\.)(?:{longest_first})(?:(?<=')|(?![^\W\d]|\. ?m\b))")

    def translate(text: str) -> str:
        """Replace each known phrase with its English, from the end so that the earlier positions stay right."""
        for match in reversed(list(pattern.finditer(without_accents(text)))):
            text = f"{text[: match.start()]} {english_by_phrase[match[0]]} {text[match.end() :]}"
        return text

    return translate

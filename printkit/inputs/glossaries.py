"""Puts what hosts type in their own languages into the English words that our readers know.

Every language's glossary is tried, whichever the kit is in, since a host may type in one and print in another.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache

from printkit.languages import LANGUAGES, load_toml

IGNORED = "ignored"  # the key of the words that change nothing


def translations(text: str, table: str, ignored: str = "") -> Iterator[str]:
    """Yield the text in English, once for each language whose reading.toml has a phrase of it in that table.

    `ignored` stands in for each word that changes nothing.
    """
    return (english for _, english in translations_by_language(text, table, ignored))


def translations_by_language(text: str, table: str, ignored: str = "") -> Iterator[tuple[str, str]]:
    """Yield each of the text's `translations`, with the language that it was translated from."""
    for language in LANGUAGES:
        if (english := _translator(language, table, ignored)(text)) != text:
            yield language, " ".join(english.split())


@cache
def any_of(key: str) -> str:
    """A pattern for the phrases that any language lists under that key of its reading.toml."""
    phrases = (each for code in LANGUAGES for each in phrases_in(load_toml(code, "reading").get(key, "")))
    return f"(?:{'|'.join(map(re.escape, phrases)) or '(?!)'})"


def phrases_in(listed: str) -> list[str]:
    return [phrase for each in listed.split(",") if (phrase := " ".join(each.split()))]


@cache
def _translator(language: str, table: str, ignored: str) -> Callable[[str], str]:
    glossary = {
        without_accents(phrase): ignored if english == IGNORED else english
        for english, listed in load_toml(language, "reading").get(table, {}).items()
        for phrase in phrases_in(listed)
    }
    if not glossary:
        return lambda text: text
    # A phrase may touch a digit, as in "bis20". One that ends "a.m." or starts "R$" is part of something else.
    longest_first = "|".join(map(re.escape, sorted(glossary, key=len, reverse=True)))
    phrase = re.compile(rf"(?<![^\W\d])(?<![^\W\d]\.)(?:{longest_first})(?:(?<=')|(?![^\W\d]|\. ?m\b))")

    def translated(text: str) -> str:
        for match in reversed(list(phrase.finditer(without_accents(text)))):
            text = f"{text[: match.start()]} {glossary[match[0]]} {text[match.end() :]}"
        return text

    return translated


def without_accents(text: str) -> str:
    """Small letters with no accents, each in the place of its original."""
    return "".join(unicodedata.normalize("NFD", char.lower())[0] for char in text).replace("’", "'")

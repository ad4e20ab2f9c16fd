"""Loads the phrases of every language's guest-lists.toml, which all count, and finds them in a text."""

from functools import cache

from printkit.inputs.guests.host_answers import plain
from printkit.languages import LANGUAGES, load_toml


def phrases_of(text: str) -> frozenset[str]:
    return frozenset(plain(phrase.strip()) for phrase in text.split(","))


_PAGES = [load_toml(language, "guest-lists") for language in LANGUAGES]
TABLES = {
    table: {key: ",".join(filter(None, (page[table].get(key) for page in _PAGES))) for key in keys}
    for table, keys in _PAGES[0].items()
}
LISTS = {name: phrases_of(text) for name, text in TABLES["other"].items()}


def holds(text: str, phrases: frozenset[str]) -> bool:
    words = plain(text).split()
    if _first_words(phrases).isdisjoint(words):
        return False
    padded = f" {' '.join(words)} "
    return any(f" {phrase} " in padded for phrase in phrases)


@cache
def _first_words(phrases: frozenset[str]) -> frozenset[str]:
    """They rule out most texts at once."""
    return frozenset(phrase.partition(" ")[0] for phrase in phrases)

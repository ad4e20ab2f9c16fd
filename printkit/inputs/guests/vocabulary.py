"""Tells the words that stand among a list's names and are none: greetings, titles, totals and the like."""

import re

from printkit.inputs.guests.host_answers import plain
from printkit.inputs.guests.phrase_lists import LISTS, holds
from printkit.inputs.names import split_plus

_EVERYDAY_WORDS = frozenset(
    word
    for name in ("starters", "greetings", "closings", "days", "titles", "the-game")
    for phrase in LISTS[name]
    for word in phrase.split()
)
DECORATIONS = "".join(LISTS["decorations"])


def is_starter(word: str) -> bool:
    return plain(word) in LISTS["starters"]


def is_closing(text: str) -> bool:
    return plain(text) in LISTS["closings"]


def is_greeting(text: str) -> bool:
    return any(f"{plain(text)} ".startswith(f"{phrase} ") for phrase in LISTS["greetings"])


def is_everyday_word(word: str) -> bool:
    """One that has a capital for starting a sentence, or for being a day: not for being a name."""
    return plain(word) in _EVERYDAY_WORDS


def is_a_thing(name: str) -> bool:
    """It is spelled as a name is, and has a word that names don't."""
    return holds(name, LISTS["things"]) or any(plain(name) in LISTS[each] for each in ("things-alone", "days"))


def is_a_fact(label: str) -> bool:
    return plain(label) in LISTS["facts"]


def is_a_tag(text: str) -> bool:
    return plain(text) in LISTS["tags"]


def is_abbreviation(word: str) -> bool:
    return len(word) < 2 or plain(word) in LISTS["name-titles"] or is_name_suffix(word)


def is_title(line: str) -> bool:
    line = split_plus(line)[0]
    return line.endswith(":") or bool(re.search(r"(?<!\d)20\d\d(?!\d)", line)) or holds(line, LISTS["titles"])


def is_nothing(cell: str) -> bool:
    return plain(cell) in LISTS["nothing"]


def is_footer(text: str) -> bool:
    return re.sub(r" ?\d+", "", plain(text)).strip() in LISTS["totals"] or holds(text, LISTS["footers"])


def is_name_suffix(text: str) -> bool:
    return plain(text) in LISTS["name-suffixes"]

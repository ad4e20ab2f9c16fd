"""Sorts players by name, as a language does."""

import unicodedata
from collections.abc import Callable
from functools import partial

from printkit.party.player import Player
from printkit.words.phrasebook import Phrasebook

# Unicode doesn't decompose these into a plain letter and an accent.
PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})
LAST_LETTER = "ʯ"  # a letter that sorts after those of every language that we print

SortKey = tuple[bool, list[str], bool, int]


def alphabetical_order(book: Phrasebook) -> Callable[[Player], SortKey]:
    """Return a key function that sorts players by name in this language."""
    own_letters = {ord(letter): before + LAST_LETTER for letter, before in book.grammar["sorts_after"].items()}
    return partial(_alphabetical_key, own_letters)


def _alphabetical_key(own_letters: dict[int, str], player: Player) -> SortKey:
    """Return a key that sorts players by name, word by word, ignoring case, accents and punctuation.

    `own_letters` translates the letters that the language sorts by themselves, such as Spanish ñ. Plus-ones follow
    whoever brings them, and players with no name come last.
    """
    letters = unicodedata.normalize("NFKD", player.name.casefold().translate(own_letters)).translate(PLAIN_LETTERS)
    words = "".join(char for char in letters if char.isalnum() or char == " ").split()
    return not player.name, words, player.is_plus_one, player.number

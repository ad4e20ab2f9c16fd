"""Decides whether two names that share an email or a phone number are one person's.

The rule is the same for two rows of one guest list, and for a row of a newer list and someone on the host's own.
"""

from difflib import SequenceMatcher
from enum import Enum, auto

from printkit.inputs.guests.words import is_phrase, normalize, phrases_under

MOST_SHARING_A_CONTACT = 10  # past this it is an office's address, which says nothing about who someone is
LEAST_LIKENESS = 0.75  # of two spellings of a name, from 0 to 1: Jon and John have more, and Tim and Tom less
FEMININE_ENDINGS = tuple(phrases_under("other", "feminine-endings"))


class Identity(Enum):
    """Whether two names belong to one person."""

    SAME = auto()
    DIFFERENT = auto()
    UNSURE = auto()  # so the host must be asked


def compare_names(one: str, other: str) -> Identity:
    """Return whether two names with one contact are the same person's. Case, accents and their order don't matter.

    "Ben" and "Benjamin Okafor" are the same. "Paul Lee" and "Paula Lee" are different, since couples share an address,
    and so are "John Lee" and "John Lee Jr." "Chris Lee" and "Christine Lee" are unsure, as are "Katie" and "Kaite".
    """
    words, other_words = normalize(one).split(), normalize(other).split()
    if not (words and other_words):
        return Identity.SAME if words == other_words else Identity.DIFFERENT
    if _are_forms_of_one_name(words, other_words):
        return Identity.SAME
    return Identity.UNSURE if _may_be_one_name(words, other_words) else Identity.DIFFERENT


def _are_forms_of_one_name(words: list[str], other_words: list[str]) -> bool:
    """Return True if two names, each a list of lower-case words, differ only in the order or fullness of those."""
    if _generation_suffixes(words) != _generation_suffixes(other_words):
        return False
    fewer, more = sorted((words, other_words), key=len)
    has_surname = len(fewer) > 1
    if set(fewer) <= set(more) and (has_surname or fewer[0] == more[0]):
        return True
    short, long = sorted((fewer[0], more[0]), key=len)
    may_be_couple = has_surname and is_phrase(short, "shared-short-names") and not long.endswith("y")
    is_first_name_alike = short == long or (_is_short_form(short, long) and not may_be_couple)
    surname = fewer[-1]
    is_surname_alike = not has_surname or any(word.startswith(surname[:2]) or word == surname[0] for word in more[1:])
    return is_first_name_alike and is_surname_alike


def _may_be_one_name(words: list[str], other_words: list[str]) -> bool:
    """Return True if two names, each a list of lower-case words, may differ by a typo, a nickname or a new surname."""
    both_have_surnames = len(words) > 1 and len(other_words) > 1
    if both_have_surnames and _generation_suffixes(words) != _generation_suffixes(other_words):
        return False
    differences = [pair for pair in zip(words, other_words, strict=False) if pair[0] != pair[1]]
    if not differences:
        return True
    # The first words that differ decide, so Juan Carlos and Juan Pablo are two people.
    short, long = sorted(differences[0], key=len)
    if is_phrase(short, "kin", "name-titles"):
        return False
    is_spelled_alike = SequenceMatcher(None, short, long).ratio() >= LEAST_LIKENESS
    has_same_gender = short.endswith(FEMININE_ENDINGS) == long.endswith(FEMININE_ENDINGS)
    if _is_short_form(short, long) or (is_spelled_alike and has_same_gender):
        return True
    has_same_first_name = words[0] == other_words[0] and not is_phrase(words[0], "kin", "name-titles")
    return has_same_first_name and _may_be_surname(short) and _may_be_surname(long)


def _is_short_form(short: str, long: str) -> bool:
    """Return True if the first of two lower-case first names is short for the second, as "ben" is for "benjamin"."""
    # Paul and Paula are a couple, and Sam and Sammy are not.
    is_start = long.startswith(short) and len(short) > 1 and (len(long) - len(short) > 2 or long.endswith("y"))
    return is_start or is_phrase(f"{short} {long}", "nicknames")


def _may_be_surname(word: str) -> bool:
    """Return False for a word after a first name that tells namesakes apart: an initial, a figure or a given name."""
    return len(word) > 1 and word.isalpha() and not is_phrase(word, "second-given-names")


def _generation_suffixes(words: list[str]) -> list[str]:
    """Return those of a name's words that tell a parent from a child, such as "jr" and "iii"."""
    return [word for word in words[1:] if is_phrase(word, "generations")]

"""Warns about a typed "name" that doesn't look like one. It goes by shape, so that a name in any script passes.

The few words that it looks for are under `[name_words]` in each language's reading.toml.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from printkit.inputs.players.names import split_names
from printkit.inputs.typed.glossaries import any_of
from printkit.problems import Report


class Oddity(StrEnum):
    """What a text seems to be, or to hold, in place of a plain name."""

    GARBLED = "garbled"
    SEVERAL = "several"
    COUNT = "count"
    SENTENCE = "sentence"
    SYMBOL = "symbol"
    REMARK = "remark"


# What other encodings look like when they are read as Windows-1252. `re` compiles these when they are first used.
UTF8_TAIL = "[\x80-¿€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]"
GARBLED = "|".join(
    (
        "[\ufffd\x80-\x9f]",  # a byte that meant nothing
        f"[ÃÐÑ]{UTF8_TAIL}(?<![’”»])|[ÂÄÅÎÏ×ØÙ][¡-ª¬-º¼-¿€‚ƒ„†‡ˆ‰˜™]|[à-ð]{UTF8_TAIL}{{2}}(?<![…”»’\xa0]{{2}})|â€",
        r"[¡-ÿ€‚ƒ„†‡ˆ‰Š‹ŒŽ˜™š›œžŸ]{5}|(?<![^\W\d])[À-ÿ]{3,}(?![^\W\d])",  # a word of Cyrillic, Greek or Chinese
        r"[a-z][ŠŽŒŸ]|[A-Za-z][ƒ‡ˆ‰˜¹§¶¤¬¸‚]|[ƒ†‡ˆ‰˜£¥¦§¨¬¯±³¶¸¹¼½¾][a-z]{2}|[A-Za-z][–—†™•„‹›][a-z]{1,2}\b",
        r"[A-Za-z]\?[a-z]+\b(?![=_])|(?<![\w?])\?{3}",  # letters that were lost on saving
        r"(?<!\S)\?\??[a-z]{2}|^\?[? ]*\?$",  # a first letter or a whole name, lost in the same way
    )
)
TIMES = r"^\d ?[x×] | \(?[x×] ?\d\)?$| \(?\d ?[x×]\)?$"  # as in "Ana x2"
HEAD_COUNT = rf"{TIMES}| \([2-4]\)$"  # a larger number is a child's age
TAG = r" ?[(（]([^()（）]+)[)）]$"  # as in "Chris (IT)"
QUALIFICATION = r"(?:[A-Z]\.?){2,4}"  # as in "Ana Ruiz, M.D."
MARKS_IN_NAMES = frozenset(" _.,'’‘`´ʼ-‐‑–()\"“”„«»·・‧()（）׳״־་\u200c\u200d")
MOST_WORDS = 9
LONG_UNSPACED_TEXT = r"[\u3040-\u309f\u4e00-\u9fff]{12}|[，？]"  # a sentence in Chinese or Japanese


class ListHabits(NamedTuple):
    """What more than half of a list's names have, and so is odd in none of them."""

    has_commas: bool  # as in "Ruiz, Ana"
    has_numbers: bool  # as in "Sam 2"


def habits_of(names: Sequence[str]) -> ListHabits:
    """Return whether most of these names have a comma in them, and whether most have a digit."""
    with_comma = [name for name in names if "," in name]
    with_number = [name for name in names if re.search(r"\d", name)]
    half = len(names) / 2
    return ListHabits(has_commas=len(with_comma) > max(half, 1), has_numbers=len(with_number) > half)


def warn_of_odd_names(names: Sequence[str], setting: str, report: Report) -> None:
    """Add a warning to the report for each way in which some of a setting's names look odd. They still play."""
    habits = habits_of(names)
    names_by_oddity = defaultdict(list)
    for name in dict.fromkeys(names):
        has_head_count = not habits.has_numbers and re.search(HEAD_COUNT, name)
        if oddity := Oddity.SEVERAL if has_head_count else _find_oddity(name, habits):
            names_by_oddity[oddity].append(name)
    if garbled := names_by_oddity.pop(Oddity.GARBLED, None):
        report.warn("garbled-text", setting, "garbled", texts=garbled)
    if several := names_by_oddity.pop(Oddity.SEVERAL, None):
        apart = split_names(several[0]) if setting == "names" else []
        report.warn("head-count", setting, "several-people", names=several, apart=apart if len(apart) > 1 else [])
    for oddity, odd_names in names_by_oddity.items():
        report.warn("odd-name", setting, "odd-names", names=odd_names, doubt=oddity)


def is_garbled(text: str) -> bool:
    """Return True if the text seems to have been read in the wrong encoding ("ChloÃ©"), or to have lost letters."""
    is_plain_ascii = text.isascii() and "?" not in text
    return not is_plain_ascii and "://" not in text and bool(re.search(GARBLED, text))


def _find_oddity(name: str, habits: ListHabits) -> Oddity | None:
    """Return the main reason why a text doesn't look like one person's name, or None if it does look like one."""
    if is_garbled(name):
        return Oddity.GARBLED
    name = _without_harmless_parts(name)
    words = [word for word in name.split() if not _is_particle(word)]
    lower_case_words = [] if name.islower() else [word for word in words if word.islower()]
    if _is_plainly_a_sentence(name) or len(lower_case_words) > 3:
        return Oddity.SENTENCE
    if _is_head_count(name) or (re.search(r"\d", name) and not habits.has_numbers):
        return Oddity.COUNT
    if _several_people_pattern().search(name) or ("," in name and not habits.has_commas):
        return Oddity.SEVERAL
    if re.search(r" [-–—] |: ", name):
        return Oddity.REMARK
    is_long = len(words) > MOST_WORDS or re.search(LONG_UNSPACED_TEXT, name)
    has_sentence_case = len(lower_case_words) > 1 and name[0].isupper() and len(words[-1]) > 3
    if is_long or has_sentence_case:
        return Oddity.SENTENCE
    if not any(map(str.isalpha, name)) or any(map(_is_stray_symbol, name)):
        return Oddity.SYMBOL
    return None


def _without_harmless_parts(name: str) -> str:
    """Return a name without the parts that only look odd: "(IT)" or ", Jr." at its end, and "von und zu" within it."""
    name = re.sub(TAG, "", name)
    name = re.sub(rf"(?:, ?(?:(?i:{_name_words('suffixes')})\.?|{QUALIFICATION}))+$", "", name)
    return re.sub(rf"(?i) {_name_words('false_joiners')} ", " ", name)


def _is_plainly_a_sentence(text: str) -> bool:
    """Return True if the text has a web address, starts with a greeting, or is worded and ends as a sentence does."""
    words = text.split()
    has_lower_case_word = any(word.islower() and not _is_particle(word) for word in words[1:])
    has_final_punctuation = re.search(r"(?:[!?…]|[^\W\d]{4}\.)$", text)
    if has_final_punctuation and (has_lower_case_word or len(words) > 3):
        return True
    starts_with_greeting = re.match(rf"(?i){_name_words('greetings')}(?:\b|(?<=:))", text)
    return bool(starts_with_greeting or re.search(r"[。！]$|https?://|^www\.", text))


def _is_head_count(text: str) -> bool:
    """Return True if the text is a number of things, as "4 people" is and the name "50 Cent" is not."""
    match = re.fullmatch(r"\(?\d+ ?(?P<noun>[^\W\d]+)(?: [^\W\d]+){0,3}\)?[.!]?", text)
    return bool(match and not match["noun"].istitle() and not match["noun"].isupper())


def _is_particle(word: str) -> bool:
    """Return True for a lower-case word that belongs in a name, such as "van" or "d'Arc"."""
    return bool(_particle_pattern().fullmatch(word))


def _is_stray_symbol(char: str) -> bool:
    """Return True for a punctuation mark or symbol that names don't have. An emoji is allowed."""
    category = unicodedata.category(char)
    is_emoji = category in ("So", "Sk") and not char.isascii()
    return category[0] in "PS" and char not in MARKS_IN_NAMES and not is_emoji


@cache
def _particle_pattern() -> re.Pattern[str]:
    """Return a regex for a name's particles, such as "van", and for words that start with one, such as "d'Arc"."""
    return re.compile(rf"{_name_words('particles')}|{_name_words('attached_particles')}\w+")


@cache
def _several_people_pattern() -> re.Pattern[str]:
    """Return a regex that finds a sign of more than one person, as in "Ana & Ben", "Roe family" or "The Roes"."""
    signs = (
        r"\S ?[&/;、＆+]",
        rf" {_name_words('joiners')} ",
        rf"^\S+ {_name_words('short_joiners')} \S+$",  # in a longer name these join two surnames
        r",.+,(?! ?\w{2,3}\.$)",
        rf"\b{_name_words('groups')}\b",
        rf"^{_name_words('family_articles')} \w+s$",
    )
    return re.compile("|".join(signs), re.IGNORECASE)


def _name_words(key: str) -> str:
    """Return a regex for the words that any language lists under this key of `[name_words]` in its reading.toml."""
    return any_of(key, table="name_words")

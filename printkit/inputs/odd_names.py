"""Notices a "name" that doesn't look like one. It goes by shape, so that a name in any script passes."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from printkit.problems import Report


class Oddity(StrEnum):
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
SEVERAL = "|".join(
    (
        r"(?i)\S ?[&/;、＆+]| (?:and|und|et|och|og|with|mit|avec|plus|и) |^\S+ [ye] \S+$|,.+,(?! ?\w{2,3}\.?$)",
        r"\b(?:family|familie|famille|familia|kids|wife|husband|partner)\b|^the \w+s$",
    )
)
TIMES = r"^\d ?[x×] | \(?[x×] ?\d\)?$| \(?\d ?[x×]\)?$"  # as in "Ana x2"
HEAD_COUNT = rf"{TIMES}| \([2-4]\)$"  # a larger number is a child's age
TAG = r" ?[(（]([^()（）]+)[)）]$"  # as in "Chris (IT)"
WITHIN_A_NAME = r"(?i) (?:a/[lp]|[sd]/o|von und zu) "  # though they look as if they joined two
LETTERS_AFTER_A_NAME = r"(?:, ?(?:(?i:[js]r|i+v?|ph\.?d|esq)\.?|(?:[A-Z]\.?){2,4}))+$"
GREETINGS = (
    r"(?i)^(?:hi all|hi everyone|hello|hey|dear|thanks|thank you|thx|cheers|regards|merry christmas|happy holidays"
    r"|see you|sent from|p\.s|ps(?=:))\b"
)
PARTICLES = re.compile(  # small words that belong in a name
    r"v[ao]n|de[rnlrs]?|dell?[ae]|d[iaou]s?|l[aeo]s?|[ae]l|bint?i?|ben|ibn|abu|te[rn]?|op|zu|a[fvp]|[yeió]|ní|mac|guest"
    r"|zu[mr]|vom|nic|uí|[dl]['’]\w+|[ae]l-\w+"
)
NAME_MARKS = frozenset(" _.,'’‘`´ʼ-‐‑–()\"“”„«»·・‧()（）׳״־་\u200c\u200d")
MOST_WORDS, MOST_UNSPACED = 9, 12


def is_garbled(text: str) -> bool:
    return (not text.isascii() or "?" in text) and "://" not in text and bool(re.search(GARBLED, text))


def is_sentence(text: str) -> bool:
    """Whether it is so plainly one that it can't be a name."""
    words = text.split()
    small = [word for word in words[1:] if word.islower() and not PARTICLES.fullmatch(word)]
    ends_so = re.search(r"(?:[!?…]|[^\W\d]{4}\.)$", text) and (small or len(words) > 3)
    return bool(ends_so or re.search(r"[。！]$|https?://|^www\.", text) or re.search(GREETINGS, text))


def is_count(text: str) -> bool:
    """Whether it is a head count, as "4 people" is and "50 Cent" is not."""
    match = re.fullmatch(r"\(?\d+ ?([^\W\d]+)(?: [^\W\d]+){0,3}\)?[.!]?", text)
    return bool(match and not match[1].istitle() and not match[1].isupper())


class Usual(NamedTuple):
    """What most of a list's names have, and so is odd in none of them."""

    comma: bool = False
    number: bool = False


def usual_in(names: Sequence[str]) -> Usual:
    return Usual(*(2 * sum(bool(re.search(pattern, name)) for name in names) > len(names) for pattern in (",", r"\d")))


def oddity_of(name: str, usual: Usual) -> Oddity | None:
    if is_garbled(name):
        return Oddity.GARBLED
    name = re.sub(WITHIN_A_NAME, " ", re.sub(LETTERS_AFTER_A_NAME, "", re.sub(TAG, "", name)))
    words = [word for word in name.split() if not PARTICLES.fullmatch(word)]
    small_words = 0 if name.islower() else sum(map(str.islower, words))
    if is_sentence(name) or small_words > 3:
        return Oddity.SENTENCE
    if is_count(name) or (re.search(r"\d", name) and not usual.number):
        return Oddity.COUNT
    if re.search(SEVERAL, name) or ("," in name and not usual.comma):
        return Oddity.SEVERAL
    if re.search(r" [-–—] |: ", name):
        return Oddity.REMARK
    is_long = len(words) > MOST_WORDS or re.search(rf"[\u3040-\u309f\u4e00-\u9fff]{{{MOST_UNSPACED}}}|[，？]", name)
    if is_long or (small_words > 1 and name[0].isupper() and len(words[-1]) > 3):
        return Oddity.SENTENCE
    odd = [char for char in name if unicodedata.category(char)[0] in "PS" and char not in NAME_MARKS]
    return Oddity.SYMBOL if not any(map(str.isalpha, name)) or not all(map(is_emoji, odd)) else None


def is_emoji(char: str) -> bool:
    return unicodedata.category(char) in ("So", "Sk") and not char.isascii()


def warn_of_odd_names(names: Sequence[str], setting: str, report: Report) -> None:
    """Warns about typed names that look odd. They play all the same."""
    usual = usual_in(names)
    odd: dict[Oddity | None, list[str]] = defaultdict(list)
    for name in dict.fromkeys(names):
        is_counted = not usual.number and re.search(HEAD_COUNT, name)
        odd[Oddity.SEVERAL if is_counted else oddity_of(name, usual)].append(name)
    odd.pop(None, None)
    if garbled := odd.pop(Oddity.GARBLED, None):
        report.warn("garbled-text", setting, "garbled", texts=garbled)
    if several := odd.pop(Oddity.SEVERAL, None):
        report.warn("head-count", setting, "several-people", names=several)
    for oddity, its_names in odd.items():
        report.warn("odd-name", setting, "odd-names", names=its_names, doubt=oddity)

"""Notices a "name" that doesn't look like one. It goes by shape, so that a name in any script passes."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum

from printkit.problems import Report


class Doubt(StrEnum):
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
        r"[A-Za-z]\?[a-z]+\b(?![=_])|\?{3}",  # letters that were lost on saving
    )
)
SEVERAL = "|".join(
    (
        r"(?i)\S ?[&/;、＆+]| (?:and|und|et|och|og|with|mit|avec|plus|и) |^\S+ [ye] \S+$|,.+,(?! ?\w{2,3}\.?$)",
        r"(?:^| |\()[x×] ?\d|\d ?[x×](?: |$|\))|\(\d\)",
        r"\b(?:family|familie|famille|familia|kids|wife|husband|partner)\b|^the \w+s$",
    )
)
GREETINGS = (
    r"(?i)^(?:hi all|hi everyone|hello|hey|dear|thanks|thank you|thx|cheers|regards|merry christmas|happy holidays"
    r"|see you|sent from|p\.s|ps(?=:))\b"
)
PARTICLES = re.compile(  # small words that belong in a name
    r"v[ao]n|de[rnlrs]?|dell?[ae]|d[iaou]s?|l[aeo]s?|[ae]l|bint?i?|ben|ibn|abu|te[rn]?|op|zu|a[fvp]|[yeió]|ní|mac|guest"
)
NAME_MARKS = frozenset(" .,'’‘`´ʼ-‐‑–()\"“”„«»·・‧()（）׳״־་\u200c\u200d")
MOST_WORDS, MOST_UNSPACED = 6, 12


def is_garbled(text: str) -> bool:
    return (not text.isascii() or "?" in text) and "://" not in text and bool(re.search(GARBLED, text))


def is_sentence(text: str) -> bool:
    """Whether it is so plainly one that it can't be a name."""
    words = text.split()
    small = [word for word in words[1:] if word.islower() and not PARTICLES.fullmatch(word)]
    ends_so = re.search(r"(?:[!?…]|[^\W\d]{4}\.)$", text) and (small or len(words) > 3)
    return bool(ends_so or re.search(r"[。！]$|https?://|^www\.", text) or re.search(GREETINGS, text))


def is_count(text: str) -> bool:
    """Such as "4 people", and not "50 Cent"."""
    match = re.fullmatch(r"\(?\d+ ?([^\W\d]+)(?: [^\W\d]+){0,3}\)?[.!]?", text)
    return bool(match and not match[1].istitle() and not match[1].isupper())


def doubt_about(name: str, usual: str = "", may_hold_answers: bool = False) -> Doubt | None:
    """`usual` holds "," or "0" where most of the list's names have a comma or a number."""
    words = [word for word in name.split() if not PARTICLES.fullmatch(word)]
    if is_garbled(name):
        return Doubt.GARBLED
    if re.search(SEVERAL, name) or (
        "," not in usual and re.search(r"(?i), ?(?!(?:[js]r|i+v?|ph\.?d|m\.?d|esq)\.?$)[^ ]", name)
    ):
        return Doubt.SEVERAL
    if is_count(name) or ("0" not in usual and re.search(r"\d", name)):
        return Doubt.COUNT
    small = sum(word.islower() for word in words) if not name.islower() else 0
    is_long = len(words) > MOST_WORDS or re.search(rf"[\u3040-\u309f\u4e00-\u9fff]{{{MOST_UNSPACED}}}|[，？]", name)
    if re.search(r" [-–—] |: |\([^A-ZÀ-Þ()]+\)$", name) and not re.search(r"\([^a-z]+\)$", name):
        return Doubt.REMARK
    if is_sentence(name) or is_long or (small > 1 and name[0].isupper() and words[-1].islower()):
        return Doubt.SENTENCE
    # With no column for them, an answer may be a word of any kind: "Eli sick", "not Eli".
    has_small_word = any(word.islower() and len(word) > 2 for word in words) and any(map(str.istitle, words))
    if may_hold_answers and (has_small_word or re.fullmatch(r"\(.*\)|etc\.?", name)):
        return Doubt.REMARK
    odd = [char for char in name if unicodedata.category(char)[0] in "PS" and char not in NAME_MARKS]
    is_emoji = all(unicodedata.category(char) in ("So", "Sk") and not char.isascii() for char in odd)
    if not any(map(str.isalpha, name)) or (odd and (may_hold_answers or not is_emoji)):
        return Doubt.SYMBOL
    return None


def warn_of_odd_names(names: Sequence[str], setting: str, report: Report, may_hold_answers: bool = False) -> None:
    usual = "".join(
        mark
        for mark, pattern in ((",", ","), ("0", r"\d"))
        if 2 * sum(bool(re.search(pattern, name)) for name in names) > len(names)
    )
    doubted: dict[Doubt | None, list[str]] = defaultdict(list)
    for name in dict.fromkeys(names):
        doubted[doubt_about(name, usual, may_hold_answers)].append(name)
    doubted.pop(None, None)
    if garbled := doubted.pop(Doubt.GARBLED, None):
        report.warn("garbled-text", setting, "garbled", texts=garbled)
    if several := doubted.pop(Doubt.SEVERAL, None):
        report.warn("head-count", setting, "several-people", names=several)
    for doubt, odd in doubted.items():
        report.warn("odd-name", setting, "odd-names", names=odd, doubt=doubt)

"""Tells what an answer or a remark means: yes, no, or that someone is away."""

import re
import unicodedata
from functools import lru_cache

from printkit.inputs.guests.host_answers import LONGEST_PHRASE, UNTAUGHT, Answer, Taught, plain
from printkit.inputs.guests.phrase_lists import LISTS, TABLES, holds, phrases_of
from printkit.inputs.names import split_plus

_ANSWERS = {
    phrase: Answer(key[:3].rstrip("-")) for key, text in TABLES["answers"].items() for phrase in phrases_of(text)
}
_BARE_ANSWERS = phrases_of(TABLES["answers"]["yes"]) | phrases_of(TABLES["answers"]["no"])
MARKS = "".join(mark for mark in sorted(_ANSWERS) if len(mark) == 1 and unicodedata.category(mark) == "So")
_WORDS_OF_GRAMMAR = LISTS["denials"] | LISTS["verbs-of-coming"] | LISTS["verbs-of-replying"]
ABSENCE_PHRASES = frozenset(phrase for phrase in LISTS["absences"] if " " in phrase) | LISTS["plain-absences"]


@lru_cache(maxsize=4096)
def answer_in(text: str, taught: Taught = UNTAUGHT) -> Answer | None:
    bare = split_plus(text[:LONGEST_PHRASE])[0]
    return taught.of(text) or taught.of(bare) or _known_answer(bare)


def _known_answer(text: str) -> Answer | None:
    if answer := clause_answer(plain(text)):
        return answer
    # "Yes, can't wait!" is settled by its first clause, unless the rest takes it back.
    first, *rest = (plain(clause) for clause in re.split(r"[,.!;:(]| [-–—] ", text))
    if not (rest and (answer := clause_answer(first))):
        return None
    if answer is Answer.NO and first in LISTS["apologies"] and not any(map(clause_answer, rest)):
        return None  # "Sorry, I'll be late"
    agreed = all(clause_answer(clause) in (answer, None) for clause in rest)
    return answer if agreed and (answer is Answer.NO or not any(map(_qualifies, rest))) else None


def clause_answer(clause: str) -> Answer | None:
    return _ANSWERS.get(clause) or _answer_by_grammar(clause)


def _answer_by_grammar(clause: str) -> Answer | None:
    """A verb of coming among small words, as in "we will be there". Any such verb is a no once it is denied."""
    words = set(clause.split()) - LISTS["small-words"]
    if not words <= _WORDS_OF_GRAMMAR:
        return None
    denials = words & LISTS["denials"]
    verbs = words - denials
    if not verbs or len(clause.split()) < 2 or len(denials) > 1:
        return None
    if denials:
        return Answer.NO if verbs <= LISTS["verbs-of-coming"] | LISTS["verbs-of-replying"] else None
    return Answer.YES if verbs <= LISTS["verbs-of-coming"] and set(clause.split()) & LISTS["promises"] else None


def _qualifies(clause: str) -> bool:
    """A second thought, or a number, which may be a count of companions."""
    return holds(clause, LISTS["second-thoughts"]) or holds(clause, ABSENCE_PHRASES) or any(map(str.isdigit, clause))


def is_about_attending(answer: str) -> bool:
    """Whether this can only be an RSVP, as "declined" can and "no" can't."""
    return clause_answer(plain(answer)) is not None and plain(answer) not in _BARE_ANSWERS


def is_known_answer(text: str) -> bool:
    """Word for word, and not by its grammar, which a name such as Will Play could have."""
    return plain(text) in _ANSWERS


def is_undecided(answer: str) -> bool:
    """A no that a host may well want to count."""
    return plain(answer) in LISTS["undecided"]


def is_no_preference(text: str) -> bool:
    return plain(text) in LISTS["no-preference"] or answer_in(text) is Answer.NO


@lru_cache(maxsize=4096)
def tells_of_absence(remark: str) -> bool:
    """Strict enough for a whole message, in which "Happy holidays!" is no absence."""
    is_a_no = answer_in(remark) is Answer.NO and is_about_attending(remark)
    return is_a_no or is_absence(remark) or holds(remark, ABSENCE_PHRASES)


def hints_at_absence(tag: str) -> bool:
    return holds(tag, LISTS["absences"]) or tells_of_absence(tag)


def is_plain_absence(text: str) -> bool:
    """Whether it has a word such as "cancelled", which needs no heading to explain it."""
    return holds(text, LISTS["plain-absences"])


def is_absence(text: str) -> bool:
    return plain(text) in LISTS["absences"]

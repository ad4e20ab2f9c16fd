"""Tells whether a reply, a remark or a heading says yes, says no, or may mean that someone stays away."""

import re
from enum import StrEnum
from functools import lru_cache

from printkit.inputs.guests.records import LONGEST_TEXT
from printkit.inputs.guests.words import EMOJI, has_phrase, is_phrase, normalize, starts_with_phrase

CLAUSE_END = re.compile(rf"[,.;:!¡¿()\[\]\t\n]|\s[-–—/]\s|(?<=\?)|(?={EMOJI})|(?<={EMOJI})")


class Answer(StrEnum):
    YES = "yes"
    NO = "no"  # which includes "maybe" and "no reply"


@lru_cache(maxsize=4096)
def answer_in(text: str) -> Answer | None:
    """Return the answer that a text gives, or None if it has none that we know or its clauses pull both ways."""
    if (whole := known_answer(text)) and (not text.endswith("?") or is_phrase(text, "no")):
        return whole
    clauses = [clause for clause in _clauses(text) if not is_phrase(clause, "apologies") and not clause.isdigit()]
    answers = {clause: _clause_answer(clause) for clause in clauses}
    if Answer.YES in answers.values():
        has_second_thought = any(_is_hedge(clause) for clause, answer in answers.items() if answer is not Answer.YES)
        return None if has_second_thought or len(text) > LONGEST_TEXT else Answer.YES
    is_apology = has_phrase(text, "apologies") and has_phrase(text, "absences") and not has_phrase(text, "harmless")
    return Answer.NO if Answer.NO in answers.values() or is_apology else None


@lru_cache(maxsize=4096)
def known_answer(text: str) -> Answer | None:
    """Return the answer if every word of the text is part of it, as in "we won't be at the party"."""
    if is_phrase(text, "no", "no-rsvp"):
        return Answer.NO
    if is_phrase(text, "yes", "yes-rsvp"):
        return Answer.YES
    if len(words := normalize(text).split()) < 2 or "," in text or is_phrase(text, "standings"):
        return None
    if is_phrase(words[0], "lone-names") and is_phrase(words[1], "helping-verbs"):
        return None
    places = [place for place, word in enumerate(words) if not _is_filler(word)]
    if not places:
        return None
    core = " ".join(words[place] for place in places)
    # A phrase may itself start or end with a small word, as "me apunto" does in "yo me apunto".
    first, last = places[0], places[-1] + 1
    spans = [words[start:end] for start in range(max(first - 2, 0), first + 1) for end in range(last, last + 3)]
    phrases = [core, *map(" ".join, spans)]
    if any(is_phrase(phrase, "no-rsvp") for phrase in phrases):
        return Answer.NO
    if any(is_phrase(phrase, "yes-rsvp") for phrase in phrases):
        return Answer.YES
    if is_phrase(core, "denials") and not has_phrase(text, "occasion-words"):  # "no gift" is not a no
        return Answer.NO
    verbs = [word for word in core.split() if not is_phrase(word, "denials")]
    if verbs and has_phrase(core, "denials"):
        return Answer.NO if all(is_phrase(verb, "verbs-of-coming", "verbs-of-replying") for verb in verbs) else None
    return Answer.YES if verbs and all(is_phrase(verb, "verbs-of-coming") for verb in verbs) else None


@lru_cache(maxsize=4096)
def may_mean_absence(text: str) -> bool:
    """Return True if any clause says no, hedges, or gives a reason to stay away."""
    return any(map(_is_hedge, _clauses(text)))


def tells_of_absence(text: str) -> bool:
    """Return True if free text plainly speaks of staying away. A "but" or a "no" is not enough, as it is in a reply."""
    is_refusal = answer_in(text) is Answer.NO and not is_phrase(text, "no")
    reasons = (clause for clause in _clauses(text) if has_phrase(clause, "absences"))
    return is_refusal or any(not has_phrase(clause, "harmless") for clause in reasons)


def is_about_attending(text: str) -> bool:
    """Return True for an answer such as "going", which unlike a bare "yes" can't belong to another question."""
    return answer_in(text) is not None and not starts_with_phrase(text, "yes", "no")


def is_undecided(text: str) -> bool:
    return is_phrase(text, "undecided")


def _is_filler(word: str) -> bool:
    return word[0].isdigit() or is_phrase(word, "small-words", "occasion-words", "days")


def _clauses(text: str) -> list[str]:
    parts = (part.strip() for part in CLAUSE_END.split(text[: 5 * LONGEST_TEXT]))
    return [part for part in parts if part.strip("?-")]


def _clause_answer(clause: str) -> Answer | None:
    if answer := known_answer(clause):
        return None if answer is Answer.YES and clause.endswith("?") else answer
    if starts_with_phrase(clause, "yes-openings") and not _is_hedge(clause) and not clause.endswith("?"):
        return Answer.YES
    # A refusal may go on to give its reason. Only small words may come before it, so "Tom can't come" is no answer.
    words = [word for word in normalize(clause).split() if not is_phrase(word, "small-words")]
    is_refusal = len(words) > 1 and is_phrase(words[0], "denials") and is_phrase(words[1], "verbs-of-coming")
    return Answer.NO if is_refusal and not has_phrase(clause, "harmless") else None


def _is_hedge(clause: str) -> bool:
    if answer := known_answer(clause):
        return answer is Answer.NO
    if has_phrase(clause, "plain-absences"):
        return True
    is_harmless = has_phrase(clause, "harmless") and not has_phrase(clause, "the-game")
    return has_phrase(clause, "absences", "second-thoughts", "denials", "undecided") and not is_harmless

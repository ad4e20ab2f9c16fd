"""Tells whether a reply, a remark or a heading says yes, says no, or may mean that someone stays away."""

import re
from functools import lru_cache

from printkit.inputs.guests.records import LONGEST_TEXT, Why
from printkit.inputs.guests.words import EMOJI, has_phrase, is_phrase, normalize, starts_with_phrase, words_in_lists

CLAUSE_END = re.compile(r"[,.;:!¡¿()\[\]\t\n]| [-–—/] ")
YES, NO = Why.SAID_YES, Why.SAID_NO  # "maybe" and "no reply" count as a no
FILLERS = ("small-words", "occasion-words", "days")  # word lists
ANSWER_WORDS = words_in_lists("yes-rsvp", "no-rsvp", "denials", "verbs-of-coming", "verbs-of-replying", *FILLERS)


@lru_cache(maxsize=4096)
def answer_in(text: str) -> Why | None:
    """Return YES or NO for a reply, or None if it has no answer that we know or its clauses pull both ways."""
    whole = exact_answer(text)
    if whole and (not text.endswith("?") or is_phrase(text, "no")):
        return whole
    clauses = [clause for clause in _clauses(text) if not is_phrase(clause, "apologies") and not clause.isdigit()]
    answers = {clause: _clause_answer(clause) for clause in clauses}
    if YES in answers.values():
        has_second_thought = any(_is_hedge(clause) for clause, answer in answers.items() if answer is not YES)
        return None if has_second_thought or len(text) > LONGEST_TEXT else YES
    is_apology = has_phrase(text, "apologies") and has_phrase(text, "absences") and not has_phrase(text, "harmless")
    return NO if NO in answers.values() or is_apology else None


@lru_cache(maxsize=4096)
def exact_answer(text: str) -> Why | None:
    """Return YES or NO if every word of the text is part of that answer, as in "we won't be there". Else None."""
    if is_phrase(text, "no", "no-rsvp"):
        return NO
    if is_phrase(text, "yes", "yes-rsvp"):
        return YES
    words = normalize(text).split()
    if len(words) < 2 or "," in text or is_phrase(text, "standings"):
        return None
    if not all(word in ANSWER_WORDS or word[0].isdigit() for word in words):  # a quick test, which most text fails
        return None
    places = [place for place, word in enumerate(words) if not is_filler(word)]
    starts_with_name = is_phrase(words[0], "lone-names") and is_phrase(words[1], "helping-verbs")  # "Will can't come"
    if not places or starts_with_name:
        return None
    core = " ".join(words[place] for place in places)
    # A phrase may itself start or end with a small word, as "me apunto" does in "yo me apunto".
    first, last = places[0], places[-1] + 1
    spans = [words[start:end] for start in range(max(first - 2, 0), first + 1) for end in range(last, last + 3)]
    phrases = [core, *map(" ".join, spans)]
    if any(is_phrase(phrase, "no-rsvp") for phrase in phrases):
        return NO
    if any(is_phrase(phrase, "yes-rsvp") for phrase in phrases):
        return YES
    if is_phrase(core, "denials") and not has_phrase(text, "occasion-words"):  # "no gift" is not a no
        return NO
    verbs = [word for word in core.split() if not is_phrase(word, "denials")]
    if verbs and has_phrase(core, "denials"):
        return NO if all(is_phrase(verb, "verbs-of-coming", "verbs-of-replying") for verb in verbs) else None
    return YES if verbs and all(is_phrase(verb, "verbs-of-coming") for verb in verbs) else None


@lru_cache(maxsize=4096)
def may_mean_absence(text: str) -> bool:
    """Return True if any clause says no, hedges, or gives a reason to stay away."""
    return any(map(_is_hedge, _clauses(text)))


def may_head_absentees(heading: str) -> bool:
    """Return True if the names under a heading may not be coming, as under "Away" or "Friends to ask"."""
    return may_mean_absence(heading) or has_phrase(heading, "other-lists")


@lru_cache(maxsize=4096)
def tells_of_absence(text: str) -> bool:
    """Return True if free text plainly speaks of staying away. A "but" or a bare "no" is not enough."""
    clauses = _clauses(text)
    if len(text) > LONGEST_TEXT and not any(has_phrase(clause, "absences", "no-rsvp", "denials") for clause in clauses):
        return False  # a quick test, for long notes
    is_refusal = answer_in(text) is NO and not is_phrase(text, "no")
    reasons = (clause for clause in clauses if has_phrase(clause, "absences"))
    return is_refusal or any(not has_phrase(clause, "harmless") for clause in reasons)


def is_about_attending(text: str) -> bool:
    """Return True for an answer such as "going", which unlike a bare "yes" can't belong to another question."""
    return answer_in(text) is not None and not starts_with_phrase(text, "yes", "no")


def is_undecided(text: str) -> bool:
    """Return True for an answer such as "maybe", which counts as a no and may still become a yes."""
    return is_phrase(text, "undecided")


def leaves_it_open(text: str) -> bool:
    """Return True if an answer that counts as a no is not a refusal, as "maybe, I'll see" and "no reply" aren't."""
    return any(is_phrase(part, "undecided", "no-word-yet") for part in (text, *_clauses(text)))


def is_filler(word: str) -> bool:
    """Return True for a word that changes nothing in an answer, such as "we", "party", "Friday" or a number."""
    return word[0].isdigit() or is_phrase(word, *FILLERS)


def _clauses(text: str) -> list[str]:
    """Split text at its punctuation and emoji. A question keeps its question mark."""
    marked = re.sub(EMOJI, r",\g<0>,", text[: 5 * LONGEST_TEXT]).replace("?", "?,")
    parts = (part.strip() for part in CLAUSE_END.split(marked))
    return [part for part in parts if part.strip("?-")]


def _clause_answer(clause: str) -> Why | None:
    """Return YES or NO for one clause of a reply, going by how it starts, or None if it is neither."""
    if answer := exact_answer(clause):
        return None if answer is YES and clause.endswith("?") else answer
    if starts_with_phrase(clause, "yes-openings") and not _is_hedge(clause) and not clause.endswith("?"):
        return YES
    # A refusal may go on to give its reason. Only small words may come before it, so "Tom can't come" is no answer.
    words = (word for word in normalize(clause).split() if not is_phrase(word, "small-words"))
    is_refusal = is_phrase(next(words, ""), "denials") and is_phrase(next(words, ""), "verbs-of-coming")
    return NO if is_refusal and not has_phrase(clause, "harmless") else None


def _is_hedge(clause: str) -> bool:
    """Return True if a clause would keep a yes beside it from being sure, as "if I can" or "I'm sick" would."""
    if answer := exact_answer(clause):
        return answer is NO
    if has_phrase(clause, "plain-absences"):
        return True
    is_harmless = has_phrase(clause, "harmless") and not has_phrase(clause, "the-game")
    return has_phrase(clause, "absences", "second-thoughts", "denials", "undecided") and not is_harmless

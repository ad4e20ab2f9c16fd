"""Tells what a heading means: what its column holds, and what its question asks."""

import re
from enum import StrEnum
from functools import lru_cache

from printkit.inputs.guests.answer_words import ABSENCE_PHRASES, clause_answer, is_absence, is_undecided
from printkit.inputs.guests.host_answers import LONGEST_PHRASE, Answer, plain
from printkit.inputs.guests.phrase_lists import LISTS, TABLES, holds, phrases_of


class Role(StrEnum):
    NAME = "name"
    FIRST = "first"
    MIDDLE = "middle"
    LAST = "last"
    SECOND_LAST = "second-last"
    PREFERRED = "preferred"
    SOME_NAME = "some-name"  # a heading that mentions a name, but is not one that we know
    ANSWER = "answer"
    EMAIL = "email"
    COUNT = "count"
    NOTES = "notes"
    OCCASION = "occasion"  # it mentions the event, a team or a date, as an RSVP's heading may and many others do
    OTHER = "other"


NAME_ROLES = (Role.NAME, Role.FIRST, Role.LAST, Role.PREFERRED, Role.SOME_NAME)
_HEADINGS = {phrase: Role(role) for role, text in TABLES["headings"].items() for phrase in phrases_of(text)}
_HINTS = [(Role(role), phrases_of(text)) for role, text in TABLES["heading-holds"].items()]
_PLAIN_QUESTION = frozenset(
    word
    for phrases in (
        dict(_HINTS)[Role.ANSWER],
        *map(LISTS.__getitem__, ("small-words", "occasions", "the-game", "asking", "days")),
    )
    for phrase in phrases
    for word in phrase.split()
)
_FIRM_ANSWER_HINTS = dict(_HINTS)[Role.ANSWER] - LISTS["loose-headings"]


def main_question(heading: str) -> str:
    """Without what changes nothing: its asides, its other sentences, and the second half of "in or out?"."""
    text = re.sub(r"\([^()]*\)?|\[[^\[\]]*\]", " ", heading[: 5 * LONGEST_PHRASE])
    sentences = re.split(r"(?<=[?!])\s|(?<=[^\W\d]{4}\.)\s|;\s", text)
    questions = [each.partition("?")[0] for each in sentences if "?" in each]
    main = f" {plain(' '.join(questions) or sentences[0].partition(' - ')[0])} "
    for phrase in LISTS["or-not"]:
        main = main.replace(f" {phrase} ", " ")
    return main.strip() or heading


@lru_cache(maxsize=4096)
def role_of(heading: str) -> Role | None:
    if "@" in heading:
        return None
    whole = re.sub(r"(?<=[^\W\d]) ?\d$", "", plain(heading))  # a form calls its second "Name" "Name2"
    if known := _HEADINGS.get(plain(heading)) or _HEADINGS.get(whole):
        return known
    main = main_question(heading)
    if re.search(r"\+ ?1\b", heading) and re.search(r"\b1\b", main):
        return Role.COUNT
    role = next((role for text in (main, heading) for role, words in _HINTS if holds(text, words)), None)
    # "Event" makes another thing of "Event name", and not of "Will you attend the event?".
    if (role is None or role in NAME_ROLES) and mentions_occasion(heading):
        return Role.OTHER if role else Role.OCCASION
    return role


def is_name_heading(text: str) -> bool:
    return _HEADINGS.get(plain(text)) in NAME_ROLES


def mentions_occasion(heading: str) -> bool:
    return holds(heading, LISTS["occasions"])


def names_the_game(heading: str) -> bool:
    return holds(heading, LISTS["the-game"])


def mentions_attending(heading: str) -> bool:
    """In more than a word such as "status", which heads many other things."""
    return holds(main_question(heading), _FIRM_ANSWER_HINTS)


def may_mean_absent(heading: str) -> bool:
    main = main_question(heading)
    return holds(main, LISTS["negations"]) or holds(main, ABSENCE_PHRASES) or is_absence(main)


def is_a_no_heading(heading: str) -> bool:
    """Such as "Not coming". "Invited" and "Not sure" are no yes, but they don't say who stays away."""
    return clause_answer(main_question(heading)) is Answer.NO and may_mean_absent(heading) and not is_undecided(heading)


def asks_only_who_comes(heading: str) -> bool:
    """False if it has a word that may make it another question, as "Coming by car?" has. Names and dates do no harm."""
    small = [word for word in heading.split()[1:] if word.islower()]
    names = plain(" ".join(re.findall(r"(?<= )[A-Z][\w'’]*", heading))).split() if small else []
    words = main_question(heading).split()
    return all(word in _PLAIN_QUESTION or word in names or word[0].isdigit() for word in words)


def is_open_question(heading: str) -> bool:
    return holds(heading, LISTS["question-words"])

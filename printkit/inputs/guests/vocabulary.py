"""Looks up what a heading or an answer means. The words are in every language's guest-lists.toml, and all count."""

import re
import unicodedata
from collections.abc import Set
from enum import StrEnum
from functools import lru_cache

from printkit.inputs.people import split_plus
from printkit.languages import LANGUAGES, page_of


class Role(StrEnum):
    NAME = "name"
    FIRST = "first"
    LAST = "last"
    PREFERRED = "preferred"
    SOME_NAME = "some-name"  # a heading that mentions a name, but is not one that we know
    ANSWER = "answer"
    EMAIL = "email"
    COUNT = "count"
    OCCASION = "occasion"  # it mentions the event, a team or a date, as an RSVP's heading may and many others do
    OTHER = "other"


class Answer(StrEnum):
    YES = "yes"
    NO = "no"


LONGEST_PHRASE = 200  # no more of a cell than this is searched for words
NAME_ROLES = (Role.NAME, Role.FIRST, Role.LAST, Role.PREFERRED, Role.SOME_NAME)


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Small letters and single spaces, with no accents or punctuation. Text that is all symbols stays."""
    letters = re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", text[:LONGEST_PHRASE]))
    return " ".join(re.findall(r"[^\W_]+", letters.casefold())) or text.strip("\ufe0f 🏻🏼🏽🏾🏿")


def _phrases(text: str) -> frozenset[str]:
    return frozenset(plain(phrase.strip()) for phrase in text.split(","))


_PAGES = [page_of(language, "guest-lists") for language in LANGUAGES]
_WORDS = {
    table: {key: ",".join(filter(None, (page[table].get(key) for page in _PAGES))) for key in keys}
    for table, keys in _PAGES[0].items()
}
_HEADINGS = {phrase: Role(role) for role, text in _WORDS["headings"].items() for phrase in _phrases(text)}
_HINTS = [(Role(role), _phrases(text)) for role, text in _WORDS["heading-holds"].items()]
_ANSWERS = {phrase: Answer(key[:3].rstrip("-")) for key, text in _WORDS["answers"].items() for phrase in _phrases(text)}
_BARE_ANSWERS = _phrases(_WORDS["answers"]["yes"]) | _phrases(_WORDS["answers"]["no"])
MARKS = "".join(mark for mark in sorted(_ANSWERS) if len(mark) == 1 and unicodedata.category(mark) == "So")
_LISTS = {name: _phrases(text) for name, text in _WORDS["other"].items()}
_PLAIN_QUESTION = frozenset(
    word
    for phrases in (
        dict(_HINTS)[Role.ANSWER],
        *map(_LISTS.__getitem__, ("small-words", "occasions", "the-game", "asking")),
    )
    for phrase in phrases
    for word in phrase.split()
)


def _holds(text: str, phrases: Set[str]) -> bool:
    padded = f" {plain(text)} "
    return any(f" {phrase} " in padded for phrase in phrases)


@lru_cache(maxsize=4096)
def role_of(heading: str) -> Role | None:
    if "@" in heading:
        return None
    if re.search(r"\+ ?1\b", heading):
        return Role.COUNT
    whole = re.sub(r"(?<=[^\W\d]) ?\d$", "", plain(heading))  # a form calls its second "Name" "Name2"
    role = _HEADINGS.get(whole) or next((role for role, words in _HINTS if _holds(heading, words)), None)
    # "Event" makes another thing of "Event name", and not of "Will you attend the event?".
    if (role is None or role in NAME_ROLES) and whole not in _HEADINGS and mentions_occasion(heading):
        return Role.OTHER if role else Role.OCCASION
    # Under "Not attending", a yes means no.
    return None if role is Role.ANSWER and is_negated(heading) else role


def is_name_heading(text: str) -> bool:
    return _HEADINGS.get(plain(text)) in NAME_ROLES


@lru_cache(maxsize=4096)
def answer_in(text: str, also_yes: Set[str] = frozenset()) -> Answer | None:
    text = split_plus(text[:LONGEST_PHRASE])[0]
    if plain(text) in also_yes:
        return Answer.YES
    if answer := _clause_answer(plain(text)):
        return answer
    # "Yes, can't wait!" is settled by its first clause, unless the rest takes it back.
    first, *rest = (plain(clause) for clause in re.split(r"[,.!;:(]| [-–—] ", text))
    answer = _clause_answer(first)
    agreed = all(_clause_answer(clause) in (answer, None) for clause in rest)
    return answer if agreed and (answer is Answer.NO or not any(map(_qualifies, rest))) else None


def _clause_answer(clause: str) -> Answer | None:
    return _ANSWERS.get(clause) or _answer_by_grammar(clause)


def _answer_by_grammar(clause: str) -> Answer | None:
    """A verb of coming among small words, as in "we will be there". Any such verb is a no once it is denied."""
    words = set(clause.split()) - _LISTS["small-words"]
    denials = words & _LISTS["denials"]
    verbs = words - denials
    if not verbs or len(clause.split()) < 2 or len(denials) > 1:
        return None
    if denials:
        return Answer.NO if verbs <= _LISTS["verbs-of-coming"] | _LISTS["verbs-of-replying"] else None
    return Answer.YES if verbs <= _LISTS["verbs-of-coming"] and set(clause.split()) & _LISTS["promises"] else None


def _qualifies(clause: str) -> bool:
    """A second thought, or a number, which may be a count of companions."""
    return _holds(clause, _LISTS["second-thoughts"]) or any(map(str.isdigit, clause))


def is_about_attending(answer: str) -> bool:
    """Whether this can only be an RSVP, as "declined" can and "no" can't."""
    return _clause_answer(plain(answer)) is not None and plain(answer) not in _BARE_ANSWERS


def is_known_answer(text: str) -> bool:
    """Word for word, and not by its grammar, which a name such as Will Play could have."""
    return plain(text) in _ANSWERS


def mentions_occasion(heading: str) -> bool:
    return _holds(heading, _LISTS["occasions"])


def names_the_game(heading: str) -> bool:
    return _holds(heading, _LISTS["the-game"]) and not is_negated(heading)


def is_negated(heading: str) -> bool:
    return _holds(plain(heading).replace("or not", ""), _LISTS["negations"])


def asks_only_who_comes(heading: str) -> bool:
    """False if it has a word that may make it another question, as "Coming by car?" has. Names and dates do no harm."""
    words = (
        heading.split() if heading.istitle() or heading.isupper() else re.sub(r"(?<= )[A-Z]\w+", "", heading).split()
    )
    return all(word in _PLAIN_QUESTION or word[0].isdigit() for word in plain(" ".join(words)).split())


def is_title(line: str) -> bool:
    line = split_plus(line)[0]
    return line.endswith(":") or bool(re.search(r"(?<!\d)20\d\d(?!\d)", line)) or _holds(line, _LISTS["titles"])


def is_no_preference(text: str) -> bool:
    return plain(text) in _LISTS["no-preference"] or answer_in(text) is Answer.NO


def is_footer(text: str) -> bool:
    return re.sub(r" ?\d+", "", plain(text)).strip() in _LISTS["totals"] or _holds(text, _LISTS["footers"])


def is_name_suffix(text: str) -> bool:
    return plain(text) in _LISTS["name-suffixes"]


def is_undecided(answer: str) -> bool:
    """A no that a host may well want to count."""
    return plain(answer) in _LISTS["undecided"]

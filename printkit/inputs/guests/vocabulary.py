"""Looks up what a heading or an answer means. The words are in every language's guest-lists.toml, and all count."""

import re
import unicodedata
from enum import StrEnum
from functools import cache, lru_cache

from printkit.inputs.guests.taught import LONGEST_PHRASE, UNTAUGHT, Answer, Taught, plain
from printkit.inputs.names import split_plus
from printkit.languages import LANGUAGES, page_of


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
        *map(_LISTS.__getitem__, ("small-words", "occasions", "the-game", "asking", "days")),
    )
    for phrase in phrases
    for word in phrase.split()
)
_EVERYDAY_WORDS = frozenset(
    word
    for name in ("starters", "greetings", "closings", "days", "titles", "the-game")
    for phrase in _LISTS[name]
    for word in phrase.split()
)
_WORDS_OF_GRAMMAR = _LISTS["denials"] | _LISTS["verbs-of-coming"] | _LISTS["verbs-of-replying"]
_ABSENCE_PHRASES = frozenset(phrase for phrase in _LISTS["absences"] if " " in phrase) | _LISTS["plain-absences"]
_FIRM_ANSWER_HINTS = dict(_HINTS)[Role.ANSWER] - _LISTS["loose-headings"]
DECORATIONS = "".join(_LISTS["decorations"])


def _holds(text: str, phrases: frozenset[str]) -> bool:
    words = plain(text).split()
    if _first_words(phrases).isdisjoint(words):
        return False
    padded = f" {' '.join(words)} "
    return any(f" {phrase} " in padded for phrase in phrases)


@cache
def _first_words(phrases: frozenset[str]) -> frozenset[str]:
    """They rule out most texts at once."""
    return frozenset(phrase.partition(" ")[0] for phrase in phrases)


def main_question(heading: str) -> str:
    """Without what changes nothing: its asides, its other sentences, and the second half of "in or out?"."""
    text = re.sub(r"\([^()]*\)?|\[[^\[\]]*\]", " ", heading[: 5 * LONGEST_PHRASE])
    sentences = re.split(r"(?<=[?!])\s|(?<=[^\W\d]{4}\.)\s|;\s", text)
    questions = [each.partition("?")[0] for each in sentences if "?" in each]
    main = f" {plain(' '.join(questions) or sentences[0].partition(' - ')[0])} "
    for phrase in _LISTS["or-not"]:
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
    role = next((role for text in (main, heading) for role, words in _HINTS if _holds(text, words)), None)
    # "Event" makes another thing of "Event name", and not of "Will you attend the event?".
    if (role is None or role in NAME_ROLES) and mentions_occasion(heading):
        return Role.OTHER if role else Role.OCCASION
    return role


def is_name_heading(text: str) -> bool:
    return _HEADINGS.get(plain(text)) in NAME_ROLES


@lru_cache(maxsize=4096)
def answer_in(text: str, taught: Taught = UNTAUGHT) -> Answer | None:
    bare = split_plus(text[:LONGEST_PHRASE])[0]
    return taught.of(text) or taught.of(bare) or _known_answer(bare)


def _known_answer(text: str) -> Answer | None:
    if answer := _clause_answer(plain(text)):
        return answer
    # "Yes, can't wait!" is settled by its first clause, unless the rest takes it back.
    first, *rest = (plain(clause) for clause in re.split(r"[,.!;:(]| [-–—] ", text))
    if not (rest and (answer := _clause_answer(first))):
        return None
    if answer is Answer.NO and first in _LISTS["apologies"] and not any(map(_clause_answer, rest)):
        return None  # "Sorry, I'll be late"
    agreed = all(_clause_answer(clause) in (answer, None) for clause in rest)
    return answer if agreed and (answer is Answer.NO or not any(map(_qualifies, rest))) else None


def _clause_answer(clause: str) -> Answer | None:
    return _ANSWERS.get(clause) or _answer_by_grammar(clause)


def _answer_by_grammar(clause: str) -> Answer | None:
    """A verb of coming among small words, as in "we will be there". Any such verb is a no once it is denied."""
    words = set(clause.split()) - _LISTS["small-words"]
    if not words <= _WORDS_OF_GRAMMAR:
        return None
    denials = words & _LISTS["denials"]
    verbs = words - denials
    if not verbs or len(clause.split()) < 2 or len(denials) > 1:
        return None
    if denials:
        return Answer.NO if verbs <= _LISTS["verbs-of-coming"] | _LISTS["verbs-of-replying"] else None
    return Answer.YES if verbs <= _LISTS["verbs-of-coming"] and set(clause.split()) & _LISTS["promises"] else None


def _qualifies(clause: str) -> bool:
    """A second thought, or a number, which may be a count of companions."""
    return (
        _holds(clause, _LISTS["second-thoughts"]) or _holds(clause, _ABSENCE_PHRASES) or any(map(str.isdigit, clause))
    )


def is_about_attending(answer: str) -> bool:
    """Whether this can only be an RSVP, as "declined" can and "no" can't."""
    return _clause_answer(plain(answer)) is not None and plain(answer) not in _BARE_ANSWERS


def is_known_answer(text: str) -> bool:
    """Word for word, and not by its grammar, which a name such as Will Play could have."""
    return plain(text) in _ANSWERS


def mentions_occasion(heading: str) -> bool:
    return _holds(heading, _LISTS["occasions"])


def names_the_game(heading: str) -> bool:
    return _holds(heading, _LISTS["the-game"])


def mentions_attending(heading: str) -> bool:
    """In more than a word such as "status", which heads many other things."""
    return _holds(main_question(heading), _FIRM_ANSWER_HINTS)


def may_mean_absent(heading: str) -> bool:
    main = main_question(heading)
    return _holds(main, _LISTS["negations"]) or _holds(main, _ABSENCE_PHRASES) or is_absence(main)


def is_a_no_heading(heading: str) -> bool:
    """Such as "Not coming". "Invited" and "Not sure" are no yes, but they don't say who stays away."""
    return (
        _clause_answer(main_question(heading)) is Answer.NO and may_mean_absent(heading) and not is_undecided(heading)
    )


@lru_cache(maxsize=4096)
def tells_of_absence(remark: str) -> bool:
    """Strict enough for a whole message, in which "Happy holidays!" is no absence."""
    is_a_no = answer_in(remark) is Answer.NO and is_about_attending(remark)
    return is_a_no or is_absence(remark) or _holds(remark, _ABSENCE_PHRASES)


def hints_at_absence(tag: str) -> bool:
    return _holds(tag, _LISTS["absences"]) or tells_of_absence(tag)


def is_plain_absence(text: str) -> bool:
    """Whether it has a word such as "cancelled", which needs no heading to explain it."""
    return _holds(text, _LISTS["plain-absences"])


def is_starter(word: str) -> bool:
    return plain(word) in _LISTS["starters"]


def is_absence(text: str) -> bool:
    return plain(text) in _LISTS["absences"]


def asks_only_who_comes(heading: str) -> bool:
    """False if it has a word that may make it another question, as "Coming by car?" has. Names and dates do no harm."""
    small = [word for word in heading.split()[1:] if word.islower()]
    names = plain(" ".join(re.findall(r"(?<= )[A-Z][\w'’]*", heading))).split() if small else []
    words = main_question(heading).split()
    return all(word in _PLAIN_QUESTION or word in names or word[0].isdigit() for word in words)


def is_open_question(heading: str) -> bool:
    return _holds(heading, _LISTS["question-words"])


def is_closing(text: str) -> bool:
    return plain(text) in _LISTS["closings"]


def is_greeting(text: str) -> bool:
    return any(f"{plain(text)} ".startswith(f"{phrase} ") for phrase in _LISTS["greetings"])


def is_everyday_word(word: str) -> bool:
    """One that has a capital for starting a sentence, or for being a day: not for being a name."""
    return plain(word) in _EVERYDAY_WORDS


def is_a_thing(name: str) -> bool:
    """It is spelled as a name is, and has a word that names don't."""
    return _holds(name, _LISTS["things"]) or any(plain(name) in _LISTS[each] for each in ("things-alone", "days"))


def is_a_fact(label: str) -> bool:
    return plain(label) in _LISTS["facts"]


def is_a_tag(text: str) -> bool:
    return plain(text) in _LISTS["tags"]


def is_abbreviation(word: str) -> bool:
    return len(word) < 2 or plain(word) in _LISTS["name-titles"] or is_name_suffix(word)


def is_title(line: str) -> bool:
    line = split_plus(line)[0]
    return line.endswith(":") or bool(re.search(r"(?<!\d)20\d\d(?!\d)", line)) or _holds(line, _LISTS["titles"])


def is_no_preference(text: str) -> bool:
    return plain(text) in _LISTS["no-preference"] or answer_in(text) is Answer.NO


def is_nothing(cell: str) -> bool:
    return plain(cell) in _LISTS["nothing"]


def is_footer(text: str) -> bool:
    return re.sub(r" ?\d+", "", plain(text)).strip() in _LISTS["totals"] or _holds(text, _LISTS["footers"])


def is_name_suffix(text: str) -> bool:
    return plain(text) in _LISTS["name-suffixes"]


def is_undecided(answer: str) -> bool:
    """A no that a host may well want to count."""
    return plain(answer) in _LISTS["undecided"]

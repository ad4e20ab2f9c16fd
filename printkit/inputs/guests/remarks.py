"""Decides what the words round a name mean for that guest: a remark, a heading, or a sentence elsewhere."""

import re
from typing import NamedTuple

from printkit.inputs.guests.answer_words import NO, YES, answer_in, is_undecided, may_mean_absence, tells_of_absence
from printkit.inputs.guests.name_shapes import is_name, names_in_prose
from printkit.inputs.guests.people import ABOUT_PLUS, add_head_count
from printkit.inputs.guests.records import Doubt, Entry, Why, excerpt
from printkit.inputs.guests.words import (
    first_word,
    has_known_word,
    has_phrase,
    is_phrase,
    normalize,
    starts_with_phrase,
)
from printkit.inputs.players.names import WrittenName, is_role

LONGEST_NOTE_OF_COMPANY = 80  # characters; a longer note is about something else, and would be slow to search
COUNTED = re.compile(r"\b([2-9]) (\w+)")  # as in "3 adults"
DESCRIPTIONS = ("groups", "kin", "partners", "posts", "jobs", "tags")  # word lists


class Heading(NamedTuple):
    """What a heading or a label means for the names under it."""

    text: str = ""  # empty for a title, which decides nothing
    answer: Why | None = None
    household: str = ""
    is_unknown: bool = False
    is_aside: bool = False  # such as "To do", which has no guests under it

    def apply_to(self, entry: Entry) -> None:
        """Give an entry this heading's answer and household, or a question. The guest's own answer counts for more."""
        entry.heading, entry.household = self.text, self.household or entry.household
        if (self.is_unknown and entry.may_play) or (self.answer is NO and entry.why is YES):
            entry.ask(Doubt.HEADING, self.text, not may_mean_absence(self.text), self.text)
        elif self.answer and entry.why is Why.LISTED:
            entry.why, entry.answer = self.answer, self.text
            if self.answer is NO:
                entry.questions = ()


def apply_remark(entry: Entry, are_remarks_usual: bool = False) -> list[Entry]:
    """Set a guest's outcome from the remark beside their name. Return their entry, and one for anyone whom it names.

    A remark in unknown words is a question, unless `are_remarks_usual` says that most names have one.
    """
    remark = entry.remark
    if not remark or entry.why is Why.STRUCK:
        return [entry]
    if are_remarks_usual and is_phrase(remark, "nothing", "not-names-alone"):  # it may be the dish that is "TBD"
        entry.ask(Doubt.REMARK, probably_plays=True, evidence=remark)
        return [entry]
    answer = None if remark.isdigit() else answer_in(remark)
    if answer is NO and not _may_be_about_companion(entry):
        entry.answer = remark
        entry.settle(NO)
        return [entry]
    others = ask_about_company(entry, remark)
    is_about_company = others or entry.companions or (entry.guest.plus and has_phrase(remark, "partners"))
    is_harmless = are_remarks_usual or is_about_company or has_phrase(remark, "harmless") or _is_description(remark)
    if answer is YES:
        entry.why, entry.answer = YES, remark
    elif answer or may_mean_absence(remark) or remark.endswith("?") or not is_harmless:
        entry.ask(Doubt.REMARK, remark, not tells_of_absence(remark), evidence=remark)
    return [entry, *others]


def _may_be_about_companion(entry: Entry) -> bool:
    """Return True if a guest's remark may be their companion's answer, as in "Di (+1 maybe)" or "Di +1 (TBD)"."""
    is_plus_undecided = is_undecided(entry.remark) and bool(ABOUT_PLUS.search(entry.text))
    is_beside_plus = entry.text.endswith(")") and "+" in entry.text.partition("(")[2]
    return is_plus_undecided or is_beside_plus or has_phrase(entry.remark, "partners")


def _is_description(remark: str) -> bool:
    """Return True if a remark only says who someone is, as "Sales team" or "my cousin" does, or is a figure.

    Any other word in small letters may make it a reason to stay away, as in "visiting family".
    """
    if re.fullmatch(r"\W?\d[\d.,:]*\W?", remark) or is_role(remark) or is_phrase(remark, *DESCRIPTIONS):
        return True
    small_words = [word for word in remark.split() if word.islower() and word.isalpha()]
    are_known = all(is_phrase(word, "possessives", "describing-words", *DESCRIPTIONS) for word in small_words)
    return are_known and has_phrase(remark, *DESCRIPTIONS) and not starts_with_phrase(remark, "whereabouts")


def ask_about_company(entry: Entry, said: str) -> list[Entry]:
    """Ask about anyone whom a guest's words may bring along, as "with Tom" does. Return entries for those named."""
    if entry.guest.plus or len(said) < 4:
        return []
    figure = COUNTED.search(said)
    if figure and is_phrase(figure[2], "partners", "headings.count", "headings.name"):
        add_head_count(entry, int(figure[1]), 2 if entry.together else 1, excerpt(said))
        return []
    # "Ben's wife" and "my sister" say who the guest is.
    is_possessive = re.match(r"[A-Z]\w+['’]s ", said) or (has_phrase(said, "possessives") and _is_description(said))
    mentions_company = has_phrase(said, "company") or re.search("[&+]", said)
    if entry.together or not (mentions_company or (has_phrase(said, "partners") and not is_possessive)):
        return _ask_about_named(entry, names_brought(said), said)
    names = [name for name in names_in_prose(said) if not said.startswith(name) or has_phrase(said, "and")]
    others = _ask_about_named(entry, names or names_brought(said), said)
    if not others and has_phrase(said, "partners", "plural") and not is_possessive:
        entry.companions = {"extra": 1, "total": 1}
        entry.ask(Doubt.COMPANIONS, evidence=excerpt(said))
    return others


def ask_about_company_in_note(entry: Entry, note: str) -> list[Entry]:
    """Ask about a "+1" or a "bringing Raj" in a table's column of notes. Return entries for those named.

    Such a column is mostly chatter, so a looser hint of company, such as "with", is not asked about there.
    """
    if entry.guest.plus or not 0 < len(note) <= LONGEST_NOTE_OF_COMPANY:
        return []
    if plus := re.match(r"\+ ?([1-9])(?!\s*[\d(-])", note):
        entry.companions = dict.fromkeys(("extra", "total"), int(plus[1]))
        entry.ask(Doubt.COMPANIONS, evidence=plus[0])
        return []
    return _ask_about_named(entry, names_brought(note), note)


def names_brought(said: str) -> list[str]:
    """Return the name in "bringing Raj". One in small letters could be a dish, so it needs a "too" after it."""
    if not has_phrase(said, "bringing"):
        return []
    words = said.split()
    for place in range(1, len(words)):
        if any(is_phrase(" ".join(words[max(place - length, 0) : place]), "bringing") for length in (1, 2)):
            rest, next_word = " ".join(words[place:]), words[place].strip(",.!")
            if starts_with_phrase(rest, "harmless"):
                continue
            if names := [name for name in names_in_prose(rest)[:1] if rest.startswith(name)]:
                return [] if has_phrase(names[0], "harmless") else names
            is_added = starts_with_phrase(" ".join(words[place + 1 :]), "as-well")
            if is_added and is_name(next_word) and not has_known_word(next_word):
                return [next_word]
    return []


def _ask_about_named(entry: Entry, names: list[str], said: str) -> list[Entry]:
    """Return an entry, with a question, for each of the first few people whom a guest's words may bring along."""
    others = [Entry(entry.row, name, guest=WrittenName(name), is_companion=True) for name in names[:5]]
    for other in others:
        other.ask(Doubt.COMPANIONS, evidence=excerpt(said))
    return others


def ask_about_second_thoughts(entries: list[Entry], sentences: list[str]) -> None:
    """Ask about each player whose first name is in one of these sentences, which may say that they stay away."""
    sentence_by_word = {word: sentence for sentence in sentences for word in normalize(sentence).split()}
    if not sentence_by_word:
        return
    for entry in entries:
        first_name = first_word(entry.name)
        sentence = sentence_by_word.get(first_name)
        if entry.players and sentence and sentence != entry.text and not is_phrase(first_name, "small-words"):
            entry.ask(Doubt.SECOND_THOUGHT, probably_plays=not may_mean_absence(sentence), evidence=excerpt(sentence))

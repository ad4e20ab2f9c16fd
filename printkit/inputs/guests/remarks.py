"""Decides what a remark beside a name, or a reply, means for that guest."""

import re

from printkit.inputs.guests.answer_words import Answer, answer_in, is_undecided, may_mean_absence, tells_of_absence
from printkit.inputs.guests.name_shapes import names_in_prose
from printkit.inputs.guests.people import ABOUT_PLUS, with_head_count
from printkit.inputs.guests.records import Doubt, Entry, Why, shown
from printkit.inputs.guests.words import has_phrase, is_phrase, normalize
from printkit.inputs.names import WrittenName, is_role

COUNTED = re.compile(r"\b([2-9]) (\w+)")  # as in "3 adults"
WORDS_FOR_PEOPLE = ("partners", "headings.count", "headings.name")
WHY_BY_ANSWER = {Answer.YES: Why.SAID_YES, Answer.NO: Why.SAID_NO}


def judge_remark(entry: Entry, are_remarks_usual: bool = False) -> list[Entry]:
    """Apply an entry's remark to it. A remark in unknown words is a question, unless most names have one."""
    remark = entry.remark
    if not remark or entry.why is Why.STRUCK:
        return [entry]
    if are_remarks_usual and is_phrase(remark, "nothing", "not-names-alone"):  # it may be the dish that is "TBD"
        return [entry.asking(Doubt.REMARK, probably_plays=True, evidence=remark)]
    answer = None if remark.isdigit() else answer_in(remark)
    may_be_companions = has_phrase(remark, "partners") or "+" in entry.text.partition("(")[2]  # as in "(+1 maybe)"
    may_be_companions |= is_undecided(remark) and bool(ABOUT_PLUS.search(entry.text))
    if answer is Answer.NO and not may_be_companions:
        return [entry._replace(why=Why.SAID_NO, answer=remark, questions=())]
    if answer is Answer.YES:
        return with_company(entry._replace(why=Why.SAID_YES, answer=remark), remark)
    is_harmless = has_phrase(remark, "harmless", "groups", "kin", "company", "partners")
    is_harmless |= is_role(remark) or is_phrase(remark, "posts")
    is_figure = bool(re.fullmatch(r"\W?\d[\d.,:]*\W?", remark))
    is_hedged = answer is Answer.NO or may_mean_absence(remark) or remark.endswith("?")
    if is_hedged or not (is_harmless or is_figure or are_remarks_usual):
        entry = entry.asking(Doubt.REMARK, remark, not tells_of_absence(remark), evidence=remark)
    return with_company(entry, remark)


def with_company(entry: Entry, said: str) -> list[Entry]:
    """Ask about anyone else whom a guest's words may bring along, as in "with Tom" or "we'll both be there"."""
    if (figure := COUNTED.search(said)) and is_phrase(figure[2], *WORDS_FOR_PEOPLE) and not entry.guest.plus:
        return [with_head_count(entry, int(figure[1]), 2 if entry.together else 1, shown(said))]
    if entry.guest.plus or entry.together or not (has_phrase(said, "company", "partners") or re.search("[&+]", said)):
        return [entry]
    if names := [name for name in names_in_prose(said) if not said.startswith(name) or has_phrase(said, "and")][:5]:
        others = (Entry(entry.row, name, Why.LISTED, WrittenName(name)) for name in names)
        return [entry, *(other.asking(Doubt.COMPANIONS, evidence=shown(said)) for other in others)]
    if has_phrase(said, "partners", "plural") and not re.match(r"[A-Z]\w+['’]s ", said):  # "Ben's wife" is who she is
        return [entry._replace(companions={"extra": 1, "total": 1}).asking(Doubt.COMPANIONS, evidence=shown(said))]
    return [entry]


def ask_about_second_thoughts(entries: list[Entry], sentences: list[str]) -> list[Entry]:
    """Ask about each player whose first name is in one of these sentences, which speak of someone staying away."""
    sentence_by_word = {word: sentence for sentence in sentences for word in normalize(sentence).split()}
    checked = []
    for entry in entries:
        first_name = normalize(entry.name).partition(" ")[0] if sentences and entry.players else ""
        sentence = sentence_by_word.get(first_name, entry.text)
        is_named = sentence != entry.text and not is_phrase(first_name, "small-words")
        checked.append(entry.asking(Doubt.SECOND_THOUGHT, evidence=shown(sentence)) if is_named else entry)
    return checked

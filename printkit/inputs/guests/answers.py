"""Decides who is going, from a column of answers, or from what stands beside a name or above it."""

from collections import defaultdict
from collections.abc import Sequence, Set
from typing import NamedTuple

from printkit.inputs.guests.account import EVERYONE_PLAYS, MOST_FIXES, Entry, Guidance, Outcome, Row, Why
from printkit.inputs.guests.beside import UNTICKED, answers_beside
from printkit.inputs.guests.entries import email_in, guest, shown
from printkit.inputs.guests.vocabulary import Answer, answer_in, is_name_heading, is_title, plain
from printkit.inputs.people import EMAIL
from printkit.problems import Report

MEANINGS = {Answer.YES: Why.SAID_YES, Answer.NO: Why.SAID_NO, None: Why.UNKNOWN_ANSWER}


class Listed(NamedTuple):
    """What stands where a name should, in a list with no column of answers."""

    row: Row
    typed: str
    heading: str = ""
    email: str = ""


def meaning_of(answer: str, also_yes: Set[str]) -> Why:
    return Why.NO_ANSWER if answer in ("", UNTICKED) else MEANINGS[answer_in(answer, also_yes)]


def answered(listed: Sequence[Listed], also_yes: Set[str], everyone_plays: bool, report: Report) -> list[Entry]:
    beside = answers_beside([_less_email(each.typed) for each in listed], also_yes)
    headings = {each.heading: answer_in(each.heading, also_yes) for each in listed}
    # Where the list has a place for those who are going, whoever stands elsewhere is not.
    has_yes_heading = Answer.YES in headings.values()
    yeses = sum(answer_in(answer, also_yes) is Answer.YES for _, answer in beside if answer)
    # Where a yes is written out more often than not, no answer is no yes.
    most_have_answered = yeses > sum(not answer for _, answer in beside)
    unknown = [
        heading
        for heading, meaning in headings.items()
        if heading and not meaning and len(headings) > 1 and (has_yes_heading or not _is_of_everyone(heading))
    ]

    def entry(each: Listed, name: str, answer: str) -> Entry:
        if answer or headings[each.heading]:
            answer = answer or each.heading
            why = meaning_of(answer, also_yes)
        elif has_yes_heading and each.heading:
            why, answer = Why.UNKNOWN_ANSWER, each.heading
        else:
            why = Why.NO_ANSWER if most_have_answered else Why.LISTED
        return guest(
            each.row,
            each.typed,
            name,
            Why.LISTED if everyone_plays else why,
            answer,
            each.email or email_in(each.typed),
        )

    entries = [entry(each, *pair) for each, pair in zip(listed, beside, strict=True)]
    if everyone_plays:
        return entries
    if unknown:
        report.warn(
            "unknown-answer", "guests", "unknown-headings", EVERYONE_PLAYS, headings=unknown, left_out=has_yes_heading
        )
    _warn_of_shared_answers(listed, beside, report)
    silent = [each.name for each in entries if each.name and not each.answer]
    if silent and yeses:
        report.warn(
            "unknown-answer", "guests", "some-unanswered", EVERYONE_PLAYS, names=silent, left_out=most_have_answered
        )
    return entries


def _warn_of_shared_answers(listed: Sequence[Listed], beside: Sequence[tuple[str, str]], report: Report) -> None:
    """In "Eli and Fay can't come" the answer is for both, and in "Eli, Fay (maybe)" it may not be."""
    by_line = defaultdict(list)
    for each, (name, answer) in zip(listed, beside, strict=True):
        by_line[each.row.line].append((name, answer))
    for *others, (name, answer) in by_line.values():
        if answer and others and not any(theirs for _, theirs in others):
            names = [shown(other) for other, _ in others]
            report.warn("unknown-answer", "guests", "shared-answer", name=shown(name), answer=answer, names=names)


def _less_email(typed: str) -> str:
    """Without an email, which may stand between a name and its answer, or after both."""
    return EMAIL.sub("", typed).strip(" \t,;:-–") if "@" in typed and EMAIL.search(typed) else typed


def _is_of_everyone(heading: str) -> bool:
    return is_title(heading) or is_name_heading(heading)


def check_unknown_answers(entries: Sequence[Entry], column: str, guidance: Guidance, report: Report) -> None:
    answers = dict.fromkeys(entry.answer for entry in entries if entry.why is Why.UNKNOWN_ANSWER)
    if not (unknown := list(map(shown, answers))):
        return
    # Once the host has said which answers mean yes, or has begun to tick people by hand, the rest mean no.
    is_ticked = any(entry.why in (Why.TICKED_IN, Why.TICKED_OUT) for entry in entries)
    if is_ticked or set(map(plain, guidance.going)) & {plain(entry.answer) for entry in entries}:
        report.warn("unknown-answer", "going", "unknown-answers-are-no", answers=unknown, column=column)
    else:
        fixes = [{"going": [*guidance.going, answer]} for answer in list(answers)[:MOST_FIXES]]
        report.error(
            "bad-value",
            "guests",
            "unknown-answers",
            *fixes,
            EVERYONE_PLAYS,
            answers=unknown,
            column=column,
        )


def without_repeats(entries: Sequence[Entry], report: Report) -> list[Entry]:
    """Of two entries with one name and one email, the later stands."""
    by_name = defaultdict(list)
    for entry in entries:
        if entry.why.outcome is not Outcome.SKIPPED:
            by_name[entry.name.casefold()].append(entry)
    undecided = [
        same
        for name, same in by_name.items()
        if name and len({each.why.outcome for each in same}) > 1 and len({each.email for each in same} - {""}) < 2
    ]
    for same in undecided[:MOST_FIXES]:
        answers = list(dict.fromkeys(shown(each.answer) or "—" for each in same))
        plays = bool(same[-1].players) or not all(each.email for each in same)
        report.warn("two-answers", "guests", "two-answers", name=same[0].name, answers=answers, plays=plays)
    latest = {
        (each.name.casefold(), each.email): each for same in by_name.values() for each in same if "@" in each.email
    }
    kept = [
        each if latest.get((each.name.casefold(), each.email), each) is each else each._replace(why=Why.REPEATED)
        for each in entries
    ]
    told = {same[0].name for same in undecided[:MOST_FIXES]}
    if repeats := dict.fromkeys(each.name for each in kept if each.why is Why.REPEATED and each.name not in told):
        report.warn("repeated-row", "guests", "repeated-row", names=list(repeats))
    return kept

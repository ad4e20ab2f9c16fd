"""Puts the reader's doubts to the host, all in one round, as errors whose fixes are the possible readings."""

from collections import defaultdict
from collections.abc import Sequence

from printkit.inputs.guests.host_answers import selection_key
from printkit.inputs.guests.name_shapes import may_change_list, names_in_prose
from printkit.inputs.guests.records import MOST_FIXES, Doubt, Entry, Guidance, Question, Why, excerpt
from printkit.problems import BadValue, Change, Report

CODES = {
    **dict.fromkeys((Doubt.REMARK, Doubt.HEADING, Doubt.UNANSWERED), "unknown-answer"),
    **dict.fromkeys((Doubt.NOT_A_PERSON, Doubt.SYMBOL), "odd-name"),
    **dict.fromkeys((Doubt.TWO_ANSWERS, Doubt.SAME_PERSON, Doubt.SECOND_THOUGHT), "two-answers"),
    Doubt.ANSWER: "bad-value",
    Doubt.FIRST_LINE: "header-or-guest",
    Doubt.SEVERAL: "head-count",
    Doubt.LINE_BREAK: "line-break",
    Doubt.GARBLED: "garbled-text",
}
HIDDEN_ROWS = ({"hidden_rows": "skip"}, {"hidden_rows": "read"})

Asked = list[tuple[Entry, Question]]


def mark_unsure(entry: Entry) -> Entry:
    """Mark an entry that still has a question as unsure, so that it doesn't play until answered, and return it."""
    question = entry.questions[0]
    entry.why = Why.UNKNOWN_ANSWER if question.doubt is Doubt.ANSWER else Why.UNSURE
    entry.doubt, entry.answer = question.doubt, question.evidence or entry.answer
    return entry


def report_questions(
    entries: Sequence[Entry], about_columns: BadValue | None, guidance: Guidance, report: Report
) -> None:
    """Report one error for each kind of doubt that the entries still have. `about_columns` is the one for COLUMN."""
    by_doubt: dict[Doubt, Asked] = defaultdict(list)
    for entry in (entry for entry in entries if entry.doubt):
        for question in entry.questions:
            by_doubt[question.doubt].append((entry, question))
    if by_doubt.pop(Doubt.COLUMN, None) and about_columns:
        with report.catch_bad_value("guests"):
            raise about_columns
    if hidden := by_doubt.pop(Doubt.HIDDEN, None):
        names = [entry.name for entry, _ in hidden]
        report.error("hidden-rows", "guests", "hidden-rows", *HIDDEN_ROWS, names=names)
    if counted := by_doubt.pop(Doubt.COMPANIONS, None):
        order = next((entry.companions for entry, _ in counted if entry.companions), ["extra"])
        fixes = [{"companions": reading} for reading in (*order, "none")]
        lines = [f"{entry.name} ({question.evidence})" for entry, question in counted]
        report.error("head-count", "guests", "companions", *fixes, lines=lines)
    for doubt, asked in by_doubt.items():
        _ask_about(doubt, asked, entries, guidance, report)


def change_with_answers(guidance: Guidance, going: Sequence[str] = (), not_going: Sequence[str] = ()) -> Change:
    """Return the change of settings that adds these words to the host's `going` and `not_going`."""
    change = Change()
    taken = set(map(selection_key, [*going, *not_going]))
    for setting, old, new in (("going", guidance.going, going), ("not_going", guidance.not_going, not_going)):
        words = [word for word in old if selection_key(word) not in taken] + list(new)
        if words != list(old):
            change[setting] = words
    return change


def _ask_about(doubt: Doubt, asked: Asked, entries: Sequence[Entry], guidance: Guidance, report: Report) -> None:
    """Report one question for all the entries that have this doubt, with the likeliest reading first."""
    by_key: dict[str, Question] = {}
    for _, question in asked:
        by_key.setdefault(selection_key(question.subject), question)
    subjects = [question.subject for question in by_key.values()]
    likely = [question.subject for question in by_key.values() if question.probably_plays]
    unlikely = [question.subject for question in by_key.values() if not question.probably_plays]
    readings = {
        "all_play": change_with_answers(guidance, going=subjects),
        "none_play": change_with_answers(guidance, not_going=subjects),
    }
    readings |= _other_readings(doubt, asked, subjects, entries, guidance)
    # Of two, one may play without the other. Of more, one plays and the rest are still to be asked about.
    if len(subjects) == 2:
        singly = [change_with_answers(guidance, [yes], [no]) for yes, no in (subjects, subjects[::-1])]
    else:
        singly = [change_with_answers(guidance, [subject]) for subject in subjects[:MOST_FIXES]]
    fixes: list[Change] = []
    # A few lines such as "Mina, Lou" are probably couples, and many are probably surnames and first names.
    likeliest = readings.get("apart") if doubt is Doubt.SEVERAL and len(subjects) < 3 else None
    for fix in (likeliest, change_with_answers(guidance, likely, unlikely), *singly, *readings.values()):
        if fix and fix not in fixes:
            fixes.append(fix)
    report.error(
        CODES[doubt],
        "guests",
        "question",
        *fixes,
        doubt=doubt,
        lines=list(dict.fromkeys(_quote(doubt, asked))),
        column=_column_of(asked, entries),
        first=[_speaker_of(asked) or subjects[0]],
        sentence=doubt is Doubt.NOT_A_PERSON and any(map(may_change_list, subjects[:MOST_FIXES])),
        added=readings.get("those_named"),
        people=[entry.name for entry, _ in asked[:2]] if "apart" in readings else [],
        readings=readings,
    )


def _other_readings(
    doubt: Doubt, asked: Asked, subjects: list[str], entries: Sequence[Entry], guidance: Guidance
) -> dict[str, Change]:
    """Return the readings that a doubt has besides "they play" and "they don't"."""
    typed = list(map(str, guidance.names))
    if doubt in (Doubt.SEVERAL, Doubt.LINE_BREAK) and any(entry.together for entry, _ in asked):
        return {"apart": change_with_answers(guidance, [entry.name for entry, _ in asked])}
    if doubt is Doubt.HEADING and len(subjects) == 1:
        return {"a_guest": {**change_with_answers(guidance, subjects), "names": [*typed, *subjects]}}
    if doubt is Doubt.NOT_A_PERSON:
        listed = {entry.name.partition(" ")[0] for entry in entries if entry.doubt is not Doubt.NOT_A_PERSON}
        sentences = [text for text in subjects[:MOST_FIXES] if text.count(" ") > 1 or may_change_list(text)]
        if named := [name for text in sentences for name in names_in_prose(text) if name not in listed]:
            return {"those_named": {**change_with_answers(guidance, not_going=subjects), "names": [*typed, *named]}}
    return {}


def _quote(doubt: Doubt, asked: Asked) -> list[str]:
    """Return the parts of the list that a question quotes."""
    if doubt is Doubt.HEADING:
        names = defaultdict(list)
        for entry, question in asked:
            names[question.subject].append(entry.name)
        return [f"{heading}: {', '.join(under[:10])}" for heading, under in names.items()]
    if doubt is Doubt.SAME_PERSON:
        return [question.evidence for _, question in asked]
    if doubt is Doubt.ANSWER and _speaker_of(asked):
        return [f"{entry.name}: {question.subject}" if entry.name else question.subject for entry, question in asked]
    if doubt in (Doubt.ANSWER, Doubt.LINE_BREAK, Doubt.SEVERAL):
        return [question.subject for _, question in asked]
    return [
        entry.text if question.evidence in entry.text else f"{entry.name}: {question.evidence}"
        for entry, question in asked
    ]


def _speaker_of(asked: Asked) -> str:
    """Return who wrote the first of these unknown answers, if it is a message in a chat, or else ""."""
    entry, question = asked[0]
    return entry.name if question.doubt is Doubt.ANSWER and question.evidence else ""


def _column_of(asked: Asked, entries: Sequence[Entry]) -> str:
    """Return the heading over the answers or remarks that are in doubt, if just one column holds them all."""
    header = next((other.row.cells for other in entries if other.why is Why.HEADER), ())
    places = list(range(len(header))) if asked[0][1].doubt in (Doubt.ANSWER, Doubt.REMARK) else []
    for entry, question in asked:
        places = [place for place in places if excerpt(entry.row.at(place)) == (question.evidence or question.subject)]
    return excerpt(header[places[0]]) if len(places) == 1 else ""

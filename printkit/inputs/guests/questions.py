"""Puts the reader's doubts to the host, as errors whose fixes are the possible readings."""

from collections import defaultdict
from collections.abc import Sequence

from printkit.inputs.guests.host_answers import taught_key
from printkit.inputs.guests.records import MOST_FIXES, Doubt, Entry, Guidance, Why
from printkit.inputs.guests.skipped_lines import shown
from printkit.inputs.names import people_in
from printkit.problems import BadValue, Change, Report

CODES = {
    **dict.fromkeys((Doubt.REMARK, Doubt.HEADING, Doubt.UNANSWERED), "unknown-answer"),
    **dict.fromkeys((Doubt.NOT_A_PERSON, Doubt.SYMBOL), "odd-name"),
    Doubt.ANSWER: "bad-value",
    **dict.fromkeys((Doubt.TWO_ANSWERS, Doubt.SECOND_THOUGHT), "two-answers"),
    Doubt.FIRST_LINE: "header-or-guest",
    Doubt.SEVERAL: "head-count",
    Doubt.LINE_BREAK: "line-break",
    Doubt.GARBLED: "garbled-text",
}
HIDDEN_ROWS: tuple[Change, ...] = ({"hidden_rows": "skip"}, {"hidden_rows": "read"})


def ask(entries: Sequence[Entry], about_columns: BadValue | None, guidance: Guidance, report: Report) -> None:
    doubted = defaultdict(list)
    for entry in entries:
        if entry.doubt:
            doubted[entry.doubt].append(entry)
    if doubted.pop(Doubt.COLUMN, None) and about_columns:
        with report.reading("guests"):
            raise about_columns
    if hidden := doubted.pop(Doubt.HIDDEN, None):
        report.error("hidden-rows", "guests", "hidden-rows", *HIDDEN_ROWS, names=[each.name for each in hidden])
    for doubt, its_entries in doubted.items():
        subjects = list({taught_key(each.subject): each.subject for each in reversed(its_entries)}.values())[::-1]
        readings = {
            "all_play": teaching(guidance, going=subjects),
            "none_play": teaching(guidance, not_going=subjects),
            **_other_reading(doubt, its_entries, subjects, guidance),
        }
        report.error(
            CODES[doubt],
            "guests",
            "question",
            *_each_alone(subjects, guidance),
            *readings.values(),
            doubt=doubt,
            lines=_lines(doubt, its_entries, subjects),
            column=_column_of(its_entries[0], entries),
            first=subjects[:1],
            people=people_in(its_entries[0].name) if "apart" in readings else [],
            readings=readings,
        )


def _column_of(entry: Entry, entries: Sequence[Entry]) -> str:
    """The heading over an answer or a remark that is in doubt, if it has one."""
    header = next((each.row.cells for each in entries if each.why is Why.HEADER), ())
    cells = zip(header, entry.row.cells, strict=False) if entry.doubt in (Doubt.ANSWER, Doubt.REMARK) else ()
    return next((shown(heading) for heading, cell in cells if shown(cell) == entry.subject), "")


def _lines(doubt: Doubt, entries: Sequence[Entry], subjects: list[str]) -> list[str]:
    """What the question quotes."""
    if doubt is Doubt.HEADING:
        names = defaultdict(list)
        for entry in entries:
            names[entry.subject].append(entry.name)
        return [f"{heading}: {', '.join(its_names[:10])}" for heading, its_names in names.items()]
    if doubt in (Doubt.ANSWER, Doubt.LINE_BREAK):
        return subjects
    if doubt in (Doubt.TWO_ANSWERS, Doubt.SECOND_THOUGHT):
        return list(dict.fromkeys(f"{each.name}: {each.answer}" for each in entries))
    lines = (
        f"{each.text}: {each.subject}" if doubt is Doubt.REMARK and each.subject not in each.text else each.text
        for each in entries
    )
    return list(dict.fromkeys(lines))


def teaching(guidance: Guidance, going: Sequence[str] = (), not_going: Sequence[str] = ()) -> Change:
    """The change that adds these to what the host has said already."""
    change = Change()
    for name, old, new, other in (
        ("going", guidance.going, going, not_going),
        ("not_going", guidance.not_going, not_going, going),
    ):
        taken = set(map(taught_key, [*new, *other]))
        if (words := [*(each for each in old if taught_key(each) not in taken), *new]) != list(old):
            change[name] = words
    return change


def _each_alone(subjects: Sequence[str], guidance: Guidance) -> list[Change]:
    """Of two, one plays and the other doesn't. Of more, one plays and the rest are still to be asked about."""
    if len(subjects) == 2:
        return [teaching(guidance, [yes], [no]) for yes, no in (subjects, subjects[::-1])]
    return [teaching(guidance, [each]) for each in subjects[:MOST_FIXES] if len(subjects) > 2]


def _other_reading(
    doubt: Doubt, entries: Sequence[Entry], subjects: list[str], guidance: Guidance
) -> dict[str, Change]:
    if doubt is Doubt.SEVERAL and all(len(people_in(each.name)) > 1 for each in entries):
        return {"apart": teaching(guidance, [name for each in entries for name in people_in(each.name)])}
    if doubt is Doubt.LINE_BREAK:
        return {"apart": teaching(guidance, [each.text for each in entries])}
    if doubt is Doubt.HEADING and len(subjects) == 1:
        return {"a_guest": {**teaching(guidance, subjects), "names": [*map(str, guidance.names), *subjects]}}
    return {}

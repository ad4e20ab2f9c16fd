"""Reads a guest list: find its shape, parse it once, apply the host's answers, and ask about whatever is unsure."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from printkit.inputs.files import decode
from printkit.inputs.guests.answer_words import answer_in
from printkit.inputs.guests.cells import is_sorted_by_answer, read_by_column, read_table
from printkit.inputs.guests.chat import read_chat
from printkit.inputs.guests.columns import choose_columns, warn_of_unread_columns
from printkit.inputs.guests.confirmed_csv import is_confirmed, read_confirmed
from printkit.inputs.guests.host_answers import apply_host_answers, selection_key
from printkit.inputs.guests.note import read_note
from printkit.inputs.guests.questions import ask, teaching, with_doubt
from printkit.inputs.guests.records import Column, Doubt, Entry, GuestList, Guidance, Mend, Why
from printkit.inputs.guests.repeats import without_repeats
from printkit.inputs.guests.shape import Note, shape_of_text, shape_of_workbook
from printkit.inputs.guests.table import Table
from printkit.inputs.guests.words import normalize
from printkit.inputs.guests.workbook import ReadWorkbook, is_workbook
from printkit.inputs.names import LONGEST_NAME, within_limit
from printkit.problems import Report

MOST_TO_PICK = 200


class OpenedList(NamedTuple):
    """A file whose shape is known. It can offer its columns even where it can't be read until one is picked."""

    guidance: Guidance
    sheet: str | None
    shape: Table | Note

    def columns_to_pick(self) -> dict[str, str]:
        """Return what to call each column, by the value that picks it."""
        columns = self.shape.columns if isinstance(self.shape, Table) else ()
        filled = [column for column in columns if column.cells or column.heading][:MOST_TO_PICK]
        return {
            column.choice: f"{column.label} ({column.letter})"
            if column.heading and column.choice == column.letter
            else column.label
            for column in filled
        }


def open_list(data: bytes, guidance: Guidance, read_workbook: ReadWorkbook, report: Report) -> OpenedList:
    going = set(map(selection_key, guidance.going))
    if both := [words for words in guidance.not_going if selection_key(words) in going]:
        fixes = teaching(guidance, going=both), teaching(guidance, not_going=both)
        report.error("conflict", "not_going", "going-and-not", *fixes, words=both)
    if is_workbook(data):
        return OpenedList(guidance, *shape_of_workbook(read_workbook(data), guidance, report))
    return OpenedList(guidance, None, shape_of_text(decode(data), guidance))


def read_guests(opened: OpenedList, report: Report, mend: Mend = list) -> GuestList:
    """Read an opened list. `mend` applies the host's own edits, so that nothing is asked that those have settled."""
    guidance, shape = opened.guidance, opened.shape
    uses = None
    columns: tuple[Column, ...] = ()
    if isinstance(shape, Table) and is_confirmed(shape, guidance):
        entries, columns = read_confirmed(shape)
        entries = apply_host_answers(entries, guidance._replace(hidden_rows=guidance.hidden_rows or "read"))
        entries = mend(_in_order([*shape.others, *entries]))
        if undecided := [entry.name for entry in entries if entry.why is Why.UNKNOWN_ANSWER]:
            report.warn("unknown-answer", "guests", "undecided-rows", names=undecided)
    else:
        if isinstance(shape, Note):
            entries = _read_lines(shape, guidance, report)
        elif is_sorted_by_answer(shape) and not guidance.name_column:
            entries = read_by_column(shape, report)
        else:
            uses = choose_columns(shape, guidance)
            entries, columns = read_table(shape, uses), uses.describe(shape)
        entries = _in_order([*shape.others, *_ask_about_partners(_ask_about_crosses(_ask_about_numbers(entries)))])
        entries = without_repeats(apply_host_answers(entries, guidance), shape, report)
        entries = mend([with_doubt(entry) if entry.questions else entry for entry in entries])
        ask(entries, uses.answers.question if uses else None, guidance, report)
    if uses:
        warn_of_unread_columns(uses, entries, guidance, report)
    for entry in entries:
        if len(entry.name) > LONGEST_NAME and entry.players:
            within_limit(entry.guest)
    _warn_of_idle_words(entries, guidance, report)
    _tell_of_the_rest(entries, report)
    return GuestList(tuple(entries), columns, opened.sheet)


def _in_order(entries: list[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: entry.row.line)


def _ask_about_numbers(entries: list[Entry]) -> list[Entry]:
    """Ask about a name that ends in a figure, such as "Room 4", unless many do, as in "Sam 1" and "Sam 2"."""
    numbered = {place for place, entry in enumerate(entries) if entry.name[-1:].isdigit()}
    if 2 * len(numbered) > len(entries):
        return entries
    return [
        entry.asking(Doubt.NOT_A_PERSON) if place in numbered and entry.players and not entry.questions else entry
        for place, entry in enumerate(entries)
    ]


def _ask_about_crosses(entries: list[Entry]) -> list[Entry]:
    """Ask about an x in a list that has ticks too. Alone an x is a yes, and beside them it may be a no."""
    yeses = {entry.answer.lower() for entry in entries if entry.why is Why.SAID_YES}
    if "x" not in yeses or all(answer[0].isalnum() for answer in yeses if answer):
        return entries
    return [entry.asking(Doubt.ANSWER, entry.answer) if entry.answer.lower() == "x" else entry for entry in entries]


def _ask_about_partners(entries: list[Entry]) -> list[Entry]:
    """Where a remark names one of a couple, as "Ben can't come" does, let the host answer for the other by name."""
    remarks = [
        (place, entry, question)
        for place, entry in enumerate(entries)
        for question in entry.questions
        if question.doubt is Doubt.REMARK and entry.household
    ]
    naming = {(entry.row.line, question) for _, entry, question in remarks if _is_named_in(question.subject, entry)}
    for place, entry, question in remarks:
        if (entry.row.line, question) in naming and not _is_named_in(question.subject, entry):
            others = tuple(other for other in entries[place].questions if other != question)
            entries[place] = entry._replace(questions=others).asking(Doubt.REMARK, "", True, question.evidence)
    return entries


def _is_named_in(text: str, entry: Entry) -> bool:
    first_name = normalize(entry.name).partition(" ")[0]
    return not {first_name, f"{first_name}s"}.isdisjoint(normalize(text).split())  # "Ben's" has lost its apostrophe


def _read_lines(note: Note, guidance: Guidance, report: Report) -> list[Entry]:
    """Read a note or a chat. A choice of columns is reported, unless it names the one column that a note has."""
    header = [normalize(entry.text) for entry in note.others if entry.why is Why.HEADER]
    if guidance.name_column and normalize(guidance.name_column) not in ("a", *header):
        report.warn("no-effect", "name_column", "needs-columns", {"name_column": None})
    if guidance.answer_column and not guidance.everyone_plays:
        report.error("bad-value", "answer_column", "needs-columns", {"answer_column": None})
    return read_chat(note.rows, note.messages, report) if note.messages else read_note(note.rows, report, bool(header))


def _warn_of_idle_words(entries: Sequence[Entry], guidance: Guidance, report: Report) -> None:
    """Warn of a `not_going` that selects nothing. Misspelt, it would leave someone playing who shouldn't be."""
    if not (wanted := [words for words in guidance.not_going if not answer_in(words)]):
        return
    texts = set()
    for entry in entries:
        texts |= {entry.text, entry.name, entry.answer, entry.remark, entry.heading, entry.together}
        texts |= {f"line {entry.row.line}", *entry.row.cells}
    known = set(map(normalize, texts))
    if idle := [words for words in wanted if normalize(words) not in known]:
        rest = [words for words in guidance.not_going if words not in idle]
        report.warn("no-effect", "not_going", "idle-not-going", {"not_going": rest}, words=idle)


def _tell_of_the_rest(entries: Sequence[Entry], report: Report) -> None:
    """Report the lines that were skipped, and the guests who were left out."""
    by_why = defaultdict(list)
    for entry in entries:
        by_why[entry.why].append(entry)
    if doubtful := [entry.text for entry in by_why[Why.NOT_A_NAME] + by_why[Why.STRAY] if entry.text]:
        report.warn("skipped-lines", "guests", "not-names", lines=list(dict.fromkeys(doubtful)))
    if titles := [entry.text for entry in by_why[Why.TITLE] + by_why[Why.TOTAL] if entry.text]:
        report.advise("skipped-lines", "guests", "skipped-lines", lines=titles)
    left_out = defaultdict(list)
    for entry in _in_order(by_why[Why.SAID_NO] + by_why[Why.NO_ANSWER]):
        left_out[entry.answer.lower()].append(entry.name)
    if left_out:
        groups = [{"answer": answer, "names": names} for answer, names in left_out.items()]
        example = "maybe" if "maybe" in left_out else next(filter(None, left_out), "")
        count = sum(map(len, left_out.values()))
        report.advise("left-out", "guests", "left-out", count=count, groups=groups, example=example)

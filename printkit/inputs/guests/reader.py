"""Reads a guest list: find its shape, parse it once, apply the host's answers, and ask about whatever is unsure."""

from collections import defaultdict
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import chain
from typing import NamedTuple

from printkit.inputs.file_contents import decode
from printkit.inputs.guests.answer_words import answer_in, leaves_it_open
from printkit.inputs.guests.chat import read_chat
from printkit.inputs.guests.columns import warn_of_unread_column
from printkit.inputs.guests.confirmed_csv import is_confirmed, read_confirmed
from printkit.inputs.guests.host_answers import selection_key
from printkit.inputs.guests.note import read_note
from printkit.inputs.guests.questions import change_with_answers, mark_unsure, report_questions
from printkit.inputs.guests.records import Column, Doubt, Entry, GuestList, Guidance, Mend, Why
from printkit.inputs.guests.refusals import apply_answers_minding_refusals
from printkit.inputs.guests.repeats import settle_repeats
from printkit.inputs.guests.shape import Note, shape_of_text, shape_of_workbook
from printkit.inputs.guests.table import Table
from printkit.inputs.guests.table_rows import TableReader, is_sorted_by_answer, read_by_column
from printkit.inputs.guests.words import normalize
from printkit.inputs.guests.workbook import ReadWorkbook, is_workbook
from printkit.inputs.players.names import LONGEST_NAME, check_name_length
from printkit.problems import Report

MOST_COLUMNS_TO_PICK = 200
MOST_GUESSES = 5


class OpenedList(NamedTuple):
    """A file whose shape is known. It can offer its columns even where it can't be read until one is picked."""

    guidance: Guidance
    sheet: str | None
    shape: Table | Note

    def columns_to_pick(self) -> dict[str, str]:
        """Return what to call each column, by the value that picks it."""
        columns = self.shape.columns if isinstance(self.shape, Table) else ()
        filled = [column for column in columns if column.cells or column.heading][:MOST_COLUMNS_TO_PICK]
        labels = {}
        for column in filled:
            is_picked_by_letter = column.heading and column.choice == column.letter
            labels[column.choice] = f"{column.label} ({column.letter})" if is_picked_by_letter else column.label
        return labels


def open_list(data: bytes, guidance: Guidance, read_workbook: ReadWorkbook, report: Report) -> OpenedList:
    """Decode a text file or a workbook and find its shape. Report words that are in both `going` and `not_going`."""
    going = set(map(selection_key, guidance.going))
    if both := [words for words in guidance.not_going if selection_key(words) in going]:
        fixes = change_with_answers(guidance, going=both), change_with_answers(guidance, not_going=both)
        report.error("conflict", "not_going", "going-and-not", *fixes, words=both)
    if is_workbook(data):
        return OpenedList(guidance, *shape_of_workbook(read_workbook(data), guidance, report))
    return OpenedList(guidance, None, shape_of_text(decode(data), guidance))


def read_guests(opened: OpenedList, report: Report, mend: Mend = list) -> GuestList:
    """Read an opened list. `mend` applies the host's own edits, so that nothing is asked that those have settled."""
    guidance, shape = opened.guidance, opened.shape
    if isinstance(shape, Table) and is_confirmed(shape, guidance):
        entries, columns = read_confirmed(shape)
        with_hidden_rows = guidance._replace(hidden_rows=guidance.hidden_rows or "read")
        entries = apply_answers_minding_refusals(entries, with_hidden_rows, report)
        entries = mend(_sort_by_line([*shape.others, *entries]))
        if undecided := [entry.name for entry in entries if entry.why is Why.UNKNOWN_ANSWER]:
            report.warn("unknown-answer", "guests", "undecided-rows", names=undecided)
    else:
        entries, columns = _read_and_ask(shape, guidance, report, mend)
    for entry in entries:
        if len(entry.name) > LONGEST_NAME and entry.players:
            check_name_length(entry.guest)
    _warn_of_idle_words(entries, guidance, report)
    _report_skipped_and_left_out(entries, report)
    return GuestList(tuple(entries), columns, opened.sheet)


def _read_and_ask(
    shape: Table | Note, guidance: Guidance, report: Report, mend: Mend
) -> tuple[list[Entry], tuple[Column, ...]]:
    """Return the entries and the columns of a list, and report the questions that the host has yet to answer."""
    table = None
    if isinstance(shape, Note):
        entries = _read_lines(shape, guidance, report)
    elif is_sorted_by_answer(shape) and not guidance.name_column:
        entries = read_by_column(shape, report)
    else:
        table = TableReader(shape, guidance)
        entries = table.read()
    _ask_about_numbers(entries)
    _ask_about_crosses(entries)
    entries = apply_answers_minding_refusals(_sort_by_line([*shape.others, *entries]), guidance, report)
    settle_repeats(entries, shape.columns if isinstance(shape, Table) else (), report)
    for entry in entries:
        if entry.questions:
            mark_unsure(entry)
    entries = mend(entries)
    report_questions(entries, table.answers.question if table else None, guidance, report)
    if table and not (guidance.answer_column or table.answers.question):
        playing = [entry.row for entry in entries if entry.players]
        for column in table.unused:
            warn_of_unread_column(column, table.answers.column, playing, report)
    return entries, table.describe_columns() if table else ()


def _sort_by_line(entries: list[Entry]) -> list[Entry]:
    """Return the entries in the order of their lines in the file."""
    return sorted(entries, key=lambda entry: entry.row.line)


def _ask_about_numbers(entries: list[Entry]) -> None:
    """Ask about a name that ends in a figure, such as "Room 4", unless many do, as in "Sam 1" and "Sam 2"."""
    numbered = [entry for entry in entries if entry.name[-1:].isdigit()]
    for entry in numbered:
        if 2 * len(numbered) <= len(entries) and entry.players and not entry.questions:
            entry.ask(Doubt.NOT_A_PERSON)


def _ask_about_crosses(entries: list[Entry]) -> None:
    """Ask about an x in a list that has ticks too. Alone an x is a yes, and beside them it may be a no."""
    yeses = [entry for entry in entries if entry.why is Why.SAID_YES and entry.answer]
    if any(not entry.answer[0].isalnum() for entry in yeses):
        for entry in yeses:
            if entry.answer.lower() == "x":
                entry.ask(Doubt.ANSWER, entry.answer)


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
        guesses = _names_like(idle[0], entries)
        fixes = [{"not_going": [*rest, guess, *idle[1:]]} for guess in guesses]
        report.warn(
            "no-effect", "not_going", "idle-not-going", *fixes, {"not_going": rest}, words=idle, guesses=guesses
        )


def _names_like(words: str, entries: Sequence[Entry]) -> list[str]:
    """Return a few players whom the host may have meant: those with these words in their name, or else the nearest."""
    names = {normalize(entry.name): entry.name for entry in entries if entry.may_play and entry.name}
    wanted = normalize(words)
    fuller = [key for key in names if set(wanted.split()) <= set(key.split())]
    return [names[key] for key in fuller[:MOST_GUESSES] or get_close_matches(wanted, names, n=1, cutoff=0.8)]


def _report_skipped_and_left_out(entries: Sequence[Entry], report: Report) -> None:
    """Report the lines that were skipped, and the guests who were left out."""
    by_why = defaultdict(list)
    for entry in entries:
        by_why[entry.why].append(entry)
    if doubtful := [entry.text for entry in by_why[Why.NOT_A_NAME] + by_why[Why.STRAY] if entry.text]:
        report.warn("skipped-lines", "guests", "not-names", lines=list(dict.fromkeys(doubtful)))
    if titles := [entry.text for entry in by_why[Why.TITLE] + by_why[Why.TOTAL] if entry.text]:
        report.advise("skipped-lines", "guests", "skipped-lines", lines=titles)
    left_out = defaultdict(list)
    for entry in _sort_by_line(by_why[Why.SAID_NO] + by_why[Why.NO_ANSWER]):
        left_out[entry.answer.lower()].append(entry.name)
    if left_out:
        groups = [{"answer": answer, "names": names} for answer, names in left_out.items()]
        example = "maybe" if "maybe" in left_out else next(filter(leaves_it_open, filter(None, left_out)), "")
        # A clear no is not an answer to count as yes, though one guest may have had a change of mind.
        guest = "" if "" in left_out else next(filter(None, chain(*left_out.values())), "")
        count = sum(map(len, left_out.values()))
        report.advise("left-out", "guests", "left-out", count=count, groups=groups, example=example, guest=guest)

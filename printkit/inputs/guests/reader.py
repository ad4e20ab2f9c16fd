"""Reads a guest list: find its shape, find who is mentioned, decide who plays, and ask about whatever is unsure."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from printkit.inputs.files import decode
from printkit.inputs.guests.answer_words import answer_in
from printkit.inputs.guests.cells import is_sorted_by_answer, layout_of, read_by_column, read_table
from printkit.inputs.guests.chat import Chat, read_chat
from printkit.inputs.guests.columns import with_header_found
from printkit.inputs.guests.confirmed_csv import confirmed_columns, is_confirmed, read_confirmed
from printkit.inputs.guests.host_answers import plain, taught_key
from printkit.inputs.guests.notes import read_note
from printkit.inputs.guests.questions import ask, teaching
from printkit.inputs.guests.records import Column, Entry, GuestList, Guidance, Mend, Mention, Why, line_called
from printkit.inputs.guests.repeats import with_second_thoughts, without_repeats
from printkit.inputs.guests.shape import shape_of_text, shape_of_workbook
from printkit.inputs.guests.skipped_lines import shown
from printkit.inputs.guests.table import Note, Table
from printkit.inputs.guests.timestamps import is_newest_first
from printkit.inputs.guests.unread_columns import warn_of_unread
from printkit.inputs.guests.verdicts import Form, judged
from printkit.inputs.guests.workbook import ReadWorkbook, is_workbook
from printkit.inputs.odd_names import HEAD_COUNT
from printkit.problems import BadValue, Report

MOST_TO_PICK = 200


@dataclass(frozen=True)
class OpenedList:
    """A file whose shape is known. It can offer its columns even where it can't be read until one is picked."""

    guidance: Guidance
    sheet: str | None
    shape: Table | Note | Chat

    @cached_property
    def table(self) -> tuple[Table, bool] | None:
        """With its header, and whether we know that header's words. A note or a chat has none."""
        return with_header_found(self.shape, self.guidance.taught) if isinstance(self.shape, Table) else None

    def columns_to_pick(self) -> dict[str, str]:
        """What to call each column, by the value that picks it."""
        if not self.table:
            return {}
        table, _ = self.table
        filled = (at for at, cells in enumerate(table.columns) if cells or table.heading(at))
        return {table.choice(at): shown(table.label(at)) or table.letters[at] for at in islice(filled, MOST_TO_PICK)}


def open_list(data: bytes, guidance: Guidance, read_workbook: ReadWorkbook, report: Report) -> OpenedList:
    _check_guidance(guidance, report)
    if is_workbook(data):
        return OpenedList(guidance, *shape_of_workbook(read_workbook(data), guidance, report))
    return OpenedList(guidance, None, shape_of_text(decode(data), guidance))


def read_guests(opened: OpenedList, report: Report, mend: Mend = list) -> GuestList:
    """`mend` applies the host's own edits to the entries, so that nothing is asked that those have settled."""
    guidance, shape = opened.guidance, opened.shape

    def all_of(found: Iterable[Entry | Mention], form: Form, question: BadValue | None = None) -> list[Entry]:
        found = list(found)
        verdicts = iter(judged([each for each in found if isinstance(each, Mention)], form, guidance))
        entries = [entry for each in found for entry in (next(verdicts) if isinstance(each, Mention) else [each])]
        entries.sort(key=_line, reverse=form.is_newest_first)
        entries = sorted(without_repeats(entries, not form.is_prose, report), key=_line)
        entries = mend(with_second_thoughts(entries) if form.is_prose else entries)
        ask(entries, question, guidance, report)
        _warn_of_head_counts(entries, report)
        return entries

    columns: tuple[Column, ...] = ()
    if isinstance(shape, Table) and is_confirmed(shape, guidance):
        entries = mend(sorted([*shape.others, *read_confirmed(shape, guidance)], key=_line))
        columns = confirmed_columns(shape)
        if undecided := [each.name for each in entries if each.why is Why.UNKNOWN_ANSWER]:
            report.warn("unknown-answer", "guests", "undecided-rows", names=undecided)
    elif isinstance(shape, Table) and is_sorted_by_answer(shape, guidance):
        entries = all_of([*shape.others, *read_by_column(shape)], Form())
    elif opened.table:
        table, is_header_known = opened.table
        layout = layout_of(table, guidance)
        found = [*table.others, *read_table(table, layout, is_header_known, guidance)]
        form = Form(
            is_reversed=layout.answers.is_reversed,
            blanks_play=layout.answers.blanks_play,
            is_newest_first=is_newest_first(table),
        )
        entries = all_of(found, form, layout.answers.question)
        columns = layout.described(table)
        warn_of_unread(table, layout, entries, guidance, report)
    elif isinstance(shape, Chat):
        _check_no_column_is_chosen((), guidance, report)
        entries = all_of(read_chat(shape, guidance.taught), Form())
    else:
        assert isinstance(shape, Note)
        _check_no_column_is_chosen(shape.others, guidance, report)
        entries = all_of([*shape.others, *read_note(shape, guidance.taught, report)], Form(is_prose=True))
    _warn_of_idle_words(entries, guidance, report)
    _tell_of_the_rest(entries, report)
    return GuestList(tuple(entries), columns, opened.sheet)


def _line(entry: Entry) -> int:
    return entry.row.line


def _check_guidance(guidance: Guidance, report: Report) -> None:
    if both := [each for each in guidance.not_going if taught_key(each) in guidance.taught.going]:
        fixes = teaching(guidance, going=both), teaching(guidance, not_going=both)
        report.error("conflict", "not_going", "going-and-not", *fixes, words=both)


def _check_no_column_is_chosen(others: Sequence[Entry], guidance: Guidance, report: Report) -> None:
    """A single column may still be called by its letter or its heading."""
    its_names = {"a", *(plain(entry.text) for entry in others if entry.why is Why.HEADER)}
    if guidance.name_column and plain(guidance.name_column) not in its_names:
        report.warn("no-effect", "name_column", "needs-columns", {"name_column": None})
    if guidance.answer_column and not guidance.everyone_plays:
        report.error("bad-value", "answer_column", "needs-columns", {"answer_column": None})


def _warn_of_head_counts(entries: Sequence[Entry], report: Report) -> None:
    alone = [each.text for each in entries if each.players == 1]
    are_ages = any(re.search(r" \((?:[5-9]|\d\d)\)$", text) for text in alone)
    if not are_ages and (counted := [text for text in alone if re.search(HEAD_COUNT, text)]):
        report.warn("head-count", "guests", "several-people", names=counted)


def _warn_of_idle_words(entries: Sequence[Entry], guidance: Guidance, report: Report) -> None:
    """A misspelt `not_going` would leave someone playing whom the host means to leave out."""
    words = [each for each in guidance.not_going if not answer_in(each)]
    if not words:
        return
    texts = (text for each in entries for text in (each.text, each.name, line_called(each.row), *each.row.cells))
    everything = f" {' '.join(map(plain, texts))} "
    if idle := [each for each in words if (f" {plain(each)} " if each.isalpha() else plain(each)) not in everything]:
        rest = [each for each in guidance.not_going if each not in idle]
        report.warn("no-effect", "not_going", "idle-not-going", {"not_going": rest}, words=idle)


def _tell_of_the_rest(entries: Sequence[Entry], report: Report) -> None:
    def texts(*reasons: Why) -> list[str]:
        return [entry.text for entry in entries if entry.why in reasons and entry.text]

    if doubtful := texts(Why.NOT_A_NAME, Why.STRAY):
        report.warn("skipped-lines", "guests", "not-names", lines=list(dict.fromkeys(doubtful)))
    answers = {entry.answer for entry in entries}
    # A heading that decided nothing might have been a guest.
    lone = [text for text in texts(Why.HEADING) if not answer_in(text) and text.strip(":") not in answers]
    if titles := texts(Why.TITLE, Why.TOTAL) + lone:
        report.advise("skipped-lines", "guests", "skipped-lines", lines=titles)
    left_out = defaultdict(list)
    for entry in (each for each in entries if each.why in (Why.SAID_NO, Why.NO_ANSWER)):
        left_out["" if entry.why is Why.NO_ANSWER else entry.answer.lower()].append(entry.name)
    if left_out:
        groups = [{"answer": answer, "names": names} for answer, names in left_out.items()]
        example = "maybe" if "maybe" in left_out else next(filter(None, left_out), "")
        count = sum(map(len, left_out.values()))
        report.advise("left-out", "guests", "left-out", count=count, groups=groups, example=example)

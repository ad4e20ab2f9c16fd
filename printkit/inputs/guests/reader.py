"""Reads a guest list: find its shape, find who is mentioned, decide who plays, and ask about whatever is unsure."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import islice

from printkit.inputs.doubts import HEAD_COUNT
from printkit.inputs.files import decode
from printkit.inputs.guests.account import Column, Entry, GuestList, Guidance, Mention, Why, line_called
from printkit.inputs.guests.answer_words import answer_in
from printkit.inputs.guests.cells import is_sorted_by_answer, layout_of, read_by_column, read_table
from printkit.inputs.guests.chat import Chat, read_chat
from printkit.inputs.guests.columns import with_header_found
from printkit.inputs.guests.confirmed import confirmed_columns, is_confirmed, read_confirmed
from printkit.inputs.guests.entries import shown
from printkit.inputs.guests.notes import read_note
from printkit.inputs.guests.questions import ask, teaching
from printkit.inputs.guests.repeats import with_second_thoughts, without_repeats
from printkit.inputs.guests.shape import shape_of_text, shape_of_workbook
from printkit.inputs.guests.table import Note, Table
from printkit.inputs.guests.taught import plain
from printkit.inputs.guests.timestamps import is_newest_first
from printkit.inputs.guests.unread import warn_of_unread
from printkit.inputs.guests.verdicts import Form, judged
from printkit.inputs.guests.workbook import ReadWorkbook, is_workbook
from printkit.problems import BadValue, Report

MOST_TO_PICK = 200

Mend = Callable[[list[Entry]], list[Entry]]


def read_guests(
    data: bytes, guidance: Guidance, read_workbook: ReadWorkbook, report: Report, mend: Mend = list
) -> GuestList:
    """`mend` makes the host's own changes to what was read, so that nothing is asked that those have settled."""
    _check_guidance(guidance, report)
    sheet, shape = _shape(data, guidance, read_workbook, report)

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
    elif isinstance(shape, Table):
        table, is_header_known = with_header_found(shape, guidance.taught)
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
        _check_no_column_is_chosen(shape.others, guidance, report)
        entries = all_of([*shape.others, *read_note(shape, guidance.taught, report)], Form(is_prose=True))
    _warn_of_idle_words(entries, guidance, report)
    _tell_of_the_rest(entries, report)
    return GuestList(tuple(entries), columns, sheet)


def columns_to_pick(data: bytes, guidance: Guidance, read_workbook: ReadWorkbook) -> dict[str, str]:
    """What to call each column, by the value that picks it, even where the list can't be read until one is."""
    with suppress(BadValue):
        _, shape = _shape(data, guidance, read_workbook, Report())
        if isinstance(shape, Table):
            table, _ = with_header_found(shape, guidance.taught)
            filled = (at for at, cells in enumerate(table.columns) if cells or table.heading(at))
            return {
                table.choice(at): shown(table.label(at)) or table.letters[at] for at in islice(filled, MOST_TO_PICK)
            }
    return {}


def _shape(
    data: bytes, guidance: Guidance, read_workbook: ReadWorkbook, report: Report
) -> tuple[str | None, Table | Note | Chat]:
    """With the name of its sheet."""
    if is_workbook(data):
        return shape_of_workbook(read_workbook(data), guidance, report)
    return None, shape_of_text(decode(data), guidance)


def _line(entry: Entry) -> int:
    return entry.row.line


def _check_guidance(guidance: Guidance, report: Report) -> None:
    if both := [each for each in guidance.not_going if plain(each) in guidance.taught.going]:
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

"""Reads a guest list: decode it, find its shape and columns, read each line, and say what was unsure."""

from collections import defaultdict
from collections.abc import Sequence, Set
from contextlib import suppress
from itertools import islice

from printkit.inputs.doubts import warn_of_odd_names
from printkit.inputs.files import decode
from printkit.inputs.guests.account import Column, Entry, GuestList, Guidance, Outcome, Row, Use, Why
from printkit.inputs.guests.amendments import amended
from printkit.inputs.guests.answers import Listed, answered, check_unknown_answers, meaning_of, without_repeats
from printkit.inputs.guests.beside import without_bullet
from printkit.inputs.guests.columns import Columns, find_columns, with_header_found
from printkit.inputs.guests.entries import guest, shown, skipped
from printkit.inputs.guests.notes import read_note
from printkit.inputs.guests.shape import shape_of_text, shape_of_workbook
from printkit.inputs.guests.table import Note, Table
from printkit.inputs.guests.unread import warn_of_guesses, warn_of_unread
from printkit.inputs.guests.vocabulary import answer_in, is_about_attending, is_negated, is_no_preference, plain
from printkit.inputs.guests.workbook import ReadWorkbook, is_workbook
from printkit.party.model import MOST_PLAYERS
from printkit.problems import BadValue, Report

MOST_TO_PICK = 200
# Under "Not coming", a yes or a mark means no, and whoever has neither is going.
REVERSED = {Why.SAID_YES: Why.SAID_NO, Why.SAID_NO: Why.SAID_YES, Why.NO_ANSWER: Why.LISTED}


def read_guests(data: bytes, guidance: Guidance, read_workbook: ReadWorkbook, report: Report) -> GuestList:
    sheet, shape = _shape(data, guidance, read_workbook, report)
    also_yes = frozenset(map(plain, guidance.going))
    described: tuple[Column, ...] = ()

    def all_of(guests: list[Entry], others: Sequence[Entry]) -> list[Entry]:
        return amended(sorted([*others, *without_repeats(guests, report)], key=_line), guidance.amendments)

    if isinstance(shape, Note):
        _check_no_column_is_chosen(shape, guidance, report)
        entries = all_of(read_note(shape, also_yes, guidance.everyone_plays, report), shape.others)
    else:
        shape = with_header_found(shape, guidance, also_yes, report)
        columns = find_columns(shape, guidance, also_yes)
        entries = all_of(_read_rows(shape, columns, guidance, also_yes, report), shape.others)
        described = columns.described(shape)
        if (at := columns.answer) is not None:
            check_unknown_answers(entries, shape.heading(at) or shape.letters[at], guidance, report)
        warn_of_guesses(shape, columns, guidance, report)
        warn_of_unread(shape, columns, entries, guidance, report)
    names = [entry.name for entry in entries if entry.players and entry.name]
    has_answers = any(column.use is Use.ANSWER for column in described)
    warn_of_odd_names(
        names[:MOST_PLAYERS], "guests", report, may_hold_answers=not (has_answers or guidance.everyone_plays)
    )
    _tell_of_the_rest(entries, report)
    return GuestList(tuple(entries), described, sheet)


def columns_to_pick(data: bytes, guidance: Guidance, read_workbook: ReadWorkbook) -> dict[str, str]:
    """What to call each column, by the value that picks it, even where the list can't be read until one is."""
    with suppress(BadValue):
        _, shape = _shape(data, guidance, read_workbook, Report())
        if isinstance(shape, Table):
            table = with_header_found(shape, guidance, frozenset(map(plain, guidance.going)), Report())
            filled = (at for at, cells in enumerate(table.columns) if cells or table.heading(at))
            return {
                table.choice(at): shown(table.label(at)) or table.letters[at] for at in islice(filled, MOST_TO_PICK)
            }
    return {}


def _shape(
    data: bytes, guidance: Guidance, read_workbook: ReadWorkbook, report: Report
) -> tuple[str | None, Table | Note]:
    """With the name of its sheet."""
    if is_workbook(data):
        return shape_of_workbook(read_workbook(data), guidance, report)
    return None, shape_of_text(decode(data), guidance)


def _check_no_column_is_chosen(note: Note, guidance: Guidance, report: Report) -> None:
    """A single column may still be called by its letter or its heading."""
    its_names = {"a", *(plain(entry.text) for entry in note.others if entry.why is Why.HEADER)}
    if guidance.name_column and plain(guidance.name_column) not in its_names:
        report.warn("no-effect", "name_column", "needs-columns", {"name_column": None})
    if guidance.answer_column and not guidance.everyone_plays:
        report.error("bad-value", "answer_column", "needs-columns", {"answer_column": None})


def _read_rows(table: Table, columns: Columns, guidance: Guidance, also_yes: Set[str], report: Report) -> list[Entry]:
    entries: list[Entry] = []
    listed: list[Listed] = []
    heading = ""
    is_reversed = columns.answer is not None and is_negated(table.heading(columns.answer))
    for row in table.rows:
        name, answer, email = _name(row, columns), row.at(columns.answer), row.at(columns.email)
        if len(row.filled) == 1 and name and (is_about_attending(name.rstrip(":")) or name.endswith(":")):
            heading = name.rstrip(":")
            entries.append(skipped(row, Why.HEADING))
        elif not (name or "@" in email or (answer_in(answer) and not answer.isdigit())):
            entries.append(skipped(row, Why.NO_NAME))
        elif columns.answer is None:
            listed.append(Listed(row, name, heading, email))
        else:
            text = ", ".join(filter(None, (name, answer)))
            why = meaning_of(answer, also_yes)
            if is_reversed and not is_about_attending(answer):
                why = REVERSED.get(why, why)
            entries.append(guest(row, text, name, why, answer, email))
    entries += answered(listed, also_yes, guidance.everyone_plays, report)
    return sorted(entries, key=_line)


def _line(entry: Entry) -> int:
    return entry.row.line


def _name(row: Row, columns: Columns) -> str:
    first, name, last, preferred = (
        without_bullet(row.at(index)) for index in (columns.first, columns.name, columns.last, columns.preferred)
    )
    if preferred and not is_no_preference(preferred):
        first, name = (preferred, "") if " " not in preferred else ("", preferred)
        last = last if first else ""
    elif name and columns.first is not None and columns.last is not None:
        return name
    # Beside "Vorname" or "Surname", a column called "Name" is the other half, unless it holds both already.
    words = name.casefold().replace(",", " ").split()
    first, last = (part if not set(part.casefold().split()) <= set(words) else "" for part in (first, last))
    return " ".join(filter(None, (first, name, last)))


def _tell_of_the_rest(entries: Sequence[Entry], report: Report) -> None:
    def texts(*reasons: Why) -> list[str]:
        return [entry.text for entry in entries if entry.why in reasons and entry.text]

    if doubtful := texts(Why.NOT_A_NAME, Why.STRAY):
        report.warn("skipped-lines", "guests", "not-names", lines=doubtful)
    if titles := texts(Why.TITLE, Why.TOTAL) + _lone_headings(entries):
        report.advise("skipped-lines", "guests", "skipped-lines", lines=titles)
    left_out = defaultdict(list)
    for entry in entries:
        if entry.why.outcome is Outcome.LEFT_OUT:
            left_out["" if entry.why is Why.NO_ANSWER else shown(entry.answer).lower()].append(entry.name)
    if left_out:
        groups = [{"answer": answer, "names": names} for answer, names in left_out.items()]
        example = "maybe" if "maybe" in left_out else next(filter(None, left_out), "")
        count = sum(map(len, left_out.values()))
        report.advise("left-out", "guests", "left-out", count=count, groups=groups, example=example)


def _lone_headings(entries: Sequence[Entry]) -> list[str]:
    """A heading that says nothing of who is going might have been a guest."""
    return [each.text for each in entries if each.why is Why.HEADING and not answer_in(each.text.rstrip(":"))]

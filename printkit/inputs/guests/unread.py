"""Warns of a column that was read on a guess, or that wasn't read and may say who is going or how many come."""

import re
from collections.abc import Sequence

from printkit.inputs.guests.account import EVERYONE_PLAYS, Entry, Guidance
from printkit.inputs.guests.columns import Columns, mostly, picks
from printkit.inputs.guests.entries import is_figures, shown
from printkit.inputs.guests.table import Table
from printkit.inputs.guests.vocabulary import (
    Answer,
    Role,
    answer_in,
    asks_only_who_comes,
    is_about_attending,
    is_negated,
    names_the_game,
    plain,
    role_of,
)
from printkit.problems import Change, Report

MOST_ANSWERS = 5  # different ones, in a column of them
LONGEST_ANSWER = 60
MOST_COMPANIONS = 9


def warn_of_guesses(table: Table, columns: Columns, guidance: Guidance, report: Report) -> None:
    if columns.answer is not None and (heading := table.heading(columns.answer)):
        kept = _as_read(table, columns)
        is_bare = not any(
            is_about_attending(cell) or plain(cell) in map(plain, guidance.going)
            for cell in set(table.columns[columns.answer])
        )
        if is_bare and is_negated(heading):
            report.warn("guessed-column", "guests", "reversed-column", heading=shown(heading))
        elif is_bare and not (guidance.answer_column or asks_only_who_comes(heading)):
            report.warn(
                "guessed-column", "guests", "guessed-column", kept, EVERYONE_PLAYS, heading=shown(heading), kept=kept
            )
    if columns.name is not None and not guidance.name_column and role_of(table.heading(columns.name)) is Role.SOME_NAME:
        rivals = [
            index
            for index in range(columns.name)
            if index not in columns and role_of(table.heading(index)) is None and mostly(table, index, str.istitle)
            if len(set(table.columns[index])) > MOST_ANSWERS or len(set(table.columns[index])) == len(table.rows)
        ]
        if rivals:
            fixes = picks(table, "name_column", [*rivals, columns.name])
            heading, rival = (shown(table.label(index)) for index in (columns.name, rivals[0]))
            report.warn(
                "guessed-column", "guests", "guessed-names", *fixes, heading=heading, rival=rival, pick=fixes[0]
            )


def warn_of_unread(
    table: Table, columns: Columns, entries: Sequence[Entry], guidance: Guidance, report: Report
) -> None:
    playing = [entry for entry in entries if entry.players]
    for index in (index for index in range(len(table.letters)) if index not in columns and table.columns[index]):
        heading = table.heading(index)
        role = role_of(heading) if heading else None
        label = shown(heading) or table.letters[index]
        is_yes_or_no = columns.answer is None and set(table.columns[index]) == {"0", "1"}
        if role is Role.COUNT or (
            role is not Role.OTHER and _holds_small_counts(table.columns[index]) and not is_yes_or_no
        ):
            if names := _with_companions(playing, index, heading):
                report.warn("head-count", "guests", "count-column", heading=label, names=names)
        elif not guidance.answer_column and _could_be_answers(table, index, columns.answer, playing, role):
            kept = _as_read(table, columns)
            (pick,) = picks(table, "answer_column", [index])
            values = list(dict.fromkeys(map(shown, table.columns[index])))
            report.warn(
                "unread-column",
                "guests",
                "unread-column",
                pick,
                kept,
                heading=label,
                values=values,
                pick=pick,
                kept=kept,
            )


def _as_read(table: Table, columns: Columns) -> Change:
    """The fix that confirms where the answers were read from."""
    return EVERYONE_PLAYS if columns.answer is None else {"answer_column": table.choice(columns.answer)}


def _could_be_answers(table: Table, index: int, read: int | None, playing: Sequence[Entry], role: Role | None) -> bool:
    cells, theirs = table.columns[index], {entry.row.at(index) for entry in playing}
    if any(is_about_attending(cell) and answer_in(cell) is Answer.NO for cell in theirs):
        return True  # whatever its heading, as "can't come" under "Notes"
    values = set(map(plain, cells))
    is_few = len(values) <= MOST_ANSWERS and all(len(cell) <= LONGEST_ANSWER for cell in cells)
    if not is_few or (len(set(map(plain, theirs))) < 2 and not any(answer_in(cell) is Answer.NO for cell in theirs)):
        return False
    is_yes_or_no = 2 * sum(answer_in(cell) is not None for cell in cells) > len(cells)
    if role is Role.OTHER:  # "Vegetarian" is plainly something else, and a longer question may not be
        return is_yes_or_no and read is None and len(table.heading(index).split()) > 3
    if role is Role.OCCASION and read is not None and not names_the_game(table.heading(index)):
        return False
    if read is not None:  # a second question, answered in the words of the first
        return is_yes_or_no or values <= set(map(plain, table.columns[read]))
    repeats = len(values) < len(cells) or (len(cells) < len(table.rows) and len(values) == 1)
    return is_yes_or_no or (repeats and not any(is_figures(cell) and len(cell) > 1 for cell in cells))


def _holds_small_counts(cells: Sequence[str]) -> bool:
    if not all(re.fullmatch(r"\+?\d{1,2}", cell) and int(cell) <= MOST_COMPANIONS for cell in cells):
        return False
    numbers = list(map(int, cells))
    is_numbering = len(numbers) > 2 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    return not is_numbering


def _with_companions(playing: Sequence[Entry], index: int, heading: str) -> list[str]:
    # Where someone who plays has no count, or 0, the others' counts are of companions alone.
    counts_companions = re.search(r"(?i)plus|\+|additional|extra", heading) or any(
        entry.row.at(index) in ("", "0") for entry in playing
    )

    def has_more_companions(count: str, counted: int) -> bool:
        if number := re.match(r"\+?(\d{1,6})", count):
            return int(number[1]) > counted + (0 if counts_companions or count.startswith("+") else 1)
        return bool(count) and not counted and answer_in(count) is not Answer.NO

    return [entry.name for entry in playing if has_more_companions(entry.row.at(index), entry.plus)]

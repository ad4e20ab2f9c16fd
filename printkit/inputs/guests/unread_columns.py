"""Warns of a column that wasn't read, and may say how many come, or who does in words that we don't know."""

import re
from collections.abc import Sequence

from printkit.inputs.guests.answer_words import answer_in
from printkit.inputs.guests.cells import Layout
from printkit.inputs.guests.heading_words import Role
from printkit.inputs.guests.host_answers import Answer, plain
from printkit.inputs.guests.records import EVERYONE_PLAYS, Entry, Guidance
from printkit.inputs.guests.skipped_lines import is_figures, shown
from printkit.inputs.guests.table import Table
from printkit.problems import Report

MOST_ANSWERS = 5  # different ones, in a column of them
LONGEST_ANSWER = 60
MOST_COMPANIONS = 9


def warn_of_unread(table: Table, layout: Layout, entries: Sequence[Entry], guidance: Guidance, report: Report) -> None:
    playing, read = [entry for entry in entries if entry.players], layout.answers.column
    for index in (index for index in layout.unread if table.columns[index]):
        heading, role = table.heading(index), layout.roles[index]
        label = shown(heading) or table.letters[index]
        if role is Role.COUNT or (role not in (Role.OTHER, Role.NOTES) and _holds_small_counts(table.columns[index])):
            if names := _with_companions(playing, index, heading):
                report.warn("head-count", "guests", "count-column", heading=label, names=names)
        elif not (guidance.answer_column or layout.answers.question) and _could_be_answers(
            table, index, read, playing, role
        ):
            kept = EVERYONE_PLAYS if read is None else {"answer_column": table.choice(read)}
            (pick,) = table.picks("answer_column", [index])
            values = list(dict.fromkeys(map(shown, dict.fromkeys(table.columns[index]))))
            about = {"heading": label, "values": values, "pick": pick, "kept": kept}
            report.warn("unread-column", "guests", "unread-column", pick, kept, **about)


def _could_be_answers(table: Table, index: int, read: int | None, playing: Sequence[Entry], role: Role | None) -> bool:
    cells, theirs = table.columns[index], {entry.row.at(index) for entry in playing}
    distinct = set(cells)
    if len(distinct) > 4 * MOST_ANSWERS or role is Role.NOTES:
        return False
    values = set(map(plain, distinct))
    is_few = len(values) <= MOST_ANSWERS and all(len(cell) <= LONGEST_ANSWER for cell in distinct)
    if not is_few or (len(set(map(plain, theirs))) < 2 and not any(answer_in(cell) is Answer.NO for cell in theirs)):
        return False
    is_yes_or_no = table.mostly(index, answer_in)
    if role is Role.OTHER:  # "Vegetarian" is plainly something else, and a longer question may not be
        return is_yes_or_no and read is None and len(table.heading(index).split()) > 3
    if read is not None:
        return is_yes_or_no and role is not Role.OCCASION
    repeats = len(values) < len(cells) or (len(cells) < len(table.rows) and len(values) == 1)
    return is_yes_or_no or (repeats and not any(is_figures(cell) and len(cell) > 1 for cell in distinct))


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

    return [entry.name for entry in playing if has_more_companions(entry.row.at(index), entry.guest.plus)]

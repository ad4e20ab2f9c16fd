"""Reads a table's rows, once its columns are known."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.inputs.contacts import contact_in
from printkit.inputs.guests.answer_column import Answers, find_answers
from printkit.inputs.guests.answer_words import (
    answer_in,
    is_about_attending,
    is_absence,
    is_known_answer,
    is_plain_absence,
    tells_of_absence,
)
from printkit.inputs.guests.columns import NameColumns, find_names, is_answer, picked_column, roles_in
from printkit.inputs.guests.heading_words import Role
from printkit.inputs.guests.host_answers import Answer, plain
from printkit.inputs.guests.records import Column, Doubt, Entry, Guidance, Mention, Row, Use, Why
from printkit.inputs.guests.skipped_lines import is_figures, shown, skipped
from printkit.inputs.guests.table import SAMPLE, Table
from printkit.inputs.guests.vocabulary import is_footer, is_nothing


class Layout(NamedTuple):
    """What each of a table's columns is for."""

    roles: Sequence[Role | None]
    names: NameColumns
    answers: Answers
    email: int | None

    @property
    def unread(self) -> list[int]:
        used = {*self.names, self.answers.column, *self.answers.rivals, self.email}
        return [at for at in range(len(self.roles)) if at not in used]

    def described(self, table: Table) -> tuple[Column, ...]:
        uses = {self.email: Use.EMAIL, self.answers.column: Use.ANSWER} | dict.fromkeys(self.names, Use.NAME)
        return tuple(Column(letter, shown(table.heading(at)), uses.get(at)) for at, letter in enumerate(table.letters))


def layout_of(table: Table, guidance: Guidance) -> Layout:
    roles = roles_in(table)
    picks_answer = guidance.answer_column and not guidance.everyone_plays
    picked = picked_column(table, "answer_column", guidance.answer_column) if picks_answer else None
    names = find_names(table, [Role.ANSWER if at == picked else role for at, role in enumerate(roles)], guidance)
    roles = [Role.NAME if at in names else role for at, role in enumerate(roles)]
    guests = {plain(names.name_in(row)) for row in table.rows} if guidance.going else set()
    # A poll has more rows of dates under its header, and a count at its foot.
    of_guests = [
        row for row in table.rows if (name := names.name_in(row)) and not is_footer(name) and "://" not in name
    ]
    answers = find_answers(replace(table, rows=of_guests or table.rows), roles, picked, guests, guidance)
    return Layout(roles, names, answers, roles.index(Role.EMAIL) if Role.EMAIL in roles else None)


def read_table(table: Table, layout: Layout, is_header_known: bool, guidance: Guidance) -> Iterator[Entry | Mention]:
    answers, remarks, heading = layout.answers, _remarks(table, layout, guidance), ""
    names = [layout.names.name_in(row) for row in table.rows]
    is_in_capitals = 2 * sum(map(str.isupper, names)) > len(names)
    summaries = _summary_rows(table, layout)
    for row, name in zip(table.rows, names, strict=True):
        answer, contact = _without_struck(row.at(answers.column)), contact_in(row.at(layout.email))
        stands_out = name.endswith(":") or (
            name.isupper() and len(name) > 3 and not is_in_capitals and row is not table.rows[-1]
        )
        if len(row.filled) == 1 and name and (is_about_attending(name.rstrip(":")) or is_absence(name) or stands_out):
            heading = name.rstrip(":")
            yield skipped(row, Why.HEADING)
        elif not (name or contact or is_answer(answer)):
            yield skipped(row, Why.NO_NAME)
        else:
            mention = Mention(
                row, name, None if answers.column is None else answer, heading, remarks.get(row.line, ""), contact
            )
            if row.line in answers.sure_of_no:
                mention = mention._replace(answer=row.at(answers.rivals[0]))
            elif answers.question and row.line not in answers.sure_of_yes:
                mention = mention._replace(
                    doubt=Doubt.COLUMN, answer=", ".join(filter(None, map(row.at, answers.rivals)))
                )
            elif row is table.rows[0] and not is_header_known:
                mention = mention._replace(doubt=Doubt.FIRST_LINE)
            elif row in summaries:
                mention = mention._replace(doubt=Doubt.NOT_A_PERSON)
            yield mention


def is_sorted_by_answer(table: Table, guidance: Guidance) -> bool:
    """Whether it has a column of names for each answer, as under "Coming" and "Not coming"."""
    if table.header or guidance.name_column or len(table.rows) < 2:
        return False
    top, *rest = table.rows
    cells = [cell for row in rest[:SAMPLE] for cell in row.filled]
    is_headed = len(set(top.filled)) == len(table.letters) > 1 and all(map(is_known_answer, top.cells))
    return is_headed and not any(answer_in(cell) or is_figures(cell) for cell in cells)


def read_by_column(table: Table) -> Iterator[Entry | Mention]:
    top, *rest = table.rows
    yield skipped(top, Why.HEADER)
    for row in rest:
        yield from (Mention(row, cell, heading=top.at(at)) for at, cell in enumerate(row.cells) if cell)


def _without_struck(answer: str) -> str:
    return " ".join(" ".join(answer.split("~~")[::2]).split()) if "~~" in answer else answer


def _remarks(table: Table, layout: Layout, guidance: Guidance) -> dict[int, str]:
    """By line: a cell in another column that says that they aren't coming, or that the host has said means so."""
    if guidance.everyone_plays:
        return {}
    answers = set() if layout.answers.column is None else set(map(plain, table.columns[layout.answers.column]))
    names = {plain(layout.names.name_in(row)) for row in table.rows} if guidance.not_going else set()

    def is_a_remark(at: int, cell: str) -> bool:
        if guidance.not_going and guidance.taught.of(shown(cell)) is Answer.NO:
            return (
                plain(cell) not in answers
                and plain(cell) not in names
                and (not answer_in(cell) or is_about_attending(cell))
            )
        role = layout.roles[at]
        if role is Role.NOTES or (role is None and cell.count(" ") > 1):
            return tells_of_absence(cell)
        is_a_no = role is None and is_about_attending(cell) and answer_in(cell) is Answer.NO
        return is_a_no or (role is not Role.ANSWER and is_plain_absence(cell))

    found: dict[int, str] = {}
    rows = [
        row
        for row in table.rows
        if layout.answers.is_reversed or answer_in(row.at(layout.answers.column), guidance.taught) is not Answer.NO
    ]
    for at in layout.unread:
        if guidance.answer_column and table.mostly(at, is_answer) and layout.roles[at] is not Role.NOTES:
            continue  # the host has passed it over
        if is_plain_absence(heading := table.heading(at)) and not table.mostly(at, is_answer):  # "Cancelled on"
            found |= {row.line: heading for row in rows if row.at(at) and not is_nothing(row.at(at))}
        cells = {cell for cell in {row.at(at) for row in rows} if cell and is_a_remark(at, cell)}
        found |= {row.line: row.at(at) for row in rows if row.at(at) in cells}
    return found


def _summary_rows(table: Table, layout: Layout) -> list[Row]:
    """At its top or foot, a row with a figure and without what every other row has, such as "Average"."""

    def is_a_summary(row: Row) -> bool:
        lacks = sum(
            not row.at(at) and len(table.columns[at]) >= len(table.rows) - 2 for at in range(len(table.letters))
        )
        figures = (row.at(at) for at in layout.unread if layout.roles[at] is not Role.COUNT)
        return lacks > 1 and any(is_figures(cell) and not contact_in(cell) for cell in figures)

    return list(filter(is_a_summary, (table.rows[0], table.rows[-1]))) if len(table.rows) > 3 else []

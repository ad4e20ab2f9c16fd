"""Decides what each column of a table is used for, and warns of one that may matter and isn't read."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.inputs.contacts import contact_in
from printkit.inputs.guests.answer_column import MOST_ANSWERS, AnswerColumn, choose_answer_column
from printkit.inputs.guests.answer_words import answer_in, tells_of_absence
from printkit.inputs.guests.name_columns import choose_name_columns, holds_names
from printkit.inputs.guests.records import EVERYONE_PLAYS, Column, Entry, Guidance, Use, Why, shown, skipped
from printkit.inputs.guests.rows import is_figures
from printkit.inputs.guests.table import Role, Table, TableColumn, holds_data
from printkit.inputs.guests.words import has_phrase, is_phrase
from printkit.problems import BadValue, Report


class ColumnUses(NamedTuple):
    """What each column of a table is used for."""

    names: Sequence[TableColumn]
    answers: AnswerColumn
    unused: Sequence[TableColumn]
    contacts: Sequence[TableColumn]  # emails first, and then phone numbers
    notes: Sequence[TableColumn]  # those that have a cell which may take back a yes
    preferred: TableColumn | None
    household: TableColumn | None
    surname_first: bool

    def describe(self, table: Table) -> tuple[Column, ...]:
        """Return the columns as a report shows them."""
        uses = {column.place: Use.EMAIL for column in self.contacts[:1]}
        uses |= {column.place: Use.NAME for column in (*self.names, self.preferred) if column}
        uses |= {self.answers.column.place: Use.ANSWER} if self.answers.column else {}
        return tuple(Column(column.letter, shown(column.heading), uses.get(column.place)) for column in table.columns)


def choose_columns(table: Table, guidance: Guidance) -> ColumnUses:
    names = choose_name_columns(table, guidance)
    if table.header:
        _check_no_row_spills(table, names, len(table.header.cells))
    unused = [column for column in table.columns if column.cells and column not in names]
    answers = choose_answer_column(table, unused, guidance)
    unused = [column for column in unused if column is not answers.column and column not in answers.outranked]
    contacts = [column for column in unused if column.share(contact_in) > 0.5 and _may_be_contact(column)]
    contacts.sort(key=lambda column: "@" not in column.cells[0])
    notes = [column for column in unused if column.share(answer_in) < 1 or not answers.question]
    notes = [column for column in notes if any(takes_back_yes(column, cell) for cell in set(column.cells))]
    by_role = {column.role: column for column in reversed(unused)}
    preferred = None if guidance.name_column else by_role.get(Role.PREFERRED)
    surname_first = names[0].share(lambda cell: "," in cell) > 0.5
    return ColumnUses(names, answers, unused, contacts, notes, preferred, by_role.get(Role.HOUSEHOLD), surname_first)


def _check_no_row_spills(table: Table, names: Sequence[TableColumn], width: int) -> None:
    """Refuse a row whose cells were pushed past the header, as by an unquoted comma in a name."""
    for row in table.rows:
        if len(row.cells) > width and holds_data(row.cells[-1]) and holds_names(row.at(names[-1].place + 1)):
            raise BadValue("row-past-header", text=skipped(row, Why.STRAY).text)


def _may_be_contact(column: TableColumn) -> bool:
    """Return False for a column of long numbers, such as order numbers, that isn't headed as phone numbers."""
    is_bare_number = column.share(lambda cell: cell.isdigit() or ":" in cell) > 0.5
    return not is_bare_number or has_phrase(column.heading, "phones")


def takes_back_yes(column: TableColumn, cell: str) -> bool:
    """Return True if a cell outside the column of answers may mean that the guest stays away."""
    if not cell or is_phrase(cell, "no"):
        return False
    if has_phrase(column.heading, "plain-absences"):  # such as "Cancelled on"
        return True
    if column.role in (None, Role.NOTES, Role.ANSWER):
        return not cell.lstrip("$€£")[:1].isdigit() and "@" not in cell[-30:] and tells_of_absence(cell)
    return column.role is Role.OTHER and is_phrase(cell, "plain-absences")


def warn_of_unread_columns(uses: ColumnUses, entries: Sequence[Entry], guidance: Guidance, report: Report) -> None:
    """Warn of a column that wasn't read, and has a few repeating values that may say who is going."""
    read = uses.answers.column
    if guidance.answer_column or uses.answers.question:
        return
    for column in uses.unused:
        values = list(dict.fromkeys(column.cells))
        if (
            column.role not in (None, Role.ANSWER)
            or len(values) > MOST_ANSWERS
            or column.share(lambda cell: len(cell) > 1 and is_figures(cell)) > 0.5
        ):
            continue
        repeats = len(values) < len(column.cells) if read is None else column.share(answer_in) > 0.5
        if repeats and len({entry.row.at(column.place) for entry in entries if entry.players}) > 1:
            pick, kept = {"answer_column": column.choice}, {"answer_column": read.choice} if read else EVERYONE_PLAYS
            about = {"heading": shown(column.heading) or column.letter, "values": list(map(shown, values))}
            report.warn("unread-column", "guests", "unread-column", pick, kept, pick=pick, kept=kept, **about)

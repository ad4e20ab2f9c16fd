"""Reads the rows of a table, once its columns are chosen."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from printkit.inputs.contacts import contact_in
from printkit.inputs.guests.answer_column import MOST_ANSWERS, AnswerColumn, choose_answer_column
from printkit.inputs.guests.answer_words import Answer, answer_in, is_about_attending, known_answer, tells_of_absence
from printkit.inputs.guests.companions import companion_columns, with_companions
from printkit.inputs.guests.name_columns import choose_name_columns, holds_names
from printkit.inputs.guests.name_shapes import is_name
from printkit.inputs.guests.note import read_note
from printkit.inputs.guests.people import PLUS, ask_if_surname_first, odd_entry, read_people
from printkit.inputs.guests.records import EVERYONE_PLAYS, Column, Doubt, Entry, Guidance, Row, Use, Why, shown, skipped
from printkit.inputs.guests.remarks import WHY_BY_ANSWER, judge_remark
from printkit.inputs.guests.rows import check_head_count, is_figures, is_total
from printkit.inputs.guests.table import Role, Table, TableColumn, holds_data
from printkit.inputs.guests.words import has_phrase, is_phrase, starts_with_phrase
from printkit.inputs.names import WrittenName
from printkit.problems import BadValue, Report


class Layout(NamedTuple):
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
        uses = {column.place: Use.EMAIL for column in self.contacts[:1]}
        uses |= {column.place: Use.NAME for column in (*self.names, self.preferred) if column}
        uses |= {self.answers.column.place: Use.ANSWER} if self.answers.column else {}
        return tuple(Column(column.letter, shown(column.heading), uses.get(column.place)) for column in table.columns)


def read_by_column(table: Table, guidance: Guidance, report: Report) -> list[Entry] | None:
    """Read a table whose names stand under headings such as "Coming" and "Not coming". Return None for any other."""
    columns = [column for column in table.columns if column.cells or column.heading]
    are_lists = all(answer_in(column.heading) or is_phrase(column.heading, "groups") for column in columns)
    if (
        guidance.name_column
        or not are_lists
        or any(column.cells and column.share(holds_names) < 0.5 for column in columns)
    ):
        return None
    assert table.header
    rows = []
    for column in columns:
        rows.append(table.header._replace(cells=(f"{column.heading}:",)))
        rows += [row._replace(cells=(row.at(column.place),)) for row in table.rows if row.at(column.place)]
    return [entry for entry in read_note(rows, report) if entry.row.line != table.header.line]


def choose_layout(table: Table, guidance: Guidance) -> Layout:
    names = choose_name_columns(table, guidance)
    if table.header and table.header.cells[0] and not any(row.is_hidden for row in table.rows):
        _check_no_row_spills(table, names, len(table.header.cells))
    unused = [column for column in table.columns if column.cells and column not in names]
    answers = choose_answer_column(table, unused, guidance)
    unused = [column for column in unused if column is not answers.column and column not in answers.outranked]
    contacts = [column for column in unused if column.share(contact_in) > 0.5 and _may_be_contact(column)]
    contacts.sort(key=lambda column: "@" not in column.cells[0])
    notes = [column for column in unused if any(_takes_back_yes(column, cell) for cell in set(column.cells))]
    by_role = {column.role: column for column in reversed(unused)}
    preferred = None if guidance.name_column else by_role.get(Role.PREFERRED)
    surname_first = names[0].share(lambda cell: "," in cell) > 0.5
    return Layout(names, answers, unused, contacts, notes, preferred, by_role.get(Role.HOUSEHOLD), surname_first)


def _check_no_row_spills(table: Table, names: Sequence[TableColumn], width: int) -> None:
    """Refuse a row whose cells were pushed past the header, as by an unquoted comma in a name."""
    for row in table.rows:
        if len(row.cells) > width and holds_data(row.cells[-1]) and holds_names(row.at(names[-1].place + 1)):
            raise BadValue("row-past-header", text=skipped(row, Why.STRAY).text)


def _may_be_contact(column: TableColumn) -> bool:
    """Return False for a column of long numbers, such as order numbers, that isn't headed as phone numbers."""
    is_bare_number = column.share(lambda cell: cell.isdigit() or ":" in cell) > 0.5
    return not is_bare_number or has_phrase(column.heading, "phones")


def _takes_back_yes(column: TableColumn, cell: str) -> bool:
    if not cell or is_phrase(cell, "no"):
        return False
    if has_phrase(column.heading, "plain-absences"):  # such as "Cancelled on"
        return True
    if column.role in (None, Role.NOTES, Role.ANSWER):
        return not cell[0].isdigit() and "@" not in cell[-30:] and tells_of_absence(cell)
    return column.role is Role.OTHER and is_phrase(cell, "plain-absences")


def read_table(table: Table, layout: Layout) -> list[Entry]:
    rows: list[list[Entry]] = []
    others: list[Entry] = []
    section, count = "", 0
    has_yes = _has_any_yes(layout.answers)
    for row in table.rows:
        text = _name_in(row, layout)
        if not is_name(text) and (why := _why_nobody(row, text, layout)):
            section = text if why is Why.HEADING else section
            others.append(skipped(row, why))
            continue
        entries = _read_people(row, text, layout)
        if section and (answer := answer_in(section.rstrip(":"))) and not layout.answers.column:
            entries = [entry._replace(why=WHY_BY_ANSWER[answer], answer=shown(section)) for entry in entries]
        if layout.answers.column or layout.answers.question:
            entries = [_with_answer(entry, layout.answers, has_yes) for entry in entries]
        for column in layout.notes:
            if _takes_back_yes(column, cell := row.at(column.place)):
                remark = shown(cell) or shown(column.heading)
                entries = [
                    entry.asking(Doubt.REMARK, remark, evidence=remark) if entry.players else entry for entry in entries
                ]
        rows.append(entries)
        count += len(entries)
        check_head_count(count)
    _ask_about_odd_rows(rows, table)
    if columns := companion_columns(layout.unused):
        rows = with_companions(rows, columns)
    entries = [entry for row_entries in rows for entry in row_entries]
    return [*entries, *others, *_read_rows_below(table, layout, entries)]


def _name_in(row: Row, layout: Layout) -> str:
    if len(layout.names) == 1 and not layout.preferred:
        return row.at(layout.names[0].place)
    parts = [row.at(column.place) for column in layout.names]
    preferred = row.at(layout.preferred.place) if layout.preferred else ""
    if is_name(preferred) and not is_phrase(preferred, "no-preference"):
        parts = [preferred] if " " in preferred else [preferred, *parts[1:][-1:]]
    return " ".join(filter(None, parts)).replace("~~ ~~", " ")


def _why_nobody(row: Row, text: str, layout: Layout) -> Why | None:
    """Return why a row with no plain name in it is nobody, or None if it may be a guest."""
    if is_total(text) or (not text and is_total(row.filled[0])) or (is_figures(text) and not contact_in(text)):
        return Why.TOTAL
    if not text or is_phrase(text, "nothing"):
        has_contact = any(contact_in(row.at(column.place)) for column in layout.contacts)
        return None if has_contact else Why.NO_NAME
    if len(row.filled) == 1 and (known_answer(text) or text.endswith(":") or is_phrase(text, "groups")):
        return None if tells_of_absence(text) and not known_answer(text) else Why.HEADING
    is_title = len(row.filled) == 1 and (has_phrase(text, "titles") or text[0].isdigit()) and not holds_names(text)
    return Why.NOT_A_NAME if is_title or has_phrase(text, "table-labels") else None


def _read_people(row: Row, text: str, layout: Layout) -> list[Entry]:
    contact = ""
    for column in layout.contacts:
        contact = contact or contact_in(row.at(column.place))
    label = row.at(layout.household.place) if layout.household else ""
    household = "" if not label or is_phrase(label, "yes", "no") and not label.isdigit() else shown(label)
    if not text or is_name(text):
        return [Entry(row, text, Why.LISTED, WrittenName(text), "", contact, None, household)]
    entries = []
    people = ask_if_surname_first(read_people(row, text, layout.surname_first), text) or [odd_entry(row, text)]
    for entry in people:
        shared = household or (f"line {row.line}" if len(people) > 1 else "")
        entry = entry._replace(contact=entry.contact or contact, household=shared)
        has_yes = layout.answers.column and answer_in(row.at(layout.answers.column.place)) is Answer.YES
        if (
            has_yes
            and len(people) == 1
            and text == f"{entry.name} ({entry.remark})"
            and not tells_of_absence(entry.remark)
            and not has_phrase(entry.remark, "company", "partners")
            and not answer_in(entry.remark)
        ):
            entry = entry._replace(guest=WrittenName(entry.text), remark="")
        entries += judge_remark(entry)
    return entries


def _has_any_yes(answers: AnswerColumn) -> bool:
    return answers.column is not None and any(answer_in(cell) is not Answer.NO for cell in set(answers.column.cells))


def _with_answer(entry: Entry, answers: AnswerColumn, has_yes: bool) -> Entry:
    """Apply the answer in an entry's row to it."""
    if entry.why is Why.STRUCK:
        return entry
    if answers.column is None:
        return entry.asking(Doubt.COLUMN)
    cell = entry.row.at(answers.column.place)
    why, said = _meaning_of(cell, answers.is_reversed)
    if why is Why.SAID_YES and entry.why is Why.LISTED and not (answers.question or answers.outranked or "+" in cell):
        return entry._replace(why=why, answer=said)
    if entry.why is Why.SAID_NO:  # beside the name
        return entry.asking(Doubt.REMARK, entry.remark, evidence=entry.remark) if why is Why.SAID_YES else entry
    entry = entry._replace(why=why, answer=said)
    if (not cell or is_phrase(cell, "nothing")) and any(
        starts_with_phrase(other, "hosts") for other in entry.row.cells
    ):
        return entry._replace(why=Why.LISTED, answer="")  # an organiser doesn't reply to their own invitation
    if answers.question:
        return entry.asking(Doubt.COLUMN)
    if why is Why.UNKNOWN_ANSWER:
        return entry.asking(Doubt.ANSWER, said, not tells_of_absence(said))
    if why is Why.NO_ANSWER and not has_yes:
        return entry.asking(Doubt.UNANSWERED, probably_plays=True)
    if not entry.players:
        return entry._replace(questions=())
    for column in answers.outranked:
        if answer_in(other := entry.row.at(column.place)) is Answer.NO:
            return (
                entry.asking(Doubt.REMARK, evidence=shown(other))
                if cell
                else entry._replace(why=Why.SAID_NO, answer=shown(other))
            )
    plus = PLUS.search(cell)
    return entry._replace(guest=entry.guest._replace(plus=int(plus[1] or plus[2]))) if plus else entry


@lru_cache(maxsize=1024)
def _meaning_of(cell: str, is_reversed: bool) -> tuple[Why, str]:
    """Return what a cell of answers means, and its text as it may be shown."""
    if "~~" in cell:
        return Why.STRUCK, shown(cell.replace("~~", ""))
    if not cell:
        return Why.LISTED if is_reversed else Why.NO_ANSWER, ""
    answer = answer_in(PLUS.sub("", cell).strip() or cell)
    if answer is None:
        return Why.LISTED if is_phrase(cell, "standings") else Why.UNKNOWN_ANSWER, shown(cell)
    is_turned = is_reversed and not is_about_attending(cell)
    return Why.SAID_YES if (answer is Answer.YES) != is_turned else Why.SAID_NO, shown(cell)


def _ask_about_odd_rows(rows: list[list[Entry]], table: Table) -> None:
    """Ask about a top row that may be a header, and about a lone cell in capitals that may be a heading."""
    starts_at_top = bool(rows) and not table.header and rows[0][0].row is table.rows[0]
    if starts_at_top and (table.may_start_with_header or len(table.rows[0].filled) == 1):
        rows[0] = [entry.asking(Doubt.FIRST_LINE) if entry.players else entry for entry in rows[0]]
    in_capitals = [entries for entries in rows if entries[0].text.isupper()]
    for entries in in_capitals if 2 * len(in_capitals) < len(rows) else ():
        if len(entries[0].row.filled) == 1 and len(entries[0].text) > 3 and entries[0].players:
            entries[0] = entries[0].asking(Doubt.NOT_A_PERSON)


def _read_rows_below(table: Table, layout: Layout, entries: list[Entry]) -> list[Entry]:
    """Skip a second table, but ask about anyone in it who isn't in the first."""
    known = {entry.name for entry in entries} if table.rows_below else set()
    found = []
    for row in table.rows_below:
        name = _name_in(row, layout)
        is_new = row is not table.rows_below[0] and is_name(name) and name not in known and len(row.filled) > 1
        found.append(odd_entry(row, name) if is_new else skipped(row, Why.STRAY, name))
        known.add(name)
    return found


def warn_of_unread_columns(layout: Layout, entries: Sequence[Entry], guidance: Guidance, report: Report) -> None:
    """Warn of a column that wasn't read, and has a few repeating values that may say who is going."""
    read = layout.answers.column
    if guidance.answer_column or layout.answers.question:
        return
    for column in layout.unused:
        values = list(dict.fromkeys(column.cells))
        if column.role not in (None, Role.ANSWER) or len(values) > MOST_ANSWERS or column.share(is_figures) > 0.5:
            continue
        repeats = len(values) < len(column.cells) if read is None else column.share(answer_in) > 0.5
        if repeats and len({entry.row.at(column.place) for entry in entries if entry.players}) > 1:
            pick, kept = {"answer_column": column.choice}, {"answer_column": read.choice} if read else EVERYONE_PLAYS
            about = {"heading": shown(column.heading) or column.letter, "values": list(map(shown, values))}
            report.warn("unread-column", "guests", "unread-column", pick, kept, pick=pick, kept=kept, **about)

"""Reads the rows of a table, once its columns are chosen."""

from functools import lru_cache

from printkit.inputs.contacts import contact_in
from printkit.inputs.guests.answer_column import AnswerColumn
from printkit.inputs.guests.answer_words import (
    Answer,
    answer_in,
    is_about_attending,
    known_answer,
    may_mean_absence,
    tells_of_absence,
)
from printkit.inputs.guests.columns import ColumnUses, takes_back_yes
from printkit.inputs.guests.companions import add_companions
from printkit.inputs.guests.headings import Heading
from printkit.inputs.guests.name_columns import holds_names
from printkit.inputs.guests.name_shapes import is_name
from printkit.inputs.guests.note import read_note
from printkit.inputs.guests.people import PLUS, ask_if_surname_first, odd_entry, plus_in, read_people
from printkit.inputs.guests.records import Doubt, Entry, Row, Why, shown, skipped
from printkit.inputs.guests.remarks import COUNTED, judge_remark, with_company
from printkit.inputs.guests.rows import check_head_count, is_figures, is_total
from printkit.inputs.guests.table import Role, Table
from printkit.inputs.guests.words import has_phrase, is_phrase, starts_with_phrase
from printkit.inputs.names import WrittenName
from printkit.problems import Report


def is_sorted_by_answer(table: Table) -> bool:
    """Return True if the names stand in columns under headings such as "Coming" and "Not coming"."""
    columns = [column for column in table.columns if column.cells]
    headings = [column.heading for column in table.columns if column.cells or column.heading]
    are_headed_so = all(answer_in(heading) or is_phrase(heading, "groups") for heading in headings)
    return bool(columns) and are_headed_so and all(column.share(holds_names) > 0.5 for column in columns)


def read_by_column(table: Table, report: Report) -> list[Entry]:
    """Read such a table as a note, with one column under another."""
    rows = []
    for column in table.columns:
        rows.append(Row(0, 0, (f"{column.heading}:",)))
        rows += [row._replace(cells=(row.at(column.place),)) for row in table.rows if row.at(column.place)]
    return [entry for entry in read_note(rows, report) if entry.row.line]


def read_table(table: Table, uses: ColumnUses) -> list[Entry]:
    """Return the entries of a table's rows."""
    rows: list[list[Entry]] = []
    others: list[Entry] = []
    heading, count = Heading(), 0
    column = uses.answers.column
    has_yes = column is not None and any(answer_in(cell) is not Answer.NO for cell in set(column.cells))
    for row in table.rows:
        text = _name_in(row, uses)
        if not is_name(text) and (why := _why_nobody(row, text, uses)):
            if why is Why.HEADING and not column:
                heading = Heading(shown(text), answer_in(text))
            others.append(skipped(row, why))
            continue
        people = map(heading.applied_to, _read_people(row, text, uses))
        entries = [_with_answer(entry, uses.answers, has_yes) for entry in people]
        if entries[-1].players and _mentions_company(entries[-1].answer):
            entries[-1:] = with_company(entries[-1], entries[-1].answer)
        rows.append([_with_notes(entry, uses) for entry in entries])
        count += max(len(entries), text.count(","))
        check_head_count(count)
    _ask_about_odd_rows(rows, table)
    counted = [column._replace(role=Role.COUNT)] if column and column.share(str.isdigit) > 0.9 else []
    add_companions(rows, [*uses.unused, *counted])
    entries = [entry for row_entries in rows for entry in row_entries]
    return [*entries, *others, *_read_rows_below(table, uses, entries)]


def _mentions_company(answer: str) -> bool:
    """Return True for "Yes, with a guest" or "Yes, 3 adults". A form's "We'll be there" is not enough."""
    return len(answer) > 3 and (has_phrase(answer, "partners") or bool(COUNTED.search(answer)))


def _with_notes(entry: Entry, uses: ColumnUses) -> Entry:
    """Ask about a player if another cell of their row may take their yes back."""
    for column in uses.notes:
        if entry.players and takes_back_yes(column, cell := entry.row.at(column.place)):
            remark = shown(cell) or shown(column.heading)
            entry = entry.asking(Doubt.REMARK, remark, evidence=remark)
    return entry


def _name_in(row: Row, uses: ColumnUses) -> str:
    parts = [row.at(column.place) for column in uses.names]
    preferred = row.at(uses.preferred.place) if uses.preferred else ""
    if is_name(preferred) and not is_phrase(preferred, "no-preference"):
        parts = [preferred] if " " in preferred else [preferred, *parts[1:][-1:]]
    return " ".join(filter(None, parts)).replace("~~ ~~", " ")


def _why_nobody(row: Row, text: str, uses: ColumnUses) -> Why | None:
    """Return why a row with no plain name in it is nobody, or None if it may be a guest."""
    is_tally = known_answer(text) and len(row.filled) > 1 and all(map(is_figures, row.filled[1:]))  # as in "Yes: 12"
    if is_tally or is_total(text or row.filled[0]) or (is_figures(text) and not contact_in(text)):
        return Why.TOTAL
    if not text or is_phrase(text, "nothing"):
        has_contact = any(contact_in(row.at(column.place)) for column in uses.contacts)
        return None if has_contact else Why.NO_NAME
    if len(row.filled) == 1 and (known_answer(text) or text.endswith(":") or is_phrase(text, "groups")):
        return None if tells_of_absence(text) and not known_answer(text) else Why.HEADING
    is_title = len(row.filled) == 1 and (has_phrase(text, "titles") or text[0].isdigit()) and not holds_names(text)
    return Why.NOT_A_NAME if is_title or has_phrase(text, "table-labels") else None


def _read_people(row: Row, text: str, uses: ColumnUses) -> list[Entry]:
    contact = ""
    for column in uses.contacts:
        contact = contact or contact_in(row.at(column.place))
    label = row.at(uses.household.place) if uses.household else ""
    household = shown(label) if label.isdigit() or (label and not is_phrase(label, "yes", "no")) else ""
    if not text or is_name(text):
        return [Entry(row, text, Why.LISTED, WrittenName(text), contact=contact, household=household)]
    people = ask_if_surname_first(read_people(row, text, uses.surname_first), text) or [odd_entry(row, text)]
    has_yes = uses.answers.column and answer_in(row.at(uses.answers.column.place)) is Answer.YES
    if has_yes and text == f"{people[0].name} ({people[0].remark})" and _is_only_a_tag(people[0].remark):
        people = [people[0]._replace(guest=WrittenName(people[0].text), remark="")]
    household = household or (f"line {row.line}" if len(people) > 1 else "")
    people = [entry._replace(contact=entry.contact or contact, household=household) for entry in people]
    return [entry for person in people for entry in judge_remark(person)]


def _is_only_a_tag(remark: str) -> bool:
    return not (answer_in(remark) or may_mean_absence(remark) or has_phrase(remark, "company", "partners"))


def _with_answer(entry: Entry, answers: AnswerColumn, has_yes: bool) -> Entry:
    """Apply the answer in an entry's row to it."""
    if entry.why is Why.STRUCK or not (answers.column or answers.question):
        return entry
    if answers.column is None:
        return entry.asking(Doubt.COLUMN)
    cell = entry.row.at(answers.column.place)
    why, said = _meaning_of(cell, answers.is_reversed)
    if entry.why is Why.SAID_NO:  # beside the name
        return entry.asking(Doubt.REMARK, entry.remark, evidence=entry.remark) if why is Why.SAID_YES else entry
    entry = entry._replace(why=why, answer=said)
    is_blank = not cell or is_phrase(cell, "nothing")
    if is_blank and any(starts_with_phrase(other, "hosts") for other in entry.row.cells):
        return entry._replace(why=Why.LISTED, answer="")  # an organiser doesn't reply to their own invitation
    if answers.question:
        return entry.asking(Doubt.COLUMN)
    if why is Why.UNKNOWN_ANSWER:
        return entry.asking(Doubt.ANSWER, said, not tells_of_absence(said))
    if why is Why.NO_ANSWER and not has_yes:
        return entry.asking(Doubt.UNANSWERED, probably_plays=True)
    if not entry.players:
        return entry._replace(questions=())
    for other in (shown(entry.row.at(column.place)) for column in answers.outranked):
        if answer_in(other) is Answer.NO:  # they would play, and aren't coming
            return entry.asking(Doubt.REMARK, evidence=other)
    return entry._replace(guest=entry.guest._replace(plus=plus_in(cell) or entry.guest.plus))


@lru_cache(maxsize=1024)
def _meaning_of(cell: str, is_reversed: bool) -> tuple[Why, str]:
    """Return what a cell of answers means, and its text as it may be shown."""
    if "~~" in cell:
        return Why.STRUCK, shown(cell.replace("~~", ""))
    if not cell:
        return Why.LISTED if is_reversed else Why.NO_ANSWER, ""
    is_head_count = cell.isdigit() and cell != "0"
    answer = Answer.YES if is_head_count else answer_in(PLUS.sub("", cell).strip() or cell)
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


def _read_rows_below(table: Table, uses: ColumnUses, entries: list[Entry]) -> list[Entry]:
    """Skip a second table, but ask about anyone in it who isn't in the first."""
    known = {entry.name for entry in entries} if table.rows_below else set()
    found = []
    for row in table.rows_below:
        name = _name_in(row, uses)
        is_new = row is not table.rows_below[0] and is_name(name) and name not in known and len(row.filled) > 1
        found.append(odd_entry(row, name) if is_new else skipped(row, Why.STRAY, name))
        known.add(name)
    return found

"""Reads the rows of a table into entries."""

from functools import lru_cache

from printkit.inputs.guests.answer_words import (
    NO,
    YES,
    answer_in,
    exact_answer,
    is_about_attending,
    may_mean_absence,
    tells_of_absence,
)
from printkit.inputs.guests.columns import choose_answer_column, choose_name_columns, holds_names
from printkit.inputs.guests.companions import add_companions
from printkit.inputs.guests.detail_columns import DetailColumns
from printkit.inputs.guests.initials import Initials
from printkit.inputs.guests.name_shapes import is_name
from printkit.inputs.guests.note import read_note
from printkit.inputs.guests.people import PLUS, ask_if_surname_first, doubtful_entry, plus_in, read_people
from printkit.inputs.guests.records import Column, Doubt, Entry, Guidance, Row, Use, Why, excerpt, skipped_entry
from printkit.inputs.guests.remarks import COUNTED, Heading, apply_remark, ask_about_company, ask_about_company_in_note
from printkit.inputs.guests.rows import check_head_count, is_figures, is_total
from printkit.inputs.guests.table import Role, Table, TableColumn, holds_data
from printkit.inputs.guests.words import first_word, has_phrase, is_phrase, normalize, pattern_of, starts_with_phrase
from printkit.inputs.players.contacts import contact_in
from printkit.inputs.players.names import WrittenName
from printkit.problems import BadValue, Report

LOOSE_ABSENCES = pattern_of("loose-absences")


def is_sorted_by_answer(table: Table) -> bool:
    """Return True if the names stand in columns under headings such as "Coming" and "Not coming"."""
    columns = [column for column in table.columns if column.cells]
    headings = [column.heading for column in table.columns if column.cells or column.heading]
    are_headed_so = all(answer_in(heading) or is_phrase(heading, "groups") for heading in headings)
    return bool(columns) and are_headed_so and all(column.share(holds_names) > 0.5 for column in columns)


def read_by_column(table: Table, report: Report) -> list[Entry]:
    """Read a table that has names in every column as a note, with each column's heading over its names."""
    rows = []
    for column in table.columns:
        rows.append(Row(0, 0, (f"{column.heading}:",)))
        rows += [row._replace(cells=(row.at(column.place),)) for row in table.rows if row.at(column.place)]
    return [entry for entry in read_note(rows, report) if entry.row.line]


class TableReader:
    """Decides what each column of a table is used for, and reads the rows by that."""

    def __init__(self, table: Table, guidance: Guidance) -> None:
        """Choose the columns. Raise a question if the column of names is in doubt."""
        self.table = table
        self.names = choose_name_columns(table, guidance)
        self._check_no_row_spills()
        unused = [column for column in table.columns if column.cells and column not in self.names]
        self.details = DetailColumns(unused)
        unused = [column for column in unused if not self.details.says_nothing_of_playing(column)]
        self.answers = answers = choose_answer_column(table, unused, guidance)
        self.unused = [column for column in unused if column is not answers.column and column not in answers.outranked]
        self.contacts = sorted(filter(_holds_contacts, self.unused), key=lambda column: "@" not in column.cells[0])
        notes = [column for column in self.unused if not answers.question or column.share(answer_in) < 1]
        self.absences = {column.place: cells for column in notes if (cells := _absences_in(column))}
        by_role = {column.role: column for column in reversed(self.unused)}
        has_column_of_companions = Role.EXTRA in by_role or Role.COUNT in by_role
        self.notes_of_company = None if has_column_of_companions else by_role.get(Role.NOTES)
        self.preferred = None if guidance.name_column else by_role.get(Role.PREFERRED)
        self.household = by_role.get(Role.HOUSEHOLD)
        self.surname_first = self.names[0].share(lambda cell: "," in cell) > 0.5
        self.initials = Initials(self.names[0].cells)
        self.has_yes = any(answer_in(cell) is not NO for cell in set(answers.column.cells if answers.column else ()))

    def describe_columns(self) -> tuple[Column, ...]:
        """Return the table's columns, each with its use, as a report shows them."""
        uses = self.details.uses | {column.place: Use.EMAIL for column in self.contacts[:1]}
        uses |= {column.place: Use.NAME for column in (*self.names, self.preferred) if column}
        if self.answers.column:
            uses[self.answers.column.place] = Use.ANSWER
        return self.table.report_columns(uses)

    def read(self) -> list[Entry]:
        """Return the entries of all the table's rows."""
        guests: list[list[Entry]] = []  # those of each row
        others: list[Entry] = []
        heading, head_count = Heading(), 0
        column = self.answers.column
        for row in self.table.rows:
            text = self._name_in(row)
            if why := self._why_nobody(row, text):
                if why is Why.HEADING and not column:
                    heading = Heading(excerpt(text), answer_in(text))
                others.append(skipped_entry(row, why))
                continue
            people = self._read_people(row, text)
            for entry in people:
                heading.apply_to(entry)
                self._apply_answer(entry)
                self._ask_about_notes(entry, is_alone=len(people) == 1)
            if people[-1].players and _mentions_company(people[-1].answer):
                people += ask_about_company(people[-1], people[-1].answer)
            elif people[-1].players and self.notes_of_company:
                people += ask_about_company_in_note(people[-1], row.at(self.notes_of_company.place))
            guests.append(people)
            head_count += max(len(people), text.count(","))
            check_head_count(head_count)
        self._ask_about_odd_rows(guests)
        counted = [column._replace(role=Role.COUNT)] if column and column.share(str.isdigit) > 0.9 else []
        add_companions(guests, [*self.unused, *counted])
        entries = [entry for people in guests for entry in people]
        self.details.add_to(entries)
        return [*entries, *others, *self._read_second_table({entry.name for entry in entries})]

    def _check_no_row_spills(self) -> None:
        """Refuse a row whose cells were pushed past the header, as by an unquoted comma in a name."""
        header = self.table.header
        for row in self.table.rows:
            is_too_wide = header and len(row.cells) > len(header.cells)
            if is_too_wide and holds_data(row.cells[-1]) and holds_names(row.at(self.names[-1].place + 1)):
                raise BadValue("row-past-header", text=skipped_entry(row, Why.STRAY).text)

    def _name_in(self, row: Row) -> str:
        """Return the text of a row's name columns, joined, with any preferred name in place of the first name."""
        parts = [row.at(column.place) for column in self.names]
        preferred = row.at(self.preferred.place) if self.preferred else ""
        if is_name(preferred) and not is_phrase(preferred, "no-preference"):
            parts = [preferred] if " " in preferred or len(parts) == 1 else [preferred, parts[-1]]
        return " ".join(filter(None, parts)).replace("~~ ~~", " ")

    def _why_nobody(self, row: Row, text: str) -> Why | None:
        """Return why a row with this text for its name is no guest, such as a total, or None if it may be one."""
        if is_name(text):
            return None
        is_alone = len(row.filled) == 1
        is_tally = exact_answer(text) and not is_alone and all(map(is_figures, row.filled[1:]))  # as in "Yes: 12"
        if is_tally or is_total(text or row.filled[0]) or (is_figures(text) and not contact_in(text)):
            return Why.TOTAL
        if not text or is_phrase(text, "nothing"):
            return None if self._contact_in(row) else Why.NO_NAME
        if is_alone and (exact_answer(text) or text.endswith(":") or is_phrase(text, "groups")):
            return None if tells_of_absence(text) and not exact_answer(text) else Why.HEADING
        is_title = is_alone and (has_phrase(text, "titles") or text[0].isdigit()) and not holds_names(text)
        return Why.NOT_A_NAME if is_title or has_phrase(text, "table-labels") else None

    def _contact_in(self, row: Row) -> str:
        """Return a row's email, or else its phone number, or ""."""
        for column in self.contacts:
            if contact := contact_in(row.at(column.place)):
                return contact
        return ""

    def _read_people(self, row: Row, text: str) -> list[Entry]:
        """Return an entry for each person in a row's name `text`, with the row's contact and household."""
        contact = self._contact_in(row)
        label = row.at(self.household.place) if self.household else ""
        household = excerpt(label) if label.isdigit() or (label and not is_phrase(label, "yes", "no")) else ""
        if not text or is_name(text):
            return [Entry(row, text, Why.LISTED, WrittenName(text), contact=contact, household=household)]
        people = read_people(row, self.initials.with_stops(text), self.surname_first) or [doubtful_entry(row, text)]
        for entry in people:
            self.initials.restore(entry)
        ask_if_surname_first(people, text)
        first, column = people[0], self.answers.column
        says_yes = column and answer_in(row.at(column.place)) is YES
        if says_yes and text == f"{first.name} ({first.remark})" and _is_only_a_tag(first.remark):
            first.guest, first.remark = WrittenName(first.text), ""
        for entry in people:
            entry.contact = entry.contact or contact
            entry.household = household or (f"line {row.line}" if len(people) > 1 else "")
        return [entry for person in people for entry in apply_remark(person)]

    def _apply_answer(self, entry: Entry) -> None:
        """Set a guest's outcome from their row's cell in the column of answers, or ask about it."""
        answers = self.answers
        if entry.why is Why.STRUCK or not (answers.column or answers.question):
            return
        if answers.column is None:
            entry.ask(Doubt.COLUMN)
            return
        cell = entry.row.at(answers.column.place)
        why, said = _meaning_of(cell, answers.is_reversed)
        if entry.why is NO:  # a remark beside the name said so
            if why is YES:
                entry.ask(Doubt.REMARK, entry.remark, evidence=entry.remark)
            return
        entry.why, entry.answer = why, said
        is_blank = not cell or is_phrase(cell, "nothing")
        if is_blank and any(starts_with_phrase(other, "hosts") for other in entry.row.cells):
            entry.why, entry.answer = Why.LISTED, ""  # an organiser doesn't reply to their own invitation
        elif answers.question:
            entry.ask(Doubt.COLUMN)
        elif why is Why.UNKNOWN_ANSWER:
            entry.ask(Doubt.ANSWER, said, not tells_of_absence(said))
        elif why is Why.NO_ANSWER and not self.has_yes:
            entry.ask(Doubt.UNANSWERED, probably_plays=True)
        elif not entry.players:
            entry.settle(why)
        elif "+" in cell:
            entry.guest = entry.guest._replace(plus=plus_in(cell) or entry.guest.plus)

    def _ask_about_notes(self, entry: Entry, is_alone: bool) -> None:
        """Ask about a player if another cell of their row may take their yes back. `is_alone` is False for a couple."""
        if not entry.players:
            return
        for column in self.answers.outranked:
            if answer_in(cell := entry.row.at(column.place)) is NO:  # they would play, and aren't coming
                entry.ask(Doubt.REMARK, evidence=excerpt(cell))
        for place, absences in self.absences.items():
            if (cell := entry.row.at(place)) in absences:
                remark = excerpt(cell) or excerpt(self.table.columns[place].heading)
                is_about_partner = not is_alone and first_word(entry.name) not in normalize(remark)
                entry.ask(Doubt.REMARK, remark if is_alone else entry.name, is_about_partner, evidence=remark)

    def _ask_about_odd_rows(self, guests: list[list[Entry]]) -> None:
        """Ask about a top row that may be a header, and about a lone cell in capitals that may be a heading."""
        table, firsts = self.table, [people[0] for people in guests]
        starts_at_top = firsts and not table.header and firsts[0].row is table.rows[0]
        if starts_at_top and firsts[0].players and (table.may_start_with_header or len(table.rows[0].filled) == 1):
            for entry in guests[0]:
                entry.ask(Doubt.FIRST_LINE)
        in_capitals = [entry for entry in firsts if entry.text.isupper()]
        are_capitals_rare = 2 * len(in_capitals) < len(guests)
        for entry in in_capitals:
            if are_capitals_rare and len(entry.row.filled) == 1 and len(entry.text) > 3 and entry.players:
                entry.ask(Doubt.NOT_A_PERSON)

    def _read_second_table(self, known_names: set[str]) -> list[Entry]:
        """Return skipped entries for a second table below the first, but ask about any new name in it."""
        entries = []
        for place, row in enumerate(self.table.rows_below):
            name = self._name_in(row)
            is_new = place > 0 and is_name(name) and name not in known_names and len(row.filled) > 1
            entries.append(doubtful_entry(row, name) if is_new else skipped_entry(row, Why.STRAY, name))
            known_names.add(name)
        return entries


def _holds_contacts(column: TableColumn) -> bool:
    """Return True for a column of emails or phone numbers. Bare long numbers count only under a heading for phones."""
    is_bare_number = column.share(lambda cell: cell.isdigit() or ":" in cell) > 0.5
    return column.share(contact_in) > 0.5 and (not is_bare_number or has_phrase(column.heading, "phones"))


def _absences_in(column: TableColumn) -> set[str]:
    """Return the cells of a column, other than that of the answers, which may mean that the guest stays away."""
    if has_phrase(column.heading, "plain-absences"):  # such as "Cancelled on"
        return {cell for cell in set(column.cells) if not is_phrase(cell, "no")}
    if column.role in (Role.EMAIL, Role.EXTRA):
        return set()
    asks_something_else = column.role is None and has_phrase(column.heading, "question-words")
    if column.role in (None, Role.NOTES, Role.ANSWER) and not asks_something_else:
        return set(filter(_takes_back_yes, set(column.cells)))
    return {cell for cell in set(column.cells) if is_phrase(cell, "plain-absences")}


def _takes_back_yes(note: str) -> bool:
    """Return True if a note speaks of staying away. In chatter about something else, a "not sure" doesn't count."""
    if note.lstrip("$€£")[:1].isdigit() or "@" in note[-30:] or not tells_of_absence(note):
        return False
    is_chatter = note.count(" ") > 4 and not has_phrase(note, "verbs-of-coming")
    return not is_chatter or tells_of_absence(LOOSE_ABSENCES.sub("", note))


def _mentions_company(answer: str) -> bool:
    """Return True for "Yes, with a guest" or "Yes, 3 adults". A form's "We'll be there" is not enough."""
    return len(answer) > 3 and (has_phrase(answer, "partners") or bool(COUNTED.search(answer)))


def _is_only_a_tag(remark: str) -> bool:
    """Return True if a remark says nothing of whether the guest comes, or with whom."""
    return not (answer_in(remark) or may_mean_absence(remark) or has_phrase(remark, "company", "partners"))


@lru_cache(maxsize=1024)
def _meaning_of(cell: str, is_reversed: bool) -> tuple[Why, str]:
    """Return what a cell of answers means, and its text as it may be shown. With `is_reversed`, a yes is a no."""
    if "~~" in cell:
        return Why.STRUCK, excerpt(cell.replace("~~", ""))
    if not cell:
        return Why.LISTED if is_reversed else Why.NO_ANSWER, ""
    is_head_count = cell.isdigit() and cell != "0"
    answer = YES if is_head_count else answer_in(PLUS.sub("", cell).strip() or cell)
    if answer is None:
        return Why.LISTED if is_phrase(cell, "standings") else Why.UNKNOWN_ANSWER, excerpt(cell)
    if is_reversed and not is_about_attending(cell):
        answer = NO if answer is YES else YES
    return answer, excerpt(cell)

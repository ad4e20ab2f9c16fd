"""Finds a table's header, and what each heading says that its column holds."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from printkit.inputs.guests.answer_words import answer_in
from printkit.inputs.guests.name_shapes import is_name
from printkit.inputs.guests.records import MOST_FIXES, Column, Entry, Guidance, Row, Use, Why, excerpt, skipped_entry
from printkit.inputs.guests.rows import column_letter, is_divider, is_figures
from printkit.inputs.guests.words import has_phrase, is_phrase, normalize
from printkit.inputs.players.contacts import contact_in
from printkit.inputs.typed.plain_values import nearest_name
from printkit.problems import BadValue

SAMPLE_CELLS = 200  # enough to tell what a column holds
HEADER_WITHIN_ROWS = 30
MOST_EMPTY_ROWS = 100  # past these, a lone cell is no part of the table


class Role(StrEnum):
    """What a heading says of its column. The values are keys of guest-lists.toml, and the first that fits wins."""

    EMAIL = "email"
    OTHER = "other"
    EXTRA = "extra"  # companions, without the guest
    COUNT = "count"  # a head count, which may include the guest
    PREFERRED = "preferred"
    FULL = "full"
    SECOND_LAST = "second-last"
    MIDDLE = "middle"
    FIRST = "first"
    LAST = "last"
    HOUSEHOLD = "household"
    NAME = "name"
    NOTES = "notes"
    ANSWER = "answer"


NAME_ROLES = (Role.NAME, Role.FULL, Role.FIRST, Role.LAST, Role.PREFERRED)


class TableColumn(NamedTuple):
    """A column of a table, with what its heading says that it holds."""

    place: int
    letter: str
    heading: str
    role: Role | None
    cells: list[str]  # those that aren't empty
    choice: str  # the value of a setting that picks it

    @property
    def label(self) -> str:
        """What to call the column in a message: its heading, or else its first cell or its letter."""
        return excerpt(self.heading or next(iter(self.cells), "")) or self.letter

    def share(self, test: Callable[[str], object]) -> float:
        """Return the share of the column's filled cells that pass a test, from 0 to 1. Only the top ones are tried."""
        sample = self.cells[:SAMPLE_CELLS]
        return len(list(filter(test, sample))) / max(len(sample), 1)


class Table(NamedTuple):
    """A table's header, its rows, and the same cells by column."""

    header: Row | None
    rows: Sequence[Row]
    columns: Sequence[TableColumn]
    others: Sequence[Entry]  # the header, titles, dividers and stray cells
    rows_below: Sequence[Row] = ()  # a second table, from its header on

    @property
    def may_start_with_header(self) -> bool:
        """True if no header was found, and the top row could be one in words that we don't know."""
        top = self.rows[0].filled if self.rows and not self.header else [""]
        are_labels = all(cell[:1].isupper() and not holds_data(cell) and not answer_in(cell) for cell in top)
        return are_labels and " " not in top[0]

    def report_columns(self, uses: dict[int, Use]) -> tuple[Column, ...]:
        """Return the columns as a report shows them, given the use of each by its index."""
        return tuple(Column(column.letter, excerpt(column.heading), uses.get(column.place)) for column in self.columns)

    def column_called(self, text: str, setting: str) -> TableColumn:
        """Return the column that a setting picks, by its heading or its letter."""
        by_heading = [column for column in self.columns if normalize(column.heading) == normalize(text)]
        found = by_heading or [column for column in self.columns if column.letter == text.strip().upper()]
        if len(found) == 1:
            return found[0]
        listed = found or [column for column in self.columns if column.cells or column.heading]
        nearest = nearest_name(text, [column.heading for column in listed if column.heading])
        offered = found or [column for column in listed if column.heading == nearest] or listed
        fixes = ({setting: column.choice} for column in offered[:MOST_FIXES])
        about = {"text": text, "name": setting, "twice": bool(found), "columns": describe_columns(listed)}
        raise BadValue("no-such-column", *fixes, code="unknown-name", **about)


def describe_columns(columns: Sequence[TableColumn]) -> list[dict[str, str]]:
    """Return the label and the letter of each column, for a message."""
    return [{"label": column.label, "letter": column.letter} for column in columns]


def question_in(heading: str) -> str:
    """Return a heading without its asides, such as "(no plus ones)" or "Partners welcome!"."""
    text = re.sub(r"(?<=.) \([^()]*\)", "", heading)
    return next((part for part in re.split(r"(?<=[.!?]) (?=\D)", text) if part.endswith("?")), text)


@lru_cache(maxsize=1024)
def role_of(heading: str) -> Role | None:
    """Return what a heading says that its column holds, or None if we don't know its words."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", heading.replace("+1", " plus one ").replace("# ", " number of "))
    question = question_in(text)
    for candidate in (text, question, question.rstrip("0123456789 "), question.rpartition(": ")[2]):
        if whole := next((role for role in Role if is_phrase(candidate, f"headings.{role}")), None):
            return whole
    return next((role for role in Role if has_phrase(question, f"heading-holds.{role}")), None)


def holds_data(cell: str) -> bool:
    """Return True for a cell that no header would have: a number, a date, a contact, or a bare yes or no."""
    return is_figures(cell) or bool(contact_in(cell)) or is_phrase(cell, "yes", "no")


def find_header(rows: Sequence[Row], guidance: Guidance) -> int | None:
    """Return the index of the row that heads a table of two columns or more, or None if we know no row's words."""
    # A single letter is more likely a column's than a heading.
    chosen = {normalize(text) for text in (guidance.name_column, guidance.answer_column) if len(text) > 1} - {"none"}
    without_names = None
    widest = 1
    for place, row in enumerate(rows[:HEADER_WITHIN_ROWS]):
        cells, below = row.filled, rows[min(place + 1, len(rows) - 1)]
        if len(cells) < 2 or any(contact_in(cell) and " " not in cell for cell in cells):
            widest = max(widest, len(cells))
            continue
        if chosen and chosen <= set(map(normalize, cells)):
            return place
        roles = {role_of(cell) for cell in cells if not answer_in(cell) or role_of(cell) is Role.ANSWER} - {None}
        over_text = [cell for index, cell in enumerate(row.cells) if not is_figures(below.at(index))]
        # A guest called "Guest", or a comment with "name" in it, must not turn the rows above into titles.
        starts_table = len(cells) > widest or row.line > rows[place - 1].last_line + 1
        if any(role_of(cell) in NAME_ROLES for cell in over_text) and (starts_table or (len(roles) > 1 and place < 4)):
            return place
        are_labels = not any(holds_data(cell) or answer_in(cell) for cell in cells)
        # One known word is not enough beside a name, since "Ana, Team" may be a row.
        are_known = len(list(filter(role_of, cells))) > (1 if is_name(cells[0]) else 0)
        if without_names is None and starts_table and are_labels and are_known:
            without_names = place
        widest = widest if has_phrase(cells[0], "titles") else max(widest, len(cells))
    return without_names


def make_table(rows: Sequence[Row], header_place: int | None, letters: Sequence[str] = ()) -> Table:
    """Sort rows into a header, a body and what stands round them. `letters` are those of a sheet's columns."""
    header_place = _find_unknown_header(rows) if header_place is None else header_place
    header, titles, body = None, rows[:0], rows
    if header_place is not None:
        header, titles, body = rows[header_place], rows[:header_place], rows[header_place:]
    body, others = without_strays(body)
    others += [skipped_entry(row, Why.TITLE) for row in titles]
    kept: list[Row] = []
    rows_below: Sequence[Row] = ()
    for place, row in enumerate(body):
        if header and row.cells == header.cells:
            others.append(skipped_entry(row, Why.HEADER))
        elif header and row.cells[0] == header.cells[0] and role_of(row.cells[0]) and len(row.filled) > 1:
            rows_below = body[place:]
            break
        elif not row.cells[-1][-1].isalnum() and is_divider("".join(row.cells)):
            others.append(skipped_entry(row, Why.DIVIDER))
        else:
            kept.append(row)
    width = max(len(row.cells) for row in [*body[:1], *kept])
    columns = _make_columns(header, kept, letters or [column_letter(place) for place in range(width)])
    return Table(header, kept, columns, others, rows_below)


def _make_columns(header: Row | None, rows: Sequence[Row], letters: Sequence[str]) -> list[TableColumn]:
    """Return a column for each letter, with its heading and its filled cells."""
    headings = [header.at(place) if header else "" for place in range(len(letters))]
    times_used = Counter(map(normalize, headings))
    columns = []
    for place, (letter, heading) in enumerate(zip(letters, headings, strict=True)):
        cells = [row.cells[place] for row in rows if place < len(row.cells) and row.cells[place]]
        can_pick_it = (
            heading not in ("", "none") and times_used[normalize(heading)] == 1 and excerpt(heading) == heading
        )
        columns.append(TableColumn(place, letter, heading, role_of(heading), cells, heading if can_pick_it else letter))
    return columns


def _find_unknown_header(rows: Sequence[Row]) -> int | None:
    """Return the index of a header in words that we don't know, or None. It has a label where lower rows have data."""
    place = next((place for place, row in enumerate(rows[:HEADER_WITHIN_ROWS]) if len(row.cells) > 1), 0)
    top, below = rows[place], rows[place + 1 : place + HEADER_WITHIN_ROWS]
    if all(answer_in(cell) or is_phrase(cell, "groups") for cell in top.filled):
        return place
    if not below or any(is_phrase(cell, "yes", "no") or "@" in cell for cell in top.filled):
        return None
    for index, cell in enumerate(top.cells):
        under = [row.at(index) for row in below if row.at(index)]
        if cell and under and all(map(holds_data, under)) and not (holds_data(cell) or answer_in(cell)):
            return place
    return place if not top.cells[0] and below[-1].cells[0] else None  # a poll has nothing over its names


def without_strays(rows: Sequence[Row]) -> tuple[Sequence[Row], list[Entry]]:
    """Return the rows without any last few that are lone cells far below the rest, and skipped entries for those."""
    for place, (above, row) in enumerate(pairwise(rows[-4:]), max(len(rows) - 3, 1)):
        if row.line - above.line > MOST_EMPTY_ROWS and all(len(stray.filled) == 1 for stray in rows[place:]):
            return rows[:place], [skipped_entry(stray, Why.STRAY) for stray in rows[place:]]
    return rows, []

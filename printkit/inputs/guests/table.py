"""A table's header, the rows under it, and what stands round them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile
from typing import NamedTuple

from printkit.inputs.contacts import without_contacts
from printkit.inputs.guests.answer_words import answer_in
from printkit.inputs.guests.heading_words import NAME_ROLES, Role, is_name_heading, role_of
from printkit.inputs.guests.host_answers import plain
from printkit.inputs.guests.records import MOST_FIXES, Entry, Guidance, Row, Why
from printkit.inputs.guests.rows import column_letter
from printkit.inputs.guests.skipped_lines import EMAIL, is_divider, is_figures, skipped
from printkit.inputs.guests.vocabulary import is_title
from printkit.problems import Change

SAMPLE = 200  # cells that are enough to tell what a column holds
HEADER_WITHIN = 30  # rows from the top
FAR_BELOW = 100  # empty rows, past which a lone cell is no part of the table


@dataclass(frozen=True)
class Table:
    header: Sequence[str]  # empty if the file has none
    rows: Sequence[Row]
    letters: Sequence[str]  # of its columns
    others: Sequence[Entry]  # the header, titles and dividers

    @cached_property
    def columns(self) -> list[list[str]]:
        """For each, its cells that are not empty."""
        columns: list[list[str]] = [[] for _ in self.letters]
        for row in self.rows:
            for column, cell in zip(columns, row.cells, strict=False):
                column += [cell] if cell else []
        return columns

    def heading(self, index: int) -> str:
        return self.header[index] if index < len(self.header) else ""

    def mostly(self, index: int, test: Callable[[str], object]) -> bool:
        cells = self.columns[index][:SAMPLE]
        return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)

    def picks(self, setting: str, indices: Sequence[int]) -> list[Change]:
        return [{setting: self.choice(index)} for index in indices[:MOST_FIXES]]

    def label(self, index: int) -> str:
        """Enough for a host to know the column by."""
        if self.header.count(self.heading(index)) > 1:
            return f"{self.heading(index)} ({self.letters[index]})".strip()
        return self.heading(index) or next(iter(self.columns[index]), self.letters[index])

    def choice(self, index: int) -> str:
        """The value of a setting that picks this column."""
        heading = self.heading(index)
        is_alone = [plain(each) for each in self.header].count(plain(heading)) == 1
        is_plain = heading and is_alone and heading != "none" and without_contacts(heading) == heading
        return heading if is_plain else self.letters[index]


@dataclass(frozen=True)
class Note:
    """Lines that are no table. Each row has one cell."""

    rows: Sequence[Row]
    others: Sequence[Entry] = ()
    has_header: bool = False
    separator: str = ""  # if its names run on, several to a line
    nested: frozenset[int] = frozenset()  # the lines whose bullets stand under another's


class Header(NamedTuple):
    at: int = 0
    known: int = 0  # how many kinds of heading it has that we know; none means that there is no header
    cells: int = 0


def find_header(rows: Sequence[Row], guidance: Guidance) -> Header:
    """The row that is most like a header."""
    # A single letter is more likely a column's than a heading.
    picked = (guidance.name_column, guidance.answer_column)
    chosen = {plain(name) for name in picked if len(name) > 1} - {"none"}
    best = Header()
    for index, row in enumerate(rows[:HEADER_WITHIN]):
        cells = row.filled
        if chosen and len(cells) >= len(chosen) and chosen <= set(map(plain, cells)):
            return Header(index, len(Role), len(cells))
        if any("@" in cell and EMAIL.search(cell) for cell in cells):
            break  # the guests have begun
        # "Names: Ana, Ben" is no header, and "Q1: Your name" is one.
        headings = [cell.rpartition(": ")[2] for cell in cells]
        roles = {role_of(cell) for cell in headings if role_of(cell) is Role.ANSWER or not answer_in(cell)}
        if len(cells) == 1 and not is_name_heading(cells[0]):
            continue
        # A guest called "Guest", some way down, must not turn those above into titles.
        above = [each for each in rows[:index] if not is_title(" ".join(each.cells))]
        if len(cells) == 1 and above and (len(above) > 2 or "name" not in cells[0].lower()):
            continue
        known = len(roles - {None})
        if known == 1 and any(len(each.filled) >= len(cells) > 1 for each in above):
            continue  # nor one whose surname is Guest
        best_was_a_title = known == best.known and best.cells == 1 < len(cells)  # it only looked like a lone heading
        if roles.intersection(NAME_ROLES) and (known > best.known or best_was_a_title):
            best = Header(index, known, len(cells))
    return best


def table_or_note(rows: Sequence[Row], header: Header, letters: Sequence[str] = ()) -> Table | Note:
    """`letters` are a sheet's. A text's columns are counted from A."""
    top = rows[header.at].cells if header.known else ()
    others = [skipped(row, Why.TITLE) for row in rows[: header.at]]
    body = list(rows[header.at :])
    if letters:
        body, strays = _without_strays(body)
        others += strays
    others += (skipped(row, Why.HEADER) for row in body if row.cells == top)
    body = [row for row in body if row.cells != top]
    if header.cells <= 1 and all(len(row.filled) == 1 for row in body):
        return Note([row._replace(cells=(row.cells[-1],)) for row in body], others, bool(top))
    if not top:
        titles = list(takewhile(_is_title_row, body))
        others, body = others + [skipped(row, Why.TITLE) for row in titles], body[len(titles) :]
    others += (skipped(row, Why.DIVIDER) for row in body if is_divider("".join(row.cells)))
    body = [row for row in body if not is_divider("".join(row.cells))]
    width = max(map(len, [top, *(row.cells for row in body)]))
    if letters and top:
        top = (*top, *[""] * (width - len(top)))  # in a sheet, a cell can't have slipped out of its column
    return Table(top, body, letters[:width] or [column_letter(index) for index in range(width)], others)


def with_first_row_as_header(table: Table) -> Table:
    first, *rest = table.rows
    header = (*first.cells, *[""] * (len(table.letters) - len(first.cells)))
    return Table(header, rest, table.letters, [*table.others, skipped(first, Why.HEADER)])


def _is_title_row(row: Row) -> bool:
    """A comma may have cut it in two: "Secret Santa, December 2026"."""
    texts = map(without_contacts, row.filled)
    return all(map(is_title, texts)) and (len(row.filled) == 1 or not is_figures(row.filled[0]))


def _without_strays(rows: list[Row]) -> tuple[list[Row], list[Entry]]:
    gaps = (at for at, (above, row) in enumerate(pairwise(rows), 1) if row.line - above.line > FAR_BELOW)
    first = next(
        (at for at in gaps if len(rows) - at <= 3 and all(len(row.filled) == 1 for row in rows[at:])), len(rows)
    )
    return rows[:first], [skipped(row, Why.STRAY) for row in rows[first:]]

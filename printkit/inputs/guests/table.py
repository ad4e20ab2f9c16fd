"""Finds a table's header, and what each heading says that its column holds."""

import re
from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from printkit.inputs.contacts import contact_in
from printkit.inputs.guests.answer_words import answer_in
from printkit.inputs.guests.name_shapes import is_name
from printkit.inputs.guests.records import MOST_FIXES, Entry, Guidance, Row, Why, shown, skipped
from printkit.inputs.guests.rows import column_letter, is_divider, is_figures
from printkit.inputs.guests.words import has_phrase, is_phrase, normalize
from printkit.inputs.values import nearest_name
from printkit.problems import BadValue

SAMPLE = 200  # cells that are enough to tell what a column holds
HEADER_WITHIN = 30  # rows from the top
FAR_BELOW = 100  # empty rows, past which a lone cell is no part of the table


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
    place: int
    letter: str
    heading: str
    role: Role | None
    cells: list[str]  # those that aren't empty
    choice: str  # the value of a setting that picks it

    @property
    def label(self) -> str:
        """Enough for a host to know the column by."""
        return shown(self.heading or next(iter(self.cells), "")) or self.letter

    def share(self, test: Callable[[str], object]) -> float:
        """Return the share of the cells that pass a test."""
        sample = self.cells[:SAMPLE]
        return sum(bool(test(cell)) for cell in sample) / max(len(sample), 1)


class Table(NamedTuple):
    header: Row | None
    rows: Sequence[Row]
    columns: Sequence[TableColumn]
    others: Sequence[Entry]  # the header, titles, dividers and stray cells
    rows_below: Sequence[Row] = ()  # a second table, from its header on

    @property
    def may_start_with_header(self) -> bool:
        """True if no header was found, and the top row has only capitalised words, as an unknown header would."""
        top = self.rows[0].filled if self.rows and not self.header else [""]
        return all(cell[:1].isalpha() and cell.istitle() and " " not in cell and not answer_in(cell) for cell in top)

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
        about = {"text": text, "name": setting, "twice": bool(found), "columns": described(listed)}
        raise BadValue("no-such-column", *fixes, code="unknown-name", **about)


def described(columns: Sequence[TableColumn]) -> list[dict[str, str]]:
    return [{"label": column.label, "letter": column.letter} for column in columns]


def question_in(heading: str) -> str:
    """Return a heading without its asides, such as "(no plus ones)" or "Partners welcome!"."""
    text = re.sub(r"(?<=.) \([^()]*\)", "", heading)
    return next((part for part in re.split(r"(?<=[.!?]) (?=\D)", text) if part.endswith("?")), text)


@lru_cache(maxsize=1024)
def role_of(heading: str) -> Role | None:
    text = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", heading.replace("+1", " plus one ").replace("# ", " number of "))
    question = question_in(text)
    for candidate in (text, question, question.rstrip("0123456789 "), question.rpartition(": ")[2]):
        if whole := next((role for role in Role if is_phrase(candidate, f"headings.{role}")), None):
            return whole
    roles = [role for role in Role if has_phrase(question, f"heading-holds.{role}")]
    if roles == [Role.OTHER, Role.ANSWER] and has_phrase(question, "the-game"):
        return Role.ANSWER
    return roles[0] if roles else None


def holds_data(cell: str) -> bool:
    return is_figures(cell) or bool(contact_in(cell)) or is_phrase(cell, "yes", "no")


def find_header(rows: Sequence[Row], guidance: Guidance) -> int | None:
    """Return the place of the row that heads a table of two columns or more, if its words are known."""
    # A single letter is more likely a column's than a heading.
    chosen = {normalize(text) for text in (guidance.name_column, guidance.answer_column) if len(text) > 1} - {"none"}
    fallback, widest = None, 0
    for place, row in enumerate(rows[:HEADER_WITHIN]):
        cells = [cell for cell in row.filled if not contact_in(cell) or " " in cell]
        roles = {role_of(cell) for cell in cells if role_of(cell) is Role.ANSWER or not answer_in(cell)} - {None}
        below = rows[min(place + 1, len(rows) - 1)]
        has_names = any(
            role_of(cell) in NAME_ROLES and not is_figures(below.at(index)) for index, cell in enumerate(row.cells)
        )
        # A guest called "Guest", or a comment with "name" in it, must not turn the rows above into titles.
        is_first = len(row.filled) > widest or (place > 0 and row.line > rows[place - 1].last_line + 1)
        if len(row.filled) > 1 and chosen and chosen <= set(map(normalize, cells)):
            return place
        if (
            len(cells) == len(row.filled) > 1
            and has_names
            and (is_first or (len(roles) > 1 and fallback in (None, place - 1)))
        ):
            return place
        is_labels = not any(map(holds_data, row.filled)) and (len(roles) > 1 or not is_name(row.filled[0]))
        if fallback is None and len(row.filled) > max(widest, 1) and roles and is_labels and not roles == {Role.ANSWER}:
            fallback = place
        widest = max(widest, len(row.filled) if not has_phrase(row.filled[0], "titles", "headings.name") else 1)
    return fallback


def make_table(rows: Sequence[Row], header_place: int | None, letters: Sequence[str] = ()) -> Table:
    """Sort rows into a header, a body and what stands round them. `letters` are those of a sheet's columns."""
    header_place = _unknown_header(rows) if header_place is None else header_place
    header = None if header_place is None else rows[header_place]
    others = [
        skipped(row, Why.HEADER if row is header else Why.TITLE) for row in rows[: (header_place or 0) + bool(header)]
    ]
    body, strays = without_strays(rows[len(others) :])
    others += strays
    kept: list[Row] = []
    rows_below: Sequence[Row] = ()
    for place, row in enumerate(body):
        if header and row.cells == header.cells:
            others.append(skipped(row, Why.HEADER))
        elif header and row.cells[0] == header.cells[0] != "" and len(row.filled) > 1 and role_of(row.cells[0]):
            rows_below = body[place:]
            break
        elif not row.cells[-1][-1].isalnum() and is_divider("".join(row.cells)):
            others.append(skipped(row, Why.DIVIDER))
        else:
            kept.append(row)
    width = max(len(row.cells) for row in [*kept, *rows[: len(others)][-1:], *rows[:1]])
    letters = letters or list(map(column_letter, range(width)))
    headings = [header.at(place) if header else "" for place in range(len(letters))]
    columns = []
    for place, (letter, heading) in enumerate(zip(letters, headings, strict=True)):
        cells = [row.cells[place] for row in kept if place < len(row.cells) and row.cells[place]]
        is_alone = list(map(normalize, headings)).count(normalize(heading)) == 1
        choice = heading if heading and is_alone and heading != "none" and shown(heading) == heading else letter
        columns.append(TableColumn(place, letter, heading, role_of(heading), cells, choice))
    return Table(header, kept, columns, others, rows_below)


def _unknown_header(rows: Sequence[Row]) -> int | None:
    """Return the place of a header in words that we don't know. It has labels where the rows below have data."""
    place = next((place for place, row in enumerate(rows[:HEADER_WITHIN]) if len(row.cells) > 1), 0)
    top, below = rows[place], rows[place + 1 : place + HEADER_WITHIN]
    if all(answer_in(cell) or is_phrase(cell, "groups") for cell in top.filled):
        return place
    if not below or any(is_phrase(cell, "yes", "no") or "@" in cell for cell in top.filled):
        return None
    over_data = [
        cell
        for index, cell in enumerate(top.cells)
        if cell
        and all(holds_data(row.at(index)) for row in below if row.at(index))
        and any(row.at(index) for row in below)
    ]
    has_labels = any(not holds_data(cell) and not answer_in(cell) for cell in over_data)
    return place if has_labels or (not top.cells[0] and below[-1].cells[0]) else None


def without_strays(rows: Sequence[Row]) -> tuple[Sequence[Row], list[Entry]]:
    """Set aside the last few rows if they are lone cells far below the rest."""
    for place, (above, row) in enumerate(pairwise(rows[-4:]), max(len(rows) - 3, 1)):
        if row.line - above.line > FAR_BELOW and all(len(stray.filled) == 1 for stray in rows[place:]):
            return rows[:place], [skipped(stray, Why.STRAY) for stray in rows[place:]]
    return rows, []

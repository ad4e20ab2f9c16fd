"""Finds the table in a text or a workbook: its cells, its header, and the title rows above."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import NamedTuple

from printkit.inputs.guests.notes import read_note
from printkit.inputs.guests.vocabulary import (
    NAME_ROLES,
    Role,
    answer_in,
    is_name_heading,
    is_name_suffix,
    is_title,
    role_of,
)
from printkit.inputs.guests.workbook import LONGEST_CELL, MOST_CELLS, MOST_ROWS, MOST_UNPACKED_MEGABYTES, Fault, Sheets
from printkit.inputs.people import EMAIL
from printkit.party.model import MOST_PLAYERS
from printkit.plain_text import tidy
from printkit.problems import BadValue, Report

SEPARATORS = "\t;,|"
HEADER_WITHIN = 30  # rows from the top
MOST_COLUMNS = 500

Row = Sequence[str]


@dataclass(frozen=True)
class Table:
    header: Row  # empty if the file has none
    rows: Sequence[Row]
    skipped: Sequence[str] = ()  # titles and headings

    @property
    def width(self) -> int:
        return max(map(len, [self.header, *self.rows]))

    def column(self, index: int) -> list[str]:
        """Its cells that are not empty."""
        return [row[index] for row in self.rows if index < len(row) and row[index]]


class _Header(NamedTuple):
    at: int = 0
    known: int = 0  # how many kinds of heading it has that we know; none means that there is no header
    cells: int = 0


def cell_at(row: Row, index: int | None) -> str:
    return row[index] if index is not None and index < len(row) else ""


def table_in_text(text: str) -> Table:
    text = re.sub(r'\A"?sep=.?"?\n', "", text, flags=re.IGNORECASE)  # Excel's note of the separator
    lines = [line for line in text.split("\n") if line.strip(SEPARATORS + ' "')]
    _check_length(len(lines))
    top = "\n".join(line[: 20 * LONGEST_CELL] for line in lines[:HEADER_WITHIN])
    trials = {each: _tidied(_split(top, each, strict=False)) for each in SEPARATORS}
    headers = {each: _find_header(rows) for each, rows in trials.items()}
    separator = max(SEPARATORS, key=lambda each: (headers[each].known, headers[each].cells, top.count(each)))
    rows, header = trials[separator], headers[separator]
    if header.known and len(rows[header.at]) == 1:
        return _table(_whole_lines(text))  # under a lone "Name", a comma is part of the name
    if not header.known:
        split = [
            row
            for row in rows
            if len(row) > 1 and not is_name_suffix(row[-1]) and not is_title(row[0].rpartition(": ")[2])
        ]
        if not split:
            return _table(_whole_lines(text))
        if len(split) == 1 and split[0] is rows[-1] and all(is_title(" ".join(row)) for row in rows[:-1]):
            return _one_line(lines[-1], separator, [" ".join(row) for row in rows[:-1]])
    if text.count(separator) > MOST_CELLS:
        raise BadValue("too-many-cells", rows=MOST_ROWS, cells=MOST_CELLS)
    return _table(_split(text, separator, strict=True))


def table_in_workbook(sheets: Sheets | Fault, report: Report) -> Table:
    if isinstance(sheets, Fault):
        raise BadValue(
            "bad-workbook", fault=sheets, rows=MOST_ROWS, cells=MOST_CELLS, megabytes=MOST_UNPACKED_MEGABYTES
        )
    filled = {name: rows for name, rows in sheets.items() if any(map(any, rows))}
    headed = {name: rows for name, rows in filled.items() if _find_header(_tidied(_top(rows))).known}
    candidates = headed or filled
    if len(candidates) > 1:
        raise BadValue("which-sheet", names=list(candidates))
    if unread := [name for name in filled if name not in candidates]:
        report.warn("other-sheets", "guests", "other-sheets", name=next(iter(candidates)), unread=unread)
    return _table(next(iter(candidates.values()), []))


def _top(rows: Iterable[Row]) -> Iterable[Row]:
    return islice(filter(any, rows), HEADER_WITHIN)


def _check_length(rows: int) -> None:
    if rows > MOST_ROWS + 1:  # and a header
        raise BadValue("too-many-rows", most=MOST_ROWS)


def _split(text: str, separator: str, strict: bool) -> list[list[str]]:
    # Spaces after a closing quote do no harm, but an unclosed quote would swallow the rows below.
    text = re.sub(rf'" +(?=[{re.escape(separator)}\n])', '"', text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    rows: list[list[str]] = []
    line = 1
    try:
        for row in reader:
            if row or (rows and rows[-1]):
                rows.append(row)
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            raise BadValue("stray-quote", line=line) from None
    return rows


def _whole_lines(text: str) -> list[Row]:
    lines = (line.strip(SEPARATORS + " ") for line in re.sub(r"\n{3,}", "\n\n", text).split("\n"))
    return [[line[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*+"', line) else line] for line in lines]


def _one_line(line: str, separator: str, titles: list[str]) -> Table:
    cells = [cell for row in _split(line, separator, strict=False) for cell in row if cell.strip()]
    if len(cells) > MOST_PLAYERS:
        raise BadValue("too-many-names", most=MOST_PLAYERS)
    *names, last = cells or [""]
    title, colon, first = (names or [""])[0].rpartition(": ")
    cells = [first, *names[1:], *re.split(r"(?:^| )(?:and|&) ", last)]
    return _table([[line] for line in (*titles, title + colon, *cells) if line])


def _tidied(rows: Iterable[Row]) -> list[Row]:
    """With every cell tidy, and no empty cells at the end of a row."""
    tidied: list[Row] = []
    for row in rows:
        cells = [tidy(cell[:LONGEST_CELL]) if cell else "" for cell in row[:MOST_COLUMNS]] if any(row) else []
        while cells and not cells[-1]:
            cells.pop()
        tidied.append(cells)
    return tidied


def _find_header(rows: Sequence[Row]) -> _Header:
    """The row that is most like a header."""
    best = _Header()
    filled = [(index, row) for index, row in enumerate(rows) if row][:HEADER_WITHIN]
    for position, (index, row) in enumerate(filled):
        if any("@" in cell and EMAIL.search(cell) for cell in row):
            break  # the guests have begun
        roles = {role_of(cell) for cell in row if cell and (role_of(cell) is Role.ANSWER or not answer_in(cell))}
        cells = sum(map(bool, row))
        if cells == 1 and not is_name_heading(row[-1]):
            continue
        # A guest called "Guest", some way down, must not turn those above into titles.
        above = [above for _, above in filled[:position] if not is_title(" ".join(above))]
        if cells == 1 and above and (len(above) > 2 or "name" not in row[-1].lower()):
            continue
        known = len(roles - {None})
        best_was_a_title = known == best.known and best.cells == 1 < cells  # it only looked like a lone heading
        if roles.intersection(NAME_ROLES) and (known > best.known or best_was_a_title):
            best = _Header(index, known, cells)
    return best


def _table(cells: Iterable[Row]) -> Table:
    rows = _tidied(cells)
    filled = [row for row in rows if row]
    _check_length(len(filled))
    if not filled:
        raise BadValue("empty-list")
    at, known, _ = _find_header(rows)
    header, body = (rows[at], rows[at + 1 :]) if known else ((), rows)
    titles = [" ".join(filter(None, row)) for row in rows[:at] if row]
    if not header:
        leading = list(takewhile(lambda row: sum(map(bool, row)) == 1, filled))
        if len(leading) < len(filled):
            leading = list(takewhile(lambda row: is_title(row[-1]), leading))
            return Table((), filled[len(leading) :], [row[-1] for row in leading])
    elif sum(map(bool, header)) > 1 or any(sum(map(bool, row)) > 1 for row in body):
        return Table(header, [row for row in body if row and row != header], titles)
    entries, headings = read_note([row[-1] if row else "" for row in body], has_header=bool(header))
    return Table(("Name", "RSVP"), entries, titles + headings)

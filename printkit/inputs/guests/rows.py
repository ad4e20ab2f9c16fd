"""Cuts a text or a sheet into rows, each of which knows its line."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from printkit.inputs.guests.records import Row
from printkit.inputs.guests.workbook import LONGEST_CELL, MOST_CELLS, MOST_IN_A_CELL, MOST_ROWS, Cell
from printkit.plain_text import tidy
from printkit.problems import BadValue

SEPARATORS = "\t;,|"
MOST_COLUMNS = 500
LONGEST_LINE = 500_000  # room for a whole party's names and emails on one
GAP, WIDE_GAP = "\t", "\t\t"  # stand for two spaces within a line of a note, which may be a slip, and for more


def check_length(rows: int) -> None:
    if rows > MOST_ROWS + 1:  # and a header
        raise BadValue("too-many-rows", most=MOST_ROWS)


def column_letter(index: int) -> str:
    lead, last = divmod(index, 26)
    return (column_letter(lead - 1) if lead else "") + chr(ord("A") + last)


def filled_lines(text: str) -> list[tuple[int, str]]:
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip(SEPARATORS + ' "')]
    check_length(len(lines))
    if too_long := next((number for number, line in lines if len(line) > LONGEST_LINE), None):
        raise BadValue("long-line", line=too_long, most=LONGEST_LINE)
    return lines


def whole_lines(lines: Iterable[tuple[int, str]]) -> list[Row]:
    """One cell each."""
    rows = []
    for number, line in lines:
        if quoted := re.fullmatch(r'[\t;,| ]*+"((?:[^"]|"")*+)"[\t;,| ]*', line):
            line = quoted[1].replace('""', '"')
        if cell := _joined(
            WIDE_GAP, (_joined(GAP, map(tidy, part.split("  "))) for part in re.split(r"\s{3,}|\t", line))
        ):
            rows.append(Row(number, number, (cell,)))
    return rows


def _joined(gap: str, parts: Iterable[str]) -> str:
    return gap.join(filter(None, parts))


def separated(text: str, separator: str, strict: bool) -> list[Row]:
    if strict and text.count(separator) > MOST_CELLS:
        raise BadValue("too-many-cells", rows=MOST_ROWS, cells=MOST_CELLS)
    # Spaces after a closing quote do no harm, but an unclosed quote would swallow the rows below.
    text = re.sub(rf'" +(?=[{re.escape(separator)}\n])', '"', text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    rows, line = [], 1
    try:
        for cells in reader:
            if any(cells):
                rows.append(_row(line, reader.line_num, cells if strict else cells[:MOST_COLUMNS]))
            line = reader.line_num + 1
    except csv.Error as error:
        if strict and "field limit" in str(error):
            raise BadValue("long-cell", line=line, most=MOST_IN_A_CELL) from None
        if strict:
            raise BadValue("stray-quote", line=line) from None
    return [row for row in rows if row.cells]


def between_bars(lines: Iterable[tuple[int, str]]) -> list[Row]:
    """The rows of a Markdown table."""
    rows = (
        _row(number, number, [re.sub(r"^(\*\*|__)(.+)\1$", r"\2", cell.strip()).replace("\\|", "|") for cell in cells])
        for number, line in lines
        for cells in [re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))]
    )
    return [row for row in rows if row.cells]


def aligned(lines: Sequence[tuple[int, str]], header: str) -> list[Row]:
    """The rows of a table that is laid out with spaces. In a short row, each cell goes under the nearest heading."""
    cell = re.compile(r"\S+(?: \S+)*")
    starts = [found.start() for found in cell.finditer(header)][: MOST_COLUMNS + 1]
    rows = []
    for number, line in lines:
        found = list(cell.finditer(line))
        cells = [each[0] for each in found]
        if 1 < len(found) < len(starts):
            places = [min(range(len(starts)), key=lambda at: abs(starts[at] - each.start())) for each in found]
            if len(set(places)) == len(places):
                cells = [cells[places.index(at)] if at in places else "" for at in range(len(starts))]
        rows.append(_row(number, number, cells))
    return [row for row in rows if row.cells]


def of_sheet(cells: Sequence[Cell], hidden: Collection[int] = ()) -> tuple[list[Row], list[str]]:
    """Its rows, without the columns that hold nothing, and the letters of those that are left."""
    used = sorted({column for _, column, _ in cells})
    if len(used) > MOST_COLUMNS:
        raise BadValue("too-many-columns", most=MOST_COLUMNS)
    by_row: dict[int, dict[int, str]] = defaultdict(dict)
    for row, column, text in cells:
        by_row[row][column] = text
    check_length(len(by_row))
    rows = (_row(row + 1, row + 1, [texts.get(column, "") for column in used]) for row, texts in by_row.items())
    hidden_lines = {row + 1 for row in hidden}
    filled = [row._replace(is_hidden=row.line in hidden_lines) for row in rows if row.cells]
    return filled, list(map(column_letter, used))


def _row(line: int, last_line: int, cells: Sequence[str]) -> Row:
    if any(map(str.strip, cells[MOST_COLUMNS:])):
        raise BadValue("too-many-columns", most=MOST_COLUMNS)
    if max(map(len, cells), default=0) > MOST_IN_A_CELL:
        raise BadValue("long-cell", line=line, most=MOST_IN_A_CELL)
    tidied = [_cell(cell[:LONGEST_CELL]) if cell else "" for cell in cells[:MOST_COLUMNS]]
    while tidied and not tidied[-1]:
        tidied.pop()
    return Row(line, last_line, tuple(tidied))


def _cell(text: str) -> str:
    """A line break within a cell may part two people, so it must not pass for a space."""
    return "; ".join(filter(None, map(tidy, text.split("\n")))) if "\n" in text else tidy(text)

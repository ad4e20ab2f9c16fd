"""Cuts a text or a sheet into rows, each of which knows its line, and enforces the limits on their size."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from printkit.inputs.guests.records import Row
from printkit.inputs.guests.words import has_phrase, is_phrase
from printkit.inputs.guests.workbook import LONGEST_CELL, MOST_CELLS, MOST_IN_A_CELL, MOST_ROWS, Cell
from printkit.party.model import MOST_PLAYERS
from printkit.plain_text import tidy
from printkit.problems import BadValue

SEPARATORS = "\t;,|"
MOST_COLUMNS = 500
LONGEST_LINE = 500_000  # characters: room for a whole party's names and emails on one

NumberedLines = Sequence[tuple[int, str]]


def check_head_count(count: int) -> None:
    """Refuse a list that packs more names into its lines than its rows could hold as couples."""
    if count > 2 * MOST_ROWS:
        raise BadValue("too-many-names", most=MOST_PLAYERS)


def is_divider(text: str) -> bool:
    """Return True for a line of dashes or other marks, such as "-----"."""
    return bool(re.fullmatch(r"[-_=.*~—–|:+`#•─━═\s]+|```\w*", text))


def is_figures(text: str) -> bool:
    """Return True for a number, a date, a time or a phone number."""
    return bool(re.fullmatch(r"[-+($#]?\d[\d\s.,:/()+TZ-]*(?:[AaPp][Mm])?", text))


def is_total(text: str) -> bool:
    """Return True for a line such as "Total: 12" or "Exported on Friday"."""
    return is_phrase(re.sub(r"\d+", "", text), "totals") or has_phrase(text, "footers")


def column_letter(index: int) -> str:
    """Return a spreadsheet's name for a column: A for index 0, and AA for 26."""
    lead, last = divmod(index, 26)
    return (column_letter(lead - 1) if lead else "") + chr(ord("A") + last)


def filled_lines(text: str) -> NumberedLines:
    """Return each line that isn't empty, with its number. Refuse too many lines, or one that is too long."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip(SEPARATORS + ' "')]
    _check_row_count(len(lines))
    if too_long := next((number for number, line in lines if len(line) > LONGEST_LINE), None):
        raise BadValue("long-line", line=too_long, most=LONGEST_LINE)
    return lines


def rows_of_lines(lines: NumberedLines) -> list[Row]:
    """Make a row of one cell from each line. A tab stands for any wide gap within it."""
    rows = []
    for number, line in lines:
        if '"' in line and (quoted := re.fullmatch(r'[\t;,| ]*+"((?:[^"]|"")*+)"[\t;,| ]*', line)):
            line = quoted[1].replace('""', '"')
        gap = r"\s{2,}|\t" if line.strip().count("  ") > 1 else r"\s{3,}|\t"  # one double space may be a slip
        if text := "\t".join(filter(None, map(tidy, re.split(gap, line)))):
            rows.append(Row(number, number, (text,), False, len(line) - len(line.lstrip())))
    return rows


def rows_of_csv(text: str, separator: str, strict: bool) -> list[Row]:
    """Parse separated values. Without `strict`, which is for trying a separator, nothing is refused."""
    if strict and text.count(separator) > MOST_CELLS:
        raise BadValue("too-many-cells", rows=MOST_ROWS, cells=MOST_CELLS)
    # Spaces after a closing quote do no harm, but an unclosed quote would swallow the rows below.
    text = re.sub(rf'" +(?=[{re.escape(separator)}\n])', '"', text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(_make_row(line, reader.line_num, cells if strict else cells[:MOST_COLUMNS]))
            line = reader.line_num + 1
    except csv.Error as error:
        if strict and "field limit" in str(error):
            raise BadValue("long-cell", line=line, most=MOST_IN_A_CELL) from None
        if strict:
            raise BadValue("stray-quote", line=line) from None
    return [row for row in rows if row.cells]


def rows_of_markdown(lines: Iterable[tuple[int, str]]) -> list[Row]:
    """Parse the numbered lines of a Markdown table."""
    rows = []
    for number, line in lines:
        cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
        rows.append(_make_row(number, number, [cell.strip().replace("\\|", "|").replace("**", "") for cell in cells]))
    return [row for row in rows if row.cells]


def rows_of_aligned(lines: NumberedLines, header: str = "") -> list[Row]:
    """Parse a table that is laid out with spaces. In a short row, each cell goes under the nearest heading."""
    cell_pattern = re.compile(r"\S+(?: \S+)*")
    starts = [heading.start() for heading in cell_pattern.finditer(header)][: MOST_COLUMNS + 1]
    rows = []
    for number, line in lines:
        found = list(cell_pattern.finditer(line))[: MOST_COLUMNS if not header else None]
        cells = [cell[0] for cell in found]
        if 1 < len(found) < len(starts) < 30:
            by_start = {min(starts, key=lambda start: abs(start - cell.start())): cell[0] for cell in found}
            cells = [by_start.get(start, "") for start in starts] if len(by_start) == len(found) else cells
        rows.append(_make_row(number, number, cells))
    return [row for row in rows if row.cells]


def rows_of_sheet(cells: Sequence[Cell], hidden: Collection[int] = ()) -> tuple[list[Row], list[str]]:
    """Return a sheet's rows, without the columns that hold nothing, and the letters of the other columns."""
    used = sorted({column for _, column, _ in cells})
    if len(used) > MOST_COLUMNS:
        raise BadValue("too-many-columns", most=MOST_COLUMNS)
    places = {column: place for place, column in enumerate(used)}
    by_row: dict[int, list[str]] = defaultdict(lambda: [""] * len(used))
    for row, column, text in cells:
        by_row[row][places[column]] = text
        _check_row_count(len(by_row))
    hidden = set(hidden)
    rows = (_make_row(row + 1, row + 1, texts, row in hidden) for row, texts in by_row.items())
    return [row for row in rows if row.cells], list(map(column_letter, used))


def _check_row_count(rows: int) -> None:
    """Refuse a list that has more rows than the limit."""
    if rows > MOST_ROWS + 1:  # and a header
        raise BadValue("too-many-rows", most=MOST_ROWS)


def _make_row(line: int, last_line: int, cells: Sequence[str], is_hidden: bool = False) -> Row:
    """Make a row of tidied cells, without the empty ones at its end. Refuse one that has too many."""
    if len(cells) > MOST_COLUMNS and any(map(str.strip, cells[MOST_COLUMNS:])):
        raise BadValue("too-many-columns", most=MOST_COLUMNS)
    tidied = list(map(_tidy_cell, cells[:MOST_COLUMNS]))
    while tidied and not tidied[-1]:
        tidied.pop()
    return Row(line, last_line, tuple(tidied), is_hidden)


def _tidy_cell(text: str) -> str:
    """Tidy a cell. A line break within it may part two people, so it must not pass for a space."""
    return "; ".join(filter(None, map(tidy, text[:LONGEST_CELL].split("\n"))))

"""Tells from a file's structure which reader it needs: the one for a table, for a chat or for a note."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from printkit.inputs.guests import rows as cut
from printkit.inputs.guests import workbook
from printkit.inputs.guests.answer_words import answer_in
from printkit.inputs.guests.chat import Message, find_messages
from printkit.inputs.guests.lines import BULLET
from printkit.inputs.guests.name_shapes import is_name
from printkit.inputs.guests.records import Entry, Guidance, Row, Why, excerpt, skipped_entry
from printkit.inputs.guests.table import (
    HEADER_WITHIN_ROWS,
    NAME_ROLES,
    Table,
    find_header,
    holds_data,
    make_table,
    role_of,
    without_strays,
)
from printkit.inputs.guests.words import has_phrase, is_phrase
from printkit.problems import BadValue, Report

LONGEST_TRIAL_LINE = 20_000  # characters
LONE_HEADINGS = ("headings.name", "headings.full", "headings.first")


class Note(NamedTuple):
    """A guest list that is plain lines of text, and not a table or a chat. Each row has one cell."""

    rows: Sequence[Row]
    others: Sequence[Entry] = ()  # a header such as "Name", and what stands round the list
    messages: Sequence[Message] = ()  # if it is a chat


def shape_of_text(text: str, guidance: Guidance) -> Table | Note:
    """Return a text file's contents as a table, or as a note, which may be a chat."""
    others = []
    if hint := re.match(r'"?sep=.?"?\n', text, re.IGNORECASE):  # Excel's note of the separator
        text, others = "\n" + text[hint.end() :], [skipped_entry(Row(1, 1, (hint[0].strip(),)), Why.HEADER)]
    if not (lines := cut.filled_lines(text)):
        raise BadValue("empty-list")
    if any("|" in line and "--" in line and cut.is_divider(line) for _, line in lines[:HEADER_WITHIN_ROWS]):
        rows = cut.rows_of_markdown(line for line in lines if "|" in line[1])
        dashes = next((place for place, row in enumerate(rows) if cut.is_divider("".join(row.cells))), 0)
        prose = cut.rows_of_lines([line for line in lines if "|" not in line[1]])
        others += [skipped_entry(row, Why.NOT_A_NAME) for row in prose]
        shape = _make_table_or_note(rows, dashes - 1 if dashes else None)
    else:
        shape = _shape_of_lines(text, lines, guidance)
    return shape._replace(others=[*others, *shape.others])


def _shape_of_lines(text: str, lines: cut.NumberedLines, guidance: Guidance) -> Table | Note:
    """Try each separator on the top of a text, and cut all of it into a table with the first that fits, or a note."""
    top = [(number, line[:LONGEST_TRIAL_LINE]) for number, line in lines[:HEADER_WITHIN_ROWS]]
    top_text = ""
    for (above, _), (number, line) in pairwise([(0, ""), *top]):
        top_text += f"\n{line}\n" if number > above + 1 else f"{line}\n"
    trials = {mark: cut.rows_of_csv(top_text, mark, strict=False) for mark in cut.SEPARATORS if mark in top_text}
    # The best separator makes the most cuts. Only three count in a row, so that one long sentence can't decide.
    cuts = {mark: sum(min(len(row.filled) - 1, 3) for row in rows) for mark, rows in trials.items()}
    separators = sorted(cuts, key=lambda mark: cuts[mark], reverse=True)
    is_chat = ":" in top_text and bool(find_messages(cut.rows_of_lines(top)))
    for separator in separators:
        if _has_header(trials[separator], guidance, is_typed=is_chat or f"{separator} " in top_text):
            rows = cut.rows_of_csv(text, separator, strict=True)
            return _make_table_or_note(rows, find_header(rows, guidance))
    spaced = cut.rows_of_aligned(top)
    if not is_chat and _has_header(spaced, guidance, is_typed=True):
        header = spaced[find_header(spaced, guidance) or 0]
        rows = cut.rows_of_aligned(lines, dict(top)[header.line])
        return _make_table_or_note(rows, find_header(rows, guidance))
    if not is_chat and separators and _is_grid(trials[separators[0]], top_text, separators[0]):
        return _make_table_or_note(cut.rows_of_csv(text, separators[0], strict=True), None)
    rows = cut.rows_of_lines(lines)
    messages = find_messages(rows) if is_chat else []
    return Note(rows, messages=messages) if messages else _make_note(rows)


def _has_header(rows: list[Row], guidance: Guidance, is_typed: bool) -> bool:
    """Return True if one of the rows is a header. In typed text, "Names: Ana, Ben" and "Hi all, the list" are none."""
    place = find_header(rows, guidance)
    if place is None:
        return False
    cells, below = rows[place].filled, rows[place + 1 :]
    is_prose = len(cells[0].split()) > 4 or any(cell.endswith((":", "!", ".")) or ": " in cell for cell in cells)
    is_known = any(is_phrase(cell, *LONE_HEADINGS) for cell in cells)
    if 2 * len([row for row in below if len(row.cells) > 1]) < max(len(below), 1):
        return is_known and not is_prose
    return is_known or not (is_typed and is_prose)


def _is_grid(rows: list[Row], text: str, separator: str) -> bool:
    """Return True if rows with no known header are columns all the same, and not names that run on."""
    wide = [row for row in rows if len(row.cells) > 1]
    has_bullets = any(BULLET.fullmatch(row.filled[0]) and not row.filled[0].isdigit() for row in wide)
    is_outline = separator == "\t" and len(wide) < len(rows) and not any(row.cells[0] for row in wide)
    if len(wide) < max(2, len(rows) / 2) or has_bullets or is_outline:
        return False
    width, times = Counter(len(row.cells) for row in wide).most_common(1)[0]
    cells = [cell for row in wide for cell in row.filled]
    has_data = any(holds_data(cell) or answer_in(cell) for cell in cells)
    # People type a space after a comma, and programs don't.
    if separator != "\t" and 2 * text.count(f"{separator} ") > len(re.findall(rf"[{separator}][^\n{separator}]", text)):
        return has_data and width > 2 and times == len(wide) and all(is_name(row.cells[0]) for row in wide)
    is_a_run = separator == "," and width > 2 and all(map(is_name, cells)) and len(set(cells)) == len(cells)
    return (has_data or times >= 0.8 * len(wide)) and not is_a_run


def _make_table_or_note(rows: Sequence[Row], header_place: int | None, letters: Sequence[str] = ()) -> Table | Note:
    """Make a table of the rows, or a note if none has two cells. `header_place` is the header's index, if known."""
    if not rows:
        raise BadValue("empty-list")
    body, strays = without_strays(rows)
    if any(len(row.filled) > 1 for row in body):
        return make_table(rows, header_place, letters)
    note = _make_note([row._replace(cells=tuple(row.filled)) for row in body])
    return note._replace(others=[*note.others, *strays])


def _make_note(rows: Sequence[Row]) -> Note:
    """Make a note of rows, and set aside a lone header such as "Name" with any title above it."""
    for place, row in enumerate(rows[:3]):
        if is_phrase(row.cells[0], *LONE_HEADINGS) and not is_phrase(row.cells[0], "groups"):
            others = [skipped_entry(title, Why.TITLE) for title in rows[:place]]
            return Note(rows[place + 1 :], [*others, skipped_entry(row, Why.HEADER)])
        if not has_phrase(row.cells[0], "titles") or ":" in row.cells[0][:-1]:
            break
    return Note(rows)


def shape_of_workbook(
    sheets: workbook.Sheets | workbook.Fault, guidance: Guidance, report: Report
) -> tuple[str, Table | Note]:
    """Return the name and the shape of the one sheet that has a header, or else of the only one that isn't empty."""
    if isinstance(sheets, workbook.Fault):
        raise BadValue(
            "bad-workbook",
            fault=sheets,
            rows=workbook.MOST_ROWS,
            cells=workbook.MOST_CELLS,
            megabytes=workbook.MOST_UNPACKED_MEGABYTES,
            most=workbook.MOST_IN_A_CELL,
        )
    filled = {name: cells for name, (cells, _) in sheets.items() if any(text.strip() for _, _, text in cells)}
    candidates = [name for name, cells in filled.items() if _has_name_heading(cells, guidance)] or list(filled)
    if not candidates:
        raise BadValue("empty-list")
    if len(candidates) > 1:
        raise BadValue("which-sheet", names=list(map(excerpt, candidates)))
    (name,) = candidates
    if unread := [excerpt(other) for other in filled if other != name]:
        report.warn("other-sheets", "guests", "other-sheets", name=excerpt(name), unread=unread)
    cells, hidden = sheets[name]
    if hidden is None and guidance.hidden_rows != "read":
        raise BadValue("unseen-marks", {"hidden_rows": "read"}, code="hidden-rows")
    rows, letters = cut.rows_of_sheet(cells, hidden or ())
    return excerpt(name), _make_table_or_note(rows, find_header(rows, guidance), letters)


def _has_name_heading(cells: Sequence[workbook.Cell], guidance: Guidance) -> bool:
    """Return True if a cell near the top of a sheet is a heading for names, or the one that the host chose."""
    top = (text for row, _, text in cells[: cut.MOST_COLUMNS] if row < cells[0][0] + HEADER_WITHIN_ROWS)
    return any(role_of(text) in NAME_ROLES or text == guidance.name_column for text in top)

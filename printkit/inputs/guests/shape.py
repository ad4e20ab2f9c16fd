"""Tells what shape a file has: a table, with or without a header, a chat or a note."""

import re
from collections.abc import Sequence
from dataclasses import replace

from printkit.inputs.guests import rows as cut
from printkit.inputs.guests.answer_words import answer_in, is_about_attending
from printkit.inputs.guests.chat import Chat, chat_in
from printkit.inputs.guests.host_answers import UNTAUGHT, plain
from printkit.inputs.guests.inline_answers import BULLET, is_bullet, split_answer
from printkit.inputs.guests.records import Guidance, Row, Why
from printkit.inputs.guests.rows import SEPARATORS
from printkit.inputs.guests.run_on_names import OTHER_EMAIL_HEADERS, RECIPIENTS, label_of, names_in_run, separator_in
from printkit.inputs.guests.skipped_lines import EMAIL, is_divider, is_figures, shown, skipped
from printkit.inputs.guests.table import HEADER_WITHIN, Header, Note, Table, find_header, table_or_note
from printkit.inputs.guests.vocabulary import is_name_suffix, is_title
from printkit.inputs.guests.workbook import (
    LONGEST_CELL,
    MOST_CELLS,
    MOST_IN_A_CELL,
    MOST_ROWS,
    MOST_UNPACKED_MEGABYTES,
    Cell,
    Fault,
    Sheets,
)
from printkit.inputs.odd_names import is_sentence
from printkit.problems import BadValue, Report

Lines = Sequence[tuple[int, str]]


def shape_of_text(text: str, guidance: Guidance) -> Table | Note | Chat:
    lines = cut.filled_lines(text)
    if sum(bool(re.search(r"\d:\d\d", line)) for _, line in lines[:HEADER_WITHIN]) > 1:
        top = cut.whole_lines(lines[: 10 * HEADER_WITHIN])
        if chat_in(top) and (chat := chat_in(cut.whole_lines(lines))):
            return chat
    return _table_or_note(text, guidance)


def _table_or_note(text: str, guidance: Guidance) -> Table | Note:
    if note := re.match(r'"?sep=.?"?\n', text, re.IGNORECASE):  # Excel's note of the separator
        shape = _table_or_note("\n" + text[note.end() :], guidance)
        return _with(shape, [Row(1, 1, (note[0].strip(),))], Why.HEADER)
    if not (lines := cut.filled_lines(text)):
        raise BadValue("empty-list")
    if any(is_divider(line) and "|" in line and "--" in line for _, line in lines[:HEADER_WITHIN]):
        return _markdown(lines, guidance)
    top = [(number, line[: 20 * LONGEST_CELL]) for number, line in lines[:HEADER_WITHIN]]
    trials = {each: cut.separated("\n".join(line for _, line in top), each, strict=False) for each in SEPARATORS}
    headers = {each: find_header(rows, guidance) for each, rows in trials.items()}
    splits = {each: list(filter(_is_split, rows)) for each, rows in trials.items()}
    separator = max(SEPARATORS, key=lambda each: (headers[each].known, headers[each].cells, len(splits[each])))
    header, whole = headers[separator], cut.whole_lines(top)
    spaced = [row._replace(cells=tuple(filter(None, row.cells[0].split(cut.GAP)))) for row in whole]
    if header.cells < 2 and (gapped := find_header(spaced, guidance)).known > 1:
        return _found(cut.aligned(lines, dict(lines)[spaced[gapped.at].line]), guidance)
    if header.known and len(trials[separator][header.at].cells) == 1:
        below = trials[separator][header.at + 1 :]
        if 2 * sum(map(_has_data, below)) > len(below):  # then it is the title of a table
            return table_or_note(cut.separated(text, separator, strict=True), Header(header.at + 1))
        return _found(cut.whole_lines(lines), guidance)  # under a lone "Name", a comma is part of the name
    if not header.known:
        if running := _running_separator([row.cells[0] for row in whole], splits[separator], separator):
            return Note(cut.whole_lines(lines), separator=running)
        if 2 * len(splits[separator]) < sum(not is_title(row.cells[0]) for row in whole) or not splits[separator]:
            return _with_nesting(_found(cut.whole_lines(lines), guidance), lines)
    return _found(cut.separated(text, separator, strict=True), guidance)


def shape_of_workbook(sheets: Sheets | Fault, guidance: Guidance, report: Report) -> tuple[str, Table | Note]:
    if isinstance(sheets, Fault):
        limits = {"rows": MOST_ROWS, "cells": MOST_CELLS, "megabytes": MOST_UNPACKED_MEGABYTES, "most": MOST_IN_A_CELL}
        raise BadValue("bad-workbook", fault=sheets, code="bad-value", **limits)
    filled = {name: cells for name, (cells, _) in sheets.items() if any(text.strip() for _, _, text in cells)}
    candidates = [name for name, cells in filled.items() if find_header(_top(cells), guidance).known] or list(filled)
    if len(candidates) != 1:
        raise BadValue("which-sheet", names=list(map(shown, candidates))) if candidates else BadValue("empty-list")
    (name,) = candidates
    if unread := [shown(other) for other in filled if other != name]:
        report.warn("other-sheets", "guests", "other-sheets", name=shown(name), unread=unread)
    cells, hidden = sheets[name]
    if hidden is None and guidance.hidden_rows != "read":
        raise BadValue("unseen-marks", {"hidden_rows": "read"}, code="hidden-rows")
    rows, letters = cut.of_sheet(cells, hidden or ())
    return shown(name), _found(rows, guidance, letters)


def _top(cells: Sequence[Cell]) -> list[Row]:
    """Enough of a sheet to find its header in. One that isn't the list may be of any width."""
    cells = cells[: HEADER_WITHIN * cut.MOST_COLUMNS]
    columns = set(sorted({column for _, column, _ in cells})[: cut.MOST_COLUMNS])
    return cut.of_sheet([cell for cell in cells if cell[1] in columns])[0]


def _found(rows: Sequence[Row], guidance: Guidance, letters: Sequence[str] = ()) -> Table | Note:
    if not rows:
        raise BadValue("empty-list")
    return table_or_note(rows, find_header(rows, guidance), letters)


def _with(shape: Table | Note, rows: Sequence[Row], why: Why) -> Table | Note:
    return replace(shape, others=[*shape.others, *(skipped(row, why) for row in rows)])


def _with_nesting(shape: Table | Note, lines: Lines) -> Table | Note:
    indents = {number: len(line) - len(line.lstrip()) for number, line in lines if BULLET.match(line.lstrip())}
    least = min(indents.values(), default=0)
    nested = frozenset(number for number, indent in indents.items() if indent > least + 1)
    return replace(shape, nested=nested) if isinstance(shape, Note) else shape


def _markdown(lines: Lines, guidance: Guidance) -> Table | Note:
    """Its header is whatever stands above the dashes, in any words."""
    rows = cut.between_bars(line for line in lines if "|" in line[1])
    at = next((index for index, row in enumerate(rows) if is_divider("".join(row.cells))), 0)
    shape = table_or_note(rows, Header(at - 1, 1, len(rows[at - 1].filled))) if at else _found(rows, guidance)
    return _with(shape, cut.whole_lines(line for line in lines if "|" not in line[1]), Why.NOT_A_NAME)


def _has_data(row: Row) -> bool:
    """Whether a cell holds what no part of a name would."""
    return len(row.filled) > 1 and any(
        answer_in(cell) or is_figures(cell) or EMAIL.fullmatch(cell) for cell in row.filled
    )


def _is_split(row: Row) -> bool:
    """Whether its separators part cells or names, and don't just belong to a name, a title or a sentence."""
    first, last = row.cells[0], row.cells[-1]
    # As in "Ana, Ben and Cho are coming".
    name, answer = split_answer(last, UNTAUGHT)
    ends_in_answer = last.startswith(name) and is_about_attending(answer) and not answer_in(last)
    is_prose = ends_in_answer or last.endswith(":") or is_sentence(first) or is_sentence(", ".join(row.cells))
    return len(row.filled) > 1 + is_bullet(first) and not (
        (is_prose and not _has_data(row))
        or is_name_suffix(last)
        or (is_title(first.rpartition(": ")[2]) and not is_figures(first))
    )


def _running_separator(lines: Sequence[str], split: Sequence[Row], separator: str) -> str:
    """What parts the names, if they run on as in a sentence, and don't stand in columns."""
    labelled = [label_of(line) for line in lines]
    content = [rest for label, rest in labelled if plain(label) not in OTHER_EMAIL_HEADERS]
    for line, (label, rest) in zip(lines, labelled, strict=True):
        is_addresses = line.count(">") > 1 and len(EMAIL.findall(line)) > 1
        if (
            is_addresses
            or label.casefold() in RECIPIENTS
            or re.search("[、，،]", line)
            or (label and separator_in(rest))
        ):
            return separator_in("\n".join(content)) or ","
    content = [line for line in lines if separator in line or not (is_title(line) or is_sentence(line))]
    if len(content) == 1 and (between := re.findall(r"\s([/•·])\s", content[0]))[1:]:
        return str(between[0])
    if not split:
        return ""
    runs = [line for line in lines if separator in line and not line.endswith(":")] or lines
    others = [line for line in content if separator not in line]
    if len(split) == 1 and not others:
        return separator_in(runs[-1]) or separator
    cells = [cell for row in split for cell in row.filled]
    could_be_columns = any(answer_in(cell) or is_figures(cell) for cell in cells) or len(set(cells)) < len(cells) - 1
    is_typed_on = all(line.endswith(separator) for line in content[:-1]) and not content[-1].endswith(separator)
    is_long = len(names_in_run(runs[0], separator)) > 2 and f"{separator} " in runs[0] and len(others) <= len(runs)
    has_emails = any(EMAIL.fullmatch(cell) for cell in cells) and not all("@" in cell for cell in cells)
    return separator if (is_typed_on or is_long) and not (could_be_columns or has_emails) else ""

"""Decides which columns hold the names, the answers, the emails and any head counts."""

import re
from collections.abc import Callable, Set
from dataclasses import dataclass, replace

from printkit.inputs.guests.table import Table, cell_at
from printkit.inputs.guests.vocabulary import NAME_ROLES, Answer, Role, answer_in, is_about_attending, plain, role_of
from printkit.inputs.people import EMAIL
from printkit.problems import BadValue

SAMPLE = 200  # cells that are enough to tell what a column holds
NAMES_CLASH, ANSWERS_CLASH = "which-name-column", "which-answer-column"


@dataclass(frozen=True)
class Columns:
    name: int | None
    first: int | None = None
    last: int | None = None
    answer: int | None = None
    email: int | None = None
    counts: tuple[int, ...] = ()
    unknown_header: bool = False  # the first row is a header, in words that we don't know


def find_columns(table: Table, also_yes: Set[str]) -> Columns:
    if not table.header:
        return _by_content(table, also_yes)
    if spilled := next((row for row in table.rows if len(row) > len(table.header)), None):
        raise BadValue("row-past-header", text=", ".join(spilled))
    roles = [_role(table, index) for index in range(len(table.header))]

    def having(role: Role) -> list[int]:
        return [index for index, each in enumerate(roles) if each is role]

    first, last = (_only(table, having(role), NAMES_CLASH) for role in (Role.FIRST, Role.LAST))
    names = having(Role.NAME) or ([] if first is not None else having(Role.SOME_NAME))
    if table.rows and not names and first is None and last is None:
        raise BadValue("empty-name-column")
    if len(names) == 1 and first is not None and last is not None and _names_others(table, names[0], last):
        names.append(last)
    return Columns(
        name=_only(table, names, NAMES_CLASH),
        first=first,
        last=last,
        answer=_answer_column(table, roles, also_yes),
        email=next(iter(having(Role.EMAIL)), None),
        counts=tuple(having(Role.COUNT)),
    )


def _names_others(table: Table, name: int, last: int) -> bool:
    """Whether a name column is about other people than the surnames are, as "Guest name" may be."""
    pairs = [(row[name], row[last]) for row in table.rows if cell_at(row, name) and cell_at(row, last)]
    return 2 * sum(plain(surname) not in plain(whole) for whole, surname in pairs[:SAMPLE]) > len(pairs[:SAMPLE])


def _role(table: Table, index: int) -> Role | None:
    role = role_of(table.header[index])
    if role in NAME_ROLES and not table.column(index):
        return Role.OTHER
    if role in NAME_ROLES and _mostly(table, index, is_figures):
        return Role.COUNT  # "Guests" may head names or numbers
    if role is None and _mostly(table, index, _is_email):
        return Role.EMAIL
    return role


def _answer_column(table: Table, roles: list[Role | None], also_yes: Set[str]) -> int | None:
    def has_answers(index: int) -> bool:
        return any(answer_in(cell, also_yes) for cell in set(table.column(index)))

    def going(index: int) -> tuple[bool, ...]:
        return tuple(index < len(row) and answer_in(row[index], also_yes) is Answer.YES for row in table.rows)

    headed = [index for index, role in enumerate(roles) if role is Role.ANSWER]
    unheaded = [index for index, role in enumerate(roles) if role is None]
    by_content = [
        index
        for index in unheaded
        if any(plain(cell) in also_yes for cell in table.column(index)) or _mostly(table, index, is_about_attending)
    ]
    if candidates := list(filter(has_answers, headed)) or by_content or list(filter(table.column, headed)) or headed:
        # Columns that agree on who is going are as good as one.
        return _only(table, list({going(index): index for index in candidates}.values()), ANSWERS_CLASH)
    for index in unheaded:
        if _mostly(table, index, _is_answer) and not all(going(index)):
            raise BadValue("doubtful-answer-column", heading=table.header[index])
    return None


def _by_content(table: Table, also_yes: Set[str]) -> Columns:
    def is_answer(cell: str) -> bool:
        return _is_answer(cell) or plain(cell) in also_yes

    top = table.rows[0]
    below = replace(table, rows=table.rows[1:])
    filled = [index for index in range(table.width) if table.column(index)]
    emails = [index for index in filled if _mostly(below, index, _is_email)]
    answers = [index for index in filled if _mostly(below, index, is_answer)]
    figures = [index for index in filled if _mostly(below, index, is_figures)]
    names = [index for index in filled if index not in emails + answers + figures]
    if not names:
        raise BadValue("no-name-column", headings=[])
    if len(names) > 1:
        split = next((row for row in table.rows if sum(map(bool, row)) > 1), top)
        raise BadValue("names-without-header", cells=list(filter(None, split)))
    # A first row with words where the rest have emails, answers or figures is a header.
    kinds = ((emails, _is_email), (answers, is_answer), (figures, is_figures))
    misfits = [not fits(top[index]) for indices, fits in kinds for index in indices if cell_at(top, index)]
    is_header = bool(misfits) and all(misfits)
    if is_header and role_of(cell_at(top, names[0])):
        raise BadValue("no-name-column", headings=list(top))
    return Columns(
        name=names[0],
        answer=_only(table, answers, ANSWERS_CLASH),
        email=next(iter(emails), None),
        unknown_header=is_header,
    )


def _only(table: Table, candidates: list[int], wording: str) -> int | None:
    if len(candidates) > 1:
        headings = [table.header[index] if table.header else table.column(index)[0] for index in candidates]
        raise BadValue(wording, headings=headings)
    return candidates[0] if candidates else None


def _mostly(table: Table, index: int, test: Callable[[str], bool]) -> bool:
    cells = table.column(index)[:SAMPLE]
    return 2 * sum(map(test, cells)) > len(cells)


def is_figures(cell: str) -> bool:
    """A number, date, time or phone number."""
    return bool(re.fullmatch(r"[\d\s.,:/()+#TZ-]+(?:[AaPp][Mm])?", cell)) and any(map(str.isdigit, cell))


def _is_email(cell: str) -> bool:
    return bool(EMAIL.fullmatch(cell))


def _is_answer(cell: str) -> bool:
    return answer_in(cell) is not None and not cell.isdigit()

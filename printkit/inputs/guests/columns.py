"""Decides which columns hold the names, the answers and the emails."""

from collections.abc import Callable, Sequence, Set
from typing import NamedTuple

from printkit.inputs.guests.account import EVERYONE_PLAYS, MOST_FIXES, Column, Guidance, Use
from printkit.inputs.guests.entries import is_figures, shown
from printkit.inputs.guests.table import Table, with_first_row_as_header
from printkit.inputs.guests.vocabulary import (
    NAME_ROLES,
    Answer,
    Role,
    answer_in,
    is_about_attending,
    is_name_heading,
    mentions_occasion,
    names_the_game,
    plain,
    role_of,
)
from printkit.inputs.people import EMAIL
from printkit.inputs.values import QUOTES, nearest_name
from printkit.problems import BadValue, Change, Report

SAMPLE = 200  # cells that are enough to tell what a column holds


class Columns(NamedTuple):
    name: int | None
    first: int | None = None
    last: int | None = None
    preferred: int | None = None
    answer: int | None = None
    email: int | None = None

    def described(self, table: Table) -> tuple[Column, ...]:
        uses = {self.email: Use.EMAIL, self.answer: Use.ANSWER}
        uses |= dict.fromkeys((self.name, self.first, self.last, self.preferred), Use.NAME)
        return tuple(Column(letter, shown(table.heading(at)), uses.get(at)) for at, letter in enumerate(table.letters))


def with_header_found(table: Table, guidance: Guidance, also_yes: Set[str], report: Report) -> Table:
    """A first row with words where the rest have emails, answers or figures is a header, in unknown words."""
    if table.header or len(table.rows) < 2:
        return table
    first, below = table.rows[0], with_first_row_as_header(table)

    def is_answer(cell: str) -> bool:
        return _is_answer(cell) or plain(cell) in also_yes

    def fits(index: int, cell: str) -> bool | None:
        cells = below.columns[index][:SAMPLE]
        for kind in (_is_email, is_figures, is_answer):
            if mostly(below, index, kind):
                return kind(cell) and not (role_of(cell) is Role.ANSWER and cell not in cells)
        if len(set(cells)) < len(cells) > 2 * len(set(cells)) - 2:  # a few values, over and over
            return cell in cells or None
        return None

    verdicts = [fits(index, cell) for index, cell in enumerate(first.cells) if cell]
    if True in verdicts:
        return table
    if False in verdicts or any(is_about_attending(cell) for cell in first.cells):
        return below
    if len(first.filled) > 1 and (name := first.at(_by_letter(table, guidance.name_column))):
        report.warn("header-or-guest", "guests", "header-or-guest", {"name_column": name}, text=shown(name))
    return table


def find_columns(table: Table, guidance: Guidance, also_yes: Set[str]) -> Columns:
    if table.header and (spilled := next((row for row in table.rows if len(row.cells) > len(table.header)), None)):
        raise BadValue("row-past-header", text=shown(", ".join(spilled.cells)))
    roles = [_role(table, index) for index in range(len(table.letters))]
    picks_answer = guidance.answer_column and not guidance.everyone_plays
    answer = _chosen(table, "answer_column", guidance.answer_column) if picks_answer else None
    if guidance.name_column:
        columns = Columns(_chosen(table, "name_column", guidance.name_column))
    else:
        columns = _name_columns(
            table, [Role.ANSWER if at == answer else role for at, role in enumerate(roles)], also_yes
        )
    if not guidance.answer_column:
        answer = _answer_column(
            table, [Role.NAME if at in columns else role for at, role in enumerate(roles)], also_yes
        )
    return columns._replace(answer=answer, email=roles.index(Role.EMAIL) if Role.EMAIL in roles else None)


def picks(table: Table, setting: str, indices: Sequence[int]) -> list[Change]:
    return [{setting: table.choice(index)} for index in indices[:MOST_FIXES]]


def _chosen(table: Table, setting: str, typed: str) -> int:
    wanted = typed.strip(QUOTES)
    headed = [index for index, heading in enumerate(table.header) if heading and plain(heading) == plain(wanted)]
    exact = [index for index in headed if table.header[index] == typed] or headed
    if len(exact) == 1:
        return exact[0]
    if not exact and (lettered := _by_letter(table, wanted)) is not None:
        return lettered
    every = [index for index in range(len(table.letters)) if table.heading(index) or table.columns[index]]
    nearest = nearest_name(wanted, filter(None, table.header))
    offered = exact or [index for index in every if table.heading(index) == nearest] or every
    labels = [{"letter": table.letters[index], "label": shown(table.label(index))} for index in exact or every]
    fixes = picks(table, setting, offered)
    raise BadValue(
        "no-such-column", *fixes, name=setting, text=typed, columns=labels, twice=bool(exact), code="unknown-name"
    )


def _by_letter(table: Table, typed: str) -> int | None:
    letter = typed.upper().removeprefix("COLUMN ")
    return table.letters.index(letter) if letter in table.letters else None


def _role(table: Table, index: int) -> Role | None:
    role = role_of(table.heading(index).rpartition(": ")[2] or table.heading(index)) if table.heading(index) else None
    if role in NAME_ROLES and not table.columns[index]:
        return Role.OTHER
    if role in NAME_ROLES and mostly(table, index, is_figures):
        return Role.COUNT  # "Guests" may head names or numbers
    if role in NAME_ROLES and not is_name_heading(table.heading(index)) and mostly(table, index, _is_answer):
        return None  # "May we put your name down?"
    if role is Role.ANSWER and mentions_occasion(table.heading(index)) and not mostly(table, index, _is_answer):
        return Role.OCCASION  # "Group status"
    if role is None and mostly(table, index, _is_email):
        return Role.EMAIL
    return role


def _name_columns(table: Table, roles: Sequence[Role | None], also_yes: Set[str]) -> Columns:
    def having(role: Role | None) -> list[int]:
        return [index for index, each in enumerate(roles) if each is role]

    def only(candidates: Sequence[int]) -> int | None:
        if len(candidates) > 1:
            raise _ambiguous(table, "which-name-column", "name_column", candidates)
        return candidates[0] if candidates else None

    def could_be_names(index: int) -> bool:
        is_other = any(
            mostly(table, index, kind) for kind in (is_figures, lambda cell: bool(answer_in(cell, also_yes)))
        )
        return bool(table.columns[index]) and not is_other

    first, last, preferred = (only(having(role)) for role in (Role.FIRST, Role.LAST, Role.PREFERRED))
    names = having(Role.NAME) or ([] if first is not None or preferred is not None else having(Role.SOME_NAME))
    if len(names) == 1 and first is not None and last is not None and _names_others(table, names[0], last):
        names.append(last)
    if names or (first, last, preferred) != (None, None, None) or not table.rows:
        return Columns(only(names), first, last, preferred)
    by_content = list(filter(could_be_names, having(None)))
    has_empty_names = any(role_of(heading) in NAME_ROLES for heading in filter(None, table.header))
    if len(by_content) == 1 and not has_empty_names:
        return Columns(by_content[0])
    if len(by_content) > 1 and not has_empty_names:
        raise _ambiguous(
            table, "which-name-column" if table.header else "names-without-header", "name_column", by_content
        )
    others = [index for index, role in enumerate(roles) if role is not Role.EMAIL and could_be_names(index)]
    headings = [shown(heading) for heading in table.header if heading]
    wording = "empty-name-column" if has_empty_names else "no-name-column"
    raise BadValue(wording, *picks(table, "name_column", others), headings=headings)


def _names_others(table: Table, name: int, last: int) -> bool:
    """Whether a name column is about other people than the surnames are, as "Guest name" may be."""
    pairs = [(row.at(name), row.at(last)) for row in table.rows if row.at(name) and row.at(last)][:SAMPLE]
    return 2 * sum(plain(surname) not in plain(whole) for whole, surname in pairs) > len(pairs)


def _answer_column(table: Table, roles: Sequence[Role | None], also_yes: Set[str]) -> int | None:
    """What a column holds counts for more than its heading, whose words may be anything."""

    def has_answers(index: int) -> bool:
        return any(answer_in(cell, also_yes) for cell in set(table.columns[index]))

    def going(index: int) -> tuple[bool, ...]:
        return tuple(answer_in(row.at(index), also_yes) is Answer.YES for row in table.rows)

    headed = [index for index, role in enumerate(roles) if role is Role.ANSWER]
    unheaded = [index for index, role in enumerate(roles) if role is None]
    by_content = [
        index
        for index, role in enumerate(roles)
        if role in (None, Role.OCCASION)
        if any(plain(cell) in also_yes for cell in table.columns[index])
        or mostly(table, index, _is_answer if _may_hold_any_answers(table, index) else is_about_attending)
    ]
    filled = [index for index in headed if table.columns[index] and not mostly(table, index, is_figures)]
    empty = [index for index in headed if not table.columns[index]]
    if candidates := list(filter(has_answers, headed)) or by_content or filled or empty:
        # Columns that agree on who is going are as good as one.
        if len(differing := list({going(index): index for index in reversed(candidates)}.values())) > 1:
            raise _ambiguous(table, "which-answer-column", "answer_column", sorted(differing))
        return differing[0]
    if doubtful := [index for index in unheaded if mostly(table, index, _is_answer) and not all(going(index))]:
        raise _ambiguous(table, "doubtful-answer-column", "answer_column", doubtful)
    return None


def _may_hold_any_answers(table: Table, index: int) -> bool:
    """A bare yes or no could answer any question, unless its heading names the game or no heading is known."""
    return not any(role_of(heading) for heading in table.header) or names_the_game(table.heading(index))


def _ambiguous(table: Table, wording: str, setting: str, candidates: Sequence[int]) -> BadValue:
    fixes = picks(table, setting, candidates) + ([EVERYONE_PLAYS] if setting == "answer_column" else [])
    return BadValue(wording, *fixes, headings=[shown(table.label(index)) for index in candidates], pick=fixes[0])


def mostly(table: Table, index: int, test: Callable[[str], bool]) -> bool:
    cells = table.columns[index][:SAMPLE]
    return 2 * sum(map(test, cells)) > len(cells)


def _is_email(cell: str) -> bool:
    return bool(EMAIL.fullmatch(cell))


def _is_answer(cell: str) -> bool:
    return answer_in(cell) is not None and not cell.isdigit()

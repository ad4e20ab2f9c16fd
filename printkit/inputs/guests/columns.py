"""Decides whether a table's first row is a header, and which columns hold the names."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from printkit.inputs.guests.answer_words import answer_in, is_about_attending, is_no_preference
from printkit.inputs.guests.heading_words import NAME_ROLES, Role, is_name_heading, mentions_occasion, role_of
from printkit.inputs.guests.host_answers import Taught, plain
from printkit.inputs.guests.inline_answers import without_bullet
from printkit.inputs.guests.lines import EMPHASIS
from printkit.inputs.guests.questions import teaching
from printkit.inputs.guests.records import Guidance, Row
from printkit.inputs.guests.skipped_lines import EMAIL, is_figures, shown
from printkit.inputs.guests.table import SAMPLE, Table, with_first_row_as_header
from printkit.inputs.values import QUOTES, nearest_name
from printkit.problems import BadValue, Change

MOST_RIVALS = 8  # columns that are compared with each other, or offered


class NameColumns(NamedTuple):
    name: int | None = None
    first: int | None = None
    middle: int | None = None
    last: int | None = None
    second_last: int | None = None
    preferred: int | None = None

    def name_in(self, row: Row) -> str:
        name, first, middle, last, second_last, preferred = (_bare(row.at(index)) for index in self)
        if preferred and not is_no_preference(preferred):
            parts = [preferred] if " " in preferred else [preferred, last, second_last]
        elif name and self.first is not None and self.last is not None:
            parts = [name]
        else:
            # Beside "Vorname" or "Surname", a column called "Name" is the other half, unless it holds both already.
            words = set(name.casefold().replace(",", " ").split())
            first, middle, last, second_last = (
                "" if set(part.casefold().split()) <= words else part for part in (first, middle, last, second_last)
            )
            parts = [first, middle, name] if first else [name, middle]
            parts += [last, second_last]
        return " ".join(part for part in parts if part and part.casefold() not in ("-", "n/a"))


def _bare(cell: str) -> str:
    return without_bullet(emphasized[2] if (emphasized := EMPHASIS.fullmatch(cell)) else cell) if cell else ""


def with_header_found(table: Table, taught: Taught) -> tuple[Table, bool]:
    """A first row with words where the rest have emails, answers or figures is a header, in unknown words.

    Also gives whether that could be told.
    """
    if table.header or len(table.rows) < 2:
        return table, True
    first, below = table.rows[0], with_first_row_as_header(table)

    def is_any_answer(cell: str) -> bool:
        return is_answer(cell) or bool(taught.of(cell))

    def fits(index: int, cell: str) -> bool | None:
        cells = below.columns[index][:SAMPLE]
        for kind in (EMAIL.fullmatch, is_figures, is_any_answer):
            if below.mostly(index, kind):
                return bool(kind(cell)) and not (role_of(cell) is Role.ANSWER and cell not in cells)
        if len(set(cells)) < len(cells) > 2 * len(set(cells)) - 2:  # a few values, over and over
            return cell in cells or None
        return None

    verdicts = [fits(index, cell) for index, cell in enumerate(first.cells) if cell]
    has_blank_corner = not first.cells[0] and below.mostly(0, str.istitle) and len(below.columns[0]) > 2
    if True in verdicts and not has_blank_corner:
        return table, True
    if has_blank_corner or False in verdicts or any(is_about_attending(cell) for cell in first.cells):
        return below, True
    return table, len(first.filled) < 2


def roles_in(table: Table) -> list[Role | None]:
    if table.header and (spilled := next((row for row in table.rows if len(row.cells) > len(table.header)), None)):
        raise BadValue("row-past-header", text=", ".join(map(shown, spilled.cells[:20])))
    return [_role(table, index) for index in range(len(table.letters))]


def _role(table: Table, index: int) -> Role | None:
    heading = table.heading(index)
    role = (role_of(heading.rpartition(": ")[2] or heading) or role_of(heading)) if heading else None
    if role in NAME_ROLES and not table.columns[index]:
        return Role.OTHER
    if role in NAME_ROLES and table.mostly(index, is_figures):
        return Role.COUNT  # "Guests" may head names or numbers
    if role in NAME_ROLES and not is_name_heading(heading) and table.mostly(index, is_answer):
        return None  # "May we put your name down?"
    if role is Role.ANSWER and mentions_occasion(heading) and not table.mostly(index, is_answer):
        return Role.OCCASION  # "Group status"
    if role is None and table.mostly(index, EMAIL.fullmatch):
        return Role.EMAIL
    return role


def is_answer(cell: str) -> bool:
    return answer_in(cell) is not None and not cell.isdigit()


def picked_column(table: Table, setting: str, typed: str) -> int:
    wanted = typed.strip(QUOTES)
    headed = [index for index, heading in enumerate(table.header) if heading and plain(heading) == plain(wanted)]
    exact = [index for index in headed if table.header[index] == typed] or headed
    if len(exact) == 1:
        return exact[0]
    if not exact and (letter := wanted.upper().removeprefix("COLUMN ")) in table.letters:
        return table.letters.index(letter)
    every = [index for index in range(len(table.letters)) if table.heading(index) or table.columns[index]]
    nearest = nearest_name(wanted, filter(None, table.header))
    offered = exact or [index for index in every if table.heading(index) == nearest] or every
    labels = [{"letter": table.letters[index], "label": shown(table.label(index))} for index in exact or every]
    fixes = table.picks(setting, offered)
    raise BadValue(
        "no-such-column", *fixes, name=setting, text=typed, columns=labels, twice=bool(exact), code="unknown-name"
    )


def find_names(table: Table, roles: Sequence[Role | None], guidance: Guidance) -> NameColumns:
    typed = guidance.name_column
    if not typed:
        return _name_columns(table, roles, guidance)
    parts = [part.strip() for part in typed.split("+")]
    if not 1 < len(parts) < 5 or plain(typed) in map(plain, table.header):
        return NameColumns(picked_column(table, "name_column", typed))
    return NameColumns(None, *(picked_column(table, "name_column", part) for part in parts))


def _name_columns(table: Table, roles: Sequence[Role | None], guidance: Guidance) -> NameColumns:
    def having(role: Role | None) -> list[int]:
        return _distinct(table, [index for index, each in enumerate(roles) if each is role])

    def only(candidates: Sequence[int]) -> int | None:
        if len(candidates) > 1:
            raise _which(table, candidates, guidance)
        return candidates[0] if candidates else None

    def could_be_names(index: int) -> bool:
        kinds = (is_figures, lambda cell: cell[0].isdigit(), lambda cell: answer_in(cell, guidance.taught))
        return bool(table.columns[index]) and not any(table.mostly(index, kind) for kind in kinds)

    def is_few(index: int) -> bool:
        return 2 * len(set(table.columns[index])) <= len(table.columns[index])

    lasts = having(Role.LAST) + having(Role.SECOND_LAST)
    first, middle, preferred = (only(having(role)) for role in (Role.FIRST, Role.MIDDLE, Role.PREFERRED))
    last, second_last = (*lasts, None, None)[:2] if len(lasts) < 3 else (only(lasts), None)
    names = having(Role.NAME) or ([] if first is not None or preferred is not None else having(Role.SOME_NAME))
    if len(names) == 1 and first is not None and last is not None and _names_others(table, names[0], last):
        names.append(last)
    if len(names) == 1 and roles[names[0]] is Role.SOME_NAME:  # as "Parent name" is, after "Student"
        rivals = (at for at in having(None) if at < names[0] and table.mostly(at, str.istitle) and not is_few(at))
        names = [*rivals, *names]
    if names or (first, last, preferred) != (None, None, None) or not table.rows:
        return NameColumns(only(names), first, middle, last, second_last, preferred)
    by_content = list(filter(could_be_names, having(None)))
    by_content = [index for index in by_content if not is_few(index)] or by_content
    has_empty_names = any(role_of(heading) in NAME_ROLES for heading in filter(None, table.header))
    if by_content and not has_empty_names:
        return NameColumns(only(by_content))
    others = [index for index, role in enumerate(roles) if role is not Role.EMAIL and could_be_names(index)]
    headings = [shown(heading) for heading in table.header if heading]
    wording = "empty-name-column" if has_empty_names else "no-name-column"
    raise BadValue(wording, *table.picks("name_column", others), headings=headings)


def _distinct(table: Table, candidates: Sequence[int]) -> list[int]:
    """Without any column that says nothing more than another does."""

    def adds_to(index: int, other: int) -> bool:
        return any(row.at(index) and row.at(index).casefold() != row.at(other).casefold() for row in table.rows)

    kept: list[int] = []
    for index in sorted(candidates[:MOST_RIVALS], key=lambda index: -len(table.columns[index])):
        if all(adds_to(index, other) for other in kept):
            kept.append(index)
    return sorted([*kept, *candidates[MOST_RIVALS:]])


def _names_others(table: Table, name: int, last: int) -> bool:
    """Whether a name column is about other people than the surnames are, as "Guest name" may be."""
    pairs = [(row.at(name), row.at(last)) for row in table.rows if row.at(name) and row.at(last)][:SAMPLE]
    return 2 * sum(plain(surname) not in plain(whole) for whole, surname in pairs) > len(pairs)


def _which(table: Table, candidates: Sequence[int], guidance: Guidance) -> BadValue:
    """Two columns may also be the halves of one name. With no header, the first row may be one, or a guest."""
    readings = [(index,) for index in candidates[:MOST_RIVALS]]
    halves = list(permutations(candidates)) if len(candidates) == 2 and not any(map(role_of, table.header)) else []

    def fix(columns: Sequence[int]) -> Change:
        choice = table.choice(columns[0]) if len(columns) == 1 else "+".join(table.letters[at] for at in columns)
        first = [] if table.header else [shown(" ".join(table.rows[0].at(at) for at in columns))]
        return {"name_column": choice, **teaching(guidance, list(filter(None, first)))}

    fixes = [*map(fix, [*readings, *halves])]
    if not table.header:
        cells = (table.rows[0].at(index) for index in candidates[:MOST_RIVALS])
        fixes += ({"name_column": cell} for cell in cells if len(cell) > 1 and shown(cell) == cell)
    wording = "which-name-column" if table.header else "names-without-header"
    headings = [shown(table.label(index)) for index in candidates]
    return BadValue(wording, *fixes, headings=headings, pick=table.picks("name_column", candidates)[0])

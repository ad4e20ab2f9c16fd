"""Chooses the columns of a table that hold the names: by their cells, with their headings to break ties."""

from collections.abc import Sequence

from printkit.inputs.contacts import contact_in
from printkit.inputs.guests.answer_words import answer_in
from printkit.inputs.guests.people import read_people
from printkit.inputs.guests.records import MOST_FIXES, Guidance, Row
from printkit.inputs.guests.table import SAMPLE, Role, Table, TableColumn
from printkit.inputs.guests.words import has_phrase, normalize
from printkit.problems import BadValue, Change

OPEN_ROLES = (None, Role.PREFERRED, Role.HOUSEHOLD, Role.COUNT, Role.ANSWER)  # their columns may yet hold the names


def holds_names(cell: str) -> bool:
    people = read_people(Row(0, 0, ()), cell, surname_first=True)
    return bool(people and people[0].name)


def choose_name_columns(table: Table, guidance: Guidance) -> list[TableColumn]:
    """Return the columns whose cells, joined, make a name. Raise a question if there is more than one way."""
    if text := guidance.name_column:
        is_joined = "+" in text and all(column.heading != text for column in table.columns)
        return [table.column_called(part, "name_column") for part in (text.split("+") if is_joined else [text])]
    # A part of a name may be any word, or just an initial, so those columns go by their headings alone.
    first, middle, last, second_last = (
        [column for column in table.columns if column.role is role and column.cells][:1]
        for role in (Role.FIRST, Role.MIDDLE, Role.LAST, Role.SECOND_LAST)
    )
    whole = _whole_name_column(table)
    if not (first or last):
        return [whole] if whole else _by_cells(table)
    if whole and all(_agree(table, whole, part) for part in (*first, *last)):  # a parent has the same surname
        return [whole]
    if whole and first and last and len(whole.cells) >= len(first[0].cells):
        raise _which("which-name-column", [whole, *first, *last], [_joining([*first, *last]), *_picking([whole])])
    # Beside "Vorname" or "Apellido", a column called just "Name" holds the other part.
    other_part = [whole] if whole else []
    return [*(first or other_part), *middle, *(last or other_part), *second_last]


def _whole_name_column(table: Table) -> TableColumn | None:
    """Return the best of the columns that are headed as names and hold some. One with blanks may be of companions."""
    headed = [column for column in table.columns if column.role in (Role.FULL, Role.NAME)]
    columns = [column for column in headed if column.share(_may_be_name) > 0.3]
    if not columns:
        return None
    fullest = max(len(set(column.cells)) for column in columns)
    rivals = [column for column in columns if len(set(column.cells)) >= 0.8 * fullest]
    best = max(rivals, key=lambda column: (len(column.cells), column.share(lambda cell: " " in cell)))
    if not all(_agree(table, best, rival) for rival in rivals):
        raise _which("which-name-column", rivals, _picking(rivals))
    return best


def _may_be_name(cell: str) -> bool:
    return holds_names(cell) or (any(map(str.isalpha, cell)) and not answer_in(cell) and not contact_in(cell))


def _agree(table: Table, one: TableColumn, other: TableColumn) -> bool:
    """Return True if two columns name the same person in most rows. A shared surname is not enough."""
    pairs = [(normalize(row.at(one.place)), normalize(row.at(other.place))) for row in table.rows[:SAMPLE]]
    alike = [all(word in left for word in right.split()) or left in right for left, right in pairs if left and right]
    return one is other or 2 * sum(alike) > len(alike)


def _by_cells(table: Table) -> list[TableColumn]:
    """Return the one column that is full of different names, or the two with their parts, where no heading says so."""
    usable = [column for column in table.columns if column.share(_may_be_name) > 0.5]
    candidates = [column for column in usable if column.role in OPEN_ROLES and column.share(holds_names) > 0.5]
    if not candidates and any(column.role is Role.NAME and not column.cells for column in table.columns):
        raise BadValue("empty-name-column", *_picking(usable))
    if not candidates:
        headings = [column.label for column in table.columns if column.heading][:MOST_FIXES]
        raise BadValue("no-name-column", *_picking(usable), headings=headings)
    scores = {column.place: _name_score(column, len(table.rows)) for column in candidates}
    rivals = [column for column in candidates if scores[column.place] > max(scores.values()) - 0.2]
    if len(rivals) == 1 or (len(rivals) == 2 and _emails_spell_names(table, *rivals)):
        return rivals
    fixes = [_joining([column]) for column in rivals]
    if rivals[1].share(lambda cell: " " in cell) < 0.5:
        fixes = [_joining(rivals[:2]), _joining(rivals[1::-1]), *fixes]
    if table.may_start_with_header:  # so each fix says whether it does
        fixes = [fix | {"going": [f"line {table.rows[0].line}"]} for fix in fixes]
        fixes += [{"name_column": column.label} for column in rivals[:2]]
    raise _which("which-name-column" if table.header else "names-without-header", rivals, fixes)


def _emails_spell_names(table: Table, first: TableColumn, last: TableColumn) -> bool:
    """Return True if most rows have an email such as aruiz@ or ana.ruiz@, which makes Ana and Ruiz one name."""
    rows = table.rows[:SAMPLE]
    spelled = 0
    for row in rows:
        given, surname = (normalize(row.at(column.place)) for column in (first, last))
        starts = (given[:1] + surname, given + surname, f"{given} {surname}")
        spelled += any("@" in cell and normalize(cell).startswith(starts) for cell in row.cells)
    return 2 * spelled > len(rows)


def _name_score(column: TableColumn, rows: int) -> float:
    """Score a column for how many rows have a name of their own in it. Whole names and capitals count for more."""
    distinct = len(set(column.cells)) / rows * column.share(holds_names)
    is_remark = column.share(lambda cell: cell.islower() or has_phrase(cell, "harmless", "groups"))
    return distinct + 0.3 * column.share(lambda cell: " " in cell) - 0.5 * is_remark


def _picking(columns: Sequence[TableColumn]) -> list[Change]:
    return [{"name_column": column.choice} for column in columns[:MOST_FIXES]]


def _joining(columns: Sequence[TableColumn]) -> Change:
    return {"name_column": "+".join(column.letter for column in columns)}


def _which(wording: str, columns: Sequence[TableColumn], fixes: list[Change]) -> BadValue:
    headings = [column.label for column in columns[:MOST_FIXES]]
    return BadValue(wording, *fixes[:MOST_FIXES], headings=headings, pick=fixes[0])

"""Chooses the columns of a table that hold the names: by their cells, with their headings to break ties."""

from collections.abc import Sequence

from printkit.inputs.contacts import contact_in
from printkit.inputs.guests.answer_words import answer_in
from printkit.inputs.guests.people import read_people
from printkit.inputs.guests.records import MOST_FIXES, Guidance, Row
from printkit.inputs.guests.table import SAMPLE, Role, Table, TableColumn
from printkit.inputs.guests.words import has_phrase, normalize
from printkit.problems import BadValue, Change


def holds_names(cell: str) -> bool:
    people = read_people(Row(0, 0, ()), cell, surname_first=True)
    return bool(people and people[0].name)


def choose_name_columns(table: Table, guidance: Guidance) -> list[TableColumn]:
    """Return the columns whose cells, joined, make a name. Raise a question if there is more than one way."""
    if text := guidance.name_column:
        is_joined = "+" in text and all(column.heading != text for column in table.columns)
        return [table.column_called(part, "name_column") for part in (text.split("+") if is_joined else [text])]
    usable = [column for column in table.columns if column.share(_may_be_name) > 0.5]
    by_role = {role: [column for column in usable if column.role is role] for role in Role}
    middles = [column for column in table.columns if column.role is Role.MIDDLE]  # an initial is no name by itself
    firsts, lasts = by_role[Role.FIRST][:1], by_role[Role.LAST][:1] + by_role[Role.SECOND_LAST][:1]
    whole = _whole_name_column(table, by_role[Role.FULL] + by_role[Role.NAME])
    if whole and (not (firsts or lasts) or _agree(table, whole, (lasts or firsts)[0])):
        return [whole]
    if whole and firsts and lasts and len(whole.cells) >= len(firsts[0].cells):
        raise _which(
            "which-name-column",
            [whole, *firsts, *lasts],
            [{"name_column": f"{firsts[0].letter}+{lasts[0].letter}"}, {"name_column": whole.choice}],
        )
    if firsts or lasts:
        # Beside "Vorname" or "Apellido", a column called just "Name" holds the other part.
        other_part = [whole] if whole else []
        return [*(firsts or other_part), *middles[:1], *(lasts or other_part)]
    return [_by_cells(table, usable)]


def _may_be_name(cell: str) -> bool:
    return holds_names(cell) or not (answer_in(cell) or contact_in(cell) or not any(map(str.isalpha, cell)))


def _whole_name_column(table: Table, columns: list[TableColumn]) -> TableColumn | None:
    """Return the best of the columns that are headed as names. One that is often blank may hold companions."""
    columns = [column for column in columns if len(set(column.cells)) > 1 or len(table.rows) < 3] or columns
    fullest = max((len(column.cells) for column in columns), default=0)
    rivals = [column for column in columns if len(column.cells) >= 0.8 * fullest]
    best = max(
        rivals,
        key=lambda column: (len(column.cells), column.share(lambda cell: " " in cell and not cell.islower())),
        default=None,
    )
    if best and not all(_agree(table, best, rival) for rival in rivals):
        raise _which("which-name-column", rivals, [{"name_column": column.choice} for column in rivals])
    return best


def _agree(table: Table, one: TableColumn, other: TableColumn) -> bool:
    """Return True if two columns name the same person in most rows."""
    pairs = [(normalize(row.at(one.place)), normalize(row.at(other.place))) for row in table.rows[:SAMPLE]]
    alike = [any(word in left for word in right.split()) or left in right for left, right in pairs if left and right]
    return 2 * sum(alike) > len(alike)


def _by_cells(table: Table, usable: list[TableColumn]) -> TableColumn:
    """Return the one column that is full of different names, where no heading says so."""
    candidates = [
        column
        for column in usable
        if column.role in (None, Role.PREFERRED, Role.HOUSEHOLD, Role.COUNT, Role.ANSWER)
        and column.share(holds_names) > 0.5
        and not has_phrase(column.heading, "side-questions")
    ]
    if empty := next(
        (column for column in table.columns if column.role in (Role.NAME, Role.FULL) and not column.cells), None
    ):
        others = [{"name_column": column.choice} for column in usable[:MOST_FIXES]]
        if not candidates or not empty.heading:
            raise BadValue("empty-name-column", *others)
    if not candidates:
        headings = [column.label for column in table.columns if column.heading][:MOST_FIXES]
        raise BadValue(
            "no-name-column", *({"name_column": column.choice} for column in usable[:MOST_FIXES]), headings=headings
        )
    scores = {column.place: _name_score(column, len(table.rows)) for column in candidates}
    rivals = [column for column in candidates if scores[column.place] > max(scores.values()) - 0.2]
    if len(rivals) == 1:
        return rivals[0]
    first, second = rivals[:2]
    ways = [[column] for column in rivals[:MOST_FIXES]]
    if second.share(lambda cell: " " in cell) < 0.5:
        ways = [[first, second], [second, first], *ways]
    fixes: list[Change] = [{"name_column": "+".join(column.letter for column in way)} for way in ways]
    if table.header:
        raise _which("which-name-column", rivals, fixes)
    if table.may_start_with_header:  # so each fix says whether it does
        fixes = [fix | {"going": [f"line {table.rows[0].line}"]} for fix in fixes]
        fixes += [{"name_column": column.label} for column in rivals[:2]]
    raise _which("names-without-header", rivals, fixes)


def _name_score(column: TableColumn, rows: int) -> float:
    """Score a column for how many rows have a name of their own in it. Whole names and capitals count for more."""
    distinct = len(set(column.cells)) / rows * column.share(holds_names)
    is_remark = column.share(lambda cell: cell.islower() or has_phrase(cell, "harmless", "groups"))
    return distinct + 0.3 * column.share(lambda cell: " " in cell) - 0.5 * is_remark


def _which(wording: str, columns: Sequence[TableColumn], fixes: list[Change]) -> BadValue:
    headings = [column.label for column in columns[:MOST_FIXES]]
    return BadValue(wording, *fixes[:MOST_FIXES], headings=headings, pick=fixes[0])

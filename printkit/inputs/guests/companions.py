"""Reads the columns of a table that count or name the people whom guests bring."""

import re
from collections.abc import Sequence

from printkit.inputs.guests.answer_words import Answer, answer_in
from printkit.inputs.guests.people import read_people
from printkit.inputs.guests.records import Doubt, Entry, Row, shown
from printkit.inputs.guests.table import Role, TableColumn
from printkit.inputs.guests.words import has_phrase

FIGURE = re.compile(r"\+?(\d\d?)(?!\d)(?![/.:-]\d)")


def companion_columns(unused: Sequence[TableColumn]) -> list[TableColumn]:
    """Return the columns that count or name companions. Columns such as Adults and Kids are added up."""
    counts = [column for column in unused if column.share(FIGURE.match) > 0.5]
    parts = [column for column in counts if column.role is Role.COUNT and has_phrase(column.heading, "groups")]
    totals = [column for column in counts if column.role in (Role.COUNT, Role.NAME)]
    named = [
        column
        for column in unused
        if column.role is Role.NAME
        and has_phrase(column.heading, "partners")
        and column.share(answer_in) < 0.5
        and column not in counts
    ]
    extras = [column for column in unused if column.role is Role.EXTRA and column.cells]
    return [*(parts or totals[-1:]), *named, *extras]


def with_companions(rows: list[list[Entry]], columns: Sequence[TableColumn]) -> list[list[Entry]]:
    """Note how many companions each row may bring, and add those who are named. Each row is a list of its entries."""
    counts = [column for column in columns if column.share(FIGURE.match) > 0.5 and column.role is not Role.EXTRA]
    extras = [column for column in columns if column not in counts]
    playing = [entries for entries in rows if entries[-1].players]
    # Where someone who plays has no count, or 0, the others' counts are of companions alone.
    includes_guest = bool(counts) and all(_figure(entries[-1].row, counts) for entries in playing)
    heading = shown(columns[0].heading)
    for entries in (entries for entries in rows if entries[-1].may_play):
        guest, listed = entries[-1], sum(1 + entry.guest.plus for entry in entries)
        names = {entry.name for entry in entries}
        cells = [guest.row.at(column.place) for column in extras]
        named = [
            other
            for cell in cells
            if cell and not answer_in(cell)
            for other in read_people(guest.row, cell)
            if other.name and other.name not in names
        ]
        unnamed = max((_count_in(cell) for cell in cells), default=0)
        figure = _figure(guest.row, counts)
        extra = max(max(figure, unnamed) - len(named) - guest.guest.plus, 0)
        total = max(
            max(figure, 1 + unnamed if counts or not any(map(FIGURE.match, cells)) else unnamed) - listed - len(named),
            0,
        )
        readings = {"total": total, "extra": extra} if includes_guest else {"extra": extra, "total": total}
        entries[-1] = guest._replace(companions=readings)
        if total if includes_guest else extra:
            entries[-1] = entries[-1].asking(Doubt.COMPANIONS, evidence=f"{heading}: {figure or unnamed}")
        if named:
            household = guest.household or f"line {guest.row.line}"
            others = [guest._replace(guest=other.guest, text=other.name, contact="", together="") for other in named]
            entries += [other.asking(Doubt.COMPANIONS, evidence=heading) for other in others]
            entries[:] = [entry._replace(household=household) for entry in entries]
    return rows


def _figure(row: Row, columns: Sequence[TableColumn]) -> int:
    return sum(int(figure[1]) for column in columns if (figure := FIGURE.match(row.at(column.place))))


def _count_in(cell: str) -> int:
    """Return how many companions a cell stands for: a figure, or one for a yes or for "my husband"."""
    if figure := FIGURE.match(cell):
        return int(figure[1])
    answer = answer_in(cell)
    return int(answer is Answer.YES or (answer is None and has_phrase(cell, "partners")))

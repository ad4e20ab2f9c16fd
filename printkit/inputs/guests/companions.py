"""Reads the columns of a table that count or name the people whom guests bring."""

import re
from collections import defaultdict
from collections.abc import Sequence

from printkit.inputs.guests.answer_words import Answer, answer_in
from printkit.inputs.guests.people import read_people, with_head_count
from printkit.inputs.guests.records import Doubt, Entry, Row, shown
from printkit.inputs.guests.table import Role, TableColumn
from printkit.inputs.guests.words import has_phrase

FIGURE = re.compile(r"\+?(\d\d?)(?!\d)(?![/.:-]\d)")
MOST_NAMESAKES = 50  # to look through for a companion's own row


def add_companions(rows: list[list[Entry]], unused: Sequence[TableColumn]) -> None:
    """Note how many companions each row may bring, and add those who are named. Each row is a list of its entries."""
    counts = [
        column for column in unused if column.role in (Role.COUNT, Role.NAME) and column.share(FIGURE.match) > 0.5
    ]
    extras = [column for column in unused if column not in counts and _is_for_companions(column, len(rows))]
    # Columns such as Adults and Kids are added up, and otherwise the last is the one that was filled in last.
    counts = [column for column in counts if has_phrase(column.heading, "groups")] or counts[-1:]
    if not (counts or extras):
        return
    # Where someone who plays has no count, or 0, the others' counts are of companions alone.
    sure = (entries[-1] for entries in rows if entries[-1].players and not entries[-1].questions)
    includes_guest = bool(counts) and all(_figure(entry.row, counts) for entry in sure)
    heading = ", ".join(shown(column.heading) for column in counts or extras)
    listed = {entry.name for entries in rows for entry in entries}
    households: dict[str, str] = {}  # by the name of a companion, whose own row may name nobody
    by_first_name = defaultdict(list)
    for entry in (entry for entries in rows for entry in entries):
        by_first_name[entry.name.partition(" ")[0]].append(entry)
    for entries in (entries for entries in rows if entries[-1].may_play):
        guest = entries[-1]
        cells = list(filter(None, (guest.row.at(column.place) for column in extras)))
        named = [other for cell in cells if not answer_in(cell) for other in read_people(guest.row, cell) if other.name]
        named = [_as_listed(other, guest, by_first_name[other.name]) for other in named]
        accounted_for = guest.guest.plus + len(named)
        unnamed = max(map(_count_in, cells), default=0)
        figure = _figure(guest.row, counts)
        if includes_guest:
            figure = max(figure, len(entries) + unnamed)
            entries[-1] = with_head_count(guest, figure - accounted_for, len(entries), f"{heading}: {figure}")
        elif (more := max(figure, unnamed) - accounted_for) > 0:
            counted = guest._replace(companions={"extra": more, "total": max(more - len(entries), 0)})
            entries[-1] = counted.asking(Doubt.COMPANIONS, evidence=f"{heading}: {max(figure, unnamed)}")
        if named:
            _add_named(entries, named, listed, heading)
            households |= {other.name: entries[-1].household for other in named}
    for entries in rows:
        entries[:] = [entry._replace(household=entry.household or households.get(entry.name, "")) for entry in entries]


def _as_listed(companion: Entry, guest: Entry, namesakes: list[Entry]) -> Entry:
    """Give a first name the whole name on its own row, if that row has the guest's surname or names the guest back."""
    first_name, _, surname = guest.name.partition(" ")
    matches = (
        other
        for other in namesakes[:MOST_NAMESAKES]
        if other.row is not guest.row
        and ((surname and other.name.endswith(f" {surname}")) or {first_name, guest.name} & set(other.row.cells))
    )
    return companion._replace(guest=next(matches, companion).guest)


def _add_named(entries: list[Entry], named: list[Entry], listed: set[str], heading: str) -> None:
    """Make a household of a guest and those named beside them, and ask about any who have no row of their own."""
    guest = entries[-1]._replace(contact="", together="", companions=None)
    for other in (other for other in named if other.name not in listed):
        entries.append(guest._replace(guest=other.guest, text=other.name).asking(Doubt.COMPANIONS, evidence=heading))
    household = guest.household or " & ".join(sorted({entry.name for entry in [*entries, *named]}))
    entries[:] = [entry._replace(household=household) for entry in entries]


def _is_for_companions(column: TableColumn, rows: int) -> bool:
    """Return True for a column such as "Plus one", or for a "Guest name" that only some rows have."""
    has_guests = column.role is Role.NAME and has_phrase(column.heading, "partners") and column.share(answer_in) < 0.5
    return column.role is Role.EXTRA or (has_guests and len(column.cells) < rows)


def _figure(row: Row, columns: Sequence[TableColumn]) -> int:
    return sum(int(figure[1]) for column in columns if (figure := FIGURE.match(row.at(column.place))))


def _count_in(cell: str) -> int:
    """Return how many companions a cell stands for: a figure, or one for a yes or for "my husband"."""
    if figure := FIGURE.match(cell):
        return int(figure[1])
    answer = answer_in(cell)
    return int(answer is Answer.YES or (answer is None and has_phrase(cell, "partners")))

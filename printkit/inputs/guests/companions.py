"""Reads the columns of a table that count or name the people whom guests bring."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from printkit.inputs.guests.answer_words import YES, answer_in
from printkit.inputs.guests.people import add_head_count, read_people
from printkit.inputs.guests.records import Doubt, Entry, Row, excerpt
from printkit.inputs.guests.table import Role, TableColumn
from printkit.inputs.guests.words import first_word, has_phrase

FIGURE = re.compile(r"\+?(\d\d?)(?!\d)(?![/.:-]\d)")
MOST_NAMESAKES = 50  # to look through for a companion's own row


def add_companions(rows: list[list[Entry]], unused: Sequence[TableColumn]) -> None:
    """Record how many companions each row may bring, and add those who are named. Each row is a list of its entries."""
    counts = [column for column in unused if column.role in (Role.COUNT, Role.NAME)]
    counts = [column for column in counts if column.share(FIGURE.match) > 0.5]
    extras = [column for column in unused if column not in counts and _is_for_companions(column, len(rows))]
    # Columns such as Adults and Kids are added up, and otherwise the last is the one that was filled in last.
    counts = [column for column in counts if has_phrase(column.heading, "groups")] or counts[-1:]
    if not (counts or extras):
        return
    # Where someone who plays has no count, or 0, the others' counts are of companions alone.
    sure = (entries[-1] for entries in rows if entries[-1].players and not entries[-1].questions)
    includes_guest = bool(counts) and all(_sum_figures(entry.row, counts) for entry in sure)
    heading = ", ".join(excerpt(column.heading) for column in counts or extras)
    # A directory names every spouse, whether or not they come.
    are_invited = all(has_phrase(column.heading.replace("+1", "plus one"), "invited-along") for column in extras)
    by_first_name = defaultdict(list)
    for entries in rows:
        for entry in entries:
            by_first_name[first_word(entry.name)].append(entry)
    for entries in (entries for entries in rows if entries[-1].may_play):
        guest = entries[-1]
        cells = list(filter(None, (guest.row.at(column.place) for column in extras)))
        named = [other for cell in cells if not answer_in(cell) for other in read_people(guest.row, cell) if other.name]
        named = [other for other in named if _count_in(other.name) == 0]
        accounted_for = guest.guest.plus + len(named)
        unnamed, figure = max(map(_count_in, cells), default=0), _sum_figures(guest.row, counts)
        if includes_guest:
            figure = max(figure, len(entries) + unnamed)
            add_head_count(guest, figure - accounted_for, len(entries), f"{heading}: {figure}")
        elif (more := max(figure, unnamed) - accounted_for) > 0:
            guest.companions = {"extra": more, "total": max(more - len(entries), 0)}
            guest.ask(Doubt.COMPANIONS, evidence=f"{heading}: {max(figure, unnamed)}")
        for other in named:
            namesakes = by_first_name[first_word(other.name)][:MOST_NAMESAKES]
            entries += _add_to_household(guest, other, namesakes, "" if are_invited else heading)


def _add_to_household(guest: Entry, named: Entry, namesakes: list[Entry], doubtful_heading: str) -> list[Entry]:
    """Put the companion who is `named` in a guest's household. Return their new entry, or [] if they have a row.

    `namesakes` are the list's entries with their first name. With a `doubtful_heading`, ask whether they come.
    """
    own_row = next((listed for listed in namesakes if _is_own_row(listed, named.name, guest)), None)
    companion = own_row or replace(guest, guest=named.guest, text=named.name, contact="", together="", companions=None)
    guest.household = guest.household or companion.household or f"line {guest.row.line}"
    companion.household = companion.household or guest.household
    if own_row:
        return []
    companion.is_companion = True
    may_be_listed = namesakes and " " not in named.name
    if doubtful_heading or may_be_listed or named.remark or named.questions:
        companion.ask(Doubt.COMPANIONS, evidence=doubtful_heading or f"{guest.name} + {named.text}")
    return [companion]


def _is_own_row(listed: Entry, name: str, guest: Entry) -> bool:
    """Return True if `listed` is the companion whom `guest` brings under this name.

    A first name is enough if that row has the guest's surname or names the guest back.
    """
    first_name, _, surname = guest.name.partition(" ")
    shares_surname = bool(surname) and listed.name.endswith(f" {surname}")
    names_guest = first_name in listed.row.cells or guest.name in listed.row.cells
    return listed.name == name or (" " not in name and listed.row is not guest.row and (shares_surname or names_guest))


def _is_for_companions(column: TableColumn, rows: int) -> bool:
    """Return True for a column such as "Plus one", or for a "Guest name" that only some rows have."""
    has_guests = column.role is Role.NAME and has_phrase(column.heading, "partners") and column.share(answer_in) < 0.5
    return column.role is Role.EXTRA or (has_guests and len(column.cells) < rows)


def _sum_figures(row: Row, columns: Sequence[TableColumn]) -> int:
    """Return the sum of the numbers that a row has in these columns."""
    figures = (FIGURE.match(row.at(column.place)) for column in columns)
    return sum(int(figure[1]) for figure in figures if figure)


def _count_in(cell: str) -> int:
    """Return how many unnamed companions a cell stands for: a figure, or one for a yes or for "my husband"."""
    if figure := FIGURE.match(cell):
        return int(figure[1])
    answer = answer_in(cell)
    return 1 if answer is YES or (answer is None and has_phrase(cell, "partners")) else 0

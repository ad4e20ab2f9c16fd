"""Reads each row's name and answer, and reports everyone who was left out."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from printkit.inputs.guests.columns import Columns, is_figures
from printkit.inputs.guests.notes import without_bullet
from printkit.inputs.guests.table import Row, Table, cell_at
from printkit.inputs.guests.vocabulary import Answer, answer_in, is_footer, plain
from printkit.inputs.people import EMAIL, split_plus, without_email
from printkit.problems import BadValue, Report

MOST_FIXES = 20


@dataclass(frozen=True)
class Guest:
    name: str
    plus: int
    email: str
    answer: str
    row: Row


def who_is_going(table: Table, columns: Columns, going: Sequence[str], report: Report) -> list[str]:
    guests = _guests(table, columns, report)
    if columns.answer is not None:
        guests = _going(guests, going, report)
    _warn_of_companions(guests, table, columns, report)
    return [f"{guest.name or guest.email} +{guest.plus}" if guest.plus else guest.name for guest in guests]


def _name(row: Row, columns: Columns) -> str:
    first, name, last = (without_bullet(cell_at(row, index)) for index in (columns.first, columns.name, columns.last))
    if name and columns.first is not None and columns.last is not None:
        return name
    # Beside "Vorname" or "Surname", a column called "Name" is the other half, unless it holds both already.
    words = name.casefold().replace(",", " ").split()
    first, last = (part if not set(part.casefold().split()) <= set(words) else "" for part in (first, last))
    return " ".join(filter(None, (first, name, last)))


def _guests(table: Table, columns: Columns, report: Report) -> list[Guest]:
    skipped = [*table.skipped, *(", ".join(row) for row in table.rows[: columns.unknown_header])]
    guests: dict[object, Guest] = {}
    repeats = []
    for number, row in enumerate(table.rows[columns.unknown_header :]):
        typed, plus = split_plus(_name(row, columns))
        answer = cell_at(row, columns.answer)
        name = without_email(typed)
        address = EMAIL.search(typed) if name != typed else None
        email = (cell_at(row, columns.email) or (address[0].strip("<>()[]") if address else "")).casefold()
        if is_figures(name) or is_footer(name) or re.fullmatch(r"[-_=.*~—]+", name):
            skipped.append(name)
        elif name or email or (answer_in(answer) and not answer.isdigit()):
            person = (name.casefold(), email) if "@" in email else number
            if guests.pop(person, None):
                repeats.append(name)
            guests[person] = Guest(name, plus or split_plus(answer)[1], email, answer, row)
    if skipped:
        report.advise("skipped-lines", "guests", "skipped-lines", lines=skipped)
    if repeats:
        report.advise("repeated-row", "guests", "repeated-row", names=list(dict.fromkeys(repeats)))
    return list(guests.values())


def _going(guests: list[Guest], said_yes: Sequence[str], report: Report) -> list[Guest]:
    also_yes = frozenset(map(plain, said_yes))
    meanings = {text: answer_in(text, also_yes) for text in dict.fromkeys(guest.answer for guest in guests) if text}
    unknown = [text for text, meaning in meanings.items() if meaning is None]
    if unknown:
        # Once the host has said which answers mean yes, the rest mean no.
        if not any(plain(text) in also_yes for text in meanings):
            fixes = ({"going": [*said_yes, answer]} for answer in unknown[:MOST_FIXES])
            raise BadValue("unknown-answers", *fixes, answers=unknown)
        report.warn("unknown-answer", "going", "unknown-answers-are-no", answers=unknown)
    going = []
    left_out = defaultdict(list)
    for guest in guests:
        if meanings.get(guest.answer) is Answer.YES:
            going.append(guest)
        else:
            left_out[guest.answer.lower()].append(guest.name)
    if left_out:
        groups = [{"answer": answer, "names": names} for answer, names in left_out.items()]
        report.advise("left-out", "guests", "left-out", count=len(guests) - len(going), groups=groups)
    return going


def _warn_of_companions(guests: Sequence[Guest], table: Table, columns: Columns, report: Report) -> None:
    for index in columns.counts:
        heading = table.header[index]
        alone = 0 if re.search(r"plus|\+|additional|extra", heading, re.IGNORECASE) else 1
        if names := [guest.name for guest in guests if _is_more_than(cell_at(guest.row, index), alone)]:
            report.warn("head-count", "guests", "count-column", heading=heading, names=names)
    if pairs := [guest.name for guest in guests if re.search(r" (&|and|\+|und|et) |\+ ?\d", guest.name)]:
        report.warn("head-count", "guests", "several-people", names=pairs)


def _is_more_than(count: str, alone: int) -> bool:
    if number := re.match(r"\+?(\d{1,6})", count):
        return int(number[1]) > alone or count.startswith("+")
    return bool(count) and answer_in(count) is not Answer.NO

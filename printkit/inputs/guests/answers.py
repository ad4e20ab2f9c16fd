"""Reads each row's name and answer, and reports everyone who was left out."""

import re
from collections import defaultdict
from collections.abc import Sequence, Set
from dataclasses import dataclass

from printkit.inputs.guests.columns import Columns, is_figures
from printkit.inputs.guests.notes import without_bullet
from printkit.inputs.guests.table import Row, Table, cell_at
from printkit.inputs.guests.vocabulary import Answer, answer_in, is_footer, plain
from printkit.inputs.people import EMAIL, split_plus, without_email
from printkit.problems import BadValue, Report, counted, listed, quoted


@dataclass(frozen=True)
class Guest:
    name: str
    plus: int
    email: str
    answer: str
    row: Row

    @property
    def label(self) -> str:
        return self.name or "someone with no name"


def who_is_going(table: Table, columns: Columns, also_yes: Set[str], report: Report) -> list[str]:
    guests = _guests(table, columns, report)
    if columns.answer is not None:
        guests = _going(guests, also_yes, report)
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
                repeats.append(name or "someone with no name")
            guests[person] = Guest(name, plus or split_plus(answer)[1], email, answer, row)
    if skipped:
        message = f"Skipped in the guest list, as titles or totals: {listed(map(quoted, skipped), most=5)}."
        report.advise("skipped-lines", "guests", message, "If one of those is a guest, add them with --name.")
    if repeats:
        message = f"Listed again with the same email, so the later row stands: {listed(dict.fromkeys(repeats))}."
        report.advise("repeated-row", "guests", message, "If those are different people, give each their own name.")
    return list(guests.values())


def _going(guests: list[Guest], also_yes: Set[str], report: Report) -> list[Guest]:
    meanings = {text: answer_in(text, also_yes) for text in dict.fromkeys(guest.answer for guest in guests) if text}
    unknown = [text for text, meaning in meanings.items() if meaning is None]
    if unknown:
        message = f"The guest list has answers that printkit doesn't know: {listed(map(quoted, unknown))}."
        hint = f"Name each one that means yes, as in --going {quoted(unknown[0])}."
        # Once the host has said which answers mean yes, the rest mean no.
        if not any(plain(text) in also_yes for text in meanings):
            raise BadValue(message, f"{hint} If none does, name one that you know means yes, such as --going yes.")
        report.warn("unknown-answer", "going", f"{message} They count as no.", hint)
    going = []
    left_out = defaultdict(list)
    for guest in guests:
        if meanings.get(guest.answer) is Answer.YES:
            going.append(guest)
        else:
            left_out[quoted(guest.answer.lower()) if guest.answer else "no answer"].append(guest.label)
    if left_out:
        reasons = [f"{len(names)} for {reason} ({listed(names, most=8)})" for reason, names in left_out.items()]
        message = f"Left out {counted(len(guests) - len(going), 'guest')}: {listed(reasons)}."
        report.advise("left-out", "guests", message, "To count an answer as yes, add it, as in --going maybe.")
    return going


def _warn_of_companions(guests: Sequence[Guest], table: Table, columns: Columns, report: Report) -> None:
    hint = 'Each was counted once. Add "+1" after a name, or give the full count with --players.'
    for index in columns.counts:
        heading = table.header[index]
        alone = 0 if re.search(r"plus|\+|additional|extra", heading, re.IGNORECASE) else 1
        if names := [guest.label for guest in guests if _is_more_than(cell_at(guest.row, index), alone)]:
            message = f"The column {quoted(heading)} suggests more than one person for {listed(names)}."
            report.warn("head-count", "guests", message, hint)
    if pairs := [quoted(guest.name) for guest in guests if re.search(r" (&|and|\+|und|et) |\+ ?\d", guest.name)]:
        report.warn("head-count", "guests", f"{listed(pairs)} may be more than one person.", hint)


def _is_more_than(count: str, alone: int) -> bool:
    if number := re.match(r"\+?(\d{1,6})", count):
        return int(number[1]) > alone or count.startswith("+")
    return bool(count) and answer_in(count) is not Answer.NO

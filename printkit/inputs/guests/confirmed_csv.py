"""The list as `printkit guests` writes it, for the host to mend and give back. It is never asked about."""

import csv
import io
import re
from collections.abc import Callable, Iterator

from printkit.inputs.guests.answer_words import answer_in
from printkit.inputs.guests.host_answers import Answer, plain
from printkit.inputs.guests.records import Column, Doubt, Entry, GuestList, Guidance, Outcome, Use, Why
from printkit.inputs.guests.skipped_lines import shown, skipped
from printkit.inputs.guests.table import Table
from printkit.inputs.names import parse_name

HEADER = ("Name", "Plays", "Why")
UNSURE = "?"
# A spreadsheet would take these for a formula. An apostrophe before one keeps it text, and comes off again here.
FORMULA = r"(?='*[=+\-@＝＋－＠])"
DOUBTS_ABOUT_SPELLING = (Doubt.SYMBOL, Doubt.GARBLED)  # doubts that leave none of whether they play
NOBODY = (Why.HEADER, Why.DIVIDER, Why.NO_NAME, Why.MESSAGE)


def as_csv(guest_list: GuestList, reason: Callable[[Entry], str]) -> str:
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(HEADER)
    for entry in (each for each in guest_list.entries if each.why not in NOBODY):
        plays = "yes" if entry.players or entry.doubt in DOUBTS_ABOUT_SPELLING else UNSURE if entry.doubt else "no"
        names = [entry.text] if entry.why.outcome is Outcome.SKIPPED else entry.guest.as_typed
        writer.writerows((re.sub(f"^{FORMULA}", "'", name), plays, reason(entry)) for name in names)
    return text.getvalue()


def is_confirmed(table: Table, guidance: Guidance) -> bool:
    """Its columns may have been moved, or added to."""
    is_ours = set(map(plain, HEADER)) <= set(map(plain, table.header))
    return is_ours and not (guidance.name_column or guidance.answer_column)


def confirmed_columns(table: Table) -> tuple[Column, ...]:
    uses = dict(zip(_places(table), (Use.NAME, Use.ANSWER), strict=True))
    return tuple(Column(letter, shown(table.heading(at)), uses.get(at)) for at, letter in enumerate(table.letters))


def _places(table: Table) -> tuple[int, int]:
    """Of the names and of the answers."""
    headings = list(map(plain, table.header))
    return headings.index("name"), headings.index("plays")


def read_confirmed(table: Table, guidance: Guidance) -> Iterator[Entry]:
    names, answers = _places(table)
    for row in table.rows:
        name, answer = re.sub(f"^'{FORMULA}", "", row.at(names)), shown(row.at(answers))
        is_struck, guest = name.startswith("~~") and name.endswith("~~"), parse_name(name)
        guest = guest._replace(name=guest.name[2:-2]) if is_struck else guest
        meaning = guidance.taught.of(guest.name) or answer_in(answer, guidance.taught)
        why = Why.SAID_YES if meaning is Answer.YES else Why.SAID_NO if meaning else Why.UNKNOWN_ANSWER
        if answer in ("", UNSURE) and meaning is not Answer.YES:
            why = Why.UNKNOWN_ANSWER
        if is_struck or (row.is_hidden and guidance.hidden_rows == "skip"):
            why = Why.STRUCK if is_struck else Why.HIDDEN
        yield Entry(row, shown(name), why, guest, answer) if name or answer else skipped(row, Why.NO_NAME)

"""Writes and reads the file of `printkit guests`, which the host mends and gives back. It is never asked about."""

import csv
import io
import re
from collections.abc import Callable

from printkit.inputs.guests.answer_words import answer_in
from printkit.inputs.guests.records import Column, Doubt, Entry, GuestList, Guidance, Outcome, Use, Why, shown, skipped
from printkit.inputs.guests.remarks import WHY_BY_ANSWER
from printkit.inputs.guests.table import Table
from printkit.inputs.guests.words import normalize
from printkit.inputs.language import read_language
from printkit.inputs.names import parse_name
from printkit.languages import split_tag

HEADER = ("Name", "Plays", "Why")
HOUSEHOLD = "Household"  # a fourth column, where the list has any
UNSURE = "?"
# A spreadsheet would take these for a formula. An apostrophe before one keeps it text, and comes off again here.
FORMULA = r"(?='*[=+\-@＝＋－＠])"
DOUBTS_ABOUT_SPELLING = (Doubt.SYMBOL, Doubt.GARBLED)  # these leave no doubt of whether they play
NOBODY = (Why.HEADER, Why.DIVIDER, Why.NO_NAME, Why.MESSAGE)
SEMICOLON_DESPITE_POINT = ("CH", "LI")


def excel_separator(party_language: object, own_region: str) -> str:
    """Return the separator that Excel expects in the party's region, or else in this computer's.

    That is a semicolon wherever numbers have a decimal comma.
    """
    from babel import Locale, UnknownLocaleError  # only this command needs it

    language, region = split_tag(read_language(party_language)) if party_language else ("", "")
    spoken_there = f"{language}_{region}"  # French and English Canada differ
    region = region or own_region
    for tag in (spoken_there, f"und_{region}", language):
        try:
            decimal_mark = Locale.parse(tag).number_symbols["latn"]["decimal"]
        except (ValueError, UnknownLocaleError):
            continue
        return ";" if decimal_mark == "," or region in SEMICOLON_DESPITE_POINT else ","
    return ","


def as_csv(guest_list: GuestList, reason: Callable[[Entry], str], separator: str) -> str:
    has_households = any(entry.household for entry in guest_list.entries)
    writer = csv.writer(text := io.StringIO(), delimiter=separator, lineterminator="\n")
    writer.writerow([*HEADER, HOUSEHOLD] if has_households else HEADER)
    for entry in (entry for entry in guest_list.entries if entry.why not in NOBODY):
        plays = "yes" if entry.players or entry.doubt in DOUBTS_ABOUT_SPELLING else UNSURE if entry.doubt else "no"
        for name in [entry.text] if entry.why.outcome is Outcome.SKIPPED else entry.guest.as_typed:
            cells = [name, plays, reason(entry), *([entry.household] if has_households else [])]
            writer.writerow(re.sub(f"^{FORMULA}", "'", cell) for cell in cells)
    return text.getvalue()


def is_confirmed(table: Table, guidance: Guidance) -> bool:
    """Return True if the table is such a file. Its columns may have been moved, or added to."""
    is_ours = set(map(normalize, HEADER)) <= {normalize(column.heading) for column in table.columns}
    return is_ours and not (guidance.name_column or guidance.answer_column)


def read_confirmed(table: Table) -> tuple[list[Entry], tuple[Column, ...]]:
    places = {normalize(column.heading): column.place for column in reversed(table.columns)}
    wanted = [places.get(normalize(heading), len(table.columns)) for heading in (*HEADER[:2], HOUSEHOLD)]
    entries = []
    for row in table.rows:
        name, answer, household = (re.sub(f"^'{FORMULA}", "", row.at(place)) for place in wanted)
        is_struck = name.startswith("~~") and name.endswith("~~")
        meaning = None if answer == UNSURE else answer_in(answer)
        why = Why.STRUCK if is_struck else WHY_BY_ANSWER[meaning] if meaning else Why.UNKNOWN_ANSWER
        guest = parse_name(name[2:-2] if is_struck else name)
        entry = Entry(row, shown(name), why, guest, shown(answer), household=shown(household))
        entries.append(entry if name or answer else skipped(row, Why.NO_NAME))
    uses = {wanted[0]: Use.NAME, wanted[1]: Use.ANSWER}
    return entries, tuple(
        Column(column.letter, shown(column.heading), uses.get(column.place)) for column in table.columns
    )

"""Writes and reads the file of `printkit guests`, which the host mends and gives back. It is never asked about."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from printkit.inputs.csv_text import FORMULA, csv_text
from printkit.inputs.guests.answer_words import answer_in
from printkit.inputs.guests.detail_columns import DetailColumns
from printkit.inputs.guests.records import (
    Column,
    Doubt,
    Entry,
    GuestList,
    Guidance,
    Outcome,
    Use,
    Why,
    excerpt,
    skipped_entry,
)
from printkit.inputs.guests.table import Table
from printkit.inputs.guests.words import normalize
from printkit.inputs.players.names import parse_name
from printkit.inputs.typed.language import read_language
from printkit.languages import split_tag

HEADER = ("Name", "Plays", "Why")
HOUSEHOLD = "Household"
OPTIONAL_COLUMNS = (HOUSEHOLD, "Wishes", "Remote")  # each is written only if it has something in it
UNSURE = "?"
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
    """Return the list as a CSV of Name, Plays and Why, and any optional columns. `reason` words the Why."""
    households = _name_households(guest_list.entries)
    rows = [[*HEADER, *OPTIONAL_COLUMNS]]
    for entry in (entry for entry in guest_list.entries if entry.why not in NOBODY):
        plays = UNSURE if entry.doubt else "no"
        if entry.players or entry.doubt in DOUBTS_ABOUT_SPELLING:
            plays = "yes"
        names = [entry.text] if entry.why.outcome is Outcome.SKIPPED else entry.guest.as_typed
        optional = households.get(entry.household, ""), entry.details.wishes, "yes" if entry.details.is_remote else ""
        rows += ([name, plays, reason(entry), *optional] for name in names)
    columns = [column for column in zip(*rows, strict=True) if column[0] in HEADER or any(column[1:])]
    return csv_text(zip(*columns, strict=True), separator)


def _name_households(entries: Sequence[Entry]) -> dict[str, str]:
    """Return a different name for each household, by its key. One known only by its line is named for its members."""
    members = defaultdict(list)
    for entry in entries:
        if entry.household:
            members[entry.household].append(entry.name)
    names = {}
    times_used = Counter[str]()
    for key, own in members.items():
        name = excerpt(" & ".join(own)) if re.fullmatch(r"line [\d.]+", key) else key
        times_used[name] += 1
        names[key] = name if times_used[name] == 1 else f"{name} ({times_used[name]})"
    return names


def is_confirmed(table: Table, guidance: Guidance) -> bool:
    """Return True if the table is one that `printkit guests` wrote. Its columns may have been moved, or added to."""
    is_ours = set(map(normalize, HEADER)) <= {normalize(column.heading) for column in table.columns}
    return is_ours and not (guidance.name_column or guidance.answer_column)


def read_confirmed(table: Table) -> tuple[list[Entry], tuple[Column, ...]]:
    """Return the entries and the columns of a Name, Plays, Why table. Names are taken as they are written."""
    places = {normalize(column.heading): column.place for column in reversed(table.columns)}
    wanted = [places.get(normalize(heading), len(table.columns)) for heading in (*HEADER[:2], HOUSEHOLD)]
    entries = []
    for row in table.rows:
        name, answer, household = (re.sub(f"^'{FORMULA}", "", row.at(place)) for place in wanted)
        is_struck = name.startswith("~~") and name.endswith("~~")
        meaning = None if answer == UNSURE else answer_in(answer)
        why = Why.STRUCK if is_struck else meaning or Why.UNKNOWN_ANSWER
        guest = parse_name(name[2:-2] if is_struck else name)
        entry = Entry(row, excerpt(name), why, guest, excerpt(answer), household=excerpt(household))
        entries.append(entry if name or answer else skipped_entry(row, Why.NO_NAME))
    details = DetailColumns([column for column in table.columns if column.heading not in (*HEADER, HOUSEHOLD)])
    details.add_to(entries)
    for entry in entries:
        entry.details = entry.details._replace(wishes=re.sub(f"^'{FORMULA}", "", entry.details.wishes))
    return entries, table.report_columns(details.uses | {wanted[0]: Use.NAME, wanted[1]: Use.ANSWER})

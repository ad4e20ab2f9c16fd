"""Settles a guest who is listed more than once."""

import re
from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from itertools import combinations

from printkit.inputs.guests.records import LONGEST_TEXT, MOST_FIXES, Doubt, Entry, Outcome, Why
from printkit.inputs.guests.same_person import MOST_SHARING_A_CONTACT, Identity, compare_names
from printkit.inputs.guests.table import SAMPLE_CELLS, TableColumn
from printkit.inputs.guests.words import is_phrase, normalize
from printkit.problems import Report

STAMP = re.compile(r"(\d{1,4})[./-](\d\d?)[./-](\d{1,4})(?:[ ,T]+(\d\d?):(\d\d)(?::(\d\d))? ?([AaPp])?)?")


def settle_repeats(entries: list[Entry], columns: Sequence[TableColumn], report: Report) -> None:
    """Let each person's later entry stand, or ask if two entries may be one person. A note has no `columns`."""
    stamped = (column for column in columns if column.share(STAMP.match) == 1 and ":" in column.cells[0])
    stamps = next((column.cells for column in stamped if len(set(column.cells)) > 1), [])
    # In a log of replies or sign-ups, a whole name is enough to go by.
    is_log = bool(stamps) or any(is_phrase(column.heading, "slots") for column in columns)
    by_contact, by_name = defaultdict(list), defaultdict(list)
    for entry in reversed(entries) if _is_newest_first(stamps) else entries:
        if entry.why.outcome is not Outcome.SKIPPED and entry.why is not Why.HIDDEN and not entry.guest.is_plus_one:
            name = entry.name.casefold()
            by_name[name].append(entry)
            by_contact[entry.contact or (name if is_log and " " in name else "")].append(entry)
    pairs = []  # of an entry that was set aside, and the one that stands
    for contact, sharers in by_contact.items():
        if contact and len(sharers) > 1:
            pairs += _drop_earlier_entries(sharers)
            _ask_about_like_names([entry for entry in sharers if entry.why is not Why.REPEATED])
    for name, namesakes in by_name.items():
        if name and len(namesakes) > 1:
            pairs += _settle_namesakes([entry for entry in namesakes if entry.why is not Why.REPEATED], bool(columns))
    _warn_of_repeats(pairs, report)


def _is_newest_first(stamps: Sequence[str]) -> bool:
    """Return True if time stamps fall in some reading of their dates, day first or month first, and rise in none."""
    matches = list(filter(None, map(STAMP.match, stamps[:SAMPLE_CELLS])))
    readings = [[_sortable_time(match, day_first) for match in matches] for day_first in (True, False)]
    rises = any(times == sorted(times) for times in readings)
    return not rises and any(times == sorted(times, reverse=True) for times in readings)


def _sortable_time(stamp: re.Match[str], day_first: bool) -> tuple[int, ...]:
    """Return a time stamp's year, month, day, hour, minute and second. `day_first` says how to read 1/2/2026."""
    first, second, third, hour, minute, seconds = (int(part or 0) for part in stamp.groups()[:6])
    if stamp[7]:
        hour = hour % 12 + (12 if stamp[7] in "Pp" else 0)
    if len(stamp[1]) == 4:
        return first, second, third, hour, minute, seconds
    day, month = (first, second) if day_first else (second, first)
    return third, month, day, hour, minute, seconds


def _drop_earlier_entries(sharers: list[Entry]) -> list[tuple[Entry, Entry]]:
    """Mark as repeated each entry whose person comes again among these, which share a contact and are oldest first.

    Return pairs of the entry as it was and the one that stands.
    """
    pairs = []
    latest: dict[str, Entry] = {}
    for entry in sharers:
        name = normalize(entry.name)
        known = [name] if name in latest or len(latest) > MOST_SHARING_A_CONTACT else list(latest)
        same = next((other for other in known if other in latest and compare_names(name, other) is Identity.SAME), None)
        if same is not None and not _are_listed_together(latest[same], entry):
            old = latest.pop(same)
            if old.why is Why.HOST_SAID_YES:
                old, entry = entry, old
            pairs.append((copy(old), entry))
            old.settle(Why.REPEATED)
        latest[name] = entry
    return pairs


def _settle_namesakes(namesakes: list[Entry], is_table: bool) -> list[tuple[Entry, Entry]]:
    """Ask about one name that has a yes and a no, and no contact to tell by.

    If it needs no question, return the entry that doesn't play paired with the one that does, for a warning.
    """
    if not _disagree(namesakes) or len({entry.contact for entry in namesakes} - {""}) > 1:
        return []
    players = [entry for entry in namesakes if entry.players]
    # After a no and then a yes, one of them plays, whether they are one person or two.
    if (is_table and namesakes[-1].players) or any(entry.why is Why.HOST_SAID_YES for entry in players):
        return [(next(entry for entry in namesakes if entry.why is Why.SAID_NO), players[-1])]
    answers = ", ".join(dict.fromkeys(entry.answer or "—" for entry in namesakes))
    for entry in players:
        entry.ask(Doubt.TWO_ANSWERS, evidence=answers[:LONGEST_TEXT])
    return []


def _disagree(entries: Sequence[Entry]) -> bool:
    """Return True if one of the entries plays and another said no."""
    return any(entry.players for entry in entries) and any(entry.why is Why.SAID_NO for entry in entries)


def _warn_of_repeats(pairs: list[tuple[Entry, Entry]], report: Report) -> None:
    """Warn of the guests who are listed twice, given pairs of the entry that was set aside and the one that stands."""
    for old, new in list(filter(_disagree, pairs))[:MOST_FIXES]:
        answers = [old.answer or "—", new.answer or "—"]
        report.warn("two-answers", "guests", "two-answers", name=new.name, answers=answers, plays=bool(new.players))
    if names := dict.fromkeys(new.name for old, new in pairs if not _disagree([old, new])):
        report.warn("repeated-row", "guests", "repeated-row", names=list(names))


def _are_listed_together(one: Entry, other: Entry) -> bool:
    """Return True for partners such as "Sam & Sammy". One line of an email's recipients may well repeat someone."""
    return one.row.line == other.row.line and bool(one.household or one.name != other.name)


def _ask_about_like_names(sharers: list[Entry]) -> None:
    """Ask about two names at one contact that may be one person's, if that would change who plays."""
    if len(sharers) > MOST_SHARING_A_CONTACT:
        return
    for old, new in combinations(sharers, 2):
        is_open = old.may_play and old.row.line != new.row.line and old.why is not Why.HOST_SAID_YES
        if is_open and compare_names(old.name, new.name) is not Identity.DIFFERENT:
            both = f"{old.name} / {new.name}"[:LONGEST_TEXT]
            old.ask(Doubt.SAME_PERSON, evidence=both)
            if new.players and new.why is not Why.HOST_SAID_YES:
                new.ask(Doubt.SAME_PERSON, probably_plays=True, evidence=both)

"""Settles a guest who is listed more than once."""

import re
from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import combinations

from printkit.inputs.guests.records import LONGEST_TEXT, MOST_FIXES, Doubt, Entry, Outcome, Why
from printkit.inputs.guests.shape import Note
from printkit.inputs.guests.table import Table
from printkit.inputs.guests.words import is_phrase, normalize, phrases_under
from printkit.problems import Report

STAMP = re.compile(r"(\d{1,4})[./-](\d\d?)[./-](\d{1,4})(?:[ ,T]+(\d\d?):(\d\d)(?::(\d\d))? ?([AaPp])?)?")
MOST_SHARING_A_CONTACT = 10  # past this it is an office's address, and forms of a name are not compared
LEAST_LIKENESS = 0.75  # of two spellings of a name: Jon and John have more, and Tim and Tom less
FEMININE_ENDINGS = tuple(phrases_under("other", "feminine-endings"))


def without_repeats(entries: list[Entry], shape: Table | Note, report: Report) -> list[Entry]:
    """Let each person's later entry stand, which in a table with time stamps may be the one nearer the top."""
    columns = shape.columns if isinstance(shape, Table) else ()
    stamped = (column for column in columns if column.share(STAMP.match) == 1 and ":" in column.cells[0])
    stamps = next((column.cells for column in stamped if len(set(column.cells)) > 1), [])
    is_log = bool(stamps) or any(is_phrase(column.heading, "slots") for column in columns)
    step = -1 if _is_newest_first(stamps) else 1
    return _settle(entries[::step], bool(columns), is_log, report)[::step]


def _is_newest_first(stamps: Sequence[str]) -> bool:
    """Return True if the stamps fall in some reading of their dates, day first or month first, and rise in none."""
    matches = [match for stamp in stamps[:200] if (match := STAMP.match(stamp))]
    readings = [[_moment(match, day_first) for match in matches] for day_first in (True, False)]
    rises = any(moments == sorted(moments) for moments in readings)
    return not rises and any(moments == sorted(moments, reverse=True) for moments in readings)


def _moment(stamp: re.Match[str], day_first: bool) -> tuple[int, ...]:
    first, second, third, hour, minute, seconds = (int(part or 0) for part in stamp.groups()[:6])
    if stamp[7]:
        hour = hour % 12 + 12 * (stamp[7] in "Pp")
    if len(stamp[1]) == 4:
        return first, second, third, hour, minute, seconds
    day, month = (first, second) if day_first else (second, first)
    return third, month, day, hour, minute, seconds


def _settle(entries: list[Entry], is_table: bool, is_log: bool, report: Report) -> list[Entry]:
    """Settle repeats, oldest entry first. In a log of replies or sign-ups, a whole name is enough to go by."""
    by_contact, by_name = defaultdict(list), defaultdict(list)
    for place, entry in enumerate(entries):
        if entry.why.outcome is not Outcome.SKIPPED and entry.why is not Why.HIDDEN and not entry.guest.is_plus_one:
            name = entry.name.casefold()
            by_name[name].append(place)
            by_contact[entry.contact or (name if is_log and " " in name else "")].append(place)
    pairs = []  # of an entry that was set aside, and the one that stands
    for places in (places for contact, places in by_contact.items() if contact and len(places) > 1):
        for earlier, later in _same_people(entries, places):
            old, new = (later, earlier) if entries[earlier].why is Why.HOST_SAID_YES else (earlier, later)
            pairs.append((entries[old], entries[new]))
            entries[old] = entries[old]._replace(why=Why.REPEATED, questions=())
        _ask_about_like_names(entries, [place for place in places if entries[place].why is not Why.REPEATED])
    for places in (places for name, places in by_name.items() if name and len(places) > 1):
        namesakes = [entries[place] for place in places if entries[place].why is not Why.REPEATED]
        if not _disagree(namesakes) or len({entry.contact for entry in namesakes} - {""}) > 1:
            continue
        # After a no and then a yes, one of them plays, whether they are one person or two.
        if (is_table and namesakes[-1].players) or any(entry.why is Why.HOST_SAID_YES for entry in namesakes):
            by_players = sorted(namesakes, key=lambda entry: (entry.players, entry.why is not Why.SAID_NO))
            pairs.append((by_players[0], by_players[-1]))
            continue
        answers = ", ".join(dict.fromkeys(entry.answer or "—" for entry in namesakes))
        for place in (place for place in places if entries[place].players):
            entries[place] = entries[place].asking(Doubt.TWO_ANSWERS, evidence=answers[:LONGEST_TEXT])
    _warn_of_repeats(pairs, report)
    return entries


def _warn_of_repeats(pairs: list[tuple[Entry, Entry]], report: Report) -> None:
    for old, new in list(filter(_disagree, pairs))[:MOST_FIXES]:
        answers = [old.answer or "—", new.answer or "—"]
        report.warn("two-answers", "guests", "two-answers", name=new.name, answers=answers, plays=bool(new.players))
    if names := dict.fromkeys(new.name for old, new in pairs if not _disagree([old, new])):
        report.warn("repeated-row", "guests", "repeated-row", names=list(names))


def _same_people(entries: list[Entry], places: list[int]) -> list[tuple[int, int]]:
    """Pair each of the entries that share a contact with the next one that is the same person."""
    pairs = []
    latest: dict[str, int] = {}
    for place in places:
        name = normalize(entries[place].name)
        known = [name] if name in latest or len(latest) > MOST_SHARING_A_CONTACT else list(latest)
        same = next((other for other in known if other in latest and _is_same_name(name, other)), None)
        if same is not None and not _are_listed_together(entries[latest[same]], entries[place]):
            pairs.append((latest.pop(same), place))
        latest[name] = place
    return pairs


def _are_listed_together(one: Entry, other: Entry) -> bool:
    """Return True for partners such as "Sam & Sammy". One line of an email's recipients may well repeat someone."""
    return one.row.line == other.row.line and bool(one.household or one.name != other.name)


def _is_same_name(one: str, other: str) -> bool:
    """Return True for two forms of one name, such as "ben" and "benjamin okafor", or "okafor ben" and "ben okafor"."""
    fewer, more = sorted((one.split(), other.split()), key=len)
    if _generation(one) != _generation(other):
        return False
    if not fewer or (set(fewer) <= set(more) and (len(fewer) > 1 or fewer[0] == more[0])):
        return bool(fewer) or not more
    short, long = sorted((fewer[0], more[0]), key=len)
    may_be_couple = len(fewer) > 1 and is_phrase(short, "shared-short-names") and not long.endswith("y")
    is_first_alike = short == long or (is_short_form(short, long) and not may_be_couple)
    is_last_alike = len(fewer) == 1 or any(word.startswith(fewer[-1][:2]) or word == fewer[-1][0] for word in more[1:])
    return is_first_alike and is_last_alike


def is_short_form(short: str, long: str) -> bool:
    """Return True if one first name is short for the other. Both are in small letters."""
    # Paul and Paula are a couple, and Sam and Sammy are not.
    is_start = long.startswith(short) and len(short) > 1 and (len(long) - len(short) > 2 or long.endswith("y"))
    return is_start or is_phrase(f"{short} {long}", "nicknames")


def _generation(name: str) -> list[str]:
    return [word for word in name.split()[1:] if is_phrase(word, "generations")]


def _ask_about_like_names(entries: list[Entry], places: list[int]) -> None:
    """Ask about two names at one contact that may be one person's, if that would change who plays."""
    for earlier, later in combinations(places, 2) if len(places) <= MOST_SHARING_A_CONTACT else ():
        old, new = entries[earlier], entries[later]
        is_open = old.may_play and old.row.line != new.row.line
        if is_open and old.why is not Why.HOST_SAID_YES and _may_be_same_name(normalize(old.name), normalize(new.name)):
            both = f"{old.name} / {new.name}"[:LONGEST_TEXT]
            entries[earlier] = old.asking(Doubt.SAME_PERSON, evidence=both)
            if new.players and new.why is not Why.HOST_SAID_YES:
                entries[later] = new.asking(Doubt.SAME_PERSON, probably_plays=True, evidence=both)


def _may_be_same_name(one: str, other: str) -> bool:
    """Return True for a slip such as "katie" and "kaite", and for a short form such as "chris" of "christine"."""
    if not (one and other) or (_generation(one) != _generation(other) and " " in one and " " in other):
        return False
    # The first words that differ decide, so Juan Carlos and Juan Pablo are two people.
    differing = (words for words in zip(one.split(), other.split(), strict=False) if words[0] != words[1])
    short, long = sorted(next(differing, ("", "")), key=len)
    if not short or is_phrase(short, "kin", "name-titles"):
        return not short
    is_spelled_alike = SequenceMatcher(None, short, long).ratio() >= LEAST_LIKENESS
    end_alike = short.endswith(FEMININE_ENDINGS) == long.endswith(FEMININE_ENDINGS)
    return is_short_form(short, long) or (is_spelled_alike and end_alike)


def _disagree(entries: Sequence[Entry]) -> bool:
    return any(entry.players for entry in entries) and any(entry.why is Why.SAID_NO for entry in entries)

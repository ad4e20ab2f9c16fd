"""Settles a name that comes more than once."""

from collections import defaultdict
from collections.abc import Sequence

from printkit.inputs.guests.answer_words import tells_of_absence
from printkit.inputs.guests.host_answers import plain
from printkit.inputs.guests.records import MOST_FIXES, Doubt, Entry, Outcome, Why
from printkit.problems import Report


def without_repeats(entries: Sequence[Entry], is_in_order: bool, report: Report) -> list[Entry]:
    """Of two with one name and one email, the later stands. `is_in_order` if a later row is a later answer."""
    guests = [
        at for at, each in enumerate(entries) if each.why.outcome is not Outcome.SKIPPED and each.why is not Why.HIDDEN
    ]
    latest = {(entries[at].name.casefold(), entries[at].contact): at for at in guests}
    by_name, settled = defaultdict(list), list(entries)
    for at in guests:
        entry = entries[at]
        by_name[entry.guest._replace(name=entry.name.casefold(), plus=0)].append(at)
        if entry.contact and latest[entry.name.casefold(), entry.contact] != at:
            settled[at] = entry._replace(why=Why.REPEATED, doubt=None)
    told: set[str] = set()
    for places in (places for guest, places in by_name.items() if guest.name and len(places) > 1):
        same = [entries[at] for at in places]
        if not _disagree(same):
            continue
        answers = list(dict.fromkeys(each.answer or "—" for each in same))
        is_one_person = all(each.contact for each in same)
        # After a no and then a yes, one of them plays, whether they are one person or two.
        if is_one_person or (is_in_order and same[-1].players) or any(each.why is Why.HOST_SAID_YES for each in same):
            if len(told) < MOST_FIXES:
                told.add(same[0].name)
                plays = any(settled[at].players for at in places)
                report.warn("two-answers", "guests", "two-answers", name=same[0].name, answers=answers, plays=plays)
            continue
        for at in (at for at in places if settled[at].players):
            settled[at] = settled[at]._replace(answer=", ".join(answers)).doubted(Doubt.TWO_ANSWERS, same[0].name)
    if repeats := dict.fromkeys(each.name for each in settled if each.why is Why.REPEATED and each.name not in told):
        report.warn("repeated-row", "guests", "repeated-row", names=list(repeats))
    return settled


def with_second_thoughts(entries: Sequence[Entry]) -> list[Entry]:
    """Under a list of full names, a note may say by a first name alone that someone can't come."""
    said: dict[str, str] = {}
    for entry in (each for each in entries if not each.players):
        is_a_first_name = entry.why is Why.SAID_NO and " " not in entry.name and not entry.contact
        is_prose = (
            entry.why is Why.NOT_A_NAME
            or entry.doubt is Doubt.NOT_A_PERSON
            or (entry.doubt is Doubt.REMARK and " " not in entry.name)
        )
        if is_a_first_name or (is_prose and tells_of_absence(entry.text)):
            said |= dict.fromkeys(plain(entry.name if is_a_first_name else entry.text).split(), entry.text)

    def minded(entry: Entry) -> Entry:
        first = plain(entry.name).partition(" ")[0]
        if entry.why in (Why.LISTED, Why.SAID_YES) and first in said:
            return entry._replace(answer=said[first]).doubted(Doubt.SECOND_THOUGHT, entry.name)
        return entry

    return list(map(minded, entries)) if said else list(entries)


def _disagree(same: Sequence[Entry]) -> bool:
    is_told_apart = len({each.contact for each in same} - {""}) > 1
    return not is_told_apart and any(each.players for each in same) and any(each.why is Why.SAID_NO for each in same)

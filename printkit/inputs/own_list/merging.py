"""Merges a guest list into the host's own, so that nobody is doubled and no correction is lost."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from printkit.inputs.guests.host_answers import selection_key
from printkit.inputs.guests.questions import mark_unsure
from printkit.inputs.guests.records import MOST_FIXES, Doubt, Entry, Guidance, Outcome, Why
from printkit.inputs.own_list.digests import Digests
from printkit.inputs.own_list.edits import DOUBTS_ABOUT_THE_NAME, Edit, apply_edit
from printkit.inputs.own_list.family_labels import is_family_label
from printkit.inputs.own_list.matching import Certainty, Match, listed_answer, match_people
from printkit.inputs.own_list.person import Person, storable_name
from printkit.inputs.players.name_keys import name_key, normalize_text
from printkit.inputs.players.names import parse_name
from printkit.problems import Report

# A line in such doubt may be a private sentence, so it is kept only if the host ticks it.
MAY_BE_NOBODY = (Doubt.NOT_A_PERSON, Doubt.FIRST_LINE)
EARLIER_YES = "✓"  # stands in messages for an answer whose own words were not kept


class Merge:
    """Merges one guest list into the host's own list.

    Give `apply_corrections` to the guest-list reader, and then give the entries that it returns to `merged_people`.
    """

    def __init__(
        self, people: Sequence[Person], replaces: bool, guidance: Guidance, digests: Digests | None = None
    ) -> None:
        """Start from the host's own `people`. With `replaces`, whoever isn't on the new list will be dropped.

        `guidance` has the host's answers to questions about the list, in `going` and `not_going`.
        """
        self.people = people
        self.replaces = replaces
        self.digests = digests or Digests(people, {})
        self.matches: list[Match] = []
        self._going = set(map(selection_key, guidance.going))
        self._not_going = set(map(selection_key, guidance.not_going))
        self._taught_answers = set(map(normalize_text, (*guidance.going, *guidance.not_going)))

    def apply_corrections(self, entries: list[Entry]) -> list[Entry]:
        """Match a new list's entries to the host's people, and return them with the host's earlier corrections."""
        return [apply_edit(match.entry, self.correction_for(match)) for match in self.match_entries(entries)]

    def match_entries(self, entries: Sequence[Entry]) -> list[Match]:
        """Find who each entry of the new list is, and keep the result in `matches` as well as returning it.

        A player whom a newcomer may or may not be gets an extra entry, which asks the host whether they still play.
        """
        self.matches = []
        namesakes_asked = Counter[str]()
        for match in match_people(self.people, entries, self.digests, self.replaces):
            if match.person and match.certainty is Certainty.UNSURE:
                name = match.person.written.name
                namesakes_asked[name] += 1
                question = _question_about(match.person, match.entry, namesakes_asked[name])
                match = match._replace(entry=self._with_hosts_answer(question))
            self.matches.append(match)
        return self.matches

    def correction_for(self, match: Match) -> Edit:
        """Return the host's earlier spelling and tick for a matched entry. A new answer on the list drops the tick."""
        entry, person = match.entry, match.person
        if person is None or match.certainty is Certainty.UNSURE:
            return Edit()
        name = self._name_to_keep(person, entry)
        plays = None if self._has_new_answer(person, entry) else person.plays
        return Edit(None if name == str(entry.guest) else name, plays)

    def unlisted_people(self) -> list[Person]:
        """Return the host's own people who aren't on the new list, and aren't being asked about."""
        matched_ids = {match.person.id for match in self.matches if match.person}
        return [person for person in self.people if person.id not in matched_ids]

    def warn_of_inexact_matches(self, report: Report) -> None:
        """Warn about anyone who was recognised despite a new contact or family, or who said no under another name."""
        changed = [match.entry.name for match in self.matches if match.certainty is Certainty.DETAILS_CHANGED]
        if changed:
            report.warn("same-name", "guests", "changed-details", names=list(dict.fromkeys(changed)))
        cancellations = [
            (f"{person.written.name or '—'} / {entry.name}", entry.answer or "—")
            for entry, person, certainty in self.matches
            if certainty is Certainty.NAME_CHANGED and entry.why is Why.SAID_NO and person and person.plays
        ]
        for both_names, answer in cancellations[:MOST_FIXES]:
            answers = [EARLIER_YES, answer]
            report.warn("two-answers", "guests", "two-answers", name=both_names, answers=answers, plays=False)

    def merged_people(self, entries: Sequence[Entry]) -> list[Person]:
        """Return the host's own list with the new list merged in. `entries` has the corrected entry of each match."""
        household_keys = self._household_keys()
        new_ids = _unused_names("listed-", {person.id for person in self.people})
        listed = []
        for match, entry in zip(self.matches, entries, strict=True):
            if not (match.person or entry.players) and _may_be_nobody(match.entry, entry):
                continue
            person = self._updated_person(match.person or Person(next(new_ids), ""), match, entry)
            if entry.household and not person.has_own_household:
                person = person._replace(household=household_keys[entry.household])
            listed.append(person)
            if not entry.name:
                # There is no name to put a "+1" after, so each plus-one of a nameless guest has a row.
                listed += [person._replace(id=next(new_ids), part_of=person.id) for _ in range(entry.guest.plus)]
        if self.replaces:
            # Whoever the host left out is remembered out of sight, since a later list may have them again.
            left_out = [person for person in self.unlisted_people() if person.is_left_out_by_host]
            return listed + [person._replace(is_removed=True) for person in left_out]
        by_id = {person.id: person for person in (*self.people, *listed)}
        return list(by_id.values())

    def _with_hosts_answer(self, question: Entry) -> Entry:
        """Return an entry as playing or left out if `going` or `not_going` names its text, and otherwise as unsure."""
        key = selection_key(question.text)
        if key in self._not_going:
            return replace(question, why=Why.HOST_SAID_NO, questions=())
        if key in self._going:
            return replace(question, why=Why.HOST_SAID_YES, questions=())
        return mark_unsure(question)

    def _name_to_keep(self, person: Person, entry: Entry) -> str:
        """Return the name that a known person should have after the merge.

        That is usually the host's spelling, with the list's number of plus-ones if that has changed.
        """
        own, listed = person.written, entry.guest
        if not own.name:
            return "" if person.is_renamed or not listed.name else str(listed)
        if self.replaces and not person.is_renamed:
            return str(listed)
        if person.listed_as is None:
            has_new_plus = listed.plus > own.plus
        else:
            has_new_plus = listed.plus != parse_name(person.listed_as).plus and not person.part_of
        return str(own._replace(plus=listed.plus) if has_new_plus else own)

    def _has_new_answer(self, person: Person, entry: Entry) -> bool:
        """Return True if the entry's yes, no or doubt differs from what the last list said about this person."""
        if entry.doubt in DOUBTS_ABOUT_THE_NAME:  # these are raised only about someone who would play
            return person.listed_plays is False
        if entry.why is Why.LISTED and not self.replaces:  # a bare name takes back nobody's no
            return False
        # Once told that "maybe" means yes, we needn't be told again for someone who still says maybe.
        answer = normalize_text(entry.answer)
        is_told_again = answer in self._taught_answers or entry.why is Why.HOST_SAID_NO
        if person.taught_answer and not is_told_again and person.taught_answer == self.digests.of_answer(answer):
            return False
        return person.listed_as is None or person.listed_plays != listed_answer(entry)

    def _updated_person(self, person: Person, match: Match, corrected: Entry) -> Person:
        """Return the person with the corrected entry's name and tick, and a record of what the new list said."""
        name = str(corrected.guest) if corrected.name else ""
        plays = bool(corrected.players)
        if match.certainty is Certainty.UNSURE:
            # If they are out, it is by their own later row, so a yes under this name should bring them back.
            return person._replace(name=name, plays=plays, listed_plays=person.listed_plays if plays else False)
        as_read = match.entry
        if person.listed_as is None or self._has_new_answer(person, as_read):
            answer = normalize_text(as_read.answer)
            taught_answer = self.digests.of_answer(answer) if answer in self._taught_answers else ""
            person = person._replace(listed_plays=listed_answer(as_read), taught_answer=taught_answer)
        return person._replace(
            name=name,
            plays=plays,
            is_removed=person.is_removed and not plays,
            listed_as=_name_as_listed(as_read),
            contact=self.digests.of_contact(as_read.contact) or person.contact,
            details=as_read.details,
        )

    def _household_keys(self) -> dict[str, str]:
        """Map each household of the new list to its key in the host's: a member's own, its label, or a new one."""
        known_members = defaultdict[str, list[Person]](list)
        for match in self.matches:
            if match.entry.household:
                members = known_members[match.entry.household]
                if match.person and match.person.household:
                    members.append(match.person)
        new_keys = _unused_names("line ", {person.household for person in self.people})
        keys, taken = {}, set()
        for household, members in known_members.items():
            # Someone whom the host has moved is the worst guide to where the others belong.
            choices = [person.household for person in sorted(members, key=lambda person: person.has_own_household)]
            if is_family_label(household):
                choices.append(storable_name(household))
            free_choices = [key for key in choices if key and key not in taken]
            keys[household] = free_choices[0] if free_choices else next(new_keys)
            taken.add(keys[household])
        return keys


def _question_about(person: Person, newcomer: Entry, number: int) -> Entry:
    """Return an entry that asks whether a known player still plays, given that a newcomer may be the same person.

    Its text is what `going` or `not_going` must name. That has the player's `number` among their namesakes, as in
    "Sam #1", if the name alone would select someone else too.
    """
    name = person.written.name
    is_namesake = name_key(newcomer.guest) in (name_key(person.written), name_key(parse_name(person.listed_as or "")))
    subject = f"{name} #{number}" if is_namesake or number > 1 else name
    entry = Entry(newcomer.row, subject, Why.LISTED, person.written)
    if is_namesake:
        entry.ask(Doubt.TWO_ANSWERS, subject, evidence=f"{EARLIER_YES}, {newcomer.answer or '—'}")
    else:
        entry.ask(Doubt.SAME_PERSON, subject, evidence=f"{name} / {newcomer.name or '—'}")
    return entry


def _name_as_listed(entry: Entry) -> str:
    """Return an entry's name with any "+1". A skipped line gives its text, and a nameless guest gives ""."""
    if entry.name:
        return str(entry.guest)
    return storable_name(entry.text) if entry.why.outcome is Outcome.SKIPPED else ""


def _may_be_nobody(as_read: Entry, corrected: Entry) -> bool:
    """Return True if a line may not be a guest at all: it was skipped, may be a sentence or title, or has no name."""
    return as_read.why.outcome is Outcome.SKIPPED or as_read.doubt in MAY_BE_NOBODY or not corrected.name


def _unused_names(prefix: str, used: set[str]) -> Iterator[str]:
    """Yield the prefix followed by 1, 2, 3 and so on without end, skipping any result that is in `used`."""
    for number in count(1):
        name = f"{prefix}{number}"
        if name not in used:
            yield name

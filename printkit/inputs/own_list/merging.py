"""Merges a guest list into the host's own, so that nobody is doubled and no correction is lost."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from printkit.inputs.guests.records import Doubt, Entry, Outcome, Why
from printkit.inputs.names import parse_name
from printkit.inputs.own_list.digests import Digests
from printkit.inputs.own_list.edits import DOUBTS_ABOUT_THE_NAME, Edit, edited
from printkit.inputs.own_list.matching import Match, is_label, listed_answer, match_people, normalized
from printkit.inputs.own_list.person import Person, storable

# A line in such doubt may be a private sentence, so it is kept only if the host ticks it.
MAY_BE_NOBODY = (Doubt.NOT_A_PERSON, Doubt.FIRST_LINE)


class Merge:
    """One guest list on its way into the host's own list.

    Give `mend` to the reader, and then give the entries that the reader returns to `merged`.
    """

    def __init__(
        self, people: Sequence[Person], replaces: bool, taught: Iterable[str] = (), digests: Digests | None = None
    ) -> None:
        """`replaces` drops whoever isn't on the new list. `taught` are the words of `going` and `not_going`."""
        self.people, self.replaces = people, replaces
        self.matches: list[Match] = []
        self.digests = digests or Digests(people, {})
        self._taught = set(map(normalized, taught))

    def mend(self, entries: list[Entry]) -> list[Entry]:
        """Return the entries with the host's corrections, and with one for each part of a name that they split."""
        return [edited(match.entry, self.correction(match)) for match in self.match(entries)]

    def match(self, entries: Sequence[Entry]) -> list[Match]:
        self.matches = match_people(self.people, entries, self.digests)
        return self.matches

    def correction(self, match: Match) -> Edit:
        """Return what the host has made of this person. Their tick stands unless the list has a new answer."""
        entry, person = match
        if person is None:
            return Edit()
        name = self._own_name(person, entry)
        plays = None if self._has_new_answer(person, entry) else person.plays
        return Edit(None if name == str(entry.guest) else name, plays)

    def unlisted(self) -> list[Person]:
        """Return the host's own people who aren't on the new list."""
        matched = {match.person.id for match in self.matches if match.person}
        return [person for person in self.people if person.id not in matched]

    def merged(self, entries: Sequence[Entry]) -> list[Person]:
        """Return the host's list with the new one in it. `entries` has a mended entry for each of `matches`."""
        households, new_ids = self._household_keys(), _unused("listed-", {person.id for person in self.people})
        listed = []
        for match, entry in zip(self.matches, entries, strict=True):
            if match.person or entry.players or not _may_be_nobody(match.entry, entry):
                person = self._updated(match, entry, match.person or Person(next(new_ids), ""))
                if entry.household and not person.has_own_household:
                    person = person._replace(household=households[entry.household])
                listed.append(person)
                # There is no name to put a "+1" after, so each plus-one of a nameless guest has a row.
                companions = 0 if entry.name else entry.guest.plus
                listed += (person._replace(id=next(new_ids), part_of=person.id) for _ in range(companions))
        if self.replaces:
            # Whoever the host took out is remembered out of sight, since a later list may have them again.
            taken_out = (person for person in self.unlisted() if person.is_taken_out)
            return [*listed, *(person._replace(is_removed=True) for person in taken_out)]
        return list({person.id: person for person in (*self.people, *listed)}.values())

    def _own_name(self, person: Person, entry: Entry) -> str:
        """Return the host's spelling of the name, with the list's plus-ones if their number has changed."""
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
        """Return True if this list answers for them otherwise than the last one. A doubt counts as an answer."""
        answer = normalized(entry.answer)
        if entry.doubt in DOUBTS_ABOUT_THE_NAME:  # which is raised only about someone who would play
            return person.listed_plays is False
        if entry.why is Why.LISTED and not self.replaces:  # a bare name takes back nobody's no
            return False
        # Once told that "maybe" means yes, we needn't be told again for someone who still says maybe.
        is_told_again = answer in self._taught or entry.why is Why.HOST_SAID_NO
        if person.taught_answer and not is_told_again and person.taught_answer == self.digests.of_answer(answer):
            return False
        return person.listed_as is None or person.listed_plays != listed_answer(entry)

    def _updated(self, match: Match, entry: Entry, person: Person) -> Person:
        read, answer = match.entry, normalized(match.entry.answer)
        if person.listed_as is None or self._has_new_answer(person, read):
            taught_answer = self.digests.of_answer(answer) if answer in self._taught else ""
            person = person._replace(listed_plays=listed_answer(read), taught_answer=taught_answer)
        return person._replace(
            name=str(entry.guest) if entry.name else "",
            plays=bool(entry.players),
            is_removed=person.is_removed and not entry.players,
            listed_as=_listed_name(read),
            contact=self.digests.of_contact(read.contact) or person.contact,
        )

    def _household_keys(self) -> dict[str, str]:
        """Map each household of the list to a key: one that a member has already, or its label, or a new one."""
        members = defaultdict[str, list[Person]](list)
        for entry, person in self.matches:
            if entry.household:
                members[entry.household] += [person] if person and person.household else []
        new_keys = _unused("line ", {person.household for person in self.people})
        keys, taken = {}, set()
        for label, known in members.items():
            # Someone whom the host has moved is the worst guide to where the others belong.
            choices = [person.household for person in sorted(known, key=lambda person: person.has_own_household)]
            if is_label(label):
                choices.append(storable(label))
            keys[label] = next((key for key in choices if key and key not in taken), "") or next(new_keys)
            taken.add(keys[label])
        return keys


def _listed_name(entry: Entry) -> str:
    """Return the name as it was listed, or the text of a skipped line that the host has made a player of."""
    if entry.name:
        return str(entry.guest)
    return storable(entry.text) if entry.why.outcome is Outcome.SKIPPED else ""


def _may_be_nobody(read: Entry, mended: Entry) -> bool:
    return read.why.outcome is Outcome.SKIPPED or read.doubt in MAY_BE_NOBODY or not mended.name


def _unused(prefix: str, used: set[str]) -> Iterator[str]:
    """Yield the prefix with one number after another, passing over any that is used."""
    return (name for number in count(1) if (name := f"{prefix}{number}") not in used)

"""Finds which person on the host's own list each entry of a new guest list is."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from printkit.inputs.guests.records import Entry, Outcome, Why
from printkit.inputs.guests.same_person import MOST_SHARING_A_CONTACT, Identity, compare_names
from printkit.inputs.own_list.digests import Digests, kind_of_digest
from printkit.inputs.own_list.family_labels import listed_family, match_family_labels
from printkit.inputs.own_list.person import Person
from printkit.inputs.players.name_keys import first_name_key, name_key
from printkit.inputs.players.names import WrittenName, parse_name, split_names

Listing = list[Person]  # those who came from one name on an earlier list: one person, or several if the host split it


class Certainty(Enum):
    """How sure it is that an entry and a person are the same."""

    SURE = auto()
    NAME_CHANGED = auto()  # the contact is the same and the name has another form, so the host is told of a no
    DETAILS_CHANGED = auto()  # the name is the same and the contact or family isn't, so the host is told
    UNSURE = auto()  # so the host is asked


class Match(NamedTuple):
    """An entry of a new guest list, and who that is on the host's own list."""

    entry: Entry
    person: Person | None  # None for a newcomer, or a line that is nobody
    certainty: Certainty = Certainty.SURE


def match_people(people: Sequence[Person], entries: Sequence[Entry], digests: Digests, replaces: bool) -> list[Match]:
    """Return a match for each entry of a new guest list, in its order. A name that the host split has one per part.

    After those comes an unsure match for each player who is missing from the list, but whom a newcomer may be.
    `replaces` says that the list takes the place of the host's own, so that nobody who is missing stays to be asked
    about.
    """
    if not people:
        return [Match(entry, None) for entry in entries]
    matcher = _Matcher(_split_known_couples(entries, people), people, digests)
    matcher.pair_by_name([(_listed_name(listing), listing) for listing in matcher.listings])
    matcher.pair_couples_on_one_line()
    # The list may have been corrected too, or the host may have typed someone before a list had them.
    matcher.pair_by_name([(person.written, [person]) for person in people if matcher.is_unpaired([person])])
    matcher.pair_partners_by_first_name(people)
    matcher.pair_by_contact()
    matcher.pair_despite_changed_details(replaces)
    matcher.pair_skipped_lines()
    matches = list(matcher.matches())
    return matches if replaces else matches + matcher.unsure_matches()


def listed_answer(entry: Entry) -> bool | None:
    """Return whether the guest list has this entry playing, or None if that is in doubt."""
    return None if entry.doubt else bool(entry.players)


def _listed_name(listing: Listing) -> WrittenName:
    """Return the name that these people had on the earlier guest list, before the host renamed or split it."""
    return parse_name(listing[0].listed_as or "")


def _group_into_listings(people: Sequence[Person]) -> list[Listing]:
    """Group the people who came from a guest list by the listed name that each came from. Typed people are left out."""
    listings: list[Listing] = []
    listing_by_id: dict[str, Listing] = {}
    for person in people:
        if person.listed_as is None:
            continue
        listing = listing_by_id.get(person.part_of, [])
        if not listing or listing[0].listed_as != person.listed_as:
            listing = []
            listings.append(listing)
        listing.append(person)
        listing_by_id[person.id] = listing
    return listings


def _split_known_couples(entries: Sequence[Entry], people: Sequence[Person]) -> list[Entry]:
    """Return the entries with "Fay & Gus" split in two if the host has a Fay and a Gus, and no "Fay & Gus"."""
    known = {name_key(parse_name(name)) for person in people for name in (person.name, person.listed_as) if name}
    result: list[Entry] = []
    for entry in entries:
        is_unknown = entry.name and name_key(entry.guest) not in known and not entry.guest.plus
        parts = [parse_name(part) for part in split_names(entry.name)] if is_unknown else []
        if len(parts) > 1 and all(name_key(part) in known for part in parts):
            result += [replace(entry, guest=part, text=str(part)) for part in parts]
        else:
            result.append(entry)
    return result


def _compare_at_one_contact(entry: Entry, listing: Listing) -> Identity:
    """Return whether an entry is someone from an earlier list who has the same email or phone number."""
    earlier_name = _listed_name(listing)
    if not earlier_name.name:  # the contact was all that we knew them by
        return Identity.SAME
    if not entry.name:
        return Identity.UNSURE
    if entry.guest.is_plus_one != earlier_name.is_plus_one:
        return Identity.DIFFERENT
    return compare_names(name_key(entry.guest), name_key(earlier_name))


class _Matcher:
    """Pairs a new list's entries with the host's people in several passes. Each takes only what is still unpaired.

    An entry is referred to by its index in `entries`.
    """

    def __init__(self, entries: Sequence[Entry], people: Sequence[Person], digests: Digests) -> None:
        """Start with nothing paired. `digests` hashes the entries' contacts, to compare them with the people's."""
        self.entries = list(entries)
        self.listings = _group_into_listings(people)
        self.known_family_labels = match_family_labels(entries, people)
        self.contacts = [digests.of_contact(entry.contact) for entry in entries]
        self.paired: dict[int, Listing] = {}
        self.paired_ids: set[str] = set()
        self.certainties: dict[int, Certainty] = {}

    def matches(self) -> Iterator[Match]:
        """Yield each entry with each person whom it was paired with, or once with None if it is unpaired."""
        for index, entry in enumerate(self.entries):
            if index not in self.paired:
                yield Match(entry, None)
                continue
            yield from (Match(entry, person, self.certainties[index]) for person in self.paired[index])

    def unsure_matches(self) -> list[Match]:
        """Return a match for each unpaired player whom an unpaired entry may be, so that the host can be asked.

        The entry has either their contact and a similar name, or their name and a no.
        """
        by_contact, by_name = self._unpaired_listings_by_contact(), self._unpaired_listings_by_name()
        by_id: dict[str, Match] = {}
        for index in self._unpaired_indexes():
            entry = self.entries[index]
            at_contact = by_contact.get(self.contacts[index], [])
            possible = [
                known for known in at_contact if _compare_at_one_contact(entry, known) is not Identity.DIFFERENT
            ]
            if entry.why is Why.SAID_NO:
                namesakes = by_name.pop(name_key(entry.guest), [])
                possible += [known for known in namesakes if not self._is_in_another_family(index, known)]
            for listing in possible:
                for person in listing:
                    if person.plays and person.written.name:
                        by_id.setdefault(person.id, Match(entry, person, Certainty.UNSURE))
        return list(by_id.values())

    def is_unpaired(self, listing: Listing) -> bool:
        """Return True if none of these people has been paired with an entry yet."""
        return all(person.id not in self.paired_ids for person in listing)

    def pair_by_name(self, candidates: Sequence[tuple[WrittenName, Listing]]) -> None:
        """Pair entries with candidates of the same name. Each candidate is a name and the people who go by it."""
        listings_by_name = defaultdict(list)
        for name, listing in candidates:
            listings_by_name[name_key(name)].append(listing)
        for key, indexes in self._unpaired_indexes_by_name().items():
            if key in listings_by_name:
                self._pair_namesakes(indexes, listings_by_name[key])

    def pair_couples_on_one_line(self) -> None:
        """Pair someone who was listed as "Fay & Gus Wong" with a line that the new list reads as those two people."""
        lines = defaultdict(list)
        for index in self._unpaired_indexes():
            lines[self._line_and_household(index)].append(index)
        lines_by_first_names = defaultdict(list)
        for indexes in lines.values():
            if len(indexes) > 1:
                first_names = tuple(first_name_key(self.entries[index].name) for index in indexes)
                lines_by_first_names[first_names].append(indexes)
        if not lines_by_first_names:
            return
        for listing in filter(self.is_unpaired, self.listings):
            names = split_names(listing[0].listed_as or "")
            waiting = lines_by_first_names[tuple(map(first_name_key, names))]
            if line := next((indexes for indexes in waiting if self._have_names(indexes, names)), None):
                waiting.remove(line)
                self._pair_line(line, listing)

    def pair_partners_by_first_name(self, people: Sequence[Person]) -> None:
        """Pair the host's "Fay" with the Fay Wong of a line "Fay & Gus Wong", if Gus has been paired already."""
        lines_with_a_match = set(map(self._line_and_household, self.paired))
        unpaired = [person for person in people if self.is_unpaired([person])]
        by_name = {name_key(parse_name(person.listed_as or person.name)): person for person in reversed(unpaired)}
        for index in self._unpaired_indexes():
            entry = self.entries[index]
            is_partner = entry.name and entry.household and self._line_and_household(index) in lines_with_a_match
            if is_partner and (person := by_name.pop(first_name_key(entry.name), None)):
                self._pair(index, [person])

    def pair_by_contact(self) -> None:
        """Pair an entry with the one person at its email or phone number who has a form of its name.

        That pairs "Benjamin Okafor" with "Ben", and not with Ana, who shares his address.
        """
        by_contact = self._unpaired_listings_by_contact()
        for index in self._unpaired_indexes():
            at_contact = filter(self.is_unpaired, by_contact.get(self.contacts[index], []))
            entry = self.entries[index]
            same = [listing for listing in at_contact if _compare_at_one_contact(entry, listing) is Identity.SAME]
            if len(same) == 1:
                self._pair(index, same[0], Certainty.NAME_CHANGED)

    def pair_despite_changed_details(self, replaces: bool) -> None:
        """Pair each name that is left over once in both lists, although its contact or its family's label differs.

        This is done only if the new list is an update of the earlier one: it `replaces` that, or has many of the same
        people. A list of other people may well have a namesake.
        """
        by_name = self._unpaired_listings_by_name()
        candidates = {
            indexes[0]: by_name[key][0]
            for key, indexes in self._unpaired_indexes_by_name().items()
            if len(indexes) == 1 and len(by_name.get(key, [])) == 1
        }
        guest_count = len(self.paired) + len(self._unpaired_indexes())
        others_in_shorter_list = min(guest_count, len(self.listings)) - len(candidates)
        if not candidates or not (replaces or 2 * len(self.paired) >= others_in_shorter_list):
            return
        relabelled = self._relabelled_families(candidates)
        for index, listing in candidates.items():
            if index in relabelled or not self._is_in_another_family(index, listing):
                self._pair(index, listing, Certainty.DETAILS_CHANGED)

    def pair_skipped_lines(self) -> None:
        """Pair a line that the reader takes for nobody with the player whom the host made of that line before."""
        ticked = [listing for listing in self.listings if listing[0].plays and listing[0].listed_plays is False]
        by_text = {listing[0].listed_as: listing for listing in ticked if self.is_unpaired(listing)}
        for index, entry in enumerate(self.entries):
            is_skipped = entry.why.outcome is Outcome.SKIPPED and entry.why is not Why.REPEATED
            if is_skipped and (listing := by_text.pop(str(entry.guest) or entry.text, None)):
                self._pair(index, listing)

    def _pair_namesakes(self, indexes: Sequence[int], listings: Sequence[Listing]) -> None:
        """Pair entries with people who all have the same name: by contact, then within each family, then in order."""
        by_contact = defaultdict[str, deque[Listing]](deque)
        for listing in listings:
            by_contact[listing[0].contact].append(listing)
        for index in indexes:
            contact = self.contacts[index]
            if contact and by_contact[contact]:
                self._pair(index, by_contact[contact].popleft())

        # Tom of the Millers is not Tom of the Garcias, but a surname says more than a family's label does.
        has_surname = " " in self.entries[indexes[0]].name
        indexes_by_family, listings_by_family = defaultdict(list), defaultdict(list)
        for index in indexes:
            indexes_by_family["" if has_surname else self._family_of_entry(index)].append(index)
        for listing in listings:
            listings_by_family["" if has_surname else listed_family(listing[0])].append(listing)
        groups: list[tuple[Sequence[int], Sequence[Listing]]] = [
            (members, listings_by_family[family]) for family, members in indexes_by_family.items()
        ]
        # Someone who has no family in one of the lists may be in any family in the other.
        groups += [(indexes, listings_by_family[""]), (indexes_by_family[""], listings)]
        for group_indexes, group_listings in groups:
            # If some have come or gone, an unchanged answer counts before order.
            if len(group_indexes) != len(group_listings):
                self._pair_in_order(group_indexes, group_listings, needs_same_answer=True)
            self._pair_in_order(group_indexes, group_listings, needs_same_answer=False)

    def _pair_in_order(self, indexes: Sequence[int], listings: Sequence[Listing], needs_same_answer: bool) -> None:
        """Pair each unpaired entry with the first unpaired listing whose contact doesn't rule it out.

        With `needs_same_answer`, the listing's last yes or no must also be the entry's.
        """
        # Listings wait in a queue for each kind of contact and answer, so that many namesakes take linear time.
        queues = defaultdict[tuple[str, bool | None], deque[int]](deque)
        for position, listing in enumerate(listings):
            if self.is_unpaired(listing):
                queues[kind_of_digest(listing[0].contact), listing[0].listed_plays].append(position)
        for index in indexes:
            if index in self.paired:
                continue
            own_kind, own_answer = kind_of_digest(self.contacts[index]), listed_answer(self.entries[index])
            possible = []
            for (kind, answer), queue in queues.items():
                # Equal contacts were paired already, so two emails differ. An email and a number may be one person's.
                has_other_contact = bool(kind) and kind == own_kind
                if queue and not has_other_contact and (answer == own_answer or not needs_same_answer):
                    possible.append(queue)
            if possible:
                earliest = min(possible, key=lambda queue: queue[0])
                self._pair(index, listings[earliest.popleft()])

    def _pair_line(self, indexes: Sequence[int], listing: Listing) -> None:
        """Pair the several entries of one line with the person, or split people, who were listed as that whole line."""
        whole = listing[0]
        if len(listing) == 1 and not whole.plays and not whole.is_renamed:
            # The host never said that this is one player, so each of them is left out as the line was.
            names = [str(self.entries[index].guest) for index in indexes]
            ids = [whole.id, *(f"{whole.id}-{number}" for number in range(1, len(names)))]
            listing = [whole._replace(id=id, name=name) for id, name in zip(ids, names, strict=True)]
        if len(listing) == len(indexes):
            for index, person in zip(indexes, listing, strict=True):
                self._pair(index, [person])
            return
        first, *others = indexes
        self.entries[first] = replace(self.entries[first], guest=_listed_name(listing))
        self._pair(first, listing)
        for index in others:
            self._pair(index, [])  # so the entry is dropped, as the first one stands for the whole line

    def _relabelled_families(self, candidates: dict[int, Listing]) -> set[int]:
        """Return the indexes of those candidate pairs whose family seems only to have a new label.

        The old label must be gone from a list that has other known people, and the two families must not each have
        someone whom the other lacks.
        """
        if not self.paired:
            return set()
        labels_in_use = set(self.known_family_labels.values())
        new_sizes = Counter(map(self._family_of_entry, self._unpaired_indexes()))
        old_sizes = Counter(listed_family(listing[0]) for listing in self.listings if self.is_unpaired(listing))
        relabelled = set()
        for index, listing in candidates.items():
            old_family, new_family = listed_family(listing[0]), self._family_of_entry(index)
            if old_family not in labels_in_use and 1 in (old_sizes[old_family], new_sizes[new_family]):
                relabelled.add(index)
        return relabelled

    def _is_in_another_family(self, index: int, listing: Listing) -> bool:
        """Return True if the entry has no surname, and the two lists have it and its namesake in different families."""
        new_family, old_family = self._family_of_entry(index), listed_family(listing[0])
        return " " not in self.entries[index].name and bool(new_family and old_family) and new_family != old_family

    def _family_of_entry(self, index: int) -> str:
        """Return the label of an entry's family, as the host's own list has it if it does, or "" for no family."""
        return self.known_family_labels.get(self.entries[index].household, "")

    def _have_names(self, indexes: Iterable[int], names: Iterable[str]) -> bool:
        """Return True if each of these entries has a form of the name at the same position in `names`."""
        pairs = zip(indexes, names, strict=True)
        return all(compare_names(self.entries[index].name, name) is Identity.SAME for index, name in pairs)

    def _line_and_household(self, index: int) -> tuple[int, str]:
        """Return an entry's line number and household key, which partners who are listed together share."""
        return self.entries[index].row.line, self.entries[index].household

    def _unpaired_indexes(self) -> list[int]:
        """Return the indexes of the entries that are guests, and not skipped lines, and aren't paired yet."""
        return [
            index
            for index, entry in enumerate(self.entries)
            if entry.why.outcome is not Outcome.SKIPPED and index not in self.paired
        ]

    def _unpaired_indexes_by_name(self) -> dict[str, list[int]]:
        """Group the indexes of the guests' entries that aren't paired yet by `name_key`."""
        by_name = defaultdict(list)
        for index in self._unpaired_indexes():
            by_name[name_key(self.entries[index].guest)].append(index)
        return by_name

    def _unpaired_listings_by_name(self) -> dict[str, list[Listing]]:
        """Group the unpaired listings by the `name_key` of their listed name. Nameless ones are left out."""
        by_name = defaultdict(list)
        for listing in filter(self.is_unpaired, self.listings):
            if key := name_key(_listed_name(listing)):
                by_name[key].append(listing)
        return by_name

    def _unpaired_listings_by_contact(self) -> dict[str, list[Listing]]:
        """Group the unpaired listings by their contact's digest. A contact that very many share is left out."""
        by_contact = defaultdict(list)
        for listing in filter(self.is_unpaired, self.listings):
            if listing[0].contact:
                by_contact[listing[0].contact].append(listing)
        return {contact: group for contact, group in by_contact.items() if len(group) <= MOST_SHARING_A_CONTACT}

    def _pair(self, index: int, listing: Listing, certainty: Certainty = Certainty.SURE) -> None:
        """Record that the entry at this index is these people."""
        self.paired[index] = listing
        self.certainties[index] = certainty
        self.paired_ids.update(person.id for person in listing)

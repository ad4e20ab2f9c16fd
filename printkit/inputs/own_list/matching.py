"""Finds which person on the host's own list each entry of a new guest list is."""

import re
import unicodedata
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.inputs.guests.records import Entry, Outcome, Why
from printkit.inputs.guests.repeats import is_short_form
from printkit.inputs.names import LONGEST_NAME, WrittenName, parse_name, people_in
from printkit.inputs.own_list.digests import Digests, kind_of
from printkit.inputs.own_list.person import Person

Listing = list[Person]  # those who came from one name on a list: one person, or several if the host split it


class Match(NamedTuple):
    entry: Entry
    person: Person | None  # None for a newcomer, or a line that is nobody


def match_people(people: Sequence[Person], entries: Sequence[Entry], digests: Digests) -> list[Match]:
    """Pair the entries with the people, in the list's order. A name that the host split has a match for each part."""
    if not people:
        return [Match(entry, None) for entry in entries]
    matcher = _Matcher(_with_known_couples_apart(entries, people), people, digests)
    listings = _listings(people)
    matcher.pair_by_name([(parse_name(listing[0].listed_as or ""), listing) for listing in listings])
    matcher.pair_whole_lines(listings)
    # The list may have been corrected too, or the host may have typed someone before a list had them.
    matcher.pair_by_name([(person.written, [person]) for person in people if matcher.is_free([person])])
    matcher.pair_partners_by_first_name(people)
    matcher.pair_by_contact(listings)
    matcher.pair_skipped_lines(listings)
    return list(matcher.matches())


def normalized(text: str) -> str:
    """Return the text in small letters, with no accents or punctuation. One that has no letters stays as it is."""
    letters = re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", text[: 2 * LONGEST_NAME]))
    return " ".join(re.findall(r"[\w\u0900-\u0eff]+", letters.casefold())) or text


def name_key(written: WrittenName) -> str:
    """Return a key that is the same for "Ruiz, Ana" as for "ana ruiz +1"."""
    surname, _, first_name = written.name.partition(", ")
    return normalized(f"{first_name} {surname}".strip()) + ("+" if written.is_plus_one else "")


def listed_answer(entry: Entry) -> bool | None:
    """Return whether the list has this entry playing, or None if that is in doubt."""
    return None if entry.doubt else bool(entry.players)


def is_label(household: str) -> bool:
    """Return True for a key such as "Millers". One that is made from a line's number means nothing in another list."""
    return bool(household) and not re.fullmatch(r"line \d.*", household)


def _family_of(person: Person) -> str:
    """Return the label of the household that a list put this person in, if it had one."""
    return person.household if is_label(person.household) and not person.has_own_household else ""


def _known_families(entries: Sequence[Entry], people: Sequence[Person]) -> dict[str, str]:
    """Map each label in a new list to the host's for that family. One with two names in common has been relabelled."""
    by_name = {person.listed_as: family for person in people if (family := _family_of(person))}
    labelled = [entry for entry in entries if is_label(entry.household)]
    in_common = Counter((entry.household, by_name[entry.name]) for entry in labelled if entry.name in by_name)
    families = {entry.household: entry.household for entry in labelled}
    families |= {label: family for (label, family), names in in_common.items() if names > 1}
    return families | {family: family for family in map(_family_of, people)}


def _first_name(name: str) -> str:
    return name_key(WrittenName(name)).partition(" ")[0]


def _listings(people: Sequence[Person]) -> list[Listing]:
    listings: list[Listing] = []
    listing_of: dict[str, Listing] = {}
    for person in (person for person in people if person.listed_as is not None):
        listing = listing_of.get(person.part_of, [])
        if not listing or listing[0].listed_as != person.listed_as:
            listings.append(listing := [])
        listing.append(person)
        listing_of[person.id] = listing
    return listings


def _with_known_couples_apart(entries: Sequence[Entry], people: Sequence[Person]) -> list[Entry]:
    """Split an entry such as "Fay & Gus" if the host has each of them, and nobody who was listed as both."""
    known = {name_key(parse_name(name)) for person in people for name in (person.name, person.listed_as) if name}
    apart: list[Entry] = []
    for entry in entries:
        is_unknown = entry.name and name_key(entry.guest) not in known and not entry.guest.plus
        parts = list(map(parse_name, people_in(entry.name))) if is_unknown else []
        if len(parts) > 1 and all(name_key(part) in known for part in parts):
            apart += (entry._replace(guest=part, text=str(part)) for part in parts)
        else:
            apart.append(entry)
    return apart


class _Matcher:
    """Pairs entries with people in several passes. Each pass takes only what the earlier ones left."""

    def __init__(self, entries: Sequence[Entry], people: Sequence[Person], digests: Digests) -> None:
        self.entries = list(entries)
        self.families = _known_families(entries, people)
        self.contacts = [digests.of_contact(entry.contact) for entry in entries]
        self.found: dict[int, Listing] = {}  # by an entry's place
        self.taken: set[str] = set()  # the ids of the people in those

    def matches(self) -> Iterator[Match]:
        for place, entry in enumerate(self.entries):
            people: Sequence[Person | None] = self.found.get(place, [None])
            yield from (Match(entry, person) for person in people)

    def is_free(self, listing: Listing) -> bool:
        return all(person.id not in self.taken for person in listing)

    def pair_by_name(self, candidates: Sequence[tuple[WrittenName, Listing]]) -> None:
        listings, places = defaultdict(list), defaultdict(list)
        for name, listing in candidates:
            listings[name_key(name)].append(listing)
        for place in self._open_places():
            places[name_key(self.entries[place].guest)].append(place)
        for key in places.keys() & listings.keys():
            self._pair_namesakes(places[key], listings[key])

    def pair_whole_lines(self, listings: Sequence[Listing]) -> None:
        """Pair someone who was listed as "Fay & Gus Wong" with a line that is now read as two people."""
        lines = defaultdict(list)
        for place in self._open_places():
            lines[self.entries[place].row.line, self.entries[place].household].append(place)
        waiting = defaultdict[tuple[str, ...], deque[list[int]]](deque)
        for places in (places for places in lines.values() if len(places) > 1):
            waiting[tuple(_first_name(self.entries[place].name) for place in places)].append(places)
        for listing in filter(self.is_free, listings) if waiting else ():
            if same_people := waiting[tuple(map(_first_name, people_in(listing[0].listed_as or "")))]:
                self._pair_line(same_people.popleft(), listing)

    def pair_partners_by_first_name(self, people: Sequence[Person]) -> None:
        """Pair "Fay" with the Fay Wong of "Fay & Gus Wong" once Gus is paired, as a split leaves her no surname."""
        known = {(self.entries[place].row.line, self.entries[place].household) for place in self.found}
        free = (person for person in reversed(people) if self.is_free([person]))
        by_name = {name_key(parse_name(person.listed_as or person.name)): person for person in free}
        for place in self._open_places():
            entry = self.entries[place]
            is_partner = entry.name and entry.household and (entry.row.line, entry.household) in known
            if is_partner and (person := by_name.pop(_first_name(entry.name), None)):
                self._pair(place, [person])

    def pair_by_contact(self, listings: Sequence[Listing]) -> None:
        """Pair "Ben" with "Benjamin Okafor" at the same address. Other first names differ, as couples share one."""
        by_contact = {listing[0].contact: listing for listing in listings if self.is_free(listing)}
        for place in self._open_places():
            if self.contacts[place] and (listing := by_contact.get(self.contacts[place])) and self.is_free(listing):
                first_names = map(_first_name, (self.entries[place].name, listing[0].listed_as or ""))
                shorter, longer = sorted(first_names, key=len)
                if shorter in ("", longer) or is_short_form(shorter, longer):
                    self._pair(place, listing)

    def pair_skipped_lines(self, listings: Sequence[Listing]) -> None:
        """Pair a line that the reader takes for nobody with the player that the host made of it."""
        ticked = (listing for listing in listings if listing[0].plays and listing[0].listed_plays is False)
        by_text = {listing[0].listed_as: listing for listing in ticked if self.is_free(listing)}
        for place, entry in enumerate(self.entries):
            is_skipped = entry.why.outcome is Outcome.SKIPPED and entry.why is not Why.REPEATED
            if is_skipped and (listing := by_text.pop(str(entry.guest) or entry.text, None)):
                self._pair(place, listing)

    def _pair_namesakes(self, places: Sequence[int], listings: Sequence[Listing]) -> None:
        """Pair by contact, and then in order. Tom of the Millers is not Tom of the Garcias."""
        by_contact = defaultdict[str, deque[Listing]](deque)
        for listing in listings:
            by_contact[listing[0].contact].append(listing)
        for place in places:
            if self.contacts[place] and by_contact[self.contacts[place]]:
                self._pair(place, by_contact[self.contacts[place]].popleft())
        has_surname = " " in self.entries[places[0]].name
        places_in, listings_in = defaultdict(list), defaultdict(list)
        for place in places:
            places_in["" if has_surname else self.families.get(self.entries[place].household, "")].append(place)
        for listing in listings:
            listings_in["" if has_surname else _family_of(listing[0])].append(listing)
        same_family = [(places_in[family], listings_in[family]) for family in list(places_in)]
        for some_places, some_listings in (*same_family, (places, listings_in[""]), (places_in[""], listings)):
            # If some have come or gone, an unchanged answer counts before order.
            if len(some_places) != len(some_listings):
                self._pair_in_order(some_places, some_listings, needs_same_answer=True)
            self._pair_in_order(some_places, some_listings, needs_same_answer=False)

    def _pair_in_order(self, places: Sequence[int], listings: Sequence[Listing], needs_same_answer: bool) -> None:
        queues = defaultdict[tuple[str, bool | None], deque[int]](deque)
        for index, listing in enumerate(listings):
            if self.is_free(listing):
                queues[kind_of(listing[0].contact), listing[0].listed_plays].append(index)
        for place in (place for place in places if place not in self.found):
            own_kind, own_answer = kind_of(self.contacts[place]), listed_answer(self.entries[place])
            # Two different emails are two people. An email and a phone number may be one person's.
            possible = [
                queue
                for (kind, answer), queue in queues.items()
                if queue and not (kind and kind == own_kind) and (answer == own_answer or not needs_same_answer)
            ]
            if possible:
                self._pair(place, listings[min(possible, key=lambda queue: queue[0]).popleft()])

    def _pair_line(self, places: Sequence[int], listing: Listing) -> None:
        whole = listing[0]
        if len(listing) == 1 and not whole.plays and not whole.is_renamed:
            # The host never said that this is one player, so each of them is left out as the line was.
            names = [str(self.entries[place].guest) for place in places]
            ids = [whole.id, *(f"{whole.id}-{number}" for number in range(1, len(names)))]
            listing = [whole._replace(id=id, name=name) for id, name in zip(ids, names, strict=True)]
        if len(listing) == len(places):
            for place, person in zip(places, listing, strict=True):
                self._pair(place, [person])
            return
        first, *others = places
        self.entries[first] = self.entries[first]._replace(guest=parse_name(whole.listed_as or ""))
        self._pair(first, listing)
        self.found |= {place: [] for place in others}

    def _open_places(self) -> list[int]:
        guests = (place for place, entry in enumerate(self.entries) if entry.why.outcome is not Outcome.SKIPPED)
        return [place for place in guests if place not in self.found]

    def _pair(self, place: int, listing: Listing) -> None:
        self.found[place] = listing
        self.taken.update(person.id for person in listing)

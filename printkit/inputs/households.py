"""Reads and writes the `households` setting, and finds the guests whom it names."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printkit.inputs.names import LONGEST_NAME, WrittenName, parse_name, people_in, read_name
from printkit.inputs.values import as_list, as_text, nearest_name
from printkit.party.model import MOST_PLAYERS
from printkit.problems import BadValue, Change, Report

SETTING = "households"
MOST_REPORTED = 10  # since each error searches every name, and its fix repeats every household
MOST_OFFERED = 5
# A comma in brackets, or before "Jr.", is part of a name.
BETWEEN_NAMES = r"[,，、](?! ?(?i:[js]r|iii?|ph\.?d|esq)\b)(?![^()]{0,50}\))"
LABEL = r"^[^,:()]{1,60}: (?=.*\w)"  # as in "Millers: Susan, Tom"
NUMBERED = r"(?P<name>.+) #(?P<number>[1-9][0-9]{0,3})"  # "Sam #2" is the second of those called Sam

Household = tuple[WrittenName, ...]


class Guest(NamedTuple):
    """Someone who was listed or typed, with any plus-ones."""

    written: WrittenName
    household: str = ""  # any key that its members share
    plays: bool = True


def read_household(value: object) -> Household:
    """Parse a list of names, or one text with commas or semicolons between them."""
    names = split_household(value)
    if len(names) > MOST_PLAYERS:
        raise BadValue("too-many-names", most=MOST_PLAYERS)
    return tuple(map(read_name, names))


def split_household(value: object) -> list[str]:
    """Return a household's names as they were typed. In a text with a semicolon, only those part the names."""
    if isinstance(value, str):
        text = as_text(value)
        if re.search("[;；]", text):
            value = re.split("[;；]", text)
        else:
            parts = re.split(BETWEEN_NAMES, re.sub(LABEL, "", text))
            value = [name for part in parts for name in _each_of_a_couple(part.strip())]
    names = (as_text(name) for name in as_list(value) if name is not None)
    return [name for name in names if name]


def household_text(names: Iterable[str]) -> str:
    """Join names into one text that `split_household` takes apart again."""
    names = [re.sub("[;；]", ",", name) for name in names]
    if split_household(with_commas := ", ".join(names)) == names:
        return with_commas
    return "; ".join(names) if len(names) > 1 else f"{names[0]};"


def household_texts(guests: Iterable[Guest]) -> list[str]:
    """Return the value of `households` that groups these players again. A household of one is left out."""
    players = [guest for guest in guests if guest.plays and _has_own_name(guest.written)]
    namesakes = Counter(_key(guest.written.name) for guest in players)
    seen = Counter[str]()
    members = defaultdict(list)
    for guest in players:
        name, key = guest.written.name, _key(guest.written.name)
        seen[key] += 1
        if guest.household:
            members[guest.household].append(f"{name} #{seen[key]}" if namesakes[key] > 1 else name)
    return [household_text(names) for names in members.values() if len(names) > 1]


def guests_in(households: Sequence[Household]) -> list[Guest]:
    """Return the members of these households as a guest list, for a party that has no other names."""
    return [Guest(name, _household_key(index)) for index, names in enumerate(households) for name in names]


def with_households(guests: Sequence[Guest], households: Sequence[Household], report: Report) -> list[Guest]:
    """Move each guest whom `households` names into that household, out of any that a list gave them."""
    finder = _Finder(guests, households)
    grouped, findings_before = list(guests), len(report.findings)
    for index, names in enumerate(households):
        for position, name in enumerate(names):
            # A plus-one goes with whoever brings them, and a nameless guest can't be picked out.
            if _has_own_name(name) and len(report.findings) < findings_before + MOST_REPORTED:
                with report.reading(SETTING, index):
                    place = finder.claim(index, position)
                    grouped[place] = grouped[place]._replace(household=_household_key(index))
    return grouped


class _Finder:
    """Finds the one guest whom each name in the households stands for."""

    def __init__(self, guests: Sequence[Guest], households: Sequence[Household]) -> None:
        self.guests, self.households = guests, households
        self.places: dict[str, list[int]] = {}  # by name, with those who play first
        for place, guest in sorted(enumerate(guests), key=lambda pair: not pair[1].plays):
            if _has_own_name(guest.written):
                self.places.setdefault(_key(guest.written.name), []).append(place)
        mentioned = [name.name for names in households for name in names if _has_own_name(name)]
        self.mentions = Counter(map(_key, mentioned))
        numbered = set(map(self._numbered_place, mentioned))
        # Namesakes who aren't picked by number are taken in order, from the end of these reversed lists.
        self.waiting = {key: [at for at in places[::-1] if at not in numbered] for key, places in self.places.items()}
        self.ambiguous = {key for key, places in self.waiting.items() if len(places) > self.mentions[key]}
        self.household_at: dict[int, int] = {}

    def claim(self, index: int, position: int) -> int:
        """Return the place among the guests of one member of a household. Raises BadValue if that is unclear."""
        name = self.households[index][position]
        place = self._numbered_place(name.name)
        if place is None:
            place = self._next_place(name, index, position)
        guest = self.guests[place]
        if guest.plays and name.plus > guest.written.plus:
            raise self._unknown(str(name), str(guest.written), index, position)
        if self.household_at.setdefault(place, index) != index:
            fix = self._replacing(index, position, None)
            raise BadValue("two-households", fix, code="conflict", name=name.name, replacements=[""])
        return place

    def _numbered_place(self, name: str) -> int | None:
        match = re.fullmatch(NUMBERED, name)
        if not match or _key(name) in self.places:
            return None
        namesakes, number = self.places.get(_key(match["name"]), []), int(match["number"])
        return namesakes[number - 1] if number <= len(namesakes) else None

    def _next_place(self, name: WrittenName, index: int, position: int) -> int:
        key = _key(name.name)
        if key not in self.places:
            known = [self.guests[places[0]].written.name for places in self.places.values()]
            raise self._unknown(name.name, nearest_name(name.name, known), index, position)
        namesakes = self.places[key]
        if key in self.ambiguous:
            choices = [f"{name.name} #{number}" for number in range(1, min(len(namesakes), MOST_OFFERED) + 1)]
            fixes = (self._replacing(index, position, choice) for choice in choices)
            raise BadValue("which-namesake", *fixes, name=name.name, count=len(namesakes), replacements=choices)
        return self.waiting[key].pop() if self.waiting[key] else namesakes[-1]

    def _unknown(self, typed: str, nearest: str | None, index: int, position: int) -> BadValue:
        fix = self._replacing(index, position, nearest)
        return BadValue(
            "not-a-guest", fix, code="unknown-name", name=typed, guess=nearest, replacements=[nearest or ""]
        )

    def _replacing(self, index: int, position: int, new_name: str | None) -> Change:
        """Return the change that replaces one member of a household, or takes them out."""
        households = [list(map(str, names)) for names in self.households]
        households[index][position] = new_name or ""
        return {SETTING: [household_text(filter(None, names)) for names in households if any(names)] or None}


def _each_of_a_couple(text: str) -> list[str]:
    """Split "Ana & Ben" or "Ana and Ben". "Ana & guest" stays whole, since that is one name with a plus-one."""
    return [text] if len(text) > LONGEST_NAME or parse_name(text).plus else people_in(text)


def _has_own_name(written: WrittenName) -> bool:
    return bool(written.name) and not written.is_plus_one


def _key(name: str) -> str:
    return name.casefold().replace(";", ",").replace("；", ",").replace("’", "'")


def _household_key(index: int) -> str:
    """Return a key that no list's label can equal, since those have no line breaks."""
    return f"\n{index}"

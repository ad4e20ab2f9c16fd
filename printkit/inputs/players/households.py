"""Reads and writes the `households` setting, and finds the guests whom it names."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printkit.inputs.players.details import NO_DETAILS, Details
from printkit.inputs.players.names import LONGEST_NAME, WrittenName, parse_name, read_name, split_names
from printkit.inputs.typed.plain_values import as_list, as_text, nearest_name
from printkit.party.model import MOST_PLAYERS
from printkit.problems import BadValue, Change, Report

SETTING = "households"
MOST_ERRORS = 10  # since each error searches every name, and its fix repeats every household
MOST_NAMESAKES_OFFERED = 5
SEMICOLON = "[;；]"
# A comma in brackets, or before "Jr.", is part of a name.
COMMA_BETWEEN_NAMES = r"[,，、](?! ?(?i:[js]r|iii?|ph\.?d|esq)\b)(?![^()]{0,50}\))"
LABEL = r"^[^,:()]{1,60}: (?=.*\w)"  # as in "Millers: Susan, Tom"
NUMBERED_NAME = r"(?P<name>.+) #(?P<number>[1-9][0-9]{0,3})"  # "Sam #2" is the second of those called Sam

Household = tuple[WrittenName, ...]


class Guest(NamedTuple):
    """Someone who was listed or typed, with any plus-ones."""

    written: WrittenName
    household: str = ""  # any key that its members share
    plays: bool = True
    details: Details = NO_DETAILS


def read_household(value: object) -> Household:
    """Parse one household: a list of names, or one text with commas or semicolons between them. May raise BadValue."""
    names = split_household(value)
    if len(names) > MOST_PLAYERS:
        raise BadValue("too-many-names", most=MOST_PLAYERS)
    return tuple(map(read_name, names))


def split_household(value: object) -> list[str]:
    """Return the names in one household, given as a list or as a text, unparsed and without empty ones.

    A text is split at its semicolons if it has any, and otherwise at commas and at "and".
    """
    if isinstance(value, str):
        text = as_text(value)
        if re.search(SEMICOLON, text):
            value = re.split(SEMICOLON, text)
        else:
            parts = re.split(COMMA_BETWEEN_NAMES, re.sub(LABEL, "", text))
            value = [name for part in parts for name in _split_couple(part.strip())]
    names = [as_text(name) for name in as_list(value) if name is not None]
    return [name for name in names if name]


def household_text(names: Iterable[str]) -> str:
    """Join a household's names into one text that splits into the same names: with commas, or else semicolons."""
    names = [re.sub(SEMICOLON, ",", name) for name in names]
    with_commas = ", ".join(names)
    if split_household(with_commas) == names:
        return with_commas
    return "; ".join(names) if len(names) > 1 else f"{names[0]};"


def household_texts(guests: Iterable[Guest]) -> list[str]:
    """Return the `households` setting for those guests who play, such as ["Ana, Sam #2"]. A lone member is left out."""
    players = [guest for guest in guests if guest.plays and _has_own_name(guest.written)]
    namesakes = Counter(_name_key(guest.written.name) for guest in players)
    seen = Counter[str]()
    members = defaultdict(list)
    for guest in players:
        name, key = guest.written.name, _name_key(guest.written.name)
        seen[key] += 1
        if guest.household:
            members[guest.household].append(f"{name} #{seen[key]}" if namesakes[key] > 1 else name)
    return [household_text(names) for names in members.values() if len(names) > 1]


def guests_in_households(households: Sequence[Household]) -> list[Guest]:
    """Return a guest for each member of these households, for a party that has no other names."""
    return [Guest(name, _household_key(index)) for index, names in enumerate(households) for name in names]


def with_households(guests: Sequence[Guest], households: Sequence[Household], report: Report) -> list[Guest]:
    """Return the guests with each whom `households` names moved into that household, out of any other.

    A name that matches no guest, or several, is reported as an error.
    """
    finder = _MemberFinder(guests, households)
    grouped = list(guests)
    most_findings = len(report.findings) + MOST_ERRORS
    for index, names in enumerate(households):
        for position, name in enumerate(names):
            # A plus-one goes with whoever brings them, and a nameless guest can't be picked out.
            if _has_own_name(name) and len(report.findings) < most_findings:
                with report.catch_bad_value(SETTING, index):
                    guest_index = finder.claim_guest(_Member(index, position, name))
                    grouped[guest_index] = grouped[guest_index]._replace(household=_household_key(index))
    return grouped


class _Member(NamedTuple):
    """One name in the `households` setting, and where it stands."""

    household_index: int
    position: int  # within that household
    written: WrittenName


class _MemberFinder:
    """Finds the one guest whom each name in the `households` setting stands for."""

    def __init__(self, guests: Sequence[Guest], households: Sequence[Household]) -> None:
        """Index the guests by name, and work out which names the households leave ambiguous."""
        self.guests = guests
        self.households = households
        self.indexes_by_name: dict[str, list[int]] = {}  # those who play come first
        for index, guest in sorted(enumerate(guests), key=lambda pair: not pair[1].plays):
            if _has_own_name(guest.written):
                self.indexes_by_name.setdefault(_name_key(guest.written.name), []).append(index)

        mentioned = [name.name for names in households for name in names if _has_own_name(name)]
        mention_counts = Counter(map(_name_key, mentioned))
        picked_by_number = set(map(self._find_numbered_guest, mentioned))
        # Namesakes who aren't picked by number are taken in order, from the end of these reversed lists.
        self.unclaimed = {
            key: [index for index in reversed(indexes) if index not in picked_by_number]
            for key, indexes in self.indexes_by_name.items()
        }
        self.ambiguous_names = {key for key, indexes in self.unclaimed.items() if len(indexes) > mention_counts[key]}
        self.household_of_guest: dict[int, int] = {}

    def claim_guest(self, member: _Member) -> int:
        """Return the index of the guest whom a household's member names, and note that this household has them.

        Raises BadValue if no guest or several have that name, or if another household has the guest already.
        """
        name = member.written
        index = self._find_numbered_guest(name.name)
        if index is None:
            index = self._take_next_namesake(member)
        guest = self.guests[index]
        if guest.plays and name.plus > guest.written.plus:
            raise self._not_a_guest_error(member, str(name), str(guest.written))
        if self.household_of_guest.setdefault(index, member.household_index) != member.household_index:
            fix = self._fix_replacing(member, None)
            raise BadValue("two-households", fix, code="conflict", name=name.name, replacements=[""])
        return index

    def _find_numbered_guest(self, name: str) -> int | None:
        """Return the index of the second Sam for "Sam #2", or None if the name has no number or no such guest."""
        match = re.fullmatch(NUMBERED_NAME, name)
        if not match or _name_key(name) in self.indexes_by_name:
            return None
        namesakes, number = self.indexes_by_name.get(_name_key(match["name"]), []), int(match["number"])
        return namesakes[number - 1] if number <= len(namesakes) else None

    def _take_next_namesake(self, member: _Member) -> int:
        """Return the index of the first unclaimed guest with the member's name, or of the last if all are claimed.

        Raises BadValue if nobody has the name, or if more have it than the households mention.
        """
        name = member.written.name
        key = _name_key(name)
        if key not in self.indexes_by_name:
            known = [self.guests[indexes[0]].written.name for indexes in self.indexes_by_name.values()]
            raise self._not_a_guest_error(member, name, nearest_name(name, known))
        namesakes = self.indexes_by_name[key]
        if key in self.ambiguous_names:
            offered = min(len(namesakes), MOST_NAMESAKES_OFFERED)
            choices = [f"{name} #{number}" for number in range(1, offered + 1)]
            fixes = [self._fix_replacing(member, choice) for choice in choices]
            raise BadValue("which-namesake", *fixes, name=name, count=len(namesakes), replacements=choices)
        return self.unclaimed[key].pop() if self.unclaimed[key] else namesakes[-1]

    def _not_a_guest_error(self, member: _Member, typed: str, nearest: str | None) -> BadValue:
        """Return the error for a member who isn't a guest. Its fix uses the `nearest` name, or else removes them."""
        fix = self._fix_replacing(member, nearest)
        return BadValue(
            "not-a-guest", fix, code="unknown-name", name=typed, guess=nearest, replacements=[nearest or ""]
        )

    def _fix_replacing(self, member: _Member, new_name: str | None) -> Change:
        """Return the change to the `households` setting that renames one member, or removes them if given None."""
        households = [list(map(str, names)) for names in self.households]
        households[member.household_index][member.position] = new_name or ""
        texts = [household_text(filter(None, names)) for names in households if any(names)]
        return {SETTING: texts or None}


def _split_couple(text: str) -> list[str]:
    """Split "Ana & Ben" or "Ana and Ben" into names. "Ana & guest" stays whole, as one name with a plus-one."""
    return [text] if len(text) > LONGEST_NAME or parse_name(text).plus else split_names(text)


def _has_own_name(written: WrittenName) -> bool:
    """Return False for a nameless guest and for "Ana's +1", and True for anyone else."""
    return bool(written.name) and not written.is_plus_one


def _name_key(name: str) -> str:
    """Return a key for comparing names, which ignores case, the kind of apostrophe, and a semicolon for a comma."""
    return name.casefold().replace(";", ",").replace("；", ",").replace("’", "'")


def _household_key(index: int) -> str:
    """Return the key for the household at this index of the setting. No list's label has such a line break."""
    return f"\n{index}"

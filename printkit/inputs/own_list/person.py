"""The record of one person on the host's own list."""

from collections.abc import Iterable
from typing import NamedTuple

from printkit.inputs.players.contacts import without_contacts
from printkit.inputs.players.details import NO_DETAILS, Details
from printkit.inputs.players.households import Guest
from printkit.inputs.players.names import LONGEST_NAME, WrittenName, parse_unchecked_name, read_name
from printkit.problems import BadValue

LONGEST_STORED_NAME = 20 * LONGEST_NAME  # characters; a name that is too long must be kept, so that it can be refused


class Person(NamedTuple):
    """Someone as the host has them now, and as the last guest list had them. The difference is a correction."""

    id: str
    name: str  # as typed, with any "+1". It is empty for a player with no name
    plays: bool = True
    is_removed: bool = False  # if so, they are remembered only so that the next list doesn't bring them back
    household: str = ""  # a key that its members share
    has_own_household: bool = False  # True if the host chose it, so that no list changes it
    listed_as: str | None = None  # their name on the last list, or None for someone who was on no list
    listed_plays: bool | None = None  # their answer on the last list, or None if that was in doubt
    contact: str = ""  # the digest of their email or phone number
    taught_answer: str = ""  # the digest of their answer, if the host had to say what that answer means
    part_of: str = ""  # the id of the person whose name this one was split from
    details: Details = NO_DETAILS  # from the list that has just been read. They are stored as settings, and not here

    @property
    def written(self) -> WrittenName:
        """Their name, parsed into the name proper and its plus-ones. One that is too long is cut, and not refused."""
        try:
            return read_name(self.name)
        except BadValue:
            return parse_unchecked_name(self.name)

    @property
    def is_renamed(self) -> bool:
        """True if they came from a guest list, and the host has changed their name since."""
        return self.listed_as is not None and self.name != self.listed_as

    @property
    def is_left_out_by_host(self) -> bool:
        """True if the host removed them, or unticked them although they said yes."""
        return self.is_removed or (not self.plays and self.listed_plays is True)

    @property
    def guest(self) -> Guest:
        """This person as a `Guest`: their name, their household and whether they play, with no history."""
        return Guest(self.written, self.household, self.plays, self.details)


def names_of_players(people: Iterable[Person]) -> list[str]:
    """Return the names of those who play, without contacts, as the `names` setting. A nameless player gives ""."""
    return [storable_name(person.name) for person in people if person.plays]


def storable_name(name: str) -> str:
    """Return a typed name that is safe to store: not too long, and without any email or phone number."""
    return without_contacts(name.strip()[:LONGEST_STORED_NAME])

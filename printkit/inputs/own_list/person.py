"""The record of one person on the host's own list."""

from collections.abc import Iterable
from typing import NamedTuple

from printkit.inputs.contacts import without_contacts
from printkit.inputs.households import Guest
from printkit.inputs.names import LONGEST_NAME, WrittenName, parse_name, read_name
from printkit.plain_text import tidy
from printkit.problems import BadValue


class Person(NamedTuple):
    """What the host has made of someone, and what the last guest list said. The difference is their correction."""

    id: str
    name: str  # as typed, with any "+1". It is empty for a player with no name
    plays: bool = True
    is_removed: bool = False  # and remembered only so that the next list doesn't bring them back
    household: str = ""  # a key that its members share
    has_own_household: bool = False  # which the host chose, so that no list changes it
    listed_as: str | None = None  # None for someone who was on no list
    listed_plays: bool | None = None  # None if the list left that in doubt
    contact: str = ""  # the digest of their email or phone number
    taught_answer: str = ""  # the digest of their answer, if the host had to say what that answer means
    part_of: str = ""  # the id of the person whose name this one was split from

    @property
    def written(self) -> WrittenName:
        """The name and its plus-ones. One that is too long is cut here, and refused where the names are checked."""
        try:
            return read_name(self.name)
        except BadValue:
            return parse_name(tidy(self.name[: 10 * LONGEST_NAME]))

    @property
    def is_renamed(self) -> bool:
        return self.listed_as is not None and self.name != self.listed_as

    @property
    def is_taken_out(self) -> bool:
        """Whether it was the host, and not their own answer, that left them out."""
        return self.is_removed or (not self.plays and self.listed_plays is True)

    @property
    def guest(self) -> Guest:
        return Guest(self.written, self.household, self.plays)


def names_of(people: Iterable[Person]) -> list[str]:
    """Return the value of `names` that gives those who play, with an empty text for each who has no name."""
    return [storable(person.name) for person in people if person.plays]


def storable(name: str) -> str:
    """Return a typed name without any email or phone number."""
    return without_contacts(name.strip()[: 20 * LONGEST_NAME])

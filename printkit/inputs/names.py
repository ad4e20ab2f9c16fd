"""Reads a name as it is written, in a list or by the host: "Ana", "Ana +1", "Ana (host) <ana@example.org>"."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from printkit.inputs.contacts import without_contacts
from printkit.inputs.glossaries import any_of
from printkit.inputs.values import as_text, printed_text
from printkit.party.player import UNNAMED, Player
from printkit.problems import BadValue

LONGEST_NAME = 100
LONGEST_PLUS = 25
PLUS = re.compile(
    r"[ ,]*\(?(?:(?<!\d)\+ ?|\bplus[ -])(?P<count>\d{1,2}|one|two|guest)(?: guests?)?\)?$"
    r"| (?:&|and|\+) guest$",
    re.IGNORECASE,
)
LEADING_MARK = re.compile(r"^[~@＠] ?(?=[^\W\d])")  # as chats put before a name


class WrittenName(NamedTuple):
    """One name, and those who come with it."""

    name: str
    plus: int = 0
    is_plus_one: bool = False  # "Ana's +1", who has a line of their own

    @property
    def players(self) -> list[Player]:
        if not self.name:
            return [UNNAMED] * (1 + self.plus)
        guests = (Player(self.name, True, number if self.plus > 1 else 0) for number in range(1, self.plus + 1))
        return [Player(self.name, self.is_plus_one), *guests]

    @property
    def as_typed(self) -> list[str]:
        """What a host would type for these players. With no name to put "+1" after, that is a blank for each."""
        return [str(self)] if self.name else [""] * (1 + self.plus)

    def __str__(self) -> str:
        """Text that is read as this again."""
        if self.is_plus_one:
            return f"{self.name}’s +1"
        return f"{self.name} +{self.plus}".strip() if self.plus else self.name


def written_names(players: Iterable[Player]) -> list[WrittenName]:
    """The names that give these players. Plus-ones who have numbers follow whoever brings them."""
    names: list[WrittenName] = []
    for player in players:
        if player.number:
            names[-1] = names[-1]._replace(plus=player.number)
        elif player.is_plus_one and names[-1:] == [WrittenName(player.name)]:
            names[-1] = names[-1]._replace(plus=1)
        else:
            names.append(WrittenName(player.name, is_plus_one=player.is_plus_one))
    return names


def read_name(value: object) -> WrittenName:
    typed = as_text(value)
    if len(typed) > 10 * LONGEST_NAME:
        raise BadValue("long-text", text=without_contacts(typed[:1000]), length=len(typed), most=LONGEST_NAME)
    return within_limit(parse_name(LEADING_MARK.sub("", typed)))


def within_limit(name: WrittenName) -> WrittenName:
    printed_text(name.name, LONGEST_NAME)
    return name


def parse_name(text: str) -> WrittenName:
    text, plus = split_plus(without_role(without_contacts(text)))
    if plus == 1 and text.endswith(("'s", "’s")):
        return WrittenName(text[:-2], is_plus_one=True)
    return WrittenName(without_role(text), plus)


def split_plus(text: str) -> tuple[str, int]:
    """Gives Ana and 1 for "Ana +1"."""
    if " " in text and (companion := _companion().search(text, max(1, len(text) - 2 * LONGEST_PLUS))):
        text = f"{text[: companion.start()]} +1"
    match = PLUS.search(text, max(0, len(text) - LONGEST_PLUS))
    if not match or not match.start():
        return text, 0
    count = (match["count"] or "").lower()
    return text[: match.start()], int(count) if count.isdigit() else 2 if count == "two" else 1


def people_in(name: str) -> list[str]:
    """A name that may be several, cut wherever it could be."""
    # In a long name, a one-letter "and" joins two surnames: José Ortega y Gasset.
    joiner = ("(?![ye] )" if len(name.split()) > 3 and "," not in name else "") + any_of("and")
    between = rf"(?:[&＆/;、，]|,(?! ?(?i:[js]r|i+v?|ph\.?d|m\.?d|esq)\b)|\+(?! ?\d)| {joiner} )(?![^()]*\))"
    return [part for each in re.split(between, name) if (part := each.strip())]


def without_role(text: str) -> str:
    """Removes a role such as "(host)" or "- organizer". A bare word stays, since it may be a surname."""
    return (" " in text and _role().sub("", text).strip()) or text


def is_role(text: str) -> bool:
    return bool(re.fullmatch(rf"(?i){any_of('roles')}", text))


@cache
def _role() -> re.Pattern[str]:
    role = any_of("roles")
    # After a comma a short one is more likely a first name: "Wang, You".
    roles = rf"(?i:{role}(?:(?:, | ?/ ?| & ){role}){{0,3}})"
    return re.compile(rf" ?[(\[]{roles}[)\]]|(?:\s{{1,2}}[-–—|·•] ?|: |, (?=\w{{6}})|\t\t?){roles}$")


@cache
def _companion() -> re.Pattern[str]:
    """What other languages put after a name, where English has "and guest"."""
    return re.compile(rf"[ ,]+\(?{any_of('companions')}\)?$", re.IGNORECASE)

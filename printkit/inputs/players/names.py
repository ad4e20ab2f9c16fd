"""Parses a name as it is written, in a list or by the host: "Ana", "Ana +1", "Ana (host) <ana@example.org>"."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from printkit.inputs.players.contacts import without_contacts
from printkit.inputs.typed.glossaries import any_of
from printkit.inputs.typed.plain_values import as_text, read_text
from printkit.party.player import UNNAMED, Player
from printkit.plain_text import tidy
from printkit.problems import BadValue

LONGEST_NAME = 100  # characters, once any contact, role and "+1" are taken off
LONGEST_TYPED_NAME = 10 * LONGEST_NAME  # characters, with those
LONGEST_PLUS = 25  # characters, as in " (plus two guests)"
PLUS = re.compile(
    r"[ ,]*\(?(?:(?<!\d)\+ ?|\bplus[ -])(?P<count>\d{1,2}|one|two|guest)(?: guests?)?\)?$"
    r"| (?:&|and|\+) guest$",
    re.IGNORECASE,
)
LEADING_MARK = re.compile(r"^[~@＠] ?(?=[^\W\d])")  # as chats put before a name
COMMA_BETWEEN_NAMES = r",(?! ?(?i:[js]r|i+v?|ph\.?d|m\.?d|esq)\b)"  # and not before "Jr." or the like
OUTSIDE_BRACKETS = r"(?![^()]*\))"


class WrittenName(NamedTuple):
    """A guest's name, and how many unnamed plus-ones come with them."""

    name: str
    plus: int = 0
    is_plus_one: bool = False  # True for "Ana's +1" on a line of their own, whose `name` is then Ana

    @property
    def players(self) -> list[Player]:
        """A `Player` for the guest and then one for each plus-one, with no ids or households yet."""
        if not self.name:
            return [UNNAMED] * (1 + self.plus)
        numbers = [0] if self.plus == 1 else range(1, self.plus + 1)  # a single plus-one needs no number
        plus_ones = [Player(self.name, is_plus_one=True, number=number) for number in numbers]
        return [Player(self.name, self.is_plus_one), *plus_ones]

    @property
    def as_typed(self) -> list[str]:
        """The values of `names` that give these players: ["Ana +1"], or a "" for each player if there is no name."""
        return [str(self)] if self.name else [""] * (1 + self.plus)

    def __str__(self) -> str:
        """Return text that parses back into this name, such as "Ana +2" or "Ana’s +1"."""
        if self.is_plus_one:
            return f"{self.name}’s +1"
        return f"{self.name} +{self.plus}".strip() if self.plus else self.name


def written_names(players: Iterable[Player]) -> list[WrittenName]:
    """Return the names that give these players, with each plus-one folded into the guest before, as in "Ana +2"."""
    names: list[WrittenName] = []
    for player in players:
        if player.number:
            names[-1] = names[-1]._replace(plus=player.number)
        elif player.is_plus_one and names and names[-1] == WrittenName(player.name):
            names[-1] = names[-1]._replace(plus=1)
        else:
            names.append(WrittenName(player.name, is_plus_one=player.is_plus_one))
    return names


def read_name(value: object) -> WrittenName:
    """Parse one value of the `names` setting. Raises BadValue if it isn't a single text, or is too long."""
    typed = as_text(value)
    if len(typed) > LONGEST_TYPED_NAME:
        quoted = without_contacts(typed[:LONGEST_TYPED_NAME])
        raise BadValue("long-text", text=quoted, length=len(typed), most=LONGEST_NAME)
    return check_name_length(parse_name(LEADING_MARK.sub("", typed)))


def check_name_length(name: WrittenName) -> WrittenName:
    """Return the name unchanged, or raise BadValue if it is too long to print."""
    read_text(name.name, LONGEST_NAME)
    return name


def parse_name(text: str) -> WrittenName:
    """Split text into a name and its number of plus-ones. Any email, phone number or role is dropped."""
    name, plus = split_plus(without_role(without_contacts(text)))
    if plus == 1 and name.endswith(("'s", "’s")):
        return WrittenName(name[:-2], is_plus_one=True)
    return WrittenName(without_role(name), plus)


def parse_unchecked_name(text: str) -> WrittenName:
    """Parse a name that may have control characters or be of any length. A huge one is cut, and nothing is raised."""
    return parse_name(tidy(text[:LONGEST_TYPED_NAME]))


def split_plus(text: str) -> tuple[str, int]:
    """Return the text without any plus-ones at its end, and their number: "Ana +2" gives ("Ana", 2)."""
    if " " in text:
        companion = _companion_pattern().search(text, max(1, len(text) - 2 * LONGEST_PLUS))
        if companion:
            text = f"{text[: companion.start()]} +1"
    match = PLUS.search(text, max(0, len(text) - LONGEST_PLUS))
    if not match or match.start() == 0:
        return text, 0
    name, count = text[: match.start()], (match["count"] or "").lower()
    if count.isdigit():
        return name, int(count)
    return name, 2 if count == "two" else 1


def split_names(text: str) -> list[str]:
    """Split text at every mark or "and" that may stand between two names: "Ana & Ben" gives ["Ana", "Ben"]."""
    word_for_and = any_of("and")
    if len(text.split()) > 3 and "," not in text:
        # In a long name, a one-letter "and" joins two surnames: José Ortega y Gasset.
        word_for_and = f"(?![ye] ){word_for_and}"
    between = rf"(?:[&＆/;、，]|{COMMA_BETWEEN_NAMES}|\+(?! ?\d)| {word_for_and} ){OUTSIDE_BRACKETS}"
    return [part.strip() for part in re.split(between, text) if part.strip()]


def without_role(text: str) -> str:
    """Return a name without a role such as "(host)" or "- organizer". A bare word stays, as it may be a surname."""
    if " " not in text:
        return text
    return _role_pattern().sub("", text).strip() or text


def is_role(text: str) -> bool:
    """Return True if the whole text is a role that lists put beside a name, such as "Organizer", in any language."""
    return bool(re.fullmatch(rf"(?i){any_of('roles')}", text))


@cache
def _role_pattern() -> re.Pattern[str]:
    """Return a regex for up to four roles in brackets, or at the end of a name after a dash, colon, comma or tab."""
    role = any_of("roles")
    roles = rf"(?i:{role}(?:(?:, | ?/ ?| & ){role}){{0,3}})"
    # After a comma a short one is more likely a first name: "Wang, You".
    separator = r"(?:\s{1,2}[-–—|·•] ?|: |, (?=\w{6})|\t\t?)"
    return re.compile(rf" ?[(\[]{roles}[)\]]|{separator}{roles}$")


@cache
def _companion_pattern() -> re.Pattern[str]:
    """Return a regex for other languages' "and guest" at the end of a name, such as "mit Begleitung"."""
    return re.compile(rf"[ ,]+\(?{any_of('companions')}\)?$", re.IGNORECASE)

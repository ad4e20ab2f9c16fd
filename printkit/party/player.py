"""The record of one player."""

from typing import NamedTuple

NO_HOUSEHOLD = 0
LONGEST_WISHES = 400  # characters, for one person


class Player(NamedTuple):
    """Someone who plays. A plus-one has no name of their own, so theirs is that of whoever brings them."""

    name: str
    is_plus_one: bool = False
    number: int = 0  # from 1 among several plus-ones whom one person brings, and otherwise 0
    id: int = 0  # tells namesakes apart within a party, counting from 1
    household: int = NO_HOUSEHOLD  # the same for all its members, counting from 1
    brought_by: int | None = None  # the id of whoever brings this plus-one, if they play too
    wishes: str = ""  # for whoever draws their name. Only that person's slip or link may show them

    @property
    def in_english(self) -> str:
        """The player's name for JSON and Python, where a plus-one's is in English: "Ana’s guest" or "Ana’s guest 2"."""
        return f"{self.name}’s guest {self.number or ''}".strip() if self.is_plus_one else self.name


UNNAMED = Player("")  # on paper, a line to write on

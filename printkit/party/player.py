"""Someone who plays, and can be told from the others."""

from typing import NamedTuple


class Player(NamedTuple):
    """A plus-one has no name of their own, so theirs is that of whoever brings them."""

    name: str
    is_plus_one: bool = False
    number: int = 0  # among several whom one person brings

    @property
    def in_english(self) -> str:
        """The name that programs are told. On paper, a plus-one's is in the kit's language."""
        return f"{self.name}’s guest {self.number or ''}".strip() if self.is_plus_one else self.name


UNNAMED = Player("")  # on paper, a line to write on

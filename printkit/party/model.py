"""The record of a party, once its settings have been read."""

from dataclasses import dataclass, field, replace

from printkit.game.family import FamilyRules
from printkit.game.forecast import Pace
from printkit.game.host_writing import HostWriting
from printkit.game.pairing import Pairing
from printkit.game.setup import Setup
from printkit.languages import split_tag
from printkit.party.budget import Budget
from printkit.party.circles import circle_sizes
from printkit.party.clock import Slot
from printkit.party.event import Event
from printkit.party.people import People
from printkit.party.player import Player

FEWEST_PLAYERS, MOST_PLAYERS = 3, 2000
MOST_CIRCLES = 200
LONGEST_LINE = 200  # The most characters in a title, a place, a date or a theme.
FIRST_SHUFFLE = 1

AnySetup = Setup[FamilyRules]


@dataclass(frozen=True)
class Party:
    """Everything that the host said about the people, the event and the game. How to print it is no part of this."""

    people: People
    budget: Budget
    setup: AnySetup
    extra_rules: tuple[str, ...]
    writing: HostWriting
    gift_theme: str
    event: Event
    pace: Pace
    pile_only: bool
    shuffle: int | None
    game_name: str
    frozen_word: str
    language: str
    pairing: Pairing = field(default=Pairing(), repr=False)  # For a draw, by index into `named_players`.
    # Those of `households`, `never`, `must` and `wishes` that the host didn't give, and so a draw's file may supply.
    left_to_draw: frozenset[str] = field(default=frozenset(), repr=False, compare=False)

    @property
    def players(self) -> int:
        """The head count, which is 0 if nobody has been counted yet."""
        return self.people.head_count

    @property
    def named_players(self) -> tuple[Player, ...]:
        """The players who have a name. The others get a line to write on."""
        return self.people.named

    @property
    def slot(self) -> Slot:
        """The time that the host has set aside for the game."""
        return self.event.slot

    @property
    def circle_sizes(self) -> tuple[int, ...]:
        """The number of players in each circle, largest first."""
        return circle_sizes(self.players, self.setup.circles)

    def in_second_language(self, language: str | None) -> "Party | None":
        """Return the same party in another language. Return None if `language` is None or is the party's own."""
        if not language or split_tag(language)[0] == split_tag(self.language)[0]:
            return None
        return replace(self, language=language)

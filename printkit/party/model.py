"""The party, once it has been read."""

import datetime
from dataclasses import dataclass, replace

from printkit.game.families import AnyRules
from printkit.game.forecast import Pace
from printkit.game.setup import Setup
from printkit.languages import split_tag
from printkit.party.budget import Budget
from printkit.party.circles import circle_sizes
from printkit.party.clock import Arrival, Clock, Slot
from printkit.party.player import Player

FEWEST_PLAYERS, MOST_PLAYERS = 3, 2000
MOST_CIRCLES = 200
LONGEST_LINE = 200  # a title, place, date or theme
FIRST_SHUFFLE = 1

AnySetup = Setup[AnyRules]


@dataclass(frozen=True)
class Invitation:
    """What only the invitation says."""

    host: str
    arrive: str
    arrival: Arrival | None  # if `arrive` is a time that can be read
    arrives_at: Clock | None  # the first time in `arrive`, whatever words stand round it
    rsvp_by: datetime.date | str
    note: str
    arrive_from: bool = False  # whether `arrive` needs a "from" put before it

    def restated(self) -> "Invitation":
        """A copy for a second language, where the arrival is a plain time and not the host's own words."""
        arrival = self.arrival
        return replace(self, arrive=str(arrival.time), arrive_from=arrival.is_from) if arrival else self


@dataclass(frozen=True)
class Party:
    players: int
    named: tuple[Player, ...]  # the other players have a line to write on
    budget: Budget
    setup: AnySetup
    extra_rules: tuple[str, ...]
    gift_theme: str
    title: str
    date: datetime.date | str
    place: str
    url: str
    invitation: Invitation
    slot: Slot
    pace: Pace
    pile_only: bool
    shuffle: int | None
    game_name: str
    frozen_word: str
    language: str

    @property
    def circle_sizes(self) -> tuple[int, ...]:
        return circle_sizes(self.players, self.setup.circles)

    def in_second_language(self, language: str | None) -> "Party | None":
        """The same party in that language, or None if that is no other language."""
        if not language or split_tag(language)[0] == split_tag(self.language)[0]:
            return None
        return replace(self, language=language, invitation=self.invitation.restated())

"""The party, once it has been read."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from printkit.game.families import AnyRules
from printkit.game.forecast import Pace
from printkit.game.setup import Setup
from printkit.languages import ENGLISH, split_tag
from printkit.party.budget import Budget
from printkit.party.clock import Arrival, Slot
from printkit.party.player import Player

FEWEST_PLAYERS, MOST_PLAYERS = 3, 2000
MOST_CIRCLES = 200
LONGEST_LINE = 200  # a title, place, date or theme
FIRST_SHUFFLE = 1

AnySetup = Setup[AnyRules]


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
    url: str
    slot: Slot
    pace: Pace
    pile_only: bool
    shuffle: int | None
    details: Mapping[str, object] = field(hash=False)  # the settings that only templates read, such as `place`
    language: str = ENGLISH
    arrival: Arrival | None = None  # if `arrive` is a time that can be read

    def in_second_language(self, language: str | None) -> "Party | None":
        """None unless it is another language. The host's words for the arrival give way to its time."""
        if not language or split_tag(language)[0] == split_tag(self.language)[0]:
            return None
        arrive = {"arrive": str(self.arrival.time), "arrive_from": self.arrival.is_from} if self.arrival else {}
        return replace(self, language=language, details={**self.details, **arrive})

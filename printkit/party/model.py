"""The party, once it has been read."""

import datetime
from dataclasses import dataclass

from printkit.game.forecast import Pace
from printkit.party.budget import Budget
from printkit.party.clock import Slot
from printkit.party.setup import Setup

FEWEST_PLAYERS, MOST_PLAYERS = 3, 2000
MOST_CIRCLES = 200


@dataclass(frozen=True)
class Party:
    players: int
    names: tuple[str, ...]
    budget: Budget
    setup: Setup
    extra_rules: tuple[str, ...]
    gift_theme: str
    title: str
    date: datetime.date | str
    place: str
    url: str
    slot: Slot
    pace: Pace

"""The people of a party: how many play, who they are, and who lives with whom."""

from collections import defaultdict
from typing import NamedTuple

from printkit.party.player import Player


class People(NamedTuple):
    """How many play, and those of them who have names."""

    head_count: int  # 0 if it can't be told. One that the host typed may exceed those who are listed
    named: tuple[Player, ...] = ()
    nameless: int = 0  # how many were listed with no name, such as by an email alone

    def households(self) -> dict[int, list[Player]]:
        """Return the members of each household who have a name of their own, by the household's number."""
        members = defaultdict(list)
        for player in self.named:
            if player.household and player.name and not player.is_plus_one:
                members[player.household].append(player)
        return dict(members)

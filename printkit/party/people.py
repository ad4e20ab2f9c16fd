"""The people of a party: how many play, who they are, and who lives with whom."""

from collections import defaultdict
from typing import NamedTuple

from printkit.party.player import Player


class People(NamedTuple):
    """How many play, and those of them who have names."""

    head_count: int  # 0 if it can't be told. One that the host typed may exceed those who are listed
    named: tuple[Player, ...] = ()
    nameless: int = 0  # how many were listed with no name, such as by an email alone
    remote: frozenset[int] = frozenset()  # the indexes in `named` of those who join by video
    is_all_remote: bool = False  # whether everyone does, named or not

    @property
    def has_remote(self) -> bool:
        """Whether anyone joins by video."""
        return self.is_all_remote or bool(self.remote)

    @property
    def remote_indexes(self) -> list[int]:
        """The index of each remote player, where those with no name are counted on from the named ones."""
        return list(range(self.head_count)) if self.is_all_remote else sorted(self.remote)

    def households(self) -> dict[int, list[Player]]:
        """Return the members of each household who have a name of their own, by the household's number."""
        members = defaultdict(list)
        for player in self.named:
            if player.household and player.name and not player.is_plus_one:
                members[player.household].append(player)
        return dict(members)

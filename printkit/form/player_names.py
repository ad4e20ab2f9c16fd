"""The names by which a setting refers to the players on the host's list."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from printkit.inputs.own_list.person import Person


class PlayerNames:
    """Finds a named player's name from their row's id, and their id from a name."""

    def __init__(self, people: Sequence[Person]) -> None:
        """Note the players among these people. Namesakes are numbered in the list's order, as in "Sam #2"."""
        written = {person.id: person.written for person in people if person.plays}
        names = {id: str(name._replace(plus=0)) for id, name in written.items() if name.name}
        totals = Counter(name.casefold() for name in names.values())
        seen = Counter[str]()
        self.by_id: dict[str, str] = {}
        for id, name in names.items():
            key = name.casefold()
            seen[key] += 1
            self.by_id[id] = f"{name} #{seen[key]}" if totals[key] > 1 else name

    def id_of(self, name: str) -> str:
        """Return the id of the player with this name, in upper or lower case. Raise KeyError if nobody has it."""
        return self._id_by_name[name.strip().casefold()]

    @cached_property
    def _id_by_name(self) -> dict[str, str]:
        """Each player's id, by their name in lower case."""
        return {name.casefold(): id for id, name in self.by_id.items()}

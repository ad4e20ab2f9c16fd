"""Finds the player whom a setting names."""

from collections.abc import Sequence

from printkit.inputs.players.name_keys import loose_key
from printkit.inputs.typed.plain_values import nearest_name


class NameFinder:
    """Looks names up in a list, whatever their case. Accents and punctuation count only where they tell names apart."""

    def __init__(self, names: Sequence[str]) -> None:
        """Index the names. A blank one can't be found."""
        self.names = names
        self._exact = {name.casefold(): index for index, name in enumerate(names) if name}
        self._loose: dict[str, int | None] = {}
        for index in self._exact.values():
            key = loose_key(names[index])
            self._loose[key] = None if key in self._loose else index

    def find(self, name: str) -> int | None:
        """Return the index of this name, or None if it isn't in the list."""
        index = self._exact.get(name.casefold())
        return self._loose.get(loose_key(name)) if index is None else index

    def __contains__(self, name: object) -> bool:
        """Return True if this name is in the list, apart from its case."""
        return str(name).casefold() in self._exact

    def nearest(self, name: str) -> str | None:
        """Return the listed name that this one most likely misspells or shortens, or None if none is close."""
        return nearest_name(name, filter(None, self.names))

"""What the board calls each player and each gift."""

from collections import defaultdict
from functools import lru_cache

from printkit.board.steal.saved import SavedStealGame
from printkit.words.phrasebook import Phrasebook


class Names:
    """Names the players and gifts of one game, in its language. Seats and gifts are given as indexes from 0."""

    def __init__(self, saved: SavedStealGame, players: int, book: Phrasebook) -> None:
        """Index the names of the game's first `players` seats, in order to find those who share a name."""
        self._saved, self._book = saved, book
        self._gift_word = book.look_up("steal/cutouts.tags.gift")
        self._seats_by_name: dict[str, list[int]] = defaultdict(list)
        for seat, player in enumerate(saved.seats[:players]):
            self._seats_by_name[player.name].append(seat)

    def player(self, seat: int) -> str:
        """Return what to call a player: "Ana", or "Number 3" if they have no name, or "Sam (2)" if they share one.

        Players who share a name are told apart by their slips' numbers or, with no slips, by who plays first.
        """
        player = self._saved.seats[seat]
        if not player.name:
            return self.slip(seat)
        namesakes = self._seats_by_name[player.name]
        if len(namesakes) <= 1:
            return player.name
        number = player.number or namesakes.index(seat) + 1
        return f"{player.name} ({number})"

    def slip(self, seat: int) -> str:
        """Return the words on a player's slip, such as "Number 3", or "" for a player who has none."""
        number = self._saved.seats[seat].number
        return _slip_text(self._book, f"{self._saved.circle}{number}") if number else ""

    def tag(self, gift: int) -> str:
        """Return the number on a gift's tag, after any circle's letter, such as "3" or "B3"."""
        return f"{self._saved.circle}{gift + 1}"

    def gift(self, gift: int) -> str:
        """Return a gift's name as its tag prints it, such as "Gift 3"."""
        return f"{self._gift_word} {self.tag(gift)}"

    def note(self, gift: int) -> str:
        """Return the host's note of what a gift is, such as "mug", or "" if there is none."""
        notes = self._saved.notes
        return notes[gift] if gift < len(notes) else ""

    def gift_with_note(self, gift: int, label: str = "") -> str:
        """Return a gift's name followed by any label and any note, such as "Gift 3 (mug)" or "Gift 3 · R1 (mug)"."""
        name, note = f"{self.gift(gift)} · {label}" if label else self.gift(gift), self.note(gift)
        return f"{name} ({note})" if note else name


@lru_cache(maxsize=512)
def _slip_text(book: Phrasebook, number: str) -> str:
    """Return the words for a slip's number, such as "Number B3". It is cached, since every tap names every player."""
    return book.say("board.number", {"number": number})

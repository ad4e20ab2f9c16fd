"""What the board calls each player and each gift."""

from collections import defaultdict
from functools import lru_cache

from printkit.board.saved import Saved
from printkit.words.phrasebook import Phrasebook

LONGEST_TYPED = 80  # of a name or a note


class Names:
    def __init__(self, saved: Saved, players: int, book: Phrasebook) -> None:
        self._saved, self._book = saved, book
        self._gift_word = book.look_up("steal/cutouts.tags.gift")
        self._seats_of: dict[str, list[int]] = defaultdict(list)
        for seat, player in enumerate(saved.seats[:players]):
            self._seats_of[player.name].append(seat)

    def player(self, seat: int) -> str:
        """Namesakes are told apart by their slips or, with none, by who plays first."""
        player = self._saved.seats[seat]
        if not player.name:
            return self.slip(seat)
        namesakes = self._seats_of[player.name]
        return f"{player.name} ({player.number or namesakes.index(seat) + 1})" if len(namesakes) > 1 else player.name

    def slip(self, seat: int) -> str:
        """Such as "Number 3", or nothing for a player who has none."""
        number = self._saved.seats[seat].number
        return _numbered(self._book, f"{self._saved.circle}{number}") if number else ""

    def tag(self, gift: int) -> str:
        return f"{self._saved.circle}{gift + 1}"

    def gift(self, gift: int) -> str:
        """As its tag has it."""
        return f"{self._gift_word} {self.tag(gift)}"

    def note(self, gift: int) -> str:
        notes = self._saved.notes
        return notes[gift] if gift < len(notes) else ""

    def described(self, gift: int) -> str:
        return f"{self.gift(gift)} ({note})" if (note := self.note(gift)) else self.gift(gift)


@lru_cache(maxsize=512)  # every tap names every player
def _numbered(book: Phrasebook, number: str) -> str:
    return book.say("board.number", {"number": number})

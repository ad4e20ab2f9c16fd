"""Follows the remote players' gifts, which the engine doesn't tell apart from those in the room."""

from collections.abc import Sequence

from printkit.board.steal.saved import Seat
from printkit.game.steal.live import LiveGame
from printkit.party.remote import label_text


class RemoteGifts:
    """Which remote gifts are still in the pile, and which gift each of the others became. Labels are numbers from 1."""

    def __init__(self, game: LiveGame, seats: Sequence[Seat]) -> None:
        """Start with the gifts of these seats in the pile of `game`, which has yet to be played."""
        self._game = game
        self.owner_of_label: dict[int, int] = {}  # each owner's seat
        self.label_of_gift: dict[int, int] = {}  # for the remote gifts that have left the pile
        self.in_pile: set[int] = set()  # labels
        self.withdrawn = 0  # how many were taken out of the pile, because their owners never came
        for index, seat in enumerate(seats):
            self.add(index, seat.labels)

    def add(self, seat: int, labels: Sequence[int]) -> None:
        """Put a player's remote gifts, if any, in the pile. Raise ValueError if a label is taken."""
        if not self.owner_of_label.keys().isdisjoint(labels):
            raise ValueError("two gifts have one label")
        self.owner_of_label |= dict.fromkeys(labels, seat)
        self.in_pile.update(labels)

    def withdraw(self, seat: int) -> None:
        """Take the gifts of a player who never came out of the pile."""
        theirs = {label for label in self.in_pile if self.owner_of_label[label] == seat}
        self.in_pile -= theirs
        self.withdrawn += len(theirs)

    def owner_of(self, gift: int) -> int | None:
        """Return the seat of the remote player who has this gift at home, or None for a gift in the room."""
        return self.owner_of_label[self.label_of_gift[gift]] if gift in self.label_of_gift else None

    def label(self, gift: int) -> str:
        """Return a remote gift's label, such as "R2", or "" for a gift in the room."""
        return label_text(self.label_of_gift[gift]) if gift in self.label_of_gift else ""

    def choices(self) -> list[int | None]:
        """Return what the next gift from the pile could be: None for one in the room, if any is left, then labels."""
        in_the_room = [None] if self._game.pile > len(self.in_pile) else []
        return [*in_the_room, *sorted(self.in_pile)]

    def take(self, gift: int, label: int | None) -> None:
        """Record a gift's label, which is None for one in the room. Raise ValueError if it isn't in the pile."""
        if label is None:
            return
        if label not in self.in_pile:
            raise ValueError(f"no gift in the pile has the label {label}")
        self.in_pile.remove(label)
        self.label_of_gift[gift] = label

    def hand_out(self, gifts: range) -> None:
        """Say which gifts a leaver has just taken from the pile: those in the room while there are any."""
        for gift in gifts:
            if self._game.gifts - gift <= len(self.in_pile):
                self.take(gift, min(self.in_pile))

"""What every part of a steal game's screen is built from."""

from functools import cached_property

from printkit.board.clock import Moment
from printkit.board.steal.names import Names
from printkit.board.steal.replay import Replay
from printkit.board.steal.saved import SavedStealGame, Seat
from printkit.board.steal.timekeeping import seconds_to_choose
from printkit.game.steal.engine import LAPS
from printkit.words.steal.game_words import StealWords


class ScreenPart:
    """One part of the screen of a steal game at one moment."""

    def __init__(self, saved: SavedStealGame, replay: Replay, words: StealWords, names: Names, now: Moment) -> None:
        """Gather what the parts share. `replay` must be of the whole of the saved game's log."""
        self.saved, self.replay, self.words, self.names, self.now = saved, replay, words, names, now
        self.game, self.state = replay.game, replay.game.state
        self.say = words.say

    @cached_property
    def timer_seconds(self) -> float | None:
        """The seconds that the mover has left to choose, or None if this move has no timer."""
        return seconds_to_choose(self.saved, self.replay, self.now)

    @property
    def awaits_a_gift(self) -> bool:
        """Whether no gift can be taken until one is opened."""
        return self.saved.is_picking or self.replay.must_open_first

    def is_wrapped(self, gift: int) -> bool:
        """Return whether a gift was claimed unopened in a blind finish, and has yet to be opened."""
        return gift in self.replay.wrapped and self.state.phase is LAPS

    @property
    def unseated_remote_guests(self) -> list[Seat]:
        """The remote players of the printed key whose gifts were never in this game."""
        labels_in_game = self.replay.remote.owner_of_label.keys()
        return [guest for guest in self.saved.remote_guests if labels_in_game.isdisjoint(guest.labels)]

"""A dice game as the device stores it."""

from dataclasses import dataclass

from printkit.board.saved import SavedGame

# The events that a dice game's log can have.
PLAY_ON = "play-on"  # the host went on after the halfway stop
SILENCE = "silence"  # the host stopped the final ring


@dataclass(frozen=True, kw_only=True)
class SavedDiceGame(SavedGame):
    """A saved game of the dice family. `SavedGame` says how to add a field."""

    alarm: float  # when the alarm rings, in seconds on the game's clock

    def has_event(self, what: str) -> bool:
        """Return whether the log has an event of this kind, such as PLAY_ON."""
        return any(event.what == what for event in self.log)

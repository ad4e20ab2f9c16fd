"""Offers the mover's choices other than taking a gift, with their die and their timer."""

from printkit.board.alerts import ringing_alert, running_alert
from printkit.board.frame import button
from printkit.board.protocol import Alert, Button, Ring
from printkit.board.steal.protocol import DieRoll
from printkit.board.steal.screen.part import ScreenPart
from printkit.game.steal.engine import ENDING, LAPS, LAST_ROUND
from printkit.party.remote import label_text


class MovesPart(ScreenPart):
    """The buttons, the die and the timer of the current move."""

    def main_button(self) -> Button | None:
        """Return the button for the move that robs nobody, such as opening a gift, or None if it is nobody's move."""
        if self.game.over or self.game.bowl or self.saved.is_picking:
            return None
        if self.replay.unwrapped is not None:
            return button(self.say("board.moves.keep-opened"), "keep")
        if self.state.phase is ENDING:
            return button(self.say("board.moves.keep"), "keep")
        if self.state.phase is LAST_ROUND:
            return button(self.say("board.moves.middle"), "open")
        key = "claim" if self.replay.next_gift_stays_wrapped else "open"
        return button(self.say(f"board.moves.{key}"), "open")

    def picks(self) -> list[Button]:
        """Return a button for each gift that the mover may have picked, or none unless the board is asking which."""
        if not self.saved.is_picking:
            return []
        return [
            button(self.say("board.moves.in-the-room"), "pick")
            if label is None
            else button(label_text(label), "pick", label)
            for label in self.replay.remote.choices()
        ]

    def skip_button(self) -> Button | None:
        """Return the button that skips a player whom nobody answers for, or None unless this is their first call."""
        game, state = self.game, self.state
        is_first_call = state.phase is LAPS and not (game.bowl or state.chain or game.movers_gifts())
        # A remote player whose gift has been picked did come, and stays in the game even if they have dropped off.
        has_given = not self.replay.remote.in_pile.issuperset(self.saved.seats[state.mover].labels)
        if has_given or not (is_first_call and self.replay.may_leave(state.mover)):
            return None
        key = "skip-name" if self.saved.seats[state.mover].name else "skip"
        label = self.say(f"board.moves.{key}", player=self.names.player(state.mover))
        return button(label, "drop-out", state.mover)

    def die(self) -> DieRoll | None:
        """Return the roll that the mover may make or has made in order to steal, or None if this move has no roll."""
        if self.awaits_a_gift or not (self.game.may_roll or self.game.rolled):
            return None
        return {"face": self.game.rolled, "needs": self.say("board.hints.dice")}

    def timer_alert(self) -> Alert | None:
        """Return the alert for the mover's timer if it is running or has run out, or else None."""
        saved = self.saved
        if self.timer_seconds is None or not saved.clock.is_running:
            return None
        if self.timer_seconds > 0:
            headline = self.say("board.timer.is-running", player=self.names.player(self.state.mover))
            return running_alert(headline, {"left": self.timer_seconds, "runs": True})
        seconds_overdue = saved.clock.read(self.now) - saved.move_began - (self.game.rules.move_seconds or 0)
        return ringing_alert(self.say("board.alarm.headlines.ringing"), Ring.MOVE_TIMER, seconds_overdue)

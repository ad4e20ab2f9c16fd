"""Describes the players, and what the host can do when one comes or goes."""

from functools import lru_cache

from printkit.board.frame import button
from printkit.board.protocol import Button
from printkit.board.steal.protocol import HostActions, Player
from printkit.board.steal.screen.part import ScreenPart
from printkit.words.phrasebook import Phrasebook


class PlayersPart(ScreenPart):
    """The players, and the host's own actions."""

    def player(self, seat: int) -> Player:
        """Return what the screen shows of the player in this seat."""
        is_remote, called = self.replay.is_remote(seat), self.names.player(seat)
        return {
            "called": called,
            "name": self.saved.seats[seat].name,
            "slip": self.names.slip(seat),
            "hasLeft": seat in self.game.left,
            "mayLeave": self.replay.may_leave(seat),
            "leaveLabel": _call_label(self.words.book, "gone-for-good", called) if is_remote else called,
            "isRemote": is_remote,
            "call": self._call_button(seat) if is_remote and not (self.game.over or seat in self.game.left) else None,
        }

    def _call_button(self, seat: int) -> Button:
        """Return the button that says that a remote player has dropped off the call or, if they had, is back."""
        what = "on-call" if seat in self.replay.off_the_call else "off-call"
        return button(_call_label(self.words.book, what, self.names.player(seat)), what, seat)

    def host_actions(self, players: list[Player]) -> HostActions:
        """Return which of the host's own actions, such as Undo or adding a latecomer, are possible now."""
        seats_with_gifts = {holder for holder in self.state.holders if holder >= 0}
        return {
            "undo": bool(self.saved.log) or self.saved.is_picking,
            "join": self.game.may_join,
            "leave": any(player["mayLeave"] or player["call"] for player in players),
            "pileOnly": self.game.may_call_pile_only,
            "trade": len(seats_with_gifts) > 1,
        }

    def ruling_on_leaving(self) -> str:
        """Return what the guide says of a player who leaves the room, and of one who drops off the call."""
        in_the_room = "" if self.saved.is_all_remote else self.words.clause("steal/guide.rulings.leaving").body
        on_the_call = self.say("board.dropping-off"), self.say("steal/remote.steps.dropping-off.for-good")
        return " ".join(filter(None, (in_the_room, *(on_the_call if self.replay.remote.owner_of_label else ()))))

    def ruling_on_latecomers(self) -> str:
        """Return what the guide says of a player who arrives late, in the room or on the call."""
        saved = self.saved
        facts = {"remote": bool(saved.remote_guests), "all_remote": saved.is_all_remote}
        return self.words.clause("steal/guide.rulings.latecomer", **facts).body

    def remote_guests_to_come(self) -> list[str] | None:
        """Return the names in the printed key that have no seat, or None unless some play in a room and some don't."""
        if self.saved.is_all_remote or not self.saved.remote_guests:
            return None
        return [guest.name for guest in self.unseated_remote_guests]


@lru_cache(maxsize=512)
def _call_label(book: Phrasebook, what: str, player: str) -> str:
    """Return the label of a remote player's button. It is cached, since every tap has one for each such player."""
    return book.say(f"board.moves.{what}", {"player": player})

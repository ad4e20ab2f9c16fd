"""The board: the screen on which a host runs the game at the party.

It keeps no state. Each reply is worked out from a saved game, a tap and the time. Only the page imports this package,
and only once there is a game to run. protocol.py describes what is sent, and families.py lists the boards.
"""

from printkit.board.base import Tap
from printkit.board.clock import Moment
from printkit.board.protocol import Action, Answers, Now, Reply
from printkit.board.requests import begin, lobby, play

__all__ = ["Action", "Answers", "Moment", "Now", "Reply", "Tap", "begin", "lobby", "play"]

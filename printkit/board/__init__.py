"""The board, which runs the game on the night. It keeps nothing: each answer comes from a saved game and the time.

Only the page imports this, and only once there is a game to run. web/src/board/protocol.ts has the shape of a screen.
"""

from printkit.board.clock import Moment
from printkit.board.requests import Reply, answer, begin, lobby
from printkit.board.saved import Action

__all__ = ["Action", "Moment", "Reply", "answer", "begin", "lobby"]

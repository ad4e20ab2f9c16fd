"""The game itself. It knows nothing of paper or language."""

from printkit.game.engine import Game

__all__ = ["Game"]

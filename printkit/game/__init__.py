"""The games, with a folder for each family. They know nothing of paper or language."""

from printkit.game.steal.engine import Game

__all__ = ["Game"]

"""The games, with a folder for each family of games. Nothing here knows about paper or language."""

from printkit.game.steal.engine import Game

__all__ = ["Game"]

"""Passes the page's requests on to the board, with the real time and fresh randomness. Importing it loads the board."""

from random import Random

from printkit import board
from printkit.api import Prepared
from printkit.board import Action, Answers, Now, Reply
from printkit.browser.supplies import require_language

__all__ = ["Action", "Answers", "Now", "Reply", "begin", "lobby", "play"]


def lobby(prepared: Prepared, now: Now) -> Reply:
    """Return the board's questions before this party's game or, if it has none, the game's first screen."""
    return board.lobby(prepared, board.Moment(*now), Random())


def begin(prepared: Prepared, answers: Answers, now: Now) -> Reply:
    """Begin this party's game with the host's answers from the lobby, and return its first screen or a refusal."""
    return board.begin(prepared, answers, board.Moment(*now), Random())


def play(saved: str, action: Action | None, now: Now, page_language: str) -> Reply:
    """Apply any action to the text of a saved game, and return the game's new text and screen."""
    tap = board.Tap(action["what"], tuple(action.get("numbers", ())), action.get("texts", {})) if action else None
    return board.play(saved, tap, board.Moment(*now), Random(), page_language, require_language)

"""Builds the parts that every screen has: the kit's name, style and language, and the words of the fixed labels."""

from printkit.board.protocol import Button, Frame, Look
from printkit.board.saved import SavedGame
from printkit.kit.styles import Style
from printkit.pdf.colour import WHITE, as_hex
from printkit.words.game_words import GameWords
from printkit.words.phrasebook import Phrasebook


def plain_frame(book: Phrasebook) -> Frame:
    """Return the common fields of a screen that shows no game: its language and labels, with no title or style."""
    words = {**book.look_up("board.words"), **book.look_up("room.words")}
    return {"language": book.tag, "words": words, "heading": "", "title": "", "look": None}


def styled_frame(saved: SavedGame, words: GameWords, style: Style) -> Frame:
    """Return the common fields of a screen about this game, with the game's name and title and the kit's style."""
    is_named_after_elephants = any(word in saved.game_name.casefold() for word in words.book.grammar["elephants"])
    return {
        **plain_frame(words.book),
        "party": saved.party,
        "heading": saved.game_name,
        "title": title_with_circle(saved.title, saved, words),
        "look": _look_of(style, "elephant" if is_named_after_elephants else "gifts"),
    }


def title_with_circle(title: str, saved: SavedGame, words: GameWords) -> str:
    """Return the title followed by the game's circle, if it has one, as in "Book Club · Circle B"."""
    circle = words.say("board.circle", letter=saved.circle) if saved.circle else ""
    return " · ".join(filter(None, (title, circle)))


def button(label: str, what: str, *numbers: int) -> Button:
    """Return a button that sends the action `what`, with any seats or gifts that the action is about."""
    return {"label": label, "action": {"what": what, "numbers": numbers}}


def _look_of(style: Style, picture: str) -> Look:
    """Return a kit's style as the page needs it: its name, its colours as hex codes, and the drawing to show."""
    colours = {
        "main": style.main,
        "accent": style.accent,
        "ink": style.ink,
        "muted": style.muted,
        # Trim is drawn on the main colour, and in a style with only outlines the two colours are the same.
        "trim": style.trim if style.pale else WHITE,
        "pale": style.pale or WHITE,
        "tint": style.tint or WHITE,
    }
    return {
        "style": style.name,
        "picture": picture,
        "accent": style.accent_code,
        "colours": {role: as_hex(colour) for role, colour in colours.items()},
    }

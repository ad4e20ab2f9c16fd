"""What every screen has: the kit's name, style and language, and the words of its fixed labels."""

from typing import Any

from printkit.board.saved import Saved
from printkit.kit.styles import Style
from printkit.pdf.colour import WHITE, as_hex
from printkit.words.game_words import GameWords
from printkit.words.phrasebook import Phrasebook

Screen = dict[str, Any]  # as JSON


def bare_frame(book: Phrasebook) -> Screen:
    return {"language": book.tag, "words": book.look_up("board.words"), "heading": "", "title": "", "look": None}


def frame(saved: Saved, words: GameWords, style: Style) -> Screen:
    is_elephants = any(word in saved.game_name.casefold() for word in words.book.grammar["elephants"])
    return bare_frame(words.book) | {
        "party": saved.party,
        "heading": saved.game_name,
        "title": with_circle(saved.title, saved, words),
        "look": _look(style, "elephant" if is_elephants else "gifts"),
    }


def with_circle(title: str, saved: Saved, words: GameWords) -> str:
    circle = words.say("board.circle", letter=saved.circle) if saved.circle else ""
    return " · ".join(filter(None, (title, circle)))


def button(label: str, what: str, *numbers: int) -> Screen:
    return {"label": label, "action": {"what": what, "numbers": numbers}}


def _look(style: Style, picture: str) -> Screen:
    colours = {
        "main": style.main,
        "accent": style.accent,
        "ink": style.ink,
        "muted": style.muted,
        "trim": style.trim if style.pale else WHITE,  # it stands on the main colour, which outlines share
        "pale": style.pale or WHITE,
        "tint": style.tint or WHITE,
    }
    return {
        "style": style.name,
        "picture": picture,
        "accent": style.accent_code,
        "colours": {role: as_hex(colour) for role, colour in colours.items()},
    }

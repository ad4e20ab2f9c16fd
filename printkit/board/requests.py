"""The three things that the page asks: what comes before a game, to begin one, and what to show after a tap."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from printkit.board.clock import Moment
from printkit.board.families import board_of
from printkit.board.frame import Screen, bare_frame, frame
from printkit.board.saved import Action, Refused, Saved, TooNew, Unreadable, read, write
from printkit.board.settings import new_game, planned
from printkit.pipeline import Prepared
from printkit.words.phrasebook import Phrasebook, phrasebook


class Reply(NamedTuple):
    screen: Screen | None  # None leaves the last one in view
    saved: str | None = None  # the game as it now stands
    refusal: str = ""


def lobby(prepared: Prepared, now: Moment, random: Random) -> Reply:
    """The questions before a party's game or, where there are none, its first screen."""
    board = prepared.plan and board_of(prepared.plan, prepared.printing)
    if not board:
        return _no_board(prepared)
    if not (questions := board.lobby()):
        return begin(prepared, {}, now, random)
    saved = new_game(board.words, prepared, prepared.party.players)
    return Reply(frame(saved, board.words, prepared.printing.style) | questions)


def begin(prepared: Prepared, answers: Mapping[str, Any], now: Moment, random: Random) -> Reply:
    """Whatever is drawn now is written into the game, so that no later release has to draw it the same way."""
    board = prepared.plan and board_of(prepared.plan, prepared.printing)
    if not board:
        return _no_board(prepared)
    try:
        saved = board.begin(new_game(board.words, prepared, prepared.party.circle_sizes[0]), answers, now, random)
    except Refused as refused:
        return Reply(None, refusal=_worded(refused, board.words.book))
    return _played(saved, None, now, random)


def answer(
    text: str,
    action: Action | None,
    now: Moment,
    random: Random,
    language: str,
    load: Callable[[object], None] = lambda _: None,
) -> Reply:
    """The screen of a saved game, after any action. If it can't be read, `language` is the one to say so in.

    `load` is given each language before it is used, which the page may have yet to fetch.
    """
    try:
        saved = read(text)
        load(saved.settings.get("language"))
        return _played(saved, action, now, random)
    except Unreadable as fault:
        load(language)
        book = phrasebook(language)
        message = book.look_up(f"board.unreadable.{'newer' if isinstance(fault, TooNew) else 'damaged'}")
        return Reply(bare_frame(book) | {"kind": "unreadable", "message": message}, text)


def _played(saved: Saved, action: Action | None, now: Moment, random: Random) -> Reply:
    prepared, plan = planned(saved)
    if not (board := board_of(plan, prepared.printing)):
        raise Unreadable
    refusal = ""
    try:
        match action:
            case Action("pause"):
                saved = replace(saved, clock=saved.clock.stopped(now))
            case Action("resume"):
                saved = replace(saved, clock=saved.clock.running(now))
            case Action():
                saved = board.after(saved, action, now, random)
    except Refused as refused:
        refusal = _worded(refused, board.words.book)
    return Reply(frame(saved, board.words, prepared.printing.style) | board.screen(saved, now), write(saved), refusal)


def _worded(refused: Refused, book: Phrasebook) -> str:
    return book.say(f"board.refusals.{refused.why}", refused.values)


def _no_board(prepared: Prepared) -> Reply:
    book = phrasebook(prepared.party.language)
    return Reply(bare_frame(book) | {"kind": "none", "message": book.look_up("board.no-game")})

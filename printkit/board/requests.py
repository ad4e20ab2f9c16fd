"""Answers the page's three requests: for the questions before a game, to begin a game, and to play a tap."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any, Literal, cast

from printkit.board import storage
from printkit.board.base import Board, Tap
from printkit.board.clock import Moment
from printkit.board.errors import Refused, TooNew, Unreadable
from printkit.board.families import BOARDS
from printkit.board.frame import plain_frame, styled_frame
from printkit.board.protocol import Answers, MessageScreen, Reply, RoomScreen
from printkit.board.saved import SavedGame
from printkit.board.saved_party import new_game, prepare_saved_party
from printkit.kit.styles import Style
from printkit.pipeline import Prepared
from printkit.words.phrasebook import Phrasebook, phrasebook

NO_ANSWERS: Answers = {"circle": 0, "draw": "", "players": "", "here": []}


def lobby(prepared: Prepared, now: Moment, random: Random) -> Reply:
    """Reply with the questions to ask before this party's game or, if there are none, with the game's first screen."""
    board = _board_of(prepared)
    if not board:
        return _no_board_reply(prepared)
    common = new_game(board.words, prepared, prepared.party.players)
    questions = board.lobby(styled_frame(common, board.words, prepared.printing.style))
    if not questions:
        return begin(prepared, NO_ANSWERS, now, random)
    return {"screen": questions, "room": None, "saved": None, "refusal": ""}


def begin(prepared: Prepared, answers: Answers, now: Moment, random: Random) -> Reply:
    """Begin this party's game with the host's answers from the lobby. Reply with its first screen, or a refusal."""
    board = _board_of(prepared)
    if not board:
        return _no_board_reply(prepared)
    common = new_game(board.words, prepared, prepared.party.circle_sizes[0])
    try:
        saved = board.begin(common, answers, now, random)
    except Refused as refused:
        return {"screen": None, "room": None, "saved": None, "refusal": _refusal_text(refused, board.words.book)}
    # From here on the game follows its own copy of the settings, starting with its first screen.
    board, style = _board_of_saved(saved.settings)
    return _reply_to_tap(board, style, saved, None, now, random)


def play(
    text: str,
    tap: Tap | None,
    now: Moment,
    random: Random,
    page_language: str,
    load_language: Callable[[object], None] = lambda _: None,
) -> Reply:
    """Apply any tap to the saved game in `text`, and reply with the game's new text and its screen.

    A game that can't be read is left as it is, and its screen says why in `page_language`. `load_language` is called
    with each language before it is used, since the page may have yet to fetch it.
    """
    try:
        record = storage.parse(text)
        load_language(record["settings"].get("language"))
        board, style = _board_of_saved(record["settings"])
        saved = storage.load(record, board.saved_type)
        return _reply_to_tap(board, style, saved, tap, now, random)
    except Unreadable as fault:
        load_language(page_language)
        key = "board.unreadable.newer" if isinstance(fault, TooNew) else "board.unreadable.damaged"
        return {"screen": _message_screen("unreadable", key, page_language), "room": None, "saved": text, "refusal": ""}


def _board_of(prepared: Prepared) -> Board[Any] | None:
    """Return the board for a party's game, or None if the party has no plan or its family has no board."""
    plan = prepared.plan
    if not plan or plan.family not in BOARDS:
        return None
    return BOARDS[plan.family](plan, plan.game, prepared.printing)


def _board_of_saved(settings: dict[str, Any]) -> tuple[Board[Any], Style]:
    """Return the board and the kit's style for a saved game's settings, or raise Unreadable if they are damaged."""
    prepared = prepare_saved_party(settings)
    board = _board_of(prepared)
    if not board:
        raise Unreadable
    return board, prepared.printing.style


def _reply_to_tap(
    board: Board[SavedGame], style: Style, saved: SavedGame, tap: Tap | None, now: Moment, random: Random
) -> Reply:
    """Apply any tap to a game, and reply with its text and screen. A refused tap leaves the game as it was."""
    refusal = ""
    if tap:
        try:
            saved = _apply(board, saved, tap, now, random)
        except Refused as refused:
            refusal = _refusal_text(refused, board.words.book)
    screen = board.screen(saved, styled_frame(saved, board.words, style), now)
    room = cast(RoomScreen, {key: value for key, value in screen.items() if key in board.view_type.__annotations__})
    return {"screen": screen, "room": room, "saved": storage.dump(saved), "refusal": refusal}


def _apply(board: Board[SavedGame], saved: SavedGame, tap: Tap, now: Moment, random: Random) -> SavedGame:
    """Return the game after a tap. Pausing and resuming are the same in every family, and the board does the rest."""
    if tap.what == "pause":
        return replace(saved, clock=saved.clock.stopped(now))
    if tap.what == "resume":
        return replace(saved, clock=saved.clock.started(now))
    return board.apply(saved, tap, now, random)


def _refusal_text(refused: Refused, book: Phrasebook) -> str:
    """Return the sentence that tells the host why their tap or answer was refused."""
    return book.say(f"board.refusals.{refused.why}", refused.values)


def _no_board_reply(prepared: Prepared) -> Reply:
    """Return a reply whose screen says, in the party's language, that there is no game for the board to run."""
    screen = _message_screen("none", "board.no-game", prepared.party.language)
    return {"screen": screen, "room": None, "saved": None, "refusal": ""}


def _message_screen(kind: Literal["unreadable", "none"], key: str, language: str) -> MessageScreen:
    """Return a screen that shows only the sentence with this key."""
    book = phrasebook(language)
    return {**plain_frame(book), "kind": kind, "message": book.look_up(key)}

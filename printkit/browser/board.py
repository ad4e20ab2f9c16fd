"""Passes the board's requests on, from JSON and back. web/src/board/protocol.ts has their shapes."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from printkit import board
from printkit.api import Prepared
from printkit.browser.supplies import want_language


def lobby(prepared: Prepared, now: Sequence[Any]) -> object:
    return board.lobby(prepared, board.Moment(*now), Random())._asdict()


def begin(prepared: Prepared, answers: Mapping[str, Any], now: Sequence[Any]) -> object:
    return board.begin(prepared, answers, board.Moment(*now), Random())._asdict()


def play(saved: str, tapped: Mapping[str, Any] | None, now: Sequence[Any], language: str) -> object:
    action = tapped and board.Action(tapped["what"], tuple(tapped.get("numbers", ())), tapped.get("texts", {}))
    return board.answer(saved, action or None, board.Moment(*now), Random(), language, want_language)._asdict()

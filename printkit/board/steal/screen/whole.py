"""Joins the parts of a steal game's screen."""

from printkit.board.clock import SECONDS_PER_MINUTE, Moment, Stopwatch
from printkit.board.frame import button
from printkit.board.protocol import Frame
from printkit.board.steal.names import Names
from printkit.board.steal.objections import objection_in_words
from printkit.board.steal.protocol import StealScreen
from printkit.board.steal.replay import Replay
from printkit.board.steal.results import results, summarise
from printkit.board.steal.saved import SavedStealGame
from printkit.board.steal.screen.gifts import GiftsPart
from printkit.board.steal.screen.moves import MovesPart
from printkit.board.steal.screen.news import NewsPart
from printkit.board.steal.screen.players import PlayersPart
from printkit.board.steal.screen.turn import TurnPart
from printkit.board.steal.time_words import time_in_words
from printkit.board.steal.timekeeping import Timekeeper
from printkit.board.steal.typed_text import MOST_TYPED_CHARACTERS
from printkit.words.steal.game_words import StealWords


def steal_screen(saved: SavedStealGame, replay: Replay, words: StealWords, frame: Frame, now: Moment) -> StealScreen:
    """Return the common fields in `frame` plus those of a steal game. `replay` must be of the game's whole log."""
    game, names = replay.game, Names(saved, replay.game.players, words.book)
    shared = saved, replay, words, names, now
    turn, news, moves = TurnPart(*shared), NewsPart(*shared), MovesPart(*shared)
    tags, people = GiftsPart(*shared), PlayersPart(*shared)
    keeper = Timekeeper(saved, replay, words.game, now)
    gifts = [tags.gift(gift) for gift in range(len(game.state.holders))]
    if replay.unwrapped is not None:
        gifts.append(tags.unwrapped_gift(replay.unwrapped))
    causes = {gift["cause"] for gift in gifts if gift["cause"]}
    seated_names = {seat.name for seat in saved.seats[: game.players]}
    timer, last = moves.timer_seconds, replay.last_event
    players = [people.player(seat) for seat in range(game.players)]
    summary = summarise(saved, replay, keeper, names, words) if game.over else None
    return {
        **frame,
        "kind": "steal",
        "turn": turn.turn(),
        "hint": turn.hint(),
        "news": news.news(),
        "camera": news.camera(),
        "cards": news.cards(),
        "question": turn.question(),
        "main": moves.main_button(),
        "picks": moves.picks(),
        "skip": moves.skip_button(),
        "bowl": [button(names.player(seat), "call", seat) for seat in game.bowl],
        "die": moves.die(),
        "timer": None if timer is None else {"left": timer, "runs": saved.clock.is_running},
        "alert": moves.timer_alert(),
        "gifts": gifts,
        "latest": last.gift if last else None,
        "opened": last.gift if last and last.what == "open" else None,
        "stolen": last.gift if last and last.what in ("steal", "swap", "put-back") else None,
        "toDescribe": news.gift_to_describe(),
        "pile": [names.tag(gift) for gift in range(len(gifts), game.gifts)],
        "freeze": game.rules.freeze,
        "objections": {cause: objection_in_words(cause, words) for cause in causes},
        "time": None if game.over else time_in_words(saved, replay, keeper, words, now),
        "players": players,
        "guests": [name for name in saved.guests if name not in seated_names],
        "remoteGuests": people.remote_guests_to_come(),
        "may": people.host_actions(players),
        "rulings": {
            "latecomer": people.ruling_on_latecomers(),
            "leaving": people.ruling_on_leaving(),
        },
        "longestTyped": MOST_TYPED_CHARACTERS,
        "summary": summary,
        "end": results(summary, saved, replay, keeper, names, words, frame) if summary else None,
        "makesSound": bool(game.rules.move_seconds),
        "hasBegun": True,
        "wakeAt": None if game.over else now.seconds + _seconds_until_stale(saved.clock, timer, now),
    }


def _seconds_until_stale(clock: Stopwatch, timer_seconds: float | None, now: Moment) -> float:
    """Return the seconds until the screen changes with no tap: at the game's next minute, or as the timer ends."""
    if not clock.is_running:
        return SECONDS_PER_MINUTE
    to_next_minute = SECONDS_PER_MINUTE - clock.read(now) % SECONDS_PER_MINUTE
    return min(to_next_minute, timer_seconds) if timer_seconds else to_next_minute

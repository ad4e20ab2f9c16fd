"""Begins a steal game, and turns what the host taps into its next saved state."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from printkit.board.clock import Moment, Stopwatch
from printkit.board.frame import Screen
from printkit.board.saved import Action, Refused, Saved, Seat
from printkit.board.steal.names import LONGEST_TYPED
from printkit.board.steal.replay import Replay
from printkit.board.steal.screen import screen
from printkit.board.steal.seating import MOST_AT_THE_BOARD, questions, seated
from printkit.board.steal.timekeeping import seconds_to_choose, with_finish
from printkit.inputs.contacts import without_contacts
from printkit.kinds import DIE_FACES
from printkit.plain_text import tidy
from printkit.words.steal.game_words import StealWords

LEAVE_THE_TIMER = ("roll", "join", "trade", "pile-only")  # the same player is still choosing after these


class StealBoard:
    """Serves one request."""

    def __init__(self, words: StealWords) -> None:
        self.words = words
        self._played_on: Replay | None = None  # by `after`, which spares `screen` a second replay

    def lobby(self) -> Screen | None:
        return questions(self.words)

    def begin(self, saved: Saved, answers: Mapping[str, Any], now: Moment, random: Random) -> Saved:
        saved = with_finish(seated(saved, self.words, answers, random), self.words.plan, now)
        return replace(saved, clock=saved.clock.running(now))

    def screen(self, saved: Saved, now: Moment) -> Screen:
        replay = self._played_on or Replay(saved, self.words.game.rules)
        return screen(saved, _timed(replay, saved, now), self.words, now)

    def after(self, saved: Saved, action: Action, now: Moment, random: Random) -> Saved:
        with_fresh_timer = replace(saved, move_began=saved.clock.read(now))
        match action.what:
            case "undo":
                return self._undone(saved, now)
            case "restart-timer":
                return with_fresh_timer
            case "label":  # the room has waited for the host to type
                return _labelled(with_fresh_timer, action.texts)
        replay = _timed(Replay(saved, self.words.game.rules), saved, now)
        if action.what == "join":
            saved = _with_latecomer(saved, replay.game.players, action.texts.get("name", ""))
        numbers = (random.randint(1, DIE_FACES),) if action.what == "roll" else action.numbers
        saved = (saved if action.what in LEAVE_THE_TIMER else with_fresh_timer).with_event(action.what, numbers, now)
        try:
            replay.play(saved.log[-1])
        except ValueError:
            raise Refused("not-now") from None
        self._played_on = replay
        # Whoever plays a move has forgotten that the clock is paused.
        return replace(saved, clock=saved.clock.running(now)) if replay.last is replay.last_move else saved

    def _undone(self, saved: Saved, now: Moment) -> Saved:
        """A game that had ended goes on from the minute at which it did."""
        rules, undone = self.words.game.rules, replace(saved, log=saved.log[:-1])
        replay = self._played_on = Replay(undone, rules)
        if saved.log and not replay.game.over and (ended_at := Replay(saved, rules).ended_at) is not None:
            undone = replace(undone, clock=Stopwatch(ended_at).running(now))
        return replace(undone, move_began=undone.clock.read(now))


def _timed(replay: Replay, saved: Saved, now: Moment) -> Replay:
    """The log holds no event for the timer, so that one Undo always takes back a move."""
    replay.game.is_out_of_time = seconds_to_choose(saved, replay.game, now) == 0
    return replay


def _with_latecomer(saved: Saved, players: int, name: str) -> Saved:
    if players >= MOST_AT_THE_BOARD:
        raise Refused("too-many-players", most=MOST_AT_THE_BOARD)
    seats = saved.seats[:players]  # without any latecomer who was undone
    highest, name = max(seat.number for seat in seats), _typed_name(name)
    number = max(highest, players) + 1 if highest or not name else 0
    return replace(saved, seats=(*seats, Seat(number, name)))


def _labelled(saved: Saved, texts: Mapping[str, str]) -> Saved:
    """Names and notes are no events, so that an Undo never takes away what was typed. Keys are such as `gift-0`."""
    gifts = len(saved.seats) * len(saved.laps)  # more than there can be
    notes = [*saved.notes, *[""] * (gifts - len(saved.notes))]
    notes = [_typed(texts[key]) if (key := f"gift-{gift}") in texts else note for gift, note in enumerate(notes)]
    while notes and not notes[-1]:
        notes.pop()
    seats = list(saved.seats)
    for place, seat in enumerate(seats):
        if (key := f"seat-{place}") in texts:
            seats[place] = replace(seat, name=_typed_name(texts[key]) or ("" if seat.number else seat.name))
    return replace(saved, notes=tuple(notes), seats=tuple(seats))


def _typed(text: str) -> str:
    if len(text) > LONGEST_TYPED:
        raise Refused("too-long", most=LONGEST_TYPED)
    return tidy(text)


def _typed_name(text: str) -> str:
    """Return a name without any email or phone number. Notes keep theirs, since "2027-2028" looks like one."""
    return without_contacts(_typed(text))

"""Begins a steal game, and turns each of the host's taps into the game's next saved state."""

from dataclasses import replace
from random import Random

from printkit.board.base import Board, Tap
from printkit.board.clock import Moment, Stopwatch
from printkit.board.errors import Refused
from printkit.board.protocol import Answers, Frame, LobbyScreen
from printkit.board.saved import SavedGame
from printkit.board.steal.protocol import StealScreen, StealView
from printkit.board.steal.replay import MOVES, Replay
from printkit.board.steal.saved import SavedStealGame
from printkit.board.steal.screen.whole import steal_screen
from printkit.board.steal.seating import lobby_screen, seat_players
from printkit.board.steal.timekeeping import seconds_to_choose, with_finish
from printkit.board.steal.typed_text import with_labels, with_latecomer
from printkit.game.steal.plan import StealPlan
from printkit.kinds import DIE_FACES
from printkit.kit.options import Piece, PrintOptions
from printkit.party.plan import Plan
from printkit.words.steal.game_words import StealWords

# The same player is still choosing after these events, so their timer runs on.
EVENTS_WITHIN_A_MOVE = ("roll", "join", "trade", "pile-only", "off-call", "on-call")


class StealBoard(Board[SavedStealGame]):
    """The board of a steal game. It logs each event, and replays the log on the engine to find the position."""

    saved_type = SavedStealGame
    view_type = StealView
    words: StealWords

    def __init__(self, plan: Plan, game: StealPlan, printing: PrintOptions) -> None:
        """Set up the board with the rules and sentences of the planned steal game, as its kit prints them."""
        # The one-sheet prints an order of play in place of the slips, and the board follows the paper.
        as_printed = game.without_a_draw() if Piece.ONE_SHEET in printing.only else game
        self.words = StealWords(plan, as_printed)
        self.rules = as_printed.rules
        # `apply` leaves its replay here, which spares `screen` a second one.
        self._replay_after_tap: Replay | None = None

    def lobby(self, frame: Frame) -> LobbyScreen:
        """Return the screen that asks which circle this is, who is here, and how the order of play is drawn."""
        return lobby_screen(frame, self.words)

    def begin(self, common: SavedGame, answers: Answers, now: Moment, random: Random) -> SavedStealGame:
        """Return a new game with its players seated as the host answered, its finish set and its clock running."""
        saved = seat_players(common, self.words, answers, random)
        saved = with_finish(saved, self.words.plan, now)
        return replace(saved, clock=saved.clock.started(now))

    def screen(self, saved: SavedStealGame, frame: Frame, now: Moment) -> StealScreen:
        """Return the screen for the position that the game's log leads to. Raise Unreadable for a bad log."""
        replay = self._replay_after_tap or Replay(saved, self.rules)
        _update_out_of_time(replay, saved, now)
        return steal_screen(saved, replay, self.words, frame, now)

    def apply(self, saved: SavedStealGame, tap: Tap, now: Moment, random: Random) -> SavedStealGame:
        """Return the game after a tap, which may undo an event, restart the timer, store typed text or add an event."""
        match tap.what:
            case "undo" if saved.is_picking:
                return _with_timer_restarted(replace(saved, is_picking=False), now)
            case "undo":
                return self._undo(saved, now)
            case "restart-timer":
                return _with_timer_restarted(saved, now)
            case "label":
                # The room has waited for the host to type, which must cost the next player no time.
                return with_labels(_with_timer_restarted(saved, now), tap.texts)
        return self._add_event(saved, tap, now, random)

    def _add_event(self, saved: SavedStealGame, tap: Tap, now: Moment, random: Random) -> SavedStealGame:
        """Return the game with the tapped event added to its log. Raise Refused if the engine doesn't allow it now.

        A tap to open a gift adds no event yet if the host must first say which gift it is.
        """
        replay = Replay(saved, self.rules)
        _update_out_of_time(replay, saved, now)
        if tap.what == "open" and replay.takes_from_pile and len(replay.remote.choices()) > 1:
            self._replay_after_tap = replay
            return replace(saved, is_picking=True)
        tap = _as_event(tap, saved, replay)
        saved = replace(saved, is_picking=False)
        if tap.what == "join":
            saved = with_latecomer(saved, replay.game.players, tap.texts.get("name", ""), tap.texts.get("where", ""))
            replay.seats = saved.seats
        if tap.what not in EVENTS_WITHIN_A_MOVE:
            saved = _with_timer_restarted(saved, now)
        numbers = (random.randint(1, DIE_FACES),) if tap.what == "roll" else tap.numbers
        saved = saved.with_event(tap.what, numbers, now, ends_game=tap.what == "stop")
        try:
            replay.play(saved.log[-1])
        except ValueError:
            raise Refused("not-now") from None
        self._replay_after_tap = replay
        if tap.what in MOVES:
            # A host who plays a move during a pause has forgotten that the clock is paused.
            return replace(saved, clock=saved.clock.started(now))
        return saved

    def _undo(self, saved: SavedStealGame, now: Moment) -> SavedStealGame:
        """Return the game without its last event. If that event ended it, the clock runs on from the time it ended."""
        undone = replace(saved, log=saved.log[:-1])
        self._replay_after_tap = Replay(undone, self.rules)
        if not self._replay_after_tap.game.over:
            ended_at = Replay(saved, self.rules).ended_at
            if ended_at is not None:
                undone = replace(undone, clock=Stopwatch(ended_at).started(now))
        return _with_timer_restarted(undone, now)


def _as_event(tap: Tap, saved: SavedStealGame, replay: Replay) -> Tap:
    """Return a tap as the log has it. Raise Refused if it skips a step of the move, or picks a missing gift."""
    if tap.what in ("open", "pick") and replay.takes_from_pile:
        choices = [() if label is None else (label,) for label in replay.remote.choices()]
        picked = choices[0] if tap.what == "open" else tap.numbers
        if picked not in choices:
            raise Refused("not-now")
        has_second_step = replay.must_open_first and replay.game.has_steal_to_choose
        return Tap("unwrap" if has_second_step else "open", picked)
    if tap.what == "unwrap" or (tap.what in ("steal", "roll") and (saved.is_picking or replay.must_open_first)):
        raise Refused("not-now")
    return tap


def _with_timer_restarted(saved: SavedStealGame, now: Moment) -> SavedStealGame:
    """Return the game with the mover's time to choose counted from now."""
    return replace(saved, move_began=saved.clock.read(now))


def _update_out_of_time(replay: Replay, saved: SavedStealGame, now: Moment) -> None:
    """Tell the replay's engine whether the mover's timer has run out.

    The log has no event for that, so that one Undo always takes back a move.
    """
    replay.game.is_out_of_time = seconds_to_choose(saved, replay, now) == 0

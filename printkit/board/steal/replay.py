"""Plays a saved game's log on the engine, and notes what a screen needs that the position has forgotten."""

from collections.abc import Callable
from typing import NamedTuple

from printkit.board.saved import Event, Saved, Unreadable
from printkit.board.steal.seating import MOST_AT_THE_BOARD
from printkit.game.steal.engine import ENDING, KEEP, LAPS, LAST_ROUND, OPEN, Move, steal
from printkit.game.steal.live import LiveGame
from printkit.game.steal.rules import Rules
from printkit.game.steal.state import GONE, MIDDLE

MOVES = ("open", "keep", "steal", "swap", "put-back")  # the events that a player makes, and not the host


class Happened(NamedTuple):
    """An event, with the seats and gifts that it touched. `what` is the key of its sentence."""

    what: str
    player: int | None = None
    other: int | None = None
    gift: int | None = None
    given: int | None = None
    from_pile: tuple[int, ...] = ()  # the gifts that the event took out of the pile


class Progress(NamedTuple):
    seconds: float
    rounds_played: int


class Replay:
    def __init__(self, saved: Saved, rules: Rules) -> None:
        self.last: Happened | None = None
        self.last_move: Happened | None = None
        self.wrapped: set[int] = set()  # claimed in a blind finish
        self.went_with: dict[int, int] = {}  # by gift, the seat of whoever left with it
        self.free_play = Progress(0, 0)  # as of the last round to end before any pile only
        self._rounds_forgone = 0  # whose gifts left with a player before they were played
        self.ended_at: float | None = None
        self.revealed = 0  # how many wrapped gifts the last event left to be opened together
        self.left_a_gift_over = False  # whether the last event did
        self.forfeited_ending = False  # whether the last event ended the game because the opener had been robbed
        try:
            self.game = LiveGame(rules, len(saved.laps[0]), saved.laps, saved.host_draws)
            for event in saved.log:
                self.play(event)
        except (ValueError, IndexError) as fault:
            raise Unreadable from fault
        if self.game.players > len(saved.seats):
            raise Unreadable

    def play(self, event: Event) -> None:
        """Raises ValueError if it can't happen now."""
        game, state = self.game, self.game.state
        gifts, gifts_out, phase = game.gifts, len(state.holders), state.phase
        rounds_played = self.rounds_played
        happened = self._apply(event)
        self.last = happened._replace(from_pile=tuple(range(gifts_out, len(state.holders))))
        if event.what in MOVES:
            self.last_move = self.last
        self.left_a_gift_over = game.gifts < gifts
        self.revealed = len(self.wrapped) if phase is LAPS and state.phase is not LAPS else 0
        ends_unplayed = phase in (LAPS, ENDING) and game.over and not state.swappers and event.what != "stop"
        self.forfeited_ending = ends_unplayed and game.rules.ending_is_openers
        if self.rounds_played > rounds_played and not game.is_pile_only:
            self.free_play = Progress(event.at, self.rounds_played)
        if game.over and self.ended_at is None:
            self.ended_at = event.at

    @property
    def rounds_played(self) -> int:
        """The rounds that have ended. One that a leaver never played took no time, and says nothing of the pace."""
        return len(self.game.state.holders) - self._rounds_forgone

    @property
    def rounds(self) -> int:
        """The rounds that have been played, and those still to come."""
        return self.rounds_played + self.game.pile

    @property
    def claims_wrapped(self) -> bool:
        """Whether the next gift stays wrapped. A latecomer doesn't undo a blind finish that has begun."""
        game = self.game
        return game.pile > 0 and (bool(self.wrapped) or game.pile <= game.rules.blind_gifts(game.gifts))

    def _apply(self, event: Event) -> Happened:
        game = self.game
        holders, mover = game.state.holders, game.state.mover
        match event.what, event.numbers:
            case "open", ():
                return self._move(OPEN)
            case "keep", ():
                return self._move(KEEP)
            case "steal", (gift,):
                return self._move(steal(gift))
            case (("swap" | "put-back"), (take, give)):
                return self._move(Move(event.what, take, give))
            case "roll", (face,):
                game.roll(face)
                return Happened("roll", mover)
            case "call", (seat,):
                game.call(seat)
                return Happened("call", seat)
            case "join", () if game.players < MOST_AT_THE_BOARD:
                game.join()
                return Happened("join", game.players - 1)
            case "leave", (seat,):
                return self._remove(seat, game.leave)
            case "drop-out", (seat,):
                return self._remove(seat, game.drop_out)
            case "trade", (first, second):
                game.trade(first, second)
                return Happened("trade", holders[second], holders[first], second, first)
            case "pile-only", ():
                game.call_pile_only()
            case "stop", ():
                game.stop()
            case _:
                raise ValueError(f"{event} is no event")
        return Happened(event.what)

    def _move(self, move: Move) -> Happened:
        game, state = self.game, self.game.state
        mover, new_gift, is_blind = state.mover, len(state.holders), self.claims_wrapped
        victim = state.holders[move.take] if move.take in range(new_gift) else None
        middle = state.holders.index(MIDDLE) if state.phase is LAST_ROUND else None
        game.play(move)
        if move == KEEP:
            happened = Happened("keep", mover)
        elif move == OPEN and middle is not None:
            happened = Happened("middle", mover, gift=middle)
        elif move == OPEN:
            happened = Happened("claim" if is_blind else "open", mover, gift=new_gift)
            self.wrapped.update([new_gift] * is_blind)
        elif move.kind == "steal" and game.rules.opens_then_swaps:
            happened = Happened("swap", mover, victim, move.take, new_gift)
        else:
            happened = Happened(move.kind, mover, victim, move.take, None if move.kind == "steal" else move.give)
        return happened

    def _remove(self, seat: int, remove: Callable[[int], None]) -> Happened:
        """Take a player out with one of the engine's two ways of doing so, and note which gifts went with them."""
        state = self.game.state
        holders, gifts_out = state.holders, len(state.holders)
        ends_a_chain = state.phase is LAPS and bool(state.chain) and seat == state.mover
        remove(seat)
        self._rounds_forgone += len(holders) - gifts_out - ends_a_chain
        self.went_with = {gift: seat for gift, holder in enumerate(holders) if holder == GONE} | self.went_with
        if len(holders) > gifts_out:
            return Happened("leave-from-pile", seat, gift=gifts_out)
        return Happened("leave" if seat in self.went_with.values() else "leave-unplayed", seat)

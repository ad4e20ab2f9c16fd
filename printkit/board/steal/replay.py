"""Plays a saved game's log on the engine, and notes the history that a screen needs and the engine doesn't keep."""

from collections.abc import Callable
from typing import NamedTuple

from printkit.board.errors import Unreadable
from printkit.board.saved import Event
from printkit.board.steal.remote_gifts import RemoteGifts
from printkit.board.steal.saved import MOST_AT_THE_BOARD, SavedStealGame
from printkit.game.steal.engine import ENDING, KEEP, LAPS, LAST_ROUND, OPEN, Move, steal
from printkit.game.steal.live import LiveGame
from printkit.game.steal.rules import Rules
from printkit.game.steal.state import GONE, MIDDLE

MOVES = ("open", "unwrap", "keep", "steal", "swap", "put-back")  # the events that a player makes, and not the host


class Outcome(NamedTuple):
    """What an event did, with the seats and gifts that it touched."""

    what: str  # the key of its sentence, under `news` in board.toml
    player: int | None = None
    other: int | None = None  # the player who lost or traded a gift
    gift: int | None = None  # the gift that `player` got
    given: int | None = None  # the gift that `player` gave up
    from_pile: tuple[int, ...] = ()  # the gifts that the event took out of the pile


class Progress(NamedTuple):
    """How many rounds had ended by a time on the game's clock."""

    seconds: float
    rounds_played: int


class Replay:
    """A saved game played through: the engine at the current position, as `game`, and some of the game's history."""

    def __init__(self, saved: SavedStealGame, rules: Rules) -> None:
        """Play the whole of a saved game's log. Raise Unreadable if any event in it is impossible."""
        self.last_event: Outcome | None = None
        self.last_move: Outcome | None = None  # the last event that was a player's
        self.wrapped: set[int] = set()  # the gifts that were claimed unopened, in a blind finish
        self.leaver_of_gift: dict[int, int] = {}  # the seat of whoever left with each gift that has gone
        self.free_play = Progress(0, 0)  # as of the last round to end before pile only was called
        self.ended_at: float | None = None  # on the game's clock
        self.revealed = 0  # how many wrapped gifts the last event left to be opened together
        self.left_a_gift_over = False  # whether the last event left a gift in the room that nobody will take
        self.forfeited_ending = False  # whether the last event ended the game because the opener had been robbed
        self.seats = saved.seats  # replace these before playing the event of a latecomer who isn't among them
        self.off_the_call: set[int] = set()  # the seats of remote players who have dropped off, or left for good
        # In a Yankee Swap, the gift that the mover has opened and has yet to keep or swap. The engine's move follows.
        self.unwrapped: int | None = None
        self._rounds_forgone = 0  # never played, because a leaver took their gifts from the pile
        try:
            self.game = LiveGame(rules, saved.starting_players, saved.laps, saved.host_draws)
            self.remote = RemoteGifts(self.game, saved.seats[: self.game.players])
            for event in saved.log:
                self.play(event)
        except (ValueError, IndexError) as fault:
            raise Unreadable from fault
        if self.game.players > len(saved.seats) or (saved.is_picking and not self.takes_from_pile):
            raise Unreadable

    def play(self, event: Event) -> None:
        """Play one more event, and update the history. Raise ValueError if the event can't happen now."""
        game, state = self.game, self.game.state
        gifts_before, gifts_out_before = game.gifts, len(state.holders)
        phase_before, rounds_before = state.phase, self.rounds_played
        outcome = self._apply(event)
        self.last_event = outcome._replace(from_pile=tuple(range(gifts_out_before, len(state.holders))))
        if event.what in MOVES:
            self.last_move = self.last_event
        self.left_a_gift_over = game.gifts < gifts_before and not self.is_remote(event.numbers[0])
        laps_have_just_ended = phase_before is LAPS and state.phase is not LAPS
        self.revealed = len(self.wrapped) if laps_have_just_ended else 0
        has_just_ended = phase_before in (LAPS, ENDING) and game.over and event.what != "stop"
        self.forfeited_ending = has_just_ended and not state.swappers and game.rules.ending_is_openers
        if self.rounds_played > rounds_before and not game.is_pile_only:
            self.free_play = Progress(event.at, self.rounds_played)
        if game.over and self.ended_at is None:
            self.ended_at = event.at

    @property
    def rounds_played(self) -> int:
        """The number of rounds that have ended, not counting those that a leaver never played, which took no time."""
        return len(self.game.state.holders) - self._rounds_forgone

    @property
    def total_rounds(self) -> int:
        """The number of rounds that have been played, plus those still to come."""
        return self.rounds_played + self.game.pile

    @property
    def next_gift_stays_wrapped(self) -> bool:
        """Whether the next gift from the pile is claimed unopened, as the last few are in a blind finish."""
        game = self.game
        if game.pile <= 0:
            return False
        # A latecomer makes the pile larger, which doesn't undo a blind finish that has begun.
        return bool(self.wrapped) or game.pile <= game.rules.blind_gifts(game.gifts)

    @property
    def must_open_first(self) -> bool:
        """Whether the mover of a Yankee Swap has yet to open the gift that they will keep or swap."""
        return self.game.rules.opens_then_swaps and self.takes_from_pile

    @property
    def takes_from_pile(self) -> bool:
        """Whether the mover may take a new gift from the pile now."""
        return self.game.state.phase is LAPS and not self.game.bowl and self.unwrapped is None

    def is_remote(self, seat: int) -> bool:
        """Return whether the player in this seat joins by video. MIDDLE and GONE don't."""
        return seat >= 0 and bool(self.seats[seat].labels)

    def winner_of(self, gift: int) -> int | None:
        """Return the seat of whoever has a gift, even if they have left with it, or None if it is in the middle."""
        holder = self.leaver_of_gift.get(gift, self.game.state.holders[gift])
        return None if holder == MIDDLE else holder

    def may_leave(self, seat: int) -> bool:
        """Return whether a player can be taken out of the game now. Nobody can in the middle of a two-step move."""
        return self.game.may_leave and seat not in self.game.left and self.unwrapped is None

    def _apply(self, event: Event) -> Outcome:
        """Make the engine's call for an event, and return what it did. Raise ValueError if it is unknown or illegal."""
        game = self.game
        holders, mover = game.state.holders, game.state.mover
        match event.what, event.numbers:
            case "open", () if game.state.phase is LAST_ROUND:
                return self._play_move(OPEN)
            case "open", () | (_,) if self.takes_from_pile:
                self.remote.take(len(holders), *event.numbers or [None])
                return self._play_move(OPEN)
            case "unwrap", () | (_,) if self.must_open_first:
                self.remote.take(len(holders), *event.numbers or [None])
                self.unwrapped = len(holders)
                return Outcome("open", mover, gift=self.unwrapped)
            case "keep", () if self.unwrapped is not None:
                return self._play_move(OPEN)._replace(what="keep-opened")
            case "keep", ():
                return self._play_move(KEEP)
            case "steal", (gift,):
                return self._play_move(steal(gift))
            case (("swap" | "put-back"), (take, give)):
                return self._play_move(Move(event.what, take, give))
            case "roll", (face,):
                game.roll(face)
                return Outcome("roll", mover)
            case "call", (seat,):
                game.call(seat)
                return Outcome("call", seat)
            case "join", () if game.players < MOST_AT_THE_BOARD:
                game.join()
                self.remote.add(game.players - 1, self.seats[game.players - 1].labels)
                return Outcome("join", game.players - 1)
            case "off-call", (seat,) if seat in game.present and self.is_remote(seat):
                self.off_the_call.add(seat)
                return Outcome(event.what, seat)
            case "on-call", (seat,) if seat in self.off_the_call:
                self.off_the_call.remove(seat)
                return Outcome(event.what, seat)
            case "leave", (seat,) if self.may_leave(seat):
                if self.is_remote(seat):
                    self.off_the_call.add(seat)  # The gift that they brought stays in the game.
                return self._remove_player(seat, game.leave)
            case "drop-out", (seat,) if self.may_leave(seat):
                self.remote.withdraw(seat)
                return self._remove_player(seat, game.drop_out)
            case "trade", (first, second):
                game.trade(first, second)
                return Outcome("trade", player=holders[second], other=holders[first], gift=second, given=first)
            case "pile-only", ():
                game.call_pile_only()
            case "stop", () if self.unwrapped is not None:
                self._play_move(OPEN)  # Everyone keeps what they hold, which includes a gift that was just opened.
                if not game.over:
                    game.stop()
            case "stop", ():
                game.stop()
            case _:
                raise ValueError(f"{event} is not an event of this game")
        return Outcome(event.what)

    def _play_move(self, move: Move) -> Outcome:
        """Play the mover's move on the engine, and return who got which gift from whom."""
        game, state = self.game, self.game.state
        mover, new_gift, stays_wrapped = state.mover, len(state.holders), self.next_gift_stays_wrapped
        victim = state.holders[move.take] if move.take in range(new_gift) else None
        gift_in_middle = state.holders.index(MIDDLE) if state.phase is LAST_ROUND else None
        game.play(move)
        self.unwrapped = None
        if move == KEEP:
            return Outcome("keep", mover)
        if move == OPEN:
            if gift_in_middle is not None:
                return Outcome("middle", mover, gift=gift_in_middle)
            if stays_wrapped:
                self.wrapped.add(new_gift)
            return Outcome("claim" if stays_wrapped else "open", mover, gift=new_gift)
        if move.kind != "steal":
            return Outcome(move.kind, mover, victim, move.take, given=move.give)
        if game.rules.opens_then_swaps:
            return Outcome("swap", mover, victim, move.take, given=new_gift)
        return Outcome("steal", mover, victim, move.take)

    def _remove_player(self, seat: int, remove: Callable[[int], None]) -> Outcome:
        """Take a player out by calling `remove`, the engine's `leave` or `drop_out`, and note the gifts that go too."""
        state = self.game.state
        holders, gifts_out_before = state.holders, len(state.holders)
        ends_a_chain = state.phase is LAPS and bool(state.chain) and seat == state.mover
        remove(seat)
        self.remote.hand_out(range(gifts_out_before, len(holders)))
        gifts_from_pile = len(holders) - gifts_out_before
        # A leaver who had just been robbed ends a round that really was played.
        self._rounds_forgone += gifts_from_pile - 1 if ends_a_chain else gifts_from_pile
        for gift, holder in enumerate(holders):
            if holder == GONE:
                self.leaver_of_gift.setdefault(gift, seat)
        if gifts_from_pile > 0:
            return Outcome("leave-from-pile", seat, gift=gifts_out_before)
        has_a_gift = seat in self.leaver_of_gift.values()
        return Outcome("leave" if has_a_gift else "leave-unplayed", seat)

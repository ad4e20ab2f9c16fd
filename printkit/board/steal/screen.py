"""Puts a replayed game into words and buttons. The engine says what is legal, and this only shows it."""

from functools import cached_property

from printkit.board.alerts import Ring, ringing_alert, running_alert
from printkit.board.clock import MINUTE, Moment
from printkit.board.frame import Screen, button
from printkit.board.saved import Saved
from printkit.board.steal.names import LONGEST_TYPED, Names
from printkit.board.steal.objections import objection_in_words
from printkit.board.steal.replay import Replay
from printkit.board.steal.results import results
from printkit.board.steal.time_words import time_in_words
from printkit.board.steal.timekeeping import Timekeeper, seconds_to_choose
from printkit.game.steal.engine import ENDING, LAPS, LAST_ROUND
from printkit.game.steal.rules import Ending, Order
from printkit.game.steal.state import GONE, MIDDLE
from printkit.words.steal.game_words import StealWords


def screen(saved: Saved, replay: Replay, words: StealWords, now: Moment) -> Screen:
    game, keeper = replay.game, Timekeeper(saved, replay, words.game, now)
    names = Names(saved, game.players, words.book)
    view, timer = _View(saved, replay, names, words), seconds_to_choose(saved, game, now)
    gifts = [view.gift(gift) for gift in range(len(game.state.holders))]
    is_ticking = saved.clock.is_running
    # The screen changes by itself at each minute gone, and when the timer runs out.
    good_for = min(MINUTE - saved.clock.read(now) % MINUTE, timer or MINUTE) if is_ticking else MINUTE
    seated_names = {seat.name for seat in saved.seats[: game.players]}
    return {
        "kind": "steal",
        "turn": view.turn(),
        "hint": view.hint(),
        "news": view.news(),
        "main": view.main_button(),
        "skip": view.skip_button(),
        "bowl": [button(names.player(seat), "call", seat) for seat in game.bowl],
        "die": view.die(),
        "timer": None if timer is None else {"left": timer, "runs": is_ticking},
        "alert": view.timer_alert(timer, now),
        "gifts": gifts,
        "latest": replay.last and replay.last.gift,
        "toDescribe": view.gift_to_describe(),
        "pile": [names.tag(gift) for gift in range(len(gifts), game.gifts)],
        "freeze": game.rules.freeze,
        "objections": {cause: objection_in_words(cause, words) for cause in {gift["cause"] for gift in gifts} if cause},
        "time": None if game.over else time_in_words(saved, replay, keeper, words, now),
        "players": [view.player(seat) for seat in range(game.players)],
        "guests": [name for name in saved.guests if name not in seated_names],
        "may": {
            "undo": bool(saved.log),
            "join": game.may_join,
            "leave": game.may_leave,
            "pileOnly": game.may_call_pile_only,
            "trade": len({holder for holder in game.state.holders if holder >= 0}) > 1,
        },
        "rulings": {name: words.clause(f"steal/guide.rulings.{name}").body for name in ("latecomer", "leaving")},
        "longestTyped": LONGEST_TYPED,
        "end": results(saved, replay, keeper, names, words) if game.over else None,
        "makesSound": bool(game.rules.move_seconds),
        "hasBegun": True,
        "wakeAt": None if game.over else now.seconds + good_for,
    }


class _View:
    def __init__(self, saved: Saved, replay: Replay, names: Names, words: StealWords) -> None:
        self.saved, self.book = saved, words.book
        self.replay, self.game, self.state, self.names = replay, replay.game, replay.game.state, names
        self.say, self.frozen_word = words.say, words.say("steal/cutouts.tags.frozen")

    def turn(self) -> Screen:
        game, names, say = self.game, self.names, self.say
        if game.over:
            return {"why": "", "who": say("board.turn.over", circle=self.saved.circle), "slip": "", "next": ""}
        if game.bowl:
            return {"why": self._round(), "who": say("board.turn.draw"), "slip": "", "next": ""}
        who, slip = names.player(self.state.mover), names.slip(self.state.mover)
        return {"why": self._why(), "who": who, "slip": "" if slip == who else slip, "next": self._next()}

    def hint(self) -> str:
        """What the mover may do, for the host to say."""
        game = self.game
        if game.over or game.bowl:
            return ""
        if game.is_out_of_time:
            key = "out-of-time"
        elif game.is_pile_only and self.state.phase is not ENDING:
            key = "pile-only"
        elif not any(map(game.may_take, range(len(self.state.holders)))):
            key = "no-choice" if self.state.holders else "first"
        elif self.state.phase is ENDING:
            key = "ending"
        else:
            key = "last-round" if self.state.phase is LAST_ROUND else "choose"
        return self.say(f"board.hints.{key}")

    def news(self) -> str:
        """The last event, which is the one that Undo would take back."""
        if not (last := self.replay.last):
            return ""
        names, game = self.names, self.game
        players = {
            role: names.player(seat) for role in ("player", "other") if (seat := getattr(last, role)) is not None
        }
        gifts = {role: names.gift(gift) for role in ("gift", "given") if (gift := getattr(last, role)) is not None}
        slip = names.slip(last.player) if last.player is not None and self.saved.seats[last.player].name else ""
        from_pile = {"gifts": self.book.listed(map(names.gift, last.from_pile)), "count": len(last.from_pile)}
        sentences = [self.say(f"board.news.{last.what}", **players, **gifts, **from_pile, face=game.rolled, slip=slip)]
        if self.replay.left_a_gift_over:
            sentences.append(self.say("board.news.left-over"))
        if self.replay.revealed:
            sentences.append(self.say("board.news.reveal", count=self.replay.revealed))
        if self.replay.forfeited_ending:
            sentences.append(self.say("board.news.forfeit", player=names.player(game.opener)))
        return " ".join(sentences)

    def gift_to_describe(self) -> int | None:
        """Return the gift that "What is it?" asks about: the one just unwrapped, or else the one that just moved."""
        last = self.replay.last
        if not last or last.gift is None or self.game.over:
            return None
        gift = last.from_pile[0] if last.from_pile else last.gift
        return None if self.names.note(gift) or self._is_wrapped(gift) else gift

    def timer_alert(self, seconds_left: float | None, now: Moment) -> Screen | None:
        """Return the alert for the mover's timer, if it is running or has run out."""
        saved = self.saved
        if seconds_left is None or not saved.clock.is_running:
            return None
        if seconds_left:
            headline = self.say("board.timer.is-running", player=self.names.player(self.state.mover))
            return running_alert(headline, {"left": seconds_left, "runs": True})
        seconds_overdue = saved.clock.read(now) - saved.move_began - (self.game.rules.move_seconds or 0)
        return ringing_alert(self.say("board.alarm.headlines.ringing"), Ring.MOVE_TIMER, seconds_overdue)

    def main_button(self) -> Screen | None:
        phase = self.state.phase
        if self.game.over or self.game.bowl:
            return None
        if phase is ENDING:
            return button(self.say("board.moves.keep"), "keep")
        key = "middle" if phase is LAST_ROUND else "claim" if self.replay.claims_wrapped else "open"
        return button(self.say(f"board.moves.{key}"), "open")

    def skip_button(self) -> Screen | None:
        """Return the button that skips a number or name at its first call, in case nobody answers to it."""
        game, state = self.game, self.state
        is_first_call = state.phase is LAPS and not (game.bowl or state.chain or game.movers_gifts())
        if not (is_first_call and game.may_leave):
            return None
        sentence = "skip-name" if self.saved.seats[state.mover].name else "skip"
        label = self.say(f"board.moves.{sentence}", player=self.names.player(state.mover))
        return button(label, "drop-out", state.mover)

    def die(self) -> Screen | None:
        game = self.game
        if not (game.may_roll or game.rolled):
            return None
        return {"face": game.rolled, "needs": self.say("board.hints.dice")}

    def player(self, seat: int) -> Screen:
        return {
            "called": self.names.player(seat),
            "name": self.saved.seats[seat].name,
            "slip": self.names.slip(seat),
            "hasLeft": seat in self.game.left,
        }

    def gift(self, gift: int) -> Screen:
        game, holder, marks = self.game, self.state.holders[gift], self.state.times_stolen[gift]
        cause, is_frozen = game.objection(gift), game.is_frozen(gift)
        if holder == MIDDLE and not game.over:
            cause, choices = None, [button("", "open")]
        else:
            choices = [] if cause else self._ways_to_take(gift)
        return {
            "name": self.names.gift(gift),
            "note": self.names.note(gift),
            "holder": self._holder(gift),
            "seat": holder if holder >= 0 else None,
            "marks": marks,
            "marksInWords": self._marks_in_words[marks],
            "frozen": self.frozen_word if is_frozen else "",
            "isWrapped": self._is_wrapped(gift),
            "cause": cause,
            "choices": choices,
        }

    def _is_wrapped(self, gift: int) -> bool:
        return gift in self.replay.wrapped and self.state.phase is LAPS

    def _ways_to_take(self, gift: int) -> list[Screen]:
        """In the ending there is one for each gift that the mover could give up."""
        if self.state.phase is not ENDING:
            return [button("", "steal", gift)]
        return [button(label, *self.game.exchange(gift, own)) for own, label in self._movers_gifts.items()]

    def _holder(self, gift: int) -> str:
        holder = self.state.holders[gift]
        if holder == GONE:
            return self.say("board.gift.gone", player=self.names.player(self.replay.went_with[gift]))
        return self.say("board.gift.middle") if holder == MIDDLE else self.names.player(holder)

    def _why(self) -> str:
        state, last = self.state, self.replay.last_move
        taker = self.names.player(last.player) if last and last.player is not None else ""
        if state.chain:
            return self.say("board.turn.robbed", player=taker)
        if state.swappers and self.game.rules.ending is Ending.SWAP_CHAIN:
            return self.say("board.turn.swapped", player=taker)
        return self.say("board.turn.called", round=self._round()) if state.phase is LAPS else self._round()

    def _round(self) -> str:
        if self.state.phase is LAPS:
            return self.say("board.turn.round", number=len(self.state.holders) + 1, total=self.game.gifts)
        return self.say("board.turn.ending")

    def _next(self) -> str:
        game, seat = self.game, self.game.called_next
        if seat is not None and game.rules.order is Order.DRAW_EACH_ROUND:
            return self.say("board.turn.next-is-drawn")
        if seat is not None:
            return self.say("board.turn.next", player=self.names.player(seat))
        return self.say("board.turn.last-gift") if self.state.phase is LAPS else ""

    @cached_property
    def _movers_gifts(self) -> dict[int, str]:
        return {gift: self.names.described(gift) for gift in self.game.movers_gifts()}

    @cached_property
    def _marks_in_words(self) -> dict[int, str]:
        return {marks: self.say("board.gift.marks", count=marks) for marks in set(self.state.times_stolen)}

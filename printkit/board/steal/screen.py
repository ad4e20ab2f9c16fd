"""Puts a replayed game into words and buttons. The engine says what is legal, and this only shows it."""

from functools import cached_property, lru_cache

from printkit.board.alerts import ringing_alert, running_alert
from printkit.board.clock import SECONDS_PER_MINUTE, Moment
from printkit.board.frame import button
from printkit.board.protocol import Alert, Button, Frame, Ring
from printkit.board.steal.names import Names
from printkit.board.steal.objections import objection_in_words
from printkit.board.steal.protocol import DieRoll, Gift, HostActions, Player, StealScreen, Turn
from printkit.board.steal.replay import Outcome, Replay
from printkit.board.steal.results import results, summarise
from printkit.board.steal.saved import SavedStealGame
from printkit.board.steal.time_words import time_in_words
from printkit.board.steal.timekeeping import Timekeeper, seconds_to_choose
from printkit.board.steal.typed_text import MOST_TYPED_CHARACTERS
from printkit.game.steal.engine import ENDING, LAPS, LAST_ROUND
from printkit.game.steal.rules import Ending, Order
from printkit.game.steal.state import GONE, MIDDLE
from printkit.party.remote import label_text
from printkit.words.phrasebook import Phrasebook
from printkit.words.steal.game_words import StealWords


class ScreenBuilder:
    """Builds the screen of a steal game at one moment, with a method for each part of the screen."""

    def __init__(self, saved: SavedStealGame, replay: Replay, words: StealWords, now: Moment) -> None:
        """Gather what the parts of the screen share. `replay` must be of the whole of the saved game's log."""
        self.saved, self.replay, self.words, self.now = saved, replay, words, now
        self.game, self.state = replay.game, replay.game.state
        self.names = Names(saved, self.game.players, words.book)
        self.say = words.say
        self.frozen_word = words.say("steal/cutouts.tags.frozen")
        self.timer_seconds = seconds_to_choose(saved, replay, now)
        self.awaits_a_gift = saved.is_picking or replay.must_open_first  # no gift can be taken until one is opened

    def build(self, frame: Frame) -> StealScreen:
        """Return the whole screen, which is the common fields in `frame` plus those of a steal game."""
        saved, replay, game, names, words = self.saved, self.replay, self.game, self.names, self.words
        keeper = Timekeeper(saved, replay, words.game, self.now)
        gifts = [self._gift(gift) for gift in range(len(self.state.holders))]
        if replay.unwrapped is not None:
            gifts.append(self._unwrapped_gift(replay.unwrapped))
        causes = {gift["cause"] for gift in gifts if gift["cause"]}
        seated_names = {seat.name for seat in saved.seats[: game.players]}
        timer, last = self.timer_seconds, replay.last_event
        players = [self._player(seat) for seat in range(game.players)]
        summary = summarise(saved, replay, keeper, names, words) if game.over else None
        return {
            **frame,
            "kind": "steal",
            "turn": self._turn(),
            "hint": self._hint(),
            "news": self._news(),
            "camera": self._camera(),
            "question": self._question(),
            "main": self._main_button(),
            "picks": self._picks(),
            "skip": self._skip_button(),
            "bowl": [button(names.player(seat), "call", seat) for seat in game.bowl],
            "die": self._die(),
            "timer": None if timer is None else {"left": timer, "runs": saved.clock.is_running},
            "alert": self._timer_alert(),
            "gifts": gifts,
            "latest": last.gift if last else None,
            "opened": last.gift if last and last.what == "open" else None,
            "stolen": last.gift if last and last.what in ("steal", "swap", "put-back") else None,
            "toDescribe": self._gift_to_describe(),
            "pile": [names.tag(gift) for gift in range(len(gifts), game.gifts)],
            "freeze": game.rules.freeze,
            "objections": {cause: objection_in_words(cause, words) for cause in causes},
            "time": None if game.over else time_in_words(saved, replay, keeper, words, self.now),
            "players": players,
            "guests": [name for name in saved.guests if name not in seated_names],
            "may": self._host_actions(players),
            "rulings": {
                "latecomer": words.clause("steal/guide.rulings.latecomer").body,
                "leaving": self._ruling_on_leaving(),
            },
            "longestTyped": MOST_TYPED_CHARACTERS,
            "summary": summary,
            "end": results(summary, saved, replay, keeper, names, words, frame) if summary else None,
            "makesSound": bool(game.rules.move_seconds),
            "hasBegun": True,
            "wakeAt": None if game.over else self.now.seconds + self._seconds_until_stale(),
        }

    def _seconds_until_stale(self) -> float:
        """Return the seconds until the screen changes with no tap: at the game's next minute, or as the timer ends."""
        clock = self.saved.clock
        if not clock.is_running:
            return SECONDS_PER_MINUTE
        to_next_minute = SECONDS_PER_MINUTE - clock.read(self.now) % SECONDS_PER_MINUTE
        return min(to_next_minute, self.timer_seconds) if self.timer_seconds else to_next_minute

    def _host_actions(self, players: list[Player]) -> HostActions:
        """Return which of the host's own actions, such as Undo or adding a latecomer, are possible now."""
        seats_with_gifts = {holder for holder in self.state.holders if holder >= 0}
        return {
            "undo": bool(self.saved.log) or self.saved.is_picking,
            "join": self.game.may_join,
            "leave": any(player["mayLeave"] or player["call"] for player in players),
            "pileOnly": self.game.may_call_pile_only,
            "trade": len(seats_with_gifts) > 1,
        }

    def _ruling_on_leaving(self) -> str:
        """Return what the guide says of a player who leaves the room, and of one who drops off the call."""
        in_the_room = "" if self.saved.is_all_remote else self.words.clause("steal/guide.rulings.leaving").body
        on_the_call = self.say("board.dropping-off") if self.replay.remote.owner_of_label else ""
        return " ".join(filter(None, (in_the_room, on_the_call)))

    def _turn(self) -> Turn:
        """Return the headline: whose move it is and why, or that a player must be drawn, or that the game is over."""
        game, names, say = self.game, self.names, self.say
        if game.over:
            return {"why": "", "who": say("board.turn.over", circle=self.saved.circle), "slip": "", "next": ""}
        if game.bowl:
            return {"why": self._round_text(), "who": say("board.turn.draw"), "slip": "", "next": ""}
        who, slip = names.player(self.state.mover), names.slip(self.state.mover)
        return {"why": self._why_text(), "who": who, "slip": "" if slip == who else slip, "next": self._next_text()}

    def _why_text(self) -> str:
        """Return why it is the mover's turn, such as "Robbed by Ben" or "Called · Round 2 of 4"."""
        state, last_move = self.state, self.replay.last_move
        taker = self.names.player(last_move.player) if last_move and last_move.player is not None else ""
        if state.chain:
            return self.say("board.turn.robbed", player=taker)
        if state.swappers and self.game.rules.ending is Ending.SWAP_CHAIN:
            return self.say("board.turn.swapped", player=taker)
        if state.phase is LAPS:
            return self.say("board.turn.called", round=self._round_text())
        return self._round_text()

    def _round_text(self) -> str:
        """Return the words for the current round, such as "Round 2 of 4", or for the ending once the pile is empty."""
        if self.state.phase is LAPS:
            return self.say("board.turn.round", number=len(self.state.holders) + 1, total=self.game.gifts)
        if self.game.rules.ending is Ending.SWAP_ROUND:
            number, total = len(self.state.swappers) + 1, len(self.game.final_lap)
            return self.say("board.turn.swap-round", number=number, total=total)
        return self.say("board.turn.ending")

    def _next_text(self) -> str:
        """Return the words for who is called after this round, such as "Next: Cho", or "" if nobody is called."""
        seat = self.game.called_next
        if seat is None and self.state.phase is LAPS:
            return self.say("board.turn.last-gift")
        if seat is None:
            return self.say("board.turn.last-swap") if self.game.rules.ending is Ending.SWAP_ROUND else ""
        if self.game.rules.order is Order.DRAW_EACH_ROUND:
            return self.say("board.turn.next-is-drawn")
        return self.say("board.turn.next", player=self.names.player(seat))

    def _hint(self) -> str:
        """Return a sentence for the host to say about what the mover may do, or "" if it is nobody's move."""
        game, state = self.game, self.state
        if game.over or game.bowl:
            return ""
        if self.saved.is_picking:
            key = "picking"
        elif state.mover in self.replay.off_the_call:
            key = "off-call-open" if self.replay.takes_from_pile or state.phase is LAST_ROUND else "off-call-keep"
        elif game.is_out_of_time:
            key = "out-of-time"
        elif game.is_pile_only and state.phase is not ENDING:
            key = "pile-only"
        elif not any(game.may_take(gift) for gift in range(len(state.holders))):
            key = self._hint_with_nothing_to_take()
        elif self.replay.unwrapped is not None:
            key = "keep-or-swap"
        elif state.phase is ENDING:
            key = "ending"
        else:
            key = "last-round" if state.phase is LAST_ROUND else "choose"
        return self.say(f"board.hints.{key}", player=self.names.player(state.mover))

    def _hint_with_nothing_to_take(self) -> str:
        """Return the key of the hint for a mover who can take nobody's gift."""
        if self.state.phase is LAST_ROUND:
            return "only-middle"
        if not self.replay.takes_from_pile:
            return "only-keep"
        return "only-pile" if self.state.holders else "first"

    def _question(self) -> str:
        """Return what the second step of a move asks, or "" if the move is at its first or leaves no choice."""
        if self.saved.is_picking:
            return self.say("board.questions.which-gift")
        if self.replay.unwrapped is None or not any(map(self.game.may_take, range(len(self.state.holders)))):
            return ""
        return self.say("board.questions.keep-or-swap")

    def _picks(self) -> list[Button]:
        """Return a button for each gift that the mover may have picked, or none unless the board is asking which."""
        if not self.saved.is_picking:
            return []
        return [
            button(self.say("board.moves.in-the-room"), "pick")
            if label is None
            else button(label_text(label), "pick", label)
            for label in self.replay.remote.choices()
        ]

    def _camera(self) -> str:
        """Return whose camera to watch, for each remote gift that the last event has had unwrapped."""
        replay, last = self.replay, self.replay.last_event
        gifts = sorted(replay.wrapped) if replay.revealed else []
        if last and last.what == "open" and last.gift is not None:
            gifts.append(last.gift)
        sentences = []
        for gift in gifts:
            if (owner := replay.remote.owner_of(gift)) is not None and not self.saved.is_picking:
                key = "off-call" if owner in replay.off_the_call else "reveal" if replay.revealed else "watch"
                sentences.append(
                    self.say(f"board.camera.{key}", player=self.names.player(owner), gift=self.names.gift(gift))
                )
        return " ".join(sentences)

    def _news(self) -> str:
        """Return sentences about the last event, which Undo would take back, or "" before the first one."""
        replay = self.replay
        if not replay.last_event:
            return ""
        sentences = [self._event_sentence(replay.last_event)]
        if replay.left_a_gift_over:
            sentences.append(self.say("board.news.left-over"))
        if replay.revealed:
            sentences.append(self.say("board.news.reveal", count=replay.revealed))
        if replay.forfeited_ending:
            sentences.append(self.say("board.news.forfeit", player=self.names.player(self.game.opener)))
        return " ".join(sentences)

    def _event_sentence(self, outcome: Outcome) -> str:
        """Return the sentence for what an event did, such as "Ben stole Gift 1 from Ana."."""
        names = self.names
        values: dict[str, object] = {
            "gifts": self.words.book.listed(map(names.gift, outcome.from_pile)),
            "count": len(outcome.from_pile),
            "face": self.game.rolled,
            "slip": "",
        }
        if outcome.player is not None:
            values["player"] = names.player(outcome.player)
            if self.saved.seats[outcome.player].name:
                values["slip"] = names.slip(outcome.player)
        if outcome.other is not None:
            values["other"] = names.player(outcome.other)
        if outcome.gift is not None:
            values["gift"] = names.gift(outcome.gift)
        if outcome.given is not None:
            values["given"] = names.gift(outcome.given)
        return self.say(f"board.news.{outcome.what}", **values)

    def _gift_to_describe(self) -> int | None:
        """Return the gift that "What is it?" asks about: the one just unwrapped, or else the one that just moved.

        Return None if there is no such gift, or if it already has a note or is still wrapped.
        """
        last = self.replay.last_event
        if not last or last.gift is None or self.game.over:
            return None
        gift = last.from_pile[0] if last.from_pile else last.gift
        return None if self.names.note(gift) or self._is_wrapped(gift) else gift

    def _timer_alert(self) -> Alert | None:
        """Return the alert for the mover's timer if it is running or has run out, or else None."""
        saved = self.saved
        if self.timer_seconds is None or not saved.clock.is_running:
            return None
        if self.timer_seconds > 0:
            headline = self.say("board.timer.is-running", player=self.names.player(self.state.mover))
            return running_alert(headline, {"left": self.timer_seconds, "runs": True})
        seconds_overdue = saved.clock.read(self.now) - saved.move_began - (self.game.rules.move_seconds or 0)
        return ringing_alert(self.say("board.alarm.headlines.ringing"), Ring.MOVE_TIMER, seconds_overdue)

    def _main_button(self) -> Button | None:
        """Return the button for the move that robs nobody, such as opening a gift, or None if it is nobody's move."""
        if self.game.over or self.game.bowl or self.saved.is_picking:
            return None
        if self.replay.unwrapped is not None:
            return button(self.say("board.moves.keep-opened"), "keep")
        if self.state.phase is ENDING:
            return button(self.say("board.moves.keep"), "keep")
        if self.state.phase is LAST_ROUND:
            return button(self.say("board.moves.middle"), "open")
        key = "claim" if self.replay.next_gift_stays_wrapped else "open"
        return button(self.say(f"board.moves.{key}"), "open")

    def _skip_button(self) -> Button | None:
        """Return the button that skips a player whom nobody answers for, or None unless this is their first call."""
        game, state = self.game, self.state
        is_first_call = state.phase is LAPS and not (game.bowl or state.chain or game.movers_gifts())
        # A remote player whose gift has been picked did come, and stays in the game even if they have dropped off.
        has_given = not self.replay.remote.in_pile.issuperset(self.saved.seats[state.mover].labels)
        if has_given or not (is_first_call and self.replay.may_leave(state.mover)):
            return None
        key = "skip-name" if self.saved.seats[state.mover].name else "skip"
        label = self.say(f"board.moves.{key}", player=self.names.player(state.mover))
        return button(label, "drop-out", state.mover)

    def _die(self) -> DieRoll | None:
        """Return the roll that the mover may make or has made in order to steal, or None if this move has no roll."""
        if self.awaits_a_gift or not (self.game.may_roll or self.game.rolled):
            return None
        return {"face": self.game.rolled, "needs": self.say("board.hints.dice")}

    def _player(self, seat: int) -> Player:
        """Return what the screen shows of the player in this seat."""
        is_remote = self.replay.is_remote(seat)
        return {
            "called": self.names.player(seat),
            "name": self.saved.seats[seat].name,
            "slip": self.names.slip(seat),
            "hasLeft": seat in self.game.left,
            "mayLeave": self.replay.may_leave(seat) and not is_remote,
            "isRemote": is_remote,
            "call": self._call_button(seat) if is_remote and not (self.game.over or seat in self.game.left) else None,
        }

    def _call_button(self, seat: int) -> Button:
        """Return the button that says that a remote player has dropped off the call or, if they had, is back."""
        what = "on-call" if seat in self.replay.off_the_call else "off-call"
        return button(_call_label(self.words.book, what, self.names.player(seat)), what, seat)

    def _gift(self, gift: int) -> Gift:
        """Return what the screen shows of a gift, with the ways to take it or the cause that bars that."""
        game, holder, steals = self.game, self.state.holders[gift], self.state.times_stolen[gift]
        if holder == MIDDLE and not game.over:
            cause, choices = None, [button("", "open")]
        else:
            cause = game.objection(gift)
            if self.awaits_a_gift and not cause:
                cause = "picking" if self.saved.is_picking else "open-first"
            choices = [] if cause else self._ways_to_take(gift)
        return {
            "name": self.names.gift(gift),
            "label": self._label(gift),
            "note": self.names.note(gift),
            "holder": self._holder_text(gift),
            "seat": holder if holder >= 0 else None,
            "isRemoteHolder": self.replay.is_remote(holder),
            "marks": steals,
            "marksInWords": self._steal_counts_in_words[steals],
            "frozen": self.frozen_word if game.is_frozen(gift) else "",
            "isWrapped": self._is_wrapped(gift),
            "cause": cause,
            "choices": choices,
        }

    def _unwrapped_gift(self, gift: int) -> Gift:
        """Return what the screen shows of the gift that the mover has opened, and has yet to keep or swap."""
        return {
            "name": self.names.gift(gift),
            "label": self._label(gift),
            "note": self.names.note(gift),
            "holder": self.names.player(self.state.mover),
            "seat": None,
            "isRemoteHolder": self.replay.is_remote(self.state.mover),
            "marks": 0,
            "marksInWords": self.say("board.gift.marks", count=0),
            "frozen": "",
            "isWrapped": False,
            "cause": "just-opened",
            "choices": [],
        }

    def _label(self, gift: int) -> str:
        """Return a remote gift's label, such as "R2", or "" for a gift in the room."""
        number = self.replay.remote.label_of_gift.get(gift)
        return label_text(number) if number else ""

    def _is_wrapped(self, gift: int) -> bool:
        """Return whether a gift was claimed unopened in a blind finish, and has yet to be opened."""
        return gift in self.replay.wrapped and self.state.phase is LAPS

    def _ways_to_take(self, gift: int) -> list[Button]:
        """Return the buttons that take a gift: one to steal it or, in the ending, one for each gift to give for it."""
        if self.state.phase is not ENDING:
            return [button("", "steal", gift)]
        moves = {label: self.game.exchange(gift, own) for own, label in self._movers_gift_names.items()}
        return [button(label, move.kind, move.take, move.give) for label, move in moves.items()]

    def _holder_text(self, gift: int) -> str:
        """Return the words for who has a gift: a player, a player who has left, or the middle of the room."""
        holder = self.state.holders[gift]
        if holder == GONE:
            return self.say("board.gift.gone", player=self.names.player(self.replay.leaver_of_gift[gift]))
        return self.say("board.gift.middle") if holder == MIDDLE else self.names.player(holder)

    @cached_property
    def _movers_gift_names(self) -> dict[int, str]:
        """The name and note of each gift that the mover holds, by the gift's index."""
        return {gift: self.names.gift_with_note(gift) for gift in self.game.movers_gifts()}

    @cached_property
    def _steal_counts_in_words(self) -> dict[int, str]:
        """The words for each number of steals that some gift has had, by that number. Many gifts share each."""
        return {steals: self.say("board.gift.marks", count=steals) for steals in set(self.state.times_stolen)}


@lru_cache(maxsize=512)
def _call_label(book: Phrasebook, what: str, player: str) -> str:
    """Return the label of a remote player's button. It is cached, since every tap has one for each such player."""
    return book.say(f"board.moves.{what}", {"player": player})

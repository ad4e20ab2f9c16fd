"""Describes each gift's tag, with the ways to take that gift."""

from functools import cached_property

from printkit.board.frame import button
from printkit.board.protocol import Button
from printkit.board.steal.protocol import Gift
from printkit.board.steal.screen.part import ScreenPart
from printkit.game.steal.engine import ENDING
from printkit.game.steal.state import GONE, MIDDLE


class GiftsPart(ScreenPart):
    """The gifts that are out of the pile."""

    def gift(self, gift: int) -> Gift:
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
            "label": self.replay.remote.label(gift),
            "note": self.names.note(gift),
            "holder": self._holder_text(gift),
            "seat": holder if holder >= 0 else None,
            "isRemoteHolder": self.replay.is_remote(holder),
            "marks": steals,
            "marksInWords": self._steal_counts_in_words[steals],
            "frozen": self._frozen_word if game.is_frozen(gift) else "",
            "isWrapped": self.is_wrapped(gift),
            "cause": cause,
            "choices": choices,
        }

    def unwrapped_gift(self, gift: int) -> Gift:
        """Return what the screen shows of the gift that the mover has opened, and has yet to keep or swap."""
        return {
            "name": self.names.gift(gift),
            "label": self.replay.remote.label(gift),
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

    @cached_property
    def _frozen_word(self) -> str:
        """The host's word for a frozen gift, as the tags print it."""
        return self.say("steal/cutouts.tags.frozen")

"""Words whose move it is, why, and what they may do."""

from printkit.board.steal.protocol import Turn
from printkit.board.steal.screen.part import ScreenPart
from printkit.game.steal.engine import ENDING, LAPS, LAST_ROUND
from printkit.game.steal.rules import Ending, Order


class TurnPart(ScreenPart):
    """The headline, the hint and the question of the current move."""

    def turn(self) -> Turn:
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
            return self.say("board.turn.round", number=self.replay.rounds_played + 1, total=self.replay.total_rounds)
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

    def hint(self) -> str:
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

    def question(self) -> str:
        """Return what the second step of a move asks, or "" if the move is at its first or leaves no choice."""
        if self.saved.is_picking:
            return self.say("board.questions.which-gift")
        if self.replay.unwrapped is None or not any(map(self.game.may_take, range(len(self.state.holders)))):
            return ""
        return self.say("board.questions.keep-or-swap")

"""Words what has just happened, and what it leaves the room or the host to do."""

from printkit.board.steal.replay import Outcome
from printkit.board.steal.screen.part import ScreenPart
from printkit.party.remote import label_text


class NewsPart(ScreenPart):
    """The sentences about a game's last event."""

    def news(self) -> str:
        """Return sentences about the last event, which Undo would take back, or "" before the first one."""
        replay = self.replay
        if not replay.last_event:
            return ""
        sentences = [self._event_sentence(replay.last_event)]
        if replay.left_a_gift_over:
            sentences.append(self.say("board.news.left-over", remote=bool(replay.remote.owner_of_label)))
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

    def cards(self) -> str:
        """Return what to do with the cards of a remote player who has just joined, or of those who aren't playing."""
        last, seats = self.replay.last_event, self.saved.seats
        if not last:
            key, labels = "take-out", [label for guest in self.unseated_remote_guests for label in guest.labels]
        elif last.what in ("join", "leave-unplayed") and last.player is not None:
            key, labels = "put-in" if last.what == "join" else "take-out", list(seats[last.player].labels)
        else:
            return ""
        if not labels:
            return ""
        listed = self.words.book.listed(map(label_text, sorted(labels)))
        return self.say(f"board.cards.{key}", labels=listed, count=len(labels), all_remote=self.saved.is_all_remote)

    def camera(self) -> str:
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

    def gift_to_describe(self) -> int | None:
        """Return the gift that "What is it?" asks about: the one just unwrapped, or else the one that just moved.

        Return None if there is no such gift, or if it already has a note or is still wrapped.
        """
        last = self.replay.last_event
        if not last or last.gift is None or self.game.over:
            return None
        gift = last.from_pile[0] if last.from_pile else last.gift
        return None if self.names.note(gift) or self.is_wrapped(gift) else gift

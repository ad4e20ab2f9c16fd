"""The sentences of one party: chosen by its facts, and filled with its values."""

import datetime
from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from printkit.game.rules import Rules
from printkit.party.model import Party
from printkit.party.player import Player
from printkit.words.facts import facts_about, holds, party_facts
from printkit.words.formats import budget_text, clock_text, date_text, money
from printkit.words.phrasebook import Entry, Phrasebook, phrasebook

CLAUSE_KEYS = ("when", "twice", "lead")


class Clause(NamedTuple):
    lead: str
    body: str
    twice: bool = False


class PartyWords:
    """They need no head count, and are enough for the invitation."""

    def __init__(self, party: Party, rules: Rules | None = None) -> None:
        rules = rules or party.setup.rules
        self.party = party
        self.book = book = phrasebook(party.language)
        own_name = party.details["game_name"] or book.look_up("event.games").get(party.setup.preset)
        self.game = str(own_name or book.look_up("event.game"))
        self.is_elephants = any(word in self.game.casefold() for word in book.grammar["elephants"])
        self.facts = party_facts(party, rules) | facts_about({"game_name": own_name})
        self.values = {**party.details, **vars(rules), **_values(party, book), "game": self.game}
        self.values["holders"] = (rules.freeze or 0) + 1  # that a frozen gift has had
        self.title = party.title or self.say("event.title")

    def say(self, path: str, **values: object) -> str:
        """One sentence, or "" if it has no form for this game."""
        return self._fill(self.book.look_up(path), values)

    def name(self, player: Player) -> str:
        """A plus-one is called after whoever brings them."""
        return self.say("event.guest", name=player.name, number=player.number) if player.is_plus_one else player.name

    def sentences(self, path: str) -> list[str]:
        """Those of a table's sentences that this game calls for."""
        return [sentence for entry in self.book.look_up(path).values() if (sentence := self._fill(entry, {}))]

    def clause(self, path: str, **values: object) -> Clause:
        table: Mapping[str, Any] = self.book.look_up(path)
        lead = self._fill(table["lead"], values) if "when" not in table or holds(table["when"], self.facts) else ""
        body = (self._fill(entry, values) for key, entry in table.items() if lead and key not in CLAUSE_KEYS)
        return Clause(lead, " ".join(filter(None, body)), table.get("twice", False))

    def clauses(self, path: str) -> list[Clause]:
        """Those of a table's clauses that this game calls for."""
        return [clause for name in self.book.look_up(path) if (clause := self.clause(f"{path}.{name}")).lead]

    def _fill(self, entry: Entry, values: Mapping[str, object]) -> str:
        if not values:
            return self.book.fill(entry, self.facts, self.values)
        return self.book.fill(entry, self.facts | facts_about(values), {**self.values, **values})


def _values(party: Party, book: Phrasebook) -> dict[str, object]:
    return {
        "theme": party.gift_theme,
        "date": date_text(party.date, book),
        "rsvp_by": date_text(cast(datetime.date | str, party.details["rsvp_by"]), book),
        "frozen_word": book.look_up(f"steal/rules.frozen-words.{party.details['frozen_word']}"),
        "url": party.url,
        "budget": budget_text(party.budget, book),
        "low_amount": money(party.budget, book, party.budget.low),
        "high_amount": money(party.budget, book, party.budget.high),
        "given_start": clock_text(party.slot.start, book),
        "given_finish": clock_text(party.slot.finish, book),
    }

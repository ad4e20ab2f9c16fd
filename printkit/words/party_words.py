"""The sentences of one party: chosen by its facts, and filled with its values."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from printkit.game.families import PRESETS, AnyRules
from printkit.party.budget import Kind
from printkit.party.model import Party
from printkit.party.player import Player
from printkit.words.event_words import event_facts, event_values
from printkit.words.facts import among, facts_about, has, holds
from printkit.words.formats import budget_text, money
from printkit.words.phrasebook import Entry, Phrasebook, phrasebook

CLAUSE_KEYS = ("when", "twice", "lead")


class Clause(NamedTuple):
    lead: str
    body: str
    twice: bool = False


class PartyWords:
    """The sentences that need no head count, which are enough for the invitation. families.py makes one."""

    def __init__(self, party: Party, rules: AnyRules) -> None:
        self.party, self.family = party, party.setup.family.name
        self.book = book = phrasebook(party.language)
        presets_name = book.look_up("event.games").get(party.setup.preset, "")
        own_name = party.game_name or book.fill(
            presets_name, has(junk="junk" in party.setup.variants, regift=party.setup.regift), {}
        )
        self.game_name = str(own_name or book.look_up("event.game"))
        self.is_elephants = any(word in self.game_name.casefold() for word in book.grammar["elephants"])
        self.facts = event_facts(party.event, book) | _facts(party, rules) | facts_about({"game_name": own_name})
        self.values = {**event_values(party.event, book), **vars(rules), **_values(party, book), "game": self.game_name}
        self.title = party.event.title or self.say("event.title")

    def say(self, path: str, **values: object) -> str:
        """One sentence, or "" if it has no form for this game."""
        return self._fill(self.book.look_up(path), values)

    def name(self, player: Player) -> str:
        """A plus-one is called after whoever brings them."""
        return self.say("event.guest", name=player.name, number=player.number) if player.is_plus_one else player.name

    def sentences(self, path: str) -> list[str]:
        """The sentences of a table that have a form for this game."""
        return [sentence for entry in self.book.look_up(path).values() if (sentence := self._fill(entry, {}))]

    def clause(self, path: str, **values: object) -> Clause:
        table: Mapping[str, Any] = self.book.look_up(path)
        lead = self._fill(table["lead"], values) if "when" not in table or holds(table["when"], self.facts) else ""
        body = (self._fill(entry, values) for key, entry in table.items() if lead and key not in CLAUSE_KEYS)
        return Clause(lead, " ".join(filter(None, body)), table.get("twice", False))

    def clauses(self, path: str) -> list[Clause]:
        """The clauses of a table that apply to this game."""
        return [clause for name in self.book.look_up(path) if (clause := self.clause(f"{path}.{name}")).lead]

    def _fill(self, entry: Entry, values: Mapping[str, object]) -> str:
        if not values:
            return self.book.fill(entry, self.facts, self.values)
        return self.book.fill(entry, self.facts | facts_about(values), {**self.values, **values})


def _facts(party: Party, rules: AnyRules) -> dict[str, bool]:
    setup = party.setup
    idle = facts_about({key: getattr(rules, key) for key in rules.idle()})
    return {
        **facts_about(vars(rules)),
        **dict.fromkeys(idle, False),  # a rule that can't matter is left off the sheet
        **facts_about({"pace": party.pace, "budget": party.budget.kind}),
        **among("preset", PRESETS, setup.preset),
        **has(
            slips=rules.needs_slips,
            printed_order=rules.prints_order,
            several_gifts=rules.gifts_each > 1,
            regift=setup.regift,
            junk="junk" in setup.variants,
            buy_or_regift="buy-or-regift" in setup.variants,
            theme=party.gift_theme,
            stop_after_theme=party.gift_theme.endswith((".", "!", "?", "。", "！")),
            budget=party.budget.kind is not Kind.NONE,
        ),
    }


def _values(party: Party, book: Phrasebook) -> dict[str, object]:
    return {
        "theme": party.gift_theme,
        "budget": budget_text(party.budget, book),
        "low_amount": money(party.budget, book, party.budget.low),
        "high_amount": money(party.budget, book, party.budget.high),
    }

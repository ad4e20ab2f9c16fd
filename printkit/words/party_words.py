"""The sentences of one party.

A template has several forms of a sentence. The party's *facts*, such as "has=budget", choose the form, and its *values*
fill in the blanks.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from printkit.game.families import PRESETS
from printkit.game.family import FamilyRules
from printkit.party.budget import Kind
from printkit.party.model import Party
from printkit.party.player import Player
from printkit.words.event_words import event_facts, event_values
from printkit.words.facts import choice_facts, facts_about, holds, presence_facts
from printkit.words.phrasebook import Entry, Phrasebook, phrasebook
from printkit.words.remote import remote_facts, zone_name
from printkit.words.value_text import budget_text, money_text

# Every other key in a clause's table is a sentence of its body.
CLAUSE_KEYS = ("when", "twice", "lead")


class Clause(NamedTuple):
    """A short paragraph, such as one numbered rule: a lead in bold, and the sentences that follow it."""

    lead: str
    body: str
    twice: bool = False  # Whether the host should read it out twice.


class PartyWords:
    """Words the sentences that need no head count, which are enough for the invitation."""

    def __init__(self, party: Party, rules: FamilyRules) -> None:
        """Work out the party's facts and values, its title and the name of its game."""
        self.party, self.family = party, party.setup.family.name
        self.book = book = phrasebook(party.language)
        preset_name = book.look_up("event.games").get(party.setup.preset, "")
        own_name = party.game_name or book.fill(
            preset_name, presence_facts(junk="junk" in party.setup.variants, regift=party.setup.regift), {}
        )
        self.game_name = str(own_name or book.look_up("event.game"))
        self.is_elephants = any(word in self.game_name.casefold() for word in book.grammar["elephants"])
        self.facts = event_facts(party.event, book) | _facts(party, rules) | facts_about({"game_name": own_name})
        self.values = {**event_values(party.event, book), **vars(rules), **_values(party, book), "game": self.game_name}
        self.title = party.event.title or self.say("event.title")

    def say(self, path: str, **values: object) -> str:
        """Return the sentence at this template path, with any extra `values`, or "" if no form of it applies."""
        return self._fill(self.book.look_up(path), values)

    def name(self, player: Player) -> str:
        """Return a player's name as it is printed. A plus-one is named after whoever brings them."""
        return self.say("event.guest", name=player.name, number=player.number) if player.is_plus_one else player.name

    def sentences(self, path: str) -> list[str]:
        """Return each sentence of the table at this template path, skipping those that don't apply to this party."""
        return [sentence for entry in self.book.look_up(path).values() if (sentence := self._fill(entry, {}))]

    def clause(self, path: str, **values: object) -> Clause:
        """Return the clause at this template path. Its lead and body are empty if it doesn't apply to this party."""
        table: Mapping[str, Any] = self.book.look_up(path)
        applies = "when" not in table or holds(table["when"], self.facts)
        lead = self._fill(table["lead"], values) if applies else ""
        entries = [entry for key, entry in table.items() if key not in CLAUSE_KEYS] if lead else []
        body = (self._fill(entry, values) for entry in entries)
        return Clause(lead, " ".join(filter(None, body)), table.get("twice", False))

    def clauses(self, path: str) -> list[Clause]:
        """Return each clause of the table at this template path, skipping those that don't apply to this party."""
        return [clause for name in self.book.look_up(path) if (clause := self.clause(f"{path}.{name}")).lead]

    def _fill(self, entry: Entry, values: Mapping[str, object]) -> str:
        """Choose a template entry's form and fill in its blanks, using these values on top of the party's own."""
        if not values:
            return self.book.fill(entry, self.facts, self.values)
        return self.book.fill(entry, self.facts | facts_about(values), {**self.values, **values})


def _facts(party: Party, rules: FamilyRules) -> dict[str, bool]:
    """Return the facts about the rules, the gifts and the budget that templates of any family may test."""
    setup = party.setup
    idle = facts_about({key: getattr(rules, key) for key in rules.idle_rules()})
    return {
        **facts_about(vars(rules)),
        **dict.fromkeys(idle, False),  # A rule that has no effect is left off the sheet.
        **facts_about({"pace": party.pace, "budget": party.budget.kind}),
        **choice_facts("preset", PRESETS, setup.preset),
        **remote_facts(party),
        **presence_facts(
            slips=rules.needs_slips,
            printed_order=rules.prints_order,
            several_gifts=rules.gifts_each > 1,
            drawn_names=False,  # A family in which each gift is meant for one person makes this true.
            regift=setup.regift,
            junk="junk" in setup.variants,
            buy_or_regift="buy-or-regift" in setup.variants,
            theme=party.gift_theme,
            stop_after_theme=party.gift_theme.endswith((".", "!", "?", "。", "！")),
            budget=party.budget.kind is not Kind.NONE,
        ),
    }


def _values(party: Party, book: Phrasebook) -> dict[str, object]:
    """Return the gift theme, the time zone and the budget, in the party's language, for the templates' blanks."""
    return {
        "theme": party.gift_theme,
        "zone": zone_name(party.event),
        "budget": budget_text(party.budget, book),
        "low_amount": money_text(party.budget, book, party.budget.low),
        "high_amount": money_text(party.budget, book, party.budget.high),
    }

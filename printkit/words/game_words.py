"""The sentences of one game: chosen by its facts, and filled with its values."""

from collections import ChainMap
from collections.abc import Mapping
from typing import Any, NamedTuple

from printkit.party.circles import Circle
from printkit.party.plan import Plan
from printkit.words.facts import facts_about, game_facts, holds
from printkit.words.formats import budget_text, date_text, money
from printkit.words.phrasebook import Entry, Phrasebook, phrasebook

CLAUSE_KEYS = ("when", "twice", "lead")


class Clause(NamedTuple):
    lead: str
    body: str
    twice: bool = False


class GameWords:
    def __init__(self, plan: Plan, circle: Circle | None = None) -> None:
        """With no circle, they are for the whole party."""
        self.plan = plan
        self.circle = circle
        self.book = phrasebook(plan.party.language)
        self.facts = game_facts(plan, circle)
        self.values = _values(plan, circle, self.book)
        self.title = plan.party.title or self.say("event.title")

    def say(self, path: str, **values: object) -> str:
        """One sentence, or "" if it has no form for this game."""
        return self._fill(self.book.look_up(path), values)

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
        facts = ChainMap(facts_about(values), self.facts) if values else self.facts
        return self.book.fill(entry, facts, {**self.values, **values})


def _values(plan: Plan, circle: Circle | None, book: Phrasebook) -> dict[str, object]:
    party, schedule = plan.party, plan.schedule
    letters = [each.letter for each in plan.circles]
    position = letters.index(circle.letter) if circle else 0
    return {
        **party.details,
        **vars(plan.rules),
        "players": (circle or plan).players,
        "gifts": (circle or plan).gifts,
        "letter": circle.letter if circle else "",
        "previous_letter": letters[position - 1],
        "next_letter": letters[(position + 1) % len(letters)],
        "game": book.look_up("event.games").get(party.setup.preset, ""),
        "theme": party.gift_theme,
        "date": date_text(party.date, book),
        "url": party.url,
        "budget": budget_text(party.budget, book),
        "low_amount": money(party.budget, party.budget.low),
        "high_amount": money(party.budget, party.budget.high),
        "low": plan.forecast.low,
        "high": plan.forecast.high,
        "slot": schedule.slot_minutes,
        "needs": schedule.needs_minutes,
        "given_start": party.slot.start,
        "given_finish": party.slot.finish,
        "start": schedule.start,
        "finish": schedule.finish,
        "pile_only": schedule.clock(schedule.pile_only_after or 0),
        "pile_only_after": schedule.pile_only_after,
        "finish_after": schedule.finish_after,
    }

"""Speaks for one game: knows the traits that choose its sentences, and the values that fill them."""

import datetime
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from decimal import Decimal
from typing import Any

from printkit.game.rules import RULE_KEYS, Ending, Order
from printkit.party.budget import Budget, Kind
from printkit.party.circles import Circle
from printkit.party.plan import Plan
from printkit.words.phrasebook import Entry, choose, fill, look_up

CLAUSE_KEYS = ("when", "twice", "lead")


@dataclass(frozen=True)
class Clause:
    lead: str
    body: str
    twice: bool = False


class GameWords:
    def __init__(self, plan: Plan, circle: Circle | None = None) -> None:
        """With no circle, it speaks to the whole party."""
        self.plan = plan
        self.circle = circle
        self.traits = frozenset(_traits(plan, circle))
        self.values = _values(plan, circle)
        self.title = plan.party.title or self.say("event.title")

    def say(self, path: str, *traits: str, **values: object) -> str:
        """One sentence, or "" if it has no form for this game."""
        return self._fill(look_up(path), traits, values)

    def sentences(self, path: str) -> list[str]:
        """Those of a table's sentences that this game calls for."""
        return [sentence for entry in look_up(path).values() if (sentence := self._fill(entry, (), {}))]

    def clause(self, path: str, *traits: str, **values: object) -> Clause:
        table: Mapping[str, Any] = look_up(path)
        lead = self._fill(table["lead"], traits, values) if table.get("when", "") in {"", *self.traits} else ""
        body = (self._fill(entry, traits, values) for key, entry in table.items() if lead and key not in CLAUSE_KEYS)
        return Clause(lead, " ".join(filter(None, body)), table.get("twice", False))

    def clauses(self, path: str) -> list[Clause]:
        """Those of a table's clauses that this game calls for."""
        return [clause for name in look_up(path) if (clause := self.clause(f"{path}.{name}")).lead]

    def _fill(self, entry: Entry, traits: tuple[str, ...], values: Mapping[str, object]) -> str:
        return fill(choose(entry, self.traits.union(traits)) or "", {**self.values, **values})


def _traits(plan: Plan, circle: Circle | None) -> Iterator[str]:
    """What is true of this game. A rule in force gives its name, and "freeze-1" for 1; a choice gives its value."""
    party, rules, schedule = plan.party, plan.rules, plan.schedule
    for key in filter(rules.in_force, RULE_KEYS):
        value = getattr(rules, key)
        yield from (key, value if isinstance(value, str) else f"{key}-{value}")
    yield from (party.setup.preset, party.pace, f"budget-{party.budget.kind}")
    gifts = (circle or plan.circles[0]).gifts
    blind = rules.blind_gifts(gifts)
    facts = {
        "chains": rules.has_chains,
        "limits": rules.limits_players,
        "final-swap": rules.ending is not Ending.NONE,
        "several-gifts": rules.gifts_each > 1,
        "blind": blind == gifts,
        "blind-finish": 0 < blind < gifts,
        "blind-any": blind,
        "by-name": rules.order is Order.DRAW_EACH_ROUND and party.names and not plan.is_split,
        "circles": plan.is_split,
        "two-circles": len(plan.circles) == 2,
        "one-circle": circle and circle.letter,
        "regift": party.setup.regift,
        "themed": party.gift_theme,
        "theme-ends-sentence": party.gift_theme.endswith((".", "!", "?", "。", "！")),
        "budget": party.budget.kind is not Kind.NONE,
        "date": party.date,
        "place": party.place,
        "capped": plan.forecast.capped,
        "scheduled": schedule.finish_after,
        "clock": schedule.finish_after and schedule.start,
        "finish": schedule.finish,
        "start-given": party.slot.start,
        "finish-given": party.slot.finish,
    }
    yield from (trait for trait, holds in facts.items() if holds)


def _values(plan: Plan, circle: Circle | None) -> dict[str, object]:
    party, schedule = plan.party, plan.schedule
    letters = [each.letter for each in plan.circles]
    place = letters.index(circle.letter) if circle else 0
    low, high = (_money(party.budget, amount) for amount in (party.budget.low, party.budget.high))
    return {
        **asdict(plan.rules),
        "players": (circle or plan).players,
        "gifts": (circle or plan).gifts,
        "letter": circle.letter if circle else "",
        "previous_letter": letters[place - 1],
        "next_letter": letters[(place + 1) % len(letters)],
        "theme": party.gift_theme,
        "place": party.place,
        "date": _date(party.date),
        "url": party.url,
        "budget": budget_text(party.budget),
        "low_amount": low,
        "high_amount": high,
        "low": plan.forecast.low,
        "high": plan.forecast.high,
        "start": schedule.start,
        "finish": schedule.finish,
        "pile_only": schedule.clock(schedule.pile_only_after or 0),
        "pile_only_after": schedule.pile_only_after,
        "finish_after": schedule.finish_after,
    }


def _date(date: datetime.date | str) -> str:
    if isinstance(date, str):
        return date
    weekday, month = look_up("language.weekdays")[date.weekday()], look_up("language.months")[date.month - 1]
    return fill(look_up("event.date"), {"weekday": weekday, "month": month, "day": date.day, "year": date.year})


def budget_text(budget: Budget) -> str:
    if budget.kind is Kind.NONE:
        return ""
    low, high = budget.low, budget.high
    amounts = {"low": _money(budget, low), "high": _money(budget, high), "range": _money(budget, low, high)}
    return fill(look_up(f"event.budget.{budget.kind}"), amounts)


def _money(budget: Budget, *amounts: Decimal | None) -> str:
    figures = "–".join(f"{amount:,.2f}".removesuffix(".00") for amount in amounts if amount)
    gap = " " if budget.before[-1:].isalpha() or budget.before.endswith(".") else ""
    return f"{budget.before}{gap}{figures} {budget.after}".strip()

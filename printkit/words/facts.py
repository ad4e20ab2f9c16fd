"""What a template may ask. Each fact is declared, true or false, so that asking a misspelt one is an error."""

from collections.abc import Iterable, Mapping
from enum import Enum

from printkit.game.rules import RULE_KEYS, Ending, Order
from printkit.game.variants import PRESETS
from printkit.party.budget import Kind
from printkit.party.circles import Circle
from printkit.party.plan import Plan

Facts = Mapping[str, bool]

# These belong to one sentence, and whoever asks for it gives them.
OF_ONE_SENTENCE = ("count", "barred_gift", "wrapped_gift", "no_choice")


class UndeclaredFact(LookupError):
    pass


def holds(fact: str, facts: Facts) -> bool:
    if fact not in facts:
        raise UndeclaredFact(f"a template asks about {fact!r}, which words/facts.py does not declare")
    return facts[fact]


def among(name: str, choices: Iterable[object], chosen: object) -> dict[str, bool]:
    return {f"{name}={choice}": choice == chosen for choice in choices}


def facts_about(values: Mapping[str, object]) -> dict[str, bool]:
    """A choice declares `name=each-choice`. Any other value declares `has=name`, and `name=1` for the singular."""
    facts: dict[str, bool] = {}
    for name, value in values.items():
        if isinstance(value, Enum):
            facts |= among(name, type(value), value)
        else:
            facts |= {f"has={name}": bool(value), f"{name}=1": value == 1}
    return facts


def game_facts(plan: Plan, circle: Circle | None) -> dict[str, bool]:
    party, rules, schedule = plan.party, plan.rules, plan.schedule
    gifts = (circle or plan.circles[0]).gifts
    blind = rules.blind_gifts(gifts)
    has = {
        "chains": rules.has_chains,
        "player_limits": rules.limits_players,
        "final_swap": rules.ending is not Ending.NONE,
        "several_gifts": rules.gifts_each > 1,
        "name_draw": rules.order is Order.DRAW_EACH_ROUND and party.names and not plan.is_split,
        "circles": plan.is_split,
        "two_circles": len(plan.circles) == 2,
        "letter": circle and circle.letter,
        "regift": party.setup.regift,
        "theme": party.gift_theme,
        "stop_after_theme": party.gift_theme.endswith((".", "!", "?", "。", "！")),
        "budget": party.budget.kind is not Kind.NONE,
        "date": party.date,
        "capped_forecast": plan.forecast.capped,
        "schedule": schedule.finish_after,
        "clock": schedule.finish_after and schedule.start,
        "finish": schedule.finish,
        "given_start": party.slot.start,
        "given_finish": party.slot.finish,
    }
    idle = facts_about({key: getattr(rules, key) for key in rules.idle()})
    return {
        **facts_about({key: getattr(rules, key) for key in RULE_KEYS}),
        **dict.fromkeys(idle, False),  # a rule that can't matter is left off the sheet
        **facts_about({"pace": party.pace, "budget": party.budget.kind, **party.details}),
        **facts_about(dict.fromkeys(OF_ONE_SENTENCE)),
        **among("preset", PRESETS, party.setup.preset),
        **among("blind", ("all", "some", "none"), "all" if blind == gifts else "some" if blind else "none"),
        **{f"has={name}": bool(value) for name, value in has.items()},
    }

"""What a template may ask. Each fact is declared, true or false, so that asking a misspelt one is an error."""

from collections.abc import Iterable, Mapping
from enum import Enum

from printkit.game.rules import MOST_GIFTS, RULE_KEYS, Ending, Order, Rules
from printkit.game.variants import GENTLE, PRESETS
from printkit.party.budget import Kind
from printkit.party.circles import Circle
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.party.schedule import LONG_SLOT, Fit

Facts = Mapping[str, bool]

# These belong to one sentence, and whoever asks for it gives them.
OF_ONE_SENTENCE = ("count", "barred_gift", "wrapped_gift", "no_choice", "no_steals", "missed_roll", "frozen_gift")
# The words for children tell these rules as the gentle game has them, so they can't tell a game that changes one.
OF_THE_SIMPLE_WORDS = ("freeze", "robbed_limit", "chain_limit", "take", "blind_last", "ending")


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


def party_facts(party: Party, rules: Rules) -> dict[str, bool]:
    """Those that need no head count."""
    slot, gentle = party.slot, PRESETS[GENTLE]
    is_gentle = all(getattr(rules, key) == getattr(gentle, key) for key in OF_THE_SIMPLE_WORDS)
    is_long = (slot.minutes or 0) > LONG_SLOT
    idle = facts_about({key: getattr(rules, key) for key in rules.idle()})
    return {
        **facts_about({key: getattr(rules, key) for key in RULE_KEYS}),
        **dict.fromkeys(idle, False),  # a rule that can't matter is left off the sheet
        **facts_about({"pace": party.pace, "budget": party.budget.kind, **party.details}),
        **facts_about(dict.fromkeys(OF_ONE_SENTENCE)),
        **among("preset", PRESETS, party.setup.preset),
        **_blind(rules, MOST_GIFTS),
        **_has(
            chains=rules.has_chains,
            player_limits=rules.limits_players,
            ending=rules.ending is not Ending.NONE,
            final_swap=rules.ends_in_swaps,
            openers_ending=rules.ending_is_openers,
            no_cap=rules.is_endless,
            slips=rules.needs_slips,
            printed_order=rules.order is Order.LIST,
            several_gifts=rules.gifts_each > 1,
            simple_words=party.setup.preset == GENTLE and is_gentle,
            regift=party.setup.regift,
            buy_or_regift="buy-or-regift" in party.setup.variants,
            theme=party.gift_theme,
            stop_after_theme=party.gift_theme.endswith((".", "!", "?", "。", "！")),
            budget=party.budget.kind is not Kind.NONE,
            date=party.date,
            pile_only=party.pile_only,
            given_start=slot.start,
            whole_party=is_long,
            finish=slot.finish and not is_long,
        ),
    }


def game_facts(plan: Plan, circle: Circle | None) -> dict[str, bool]:
    """The rest, and those that the head count settles better."""
    party, rules, schedule = plan.party, plan.rules, plan.schedule
    return {
        **facts_about({"fit": schedule.fit}),
        **_blind(rules, (circle or plan.circles[0]).gifts),
        **_has(
            blank_names=len(party.named) < plan.players,
            name_draw=rules.order is Order.DRAW_EACH_ROUND and party.named and not plan.is_split,
            circles=plan.is_split,
            two_circles=len(plan.circles) == 2,
            letter=circle and circle.letter,
            capped_forecast=plan.forecast.capped,
            deadline=schedule.deadline,
            cut_short=schedule.is_cut_short,
            overrun=schedule.fit in (Fit.CUT_SHORT, Fit.MAY_RUN_OVER, Fit.HOPELESS),
            whole_party=schedule.fit is Fit.WHOLE_PARTY,
            clock=schedule.start,
            finish_after=schedule.finish_after,
            finish=schedule.finish,
        ),
    }


def _has(**values: object) -> dict[str, bool]:
    return {f"has={name}": bool(value) for name, value in values.items()}


def _blind(rules: Rules, gifts: int) -> dict[str, bool]:
    blind = rules.blind_gifts(gifts)
    return among("blind", ("all", "some", "none"), "all" if blind == gifts else "some" if blind else "none")

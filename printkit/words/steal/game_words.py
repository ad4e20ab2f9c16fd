"""Adds the facts and values that the templates in templates/en/steal/ use to those of any game."""

from dataclasses import replace

from printkit.game.steal.plan import StealPlan
from printkit.game.steal.presets import GENTLE, PRESETS
from printkit.game.steal.rules import MOST_GIFTS, Ending, Order, Rules
from printkit.party.circles import Circle
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.words.facts import among, facts_about, has
from printkit.words.formats import clock_text
from printkit.words.game_words import GameWords
from printkit.words.party_words import Clause, PartyWords

# Whoever asks for a sentence with one of these gives its value.
PER_SENTENCE = ("count", "barred_gift", "wrapped_gift", "no_choice", "no_steals", "missed_roll", "frozen_gift")
# The clauses for children tell these rules as the gentle game has them, so they can't tell a game that changes one.
RULES_IN_SIMPLE_CLAUSES = ("freeze", "robbed_limit", "chain_limit", "take", "blind_last", "ending")


class StealPartyWords(PartyWords):
    def __init__(self, party: Party, rules: Rules) -> None:
        super().__init__(party, rules)
        self.facts |= _rule_facts(party, rules, MOST_GIFTS)


class StealWords(GameWords):
    def __init__(self, plan: Plan, game: StealPlan, circle: Circle | None = None, *, has_tags: bool = True) -> None:
        """Make the words for one circle, or for the whole party. With no tags, steals are marked on the one-sheet."""
        super().__init__(replace(plan, game=game), circle)
        self.game = game.for_circle(circle.players) if circle else game
        party, rules, schedule = plan.party, game.rules, plan.schedule
        self.facts |= _rule_facts(party, rules, (circle or plan.circles[0]).gifts) | has(
            name_draw=rules.order is Order.DRAW_EACH_ROUND and party.named and not plan.is_split,
            deadline=schedule.deadline,
            no_tags=not has_tags,
        )
        self.values |= {
            "frozen_word": self.book.look_up(f"steal/rules.frozen-words.{party.frozen_word}"),
            "holders": (rules.freeze or 0) + 1,  # that a frozen gift has had
            "pile_only": clock_text(schedule.clock(schedule.pile_only_after or 0), self.book),
            "pile_only_after": schedule.pile_only_after,
        }

    def as_read_aloud(self, clauses: dict[str, Clause]) -> list[Clause]:
        """The finish gets a number of its own, and the rules stay as few."""
        if "finish" in clauses:
            robbed, round = clauses["robbed"], clauses.pop("round")
            clauses["robbed"] = robbed._replace(body=f"{robbed.body} {round.lead} {round.body}")
        return list(clauses.values())


def _rule_facts(party: Party, rules: Rules, gifts: int) -> dict[str, bool]:
    is_gentle = all(getattr(rules, key) == getattr(PRESETS[GENTLE], key) for key in RULES_IN_SIMPLE_CLAUSES)
    blind = rules.blind_gifts(gifts)
    return {
        **facts_about(dict.fromkeys(PER_SENTENCE)),
        **among("blind", ("all", "some", "none"), "all" if blind == gifts else "some" if blind else "none"),
        **has(
            chains=rules.has_chains,
            player_limits=rules.limits_players,
            ending=rules.ending is not Ending.NONE,
            final_swap=rules.ends_in_swaps,
            openers_ending=rules.ending_is_openers,
            no_cap=rules.is_endless,
            simple_words=party.setup.preset == GENTLE and is_gentle,
            pile_only=party.pile_only,
        ),
    }

"""The facts and values that the templates in templates/en/steal/ need, beyond those of any game."""

from dataclasses import replace

from printkit.game.steal.plan import StealPlan
from printkit.game.steal.presets import GENTLE, PRESETS
from printkit.game.steal.rules import MOST_GIFTS, Ending, Order, Rules
from printkit.party.circles import Circle
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.party.remote import remote_gifts
from printkit.words.facts import choice_facts, facts_about, presence_facts
from printkit.words.game_words import GameWords
from printkit.words.party_words import Clause, PartyWords
from printkit.words.remote import short_zone_name
from printkit.words.value_text import clock_text

# These facts differ from sentence to sentence, so the caller gives their values. They are false until then.
PER_SENTENCE = ("count", "barred_gift", "wrapped_gift", "no_choice", "no_steals", "missed_roll", "frozen_gift")
# The clauses for children describe these rules as the gentle game has them, so they are wrong if one is changed.
RULES_IN_SIMPLE_CLAUSES = ("freeze", "robbed_limit", "chain_limit", "take", "blind_last", "ending")


class StealPartyWords(PartyWords):
    """Words the invitation to a steal game that has no head count yet."""

    def __init__(self, party: Party, rules: Rules) -> None:
        """Work out the party's facts and values, and add those of its steal rules."""
        super().__init__(party, rules)
        self.facts |= _rule_facts(party, rules, MOST_GIFTS)
        self.values["frozen_word"] = _frozen_word(self)


class StealWords(GameWords):
    """Words a planned steal game."""

    def __init__(self, plan: Plan, game: StealPlan, circle: Circle | None = None, *, has_tags: bool = True) -> None:
        """Make the words for one circle, or for the whole party. With no tags, the host marks the steals on a sheet."""
        super().__init__(replace(plan, game=game), circle)
        self.game = game.for_circle(circle.players) if circle else game
        party, rules, schedule = plan.party, game.rules, plan.schedule
        self.facts |= _rule_facts(party, rules, (circle or plan.circles[0]).gifts) | presence_facts(
            name_draw=rules.order is Order.DRAW_EACH_ROUND and party.named_players and not plan.is_split,
            deadline=schedule.deadline,
            no_tags=not has_tags or party.people.is_all_remote,
            remote=remote_gifts(plan, circle) if circle else party.people.has_remote,
        )
        self.values |= {
            "frozen_word": _frozen_word(self),
            "holders": (rules.freeze or 0) + 1,  # The number of players who have held a gift by the time it freezes.
            "pile_only": clock_text(schedule.clock(schedule.pile_only_after or 0), self.book),
            "pile_only_after": schedule.pile_only_after,
        }
        if self.facts["has=shown_zone"] and schedule.start and not schedule.start.zone:
            # These times are read out to people who may be in another zone.
            zone = short_zone_name(party.event)
            times = ("start_time", "pile_only", "finish")
            self.values |= {name: f"{self.values[name]} {zone}" for name in times if self.values[name]}

    def as_read_aloud(self, clauses: dict[str, Clause]) -> list[Clause]:
        """Return the numbered rules. If one announces the finish, merge two others so that there are no more in all."""
        if "finish" in clauses:
            robbed, end_of_round = clauses["robbed"], clauses.pop("round")
            clauses["robbed"] = robbed._replace(body=f"{robbed.body} {end_of_round.lead} {end_of_round.body}")
        return list(clauses.values())


def _frozen_word(words: PartyWords) -> object:
    """Return the host's word for a gift that can't be stolen again, in the party's language."""
    return words.book.look_up(f"steal/rules.frozen-words.{words.party.frozen_word}")


def _rule_facts(party: Party, rules: Rules, gifts: int) -> dict[str, bool]:
    """Return the facts that follow from the steal rules in a circle with so many gifts."""
    is_gentle = all(getattr(rules, key) == getattr(PRESETS[GENTLE], key) for key in RULES_IN_SIMPLE_CLAUSES)
    blind_gifts = rules.blind_gifts(gifts)
    blind = "some" if blind_gifts else "none"
    if blind_gifts == gifts:
        blind = "all"
    return {
        **facts_about(dict.fromkeys(PER_SENTENCE)),
        **choice_facts("blind", ("all", "some", "none"), blind),
        **presence_facts(
            chains=rules.has_chains,
            player_limits=rules.limits_players,
            ending=rules.ending is not Ending.NONE,
            final_swap=rules.ends_in_swaps,
            openers_ending=rules.ending_is_openers,
            no_cap=rules.is_endless,
            simple_words=party.setup.preset == GENTLE and is_gentle,
            pile_only=party.pile_only,
            time_limit=party.pile_only and party.slot.minutes,
        ),
    }

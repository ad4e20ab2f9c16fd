"""Picks the facts and sentences of a party's family."""

from printkit.game import steal
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.words.game_words import GameWords
from printkit.words.party_words import PartyWords
from printkit.words.steal.game_words import StealPartyWords, StealWords
from printkit.words.steal.one_sheet import one_sheet_text


def party_words(party: Party, plan: Plan | None) -> PartyWords:
    """The words for an invitation. With a plan, they know the head count and the schedule too."""
    if plan:
        return game_words(plan)
    match rules := party.setup.rules:
        case steal.Rules():
            return StealPartyWords(party, rules)


def game_words(plan: Plan) -> GameWords:
    match game := plan.game:
        case steal.StealPlan():
            return StealWords(plan, game)


def brief_rules_text(plan: Plan) -> str:
    match game := plan.game:
        case steal.StealPlan():
            return one_sheet_text(StealWords(plan, game))

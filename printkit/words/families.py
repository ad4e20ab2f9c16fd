"""Picks the facts and sentences of a party's family."""

from printkit.game import dice, steal, story
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.words.dice.game_words import DicePartyWords, DiceWords
from printkit.words.game_words import GameWords
from printkit.words.party_words import PartyWords
from printkit.words.script import rules_text
from printkit.words.steal.game_words import StealPartyWords, StealWords
from printkit.words.steal.one_sheet import one_sheet_text
from printkit.words.story.game_words import StoryPartyWords, StoryWords


def party_words(party: Party, plan: Plan | None) -> PartyWords:
    """The words for an invitation. With a plan, they know the head count and the schedule too."""
    if plan:
        return game_words(plan)
    match rules := party.setup.rules:
        case steal.Rules():
            return StealPartyWords(party, rules)
        case dice.Rules():
            return DicePartyWords(party, rules)
        case story.Rules():
            return StoryPartyWords(party, rules)


def game_words(plan: Plan) -> GameWords:
    match game := plan.game:
        case steal.StealPlan():
            return StealWords(plan, game)
        case dice.DicePlan():
            return DiceWords(plan, game)
        case story.StoryPlan():
            return StoryWords(plan, game)


def brief_rules_text(plan: Plan) -> str:
    """The one-sheet's rules, or the usual ones in a family that has no one-sheet."""
    words = game_words(plan)
    return one_sheet_text(words) if isinstance(words, StealWords) else rules_text(words)

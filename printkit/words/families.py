"""The registry of each family's facts and sentences. A new family adds one line to `WORDS`."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.words.cards.game_words import CardsWords, cards_guest_rules
from printkit.words.dice.game_words import DicePartyWords, DiceWords
from printkit.words.dice.guest_rules import dice_guest_rules
from printkit.words.draw.game_words import DrawPartyWords, DrawWords, draw_guest_rules
from printkit.words.game_words import GameWords
from printkit.words.party_words import PartyWords
from printkit.words.rules_and_invitation import rules_text
from printkit.words.steal.game_words import StealPartyWords, StealWords
from printkit.words.steal.guest_rules import steal_guest_rules
from printkit.words.steal.one_sheet import one_sheet_text
from printkit.words.story.game_words import StoryPartyWords, StoryWords
from printkit.words.story.guest_rules import story_guest_rules


class FamilyWords(NamedTuple):
    """How one family words a party. Each `Any` stands for one of that family's own types."""

    for_party: Callable[[Party, Any], PartyWords]  # Takes a party with no head count, and its rules.
    for_game: Callable[[Plan, Any], GameWords]  # Takes a plan, and `plan.game`.
    brief_rules: Callable[[Any], str] = rules_text  # Takes what `for_game` returns.
    # Takes what `party_words` returns, and the rules. Gives the sentences of each rule in brief, for the guest page.
    guest_rules: Callable[[PartyWords, Any], list[list[str]]] = lambda words, rules: []


WORDS: Mapping[str, FamilyWords] = {
    "steal": FamilyWords(StealPartyWords, StealWords, brief_rules=one_sheet_text, guest_rules=steal_guest_rules),
    "dice": FamilyWords(DicePartyWords, DiceWords, guest_rules=dice_guest_rules),
    "story": FamilyWords(StoryPartyWords, StoryWords, guest_rules=story_guest_rules),
    "cards": FamilyWords(PartyWords, CardsWords, guest_rules=cards_guest_rules),
    "draw": FamilyWords(DrawPartyWords, DrawWords, guest_rules=draw_guest_rules),
}


def party_words(party: Party, plan: Plan | None) -> PartyWords:
    """Return the words for a party's invitation. With a plan, they also know the head count and the schedule."""
    if plan:
        return game_words(plan)
    return WORDS[party.setup.family.name].for_party(party, party.setup.rules)


def game_words(plan: Plan) -> GameWords:
    """Return the words of a planned game, for the whole party."""
    return WORDS[plan.family].for_game(plan, plan.game)


def brief_rules_text(plan: Plan) -> str:
    """Return the one-sheet's short rules as plain text, or the usual rules in a family that has no one-sheet."""
    return WORDS[plan.family].brief_rules(game_words(plan))


def guest_rules(words: PartyWords) -> tuple[str, ...]:
    """Return the rules in brief for guests, ending with the host's own. Each has its first sentence on its own line.

    They need no head count, and name no player.
    """
    party = words.party
    circles = [words.say("invitation.circles", circles=party.setup.circles > 1)]
    family_rules = WORDS[words.family].guest_rules(words, party.setup.rules)
    house_rules = ([words.say("rules.extra.lead"), rule] for rule in party.extra_rules)
    rules = (list(filter(None, sentences)) for sentences in (circles, *family_rules, *house_rules))
    return tuple(f"{lead}\n{' '.join(rest)}".strip() for lead, *rest in filter(None, rules))

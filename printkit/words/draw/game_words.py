"""The facts that the templates in templates/en/draw/ use, and the rules in brief for the guest page."""

from printkit.game.family import FamilyRules
from printkit.game.planning import GamePlan
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.words.facts import presence_facts
from printkit.words.game_words import GameWords
from printkit.words.party_words import PartyWords
from printkit.words.phrasebook import Phrasebook
from printkit.words.value_text import budget_text


class DrawPartyWords(PartyWords):
    """Words the invitation to a draw, which needs no names yet."""

    def __init__(self, party: Party, rules: FamilyRules) -> None:
        """Work out the party's facts and values."""
        super().__init__(party, rules)
        self.facts |= _facts(party)
        self.values |= _values(party, self.book)


class DrawWords(GameWords):
    """Words the kit of a draw. None of its facts or values says who drew whom."""

    def __init__(self, plan: Plan, game: GamePlan, is_sealed: bool = False) -> None:
        """Work out the facts and values for the whole party. The guide depends on whether its slips are sealed."""
        super().__init__(plan)
        self.facts |= _facts(plan.party) | presence_facts(sealed=is_sealed)
        self.values |= _values(plan.party, self.book)


def draw_guest_rules(words: PartyWords, rules: FamilyRules) -> list[list[str]]:
    """Return the sentences of each rule for the guest page, in order."""
    return [[clause.lead, clause.body] for clause in words.clauses("draw/invitation.rules")]


def _facts(party: Party) -> dict[str, bool]:
    """Return the facts that a gift is meant for one person, in one circle, and whether the host has renamed the game.

    Under its usual name the game has sentences of its own, as in "our Secret Santa".
    """
    return presence_facts(drawn_names=True, circles=False, game_name=party.game_name)


def _values(party: Party, book: Phrasebook) -> dict[str, object]:
    """Return the budget as it reads after a colon, as in "Budget: about $25"."""
    return {"budget_in_passing": budget_text(party.budget, book, "event.budget-in-passing")}

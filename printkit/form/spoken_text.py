"""What the host reads aloud in a game that has no board, as text that a screen can set in large type."""

from typing import TypedDict

from printkit.party.plan import Plan
from printkit.words.families import game_words
from printkit.words.rules_and_invitation import spoken_rules


class SpokenRule(TypedDict):
    """One rule: its first sentence, which is printed in bold, and the rest."""

    lead: str
    body: str


class ReadAloud(TypedDict):
    """A game's rules, and any story."""

    rules: list[SpokenRule]
    story: list[str]  # its title and then its paragraphs, in which each cue is in capitals and touches an arrow


def read_aloud(plan: Plan) -> ReadAloud | None:
    """Return what the host reads aloud, or None for a game that has a board or a draw to show instead."""
    family = plan.party.setup.family
    if family.has_board or family.has_draw:
        return None
    words = game_words(plan)
    rules = [SpokenRule(lead=rule.lead, body=rule.body) for rule in spoken_rules(words)]
    return {"rules": rules, "story": words.after_the_rules()}

"""The two texts that can be pasted into a message, in the party's language and any second one."""

from dataclasses import replace

from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.words.families import game_words, party_words
from printkit.words.script import invitation_text, rules_text

TEXTS = ("rules", "invitation")
BETWEEN_LANGUAGES = "\n\n* * *\n\n"


def text_of(which: str, party: Party, plan: Plan | None, also_in: str | None) -> str:
    """The text called `which`, and then the same in any second language. Only the rules need a plan."""

    def written(party: Party) -> str:
        own_plan = plan and replace(plan, party=party)
        if own_plan and which == "rules":
            return rules_text(game_words(own_plan))
        return invitation_text(party_words(party, own_plan))

    return BETWEEN_LANGUAGES.join(map(written, filter(None, (party, party.in_second_language(also_in)))))

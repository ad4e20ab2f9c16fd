"""Words a steal game's rules in brief, for the guest page."""

from printkit.game.steal.rules import Rules
from printkit.words.party_words import PartyWords
from printkit.words.steal.table_card import card_sentence

OWN_TABLE = "steal/invitation.rules"
# Each name is a sentence of the guests' own table, or else of the table card.
SENTENCES_BY_RULE = (
    ("order", "several"),
    ("move", "dice", "timer"),
    ("remote", "camera", "dropping-off"),
    ("robbed",),
    ("steal-back", "once"),
    ("frozen-after", "frozen-means"),
    ("steals",),
    ("safe",),
    ("children",),
    ("own-gift",),
    ("fair-play",),
    ("short-of-time",),
    ("who", "only-if", "frozen", "trade"),
)


def steal_guest_rules(words: PartyWords, rules: Rules) -> list[list[str]]:
    """Return the sentences of each rule, in order. A sentence that doesn't apply to this party is empty."""
    own_names, has_circles = words.book.look_up(OWN_TABLE), words.party.setup.circles > 1

    def sentence(name: str) -> str:
        """Return the sentence of this name as guests should read it."""
        return (
            words.say(f"{OWN_TABLE}.{name}", circles=has_circles) if name in own_names else card_sentence(words, name)
        )

    return [[sentence(name) for name in names] for names in SENTENCES_BY_RULE]

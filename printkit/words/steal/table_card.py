"""Words the table card, which has a steal game's rules in five or six short lines."""

from printkit.words.party_words import Clause, PartyWords
from printkit.words.steal.game_words import StealWords

FEWEST_LINES = 5
LONGEST_HOUSE_RULES_CHARACTERS = 160  # The card only mentions house rules that are longer than this.
SOURCE_TABLES = ("steal/table-card.rules", "steal/one-sheet.rules", "steal/one-sheet.ending")
SENTENCES_BY_LINE = (
    ("move", "dice", "remote"),
    ("robbed",),
    ("steal-back", "once"),
    ("frozen-after", "mark"),
    ("several", "steals", "safe", "children", "own-gift", "timer", "fair-play"),
    ("who", "only-if", "frozen", "circles"),
)


def card_lines(words: StealWords) -> list[Clause]:
    """Return the table card's lines of rules. The first sentence of each is its lead, and the rest are its body."""
    lines = []
    for names in SENTENCES_BY_LINE:
        sentences = list(filter(None, (card_sentence(words, name) for name in names)))
        if sentences:
            lines.append(sentences)
    if len(lines) < FEWEST_LINES:
        lines.insert(-1, [card_sentence(words, "in-view")])
    return [Clause(lead, " ".join(rest)) for lead, *rest in lines]


def card_sentence(words: PartyWords, name: str) -> str:
    """Return the table card's sentence of this name, or else the one-sheet's, or "" if neither suits this game."""
    sentences = (words.say(f"{table}.{name}") for table in SOURCE_TABLES if name in words.book.look_up(table))
    return next(filter(None, sentences), "")


def card_footer(words: StealWords) -> str:
    """Return the table card's bottom line: any finish time, and the host's own rules or a mention of them."""
    finish, house_rules = words.clause("steal/rules.clauses.finish"), " ".join(words.party.extra_rules)
    if len(house_rules) > LONGEST_HOUSE_RULES_CHARACTERS:
        house_rules = words.say("steal/table-card.house-rules")
    return " ".join(filter(None, (finish.lead, finish.body, house_rules)))

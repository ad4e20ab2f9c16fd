"""The rules in five or six short lines, in the one-sheet's sentences where the table card has none of its own."""

from printkit.words.party_words import Clause
from printkit.words.steal.game_words import StealWords

FEWEST_LINES = 5
LONGEST_HOUSE_RULES = 160  # characters, past which the card only mentions them
TABLES = ("steal/table-card.rules", "steal/one-sheet.rules", "steal/one-sheet.ending")
LINES = (
    ("move", "dice"),
    ("robbed",),
    ("steal-back", "once"),
    ("frozen-after", "mark"),
    ("several", "steals", "safe", "children", "own-gift", "timer", "fair-play"),
    ("who", "only-if", "frozen", "circles"),
)


def card_lines(words: StealWords) -> list[Clause]:
    """The lead of each is its first sentence."""

    def say(name: str) -> str:
        forms = (words.say(f"{table}.{name}") for table in TABLES if name in words.book.look_up(table))
        return next(filter(None, forms), "")

    lines = [line for names in LINES if (line := list(filter(None, map(say, names))))]
    if len(lines) < FEWEST_LINES:
        lines.insert(-1, [say("in-view")])
    return [Clause(lead, " ".join(rest)) for lead, *rest in lines]


def card_foot(words: StealWords) -> str:
    finish, house_rules = words.clause("steal/rules.clauses.finish"), " ".join(words.party.extra_rules)
    if len(house_rules) > LONGEST_HOUSE_RULES:
        house_rules = words.say("steal/table-card.house-rules")
    return " ".join(filter(None, (finish.lead, finish.body, house_rules)))

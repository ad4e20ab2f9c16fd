"""The rules in five or six short lines, mostly in the rules sheet's and the one-sheet's own sentences."""

from printkit.words.party_words import Clause
from printkit.words.steal.game_words import StealWords

FEWEST_LINES = 5
BRIEF, ALOUD, OWN = "steal/one-sheet.rules", "steal/rules.clauses", "steal/table-card"
LINES = (
    (f"{BRIEF}.move", f"{BRIEF}.dice"),
    (f"{BRIEF}.robbed", f"{OWN}.robbed"),
    (f"{BRIEF}.steal-back", f"{BRIEF}.once"),
    (f"{ALOUD}.freeze.lead", f"{OWN}.mark"),
    (
        *(f"{BRIEF}.{key}" for key in ("several", "steals", "safe", "children")),
        f"{OWN}.own-gift",
        f"{OWN}.timer",
        f"{OWN}.fair-play",
    ),
    (f"{ALOUD}.ending.lead", f"{ALOUD}.ending.only-if", f"{ALOUD}.ending.frozen", f"{ALOUD}.circles.lead"),
)


def card_lines(words: StealWords) -> list[Clause]:
    """The lead of each is its first sentence."""

    def say(key: str) -> str:
        return words.clause(key.removesuffix(".lead")).lead if key.endswith(".lead") else words.say(key)

    lines = [line for keys in LINES if (line := list(filter(None, map(say, keys))))]
    if len(lines) < FEWEST_LINES:
        lines.insert(1, [words.say(f"{OWN}.in-view")])
    return [Clause(lead, " ".join(rest)) for lead, *rest in lines]


def card_foot(words: StealWords) -> str:
    finish, has_extras = words.clause(f"{ALOUD}.finish"), bool(words.party.extra_rules)
    return " ".join(filter(None, (finish.lead, finish.body, words.say(f"{OWN}.house-rules") if has_extras else "")))

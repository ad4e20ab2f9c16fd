"""Says why a gift can't be taken: in the words of the rules sheet, wherever that has the rule."""

from printkit.words.steal.game_words import StealWords

# By the engine's cause, the clauses that may state it. The first that this game's sheet has is the one.
CLAUSES = {
    "freeze": ("freeze",),
    "steal_back": ("steal-back",),
    "once_per_round": ("once-per-round", "steal-back"),
    "chain_limit": ("chain-limit", "robbed"),
    "steals_per_player": ("steals-per-player",),
    "robbed_limit": ("robbed-limit",),
    "dice": ("dice",),
    "move_seconds": ("timer",),
}


def objection_in_words(cause: str, words: StealWords) -> tuple[str, str]:
    """A lead, and the rest."""
    simple = words.book.look_up("steal/rules.simple")
    for name in CLAUSES.get(cause, ()):
        table = "simple" if name in simple and words.facts[simple["when"]] else "clauses"
        if (clause := words.clause(f"steal/rules.{table}.{name}")).lead:
            return clause.lead, clause.body
    clause = words.clause(f"board.objections.{'barred' if cause in CLAUSES else cause}")
    return clause.lead, _sentence_of_the_sheet(cause, words) or clause.body


def _sentence_of_the_sheet(cause: str, words: StealWords) -> str:
    """Where the reason is only a part of its clause."""
    if cause == "own" and words.game.rules.gifts_each > 1:
        return words.say("steal/rules.clauses.gifts-each.self")
    return words.say("steal/rules.clauses.ending.after") if cause == "in-chain" else ""

"""Says why a gift can't be taken: in the words of the rules sheet, wherever that has the rule."""

from printkit.words.steal.game_words import StealWords

# For each cause that the engine gives, the clauses that may state it. The first one on this game's sheet is quoted.
CLAUSES_OF_CAUSE = {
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
    """Explain the engine's cause for barring a steal, such as "freeze". Return a lead sentence, and the rest."""
    simple_clauses = words.book.look_up("steal/rules.simple")
    is_for_children = words.facts[simple_clauses["when"]]
    for name in CLAUSES_OF_CAUSE.get(cause, ()):
        table = "simple" if is_for_children and name in simple_clauses else "clauses"
        clause = words.clause(f"steal/rules.{table}.{name}")
        if clause.lead:
            return clause.lead, clause.body
    key = "barred" if cause in CLAUSES_OF_CAUSE else cause
    clause = words.clause(f"board.objections.{key}")
    return clause.lead, _sentence_on_sheet(cause, words) or clause.body


def _sentence_on_sheet(cause: str, words: StealWords) -> str:
    """Return the one sentence of the rules sheet that states a cause with no clause of its own, or "" if none does."""
    if cause == "own" and words.game.rules.gifts_each > 1:
        return words.say("steal/rules.clauses.gifts-each.self")
    if cause == "in-chain":
        return words.say("steal/rules.clauses.ending.after")
    return ""

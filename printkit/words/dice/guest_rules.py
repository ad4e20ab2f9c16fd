"""Words a dice game's rules in brief, for the guest page."""

from printkit.game.dice.rules import Rules
from printkit.words.dice.game_words import chart_sentences
from printkit.words.party_words import PartyWords

OWN, ALOUD = "dice/invitation.rules", "dice/rules.clauses"


def dice_guest_rules(words: PartyWords, rules: Rules) -> list[list[str]]:
    """Return the sentences of each rule, in order. A sentence that doesn't apply to this party is empty."""
    return [
        [words.say(f"{OWN}.ring")],
        [words.say(f"{ALOUD}.deal.{name}") for name in ("lead", "hit", "share", "wrapped")],
        [words.say(f"{OWN}.play"), "\n".join(chart_sentences(words, rules, rules.chart_rows()))],
        [words.say(f"{OWN}.halfway")],
        [words.say(f"{ALOUD}.stop.lead"), words.say(f"{OWN}.secret") or words.say(f"{ALOUD}.stop.alarm")],
        words.sentences(f"{ALOUD}.keep"),
    ]

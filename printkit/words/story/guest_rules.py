"""Words the story game's rules in brief, for the guest page."""

from printkit.game.story.rules import Rules
from printkit.words.party_words import PartyWords

ALOUD = "story/rules.clauses"


def story_guest_rules(words: PartyWords, rules: Rules) -> list[list[str]]:
    """Return the sentences of each rule, in order. They leave out the story, which is to be a surprise."""
    return [
        [words.say(f"{ALOUD}.ring.lead")],
        [words.say("story/invitation.rules.listen"), words.say(f"{ALOUD}.listen.how")],
        [words.say(f"{ALOUD}.pass.lead")],
        words.sentences(f"{ALOUD}.keep"),
    ]

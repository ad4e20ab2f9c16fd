"""The rules as the host reads them, and the two texts that can be pasted into a message."""

from printkit.words.game_words import Clause, GameWords


def welcome(words: GameWords) -> str:
    return " ".join(words.sentences("rules.welcome"))


def spoken_rules(words: GameWords) -> list[Clause]:
    extras = [Clause(words.say("rules.extra.lead"), sentence) for sentence in words.plan.party.extra_rules]
    return words.clauses("rules.clauses") + extras


def rules_text(words: GameWords) -> str:
    facts = " · ".join(f"{fact.lead}: {fact.body}" for fact in words.clauses("rules.facts"))
    twice = f" ({words.say('rules.twice')}.)"
    rules = "\n".join(
        f"{number}. {clause.lead} {clause.body}{twice if clause.twice else ''}"
        for number, clause in enumerate(spoken_rules(words), start=1)
    )
    return _paragraphs(f"{words.title}\n{facts}", welcome(words), rules, _link(words))


def invitation_text(words: GameWords) -> str:
    return _paragraphs(
        f"{words.title}\n{words.say('invitation.invited')}",
        "\n".join(words.sentences("invitation.details")),
        "\n".join(words.sentences("invitation.bring")),
        " ".join(words.sentences("invitation.teaser")),
        _link(words),
    )


def _link(words: GameWords) -> str:
    return words.say("invitation.link") if words.plan.party.url else ""


def _paragraphs(*paragraphs: str) -> str:
    return "\n\n".join(filter(None, paragraphs))


TEXTS = {"rules": rules_text, "invitation": invitation_text}

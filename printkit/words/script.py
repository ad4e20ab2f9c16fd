"""The rules as the host reads them, and the two texts that can be pasted into a message."""

from printkit.words.game_words import Clause, GameWords


def welcome(words: GameWords) -> str:
    return " ".join(words.sentences("rules.welcome"))


def spoken_rules(words: GameWords) -> list[Clause]:
    extras = [Clause(words.say("rules.extra.lead"), sentence) for sentence in words.plan.party.extra_rules]
    simpler = words.book.look_up("rules.simple") if words.facts["has=simple_words"] else {}
    paths = (
        f"rules.{'simple' if name in simpler else 'clauses'}.{name}" for name in words.book.look_up("rules.clauses")
    )
    return [clause for clause in map(words.clause, paths) if clause.lead] + extras


def rules_text(words: GameWords) -> str:
    facts = " · ".join(f"{fact.lead}: {fact.body}" for fact in words.clauses("rules.facts"))
    twice = f" ({words.say('rules.twice')}.)"
    rules = "\n".join(
        f"{number}. {clause.lead} {clause.body}{twice if clause.twice else ''}"
        for number, clause in enumerate(spoken_rules(words), start=1)
    )
    return _paragraphs(f"{words.title}\n{facts}", welcome(words), rules, _order_of_play(words), _link(words))


def invitation_text(words: GameWords) -> str:
    return _paragraphs(
        f"{words.title}\n{words.say('invitation.invited')}",
        "\n".join(words.sentences("invitation.details")),
        "\n".join(words.sentences("invitation.bring")),
        " ".join(words.sentences("invitation.teaser")),
        _link(words),
    )


def _order_of_play(words: GameWords) -> str:
    return "\n".join(
        words.say("rules.order-of-play", letter=circle.letter, names=names)
        for circle, names in zip(words.plan.circles, words.plan.order_of_play, strict=False)
        if names
    )


def _link(words: GameWords) -> str:
    return words.say("invitation.link") if words.plan.party.url else ""


def _paragraphs(*paragraphs: str) -> str:
    return "\n\n".join(filter(None, paragraphs))


TEXTS = {"rules": rules_text, "invitation": invitation_text}

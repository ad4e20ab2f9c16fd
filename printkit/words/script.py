"""The rules as the host reads them, and the rules and the invitation as plain text, for a game of any family."""

from printkit.words.game_words import GameWords
from printkit.words.party_words import Clause, PartyWords


def welcome(words: GameWords) -> str:
    return " ".join(words.sentences("rules.welcome"))


def spoken_rules(words: GameWords) -> list[Clause]:
    extras = [Clause(words.say("rules.extra.lead"), sentence) for sentence in words.plan.party.extra_rules]
    file = f"{words.family}/rules"
    simple = words.book.look_up(file).get("simple", {})  # clauses for children, which replace those of the same names
    replaced = simple if simple and words.facts[simple["when"]] else {}
    clauses = {
        name: clause
        for name in words.book.look_up(f"{file}.clauses")
        if (clause := words.clause(f"{file}.{'simple' if name in replaced else 'clauses'}.{name}")).lead
    }
    return words.as_read_aloud(clauses) + extras


def key_facts(words: GameWords) -> list[Clause]:
    return words.clauses("rules.facts") + words.clauses(f"{words.family}/rules.facts")


def rules_text(words: GameWords) -> str:
    facts = " · ".join(words.say("rules.fact", what=each.lead, value=each.body) for each in key_facts(words))
    twice = f" ({words.say('rules.twice')}.)"
    rules = "\n".join(
        f"{number}. {clause.lead} {clause.body}".strip().replace(" \n", "\n").replace("\n", "\n   ")
        + f"{twice if clause.twice else ''}"
        for number, clause in enumerate(spoken_rules(words), start=1)
    )
    return paragraphs(
        f"{words.title}\n{facts}", welcome(words), rules, *words.after_the_rules(), *closing_paragraphs(words)
    )


def invitation_text(words: PartyWords) -> str:
    return paragraphs(
        f"{words.title}\n{words.say('invitation.invited')}",
        "\n".join([words.say("invitation.date"), *words.sentences("invitation.details")]).strip(),
        "\n".join(words.sentences("invitation.bring")),
        " ".join(words.sentences(f"{words.family}/invitation.teaser")),
        words.say("invitation.note"),
        "\n".join([*words.sentences("invitation.reply"), _link(words)]).strip(),
    )


def closing_paragraphs(words: GameWords) -> list[str]:
    return [_order_of_play(words), _link(words)]


def _order_of_play(words: GameWords) -> str:
    return "\n".join(
        words.say("rules.order-of-play", letter=circle.letter, names=list(map(words.name, players)))
        for circle in words.plan.circles
        if words.plan.rules.prints_order and (players := words.plan.named_in(circle))
    )


def _link(words: PartyWords) -> str:
    return words.say("invitation.link") if words.party.event.url else ""


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))

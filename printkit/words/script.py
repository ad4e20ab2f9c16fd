"""The rules as the host reads them, and the two texts that can be pasted into a message."""

from dataclasses import replace

from printkit.game.rules import Order
from printkit.party.model import Party
from printkit.party.plan import Plan
from printkit.words.game_words import GameWords
from printkit.words.party_words import Clause, PartyWords

TEXTS = ("rules", "invitation")
BETWEEN_LANGUAGES = "\n\n* * *\n\n"


def welcome(words: GameWords) -> str:
    return " ".join(words.sentences("rules.welcome"))


def spoken_rules(words: GameWords) -> list[Clause]:
    extras = [Clause(words.say("rules.extra.lead"), sentence) for sentence in words.plan.party.extra_rules]
    clauses, simple = words.book.look_up("steal/rules.clauses"), words.book.look_up("steal/rules.simple")
    keys = (
        f"steal/rules.{'simple' if name in simple and words.facts[simple['when']] else 'clauses'}.{name}"
        for name in clauses
    )
    return [clause for clause in map(words.clause, keys) if clause.lead] + extras


def key_facts(words: GameWords) -> list[Clause]:
    return words.clauses("rules.facts") + words.clauses("steal/rules.facts")


def brief_rules(words: GameWords) -> list[str]:
    """For the one-sheet."""
    ending = " ".join(words.sentences("steal/one-sheet.ending"))
    return [
        *words.sentences("steal/one-sheet.rules"),
        ending,
        *words.sentences("steal/one-sheet.afterwards"),
        *words.party.extra_rules,
    ]


def brief_times(words: GameWords) -> str:
    return " · ".join(filter(None, (words.say("steal/one-sheet.start"), words.say("steal/one-sheet.time"))))


def text_of(which: str, party: Party, plan: Plan | None, also_in: str | None) -> str:
    """One of TEXTS, and then the same in any second language. Only the rules need a plan."""

    def written(party: Party) -> str:
        if not plan:
            return invitation_text(PartyWords(party))
        words = GameWords(replace(plan, party=party))
        return rules_text(words) if which == "rules" else invitation_text(words)

    return BETWEEN_LANGUAGES.join(map(written, filter(None, (party, party.in_second_language(also_in)))))


def rules_text(words: GameWords) -> str:
    facts = " · ".join(words.say("rules.fact", what=each.lead, value=each.body) for each in key_facts(words))
    twice = f" ({words.say('rules.twice')}.)"
    rules = "\n".join(
        f"{number}. {clause.lead} {clause.body}{twice if clause.twice else ''}"
        for number, clause in enumerate(spoken_rules(words), start=1)
    )
    return _paragraphs(f"{words.title}\n{facts}", welcome(words), rules, _order_of_play(words), _link(words))


def one_sheet_text(plan: Plan) -> str:
    """The rules as the one-sheet has them, which is with no slips and no tags, and for each circle."""
    plan = plan.without_a_draw()
    parts = []
    for words in (GameWords(plan, circle) for circle in plan.circles):
        rules = (f"{number}. {rule}" for number, rule in enumerate(brief_rules(words), start=1))
        circle = words.say("event.circle") if plan.is_split else ""
        parts.append("\n".join([circle, brief_times(words), *rules]).strip())
    words = GameWords(plan)
    return _paragraphs(words.title, *parts, _order_of_play(words), _link(words))


def invitation_text(words: PartyWords) -> str:
    return _paragraphs(
        f"{words.title}\n{words.say('invitation.invited')}",
        "\n".join([words.say("invitation.date"), *words.sentences("invitation.details")]).strip(),
        "\n".join(words.sentences("invitation.bring")),
        " ".join(words.sentences("steal/invitation.teaser")),
        words.say("invitation.note"),
        "\n".join([words.say("invitation.reply"), _link(words)]).strip(),
    )


def _order_of_play(words: GameWords) -> str:
    return "\n".join(
        words.say("rules.order-of-play", letter=circle.letter, names=list(map(words.name, players)))
        for circle in words.plan.circles
        if words.plan.rules.order is Order.LIST and (players := words.plan.named_in(circle))
    )


def _link(words: PartyWords) -> str:
    return words.say("invitation.link") if words.party.url else ""


def _paragraphs(*paragraphs: str) -> str:
    return "\n\n".join(filter(None, paragraphs))

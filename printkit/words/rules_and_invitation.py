"""Assembles the rules that the host reads aloud, and the rules and invitation as plain text, for any game."""

from printkit.words.game_words import GameWords
from printkit.words.party_words import Clause, PartyWords


def welcome_text(words: GameWords) -> str:
    """Return the paragraph that the host reads before the rules."""
    return " ".join(words.sentences("rules.welcome"))


def spoken_rules(words: GameWords) -> list[Clause]:
    """Return the rules that the host reads aloud for this game, in order, ending with the host's own extra rules."""
    extras = [Clause(words.say("rules.extra.lead"), sentence) for sentence in words.plan.party.extra_rules]
    file = f"{words.family}/rules"
    # A family may have simpler clauses for children, which replace those of the same names.
    simple_clauses = words.book.look_up(file).get("simple", {})
    is_for_children = bool(simple_clauses) and words.facts[simple_clauses["when"]]
    clauses = {}
    for name in words.book.look_up(f"{file}.clauses"):
        table = "simple" if is_for_children and name in simple_clauses else "clauses"
        clause = words.clause(f"{file}.{table}.{name}")
        if clause.lead:
            clauses[name] = clause
    return words.as_read_aloud(clauses) + extras


def key_facts(words: GameWords) -> list[Clause]:
    """Return the game's headline facts, such as the number of players and the budget, each as a label and a value."""
    return words.clauses("rules.facts") + words.clauses(f"{words.family}/rules.facts")


def rules_text(words: GameWords) -> str:
    """Return the whole rules sheet as plain text, to paste into a message."""
    facts = " · ".join(words.say("rules.fact", what=fact.lead, value=fact.body) for fact in key_facts(words))
    rules = "\n".join(_numbered_rule(number, rule, words) for number, rule in enumerate(spoken_rules(words), start=1))
    return join_paragraphs(
        f"{words.title}\n{facts}", welcome_text(words), rules, *words.after_the_rules(), *closing_paragraphs(words)
    )


def _numbered_rule(number: int, rule: Clause, words: GameWords) -> str:
    """Return one rule as plain text after its number, with later lines indented and any note to say it twice."""
    text = f"{number}. {rule.lead} {rule.body}".strip()
    indented = text.replace(" \n", "\n").replace("\n", "\n   ")
    return f"{indented} ({words.say('rules.twice')}.)" if rule.twice else indented


def invitation_text(words: PartyWords) -> str:
    """Return the invitation as plain text, to paste into a message."""
    return join_paragraphs(
        f"{words.title}\n{words.say('invitation.invited')}",
        "\n".join([words.say("invitation.date"), *words.sentences("invitation.details")]).strip(),
        "\n".join(words.sentences("invitation.bring")),
        " ".join(words.sentences(f"{words.family}/invitation.teaser")),
        words.say("invitation.note"),
        "\n".join([*words.sentences("invitation.reply"), _link_line(words)]).strip(),
    )


def closing_paragraphs(words: GameWords) -> list[str]:
    """Return the two paragraphs that end the rules as text: the order of play and the link. Either may be ""."""
    return [_order_of_play_text(words), _link_line(words)]


def _order_of_play_text(words: GameWords) -> str:
    """Return a line for each circle with its players in order, or "" if this game prints no order or has no names."""
    if not words.plan.rules.prints_order:
        return ""
    lines = []
    for circle in words.plan.circles:
        names = [words.name(player) for player in words.plan.named_in(circle)]
        if names:
            lines.append(words.say("rules.order-of-play", letter=circle.letter, names=names))
    return "\n".join(lines)


def _link_line(words: PartyWords) -> str:
    """Return the line that gives the event's link, or "" if it has none."""
    return words.say("invitation.link") if words.party.event.url else ""


def join_paragraphs(*texts: str) -> str:
    """Join the texts with blank lines between them, leaving out any that are empty."""
    return "\n\n".join(filter(None, texts))

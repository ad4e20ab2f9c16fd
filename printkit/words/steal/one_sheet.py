"""The rules in brief, as the one-sheet has them."""

from printkit.words.script import closing_paragraphs, paragraphs
from printkit.words.steal.game_words import StealWords


def brief_rules(words: StealWords) -> list[str]:
    ending = " ".join(words.sentences("steal/one-sheet.ending"))
    return [
        *words.sentences("steal/one-sheet.rules"),
        ending,
        *words.sentences("steal/one-sheet.afterwards"),
        *words.party.extra_rules,
    ]


def brief_times(words: StealWords) -> str:
    return " · ".join(filter(None, (words.say("steal/one-sheet.start"), words.say("steal/one-sheet.time"))))


def one_sheet_text(words: StealWords) -> str:
    """The brief rules as plain text, once for each circle."""
    plan, game = words.plan, words.game.without_a_draw()
    parts = []
    for own in (StealWords(plan, game, circle) for circle in plan.circles):
        rules = (f"{number}. {rule}" for number, rule in enumerate(brief_rules(own), start=1))
        circle = own.say("event.circle") if plan.is_split else ""
        parts.append("\n".join([circle, brief_times(own), *rules]).strip())
    return paragraphs(words.title, *parts, *closing_paragraphs(StealWords(plan, game)))

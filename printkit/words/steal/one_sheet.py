"""Words the one-sheet, which has a whole steal game on one page."""

from printkit.words.rules_and_invitation import closing_paragraphs, join_paragraphs
from printkit.words.steal.game_words import StealWords


def brief_rules(words: StealWords) -> list[str]:
    """Return the one-sheet's rules, a string for each numbered line, ending with the host's own extra rules."""
    ending = " ".join(words.sentences("steal/one-sheet.ending"))
    return [
        *words.sentences("steal/one-sheet.rules"),
        ending,
        *words.sentences("steal/one-sheet.afterwards"),
        *words.party.extra_rules,
    ]


def brief_times(words: StealWords) -> str:
    """Return the one-sheet's line about when the game starts and how long it takes, or "" if it has none."""
    return " · ".join(filter(None, (words.say("steal/one-sheet.start"), words.say("steal/one-sheet.time"))))


def one_sheet_text(words: StealWords) -> str:
    """Return the one-sheet as plain text to paste into a message, with the rules repeated for each circle."""
    plan, game = words.plan, words.game.without_a_draw()
    parts = []
    for circle in plan.circles:
        circle_words = StealWords(plan, game, circle)
        rules = (f"{number}. {rule}" for number, rule in enumerate(brief_rules(circle_words), start=1))
        heading = circle_words.say("event.circle") if plan.is_split else ""
        parts.append("\n".join([heading, brief_times(circle_words), *rules]).strip())
    return join_paragraphs(words.title, *parts, *closing_paragraphs(StealWords(plan, game)))

"""The values that the templates in templates/en/cards/ use, and the card game's rules in brief."""

from printkit.game.cards.plan import CardsPlan
from printkit.game.cards.rules import Rules
from printkit.party.circles import Circle
from printkit.party.plan import Plan
from printkit.words.game_words import GameWords, Phase
from printkit.words.party_words import PartyWords

ALOUD = "cards/rules.clauses"


class CardsWords(GameWords):
    """Words a planned card game."""

    def __init__(self, plan: Plan, game: CardsPlan, circle: Circle | None = None) -> None:
        """Work out the facts and values for one circle, or for the whole party if `circle` is None."""
        super().__init__(plan, circle)
        self.game = game.for_circle(circle.players) if circle else game
        self.deck_size = (circle or plan).players * game.rules.cards_each
        self.values |= {"cards": self.deck_size}

    def phases(self) -> list[Phase]:
        """Return the timing card's phases in order: the rules, picking gifts, the cards, and unwrapping."""
        return self.phases_in_turn(dict(self.game.forecast.phase_minutes))


def cards_guest_rules(words: PartyWords, rules: Rules) -> list[list[str]]:
    """Return the sentences of each rule for the guest page, in order. They give away no card."""
    return [
        [words.say(f"{ALOUD}.pick.lead")],
        [words.say(f"{ALOUD}.draw.{key}") for key in ("lead", "how", "laps")],
        [words.say(f"{ALOUD}.one-gift.lead"), words.say("cards/invitation.rules.what")],
        [words.say(f"{ALOUD}.shy.lead")],
        words.sentences(f"{ALOUD}.keep"),
    ]

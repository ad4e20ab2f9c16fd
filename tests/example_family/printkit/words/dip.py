"""The words of the example family."""

from printkit.game.planning import GamePlan
from printkit.party.plan import Plan
from printkit.words.game_words import GameWords


class DipWords(GameWords):
    def __init__(self, plan: Plan, game: GamePlan) -> None:
        super().__init__(plan, plan.circles[0])

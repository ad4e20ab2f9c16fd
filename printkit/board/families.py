"""Picks the board of a party's family. The story has none."""

from printkit.board.dice.board import DiceBoard
from printkit.board.steal.board import StealBoard
from printkit.game import dice, steal, story
from printkit.party.plan import Plan
from printkit.words.dice.game_words import DiceWords
from printkit.words.steal.game_words import StealWords

AnyBoard = StealBoard | DiceBoard


def board_of(plan: Plan) -> AnyBoard | None:
    match game := plan.game:
        case steal.StealPlan():
            return StealBoard(StealWords(plan, game))
        case dice.DicePlan():
            return DiceBoard(DiceWords(plan, game))
        case story.StoryPlan():
            return None

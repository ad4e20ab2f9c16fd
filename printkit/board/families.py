"""Picks the board of a party's family. The story has none."""

from printkit.board.dice.board import DiceBoard
from printkit.board.steal.board import StealBoard
from printkit.game import dice, steal, story
from printkit.kit.options import Piece, PrintOptions
from printkit.party.plan import Plan
from printkit.words.dice.game_words import DiceWords
from printkit.words.steal.game_words import StealWords

AnyBoard = StealBoard | DiceBoard


def board_of(plan: Plan, printing: PrintOptions) -> AnyBoard | None:
    match game := plan.game:
        case steal.StealPlan():
            # The one-sheet prints an order of play in place of the slips, and the board follows the paper.
            as_printed = game.without_a_draw() if Piece.ONE_SHEET in printing.only else game
            return StealBoard(StealWords(plan, as_printed))
        case dice.DicePlan():
            return DiceBoard(DiceWords(plan, game))
        case story.StoryPlan():
            return None

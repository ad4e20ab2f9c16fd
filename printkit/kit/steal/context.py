"""What a piece of the steal game is given to lay itself out."""

from printkit.kit.context import GameContext
from printkit.kit.options import PrintOptions
from printkit.kit.steal.cutouts import Cutouts
from printkit.words.steal.game_words import StealWords


class StealContext(GameContext):
    """The context for laying out a piece of a steal game. It adds that game's rules, and its slips and tags."""

    words: StealWords

    def __init__(self, printing: PrintOptions, words: StealWords, cutouts: Cutouts) -> None:
        super().__init__(printing, words)
        self.game, self.rules, self.cutouts = words.game, words.game.rules, cutouts

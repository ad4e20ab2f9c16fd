"""What a piece of the steal game is given."""

from printkit.kit.context import GameContext
from printkit.kit.options import PrintOptions
from printkit.kit.steal.cutouts import Cutouts
from printkit.words.steal.game_words import StealWords


class StealContext(GameContext):
    words: StealWords

    def __init__(self, printing: PrintOptions, words: StealWords, cutouts: Cutouts) -> None:
        super().__init__(printing, words)
        self.game, self.rules, self.cutouts = words.game, words.game.rules, cutouts

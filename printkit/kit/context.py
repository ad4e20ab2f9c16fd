"""What a piece is given to lay itself out: the words, the style and the size of the page."""

from printkit.kit.art import Drawing
from printkit.kit.options import PrintOptions
from printkit.kit.sheets import Cutting
from printkit.pdf.stock import MARGIN_X, MARGIN_Y
from printkit.words.game_words import GameWords
from printkit.words.party_words import PartyWords


class PartyContext:
    """What is given to a piece that needs no head count."""

    def __init__(self, printing: PrintOptions, words: PartyWords) -> None:
        self.printing, self.style = printing, printing.style
        self.words, self.party = words, words.party
        paper_width, paper_height = printing.paper.size
        self.width, self.height = paper_width - 2 * MARGIN_X, paper_height - 2 * MARGIN_Y  # inside the margins
        self.mascot = Drawing.ELEPHANT if words.is_elephants else Drawing.GIFTS

    def cutting(self, instruction: str) -> Cutting:
        return Cutting(self.words.say(instruction), self.words.say(f"event.ruler.{self.printing.paper}"), self.style)


class GameContext(PartyContext):
    words: GameWords

    def __init__(self, printing: PrintOptions, words: GameWords) -> None:
        super().__init__(printing, words)
        self.plan = words.plan
        self.circle = words.circle or words.plan.circles[0]  # a piece for the whole party gets the largest

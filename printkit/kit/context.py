"""What a piece is handed. It gives back its sheets, each as one block that is drawn from the paper's corner."""

from printkit.kit.art import Slot
from printkit.kit.cutouts import Cutouts
from printkit.kit.options import PrintOptions
from printkit.kit.sheets import Cutting
from printkit.pdf.stock import MARGIN_X, MARGIN_Y
from printkit.words.game_words import GameWords
from printkit.words.party_words import PartyWords


class PartyContext:
    """All that can be known before anyone has replied."""

    def __init__(self, printing: PrintOptions, words: PartyWords) -> None:
        self.printing, self.style = printing, printing.style
        self.words, self.party = words, words.party
        paper_width, paper_height = printing.paper.size
        self.width, self.height = paper_width - 2 * MARGIN_X, paper_height - 2 * MARGIN_Y  # inside the margins
        self.mascot = Slot.ELEPHANT if words.is_elephants else Slot.GIFTS

    def cutting(self, instruction: str) -> Cutting:
        return Cutting(self.words.say(instruction), self.words.say(f"event.ruler.{self.printing.paper}"), self.style)


class GameContext(PartyContext):
    words: GameWords

    def __init__(self, printing: PrintOptions, words: GameWords, cutouts: Cutouts) -> None:
        super().__init__(printing, words)
        self.cutouts, self.plan = cutouts, words.plan
        self.circle = words.circle or words.plan.circles[0]  # a piece for the whole party gets the largest

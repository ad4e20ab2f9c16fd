"""What a piece is given to lay itself out: the words, the style and the size of the page."""

from printkit.kit.art import Drawing
from printkit.kit.options import PrintOptions
from printkit.pdf.paper import MARGIN_X, MARGIN_Y
from printkit.words.game_words import GameWords
from printkit.words.party_words import PartyWords


class PartyContext:
    """The party, words, style and page size for laying out a piece that needs no head count, such as the invitation."""

    def __init__(self, printing: PrintOptions, words: PartyWords) -> None:
        self.printing, self.style = printing, printing.style
        self.words, self.party = words, words.party
        paper_width, paper_height = printing.paper.size
        self.width, self.height = paper_width - 2 * MARGIN_X, paper_height - 2 * MARGIN_Y  # inside the margins
        self.mascot = Drawing.ELEPHANT if words.is_elephants else Drawing.GIFTS


class GameContext(PartyContext):
    """The context for laying out a piece of a planned game. It adds the plan, and the circle that the piece is for."""

    words: GameWords

    def __init__(self, printing: PrintOptions, words: GameWords) -> None:
        super().__init__(printing, words)
        self.plan = words.plan
        self.circle = words.circle or words.plan.circles[0]  # A piece for the whole party gets the largest.

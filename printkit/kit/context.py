"""What a piece is handed."""

from typing import NamedTuple

from printkit.kit.cutouts import Cutouts
from printkit.kit.options import PrintOptions
from printkit.kit.sheets import Cutting
from printkit.kit.styles import Style
from printkit.party.circles import Circle
from printkit.party.plan import Plan
from printkit.pdf.document import Document
from printkit.words.game_words import GameWords


class PieceContext(NamedTuple):
    doc: Document
    printing: PrintOptions
    cutouts: Cutouts
    words: GameWords

    @property
    def plan(self) -> Plan:
        return self.words.plan

    @property
    def circle(self) -> Circle:
        """The circle whose piece this is. A piece for the whole party gets the largest."""
        return self.words.circle or self.plan.circles[0]

    @property
    def style(self) -> Style:
        return self.printing.style

    def cutting(self, instruction: str) -> Cutting:
        return Cutting(self.words.say(instruction), self.words.say(f"event.ruler.{self.doc.paper}"), self.style)

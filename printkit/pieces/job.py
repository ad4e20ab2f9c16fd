"""What a piece is handed."""

from dataclasses import dataclass

from printkit.paper.document import Document
from printkit.paper.sheets import Cutting
from printkit.paper.styles import Style
from printkit.planning.circles import Circle
from printkit.planning.model import Plan
from printkit.printing.cutouts import Cutouts
from printkit.printing.settings import Printing
from printkit.words.voice import Voice


@dataclass(frozen=True)
class Job:
    doc: Document
    printing: Printing
    cutouts: Cutouts
    voice: Voice

    @property
    def plan(self) -> Plan:
        return self.voice.plan

    @property
    def circle(self) -> Circle:
        """The circle whose piece this is. A piece for the whole party gets the largest."""
        return self.voice.circle or self.plan.circles[0]

    @property
    def style(self) -> Style:
        return self.doc.style

    def cutting(self, instruction: str) -> Cutting:
        return Cutting(self.voice.say(instruction), self.voice.say(f"event.ruler.{self.doc.paper}"))

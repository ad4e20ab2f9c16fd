"""Lays out what a folded slip hides: the recipient, their wishes, the budget and the date."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.kit.context import GameContext
from printkit.kit.draw.centred_text import centred, fitted_name
from printkit.kit.styles import CAPTION, SMALLEST, Style
from printkit.party.assignments import Assignment
from printkit.pdf.blocks import Block, gap, stack, total_height
from printkit.pdf.measure import text_width
from printkit.pdf.pagination import stretch_gaps

# Font sizes at a scale of 1.
NAME_SIZE, WISHES_SIZE, DETAILS_SIZE = 27, 10, 8.5
LEADING = 1.22  # in ems


class TypeSize(NamedTuple):
    """One size at which to try the inside of a slip."""

    style: Style  # which says whether it is in large print
    scale: float


class SlipInside:
    """Lays out the inside of each slip of a kit, in a box of one size."""

    def __init__(self, context: GameContext, width: float, height: float, sizes: Sequence[TypeSize]) -> None:
        """Word what all the slips have in common. `sizes` are tried in turn, so the largest comes first."""
        self.words, self.players = context.words, context.party.named_players
        self.width, self.height, self.sizes = width, height, sizes
        self.label = self.words.say("draw/slips.inside.giving-to")
        self.details = self.words.sentences("draw/slips.details")

    def lay_out(self, pair: Assignment) -> Block:
        """Return one slip's text at the largest size that fits the box. If none does, the block is taller than it."""
        for size in self.sizes:
            blocks = self._blocks(pair, size)
            if (spare_height := self.height - total_height(blocks)) >= 0:
                return stretch_gaps(blocks, spare_height)._replace(height=self.height)
        return stack(blocks)

    def _blocks(self, pair: Assignment, size: TypeSize) -> list[Block]:
        """Return one slip's lines at this size, from top to bottom, with gaps that can stretch between them."""
        (style, scale), say, recipient = size, self.words.say, self.players[pair.recipient]
        label_style = style.caption().with_size(style.legible_size(max(SMALLEST, CAPTION * scale)))
        # A heavy face would show through the paper.
        name_style = style.serif(NAME_SIZE * scale).with_leading(LEADING)
        wishes_style = style.text(max(SMALLEST, WISHES_SIZE * scale)).with_leading(LEADING)
        details_style = style.bold(max(SMALLEST, DETAILS_SIZE * scale), style.main).with_leading(LEADING)
        name = fitted_name(self.words.name(recipient), name_style, self.width, self.height / 2, wishes_style.size)
        update = say("draw/slips.inside.update", number=pair.update)
        wishes = say("draw/slips.inside.wishes", wishes=recipient.wishes)
        joined = " · ".join(self.details)
        details = [joined] if text_width(joined, details_style) <= self.width else self.details
        return [
            gap(0, fills=True),
            centred(self.label, label_style, self.width),
            name,
            centred(update, details_style._replace(colour=style.accent), self.width),
            gap(0, 2 * scale if wishes else 0),
            centred(wishes, wishes_style, self.width),
            gap(2, 7 * scale) if joined else gap(0),
            *(centred(line, details_style, self.width) for line in details),
            gap(0, fills=True),
        ]

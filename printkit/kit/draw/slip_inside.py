"""Lays out what a folded slip hides: the recipient, their wishes, the budget and the date."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.kit.art import sprig
from printkit.kit.context import GameContext
from printkit.kit.draw.centred_text import centred, fitted_name
from printkit.kit.styles import CAPTION, SMALLEST, Style
from printkit.party.assignments import Assignment
from printkit.pdf.blocks import Block, gap, read_as_one, stack
from printkit.pdf.measure import text_width
from printkit.pdf.pagination import stretch_gaps

# Font sizes at a scale of 1.
NAME_SIZE, WISHES_SIZE, DETAILS_SIZE = 27, 10, 8.5
SPRIG_HEIGHT = 15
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
            upper, lower = read_as_one(stack(self._about_the_recipient(pair, size))), self._details(size)
            spare_height = self.height - upper.height - lower.height
            if spare_height >= 0:
                ornament = sprig(size.style, SPRIG_HEIGHT * size.scale).centred(self.width)
                between = ornament if spare_height > 1.8 * ornament.height else gap(0)
                space = gap(0, 3 * size.scale)
                blocks = [gap(0, fills=True), upper, space, between, space, lower, gap(0, fills=True)]
                return stretch_gaps(blocks, spare_height - between.height)._replace(height=self.height)
        return stack([upper, lower])

    def _about_the_recipient(self, pair: Assignment, size: TypeSize) -> list[Block]:
        """Return the lines that name the recipient, with any update's number and any wishes, from top to bottom."""
        (style, scale), say, recipient = size, self.words.say, self.players[pair.recipient]
        label_style = style.caption().with_size(style.legible_size(max(SMALLEST, CAPTION * scale)))
        # A heavy face would show through the paper.
        name_style = style.serif(NAME_SIZE * scale).with_leading(LEADING)
        update_style = style.bold(max(SMALLEST, DETAILS_SIZE * scale), style.accent).with_leading(LEADING)
        wishes_style = style.text(max(SMALLEST, WISHES_SIZE * scale)).with_leading(LEADING)
        return [
            centred(self.label, label_style, self.width),
            fitted_name(self.words.name(recipient), name_style, self.width, self.height / 2, wishes_style.size),
            centred(say("draw/slips.inside.update", number=pair.update), update_style, self.width),
            centred(say("draw/slips.inside.wishes", wishes=recipient.wishes), wishes_style, self.width),
        ]

    def _details(self, size: TypeSize) -> Block:
        """Return the budget, the date and the like: on one line if they fit, or else one under another."""
        style, joined = size.style, " · ".join(self.details)
        text_style = style.bold(max(SMALLEST, DETAILS_SIZE * size.scale), style.main).with_leading(LEADING)
        lines = [joined] if text_width(joined, text_style) <= self.width else self.details
        return stack([centred(line, text_style, self.width) for line in lines])

"""Blocks, which every page is laid out with: things of a known height, which can be stacked or put side by side."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple
from unicodedata import normalize

from printkit.pdf.colour import Colour
from printkit.pdf.direction import starts_right_to_left
from printkit.pdf.document import ALIGNMENT_FRACTION, Align, Document
from printkit.pdf.measure import shrink_to_fit, text_width, wrap
from printkit.pdf.shaping import is_combining_accent
from printkit.pdf.text_style import TextStyle

CAP_HEIGHT = 0.71  # of a capital letter, in ems
TALL_SCRIPT_LEADING = 1.6  # Arabic, Thai and stacked accents reach further above and below the line.
PANEL_CORNER_RADIUS = 8


def _draw_gap(doc: Document, x: float, y: float) -> None:
    """Draw nothing. Having this as its `draw` is what marks a block as a gap."""


class Block(NamedTuple):
    """Something that has been laid out and not yet drawn: its height, and the function that draws it."""

    height: float
    draw: Callable[[Document, float, float], None]  # with its top left corner at (x, y)
    stretch: float = 0  # how much taller a gap may grow to fill a page
    fills: bool = False  # whether a gap also takes a share of any height that is left after that

    @property
    def is_gap(self) -> bool:
        """Whether this block is only empty space, which can be dropped at a page break."""
        return self.draw is _draw_gap

    def shifted(self, right: float, down: float = 0) -> "Block":
        """Return a block of the same height that draws this one so many points further right and down."""
        return Block(self.height, lambda doc, x, y: self.draw(doc, x + right, y + down))


Placed = tuple[float, Block]  # a block, after its distance from the left

EMPTY_BLOCK = Block(0, _draw_gap)


def gap(height: float, stretch: float = 0, fills: bool = False) -> Block:
    """Return empty vertical space. To fill a page it may grow by `stretch`, or without limit if it `fills`."""
    return Block(height, _draw_gap, stretch, fills)


def stamped(key: Hashable, height: float, paint: Callable[[Document], None], scale: float = 1) -> Block:
    """Return a block for repeated content, which the PDF stores only once for each key.

    `paint` draws that content from the origin, and it is placed at `scale` times that size.
    """
    return Block(height, lambda doc, x, y: doc.stamp(key, lambda: paint(doc), x, y, scale))


def read_as_one(block: Block) -> Block:
    """Return the block, marked so that a screen reader reads all its text as one piece. It must hold no artwork."""

    def draw(doc: Document, x: float, y: float) -> None:
        """Draw the block as a single piece of tagged content."""
        with doc.content():
            block.draw(doc, x, y)

    return Block(block.height, draw)


def total_height(blocks: Iterable[Block]) -> float:
    """Return the sum of the blocks' heights."""
    # sum() rounds differently from Python 3.12 on, which is enough to break a tie between two layouts.
    total = 0.0
    for block in blocks:
        total += block.height
    return total


def with_gaps(blocks: Iterable[Block], between: Block) -> list[Block]:
    """Return the blocks as a list, with `between` inserted between each one and the next."""
    separated: list[Block] = []
    for block in blocks:
        if separated:
            separated.append(between)
        separated.append(block)
    return separated


@lru_cache(maxsize=1024)  # Every circle's sheets repeat nearly the same sentences.
def paragraph(text: str, text_style: TextStyle, width: float, align: Align = "left", indent: float = 0) -> Block:
    """Return a block of text, wrapped to `width`, with its first line indented by `indent`. Empty text has no height.

    Right-to-left text that takes several lines is aligned right in place of left.
    """
    if not text:
        return Block(0, lambda doc, x, y: None)
    lines = wrap(text, text_style, width, indent)
    line_height = line_spacing(text, text_style)
    right_to_left = starts_right_to_left(text)
    if right_to_left and align == "left" and len(lines) > 1:
        align = "right"

    def draw(doc: Document, x: float, y: float) -> None:
        """Write the paragraph's lines, with its top left corner at (x, y)."""
        more_text_may_follow = not doc.is_between_paragraphs
        with doc.content():
            for index, line in enumerate(lines):
                anchor = x + ALIGNMENT_FRACTION[align] * width + (indent if index == 0 and align == "left" else 0)
                baseline = y + index * line_height + centred_baseline(line_height, text_style.size)
                is_last = index == len(lines) - 1
                ends_word = more_text_may_follow if is_last else f"{line} " in text
                doc.write(anchor, baseline, line, text_style, align, right_to_left, ends_word)

    return Block(line_height * len(lines), draw)


def line_spacing(text: str, text_style: TextStyle) -> float:
    """Return the height of each line of a paragraph, which is greater than usual if its script is a tall one."""
    is_tall = not text.isascii() and any(map(_needs_tall_line, text))
    return text_style.size * (max(text_style.leading, TALL_SCRIPT_LEADING) if is_tall else text_style.leading)


def centred_baseline(height: float, font_size: float) -> float:
    """Return how far below the top of a box to put the baseline, so that capitals are centred in its height."""
    return (height + CAP_HEIGHT * font_size) / 2


def _needs_tall_line(char: str) -> bool:
    """Return True for a character that needs extra line spacing: stacked accents, or a script from Hebrew to Thai."""
    is_capital_with_two_accents = char.isupper() and len(normalize("NFD", char)) > 2
    return is_combining_accent(char) or is_capital_with_two_accents or "\u0590" <= char <= "\u0e7f"


def fitted_paragraph(
    text: str, text_style: TextStyle, width: float, min_size: float, max_lines: int = 1, align: Align = "left"
) -> Block:
    """Return a paragraph whose font shrinks until it fits in `max_lines`. At `min_size` it takes more lines instead."""
    return paragraph(text, shrink_to_fit(text, text_style, width, min_size, max_lines), width, align)


def paragraph_with_lead(lead: str, lead_style: TextStyle, text: str, text_style: TextStyle, width: float) -> Block:
    """Return a paragraph that opens with a phrase in its own style, such as a bold lead-in, and runs on after it.

    The text starts on a new line if the lead is wider than a line, or if the text reads from right to left.
    """
    lead_block, indent = paragraph(lead, lead_style, width), text_width(lead + " ", lead_style)
    if not lead or indent > width or starts_right_to_left(text):
        return read_as_one(stack([lead_block, paragraph(text, text_style, width)]))
    return read_as_one(side_by_side([(0, lead_block), (0, paragraph(text, text_style, width, indent=indent))]))


def stack(blocks: Sequence[Block]) -> Block:
    """Return one block that draws these blocks from top to bottom."""

    def draw(doc: Document, x: float, y: float) -> None:
        """Draw each block under the one before, starting at (x, y)."""
        for block in blocks:
            block.draw(doc, x, y)
            y += block.height

    return Block(total_height(blocks), draw)


def side_by_side(columns: Sequence[Placed], centred: bool = False) -> Block:
    """Return one block that draws each (left, block) pair at that distance from the left.

    It is as tall as the tallest of them. Their tops are aligned, or their middles if `centred`.
    """
    height = max(block.height for _, block in columns)

    def draw(doc: Document, x: float, y: float) -> None:
        """Draw each block at its own distance to the right of x."""
        for left, block in columns:
            down = (height - block.height) / 2 if centred else 0
            block.draw(doc, x + left, y + down)

    return Block(height, draw)


def two_columns(blocks: Sequence[Block], second_left: float, between: Block) -> Block:
    """Divide the blocks, in order, into two columns that are as near as possible in height.

    The second column starts `second_left` points from the left. `between` separates the blocks within a column.
    """
    bottoms = list(accumulate(block.height + between.height for block in blocks))

    def taller_column(count_in_first: int) -> float:
        """Return the height of the taller column, if the first has this many blocks."""
        first_height = bottoms[count_in_first - 1]
        return round(max(first_height, bottoms[-1] - first_height), 2)

    split = min(range(len(blocks), 0, -1), key=taller_column)  # A tie puts more in the first column.
    first, second = stack(with_gaps(blocks[:split], between)), stack(with_gaps(blocks[split:], between))
    return side_by_side([(0, first), (second_left, second)])


def panel(
    inner: Block, width: float, padding: tuple[float, float], stroke: Colour | None, weight: float, fill: Colour | None
) -> Block:
    """Return `inner` inside a rounded rectangle of this width, with (horizontal, vertical) padding.

    `stroke` and `weight` are the outline's colour and thickness. A colour of None leaves out the outline or the fill.
    """
    padding_x, padding_y = padding
    height = inner.height + 2 * padding_y

    def paint(doc: Document) -> None:
        """Draw the panel's rounded rectangle."""
        doc.roundRect(0, 0, width, height, PANEL_CORNER_RADIUS, *doc.set_pen(stroke, weight, fill))

    frame = stamped(("panel", width, height, stroke, weight, fill), height, paint)
    return side_by_side([(0, frame), (padding_x, inner)], centred=True)

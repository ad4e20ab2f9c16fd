"""Things of a known height, which stack and stand side by side."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache, reduce
from itertools import accumulate
from operator import add
from typing import NamedTuple
from unicodedata import normalize

from printkit.pdf.colour import Colour
from printkit.pdf.direction import starts_right_to_left
from printkit.pdf.document import ALIGNMENT, Align, Document
from printkit.pdf.measure import shrunk, width_of, wrap
from printkit.pdf.type import Type

CAP_HEIGHT = 0.71
TALL_SCRIPT_LEADING = 1.6  # Arabic, Thai and stacked accents reach further above and below the line
CORNER = 8


def _nothing(doc: Document, x: float, y: float) -> None:
    pass


class Block(NamedTuple):
    height: float
    draw: Callable[[Document, float, float], None]  # at a top left corner
    stretch: float = 0  # how much taller a gap may grow to fill a page
    fills: bool = False  # whether it then takes what is still left

    @property
    def is_gap(self) -> bool:
        return self.draw is _nothing

    def shifted(self, right: float, down: float = 0) -> "Block":
        return Block(self.height, lambda doc, x, y: self.draw(doc, x + right, y + down))


NOTHING = Block(0, _nothing)


def gap(height: float, stretch: float = 0, fills: bool = False) -> Block:
    return Block(height, _nothing, stretch, fills)


def stamped(key: Hashable, height: float, paint: Callable[[Document], None], scale: float = 1) -> Block:
    """What `paint` draws from the origin. The file holds it once for each key, and refers to it thereafter."""
    return Block(height, lambda doc, x, y: doc.stamp(key, lambda: paint(doc), x, y, scale))


def read_as_one(block: Block) -> Block:
    """One run of text for a screen reader, though it is drawn in parts or from a stamp. It may hold no ornament."""

    def draw(doc: Document, x: float, y: float) -> None:
        with doc.content():
            block.draw(doc, x, y)

    return Block(block.height, draw)


def height_of(blocks: Iterable[Block]) -> float:
    # Not sum(), which rounds differently from Python 3.12 on. That is enough to break a tie between two layouts.
    return reduce(add, (block.height for block in blocks), 0.0)


def spaced(blocks: Iterable[Block], between: Block) -> list[Block]:
    return [part for block in blocks for part in (between, block)][1:]


@lru_cache(maxsize=1024)  # every circle's sheets repeat nearly the same sentences
def paragraph(text: str, type: Type, width: float, align: Align = "left", indent: float = 0) -> Block:
    lines = wrap(text, type, width, indent) if text else ()
    is_tall = not text.isascii() and any(map(_is_tall, text))
    step = type.size * (max(type.leading, TALL_SCRIPT_LEADING) if is_tall else type.leading)
    backwards = starts_right_to_left(text)
    side: Align = "right" if backwards and align == "left" and len(lines) > 1 else align

    def draw(doc: Document, x: float, y: float) -> None:
        is_whole = doc.is_between_paragraphs
        with doc.content():
            for number, line in enumerate(lines):
                left = x + ALIGNMENT[side] * width + (indent if number == 0 and side == "left" else 0)
                baseline = y + number * step + (step + CAP_HEIGHT * type.size) / 2
                ends_word = f"{line} " in text if number < len(lines) - 1 else not is_whole
                doc.write(left, baseline, line, type, side, backwards, ends_word)

    return Block(step * len(lines), draw) if lines else Block(0, lambda doc, x, y: None)


def _is_tall(char: str) -> bool:
    has_stacked_marks = "\u0300" <= char <= "\u036f" or (char.isupper() and len(normalize("NFD", char)) > 2)
    return has_stacked_marks or "\u0590" <= char <= "\u0e7f"


def fitted(text: str, type: Type, width: float, floor: float, most_lines: int = 1, align: Align = "left") -> Block:
    """Shrinks to the floor to keep to so many lines, and then takes more."""
    return paragraph(text, shrunk(text, type, width, floor, most_lines), width, align)


def run_in(lead: str, lead_type: Type, text: str, type: Type, width: float) -> Block:
    """A paragraph that starts on the line of its lead."""
    indent = width_of(lead + " ", lead_type)
    if not lead or indent > width or starts_right_to_left(text):
        return read_as_one(stack([paragraph(lead, lead_type, width), paragraph(text, type, width)]))
    return read_as_one(
        beside([(0, paragraph(lead, lead_type, width)), (0, paragraph(text, type, width, indent=indent))])
    )


def stack(blocks: Sequence[Block]) -> Block:
    def draw(doc: Document, x: float, y: float) -> None:
        for block in blocks:
            block.draw(doc, x, y)
            y += block.height

    return Block(height_of(blocks), draw)


def beside(columns: Sequence[tuple[float, Block]], centred: bool = False) -> Block:
    """Blocks side by side, each at its own distance from the left."""
    height = max(block.height for _, block in columns)

    def draw(doc: Document, x: float, y: float) -> None:
        for left, block in columns:
            block.draw(doc, x + left, y + ((height - block.height) / 2 if centred else 0))

    return Block(height, draw)


def two_columns(blocks: Sequence[Block], second_left: float, between: Block) -> Block:
    ends = list(accumulate(block.height + between.height for block in blocks))
    at = min(range(len(blocks), 0, -1), key=lambda at: round(max(ends[at - 1], ends[-1] - ends[at - 1]), 2))
    return beside([(0, stack(spaced(blocks[:at], between))), (second_left, stack(spaced(blocks[at:], between)))])


def panel(
    inner: Block, width: float, padding: tuple[float, float], stroke: Colour | None, weight: float, fill: Colour | None
) -> Block:
    across, down = padding
    height = inner.height + 2 * down
    frame = stamped(
        ("panel", width, height, stroke, weight, fill),
        height,
        lambda doc: doc.roundRect(0, 0, width, height, CORNER, *doc.pen(stroke, weight, fill)),
    )
    return beside([(0, frame), (across, inner)], centred=True)

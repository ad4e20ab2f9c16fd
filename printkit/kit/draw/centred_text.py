"""Centred text for the draw's small pieces: names that must print whole, and the party's title, which needn't."""

from printkit.kit.context import PartyContext
from printkit.kit.styles import SMALLEST
from printkit.pdf.blocks import Block, paragraph
from printkit.pdf.measure import SHRINK_STEP, balanced_width, shrink_to_fit, truncate, widest_word_width
from printkit.pdf.text_style import TextStyle

ONE_LINE_SHRINK = 0.7  # A name shrinks to this share of its size to stay on one line, and wraps after that.


def centred(text: str, text_style: TextStyle, width: float) -> Block:
    """Return a centred paragraph, wrapped so that its lines are about equally long."""
    narrower = balanced_width(text, text_style, width)
    return paragraph(text, text_style, narrower, "centre").shifted((width - narrower) / 2)


def fitted_name(name: str, text_style: TextStyle, width: float, height: float, min_size: float = SMALLEST) -> Block:
    """Return a centred name, shrunk as far as `min_size` to fit the box without breaking a word."""
    one_line = shrink_to_fit(name, text_style, width, max(min_size, text_style.size * ONE_LINE_SHRINK))
    size = one_line.size
    while True:
        sized = text_style.with_size(size)
        block = centred(name, sized, width)
        if size <= min_size or (block.height <= height and widest_word_width(name, sized) <= width):
            return block
        size = max(min_size, size * SHRINK_STEP)


def title_line(context: PartyContext, size: float, width: float) -> Block:
    """Return the game's name and the party's title on one centred line, which may be cut short."""
    text = " · ".join(dict.fromkeys((context.words.game_name, context.words.title)))
    text_style = shrink_to_fit(text, context.style.serif().with_size(size), width, max(SMALLEST, size * 0.8))
    return paragraph(truncate(text, text_style, width), text_style, width, "centre")

"""A circle's sign, which shows its letter. It is also the top sheet of the stack for that circle's host."""

from printkit.kit.art import wreath
from printkit.kit.context import GameContext
from printkit.kit.headings import SHORT_MASTHEAD, TALL_MASTHEAD, MastheadSize, masthead
from printkit.kit.styles import BANNER, HEADING, SPACE, TITLE
from printkit.pdf.blocks import Block, centred_baseline, gap, paragraph
from printkit.pdf.document import Document
from printkit.pdf.measure import text_width
from printkit.pdf.pagination import paginate

# (masthead, the wreath's diameter), roomiest first
LAYOUTS = ((TALL_MASTHEAD, 370), (TALL_MASTHEAD, 290), (SHORT_MASTHEAD, 240))
LETTER_SHARE = 0.5  # of the wreath's diameter, for both the letter's font size and its greatest width


def sheets(context: GameContext) -> list[Block]:
    """Lay out the sign that shows guests where the context's circle sits."""
    return paginate((_layout(context, size, diameter) for size, diameter in LAYOUTS), context.height)


def _layout(context: GameContext, masthead_size: MastheadSize, diameter: float) -> list[Block]:
    """Return the sign's blocks from top to bottom, with the circle's letter inside a wreath of this diameter."""
    style, words, width, letter = context.style, context.words, context.width, context.circle.letter
    full_size = style.display(diameter * LETTER_SHARE)
    shrink = min(1, diameter * LETTER_SHARE / text_width(letter, full_size))
    letter_style = full_size.with_size(full_size.size * shrink)

    def draw_letter_in_wreath(doc: Document, x: float, y: float) -> None:
        """Draw the circle's letter inside a wreath, centred on the page."""
        wreath(style, diameter).draw(doc, x + (width - diameter) / 2, y)
        doc.write(x + width / 2, y + centred_baseline(diameter, letter_style.size), letter, letter_style, "centre")

    return [
        masthead(context, words.say("sign.eyebrow"), masthead_size),
        gap(0, fills=True),
        paragraph(words.say("sign.circle"), style.display(BANNER * 1.2, style.accent), width, "centre"),
        gap(0, SPACE),
        Block(diameter, draw_letter_in_wreath),
        gap(SPACE, 2 * SPACE),
        paragraph(words.say("sign.who"), style.serif(TITLE), width, "centre"),
        paragraph(words.say("sign.bring"), style.text(HEADING, style.muted), width, "centre"),
        gap(0, fills=True),
    ]

"""A circle's sign, which is also the top sheet of its host's stack."""

from printkit.kit.context import PieceContext
from printkit.kit.ornaments import divider
from printkit.kit.parts import masthead
from printkit.kit.styles import BANNER, HEADING, SPACE, TITLE
from printkit.pdf.blocks import CAP_HEIGHT, Block, fill_page, gap, paragraph
from printkit.pdf.measure import width_of

LETTER_SIZE = 300
LETTER_WIDTH = 300  # with the size, this keeps the heaviest letters under the ink limit


def draw(context: PieceContext) -> None:
    style, words, width, letter = context.style, context.words, context.doc.text_width, context.circle.letter
    type = style.display(LETTER_SIZE)
    type = type.sized(LETTER_SIZE * min(1, LETTER_WIDTH / width_of(letter, type)))
    height = type.size * CAP_HEIGHT
    blocks = [
        masthead(context, words.say("sign.eyebrow")),
        gap(0, fills=True),
        paragraph(words.say("sign.circle"), style.display(BANNER * 1.5, style.accent), width, "centre"),
        gap(2 * SPACE, 2 * SPACE),
        # A Q or J hangs below the line.
        Block(height * 1.28, lambda doc, x, y: doc.write(x + width / 2, y + height, letter, type, "centre")),
        paragraph(words.say("sign.who"), style.serif(TITLE), width, "centre"),
        paragraph(words.say("sign.bring"), style.text(HEADING, style.muted), width, "centre"),
        gap(SPACE, fills=True),
        divider(style, width),
    ]
    fill_page(context.doc, [blocks])

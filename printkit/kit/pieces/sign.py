"""A circle's sign, which is also the top sheet of its host's stack."""

from printkit.kit.art import wreath
from printkit.kit.context import GameContext
from printkit.kit.parts import GRAND, SLIM, Head, masthead
from printkit.kit.styles import BANNER, HEADING, SPACE, TITLE
from printkit.pdf.blocks import CAP_HEIGHT, Block, gap, paragraph
from printkit.pdf.document import Document
from printkit.pdf.measure import width_of
from printkit.pdf.pages import set_pages

SETTINGS = ((GRAND, 370), (GRAND, 290), (SLIM, 240))  # with the wreath's size
LETTER_HEIGHT, LETTER_WIDTH = 0.5, 0.5  # of the wreath's


def sheets(context: GameContext) -> list[Block]:
    return set_pages((_layout(context, *setting) for setting in SETTINGS), context.height)


def _layout(context: GameContext, head: Head, size: float) -> list[Block]:
    style, words, width, letter = context.style, context.words, context.width, context.circle.letter
    type = style.display(size * LETTER_HEIGHT)
    type = type.sized(type.size * min(1, size * LETTER_WIDTH / width_of(letter, type)))

    def emblem(doc: Document, x: float, y: float) -> None:
        wreath(style, size).draw(doc, x + (width - size) / 2, y)
        doc.write(x + width / 2, y + (size + type.size * CAP_HEIGHT) / 2, letter, type, "centre")

    return [
        masthead(context, words.say("sign.eyebrow"), head),
        gap(0, fills=True),
        paragraph(words.say("sign.circle"), style.display(BANNER * 1.2, style.accent), width, "centre"),
        gap(0, SPACE),
        Block(size, emblem),
        gap(SPACE, 2 * SPACE),
        paragraph(words.say("sign.who"), style.serif(TITLE), width, "centre"),
        paragraph(words.say("sign.bring"), style.text(HEADING, style.muted), width, "centre"),
        gap(0, fills=True),
    ]

"""The invitation: what must reach a guest along with the address."""

from printkit.kit.context import PieceContext
from printkit.kit.ornaments import divider, elephant, sprig
from printkit.kit.parts import link_text, page_qr
from printkit.kit.styles import BANNER, HEADING, LEAD, SPACE, TITLE
from printkit.pdf.blocks import Block, beside, fill_page, fitted, gap, paragraph, spaced
from printkit.pdf.type import Type

SCALES = (1.15, 1, 0.85, 0.7)
INSET = 30
ELEPHANT_WIDTH = 130
QR_SIZE = 84


def draw(context: PieceContext) -> None:
    fill_page(context.doc, (_layout(context, scale) for scale in SCALES))


def _layout(context: PieceContext, scale: float) -> list[Block]:
    style, words, width = context.style, context.words, context.doc.text_width
    column = width - 2 * INSET

    def centred(text: str, type: Type) -> Block:
        return beside([(INSET, paragraph(text, type, column, "centre"))])

    def in_middle(block: Block, block_width: float) -> Block:
        return beside([((width - block_width) / 2, block)])

    def lines(path: str, type: Type) -> list[Block]:
        return spaced([centred(line, type) for line in words.sentences(path)], gap(SPACE / 2))

    pause = gap(SPACE, 3 * SPACE)
    title = fitted(words.title, style.display(BANNER * 1.2 * scale), column, style.legible(TITLE * scale), 2, "centre")
    blocks = [
        divider(style, width),
        gap(SPACE, fills=True),
        in_middle(elephant(style, ELEPHANT_WIDTH * scale), ELEPHANT_WIDTH * scale),
        pause,
        centred(words.say("invitation.invited"), style.serif(HEADING * scale)),
        gap(SPACE),
        beside([(INSET, title)]),
        gap(SPACE, SPACE),
        *lines("invitation.details", style.bold(LEAD * scale)),
        pause,
        Block(3 * SPACE, lambda doc, x, y: sprig(doc, style, x + width / 2, y + 1.5 * SPACE, 1.4)),
        pause,
        centred(words.say("invitation.bring-heading"), style.display(HEADING * 1.25 * scale, style.accent)),
        gap(SPACE),
        *lines("invitation.bring", style.text(LEAD * 1.1 * scale)),
        gap(SPACE, SPACE),
        centred(" ".join(words.sentences("invitation.teaser")), style.text(LEAD * 0.85 * scale, style.muted)),
    ]
    if context.plan.party.url:
        code = page_qr(context, QR_SIZE * scale)
        blocks += [pause, in_middle(code, code.height), centred(words.say("event.scan"), style.caption())]
        blocks += [beside([(INSET, link_text(context, column, "centre"))])]
    return [*blocks, gap(SPACE, fills=True), divider(style, width)]

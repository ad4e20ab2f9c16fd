"""Parts that several of the full pages share."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.kit.art import NO_ART, WIDEST_PICTURE, Art, Drawing, drawing, garland, picture, qr_code
from printkit.kit.context import PartyContext
from printkit.kit.printable import link_as_printed
from printkit.kit.styles import BODY, HEADING, SMALL, SMALLEST, SPACE, TITLE, Style
from printkit.pdf.blocks import CAP_HEIGHT, NOTHING, Block, beside, fitted, gap, paragraph, stack, stamped
from printkit.pdf.colour import WHITE
from printkit.pdf.document import Align, Document
from printkit.pdf.measure import width_of
from printkit.pdf.qr import modules
from printkit.pdf.roles import figure, heading, linked, tagged
from printkit.pdf.stock import MM
from printkit.pdf.structure import Role
from printkit.pdf.type import Type

SPRIG = 20
PAGE_QR = 68
PAGE_MODULE = 0.6 * MM  # a page has room for more than the least, and scans from further away


class Head(NamedTuple):
    has_garland: bool
    picture: float  # its height; with none, the QR code stands there
    name: float  # the size of the game's name


GRAND, MODEST, SLIM = Head(True, 120, 46), Head(True, 76, 32), Head(False, 62, 26)


def masthead(context: PartyContext, eyebrow: str, head: Head) -> Block:
    """The garland, the game's name beside its picture, and whose party it is."""
    style, words, width = context.style, context.words, context.width
    widest = min(head.picture * WIDEST_PICTURE, width / 3)
    art = mascot(context, widest, head.picture) if head.picture else page_qr(context)
    column = width - art.width - 2 * SPACE
    when_and_where = " · ".join(filter(None, (words.say("invitation.date"), words.say("invitation.details.place"))))
    text_block = stack(
        [
            paragraph(eyebrow, style.caption(), column),
            heading(fitted(words.game_name, style.display(head.name), column, style.legible(HEADING))),
            fitted(
                context.party.event.title, style.serif(max(HEADING - 2, head.name * 0.42)), column, style.legible(BODY)
            ),
            fitted(when_and_where, style.text(BODY, style.muted), column, style.legible(SMALL)),
            NOTHING if head.picture else link_text(context, column),
        ]
    )
    top = beside([(0, text_block), (width - art.width, art.block)], centred=True)
    if head.has_garland:
        return stack([garland(style, width), gap(SPACE / 2), top])
    return stack([top, gap(SPACE / 2), divider(style, width)])


def mascot(context: PartyContext, width: float, height: float) -> Art:
    """The host's logo, or else the game's drawing, which is only an ornament."""
    art = picture(context.style, context.mascot, width, height)
    return _described(art, context.words.say("event.descriptions.logo")) if context.style.logo and height else art


def section(context: PartyContext, title: str, width: float, blocks: Sequence[Block]) -> list[Block]:
    """A heading over these blocks. It is tied to the first, so that it never ends a page."""
    style = context.style
    type = style.display(TITLE if style.large_print else HEADING - 1)
    line, art = tagged(Role.SUBHEADING, paragraph(title, type, width)), drawing(style, Drawing.SPRIG, width, SPRIG)
    if width_of(title, type) + art.width + SPACE < width:
        line = beside([(0, line), (width - art.width, art.block)], centred=True)
    underline = Block(SPACE, lambda doc, x, y: doc.rule(x, y + 1, width, style.trim, 0.6))
    return [stack([line, underline, blocks[0]]), *blocks[1:]]


def divider(style: Style, width: float) -> Block:
    return Block(SPACE / 2, lambda doc, x, y: doc.rule(x, y + 1, width, style.trim, 1))


def numeral(style: Style, number: int, size: float, stressed: bool = False) -> Block:
    """A rule's number on a disc, to stand beside text of that size."""
    radius = size * 0.92
    fill = style.solid(style.accent) if stressed else style.pale
    type = style.display(size * 1.1, WHITE if fill and stressed else None)

    def paint(doc: Document) -> None:
        doc.circle(radius, radius, radius, *doc.pen(None if fill else style.main, 2.4 if stressed else 1, fill))

    def draw(doc: Document, x: float, y: float) -> None:
        stamped(("disc", size, stressed), 2 * radius, paint).draw(doc, x, y)
        doc.write(x + radius, y + radius + type.size * CAP_HEIGHT / 2, str(number), type, "centre")

    return Block(2 * radius, draw)


def page_qr(context: PartyContext, size: float = PAGE_QR) -> Art:
    link = context.party.event.url
    if not link:
        return NO_ART
    return _described(
        qr_code(link, max(size, modules(link) * PAGE_MODULE)), context.words.say("event.descriptions.code")
    )


def _described(art: Art, description: str) -> Art:
    return Art(figure(description, art.block, art.width), art.width)


def link_text(
    context: PartyContext, width: float, align: Align = "left", size: float = SMALL, floor: float = SMALLEST
) -> Block:
    """A link is typed or scanned and never read through, so a long one may shrink even in large print."""
    style = context.style
    link = link_as_printed(context.party.event.url, style.fonts)
    return linked(context.party.event.url, fitted(link, style.text(size, style.muted), width, floor, 1, align))


def link_panel(context: PartyContext, width: float) -> Block:
    """The code at the right, with its caption and its link."""
    code, style = page_qr(context), context.style
    column = width - code.width
    caption = paragraph(context.words.say("event.scan"), style.bold(SMALL, style.muted), column, "right")
    return beside([(0, stack([caption, link_text(context, column, "right")])), (column, code.block)], centred=True)


def small_heading(
    context: PartyContext, eyebrow: str, name: str, type: Type, floor: float, art_height: float, width: float
) -> Block:
    """An eyebrow over a name, beside the picture, where there is no room for a masthead."""
    style = context.style
    art = mascot(context, art_height * WIDEST_PICTURE, art_height)
    column = width - art.width - 2 * SPACE
    text = stack(
        [paragraph(eyebrow, style.caption(), column), heading(fitted(name, type, column, style.legible(floor)))]
    )
    return beside([(0, text), (width - art.width, art.block)], centred=True)

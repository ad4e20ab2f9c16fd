"""The event's link as the full pages show it: a QR code, and the address in print."""

from printkit.kit.art import NO_ART, Art, qr_code
from printkit.kit.context import PartyContext
from printkit.kit.printable import printable_link
from printkit.kit.styles import SMALL, SMALLEST
from printkit.pdf.accessible_blocks import as_link
from printkit.pdf.blocks import Block, fitted_paragraph, paragraph, side_by_side, stack
from printkit.pdf.document import Align
from printkit.pdf.paper import MM
from printkit.pdf.qr import modules_across

QR_SIZE = 68
MIN_MODULE_SIZE = 0.6 * MM  # A page has more room than a tag, and is scanned from further away.


def event_qr(context: PartyContext, size: float = QR_SIZE) -> Art:
    """Return the QR code of the event's link, at least `size` wide, or NO_ART if the event has no link."""
    link = context.party.event.url
    if not link:
        return NO_ART
    code = qr_code(link, max(size, modules_across(link) * MIN_MODULE_SIZE))
    return code.described(context.words.say("event.descriptions.code"))


def link_text(
    context: PartyContext, width: float, align: Align = "left", size: float = SMALL, min_size: float = SMALLEST
) -> Block:
    """Return the event's link as clickable text, shrunk towards `min_size` to fit one line. No link takes no room."""
    style, link = context.style, context.party.event.url
    # A link is typed or scanned and never read through, so a long one may shrink even in large print.
    text = fitted_paragraph(printable_link(link, style.fonts), style.text(size, style.muted), width, min_size, 1, align)
    return as_link(link, text)


def qr_with_caption(context: PartyContext, width: float) -> Block:
    """Return the event's QR code at the right of this width, with a caption and the link's text to its left."""
    code, style = event_qr(context), context.style
    column = width - code.width
    caption = paragraph(context.words.say("event.scan"), style.bold(SMALL, style.muted), column, "right")
    text = stack([caption, link_text(context, column, "right")])
    return side_by_side([(0, text), (column, code.block)], centred=True)

"""Parts that several of the full pages share."""

from printkit.kit.context import PieceContext
from printkit.kit.lettering import link_as_printed
from printkit.kit.ornaments import divider, elephant, qr_code
from printkit.kit.styles import BANNER, BODY, HEADING, SMALL, SMALLEST, SPACE, TITLE
from printkit.pdf.blocks import Block, beside, fitted, gap, paragraph, stack
from printkit.pdf.document import Align
from printkit.pdf.measure import width_of
from printkit.pdf.qr import modules
from printkit.pdf.stock import MM

ELEPHANT_WIDTH = 84
PAGE_QR = 68
PAGE_MODULE = 0.6 * MM  # a page has room for more than the least, and scans from further away


def masthead(context: PieceContext, eyebrow: str) -> Block:
    """The eyebrow, the title, when and where, the elephant, and a divider."""
    style, words, width = context.style, context.words, context.doc.text_width
    column = width - ELEPHANT_WIDTH - 2 * SPACE
    is_short = width_of(words.title, style.display(TITLE)) <= column
    when_and_where = " · ".join(str(words.values[key]) for key in ("date", "place") if words.values[key])
    text_block = stack(
        [
            paragraph(eyebrow, style.caption(), column),
            fitted(words.title, style.display(BANNER), column, style.legible(HEADING), 1 if is_short else 2),
            fitted(when_and_where, style.text(BODY, style.muted), column, style.legible(SMALL)),
        ]
    )
    top = beside([(0, text_block), (width - ELEPHANT_WIDTH, elephant(style, ELEPHANT_WIDTH))], centred=True)
    return stack([top, gap(SPACE / 2), divider(style, width)])


def page_qr(context: PieceContext, size: float = PAGE_QR) -> Block:
    """The code, which is square, or nothing if there is no link."""
    link = context.plan.party.url
    return qr_code(link, max(size, modules(link) * PAGE_MODULE)) if link else gap(0)


def link_text(context: PieceContext, width: float, align: Align = "left") -> Block:
    """A link is typed or scanned and never read through, so a long one may shrink even in large print."""
    style = context.style
    return fitted(
        link_as_printed(context.plan.party.url, style.fonts), style.text(SMALL, style.muted), width, SMALLEST, 2, align
    )

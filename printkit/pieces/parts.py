"""Parts that several of the full pages share."""

from printkit.paper.blocks import Block, beside, fitted, gap, paragraph, stack
from printkit.paper.document import Align
from printkit.paper.measure import width_of
from printkit.paper.ornaments import divider, elephant, qr_code
from printkit.paper.qr import modules
from printkit.paper.stock import MM
from printkit.paper.styles import BANNER, BODY, HEADING, SMALL, SMALLEST, SPACE, TITLE
from printkit.pieces.job import Job

ELEPHANT_WIDTH = 84
PAGE_QR = 68
PAGE_MODULE = 0.6 * MM  # a page has room for more than the least, and scans from further away


def masthead(job: Job, eyebrow: str) -> Block:
    """The eyebrow, the title, when and where, the elephant, and a divider."""
    style, voice, width = job.style, job.voice, job.doc.text_width
    column = width - ELEPHANT_WIDTH - 2 * SPACE
    is_short = width_of(voice.title, style.display(TITLE)) <= column
    when_and_where = " · ".join(str(voice.values[key]) for key in ("date", "place") if voice.values[key])
    words = stack(
        [
            paragraph(eyebrow, style.caption(), column),
            fitted(voice.title, style.display(BANNER), column, style.legible(HEADING), 1 if is_short else 2),
            fitted(when_and_where, style.text(BODY, style.muted), column, style.legible(SMALL)),
        ]
    )
    top = beside([(0, words), (width - ELEPHANT_WIDTH, elephant(ELEPHANT_WIDTH))], centred=True)
    return stack([top, gap(SPACE / 2), divider(width)])


def page_qr(job: Job, size: float = PAGE_QR) -> Block:
    """The code, which is square, or nothing if there is no link."""
    link = job.plan.party.url
    return qr_code(link, max(size, modules(link) * PAGE_MODULE)) if link else gap(0)


def link_text(job: Job, width: float, align: Align = "left") -> Block:
    """A link is typed or scanned and never read through, so a long one may shrink even in large print."""
    style = job.style
    return fitted(job.plan.party.url, style.text(SMALL, style.muted), width, SMALLEST, 2, align)

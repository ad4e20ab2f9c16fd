"""The QR codes that lead to the published page: the invitation's to the guest page, and the timing card's to Play.

Their links are too long to print as text. A piece takes the fullest link whose code costs it nothing.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from printkit.kit.art import NO_ART, Art, qr_code
from printkit.kit.context import PartyContext
from printkit.kit.options import Piece
from printkit.kit.styles import SMALLEST
from printkit.pdf import qr
from printkit.pdf.blocks import Block, paragraph, stack
from printkit.pdf.measure import balanced_width
from printkit.pdf.paper import MM

MIN_SIZE, MAX_SIZE = 76, 50 * MM  # with the blank border
MIN_CAPTION_WIDTH = 104  # which holds a caption in two lines, in most languages


class SiteCode(NamedTuple):
    """A QR code, and the caption that says what scanning it does. `NO_CODE` takes no room."""

    art: Art
    caption: str

    def over_caption(self, context: PartyContext, min_width: float = MIN_CAPTION_WIDTH) -> Art:
        """Return the code with its caption in small type below it, both centred in a column of at least `min_width`."""
        if not self.art.width:
            return NO_ART
        style, width = context.style, max(self.art.width, min_width)
        text_style = style.text(colour=style.muted).with_size(SMALLEST + 1)
        text_width = balanced_width(self.caption, text_style, width)
        caption = Art(paragraph(self.caption, text_style, text_width, "centre"), text_width)
        return Art(stack([self.art.centred(width), caption.centred(width)]), width)


NO_CODE = SiteCode(NO_ART, "")


class Attempt(NamedTuple):
    """One way to lay out a piece, and what it had to give up."""

    sheets: list[Block]
    losses: tuple[bool, ...]  # For each thing that a piece can do without, such as its garland, whether it does.

    def costs_no_more_than(self, other: "Attempt") -> bool:
        """Return whether this takes no more sheets than another attempt, and gives up nothing that the other keeps."""
        loses_more = any(own and not others for own, others in zip(self.losses, other.losses, strict=True))
        return len(self.sheets) <= len(other.sheets) and not loses_more


LayOut = Callable[[SiteCode], Attempt]


def with_guest_code(context: PartyContext, piece: Piece, lay_out: LayOut) -> list[Block]:
    """Return an invitation's sheets, laid out with the guest page's code if it has one and there is room."""
    return _with_best_code(
        context, piece, context.printing.links.guest.get(context.party.language, ()), "guest", lay_out
    )


def with_play_code(context: PartyContext, lay_out: LayOut) -> list[Block]:
    """Return the timing card's sheets, laid out with the code of the Play step if it has one and there is room."""
    return _with_best_code(context, Piece.TIMING, context.printing.links.play, "play", lay_out)


def _with_best_code(
    context: PartyContext, piece: Piece, links: Sequence[str], name: str, lay_out: LayOut
) -> list[Block]:
    """Lay a piece out with the code of the first link that costs it no sheet and no picture, or else with no code.

    `name` picks the code's caption and description.
    """
    words, without_code = context.words, cache(lambda: lay_out(NO_CODE))
    for link in links:
        if qr.fits(link, MAX_SIZE):
            art = qr_code(link, MIN_SIZE, is_packed=True).described(words.say(f"event.descriptions.{name}-code"))
            attempt = lay_out(SiteCode(art, words.say(f"event.scan-{name}")))
            is_ideal = len(attempt.sheets) == 1 and not any(attempt.losses)
            if is_ideal or attempt.costs_no_more_than(without_code()):
                return attempt.sheets
    if links:
        context.printing.links.on_no_room(piece)
    return without_code().sheets

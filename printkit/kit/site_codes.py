"""The QR codes that lead to the published page: the invitation's to the guest page, and the timing card's to Play.

Their links are too long to print as text. A piece takes the fullest link whose code costs it nothing.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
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

    def small_caption(self, context: PartyContext, width: float) -> Block:
        """Return the caption in small type, centred in this width."""
        text_style = context.style.text(colour=context.style.muted).with_size(SMALLEST + 1)
        text_width = balanced_width(self.caption, text_style, width)
        return paragraph(self.caption, text_style, text_width, "centre").shifted((width - text_width) / 2)

    def over_caption(self, context: PartyContext, min_width: float = MIN_CAPTION_WIDTH) -> Art:
        """Return the code above its small caption, both centred in a column of at least `min_width`."""
        if not self.art.width:
            return NO_ART
        width = max(self.art.width, min_width)
        return Art(stack([self.art.centred(width), self.small_caption(context, width)]), width)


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
    links = context.printing.links.guest.get(context.party.language, ())
    return _with_best_code(context, piece, links, "guest", [lay_out])


def with_play_code(context: PartyContext, ways: Sequence[LayOut]) -> list[Block]:
    """Return the timing card's sheets, with the code of the Play step if it has one and there is room in any way."""
    return _with_best_code(context, Piece.TIMING, context.printing.links.play, "play", ways)


def _with_best_code(
    context: PartyContext, piece: Piece, links: Sequence[str], name: str, ways: Sequence[LayOut]
) -> list[Block]:
    """Lay a piece out with the code of the first link that costs it no sheet and no picture, or else with no code.

    `name` picks the code's caption and description. `ways` lay the piece out, and the best-looking comes first.
    """
    words, without_code = context.words, cache(lambda: ways[0](NO_CODE))
    for link, lay_out in product(links, ways):
        if qr.fits(link, MAX_SIZE):
            art = qr_code(link, MIN_SIZE, is_packed=True).described(words.say(f"event.descriptions.{name}-code"))
            attempt = lay_out(SiteCode(art, words.say(f"event.scan-{name}")))
            is_ideal = len(attempt.sheets) == 1 and not any(attempt.losses)
            if is_ideal or attempt.costs_no_more_than(without_code()):
                return attempt.sheets
    if links:
        context.printing.links.on_no_room(piece)
    return without_code().sheets

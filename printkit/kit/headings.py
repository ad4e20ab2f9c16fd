"""The headings that several pieces share.

A masthead is the large heading at the top of a page. An eyebrow is the small line of capitals above a title, which says
what the sheet is for.
"""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.kit.art import MAX_PICTURE_ASPECT, Art, Drawing, divider, drawing, garland, logo_or_drawing
from printkit.kit.context import PartyContext
from printkit.kit.event_link import event_qr, link_text
from printkit.kit.styles import BODY, HEADING, SMALL, SPACE, TITLE
from printkit.pdf.accessible_blocks import as_heading, with_role
from printkit.pdf.blocks import EMPTY_BLOCK, Block, fitted_paragraph, gap, paragraph, side_by_side, stack
from printkit.pdf.measure import text_width
from printkit.pdf.structure import Role
from printkit.pdf.text_style import TextStyle

SPRIG_HEIGHT = 20


class MastheadSize(NamedTuple):
    """How much room the heading at the top of a page takes."""

    has_garland: bool
    picture_height: float  # With 0, the QR code takes the picture's place.
    name_size: float  # the font size of the game's name


TALL_MASTHEAD = MastheadSize(has_garland=True, picture_height=120, name_size=46)
MEDIUM_MASTHEAD = MastheadSize(has_garland=True, picture_height=76, name_size=32)
SHORT_MASTHEAD = MastheadSize(has_garland=False, picture_height=62, name_size=26)


def masthead(context: PartyContext, eyebrow: str, size: MastheadSize) -> Block:
    """Return a page's main heading: the game's name, and the party's title, date and place, beside a picture.

    `eyebrow` is the small line above the name, which says what the sheet is for.
    """
    style, words, width = context.style, context.words, context.width
    if size.picture_height:
        art = mascot(context, min(size.picture_height * MAX_PICTURE_ASPECT, width / 3), size.picture_height)
    else:
        art = event_qr(context)
    column = width - art.width - 2 * SPACE
    title_style = style.serif(max(HEADING - 2, size.name_size * 0.42))
    when_and_where = " · ".join(filter(None, (words.say("invitation.date"), words.say("invitation.details.place"))))
    lines = [
        *_eyebrow_and_title(context, eyebrow, words.game_name, style.display(size.name_size), HEADING, column),
        fitted_paragraph(context.party.event.title, title_style, column, style.legible_size(BODY)),
        fitted_paragraph(when_and_where, style.text(BODY, style.muted), column, style.legible_size(SMALL)),
        EMPTY_BLOCK if size.picture_height else link_text(context, column),
    ]
    heading = beside_picture(stack(lines), art, width)
    if size.has_garland:
        return stack([garland(style, width), gap(SPACE / 2), heading])
    return stack([heading, gap(SPACE / 2), divider(style, width)])


def compact_heading(
    context: PartyContext,
    eyebrow: str,
    title: str,
    title_style: TextStyle,
    min_size: float,
    picture_height: float,
    width: float,
) -> Block:
    """Return a low heading for a crowded sheet: a small `eyebrow` line over a title, beside the logo or drawing.

    A long title shrinks as far as `min_size`.
    """
    art = mascot(context, picture_height * MAX_PICTURE_ASPECT, picture_height)
    column = width - art.width - 2 * SPACE
    return beside_picture(stack(_eyebrow_and_title(context, eyebrow, title, title_style, min_size, column)), art, width)


def with_subheading(context: PartyContext, title: str, width: float, blocks: Sequence[Block]) -> list[Block]:
    """Return the blocks with an underlined subheading joined to the first, so that no page ends with the subheading."""
    style = context.style
    title_style = style.display(TITLE if style.large_print else HEADING - 1)
    line = with_role(Role.SUBHEADING, paragraph(title, title_style, width))
    ornament = drawing(style, Drawing.SPRIG, width, SPRIG_HEIGHT)
    if text_width(title, title_style) + ornament.width + SPACE < width:
        line = beside_picture(line, ornament, width)
    underline = Block(SPACE, lambda doc, x, y: doc.horizontal_line(x, y + 1, width, style.trim, 0.6))
    return [stack([line, underline, blocks[0]]), *blocks[1:]]


def mascot(context: PartyContext, width: float, height: float) -> Art:
    """Return the kit's main picture, fitted to `width` by `height`: the host's logo, or else the game's drawing.

    Only a logo is described to screen readers, since the drawing is an ornament.
    """
    art = logo_or_drawing(context.style, context.mascot, width, height)
    if context.style.logo and height:
        return art.described(context.words.say("event.descriptions.logo"))
    return art


def beside_picture(text: Block, art: Art, width: float) -> Block:
    """Return a row of this width, with the text at the left and the picture at the right, centred vertically."""
    return side_by_side([(0, text), (width - art.width, art.block)], centred=True)


def _eyebrow_and_title(
    context: PartyContext, eyebrow: str, title: str, title_style: TextStyle, min_size: float, width: float
) -> list[Block]:
    """Return two blocks: a small line of capitals, and a title that shrinks as far as `min_size` to fit one line."""
    style = context.style
    title_block = fitted_paragraph(title, title_style, width, style.legible_size(min_size))
    return [paragraph(eyebrow, style.caption(), width), as_heading(title_block)]

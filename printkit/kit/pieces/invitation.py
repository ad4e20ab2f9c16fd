"""The invitation: as a page, as two cards to a sheet, and for a phone's screen. It needs no head count."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import product

from printkit.kit.art import MAX_PICTURE_ASPECT, NO_ART, Art, garland, sprig
from printkit.kit.cell_grid import cutting_footer, sheets_of_cells
from printkit.kit.context import PartyContext
from printkit.kit.event_link import event_qr, link_text
from printkit.kit.headings import mascot
from printkit.kit.options import Piece
from printkit.kit.pieces.invitation_text import InvitationText
from printkit.kit.site_codes import Attempt, SiteCode, with_guest_code
from printkit.kit.styles import BODY, LEAD, SMALLEST, SPACE
from printkit.pdf.blocks import (
    EMPTY_BLOCK,
    Block,
    gap,
    paragraph,
    side_by_side,
    stack,
    total_height,
    with_gaps,
)
from printkit.pdf.pagination import paginate
from printkit.pdf.paper import Grid, cut_grid

# (the scale of the text, the picture's height), roomiest first
PAGE_LAYOUTS = ((1.35, 300), (1.15, 270), (1.1, 220), (1, 185), (0.9, 160), (0.8, 100), (0.7, 60), (0.7, 0))
CARD_SCALES = (1, 0.9, 0.8, 0.74, 0.68, 0.6, 0.54)
PAGE_NAME_SIZE, CARD_NAME_SIZE = 54, 42  # the font size of the game's name
PAGE_INSET = 24
CARD_PADDING, CARD_SIDEBAR_WIDTH = 16, 170
CARD_PICTURE_OVER_CODE = 92  # the picture's height above the guest page's code, which is larger than most
QR_SIZE = 76
MAX_QR_WITH_GARLAND = 150  # Two codes as large as this use all the ink that a sheet is allowed.
REPLY_WIDTH_EMS = 24  # enough for the longest date
NOTE_WIDTH_EMS = 30  # beside the guest page's code
PHONE_WIDTH, PHONE_MARGIN, PHONE_PICTURE_HEIGHT = 360, 18, 130  # On a phone, a point is then about a pixel.


def sheets(context: PartyContext) -> list[Block]:
    """Lay out the invitation as a full page."""
    return with_guest_code(context, Piece.INVITATION, partial(_as_a_page, context))


def card_sheets(context: PartyContext) -> list[Block]:
    """Lay out a sheet of two invitation cards to cut apart, or a full page if the text won't fit on half a sheet."""
    return with_guest_code(context, Piece.INVITATION_CARDS, partial(_as_cards, context))


def _as_a_page(context: PartyContext, code: SiteCode) -> Attempt:
    """Lay out the roomiest page that fits, which may lose its picture. If none does, the tightest runs over."""
    for scale, picture_height in PAGE_LAYOUTS:
        pages = paginate([_page_layout(context, scale, picture_height, code)], context.height)
        if len(pages) == 1:
            break
    return Attempt(pages, losses=(not picture_height,))


def _as_cards(context: PartyContext, code: SiteCode) -> Attempt:
    """Lay out the roomiest cards that fit. They may lose their garland, then large print, and then become a page."""
    grid = cut_grid(context.printing.paper, columns=1, rows=2)
    width, height = grid.width - 2 * CARD_PADDING, grid.height - 2 * CARD_PADDING
    contexts = [context]
    if context.style.large_print:
        usual_size = context.printing._replace(style=context.style._replace(large_print=False))
        contexts.append(PartyContext(usual_size, context.words))
    for card_context, has_garland, scale in product(contexts, (True, False), CARD_SCALES):
        top, body = _card_layout(card_context, width, has_garland, scale, code)
        if (spare_height := height - top.height - body.height) >= 0:
            card = stack([top, gap(spare_height / 2), body])
            cards = _sheet_of_cards(context, grid, card)
            return Attempt(cards, losses=(not has_garland, card_context is not context, False, False))
    page = _as_a_page(context, code)
    return Attempt(page.sheets, losses=(True, True, True, *page.losses))


def phone_layout(context: PartyContext) -> Block:
    """Lay out the invitation as one column, PHONE_WIDTH wide and as tall as it needs to be, since a screen scrolls."""
    style, width = context.style, PHONE_WIDTH - 2 * PHONE_MARGIN
    text = InvitationText(context, 1.1, width)
    groups = [
        [garland(style, width)],
        [text.heading(CARD_NAME_SIZE)],
        [mascot(context, PHONE_PICTURE_HEIGHT * MAX_PICTURE_ASPECT, PHONE_PICTURE_HEIGHT).centred(width)],
        text.when_and_where(can_be_written_on=False),
        [sprig(style, 26).centred(width)],
        text.what_to_bring(),
        text.hosts_note(),
        [text.how_to_reply()],
        [event_qr(context, QR_SIZE).centred(width), link_text(context, width, "centre", LEAD, min_size=LEAD)],
    ]
    blocks = _stack_groups(groups, gap(2 * SPACE))
    return stack([gap(PHONE_MARGIN), *blocks, gap(1.5 * PHONE_MARGIN)]).shifted(PHONE_MARGIN)


def _stack_groups(groups: Iterable[Sequence[Block]], between: Block) -> list[Block]:
    """Stack each group into one block, drop those with no height, and return the rest with `between` between them."""
    return with_gaps([stack(group) for group in groups if total_height(group)], between)


def _page_layout(context: PartyContext, scale: float, picture_height: float, code: SiteCode) -> list[Block]:
    """Return the blocks of a full-page invitation, with its text at this scale. A height of 0 means no picture."""
    style, width = context.style, context.width
    text = InvitationText(context, scale, width - 2 * PAGE_INSET)
    picture = mascot(context, min(text.width * 0.8, picture_height * MAX_PICTURE_ASPECT), picture_height)
    groups = [
        [text.heading(PAGE_NAME_SIZE)],
        [picture.centred(text.width)] if picture_height else [],
        text.when_and_where(),
        [sprig(style, 30 * scale).centred(text.width)],
        text.what_to_bring(),
    ]
    if code.art.width:
        groups.append([_reply_with_guest_code(context, text, code)])
    else:
        groups += text.hosts_note(), [_reply_with_qr(context, text)]
    blocks = []
    for group in groups:
        if total_height(group):
            blocks.append(gap(2 * SPACE * scale, 2 * SPACE))
            blocks += [block.shifted(PAGE_INSET) for block in group]
    return [garland(style, width), gap(0, fills=True), *blocks, gap(0, fills=True)]


def _reply_with_qr(context: PartyContext, text: InvitationText) -> Block:
    """Return the page's last part: how to reply and the link, with the QR code beside them if there are both."""
    code = event_qr(context, QR_SIZE * text.scale)
    if not (code.width and text.how_to_reply().height):
        return stack([text.how_to_reply(), code.centred(text.width), text.link()])
    column = min(text.width - code.width, REPLY_WIDTH_EMS * context.style.legible_size((BODY + 1) * text.scale))
    narrow = InvitationText(context, text.scale, column)
    row = side_by_side([(0, code.block), (code.width, stack([narrow.how_to_reply(), narrow.link()]))], centred=True)
    return row.shifted((text.width - column - code.width) / 2)


def _reply_with_guest_code(context: PartyContext, text: InvitationText, code: SiteCode) -> Block:
    """Return the page's last part: the guest page's code, beside the host's note, how to reply, and its caption."""
    style = context.style
    column = min(text.width - code.art.width - SPACE, NOTE_WIDTH_EMS * style.legible_size((BODY + 1) * text.scale))
    narrow = InvitationText(context, text.scale, column)
    groups = [narrow.hosts_note(), [narrow.how_to_reply()], [narrow.caption(code.caption)]]
    if not any(map(total_height, groups[:-1])):
        return stack([code.art.centred(text.width), text.caption(code.caption)])
    beside = stack(_stack_groups(groups, gap(1.5 * SPACE * text.scale)))
    row = side_by_side([(code.art.width + SPACE, beside), (0, code.art.block)], centred=True)
    return row.shifted((text.width - column - code.art.width - SPACE) / 2)


def _sheet_of_cards(context: PartyContext, grid: Grid, card: Block) -> list[Block]:
    """Return the sheet that has this card in each cell of the grid."""
    cells = [lambda doc: card.draw(doc, CARD_PADDING, CARD_PADDING)] * grid.cells
    return sheets_of_cells(grid, cells, cutting_footer(context, "invitation.cut"))


def _sidebar(context: PartyContext, scale: float, guest_code: SiteCode) -> Art:
    """Return the side of an invitation card: the picture, above any QR code and its caption."""
    if guest_code.art.width:
        code = guest_code.over_caption(context, CARD_SIDEBAR_WIDTH * scale)
        picture = mascot(context, code.width, CARD_PICTURE_OVER_CODE * scale)
        return Art(stack([picture.centred(code.width), gap(SPACE / 2), code.block]), code.width)
    style, code = context.style, event_qr(context, QR_SIZE * scale)
    width = max(code.width, CARD_SIDEBAR_WIDTH * scale)
    picture = mascot(context, width, width) if code.width < width else NO_ART
    scan = context.words.say("event.scan") if code.width else ""
    caption = paragraph(scan, style.text(colour=style.muted).with_size(SMALLEST + 1), width, "centre")
    sidebar = stack([picture.centred(width), gap(SPACE), code.centred(width), caption])
    return Art(sidebar, width if picture.width or code.width else 0)


def _card_layout(
    context: PartyContext, width: float, has_garland: bool, scale: float, code: SiteCode
) -> tuple[Block, Block]:
    """Return an invitation card's garland, which may be empty, and its body: the picture and QR code, and the text."""
    sidebar = _sidebar(context, scale, code)
    text_left = sidebar.width + 2 * SPACE if sidebar.width else 0
    text = InvitationText(context, scale, width - text_left)
    groups = [
        [text.heading(CARD_NAME_SIZE)],
        text.when_and_where(),
        text.what_to_bring(),
        text.hosts_note(),
        [text.how_to_reply(), text.link()],
    ]
    text_block = stack(_stack_groups(groups, gap(SPACE * 1.5 * scale)))
    has_ink_to_spare = event_qr(context, QR_SIZE * scale).width < MAX_QR_WITH_GARLAND
    top = garland(context.style, width) if has_garland and has_ink_to_spare else EMPTY_BLOCK
    return top, side_by_side([(text_left, text_block), (0, sidebar.block)], centred=True)

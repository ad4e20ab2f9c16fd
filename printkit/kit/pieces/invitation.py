"""The invitation: as a page, as two cards to a sheet, and for a phone's screen. It needs no head count."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from printkit.kit.art import MAX_PICTURE_ASPECT, NO_ART, garland, sprig
from printkit.kit.cell_grid import cutting_footer, sheets_of_cells
from printkit.kit.context import PartyContext
from printkit.kit.event_link import event_qr, link_text
from printkit.kit.headings import mascot
from printkit.kit.styles import BODY, HEADING, LEAD, SMALLEST, SPACE, TITLE
from printkit.pdf.accessible_blocks import as_heading
from printkit.pdf.blocks import (
    EMPTY_BLOCK,
    Block,
    fitted_paragraph,
    gap,
    paragraph,
    side_by_side,
    stack,
    total_height,
    with_gaps,
)
from printkit.pdf.document import Document
from printkit.pdf.measure import balanced_width, text_width
from printkit.pdf.pagination import paginate
from printkit.pdf.paper import cut_grid
from printkit.pdf.text_style import TextStyle

# (the scale of the text, the picture's height), roomiest first
PAGE_LAYOUTS = ((1.35, 300), (1.15, 270), (1.1, 220), (1, 185), (0.9, 160), (0.8, 100), (0.7, 60), (0.7, 0))
CARD_SCALES = (1, 0.9, 0.8, 0.74, 0.68, 0.6, 0.54)
PAGE_NAME_SIZE, CARD_NAME_SIZE = 54, 42  # the font size of the game's name
PAGE_INSET = 24
CARD_PADDING, CARD_SIDEBAR_WIDTH = 16, 170
QR_SIZE = 76
MAX_QR_WITH_GARLAND = 150  # Two codes as large as this use all the ink that a sheet is allowed.
REPLY_WIDTH_EMS = 24  # enough for the longest date
PHONE_WIDTH, PHONE_MARGIN, PHONE_PICTURE_HEIGHT = 360, 18, 130  # On a phone, a point is then about a pixel.


def sheets(context: PartyContext) -> list[Block]:
    """Lay out the invitation as a full page. One that can't fit on a page takes the tightest layout, and runs over."""
    pages = paginate((_page_layout(context, scale, height) for scale, height in PAGE_LAYOUTS), context.height)
    if len(pages) == 1:
        return pages
    return paginate([_page_layout(context, *PAGE_LAYOUTS[-1])], context.height)


def card_sheets(context: PartyContext) -> list[Block]:
    """Lay out a sheet of two invitation cards to cut apart, or a full page if the text won't fit on half a sheet."""
    grid = cut_grid(context.printing.paper, columns=1, rows=2)
    card = _fitting_card(context, grid.width - 2 * CARD_PADDING, grid.height - 2 * CARD_PADDING)
    if card is None:
        return sheets(context)
    cells = [lambda doc: card.draw(doc, CARD_PADDING, CARD_PADDING)] * grid.cells
    return sheets_of_cells(grid, cells, cutting_footer(context, "invitation.cut"))


def phone_layout(context: PartyContext) -> Block:
    """Lay out the invitation as one column, PHONE_WIDTH wide and as tall as it needs to be, since a screen scrolls."""
    style, width = context.style, PHONE_WIDTH - 2 * PHONE_MARGIN
    text = _InvitationText(context, 1.1, width)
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


def _page_layout(context: PartyContext, scale: float, picture_height: float) -> list[Block]:
    """Return the blocks of a full-page invitation, with its text at this scale. A height of 0 means no picture."""
    style, width = context.style, context.width
    text = _InvitationText(context, scale, width - 2 * PAGE_INSET)
    picture = mascot(context, min(text.width * 0.8, picture_height * MAX_PICTURE_ASPECT), picture_height)
    groups = [
        [text.heading(PAGE_NAME_SIZE)],
        [picture.centred(text.width)] if picture_height else [],
        text.when_and_where(),
        [sprig(style, 30 * scale).centred(text.width)],
        text.what_to_bring(),
        text.hosts_note(),
        [_reply_with_qr(context, text)],
    ]
    blocks = []
    for group in groups:
        if total_height(group):
            blocks.append(gap(2 * SPACE * scale, 2 * SPACE))
            blocks += [block.shifted(PAGE_INSET) for block in group]
    return [garland(style, width), gap(0, fills=True), *blocks, gap(0, fills=True)]


def _reply_with_qr(context: PartyContext, text: "_InvitationText") -> Block:
    """Return the page's last part: how to reply and the link, with the QR code beside them if there are both."""
    code = event_qr(context, QR_SIZE * text.scale)
    if not (code.width and text.how_to_reply().height):
        return stack([text.how_to_reply(), code.centred(text.width), text.link()])
    column = min(text.width - code.width, REPLY_WIDTH_EMS * context.style.legible_size((BODY + 1) * text.scale))
    narrow = _InvitationText(context, text.scale, column)
    row = side_by_side([(0, code.block), (code.width, stack([narrow.how_to_reply(), narrow.link()]))], centred=True)
    return row.shifted((text.width - column - code.width) / 2)


def _fitting_card(context: PartyContext, width: float, height: float) -> Block | None:
    """Return the roomiest layout of an invitation card that fits in `width` by `height`, or None if none does."""
    for top, body in _card_layouts(context, width):
        spare_height = height - top.height - body.height
        if spare_height >= 0:
            return stack([top, gap(spare_height / 2), body])
    return None


def _card_layouts(context: PartyContext, width: float) -> Iterator[tuple[Block, Block]]:
    """Yield layouts for an invitation card, roomiest first, as (garland, body). Large print is given up last."""
    contexts = [context]
    if context.style.large_print:
        usual_size = context.printing._replace(style=context.style._replace(large_print=False))
        contexts.append(PartyContext(usual_size, context.words))
    for card_context, has_garland, scale in product(contexts, (True, False), CARD_SCALES):
        yield _card_layout(card_context, width, has_garland, scale)


def _card_layout(context: PartyContext, width: float, has_garland: bool, scale: float) -> tuple[Block, Block]:
    """Return an invitation card's garland, which may be empty, and its body: the picture and QR code, and the text."""
    style, code = context.style, event_qr(context, QR_SIZE * scale)
    sidebar_width = max(code.width, CARD_SIDEBAR_WIDTH * scale)
    picture = mascot(context, sidebar_width, sidebar_width) if code.width < sidebar_width else NO_ART
    scan = context.words.say("event.scan") if code.width else ""
    caption = paragraph(scan, style.text(colour=style.muted).with_size(SMALLEST + 1), sidebar_width, "centre")
    sidebar = stack([picture.centred(sidebar_width), gap(SPACE), code.centred(sidebar_width), caption])
    text_left = sidebar_width + 2 * SPACE if picture.width or code.width else 0
    text = _InvitationText(context, scale, width - text_left)
    groups = [
        [text.heading(CARD_NAME_SIZE)],
        text.when_and_where(),
        text.what_to_bring(),
        text.hosts_note(),
        [text.how_to_reply(), text.link()],
    ]
    text_block = stack(_stack_groups(groups, gap(SPACE * 1.5 * scale)))
    top = garland(style, width) if has_garland and code.width < MAX_QR_WITH_GARLAND else EMPTY_BLOCK
    return top, side_by_side([(text_left, text_block), (0, sidebar)], centred=True)


class _InvitationText:
    """Lays out the parts of the invitation's text, centred in a column, with every font size multiplied by `scale`."""

    def __init__(self, context: PartyContext, scale: float, width: float) -> None:
        self.context, self.style, self.words = context, context.style, context.words
        self.scale, self.width = scale, width

    def heading(self, name_size: float) -> Block:
        """Return the opening lines: the words of invitation, the game's name at `name_size`, and the title."""
        style = self.style
        invited = self._centred(self.words.say("invitation.invited-to"), style.serif(self._scaled(HEADING + 2)))
        name = self._shrunk_to_one_line(self.words.game_name, style.display(self._scaled(name_size)), TITLE)
        title = self._shrunk_to_one_line(self.context.party.event.title, style.serif(self._scaled(TITLE - 2)), LEAD)
        return stack([invited, as_heading(name), title])

    def when_and_where(self, can_be_written_on: bool = True) -> list[Block]:
        """Return the date, time and place. If the host gave none of them, a paper copy gets blanks to write them in."""
        event, blocks = self.context.party.event, []
        has_details = event.day.typed or event.place or event.arrival.typed or event.ends or event.first_time
        if can_be_written_on and not has_details:
            blocks += [self._blank_to_fill_in(label) for label in self.words.sentences("invitation.blanks")]
        date_style = self.style.display(self._scaled(TITLE - 2), self.style.accent)
        blocks.append(self._shrunk_to_one_line(self.words.say("invitation.date"), date_style, LEAD))
        detail_style = self.style.text(self._scaled(LEAD + 1))
        return blocks + [self._centred(line, detail_style) for line in self.words.sentences("invitation.details")]

    def what_to_bring(self) -> list[Block]:
        """Return the lines that say what gift to bring, and then a few words on how the game goes."""
        bring_style = self.style.bold(self._scaled(LEAD + 1))
        teaser_style = self.style.text(self._scaled(LEAD), self.style.muted)
        teaser_key = f"{self.words.family}/invitation.teaser"
        return self._sentences("invitation.bring", bring_style) + self._sentences(teaser_key, teaser_style)

    def hosts_note(self) -> list[Block]:
        """Return a block for each line of the host's own note. An empty line becomes a gap."""
        text_style = self.style.serif(self._scaled(LEAD + 1))
        lines = self.words.say("invitation.note").splitlines()
        return [self._centred(line, text_style) if line else gap(text_style.size / 2) for line in lines]

    def how_to_reply(self) -> Block:
        """Return the lines that say by when and to whom to reply. The block has no height if there are none."""
        text_style = self.style.bold(self._scaled(BODY + 1), self.style.accent)
        return stack([self._centred(line, text_style) for line in self.words.sentences("invitation.reply")])

    def link(self) -> Block:
        """Return the event's link as centred, clickable text."""
        return link_text(self.context, self.width, "centre")

    def _scaled(self, font_size: float) -> float:
        """Return a font size multiplied by this layout's scale, but never below the smallest that the kit prints."""
        return max(SMALLEST, font_size * self.scale)

    def _centred(self, text: str, text_style: TextStyle) -> Block:
        """Return a centred paragraph, wrapped so that its lines are about equally long."""
        width = balanced_width(text, text_style, self.width)
        return paragraph(text, text_style, width, "centre").shifted((self.width - width) / 2)

    def _shrunk_to_one_line(self, text: str, text_style: TextStyle, min_size: float) -> Block:
        """Return centred text that shrinks to fit one line, and wraps once it reaches `min_size`, which is scaled."""
        min_size = self.style.legible_size(self._scaled(min_size))
        return fitted_paragraph(text, text_style, self.width, min_size, align="centre")

    def _sentences(self, key: str, text_style: TextStyle) -> list[Block]:
        """Return the sentences under a key of the templates, centred: on one line if they fit, or else one by one."""
        sentences = self.words.sentences(key)
        joined = " ".join(sentences)
        lines = [joined] if text_width(joined, text_style) <= self.width else sentences
        return [self._centred(line, text_style) for line in lines]

    def _blank_to_fill_in(self, label: str) -> Block:
        """Return a label, such as "When", with a line after it for the host to write on."""
        text_style, margin = self.style.serif(self._scaled(HEADING)), self.width * 0.12
        widest_label = max(text_width(other, text_style) for other in self.words.sentences("invitation.blanks"))
        line_left = margin + max(text_style.size * 3.6, widest_label + SPACE / 2)
        height = text_style.size * 2.2

        def draw(doc: Document, x: float, y: float) -> None:
            doc.write(x + margin, y + height - 4, label, text_style)
            doc.horizontal_line(x + line_left, y + height - 3, self.width - margin - line_left)

        return Block(height, draw)

"""The invitation, as a page, as two cards to a sheet, and for a phone's screen. It needs no head count."""

from collections.abc import Iterator
from itertools import product

from printkit.kit.art import NO_ART, WIDEST_PICTURE, garland, sprig
from printkit.kit.context import PartyContext
from printkit.kit.parts import link_text, mascot, page_qr
from printkit.kit.sheets import fill_sheets
from printkit.kit.styles import BODY, HEADING, LEAD, SMALLEST, SPACE, TITLE
from printkit.pdf.blocks import NOTHING, Block, beside, fitted, gap, paragraph, spaced, stack
from printkit.pdf.document import Document
from printkit.pdf.measure import evenly_filled, width_of
from printkit.pdf.pages import set_pages
from printkit.pdf.roles import heading
from printkit.pdf.stock import cut_grid
from printkit.pdf.type import Type

# (scale, the picture's height), roomiest first
PAGE_SETTINGS = ((1.35, 300), (1.15, 270), (1.1, 220), (1, 185), (0.9, 160), (0.8, 100), (0.7, 60), (0.7, 0))
CARD_SCALES = (1, 0.9, 0.8, 0.74, 0.68, 0.6, 0.54)
PAGE_NAME, CARD_NAME = 54, 42  # the size of the game's name
INSET = 24
CARD_PADDING, CARD_SIDE = 16, 170
QR_SIZE = 76
REPLY_WIDTH = 24  # in ems: enough for the longest date
PHONE_WIDTH, PHONE_MARGIN, PHONE_PICTURE = 360, 18, 130  # on a phone, a point is then about a pixel
INKY_QR = 150  # two as large as this leave no ink for garlands


def sheets(context: PartyContext) -> list[Block]:
    pages = set_pages((_page(context, *setting) for setting in PAGE_SETTINGS), context.height)
    return pages if len(pages) == 1 else set_pages([_page(context, *PAGE_SETTINGS[-1])], context.height)


def cards(context: PartyContext) -> list[Block]:
    """What can't be fitted to half a sheet is printed as a page."""
    grid = cut_grid(context.printing.paper, 1, 2)
    width, room = grid.width - 2 * CARD_PADDING, grid.height - 2 * CARD_PADDING
    for top, body in _cards(context, width):
        if (spare := room - top.height - body.height) >= 0:
            break
    else:
        return sheets(context)
    card = stack([top, gap(spare / 2), body])
    cells = [lambda doc: card.draw(doc, CARD_PADDING, CARD_PADDING)] * grid.cells
    return fill_sheets(grid, cells, context.cutting("invitation.cut"))


def for_a_phone(context: PartyContext) -> Block:
    """As tall as it needs to be, since a screen scrolls."""
    style, width = context.style, PHONE_WIDTH - 2 * PHONE_MARGIN
    text = _Text(context, 1.1, width)
    parts = [
        [garland(style, width)],
        [text.heading(CARD_NAME)],
        [mascot(context, PHONE_PICTURE * WIDEST_PICTURE, PHONE_PICTURE).centred(width)],
        text.details(can_be_written_on=False),
        [sprig(style, 26).centred(width)],
        text.bring(),
        text.note(),
        [text.reply()],
        [page_qr(context, QR_SIZE).centred(width), link_text(context, width, "centre", LEAD, floor=LEAD)],
    ]
    blocks = spaced((block for block in map(stack, parts) if block.height), gap(2 * SPACE))
    return stack([gap(PHONE_MARGIN), *blocks, gap(1.5 * PHONE_MARGIN)]).shifted(PHONE_MARGIN)


def _page(context: PartyContext, scale: float, art_height: float) -> list[Block]:
    style, width = context.style, context.width
    text = _Text(context, scale, width - 2 * INSET)
    art = mascot(context, min(text.width * 0.8, art_height * WIDEST_PICTURE), art_height)
    pause = gap(2 * SPACE * scale, 2 * SPACE)
    parts = [
        [text.heading(PAGE_NAME)],
        [art.centred(text.width)] if art_height else [],
        text.details(),
        [sprig(style, 30 * scale).centred(text.width)],
        text.bring(),
        text.note(),
        [_reply(context, text)],
    ]
    groups = ([block.shifted(INSET) for block in part] for part in parts if stack(part).height)
    blocks = [block for group in groups for block in (pause, *group)]
    return [garland(style, width), gap(0, fills=True), *blocks, gap(0, fills=True)]


def _reply(context: PartyContext, text: "_Text") -> Block:
    """The code stands beside the words on replying, or else over its link."""
    code = page_qr(context, QR_SIZE * text.scale)
    if not (code.width and text.reply().height):
        return stack([text.reply(), code.centred(text.width), text.link()])
    column = min(text.width - code.width, REPLY_WIDTH * context.style.legible((BODY + 1) * text.scale))
    words = _Text(context, text.scale, column)
    row = beside([(0, code.block), (code.width, stack([words.reply(), words.link()]))], centred=True)
    return row.shifted((text.width - column - code.width) / 2)


def _cards(context: PartyContext, width: float) -> Iterator[tuple[Block, Block]]:
    """Layouts for a card, roomiest first, each as its top band and its body. Large print is given up last."""
    usual = PartyContext(context.printing._replace(style=context.style._replace(large_print=False)), context.words)
    contexts = [context, usual] if context.style.large_print else [context]
    for each, has_garland, scale in product(contexts, (True, False), CARD_SCALES):
        code = page_qr(each, QR_SIZE * scale)
        side_width = max(code.width, CARD_SIDE * scale)
        art = mascot(each, side_width, side_width) if code.width < side_width else NO_ART
        scan = each.words.say("event.scan") if code.width else ""
        caption = paragraph(scan, each.style.text(SMALLEST, each.style.muted).sized(SMALLEST + 1), side_width, "centre")
        side = stack([art.centred(side_width), gap(SPACE), code.centred(side_width), caption])
        left = side_width + 2 * SPACE if art.width or code.width else 0
        text = _Text(each, scale, width - left)
        parts = [[text.heading(CARD_NAME)], text.details(), text.bring(), text.note(), [text.reply(), text.link()]]
        words = stack(spaced((block for block in map(stack, parts) if block.height), gap(SPACE * 1.5 * scale)))
        top = garland(each.style, width) if has_garland and code.width < INKY_QR else NOTHING
        yield top, beside([(left, words), (0, side)], centred=True)


class _Text:
    """The invitation's words, centred in a column."""

    def __init__(self, context: PartyContext, scale: float, width: float) -> None:
        self.context, self.style, self.words = context, context.style, context.words
        self.scale, self.width = scale, width

    def heading(self, name_size: float) -> Block:
        style = self.style
        return stack(
            [
                self._line(self.words.say("invitation.invited-to"), style.serif(self._size(HEADING + 2))),
                heading(self._shrinking(self.words.game_name, style.display(self._size(name_size)), TITLE)),
                self._shrinking(self.context.party.event.title, style.serif(self._size(TITLE - 2)), LEAD),
            ]
        )

    def details(self, can_be_written_on: bool = True) -> list[Block]:
        date = self.style.display(self._size(TITLE - 2), self.style.accent)
        lines = (
            self._line(line, self.style.text(self._size(LEAD + 1)))
            for line in self.words.sentences("invitation.details")
        )
        event = self.context.party.event
        is_told = event.day.typed or event.place or event.arrival.typed or event.ends or event.first_time
        blanks = () if is_told or not can_be_written_on else map(self._blank, self.words.sentences("invitation.blanks"))
        return [*blanks, self._shrinking(self.words.say("invitation.date"), date, LEAD), *lines]

    def bring(self) -> list[Block]:
        return [
            *self._sentences("invitation.bring", self.style.bold(self._size(LEAD + 1))),
            *self._sentences(
                f"{self.words.family}/invitation.teaser", self.style.text(self._size(LEAD), self.style.muted)
            ),
        ]

    def note(self) -> list[Block]:
        type = self.style.serif(self._size(LEAD + 1))
        lines = self.words.say("invitation.note").splitlines()
        return [self._line(line, type) if line else gap(type.size / 2) for line in lines]

    def reply(self) -> Block:
        type = self.style.bold(self._size(BODY + 1), self.style.accent)
        return stack([self._line(line, type) for line in self.words.sentences("invitation.reply")])

    def link(self) -> Block:
        return link_text(self.context, self.width, "centre")

    def _size(self, size: float) -> float:
        return max(SMALLEST, size * self.scale)

    def _line(self, text: str, type: Type) -> Block:
        width = evenly_filled(text, type, self.width)
        return paragraph(text, type, width, "centre").shifted((self.width - width) / 2)

    def _sentences(self, path: str, type: Type) -> list[Block]:
        """A table's sentences on one line if they fit, or else each on its own."""
        sentences = self.words.sentences(path)
        joined = " ".join(sentences)
        return [self._line(line, type) for line in ([joined] if width_of(joined, type) <= self.width else sentences)]

    def _blank(self, label: str) -> Block:
        type, left = self.style.serif(self._size(HEADING)), self.width * 0.12
        longest = max(width_of(each, type) for each in self.words.sentences("invitation.blanks"))
        start, height = left + max(type.size * 3.6, longest + SPACE / 2), type.size * 2.2

        def draw(doc: Document, x: float, y: float) -> None:
            doc.write(x + left, y + height - 4, label, type)
            doc.rule(x + start, y + height - 3, self.width - left - start)

        return Block(height, draw)

    def _shrinking(self, text: str, type: Type, floor: float) -> Block:
        return fitted(text, type, self.width, self.style.legible(self._size(floor)), 1, "centre")

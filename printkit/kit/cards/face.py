"""Draws one playing card: a frame with its symbol in two corners, a picture, a title, what to do, and small print."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import count
from typing import NamedTuple

from printkit.kit.art import sprig
from printkit.kit.cards.pictures import PICTURE_HEIGHT, PICTURE_WIDTH, draw_picture, draw_symbol
from printkit.kit.cards.suits import suit_colours
from printkit.kit.context import GameContext
from printkit.kit.styles import CAPTION, LARGE_PRINT, SMALLEST, Style
from printkit.pdf.blocks import Block, centred_baseline, fitted_paragraph, paragraph, side_by_side, stack
from printkit.pdf.document import Document
from printkit.pdf.measure import SHRINK_STEP, balanced_width, shrink_to_fit, text_width, truncate, widest_word_width
from printkit.pdf.text_style import TextStyle
from printkit.words.cards.decks import Action, Card, Kind

FRAME_INSET, CORNER_RADIUS = 6, 11  # The white border forgives a crooked cut.
WINDOW_INSET, WINDOW_PADDING = 10, 4  # The window is the tinted panel that holds the picture.
TEXT_INSET = 14
CORNER = 21  # from the card's edges to the middle of a corner's symbol
FOOT_HEIGHT = 29  # for a symbol, and the party's title or the word "Spare"
SPRIG_HEIGHT, GAP = 16, 4
LETTER_SIZE, LETTER_WIDTH = 14, 17
TEXT_LEADING = 1.18
BLANK_LINE_PITCH = 23
BLANK_EMBLEM = "\N{PENCIL}"
BETWEEN_SENTENCES = re.compile(r"(?<=[.!?]) ")


class _Sizes(NamedTuple):
    """The sizes of the parts of a card, in points."""

    picture: float
    title: float
    smallest_title: float
    text: float
    smallest_text: float  # Longer text than fits at this size takes the picture's room before it shrinks further.
    note: float
    smallest_note: float  # The small print shrinks to this before the text or the picture does.
    mark: float


USUAL_SIZES = _Sizes(
    picture=85, title=17, smallest_title=11, text=14, smallest_text=13, note=7.5, smallest_note=7.5, mark=9
)
LARGE_SIZES = _Sizes(
    picture=64,
    title=20,
    smallest_title=LARGE_PRINT,
    text=LARGE_PRINT,
    smallest_text=LARGE_PRINT,
    note=16,
    smallest_note=11,
    mark=14,
)


class _Face(NamedTuple):
    """The laid-out middle of a card."""

    picture_height: float  # This is 0 if the text leaves no room for a picture.
    words: Block  # It draws them in their places when it is given the card's top left corner.
    has_room_for_sprig: bool


class CardPainter:
    """Draws the cards of one circle, each with its top left corner at the origin."""

    def __init__(self, context: GameContext, width: float, height: float) -> None:
        """Prepare to draw cards of this size, which includes their white border."""
        self.words, self.style, self.letter = context.words, context.style, context.circle.letter
        self.width, self.height = width, height
        self.sizes = LARGE_SIZES if self.style.large_print else USUAL_SIZES
        self.notes = {kind: self.words.say(f"cards/cards.notes.{kind}") for kind in (Kind.FIND, Kind.UNWRAP)}
        self.spare_mark = self.words.say("cards/cards.spare")
        self.blank = Card(Action.OWN, self.words.say("cards/cards.blank"), "", BLANK_EMBLEM)

    def draw_card(self, card: Card, doc: Document, is_spare: bool = False) -> None:
        """Draw a card. A spare has a dashed frame, and says that it is one."""
        note = self.notes.get(card.action.kind, "")
        face = _lay_out_face(card, note, self.style, self.sizes, self.width, self.height)
        doc.stamp(("card-art", card, is_spare), partial(self._draw_art, doc, card, face, is_spare))
        with doc.content():
            doc.stamp(("card-words", card), partial(face.words.draw, doc, 0, 0))
            doc.stamp(("card-marks", self.letter, is_spare), partial(self._write_marks, doc, is_spare))

    def draw_blank(self, doc: Document) -> None:
        """Draw a spare card with lines for the host to write on."""
        self.draw_card(self.blank, doc, is_spare=True)
        for line in range(3):
            y = self.height - FOOT_HEIGHT - GAP - line * BLANK_LINE_PITCH
            doc.horizontal_line(CORNER, y, self.width - 2 * CORNER)

    def _draw_art(self, doc: Document, card: Card, face: _Face, is_spare: bool) -> None:
        """Draw all of a card but its words: the frame, the picture and any ornament."""
        kind, picture_height = card.action.kind, face.picture_height
        frame = partial(self._draw_frame, doc, kind, picture_height, is_spare)
        doc.stamp(("card-frame", kind, picture_height, is_spare), frame)
        if picture_height:
            scale = picture_height / PICTURE_HEIGHT
            left = (self.width - PICTURE_WIDTH * scale) / 2
            draw_picture(doc, self.style, card, left, WINDOW_INSET + WINDOW_PADDING, scale)
        if face.has_room_for_sprig:
            top = self.height - FOOT_HEIGHT - SPRIG_HEIGHT
            sprig(self.style, SPRIG_HEIGHT).centred(self.width).draw(doc, 0, top)

    def _draw_frame(self, doc: Document, kind: Kind, picture_height: float, is_dashed: bool) -> None:
        """Draw the rounded frame, the window behind the picture, and the kind's symbol in two corners."""
        colours = suit_colours(self.style, kind)
        if colours.window and picture_height:
            size = self.width - 2 * WINDOW_INSET, picture_height + 2 * WINDOW_PADDING
            radius = CORNER_RADIUS + FRAME_INSET - WINDOW_INSET
            doc.roundRect(WINDOW_INSET, WINDOW_INSET, *size, radius, *doc.set_pen(None, fill=colours.window))
        if is_dashed:
            doc.setDash(7, 3)
        size = self.width - 2 * FRAME_INSET, self.height - 2 * FRAME_INSET
        doc.roundRect(FRAME_INSET, FRAME_INSET, *size, CORNER_RADIUS, *doc.set_pen(colours.frame, 1.25))
        doc.setDash()
        for x, y in ((CORNER, CORNER), (self.width - CORNER, self.height - CORNER)):
            draw_symbol(doc, self.style, kind, x, y)

    def _write_marks(self, doc: Document, is_spare: bool) -> None:
        """Write "Spare" or else the party's title at the foot, and any circle's letter in the two free corners."""
        style, room = self.style, self.width - 3.4 * CORNER

        def write(text: str, text_style: TextStyle, x: float, middle: float) -> None:
            """Write one line, centred on a point."""
            doc.write(x, middle + centred_baseline(0, text_style.size), text, text_style, "centre")

        if is_spare:
            foot, foot_style = self.spare_mark, style.caption().with_size(self.sizes.mark)
        else:
            foot, foot_style = self.words.title, style.serif().with_size(CAPTION)
        foot_style = shrink_to_fit(foot, foot_style, room, SMALLEST)
        write(truncate(foot, foot_style, room), foot_style, self.width / 2, self.height - CORNER + 2)
        letter_style = style.display().with_size(LETTER_SIZE)
        too_wide_by = max(1, text_width(self.letter, letter_style) / LETTER_WIDTH)
        for x, y in ((self.width - CORNER, CORNER), (CORNER, self.height - CORNER)):
            write(self.letter, letter_style.with_size(LETTER_SIZE / too_wide_by), x, y)


@lru_cache(maxsize=256)  # A large party's decks repeat the same few dozen cards.
def _lay_out_face(card: Card, note: str, style: Style, sizes: _Sizes, width: float, height: float) -> _Face:
    """Lay out a card's title, text and small print, with the text as large as fits between the other two."""
    column = width - 2 * TEXT_INSET
    title = fitted_paragraph(card.title, style.display(sizes.title), column, sizes.smallest_title, align="centre")
    for picture_height, font_size, note_size in _sizes_to_try(sizes):
        note_style = style.text(colour=style.muted).with_size(note_size).with_leading(TEXT_LEADING)
        note_top = height - FOOT_HEIGHT - paragraph(note, note_style, column).height
        text_style = style.text().with_size(font_size).with_leading(TEXT_LEADING)
        title_top = WINDOW_INSET + 2 * WINDOW_PADDING + picture_height + GAP if picture_height else FOOT_HEIGHT
        room = note_top - title_top - title.height
        text = paragraph(card.text, text_style, column, "centre")
        breaks_a_word = font_size > sizes.smallest_text and widest_word_width(card.text, text_style) > column
        if text.height + GAP <= room and not breaks_a_word:
            break
    text, small_print = _centred(card.text, text_style, column), _centred(note, note_style, column)
    has_room_for_sprig = bool(card.text) and not note and text.height + GAP + SPRIG_HEIGHT <= room
    free = room - text.height - SPRIG_HEIGHT * has_room_for_sprig
    placed = (title, title_top), (text, title_top + title.height + free * 0.4), (small_print, note_top)
    words = side_by_side([(TEXT_INSET, block.shifted(0, top)) for block, top in placed])
    return _Face(picture_height, words, has_room_for_sprig)


def _sizes_to_try(sizes: _Sizes) -> Iterator[tuple[float, float, float]]:
    """Yield ever smaller sizes of the picture, the text and the small print, without end. A picture of 0 is none."""
    note = sizes.smallest_note
    yield from ((sizes.picture, sizes.text, size) for size in range(int(sizes.note), int(note), -1))
    yield from ((sizes.picture, size, note) for size in range(int(sizes.text), int(sizes.smallest_text) - 1, -1))
    yield from ((sizes.picture * share, sizes.smallest_text, note) for share in (0.9, 0.8, 0.65))
    yield from ((0, sizes.smallest_text * SHRINK_STEP**step, note) for step in count())


def _centred(text: str, text_style: TextStyle, width: float) -> Block:
    """Return a centred paragraph. Where that takes no extra line, a line ends at the sentence nearest its middle."""
    whole = _balanced(text, text_style, width)
    for gap in sorted(BETWEEN_SENTENCES.finditer(text), key=lambda gap: abs(gap.start() - len(text) / 2)):
        in_two = stack([_balanced(part, text_style, width) for part in (text[: gap.start()], text[gap.end() :])])
        if in_two.height < whole.height + 1:
            return in_two
    return whole


def _balanced(text: str, text_style: TextStyle, width: float) -> Block:
    """Return a centred paragraph whose lines are about equally long, so that no word is left alone on the last."""
    narrower = balanced_width(text, text_style, width) if text else width
    return paragraph(text, text_style, narrower, "centre").shifted((width - narrower) / 2)

"""Draws one playing card: a frame with its symbol in two corners, a picture, a title, what to do, and small print."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import count
from typing import NamedTuple

from printkit.kit.art import sprig
from printkit.kit.cards.pictures import PICTURE_HEIGHT, PICTURE_WIDTH, action_picture, draw_symbol
from printkit.kit.context import GameContext
from printkit.kit.styles import CAPTION, LARGE_PRINT, SMALLEST, Style
from printkit.pdf.blocks import Block, centred_baseline, fitted_paragraph, paragraph, side_by_side
from printkit.pdf.document import Document
from printkit.pdf.measure import SHRINK_STEP, balanced_width, shrink_to_fit, text_width, truncate, widest_word_width
from printkit.pdf.text_style import TextStyle
from printkit.words.cards.decks import Action, Card, Kind

FRAME_INSET, INNER_FRAME_INSET, CORNER_RADIUS = 6, 9.5, 11  # The white border forgives a crooked cut.
TEXT_INSET = 17
CORNER = 21  # from the card's edges to the middle of a corner's symbol
BAND_HEIGHT = 31  # at the top and at the foot, for the symbols and the marks between them
SPRIG_HEIGHT, GAP = 15, 4
TEXT_LEADING = 1.18
BLANK_LINE_PITCH = 24


class _Sizes(NamedTuple):
    """The sizes of the parts of a card, in points."""

    picture: float
    title: float
    smallest_title: float
    text: float
    smallest_text: float  # Longer text than fits at this size takes the picture's room before it shrinks further.
    note: float
    mark: float


USUAL_SIZES = _Sizes(picture=62, title=17, smallest_title=11, text=15, smallest_text=12, note=CAPTION, mark=9)
LARGE_SIZES = _Sizes(
    picture=46, title=20, smallest_title=LARGE_PRINT, text=20, smallest_text=LARGE_PRINT, note=11, mark=14
)


class _Face(NamedTuple):
    """The laid-out middle of a card."""

    picture_height: float  # This is 0 if the text leaves no room for a picture.
    words: Block  # It draws them in their places when it is given the card's top left corner.


class CardPainter:
    """Draws the cards of one circle, each with its top left corner at the origin."""

    def __init__(self, context: GameContext, width: float, height: float) -> None:
        """Prepare to draw cards of this size, which includes their white border."""
        self.words, self.style, self.letter = context.words, context.style, context.circle.letter
        self.width, self.height = width, height
        self.sizes = LARGE_SIZES if self.style.large_print else USUAL_SIZES
        self.notes = {kind: self.words.say(f"cards/cards.notes.{kind}") for kind in (Kind.FIND, Kind.UNWRAP)}

    def draw_card(self, card: Card, mark: str, doc: Document) -> None:
        """Draw a card. `mark` is a word such as "Spare" for its top, or "" for a card of the deck."""
        note = self.notes.get(card.action.kind, "")
        face = _lay_out_face(card, note, self.style, self.sizes, self.width, self.height)
        self._draw_art(doc, card.action, face.picture_height, mark)
        with doc.content():
            doc.stamp(("card-words", card), partial(face.words.draw, doc, 0, 0))
            doc.stamp(("card-marks", self.letter, mark), partial(self._write_marks, doc, mark))

    def draw_blank(self, doc: Document) -> None:
        """Draw a card with lines for the host to write on."""
        mark, top = self.words.say("cards/cards.blank"), BAND_HEIGHT + self.sizes.picture + 2 * GAP
        self._draw_art(doc, Action.OWN, self.sizes.picture, mark)
        for y in range(round(top + BLANK_LINE_PITCH), round(self.height - BAND_HEIGHT), BLANK_LINE_PITCH):
            doc.horizontal_line(CORNER, y, self.width - 2 * CORNER)
        with doc.content():
            doc.stamp(("card-marks", self.letter, mark), partial(self._write_marks, doc, mark))

    def _draw_art(self, doc: Document, action: Action, picture_height: float, mark: str) -> None:
        """Draw all of a card but its words. A card with a mark has no ornament, since the mark takes its place."""

        def paint() -> None:
            """Draw the frame, the symbols, the ornament and the picture."""
            self._draw_frame(doc, is_dashed=bool(mark))
            for x, y in ((CORNER, CORNER), (self.width - CORNER, self.height - CORNER)):
                draw_symbol(doc, self.style, action.kind, x, y)
            if not mark:
                sprig(self.style, SPRIG_HEIGHT).centred(self.width).draw(doc, 0, CORNER - SPRIG_HEIGHT / 2)
            if picture_height:
                self._draw_picture(doc, action, picture_height)

        doc.stamp(("card-art", action, picture_height, bool(mark)), paint)

    def _draw_frame(self, doc: Document, is_dashed: bool) -> None:
        """Draw a thick rounded frame, and a thin one inside it. The thick one is dashed on a card to keep aside."""
        style = self.style
        for inset, colour, weight in ((INNER_FRAME_INSET, style.trim, 0.6), (FRAME_INSET, style.main, 1.6)):
            if is_dashed and inset == FRAME_INSET:
                doc.setDash(7, 3)
            size, radius = (self.width - 2 * inset, self.height - 2 * inset), CORNER_RADIUS + FRAME_INSET - inset
            doc.roundRect(inset, inset, *size, radius, *doc.set_pen(colour, weight))
        doc.setDash()

    def _draw_picture(self, doc: Document, action: Action, height: float) -> None:
        """Draw the action's picture under the top band, on a tinted panel if the style has a tint."""
        if self.style.tint:
            panel = TEXT_INSET, BAND_HEIGHT + 1, self.width - 2 * TEXT_INSET, height + 2 * GAP - 1
            doc.roundRect(*panel, 6, *doc.set_pen(None, fill=self.style.tint))
        left = (self.width - height * PICTURE_WIDTH / PICTURE_HEIGHT) / 2
        action_picture(self.style, action, height).draw(doc, left, BAND_HEIGHT + GAP)

    def _write_marks(self, doc: Document, mark: str) -> None:
        """Write any mark at the top, the party's title at the foot, and any circle's letter in the free corners."""
        style, centre, room = self.style, self.width / 2, self.width - 3.4 * CORNER

        def write(text: str, text_style: TextStyle, x: float, middle: float) -> None:
            """Write one line, centred on a point."""
            doc.write(x, middle + centred_baseline(0, text_style.size), text, text_style, "centre")

        write(mark, shrink_to_fit(mark, style.caption().with_size(self.sizes.mark), room, SMALLEST), centre, CORNER)
        title, title_style = self.words.title, style.serif().with_size(CAPTION)
        title_style = shrink_to_fit(title, title_style, room, SMALLEST)
        write(truncate(title, title_style, room), title_style, centre, self.height - CORNER + 1)
        letter_style = style.display().with_size(14)
        letter_style = letter_style.with_size(14 * min(1, 17 / (text_width(self.letter, letter_style) or 1)))
        for x, y in ((self.width - CORNER, CORNER), (CORNER, self.height - CORNER)):
            write(self.letter, letter_style, x, y)


@lru_cache(maxsize=256)  # A large party's decks repeat the same few dozen cards.
def _lay_out_face(card: Card, note: str, style: Style, sizes: _Sizes, width: float, height: float) -> _Face:
    """Lay out a card's title, text and small print, with the text as large as fits between the other two."""
    column = width - 2 * TEXT_INSET
    title = fitted_paragraph(card.title, style.display(sizes.title), column, sizes.smallest_title, align="centre")
    note_style = style.text(colour=style.muted).with_size(sizes.note).with_leading(TEXT_LEADING)
    small_print = _centred(note, note_style, column)
    note_top = height - BAND_HEIGHT - small_print.height
    for picture_height, font_size in _sizes_to_try(sizes):
        text_style = style.text().with_size(font_size).with_leading(TEXT_LEADING)
        title_top = BAND_HEIGHT + GAP + (picture_height + 2 * GAP if picture_height else 0)
        room = note_top - title_top - title.height
        text = paragraph(card.text, text_style, column, "centre")
        breaks_a_word = font_size > sizes.smallest_text and widest_word_width(card.text, text_style) > column
        if text.height + GAP <= room and not breaks_a_word:
            break
    text = _centred(card.text, text_style, column)
    text_top = title_top + title.height + (room - text.height) * 0.4
    placed = (title, title_top), (text, text_top), (small_print, note_top)
    return _Face(picture_height, side_by_side([(TEXT_INSET, block.shifted(0, top)) for block, top in placed]))


def _sizes_to_try(sizes: _Sizes) -> Iterator[tuple[float, float]]:
    """Yield ever smaller pairs of a picture's height and a font size, without end. A height of 0 is no picture."""
    yield from ((sizes.picture, size) for size in range(int(sizes.text), int(sizes.smallest_text) - 1, -1))
    yield sizes.picture * 0.7, sizes.smallest_text
    yield from ((0, sizes.smallest_text * SHRINK_STEP**step) for step in count())


def _centred(text: str, text_style: TextStyle, width: float) -> Block:
    """Return a centred paragraph whose lines are about equally long, so that no word is left alone on the last."""
    narrower = balanced_width(text, text_style, width) if text else width
    return paragraph(text, text_style, narrower, "centre").shifted((width - narrower) / 2)

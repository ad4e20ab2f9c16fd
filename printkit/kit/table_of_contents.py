"""A big kit's contents sheet, which says what to cut and what goes to whom, and the number on each of its sheets."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from printkit.kit.art import Drawing, divider, drawing
from printkit.kit.context import PartyContext
from printkit.kit.headings import SHORT_MASTHEAD, TALL_MASTHEAD, MastheadSize, masthead
from printkit.kit.options import TO_CUT, Piece
from printkit.kit.styles import BODY, CAPTION, HEADING, LEAD, SMALL, SPACE
from printkit.pdf.accessible_blocks import list_item
from printkit.pdf.blocks import Block, gap, paragraph, paragraph_with_lead, stack, with_gaps
from printkit.pdf.document import Document
from printkit.pdf.measure import text_width
from printkit.pdf.pagination import paginate
from printkit.pdf.paper import MARGIN_X
from printkit.words.party_words import PartyWords

FIRST_SHEET_AFTER_CONTENTS = 2
TOP_BASELINE, FOOT_BASELINE = 25, 22.5  # of a sheet's number, from the nearer edge of the page
MAX_ROWS = 24
INDENT = 3 * SPACE
WHOLE_CHART = "whole-chart"  # the purpose of a chart that has its sheet to itself


class PieceSheets(NamedTuple):
    """The laid-out sheets of one piece, for one circle or for the whole party."""

    piece: Piece
    letter: str  # of its circle, or "" if it is for the whole party
    sheets: list[Block]
    words: PartyWords  # of the language that it is in
    purpose: str = ""  # the key of its line in the contents, where the piece has more than one

    @property
    def is_cut(self) -> bool:
        """Whether the host has to cut these sheets up."""
        return self.piece in TO_CUT and self.purpose != WHOLE_CHART


class _NumberedPiece(NamedTuple):
    """A laid-out piece, with the numbers of its sheets in the kit."""

    laid_out: PieceSheets
    numbers: range


class _Row(NamedTuple):
    """One line of the contents: some sheet numbers, a bold lead, and what to do with those sheets."""

    numbers: range
    lead: str
    body: str
    is_indented: bool = False


class _Detail(Enum):
    """How fully the contents list the circles' sheets, from the fullest to the briefest."""

    ROW_PER_PIECE = auto()
    ROW_PER_CIRCLE = auto()
    ONE_ROW = auto()


class _Sizes(NamedTuple):
    """The sizes that one layout of the contents uses."""

    masthead: MastheadSize
    font_size: float
    picture_height: float  # at the foot, or 0 for no picture


LAYOUTS = (_Sizes(TALL_MASTHEAD, HEADING, 110), _Sizes(TALL_MASTHEAD, LEAD, 0), _Sizes(SHORT_MASTHEAD, BODY, 0))


def contents_sheet(context: PartyContext, pieces: Sequence[PieceSheets]) -> Block:
    """Lay out the contents sheet for a kit of these pieces, in as much detail as fits on one page."""
    layouts = []
    for detail in _Detail:
        rows = list(_rows(context, pieces, detail))
        if len(rows) <= MAX_ROWS:
            layouts += [_layout(context, rows, sizes) for sizes in LAYOUTS]
    # The sheet numbers rely on the contents taking one page, so a very long title costs them their masthead.
    without_masthead = layouts[-1][1:]
    return paginate([*layouts, without_masthead], context.height)[0]


def piece_name(laid_out: PieceSheets, words: PartyWords) -> str:
    """Return a piece's name for the contents and the bookmarks, with its language if that differs from `words`."""
    name, book = words.say(f"event.bookmarks.{laid_out.piece}"), laid_out.words.book
    return name if book is words.book else words.say("contents.in-language", what=name, language=book.formats.name())


def write_sheet_number(doc: Document, context: PartyContext, laid_out: PieceSheets | None, total: int) -> None:
    """Write the current page's number, out of `total`, and the name of its piece. None stands for the contents sheet.

    It goes at the foot, or at the top right of a sheet of cutouts or labels. An invitation gets no number.
    """
    if laid_out and laid_out.piece is Piece.INVITATION:
        return
    if laid_out:
        words, name_key, letter = laid_out.words, f"event.bookmarks.{laid_out.piece}", laid_out.letter
    else:
        words, name_key, letter = context.words, "contents.heading", ""
    name = words.say("contents.whose", letter=letter, what=words.say(name_key))
    text = f"{words.say('contents.number', number=doc.page_count, total=total)} · {name}"
    text_style = context.style.text(CAPTION, context.style.muted)
    has_grid = laid_out and (laid_out.is_cut or laid_out.piece is Piece.ALIGNMENT)
    _, shift_down = context.printing.offset
    labels_may_cover_top = context.printing.labels and shift_down < 0
    with doc.untagged():
        if not has_grid:
            doc.write(doc.page_width / 2, doc.page_height - FOOT_BASELINE, text, text_style, "centre")
        elif not labels_may_cover_top:
            doc.write(doc.page_width - MARGIN_X, TOP_BASELINE, text, text_style.with_size(CAPTION), "right")


def _rows(context: PartyContext, pieces: Sequence[PieceSheets], detail: _Detail) -> Iterator[_Row]:
    """Yield the lines of the contents: one for each piece for the whole party, and the circles' in this detail."""
    words = context.words

    def group_of(piece: _NumberedPiece) -> str | bool:
        """Return a key that is equal for neighbouring pieces which the contents list together."""
        letter = piece.laid_out.letter
        return bool(letter) if detail is _Detail.ONE_ROW else letter

    for _, members in groupby(_number_pieces(pieces), key=group_of):
        group = list(members)
        letter, numbers = group[0].laid_out.letter, range(group[0].numbers.start, group[-1].numbers.stop)
        if not letter:
            yield from (_piece_row(context, piece) for piece in group)
        elif detail is _Detail.ROW_PER_PIECE:
            yield _Row(numbers, words.say("event.circle", letter=letter), words.say("contents.stack"))
            yield from (_piece_row(context, piece) for piece in group)
        elif detail is _Detail.ROW_PER_CIRCLE:
            what_to_cut = [
                words.say(f"contents.cut.{_sentence_key(context, piece.laid_out)}", sheets=_as_span(piece.numbers))
                for piece in group
                if piece.laid_out.is_cut
            ]
            body = " ".join([words.say("contents.stack"), *what_to_cut])
            yield _Row(numbers, words.say("event.circle", letter=letter), body)
        else:
            yield _Row(numbers, words.say("contents.stacks.lead"), words.say("contents.stacks.each"))


def _number_pieces(pieces: Sequence[PieceSheets]) -> Iterator[_NumberedPiece]:
    """Yield each piece with the numbers that its sheets have, when they follow the contents sheet in this order."""
    first = FIRST_SHEET_AFTER_CONTENTS
    for laid_out in pieces:
        yield _NumberedPiece(laid_out, range(first, first + len(laid_out.sheets)))
        first += len(laid_out.sheets)


def _piece_row(context: PartyContext, piece: _NumberedPiece) -> _Row:
    """Return the line of the contents for one piece, which is indented if the piece belongs to a circle."""
    laid_out, words = piece.laid_out, context.words
    body = words.say(f"contents.pieces.{_sentence_key(context, laid_out)}", letter=laid_out.letter)
    return _Row(piece.numbers, piece_name(laid_out, words), body, is_indented=bool(laid_out.letter))


def _sentence_key(context: PartyContext, laid_out: PieceSheets) -> str:
    """Return the key under which contents.toml describes this piece, such as "rules", "labels" or "host-slips"."""
    if laid_out.piece is Piece.TAGS and context.printing.labels:
        return "labels"
    return laid_out.purpose or laid_out.piece


def _as_span(numbers: range) -> str:
    """Format sheet numbers as "3–5", or as "3" if there is only one."""
    return f"{numbers[0]}–{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def _layout(context: PartyContext, rows: Sequence[_Row], sizes: _Sizes) -> list[Block]:
    """Return the blocks of the contents sheet at these sizes, from top to bottom. The first is the masthead."""
    style, words, width, size = context.style, context.words, context.width, sizes.font_size
    number_style = style.display(size * 1.2, style.accent)
    numbers_width = max(text_width(_as_span(row.numbers), number_style) for row in rows) + 3 * SPACE

    def row_block(row: _Row) -> Block:
        """Return one line of the contents: its sheet numbers, with its text beside them."""
        left = numbers_width + INDENT if row.is_indented else numbers_width
        label_style = style.text(size, style.muted) if row.is_indented else number_style
        text = paragraph_with_lead(f"{row.lead}.", style.bold(size), row.body, style.text(size), width - left)
        return list_item(paragraph(_as_span(row.numbers), label_style, numbers_width), left, text)

    picture = drawing(style, Drawing.GIFTS, width, sizes.picture_height)
    return [
        masthead(context, words.say("contents.heading"), sizes.masthead),
        gap(SPACE, 2 * SPACE),
        stack([paragraph(words.say("contents.sheets"), style.caption(style.muted), width), divider(style, width)]),
        gap(SPACE, SPACE),
        *with_gaps(map(row_block, rows), gap(SPACE / 2, 2.5 * SPACE)),
        gap(SPACE, fills=True),
        picture.centred(width) if sizes.picture_height else gap(0),
        gap(0, SPACE),
        paragraph(words.say("contents.print"), style.text(SMALL, style.muted), width, "centre"),
    ]

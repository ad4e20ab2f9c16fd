"""For a big kit: a first sheet that says which to cut and which go to whom, and a number on every sheet."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from printkit.kit.art import Drawing, drawing
from printkit.kit.context import PartyContext
from printkit.kit.options import TO_CUT, Piece
from printkit.kit.parts import GRAND, SLIM, Head, divider, masthead
from printkit.kit.styles import BODY, CAPTION, HEADING, LEAD, SMALL, SPACE
from printkit.pdf.blocks import Block, gap, paragraph, run_in, spaced, stack
from printkit.pdf.document import Document
from printkit.pdf.measure import width_of
from printkit.pdf.pages import set_pages
from printkit.pdf.roles import list_item
from printkit.pdf.stock import MARGIN_X
from printkit.words.party_words import PartyWords

FIRST_SHEET = 2
TOP_BASELINE, FOOT_BASELINE = 25, 22.5
GIFTS_HEIGHT = 110
MOST_ROWS = 24
WHOLE_CHART = "whole-chart"  # the purpose of a chart that has its sheet to itself


class PieceSheets(NamedTuple):
    """One piece's sheets, for one circle or for the whole party."""

    piece: Piece
    letter: str
    sheets: list[Block]
    words: PartyWords  # which it is in
    purpose: str = ""  # its line in the contents, where the piece has more than one

    @property
    def is_cut(self) -> bool:
        return self.piece in TO_CUT and self.purpose != WHOLE_CHART


class _Row(NamedTuple):
    sheets: range
    lead: str
    body: str
    indent: int = 0


class _Detail(IntEnum):
    """How much is said of each circle's stack."""

    PIECES = 2
    CIRCLES = 1
    NONE = 0


def sheet(context: PartyContext, runs: Sequence[PieceSheets]) -> Block:
    settings = ((GRAND, HEADING, GIFTS_HEIGHT), (GRAND, LEAD, 0), (SLIM, BODY, 0))
    listings = (list(_rows(context, runs, detail)) for detail in _Detail)
    layouts = [_layout(context, rows, *setting) for rows in listings if len(rows) <= MOST_ROWS for setting in settings]
    # The sheets' numbers count on there being one, so under the longest title it makes do with no heading.
    return set_pages([*layouts, layouts[-1][1:]], context.height)[0]


def name_of(run: PieceSheets, words: PartyWords) -> str:
    """What to call a piece in the contents, with its language if that is the second one."""
    name, book = words.say(f"event.bookmarks.{run.piece}"), run.words.book
    return name if book is words.book else words.say("contents.in-language", what=name, language=book.formats.name())


def number_sheet(doc: Document, context: PartyContext, run: PieceSheets | None, total: int) -> None:
    """Writes the sheet's number: at the foot of a full page, or at the top of one whose foot has a ruler."""
    if run and run.piece is Piece.INVITATION:
        return  # it goes to guests just as it is
    words, type = run.words if run else context.words, context.style.text(CAPTION, context.style.muted)
    what = words.say(f"event.bookmarks.{run.piece}" if run else "contents.heading")
    whose = words.say("contents.whose", letter=run.letter if run else "", what=what)
    text = f"{words.say('contents.number', number=doc.pages, total=total)} · {whose}"
    with doc.untagged():
        if not (run and (run.is_cut or run.piece is Piece.ALIGNMENT)):
            doc.write(doc.page_width / 2, doc.page_height - FOOT_BASELINE, text, type, "centre")
        elif not (context.printing.labels and context.printing.offset[1] < 0):  # or the labels may reach it
            doc.write(doc.page_width - MARGIN_X, TOP_BASELINE, text, type.sized(CAPTION), "right")


def _rows(context: PartyContext, runs: Sequence[PieceSheets], detail: _Detail) -> Iterator[_Row]:
    words = context.words
    starts = list(accumulate((len(run.sheets) for run in runs), initial=FIRST_SHEET))
    spans = [(run, range(*ends)) for run, ends in zip(runs, pairwise(starts), strict=True)]

    def kind(run: PieceSheets) -> str:
        return "labels" if run.piece is Piece.TAGS and context.printing.labels else run.purpose or run.piece

    def piece(run: PieceSheets, sheets: range) -> _Row:
        body = words.say(f"contents.pieces.{kind(run)}", letter=run.letter)
        return _Row(sheets, name_of(run, words), body, indent=bool(run.letter))

    for letter, group in groupby(spans, key=lambda span: span[0].letter if detail else bool(span[0].letter)):
        pieces = list(group)
        sheets = range(pieces[0][1].start, pieces[-1][1].stop)
        if letter and detail is _Detail.NONE:
            yield _Row(sheets, words.say("contents.stacks.lead"), words.say("contents.stacks.each"))
        elif letter:
            to_cut = (each for each in pieces if each[0].is_cut and detail is _Detail.CIRCLES)
            cuts = (words.say(f"contents.cut.{kind(run)}", sheets=_span(span)) for run, span in to_cut)
            yield _Row(sheets, words.say("event.circle", letter=letter), " ".join([words.say("contents.stack"), *cuts]))
        if not letter or detail is _Detail.PIECES:
            yield from (piece(*each) for each in pieces)


def _span(sheets: range) -> str:
    return f"{sheets[0]}–{sheets[-1]}" if len(sheets) > 1 else str(sheets[0])


def _layout(context: PartyContext, rows: Sequence[_Row], head: Head, size: float, art_height: float) -> list[Block]:
    style, words, width = context.style, context.words, context.width
    figures = style.display(size * 1.2, style.accent)
    left = max(width_of(_span(row.sheets), figures) for row in rows) + 3 * SPACE

    def line(row: _Row) -> Block:
        start, type = left + row.indent * 3 * SPACE, style.text(size, style.muted) if row.indent else figures
        text = run_in(f"{row.lead}.", style.bold(size), row.body, style.text(size), width - start)
        return list_item(paragraph(_span(row.sheets), type, left), start, text)

    art = drawing(style, Drawing.GIFTS, width, art_height).centred(width) if art_height else gap(0)
    return [
        masthead(context, words.say("contents.heading"), head),
        gap(SPACE, 2 * SPACE),
        stack([paragraph(words.say("contents.sheets"), style.caption(style.muted), width), divider(style, width)]),
        gap(SPACE, SPACE),
        *spaced(map(line, rows), gap(SPACE / 2, 2.5 * SPACE)),
        gap(SPACE, fills=True),
        art,
        gap(0, SPACE),
        paragraph(words.say("contents.print"), style.text(SMALL, style.muted), width, "centre"),
    ]

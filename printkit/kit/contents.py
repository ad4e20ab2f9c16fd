"""For a big kit: a first sheet that says which to cut and which go to whom, and a number on every sheet."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from printkit.kit.art import Slot, drawing
from printkit.kit.context import PartyContext
from printkit.kit.options import CUTOUTS, Piece
from printkit.kit.parts import GRAND, SLIM, Head, divider, masthead
from printkit.kit.styles import CAPTION, HEADING, LEAD, SMALL, SPACE
from printkit.pdf.blocks import Block, beside, gap, paragraph, run_in, spaced, stack
from printkit.pdf.document import Document
from printkit.pdf.measure import width_of
from printkit.pdf.pages import set_pages
from printkit.pdf.stock import MARGIN_X

FIRST_SHEET = 2
TO_CUT = CUTOUTS | {Piece.INVITATION_CARDS}
TOP_BASELINE, FOOT_BASELINE = 25, 22.5
GIFTS_HEIGHT = 110
MOST_STACKS = 12  # that are listed one by one, if there is room


class Run(NamedTuple):
    """One piece's sheets, for one circle or for the whole party."""

    piece: Piece
    letter: str
    sheets: list[Block]


class _Row(NamedTuple):
    sheets: range
    lead: str
    body: str


def sheet(context: PartyContext, runs: Sequence[Run]) -> Block:
    rows = list(_rows(context, runs))
    stacks = [row for row, letter in rows if letter]
    listings = [[row for row, _ in rows]] if len(stacks) <= MOST_STACKS else []
    if stacks:
        every = _Row(
            range(stacks[0].sheets.start, stacks[-1].sheets.stop), *context.words.clause("contents.stacks")[:2]
        )
        listings.append(sorted([every, *(row for row, letter in rows if not letter)], key=lambda row: row.sheets.start))
    settings = ((GRAND, HEADING, GIFTS_HEIGHT), (GRAND, LEAD, 0), (SLIM, SMALL, 0))
    layouts = [_layout(context, listing, *setting) for listing in listings for setting in settings]
    # The sheets' numbers count on there being one, so under the longest title it makes do with no heading.
    return set_pages([*layouts, layouts[-1][1:]], context.height)[0]


def number_sheet(doc: Document, context: PartyContext, run: Run | None, total: int) -> None:
    """At the foot of a full page, and at the top of one whose foot has a ruler."""
    style, words = context.style, context.words
    what = words.say(f"event.bookmarks.{run.piece}" if run else "contents.heading")
    whose = words.say("contents.whose", letter=run.letter if run else "", what=what)
    text, type = (
        f"{words.say('contents.number', number=doc.pages, total=total)} · {whose}",
        style.text(CAPTION, style.muted),
    )
    if not (run and run.piece in TO_CUT | {Piece.ALIGNMENT}):
        doc.write(doc.page_width / 2, doc.page_height - FOOT_BASELINE, text, type, "centre")
    elif not (context.printing.labels and context.printing.offset[1] < 0):  # or the labels may reach it
        doc.write(doc.page_width - MARGIN_X, TOP_BASELINE, text, type.sized(CAPTION), "right")


def _rows(context: PartyContext, runs: Sequence[Run]) -> Iterator[tuple[_Row, str]]:
    """A row for each circle's stack, with its letter, and one for each other piece."""
    words, next_sheet = context.words, FIRST_SHEET
    for letter, group in groupby(runs, key=lambda run: run.letter):
        first, to_cut = next_sheet, []
        for run in group:
            sheets = range(next_sheet, next_sheet + len(run.sheets))
            next_sheet = sheets.stop
            is_labels = run.piece is Piece.TAGS and bool(context.printing.labels)
            if not letter:
                name = words.say(f"event.bookmarks.{run.piece}")
                yield (
                    _Row(sheets, name, words.say("contents.labels" if is_labels else f"contents.pieces.{run.piece}")),
                    "",
                )
            elif run.piece in TO_CUT:
                to_cut.append(words.say("contents.on-labels" if is_labels else "contents.cut", sheets=_span(sheets)))
        if letter:
            body = " ".join([words.say("contents.stack"), *to_cut])
            yield _Row(range(first, next_sheet), words.say("event.circle", letter=letter), body), letter


def _span(sheets: range) -> str:
    return f"{sheets[0]}–{sheets[-1]}" if len(sheets) > 1 else str(sheets[0])


def _layout(context: PartyContext, rows: Sequence[_Row], head: Head, size: float, art_height: float) -> list[Block]:
    style, words, width = context.style, context.words, context.width
    figures = style.display(size * 1.2, style.accent)
    left = max(width_of(_span(row.sheets), figures) for row in rows) + 3 * SPACE

    def line(row: _Row) -> Block:
        text = run_in(f"{row.lead}.", style.bold(size), row.body, style.text(size), width - left)
        return beside([(0, paragraph(_span(row.sheets), figures, left)), (left, text)])

    art = drawing(style, Slot.GIFTS, width, art_height).centred(width) if art_height else gap(0)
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

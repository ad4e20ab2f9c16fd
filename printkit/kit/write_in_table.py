"""A ruled table for the host to write in, as the roster and the one-sheet have."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from printkit.kit.styles import CAPTION, SMALL, SMALLEST, SPACE, Style
from printkit.pdf.accessible_blocks import with_role
from printkit.pdf.blocks import (
    CAP_HEIGHT,
    EMPTY_BLOCK,
    Block,
    fitted_paragraph,
    gap,
    paragraph,
    side_by_side,
    stack,
    stamped,
)
from printkit.pdf.document import Document
from printkit.pdf.measure import text_width, widest_word_width
from printkit.pdf.structure import Role, header_cell_entries
from printkit.pdf.text_style import TextStyle

TALLY_PITCH = 17  # from the centre of one tally circle to the next
PADDING = 5
ROUNDING_ALLOWANCE = 0.01
WORDS_TO_MEASURE = 20  # Only the longest are measured, since a roster may have thousands.
EMPTY_CELL = with_role(Role.CELL, EMPTY_BLOCK)
NEW_TABLE = with_role(Role.TABLE, EMPTY_BLOCK)  # Each page's header starts a new table for screen readers.


class Column(NamedTuple):
    """One column of a table. It holds text, or circles to tick, or is left blank to write in."""

    key: str
    heading: str  # With "", the heading to its left runs on over it.
    width: float
    text_style: TextStyle | None = None  # None for a column with no text
    tally_circles: int = 0  # drawn in each row that has this column's key
    highlights_last_circle: bool = False  # as for the steal that freezes a gift
    aside_key: str = ""  # the key of a few smaller words that follow a cell's text


Row = Mapping[str, str]  # the text of each cell, by its column's key


def tally_column_width(circles: int) -> float:
    """Return the width that a column needs for this many tally circles."""
    return circles * TALLY_PITCH + 2 * PADDING


def min_heading_width(heading: str, style: Style) -> float:
    """Return the narrowest that a column can be without breaking a word of its heading."""
    return widest_word_width(heading, style.caption()) + PADDING + ROUNDING_ALLOWANCE


def min_name_width(rows: Sequence[Row], style: Style) -> float:
    """Return the narrowest that the "name" column can be without breaking a word of any row's name."""
    words = {word for row in rows for word in row.get("name", "").split(" ")}
    longest = sorted(words, key=lambda word: (len(word), word))[-WORDS_TO_MEASURE:]
    return widest_word_width(" ".join(longest), style.text(SMALL)) + 2 * PADDING + ROUNDING_ALLOWANCE


class Table:
    """A table whose text has been laid out. Its rows can then be had at any height, to try several layouts."""

    def __init__(self, style: Style, columns: Sequence[Column], rows: Sequence[Row]) -> None:
        self._style, self._columns, self._rows = style, tuple(columns), rows
        *self._lefts, self._width = accumulate((column.width for column in columns), initial=0.0)
        self._row_texts = [self._row_text(row) for row in rows]
        self.header = self._header()

    def blocks(self, min_row_height: float, row_count: int | None = None) -> Iterator[Block]:
        """Yield the header, and then a block for each of the first `row_count` rows, or for all if that is None."""
        yield self.header
        for index, (row, text) in enumerate(zip(self._rows[:row_count], self._row_texts, strict=False)):
            circle_counts = tuple(column.tally_circles if column.key in row else 0 for column in self._columns)
            background = self._row_background(max(min_row_height, text.height + 1), index % 2 == 1, circle_counts)
            yield side_by_side([(0, background), (0, text)], centred=True)

    def _header(self) -> Block:
        """Return the underlined row of column headings. Each heading spans any columns after it that have none."""
        style, columns, edges = self._style, self._columns, [*self._lefts, self._width]
        with_headings = [index for index, column in enumerate(columns) if column.heading]
        cells = []
        for start, stop in pairwise([*with_headings, len(columns)]):
            text = paragraph(columns[start].heading, style.caption(), edges[stop] - edges[start] - PADDING)
            cells.append((edges[start] + PADDING, with_role(Role.HEADER_CELL, text, header_cell_entries(stop - start))))
        underline = Block(0, lambda doc, x, y: doc.horizontal_line(x, y, self._width, style.main, 1))
        return stack([NEW_TABLE, with_role(Role.ROW, side_by_side(cells, centred=True)), gap(SPACE / 2), underline])

    def _row_text(self, row: Row) -> Block:
        """Return the text of all a row's cells, side by side, without its lines or shading."""
        columns = zip(self._lefts, self._columns, strict=True)
        cells = [(left + PADDING, self._cell_text(row, column)) for left, column in columns]
        return with_role(Role.ROW, side_by_side(cells, centred=True))

    def _cell_text(self, row: Row, column: Column) -> Block:
        """Return the text of one cell, shrunk to fit its column, with any smaller aside after it."""
        text, text_style = row.get(column.key), column.text_style
        if not (text and text_style):
            return EMPTY_CELL
        min_size = max(self._style.legible_size(SMALLEST), min(SMALL, text_style.size))
        width = column.width - 2 * PADDING
        block = fitted_paragraph(text, text_style, width, min_size)
        if aside := row.get(column.aside_key):
            block = self._with_aside(block, text, text_style, aside, width)
        return with_role(Role.CELL, block)

    def _with_aside(self, block: Block, text: str, text_style: TextStyle, aside: str, width: float) -> Block:
        """Add smaller words to `block`, a cell's laid-out text: on its own line if they fit, and otherwise under it."""
        aside_style = self._style.text(CAPTION, self._style.muted)
        aside_block, left = paragraph(aside, aside_style, width), text_width(text, text_style) + SPACE
        if left + text_width(aside, aside_style) > width:
            return stack([block, aside_block])
        to_same_baseline = (block.height - aside_block.height + CAP_HEIGHT * (text_style.size - aside_style.size)) / 2
        return side_by_side([(0, block), (left, aside_block.shifted(0, to_same_baseline))])

    def _row_background(self, height: float, is_shaded: bool, circle_counts: tuple[int, ...]) -> Block:
        """Return all of a row but its text: any shading, its lines, and so many tally circles in each column."""
        style, radius = self._style, min(TALLY_PITCH - 3, height - 3) / 2

        def paint(doc: Document) -> None:
            """Draw the row's shading, lines and tally circles."""
            if is_shaded and style.tint:
                doc.rect(0, 0.3, self._width, height - 0.3, *doc.set_pen(None, fill=style.tint))
            doc.horizontal_line(0, height, self._width, weight=0.4)
            for left, column, count in zip(self._lefts, self._columns, circle_counts, strict=True):
                if left and column.heading:
                    doc.set_pen(style.line, 0.4)
                    doc.line(left, 0, left, height)
                for index in range(count):
                    is_highlighted = column.highlights_last_circle and index == count - 1
                    pen = doc.set_pen(style.accent, 1.8) if is_highlighted else doc.set_pen(style.main, 0.7)
                    doc.circle(left + PADDING + (index + 0.5) * TALLY_PITCH, height / 2, radius, *pen)

        return stamped((self._columns, height, is_shaded, circle_counts), height, paint)

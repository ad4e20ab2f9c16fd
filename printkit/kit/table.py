"""A ruled table to write in: the roster's, and the one-sheet's."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from printkit.kit.styles import CAPTION, SMALL, SMALLEST, SPACE, Style
from printkit.pdf.blocks import CAP_HEIGHT, NOTHING, Block, beside, fitted, gap, paragraph, stack, stamped
from printkit.pdf.document import Document
from printkit.pdf.measure import widest_word, width_of
from printkit.pdf.roles import tagged
from printkit.pdf.structure import Role, header_cell_entries
from printkit.pdf.type import Type

BOX_PITCH = 17
PADDING = 5
WORTH_MEASURING = 20  # of the longest words, since a roster may have thousands
EMPTY_CELL = tagged(Role.CELL, NOTHING)
NEW_TABLE = tagged(Role.TABLE, NOTHING)  # on each page, under its own header


class Column(NamedTuple):
    key: str
    heading: str
    width: float
    type: Type | None = None
    boxes: int = 0  # drawn in each row whose entry has this key
    marks_last: bool = False  # as the freeze
    aside: str = ""  # the key of a few smaller words that follow a cell's text


Entry = Mapping[str, str]  # what one row holds, by its columns' keys


def boxes_width(count: int) -> float:
    return count * BOX_PITCH + 2 * PADDING


def heading_width(heading: str, style: Style) -> float:
    """The least that keeps its words whole."""
    return widest_word(heading, style.caption()) + PADDING + 0.01


def names_width(entries: Sequence[Entry], style: Style) -> float:
    """The least that keeps every word of their names whole."""
    words = {word for entry in entries for word in entry.get("name", "").split(" ")}
    longest = sorted(words, key=lambda word: (len(word), word))[-WORTH_MEASURING:]
    return widest_word(" ".join(longest), style.text(SMALL)) + 2 * PADDING + 0.01


class Table:
    def __init__(self, style: Style, columns: Sequence[Column], entries: Sequence[Entry]) -> None:
        self.style, self.columns, self.entries = style, tuple(columns), entries
        *self.lefts, self.width = accumulate((column.width for column in columns), initial=0.0)
        self.texts = list(map(self._text, entries))
        # A heading runs on over the columns that have none.
        headed = [index for index, column in enumerate(columns) if column.heading]
        edges = [*self.lefts, self.width]
        headings = [
            (
                edges[first] + PADDING,
                tagged(
                    Role.HEADER_CELL,
                    paragraph(columns[first].heading, style.caption(), edges[after] - edges[first] - PADDING),
                    header_cell_entries(after - first),
                ),
            )
            for first, after in pairwise([*headed, len(columns)])
        ]
        underline = Block(0, lambda doc, x, y: doc.rule(x, y, self.width, style.main, 1))
        self.header = stack([NEW_TABLE, tagged(Role.ROW, beside(headings, centred=True)), gap(SPACE / 2), underline])

    def rows(self, lowest: float, count: int | None = None) -> Iterator[Block]:
        """The header, and then the first so many, or all."""
        yield self.header
        for index, (entry, text) in enumerate(zip(self.entries[:count], self.texts, strict=False)):
            boxed = tuple(column.boxes if column.key in entry else 0 for column in self.columns)
            ruling = self._ruling(max(lowest, text.height + 1), bool(index % 2), boxed)
            yield beside([(0, ruling), (0, text)], centred=True)

    def _text(self, entry: Entry) -> Block:
        floor = self.style.legible(SMALLEST)

        def cell(column: Column) -> Block:
            if not (column.type and (text := entry.get(column.key))):
                return EMPTY_CELL
            least = max(floor, min(SMALL, column.type.size))
            width = column.width - 2 * PADDING
            aside = entry.get(column.aside)
            block = fitted(text, column.type, width, least)
            return tagged(Role.CELL, self._with_aside(block, text, column.type, aside, width) if aside else block)

        cells = [(left + PADDING, cell(column)) for left, column in zip(self.lefts, self.columns, strict=True)]
        return tagged(Role.ROW, beside(cells, centred=True))

    def _with_aside(self, block: Block, text: str, type: Type, aside: str, width: float) -> Block:
        """Set the smaller words on the text's own line if they fit there, and otherwise under it."""
        small, left = self.style.text(CAPTION, self.style.muted), width_of(text, type) + SPACE
        words = paragraph(aside, small, width)
        if left + width_of(aside, small) > width:
            return stack([block, words])
        to_baseline = (block.height - words.height + CAP_HEIGHT * (type.size - small.size)) / 2
        return beside([(0, block), (left, words.shifted(0, to_baseline))])

    def _ruling(self, height: float, shaded: bool, boxed: tuple[int, ...]) -> Block:
        style, radius = self.style, min(BOX_PITCH - 3, height - 3) / 2

        def paint(doc: Document) -> None:
            if shaded and style.tint:
                doc.rect(0, 0.3, self.width, height - 0.3, *doc.pen(None, fill=style.tint))
            doc.rule(0, height, self.width, weight=0.4)
            for left, column, boxes in zip(self.lefts, self.columns, boxed, strict=True):
                if left and column.heading:
                    doc.pen(style.line, 0.4)
                    doc.line(left, 0, left, height)
                for box in range(boxes):
                    is_marked = column.marks_last and box == boxes - 1
                    pen = doc.pen(style.accent, 1.8) if is_marked else doc.pen(style.main, 0.7)
                    doc.circle(left + PADDING + (box + 0.5) * BOX_PITCH, height / 2, radius, *pen)

        return stamped((self.columns, height, shaded, boxed), height, paint)

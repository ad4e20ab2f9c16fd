"""Paper sizes, and the grids of cells that a sheet is divided into: cards to cut out, or sticky labels."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

INCH = 72.0  # in points
MM = INCH / 25.4
MARGIN_X, MARGIN_Y = 42, 36  # of a full page
CUT_MARGIN = 30  # above and beside a grid that is to be cut out
CUT_FOOTER_HEIGHT = 42  # below it, for the instruction and the ruler
LABEL_EDGE = 2.4 * MM  # kept clear round a label: 2 mm, and the width of a line
SMALL_LABEL_WIDTH = 70 * MM  # A label narrower than this has no QR code.
LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "PR", "CL", "CO", "VE", "CR", "GT", "NI", "PA", "SV", "DO", "BZ")


class Paper(StrEnum):
    """A size of paper."""

    LETTER = "letter"
    A4 = "a4"

    @property
    def size(self) -> tuple[float, float]:
        """The width and height of a sheet, in points."""
        return (8.5 * INCH, 11 * INCH) if self is Paper.LETTER else (210 * MM, 297 * MM)


def usual_paper_in(country: str) -> Paper:
    """Return the usual paper size in a country, given its two-letter code. With "" for no country, it is Letter."""
    return Paper.A4 if country and country not in LETTER_COUNTRIES else Paper.LETTER


class Grid(NamedTuple):
    """Equal rectangular cells on a sheet, such as slips or labels."""

    paper: Paper
    width: float  # of one cell
    height: float
    columns: int
    rows: int
    left: float  # of the first cell
    top: float
    pitch_x: float  # from one cell's left edge to the next one's
    pitch_y: float

    @property
    def cells(self) -> int:
        """The number of cells on one sheet."""
        return self.columns * self.rows

    def corner(self, index: int) -> tuple[float, float]:
        """Return the (x, y) of a cell's top left corner. Cells are counted from 0, along each row in turn."""
        row, column = divmod(index, self.columns)
        return self.left + column * self.pitch_x, self.top + row * self.pitch_y

    def shifted(self, right: float, down: float) -> "Grid":
        """Return the same grid, moved right and down on its sheet by so many points."""
        return self._replace(left=self.left + right, top=self.top + down)


def cut_grid(paper: Paper, columns: int, rows: int) -> Grid:
    """Return a grid that fills a sheet within its margins. Its cells share their edges, so that it takes few cuts."""
    page_width, page_height = paper.size
    width = (page_width - 2 * CUT_MARGIN) / columns
    height = (page_height - CUT_MARGIN - CUT_FOOTER_HEIGHT) / rows
    return Grid(paper, width, height, columns, rows, CUT_MARGIN, CUT_MARGIN, width, height)


def _label_grid(
    paper: Paper,
    unit: float,
    label_size: tuple[float, float],
    columns_and_rows: tuple[int, int],
    first_corner: tuple[float, float],
    pitch: tuple[float, float],
) -> Grid:
    """Return the grid of a sheet of labels from its maker's measurements, which are in `unit`: INCH or MM."""
    width, height, left, top, pitch_x, pitch_y = (length * unit for length in (*label_size, *first_corner, *pitch))
    return Grid(paper, width, height, *columns_and_rows, left, top, pitch_x, pitch_y)


LABEL_STOCK: Mapping[str, Grid] = {
    "avery-5163": _label_grid(Paper.LETTER, INCH, (4, 2), (2, 5), (0.1625, 0.5), (4.1875, 2)),
    "avery-5371": _label_grid(Paper.LETTER, INCH, (3.5, 2), (2, 5), (0.75, 0.5), (3.5, 2)),
    "avery-5395": _label_grid(Paper.LETTER, INCH, (3.375, 2.333), (2, 4), (0.6875, 0.5833), (3.75, 2.5)),
    "avery-5160": _label_grid(Paper.LETTER, INCH, (2.625, 1), (3, 10), (0.1875, 0.5), (2.75, 1)),
    "avery-l7165": _label_grid(Paper.A4, MM, (99.06, 67.73), (2, 4), (4.67, 13.04), (101.6, 67.73)),
    "avery-l7163": _label_grid(Paper.A4, MM, (99.06, 38.1), (2, 7), (4.67, 15.15), (101.6, 38.1)),
    "avery-l7160": _label_grid(Paper.A4, MM, (63.5, 38.1), (3, 7), (7.21, 15.15), (66.04, 38.1)),
}

# The numbers that Avery sells each layout under, from the templates of gLabels 3.4.1 and LibreOffice 7.4.
# A letter is part of the number: 8160 is a Letter sheet of 30, and J8160 an A4 sheet of 21.
_SOLD_AS = {
    "avery-5163": "5163 5263 5513 5523 5923 5963 5978 8163 8253 8463 8663 8763 8923 15163 18163 18663",
    "avery-5371": "5371 5372 5376 5377 5871 5876 5877 5911 8371 8376 8377 8471 8871 8876 8877 28371 28877",
    "avery-5395": "5395 8395 15395",
    "avery-5160": "5160 5260 5510 5520 5920 5960 5970 5971 5972 5979 5980 6460 8160 8250 8460 8620 8660 8920 "
    "15160 18160 18660",
    "avery-l7165": "l7165 7165 c2165 j8165 j8365 j8565 l7565 l7765",
    "avery-l7163": "l7163 7163 c2163 j8163 j8363 j8563 l7063 l7263 l7363 l7563",
    "avery-l7160": "l7160 7160 c2160 j8160 j8360 j8560 l7060 l7560",
}
# Pairs of a part number and the name of its layout in LABEL_STOCK.
PART_NUMBERS = tuple((number, name) for name, numbers in _SOLD_AS.items() for number in numbers.split())

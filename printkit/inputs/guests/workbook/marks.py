"""Reads from a workbook's XML what calamine doesn't show: which rows are hidden, and which text is struck through."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from itertools import product
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

ON = ("1", "true")
Runs = list[tuple[str, bool | None]]  # the parts of a cell's text, each struck or not, or None to follow the cell


@dataclass
class Marks:
    """The hidden rows and the struck cells of one sheet. Rows and columns count from 0."""

    hidden: set[int] = field(default_factory=set)
    struck: dict[tuple[int, int], str] = field(default_factory=dict)  # "", or the marked text if only a part is struck

    def mark_text(self, row: int, column: int, text: str) -> str:
        """Return a cell's text with "~~" round whatever is struck through."""
        return (self.struck[row, column] or f"~~{text}~~") if (row, column) in self.struck else text


def read_marks(archive: ZipFile) -> dict[str, Marks] | None:
    """Return each sheet's marks by the sheet's name, or None for a format other than XLSX and ODS."""
    if "content.xml" in archive.namelist():
        return defaultdict(Marks, _read_ods(archive.read("content.xml")))
    return defaultdict(Marks, _read_xlsx(archive)) if "xl/workbook.xml" in archive.namelist() else None


def _attributes(element: Element | None) -> dict[str, str]:
    """Return an element's attributes without their namespaces, which differ from program to program."""
    return {} if element is None else {key.rpartition("}")[2]: value for key, value in element.items()}


def _stream_elements(xml: bytes, *tags: str) -> Iterator[tuple[str, Element]]:
    """Yield each element that has one of these tags, with its tag, and then clear it to save memory."""
    for _, element in iterparse(BytesIO(xml)):
        if (tag := element.tag.rpartition("}")[2]) in tags:
            yield tag, element
            element.clear()


def _mark_runs(runs: Runs, is_cell_struck: bool) -> str:
    """Join the parts of a cell's text, with "~~" round those that are struck through. Return "" if none is."""
    parts = []
    for text, own_format in runs:
        is_struck = is_cell_struck if own_format is None else own_format
        parts.append(f"~~{text}~~" if is_struck and text.strip() else text)
    marked = "".join(parts).replace("~~~~", "")
    return marked[:1000] if "~~" in marked else ""


def _read_xlsx(archive: ZipFile) -> Iterator[tuple[str, Marks]]:
    """Yield the name and the marks of each sheet of an XLSX file that may have any."""
    files = {name.lower(): name for name in archive.namelist()}

    def read(name: str) -> bytes:
        """Return a file of the archive, whatever the case of its name, or an empty document if it is missing."""
        return archive.read(files[name.lower()]) if name.lower() in files else b"<none/>"

    styles = fromstring(read("xl/styles.xml"))
    struck_fonts = {index for index, font in enumerate(styles.iterfind("{*}fonts/{*}font")) if _is_struck(font)}
    formats = enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    struck_styles = {str(index) for index, style in formats if int(style.get("fontId", 0)) in struck_fonts}
    shared_runs: dict[str, Runs] = {}
    if struck_styles or b"strike" in read("xl/sharedStrings.xml"):
        strings = enumerate(_stream_elements(read("xl/sharedStrings.xml"), "si"))
        shared_runs = {str(index): _xlsx_runs(string) for index, (_, string) in strings}
    targets = {link.get("Id"): link.get("Target", "") for link in fromstring(read("xl/_rels/workbook.xml.rels"))}
    for sheet in map(_attributes, fromstring(read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet")):
        xml = read("xl/" + targets.get(sheet.get("id"), "").lstrip("/").removeprefix("xl/"))
        # Most sheets have no marks, and searching the bytes is far quicker than parsing them.
        if struck_styles or shared_runs or re.search(rb"""hidden=["'][1t]|\sht=["']0|strike""", xml):
            yield sheet["name"], _read_xlsx_sheet(xml, struck_styles, shared_runs)


def _read_xlsx_sheet(xml: bytes, struck_styles: set[str], shared_runs: dict[str, Runs]) -> Marks:
    """Return one XLSX sheet's marks, given the numbers of the struck styles and the runs of the shared strings."""
    marks, row_index = Marks(), -1
    for _, row in _stream_elements(xml, "row"):
        row_index = int(row.attrib["r"]) - 1 if "r" in row.attrib else row_index + 1
        if row.get("hidden") in ON or float(row.get("ht", 1)) == 0:
            marks.hidden.add(row_index)
        column = -1
        for cell in row:
            column = _column_index(cell.attrib["r"]) if "r" in cell.attrib else column + 1
            is_struck, is_shared = cell.get("s", "0") in struck_styles, cell.get("t") == "s"
            runs = shared_runs.get(cell.findtext("{*}v", ""), []) if is_shared else _xlsx_runs(cell)
            partly_struck = _mark_runs(runs, is_struck)
            if partly_struck or (is_struck and not runs):
                marks.struck[row_index, column] = partly_struck
    return marks


def _column_index(reference: str) -> int:
    """Return the index of the column in a cell reference: 2 for "C7"."""
    number = 0
    for letter in reference.rstrip("0123456789").upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


def _is_struck(font: Element) -> bool:
    """Return True if an XLSX font has strikethrough turned on."""
    strike = font.find("{*}strike")
    return strike is not None and strike.get("val", "1") in ON


def _xlsx_runs(element: Element) -> Runs:
    """Return the formatted parts of the text in an XLSX string or cell, or [] if it is plain text."""
    fonts = ((run.findtext("{*}t", ""), run.find("{*}rPr")) for run in element.iterfind(".//{*}r"))
    return [(text, None if font is None else _is_struck(font)) for text, font in fonts]


def _read_ods(xml: bytes) -> Iterator[tuple[str, Marks]]:
    """Yield the name and the marks of each sheet in an ODS file's content.xml, unless no sheet has any."""
    if not re.search(rb"visibility=|line-through-style=.(?!none)", xml):
        return
    struck_styles: set[str] = set()
    column_styles: list[tuple[range, str]] = []  # as ranges, since ODS writes a run of like columns or rows once
    marks, rows = Marks(), range(0)
    for tag, element in _stream_elements(xml, "style", "table-column", "table-row", "table"):
        about = _attributes(element)
        if tag == "style":
            if _attributes(element.find("{*}text-properties")).get("text-line-through-style", "none") != "none":
                struck_styles.add(about.get("name", ""))
        elif tag == "table-column":
            start = column_styles[-1][0].stop if column_styles else 0
            columns = range(start, start + int(about.get("number-columns-repeated", 1)))
            column_styles.append((columns, about.get("default-cell-style-name", "")))
        elif tag == "table-row":
            rows = range(rows.stop, rows.stop + int(about.get("number-rows-repeated", 1)))
            if about.get("visibility", "visible") != "visible" and element.find(".//{*}p") is not None:
                marks.hidden.update(rows)
            for columns, text in _struck_in_ods_row(element, struck_styles, column_styles):
                marks.struck |= dict.fromkeys(product(rows, columns), text)
        else:
            yield about.get("name", ""), marks
            marks, rows, column_styles = Marks(), range(0), []


def _struck_in_ods_row(
    row: Element, struck_styles: set[str], column_styles: list[tuple[range, str]]
) -> Iterator[tuple[range, str]]:
    """Yield the columns of each struck cell in an ODS row, with "", or its marked text if only a part is struck."""
    columns = range(0)
    for cell in row:
        about = _attributes(cell)
        columns = range(columns.stop, columns.stop + int(about.get("number-columns-repeated", 1)))
        column_style = next((style for its_columns, style in column_styles if columns.start in its_columns), "")
        runs: Runs = []
        for paragraph in cell.iterfind("{*}p"):
            runs.append((paragraph.text or "", False))
            for span in paragraph:
                is_struck = _attributes(span).get("style-name") in struck_styles
                runs += [("".join(span.itertext()) or " ", is_struck), (span.tail or "", False)]
        partly_struck = _mark_runs(runs, is_cell_struck=False)
        if partly_struck or (runs and about.get("style-name", column_style) in struck_styles):
            yield columns, partly_struck

"""Reads from a workbook's XML what calamine doesn't show: which rows are hidden, and which text is struck through."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

ON = ("1", "true")


@dataclass
class Marks:
    """Of one sheet. Rows and columns count from 0, and come as ranges, since ODS writes a run of like ones once."""

    hidden: list[range] = field(default_factory=list)
    # For some rows: the columns that are struck, each with its text where only a part of that is.
    struck: list[tuple[range, list[tuple[range, str]]]] = field(default_factory=list)

    def on(self, cells: list[tuple[int, int, str]]) -> tuple[list[tuple[int, int, str]], list[int]]:
        """The cells with their struck text marked, and the hidden rows among them."""
        end = cells[-1][0] + 1 if cells else 0
        hidden = {row for rows in self.hidden for row in range(rows.start, min(rows.stop, end))}
        struck = {row: spans for rows, spans in self.struck for row in range(rows.start, min(rows.stop, end))}

        def marked(row: int, column: int, text: str) -> tuple[int, int, str]:
            found = (partly or f"~~{text}~~" for columns, partly in struck.get(row, ()) if column in columns)
            return row, column, next(found, text)

        return [marked(*cell) for cell in cells] if struck else cells, sorted(hidden & {row for row, _, _ in cells})


def marks_in(archive: ZipFile) -> dict[str, Marks] | None:
    """By the sheet's name, or None for a format whose marks aren't XML."""
    marks: dict[str, Marks] = defaultdict(Marks)
    if "content.xml" in archive.namelist():
        _read_ods(archive, marks)
    elif "xl/workbook.xml" in archive.namelist():
        _read_xlsx(archive, marks)
    else:
        return None
    return marks


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attributes(element: Element | None) -> dict[str, str]:
    """Without their namespaces, which differ from program to program."""
    return {} if element is None else {key.rpartition("}")[2]: value for key, value in element.items()}


def _elements(xml: bytes, *names: str) -> Iterator[Element]:
    """One at a time, and then forgotten, since a sheet is far larger as a tree."""
    for _, element in iterparse(BytesIO(xml)):
        if _name(element) in names:
            yield element
            element.clear()


def _marked(runs: list[tuple[str, bool]]) -> str:
    """A cell's text from its runs, each with whether it is struck. "" if none is."""
    runs = [(text, is_struck and bool(text.strip())) for text, is_struck in runs]
    text = "".join(f"~~{text}~~" if is_struck else text for text, is_struck in runs).replace("~~~~", "")
    return text[:1000] if any(is_struck for _, is_struck in runs) else ""


def _read_xlsx(archive: ZipFile, marks: dict[str, Marks]) -> None:
    files = {name.lower(): name for name in archive.namelist()}

    def read(name: str) -> bytes:
        return archive.read(files[name.lower()]) if name.lower() in files else b"<none/>"

    styles = fromstring(read("xl/styles.xml"))
    fonts = [_is_struck(font) for font in styles.iterfind("{*}fonts/{*}font")]
    formats = enumerate(int(style.get("fontId", 0)) for style in styles.iterfind("{*}cellXfs/{*}xf"))
    struck_styles = {str(at) for at, font in formats if font < len(fonts) and fonts[font]}
    rich: dict[str, list[tuple[str, bool | None]]] = {}  # the shared strings that have formats of their own
    if struck_styles or b"strike" in read("xl/sharedStrings.xml"):
        strings = enumerate(_elements(read("xl/sharedStrings.xml"), "si"))
        rich = {str(at): runs for at, string in strings if (runs := _runs(string))}
    targets = {link.get("Id"): link.get("Target", "") for link in fromstring(read("xl/_rels/workbook.xml.rels"))}
    for sheet in map(_attributes, fromstring(read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet")):
        xml = read("xl/" + targets.get(sheet.get("id"), "").lstrip("/").removeprefix("xl/"))
        # Most sheets have no marks, and searching the bytes is far quicker than parsing them.
        if struck_styles or rich or re.search(rb"""hidden=["'][1t]|\sht=["']0|strike""", xml):
            marks[sheet["name"]] = _xlsx_sheet(xml, struck_styles, rich)


def _xlsx_sheet(xml: bytes, struck_styles: set[str], rich: dict[str, list[tuple[str, bool | None]]]) -> Marks:
    marks, at = Marks(), -1
    for row in _elements(xml, "row"):
        at = int(row.get("r", at + 2)) - 1
        if row.get("hidden") in ON or float(row.get("ht", 1)) == 0:
            marks.hidden.append(range(at, at + 1))
        struck, column = [], -1
        for cell in row:
            column = _column(cell.get("r", "")) if "r" in cell.attrib else column + 1
            is_struck, inline = cell.get("s", "0") in struck_styles, cell.find("{*}is")
            runs = rich.get(cell.findtext("{*}v", "")) if cell.get("t") == "s" else inline is not None and _runs(inline)
            partly = _marked([(text, is_struck if own is None else own) for text, own in runs or ()])
            if partly or (is_struck and not runs):
                struck.append((range(column, column + 1), partly))
        if struck:
            marks.struck.append((range(at, at + 1), struck))
    return marks


def _column(place: str) -> int:
    """2 for "C7"."""
    number = 0
    for letter in place.rstrip("0123456789").upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


def _is_struck(font: Element) -> bool:
    strike = font.find("{*}strike")
    return strike is not None and strike.get("val", "1") in ON


def _runs(string: Element) -> list[tuple[str, bool | None]]:
    """None for a run with no format of its own, which has the cell's."""
    fonts = ((run.findtext("{*}t", ""), run.find("{*}rPr")) for run in string.iterfind("{*}r"))
    return [(text, None if font is None else _is_struck(font)) for text, font in fonts]


def _read_ods(archive: ZipFile, marks: dict[str, Marks]) -> None:
    xml = archive.read("content.xml")
    if not re.search(rb"visibility=|line-through-style=.(?!none)", xml):
        return
    struck_styles: set[str] = set()
    sheet, at = Marks(), 0
    column_styles: list[tuple[range, str]] = []
    for element in _elements(xml, "style", "table-column", "table-row", "table"):
        about, kind = _attributes(element), _name(element)
        if kind == "style":
            if _attributes(element.find("{*}text-properties")).get("text-line-through-style", "none") != "none":
                struck_styles.add(about.get("name", ""))
        elif kind == "table-column":
            start = column_styles[-1][0].stop if column_styles else 0
            columns = range(start, start + int(about.get("number-columns-repeated", 1)))
            column_styles.append((columns, about.get("default-cell-style-name", "")))
        elif kind == "table-row":
            rows = range(at, at := at + int(about.get("number-rows-repeated", 1)))
            if about.get("visibility", "visible") != "visible":
                sheet.hidden.append(rows)
            if struck_styles and (struck := list(_struck_in_ods_row(element, struck_styles, column_styles))):
                sheet.struck.append((rows, struck))
        else:
            marks[about.get("name", "")], sheet, at, column_styles = sheet, Marks(), 0, []


def _struck_in_ods_row(
    row: Element, struck_styles: set[str], column_styles: list[tuple[range, str]]
) -> Iterator[tuple[range, str]]:
    at = 0
    for cell in row:
        about = _attributes(cell)
        columns = range(at, at := at + int(about.get("number-columns-repeated", 1)))
        usual = next((style for its_columns, style in column_styles if columns.start in its_columns), "")
        runs = []
        for paragraph in cell.iterfind("{*}p"):
            runs.append((paragraph.text or "", False))
            for span in paragraph:
                is_struck = _attributes(span).get("style-name") in struck_styles
                runs += [("".join(span.itertext()) or " ", is_struck), (span.tail or "", False)]
        if runs and (about.get("style-name", usual) in struck_styles or _marked(runs)):
            yield columns, _marked(runs)

"""Hidden rows and struck names, which a workbook shows to the eye and not in its values."""

import io
import zipfile

import openpyxl
import pytest
from helpers import problems_in
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from test_guests import names_in, questions, read

from printkit.api import Machine, prepare

ROWS = [("Name", "RSVP"), ("Ana", "yes"), ("Ben", "yes"), ("Cho", "no"), ("Dev", "yes")]


def xlsx(rows=ROWS, hidden=(), struck=(), top=1):
    book = openpyxl.Workbook()
    book.active.title = "Empty"
    sheet = book.create_sheet("List")
    for number, row in enumerate(rows, top):
        for column, value in enumerate(row, 2):
            sheet.cell(number, column, value)
    for number in hidden:
        sheet.row_dimensions[number].hidden = True
    for place in struck:
        sheet[place].font = Font(strike=True)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def ods(*rows):
    """Each row is its attributes, and then its first cell's attributes and text."""
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style")
    )
    body = "".join(
        f'<table:table-row {row}><table:table-cell office:value-type="string" {cell}><text:p>{text}</text:p>'
        "</table:table-cell></table:table-row>"
        if text
        else f"<table:table-row {row}><table:table-cell/></table:table-row>"
        for row, cell, text in rows
    )
    style = '<style:style style:name="x"><style:text-properties style:text-line-through-style="solid"/></style:style>'
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:automatic-styles>{style}</office:automatic-styles><office:body>"
            f'<office:spreadsheet><table:table table:name="List">{body}</table:table></office:spreadsheet>'
            "</office:body></office:document-content>",
        )
    return saved.getvalue()


FILTERED = ods(
    *(("", "", name) for name in ("Name", "Ana")),
    ('table:number-rows-repeated="3"', "", ""),
    ('table:visibility="filter"', "", "Ben"),
    ("", 'table:style-name="x"', "Cho"),
    ("", "", '<text:span text:style-name="x">Eli</text:span>'),
    ("", "", "Dev"),
    ('table:visibility="collapse" table:number-rows-repeated="1000000"', "", ""),
)


@pytest.mark.parametrize("data", [xlsx(hidden=[3, 4]), xlsx(hidden=[7], top=5), FILTERED], ids=["xlsx", "lower", "ods"])
def test_a_hidden_row_that_would_play_is_a_question(data):
    (question,) = questions(read(data))
    assert (question.code, question.message.endswith('hidden rows of the spreadsheet: "Ben".')) == ("hidden-rows", True)
    assert [names_in(data, **fix) for fix in question.fixes] == [["Ana", "Dev"], ["Ana", "Ben", "Dev"]]


def test_a_hidden_row_that_would_not_play_is_none():
    assert names_in(xlsx(hidden=[4, 9])) == ["Ana", "Ben", "Dev"]


@pytest.mark.parametrize("struck", [["B3"], ["B3", "C3"], ["C3"]], ids=str)
def test_a_struck_name_or_yes_is_left_out(struck):
    assert names_in(xlsx(struck=struck)) == ["Ana", "Dev"]
    assert names_in(xlsx([row[:1] for row in ROWS], struck=["B3"])) == ["Ana", "Cho", "Dev"]


def test_a_name_that_is_only_partly_struck_is_a_question():
    replaced = CellRichText(TextBlock(InlineFont(strike=True), "Ben"), " Eli")
    data = xlsx([("Name",), ("Ana",), (replaced,)])
    (question,) = questions(read(data))
    assert [names_in(data, **fix) for fix in question.fixes] == [["Ana", "Eli"], ["Ana"]]
    halves = [("First name", "Last name"), ("Ana", "Li"), ("Ben", "Wu")]
    assert names_in(xlsx(halves, struck=["B3", "C3"])) == ["Ana Li"]
    assert questions(read(xlsx(halves, struck=["B3"])))


def test_a_format_whose_marks_cannot_be_seen_is_a_question():
    machine = Machine(read_workbook=lambda _: {"Old": ([(row, 0, name) for row, name in enumerate("ABC")], None)})
    (question,) = questions(prepare({}, {"guests": b"\xd0\xcf\x11\xe0"}, machine))
    assert prepare(question.fixes[0], {"guests": b"\xd0\xcf\x11\xe0"}, machine).plan.players == 3


def test_a_cell_past_the_limit_is_refused():
    assert "over the limit of 131,072 characters" in problems_in(read(ods(("", "", "x" * 131_073))))[0].message

import csv
import io
import zipfile
from pathlib import Path

import pytest
from helpers import CASES, cases, check, problems, run, said, workbook
from hypothesis import given, settings
from hypothesis import strategies as st

import printkit
from printkit.api import prepare
from printkit.inputs.guests.reader import read_guests
from printkit.local import this_machine
from printkit.problems import Report

LISTS = CASES / "guest-lists"
EXPECTED = cases("guest-lists/expected.json")["files"]
TABLES = {
    "partiful.csv": ("utf-8", ","),
    "eventbrite.csv": ("utf-8-sig", ","),
    "signupgenius.csv": ("utf-8", ","),
    "outlook.tsv": ("utf-16", "\t"),
    "forms-de.csv": ("cp1252", ";"),
}


def names_in(data, going=()):
    return read_guests(data.encode() if isinstance(data, str) else data, going, this_machine().read_workbook, Report())


@pytest.mark.parametrize("name", EXPECTED)
def test_exports(name):
    expected, report = EXPECTED[name], check("--guests", LISTS / name)
    assert report["ok"] == ("error" not in expected)
    assert all(word in said(report) for word in expected.get("mentions", ()))
    if "names" in expected:
        assert (report["names"], report["players"]) == (expected["names"], len(expected["names"]))
    if "players" in expected:
        assert report["players"] == expected["players"]
        assert set(expected["includes"]) <= set(report["names"])


@pytest.mark.parametrize("name", EXPECTED)
def test_python_reads_the_bytes_of_each_export_as_the_command_does(name):
    report, data = check("--guests", LISTS / name), (LISTS / name).read_bytes()
    assert [each.code for each in problems(guests=data)] == [each["code"] for each in report["problems"]]
    assert not report["ok"] or list(printkit.plan(guests=bytearray(data)).names) == report["names"]


@settings(max_examples=300)
@given(
    st.sampled_from(sorted(TABLES)),
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from([str, str.upper, str.lower]),
    st.sampled_from([[], [["Maple Street"]], [["Guests"], []], [["Names, as of Friday", "", ""]]]),
    st.sampled_from([[], [[]], [["", "", ""]]]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_a_list_saved_again_gives_the_same_party(name, separator, encoding, line_end, case, title, blanks, quoting):
    old_encoding, old_separator = TABLES[name]
    rows = csv.reader((LISTS / name).read_text(encoding=old_encoding).splitlines(), delimiter=old_separator)
    writer = csv.writer(saved := io.StringIO(), delimiter=separator, lineterminator=line_end, quoting=quoting)
    writer.writerows(title + [each for row in rows for each in (row, *blanks)])
    assert names_in(case(saved.getvalue()).encode(encoding)) == list(map(case, EXPECTED[name]["names"]))


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Guest list\nAna Santa Cruz\nBen\nGuest\nTotal 3", ["Ana Santa Cruz", "Ben", "Guest"]),
        ("Ana +2 guests\nBen", ["Ana +2", "Ben"]),
        ("Name\nRuiz, Ana\nOkafor, Ben", ["Ruiz, Ana", "Okafor, Ben"]),
        ("Ana\nSam King, Jr.", ["Ana", "Sam King, Jr."]),
        ("Going:\n- Ana\n- Ben\nMaybe:\n- Cho", ["Ana", "Ben"]),
        ("Ana - yes\nBen (maybe)\nCho (vegetarian)", ["Ana", "Cho (vegetarian)"]),
        ("1 Ana\n2 Ben", ["Ana", "Ben"]),
        ("50 Cent\nAna\nBen", ["50 Cent", "Ana", "Ben"]),
        ("Players: Ana, Ben and Cho", ["Ana", "Ben", "Cho"]),
        ("Ana <a@example.org>; Ben <b@example.org>", ["Ana", "Ben"]),
        ("Team lunch\nAna,yes\nBen,no\nCho,yes", ["Ana", "Cho"]),
        ("Kto,Email\nAna,a@example.org\nBen,b@example.org", ["Ana", "Ben"]),
        ("Vorname;Name;Zusage\nAna;Ruiz;ja\nBen;Okafor;nein", ["Ana Ruiz"]),
        ("Name,Vegetarian\nAna,yes\nBen,no", ["Ana", "Ben"]),
        (
            'Your name,Will you come?\nAna,"Yes, I\'ll be there"\nBen,"Sorry, can\'t make it"\nCho,Yes +1',
            ["Ana", "Cho +1"],
        ),
        ("Name,Email\nAna,a@example.org\nb@example.org,b@example.org", ["Ana", ""]),
    ],
)
def test_lists_as_people_write_them(typed, names):
    assert names_in(typed) == names


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("Ruiz, Ana\nOkafor, Ben", "more than one column"),
        ("Maple Street\n\nAna\nBen", "a title or a guest"),
        ("Name,Driving\nAna,yes\nBen,no", "Driving"),
        ("Name,Not attending\nAna,x\nBen,", "Not attending"),
        ("Name,RSVP,Status\nAna,yes,going\nBen,no,going", '"RSVP" and "Status"'),
        ("First Name,Last Name,Guest Name\nAna,Ruiz,Sam", "Guest Name"),
        ("Attendance,Response\nRequired,Accepted\nOptional,Declined", "is for names"),
        ("Name,RSVP\nRuiz, Ana,yes", "more cells"),
        ('Name,RSVP\n"Ana,yes\nBen,yes', "Line 2"),
        ("Name,RSVP\nAna,Yes (but not playing)", "doesn't know"),
        ("Ольга\nИван".encode("cp1251"), "encoding"),
        ("Chloé\nJosé".encode("mac_roman"), "encoding"),
        ("Chloé".encode().decode("cp1252"), "garbled"),
        (b"%PDF-1.4", "not a plain text"),
        (b"PK\x03\x04 broken", "damaged"),
        ("", "empty"),
        ("Ana\n" * 20_002, "20,000 rows"),
        (workbook(Friday={"A1": "Name", "A2": "Ana"}, Sunday={"A1": "Name", "A2": "Ben"}), '"Friday" and "Sunday"'),
        (workbook(Vast={"A1": "Name", "XFD1048576": "Ana"}), "20,000 rows"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_doubtful_list_is_refused_with_its_cause(data, cause):
    refusal = problems(guests=data.encode() if isinstance(data, str) else data)[0]
    assert (refusal.level, refusal.path) == ("error", ("guests",))
    assert cause in refusal.message


def test_files_past_the_size_limits():
    with zipfile.ZipFile("bomb.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(101 * 2**20))
    Path("huge.csv").write_bytes(b"a" * (10 * 2**20 + 1))
    Path("many.txt").write_text("".join(f"Player {chr(65 + n % 26)}{n}x\n" for n in range(2020, 4200)))
    assert "100 MB" in said(check("--guests", "bomb.xlsx"))
    assert "10 MB" in said(check("--guests", "huge.csv"))
    assert "2,000" in said(check("--guests", "many.txt"))


def test_going_teaches_an_answer():
    assert check("--guests", LISTS / "unknown-answer.csv", "--going", "With Bells On")["players"] == 4
    assert printkit.plan(guests=(LISTS / "unknown-answer.csv").read_bytes(), going="With Bells On").players == 4
    assert names_in("Name,Odp\nAna,tak\nBen,nie", going=["tak"]) == ["Ana"]
    assert "Ben Okafor" in check("--guests", LISTS / "partiful.csv", "--going", "maybe")["names"]


def test_the_summary_says_who_was_left_out_and_why():
    result = run("make", "--guests", "-", input=(LISTS / "partiful.csv").read_bytes())
    assert "4 players" in result.stdout
    assert 'Left out 3 guests: 1 for "maybe" (Ben Okafor)' in result.stderr


CELLS = ["Name", "RSVP", "First name", "Last name", "Email", "Ana", "yes", "no", "a@b.org", "2", "+1", "Qty", "x:"]
list_like = st.lists(st.sampled_from([*CELLS, *',,,;\t\n\n\n" -']), max_size=25).map("".join)


@settings(max_examples=1500)
@given(st.binary() | (st.text() | list_like).map(str.encode))
def test_any_bytes_are_read_or_refused_with_a_hint(data):
    prepared = prepare({}, {"guests": data})
    assert all(isinstance(name, str) for name in prepared.guests)
    assert all(problem.message and problem.hint for problem in prepared.problems)

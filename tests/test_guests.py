import csv
import io
import sys
import zipfile
from pathlib import Path
from string import ascii_uppercase

import pytest
from helpers import CASES, cases, check, messages_and_hints, problems, problems_in, run, workbook
from hypothesis import given, settings
from hypothesis import strategies as st

import printkit
from printkit.api import prepare
from printkit.local_machine import this_machine

LISTS = CASES / "guest-lists"
EXPECTED = cases("guest-lists/expected.json")["files"]
TABLES = {
    "partiful.csv": ("utf-8", ","),
    "eventbrite.csv": ("utf-8-sig", ","),
    "signupgenius.csv": ("utf-8", ","),
    "outlook.tsv": ("utf-16", "\t"),
    "forms-de.csv": ("cp1252", ";"),
}


def read(data, **settings):
    files = {"guests": data.encode() if isinstance(data, str) else data}
    return prepare({"budget": 20, "minutes": 600, **settings}, files, this_machine())


def names_in(data, **settings):
    prepared = read(data, players=1, **settings)  # too few players to forecast, which is quicker
    assert questions(prepared) == []
    return list(map(str, prepared.guest_list.going))


def names_of(prepared):
    return [player.in_english for player in prepared.party.named_players]


def questions(prepared):
    """Each is an error that offers its readings."""
    errors = [each for each in problems_in(prepared) if each.level == "error" and each.setting == "guests"]
    assert all(each.fixes for each in errors)
    return errors


def doubts(prepared):
    return " ".join(f"{each.message} {each.hint}" for each in problems_in(prepared) if each.level != "advice")


def saved_as(case):
    return case["text"].encode(case.get("encoding", "utf-8"))


def case_id(case):
    return f"{case['kind']}: {case['text'][:40]!a}"


def readings(case, given, depth=4):
    """The names that each way of answering the reader's questions leads to."""
    prepared = read(saved_as(case), players=1, **given)
    if not (asked := questions(prepared)):
        yield names_of(prepared)
    for fix in asked[0].fixes if asked and depth else ():
        yield from readings(case, given | fix, depth - 1)


FILES = ("misread-lists.json", "more-lists.json", "wrong-lists.json", "sure-or-asked.json")


AWKWARD = [case for name in FILES for case in cases(name)["cases"]]


def expecting_faults(some_cases, key):
    """Make parameters of cases. Each that has this key, whose value says what goes wrong, must fail."""
    return [
        pytest.param(case, marks=[pytest.mark.xfail(strict=True, reason=case[key])] if key in case else [])
        for case in some_cases
    ]


@pytest.mark.parametrize("case", AWKWARD, ids=case_id)
def test_the_reader_is_right_or_asks(case):
    """`asks` has words of the question, and `may_ask` allows any."""
    prepared = read(saved_as(case), players=1, **case.get("settings", {}))
    if not (asked := questions(prepared)):
        assert (names_of(prepared), case.get("asks")) == (case["names"], None)
        return
    assert "asks" in case or case.get("may_ask")
    assert [words for words in case.get("asks", ()) if words not in " ".join(map(str, asked))] == []


@pytest.mark.parametrize("case", expecting_faults(AWKWARD, "misses"), ids=case_id)
def test_every_wrong_name_is_asked_about(case):
    prepared = read(saved_as(case), players=1, **case.get("settings", {}))
    assert [name for name in names_of(prepared) if name not in case["names"]] == []


# The letters of a file in an unknown encoding are lost, so its only answer is to save it again.
ANSWERABLE = [case for case in AWKWARD if "UTF-8" not in case.get("asks", ())]


@pytest.mark.parametrize("case", expecting_faults(ANSWERABLE, "needs_retyping"), ids=case_id)
def test_some_answer_leads_to_the_right_names(case):
    assert sorted(case["names"]) in map(sorted, readings(case, case.get("settings", {})))


@pytest.mark.parametrize("case", [case for case in AWKWARD if "warns" in case], ids=case_id)
def test_what_is_doubted(case):
    prepared = read(saved_as(case), **case.get("settings", {}))
    assert [words for words in case["warns"] if words not in doubts(prepared)] == []
    assert case["warns"] or doubts(prepared) == ""


@pytest.mark.parametrize("name", EXPECTED)
def test_exports(name):
    expected, report = EXPECTED[name], check("--guests", LISTS / name)
    assert all(word in messages_and_hints(report) for word in expected.get("mentions", ()))
    if expected.get("may_ask"):
        report = check("--guests", LISTS / name, "--companions", "none")
    assert report["ok"] == ("error" not in expected)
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
    assert names_in(case(saved.getvalue()).encode(encoding), companions="none") == list(
        map(case, EXPECTED[name]["names"])
    )


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Guest list\nAna Santa Cruz\nBen\nTotal 3", ["Ana Santa Cruz", "Ben"]),
        ("Ana +2 guests\nBen", ["Ana +2", "Ben"]),
        ("Name\nRuiz, Ana\nOkafor, Ben", ["Ruiz, Ana", "Okafor, Ben"]),
        ("Ana\nSam King, Jr.", ["Ana", "Sam King, Jr."]),
        ("Going:\n- Ana\n- Ben\nMaybe:\n- Cho", ["Ana", "Ben"]),
        ("Name,RSVP\nAna,yes\nBen (maybe),no\nCho (vegetarian),yes", ["Ana", "Cho (vegetarian)"]),
        ("1 Ana\n2 Ben", ["Ana", "Ben"]),
        ("Ana\nAna's +1\nBen", ["Ana", "Ana’s +1", "Ben"]),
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
        ("Ruiz,Ana\nOkafor,Ben", "more than one column"),
        ("Ruiz, Ana\nOkafor, Ben", "more than one person"),
        ("Maple Street\n\nAna\nBen", "a column heading, a title or a guest"),
        ("Name,Driving\nAna,yes\nBen,no", "Driving"),
        ("Name,Sitting out?\nAna,x\nBen,", "may be asking who is not coming"),
        ("Name" + ",x" * 500 + "\nAna" + ",y" * 500, "500 columns"),
        ("Name,Notes\nAna,ok\nBen," + "x" * 131_073, "Line 3 of the guest list has a cell over the limit of 131,072"),
        (workbook(Wide={f"{a}{b}1": "Name" for a in "ABCDEFGHIJKLMNOPQRST" for b in ascii_uppercase}), "500 columns"),
        ("Name,RSVP,Status\nAna,yes,going\nBen,no,going", '"RSVP" (B) and "Status" (C)'),
        ("First Name,Last Name,Guest Name\nAna,Ruiz,Sam", "Guest Name"),
        ("Attendance,Response\nRequired,Accepted\nOptional,Declined", "is for names"),
        ("Name,RSVP\nRuiz, Ana,yes", "more cells"),
        ('Name,RSVP\n"Ana,yes\nBen,yes', "Line 2"),
        ("Name,RSVP\nAna,Yes (but not playing)", "doesn't know"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a plain text"),
        (b"%PDF-1.4", "not a plain text"),
        (b"PK\x03\x04 broken", "damaged"),
        ("", "empty"),
        ("Ana\n" * 20_002, "20,000 rows"),
        (workbook(Friday={"A1": "Name", "A2": "Ana"}, Sunday={"A1": "Name", "A2": "Ben"}), '"Friday" and "Sunday"'),
        (workbook(Vast={"A1": "Name", "XFD1048576": "Ana"}), "stray cell"),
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
    assert "100 MB" in messages_and_hints(check("--guests", "bomb.xlsx"))
    assert "10 MB" in messages_and_hints(check("--guests", "huge.csv"))
    assert "2,000" in messages_and_hints(check("--guests", "many.txt"))


def test_going_teaches_an_answer():
    assert check("--guests", LISTS / "unknown-answer.csv", "--going", "With Bells On")["players"] == 4
    assert printkit.plan(guests=(LISTS / "unknown-answer.csv").read_bytes(), going="With Bells On").players == 4
    assert names_in("Name,Odp\nAna,tak\nBen,nie", going=["tak"], not_going=["nie"]) == ["Ana"]
    assert "Ben Okafor" in check("--guests", LISTS / "partiful.csv", "--going", "maybe")["names"]


def test_the_summary_says_who_was_left_out_and_why():
    result = run("make", "--guests", "-", input=(LISTS / "partiful.csv").read_bytes())
    assert "4 players" in result.stdout
    assert 'Left out 3 guests: 1 for "maybe" (Ben Okafor)' in result.stderr


def test_the_report_accounts_for_each_line_and_column():
    Path("list.csv").write_text(
        'Office party\n\nTeam,Name,Email,RSVP\nHR,Ana +1,a@example.org,yes\nHR,Ben,,no\nIT,"Cho\nLi",,\nIT,,,\n'
        "IT,Dev,,yes\n,Total,,\n"
    )
    report = check("--guests", "list.csv")
    assert report["guest_list"]["columns"] == [
        {"letter": "A", "heading": "Team", "use": None},
        {"letter": "B", "heading": "Name", "use": "name"},
        {"letter": "C", "heading": "Email", "use": "email"},
        {"letter": "D", "heading": "RSVP", "use": "answer"},
    ]
    keys = ("line", "last_line", "outcome", "why", "name", "players")
    assert [tuple(line[key] for key in keys) for line in report["guest_list"]["lines"]] == [
        (1, 1, "skipped", "title", "", 0),
        (3, 3, "skipped", "header", "", 0),
        (4, 4, "plays", "said-yes", "Ana", 2),
        (5, 5, "left-out", "said-no", "Ben", 0),
        (6, 7, "left-out", "no-answer", "Cho", 0),
        (6, 7, "left-out", "no-answer", "Li", 0),
        (8, 8, "skipped", "no-name", "", 0),
        (9, 9, "plays", "said-yes", "Dev", 1),
        (10, 10, "skipped", "total", "", 0),
    ]
    assert "@" not in str(report)
    assert 'Read names from "Name" (B), and answers from "RSVP" (D).' in run("make", "--guests", "list.csv").stdout


@pytest.mark.parametrize(
    ("data", "fixes"),
    [
        (
            "Giver,Receiver\nAna,Ben\nBen,Cho",
            [
                *({"name_column": letters, "going": ["line 1"]} for letters in ("A+B", "B+A", "A", "B")),
                *({"name_column": "Giver"}, {"name_column": "Receiver"}),
            ],
        ),
        ("Name,Guest\nAna,Ben\nBen,Cho", [{"name_column": "Name"}, {"name_column": "Guest"}]),
        ("Name,Name\nAna,Ben\nBen,Cho", [{"name_column": "A"}, {"name_column": "B"}]),
        ("Name,Team\n,Ana\n,Ben", [{"name_column": "Team"}]),
        ("Name,Driving\nAna,yes\nBen,no", [{"answer_column": "Driving"}, {"answer_column": "none"}]),
        (
            "Name,RSVP,Status\nAna,yes,going\nBen,no,going",
            [{"answer_column": "RSVP"}, {"answer_column": "Status"}, {"answer_column": "none"}],
        ),
    ],
    ids=ascii,
)
def test_an_ambiguous_table_offers_its_columns(data, fixes):
    assert list(read(data, players=3).findings[0].fixes) == fixes
    assert all(read(data, players=3, **fix).plan for fix in fixes)


@pytest.mark.parametrize("stray", ["Z30000", "AMJ4000", "C1000000", "XFD3", "XFD900"])
def test_a_stray_cell_neither_hides_a_workbook_nor_joins_it(stray):
    table = {"C3": "Name", "D3": "Kiedy", "C4": "Ana", "C5": "Ben", "C6": "Cho", "D4": "yes", "D5": "no", "D6": "yes"}
    guest_list = read(workbook(List={**table, stray: "x"}), answer_column="D").guest_list
    assert (list(map(str, guest_list.going)), guest_list.sheet) == (["Ana", "Cho"], "List")
    assert {entry.row.line for entry in guest_list.entries} == {3, 4, 5, 6, int(stray.lstrip("ACDFJMXZ"))}


def test_a_slow_or_missing_reader_is_not_blamed_on_the_file(monkeypatch):
    data = (LISTS / "office.xlsx").read_bytes()
    monkeypatch.setattr("printkit.inputs.guests.workbook.MOST_SECONDS", 0)
    assert "may be busy" in doubts(read(data))
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    assert "Install printkit again" in doubts(prepare({}, {"guests": data}))


def test_typed_names_are_doubted_too():
    found = problems(players=9, budget=20, names=["Ivo & Petra", "Zoë 🎄", "See you all there!", "Ana +1"])
    assert [(each.code, each.message.split('"')[1]) for each in found] == [
        ("head-count", "Ivo & Petra"),
        ("odd-name", "See you all there!"),
    ]


CELLS = ["Name", "RSVP", "First name", "Last name", "Email", "Ana", "yes", "no", "a@b.org", "2", "+1", "Qty", "x:"]
CELLS += [
    "Ben Cole",
    "To: ",
    "No: ",
    "✅",
    "[ ]",
    "|---|",
    "   ",
    "<c@d.org>",
    "See you there!",
    "sep=;",
    "、",
    "Total",
]
list_like = st.lists(st.sampled_from([*CELLS, *',,,;|\t\n\n\n\n" -']), max_size=30).map("".join)
every_list = [
    case["text"]
    for name in ("misread-lists.json", "more-lists.json", "sure-or-asked.json")
    for case in cases(name)["cases"]
]
lines_of_lists = st.sampled_from([line for text in every_list for line in text.splitlines()])
spliced = st.tuples(st.sampled_from(every_list), st.lists(lines_of_lists, max_size=3)).map(
    lambda parts: "\n".join([parts[0].replace("\r", "\n"), *parts[1]])
)


@settings(max_examples=1000)
@given(list_like | spliced)
def test_every_line_of_a_list_is_accounted_for(text):
    prepared = read(text, players=1)
    if not prepared.guest_list:
        assert "guests" in [problem.setting for problem in problems_in(prepared) if problem.level == "error"]
        return
    entries = prepared.guest_list.entries
    covered = {line for entry in entries for line in range(entry.row.line, entry.row.last_line + 1)}
    filled = {number for number, line in enumerate(text.split("\n"), start=1) if line.strip(' \t,;|"')}
    assert filled <= covered <= set(range(1, text.count("\n") + 2))
    assert sum(entry.players for entry in entries) == len(prepared.party.named_players) + nameless(prepared)


def nameless(prepared):
    return sum(problem.params["count"] for problem in prepared.findings if problem.code == "no-name")


@pytest.mark.slow
@settings(max_examples=1500)
@given(st.binary() | st.text().map(str.encode))
def test_any_bytes_are_read_or_refused_with_a_hint(data):
    assert all(problem.message and problem.hint for problem in problems_in(read(data, players=1)))

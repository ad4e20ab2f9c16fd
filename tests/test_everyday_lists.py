"""Lists as hosts really have them: read right, saved again in other ways, and with their households and companions."""

import csv
import io
from collections import defaultdict
from pathlib import Path

import pytest
from helpers import cases, check, run
from test_guests import expecting_faults, names_in, questions, read

import printkit
from benchmarks.score_lists import Score, score
from printkit.inputs.guests.confirmed_csv import excel_separator

EVERYDAY = cases("everyday-lists.json")["cases"]
FURTHER = cases("further-everyday-lists.json")["cases"]
VARIED = cases("varied-lists.json")["cases"]
PRACTICE = cases("practice-lists.json")["cases"]
SCORING = cases("scoring-lists.json")["cases"]
ALL_LISTS = EVERYDAY + cases("more-everyday-lists.json")["cases"] + FURTHER + VARIED + PRACTICE + SCORING
ZOOM = (
    "Name (Original Name),User Email,Total Duration (Minutes),Guest\n"
    "Ana Ruiz,ana@example.org,61,No\nBen Cole,,58,Yes\nCho Park,,60,Yes\nDev Shah,dev@example.org,44,No"
)
FAMILIES = "Millers: Susan, Tom, Emma (12)\nOkafors: Ben, Ife\nParks: Min\nGrandma Jo\nJeff & Molly"


def households_in(data, **settings):
    members = defaultdict(list)
    for entry in read(data, players=1, **settings).guest_list.entries:
        if entry.household:
            members[entry.household].append(entry.name)
    return list(members.values())


@pytest.mark.parametrize("case", expecting_faults(ALL_LISTS, "known_fault"), ids=lambda case: case["kind"])
def test_an_everyday_list_is_read_right_or_gets_a_fair_question(case):
    assert score(case) in (Score.RIGHT, Score.FAIR_QUESTION)


def test_no_everyday_list_is_misread_and_most_get_no_question():
    assert Score.WRONG not in map(score, ALL_LISTS)
    for some_lists, least in ((EVERYDAY, 54), (FURTHER, 36), (VARIED, 90), (PRACTICE, 170), (SCORING, 108)):
        assert list(map(score, some_lists)).count(Score.RIGHT) >= least


@pytest.mark.parametrize(
    "typed",
    [
        "Your name,Child's name\nMo Farrow,Jalen Farrow\nTom Ito,Emi Ito",
        "Ana\nMaybe:\nBen\nCy",
        "Ana Li,with bells on\nBen Wu,Going\nCy Oz,Maybe",
        "Ana\tBen\tana@example.org\nCho\tDev\tcho@example.org",
        "[1/12/26, 20:14] Ana: who's away? me\n[1/12/26, 20:15] Ben: yes\n[1/12/26, 20:16] Cho: yes",
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_lists_that_only_look_sure(typed):
    assert questions(read(typed))


def resaved(case):
    """Yield the list with other line ends and encodings and, if it is a table, with other separators."""
    text = case["text"].replace("\r\n", "\n")
    for line_end, encoding in (("\r\n", "utf-8-sig"), ("\r", "utf-8"), ("\r\n", "utf-16"), ("\n", "utf-16-be")):
        yield {"text": text.replace("\n", line_end), "encoding": encoding}
    if text.encode("cp1252", errors="replace").decode("cp1252") == text:
        yield {"text": text, "encoding": "cp1252"}
    guest_list = read(text, players=1).guest_list
    if guest_list and guest_list.columns:
        old_separator = max("\t;,|", key=text.count)
        rows = list(csv.reader(io.StringIO(text), delimiter=old_separator))
        for separator in ",;\t|":
            for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_ALL):
                csv.writer(saved := io.StringIO(), delimiter=separator, quoting=quoting).writerows(rows)
                yield {"text": saved.getvalue(), "encoding": "utf-8"}


@pytest.mark.parametrize("case", ALL_LISTS, ids=lambda case: case["kind"])
def test_a_list_that_is_saved_again_is_never_misread_in_silence(case):
    assert [form for form in resaved(case) if score(case | form) is Score.WRONG] == []


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Mom & Dad\nTess & Malik\nLou", ["Mom", "Dad", "Tess", "Malik", "Lou"]),
        (ZOOM, ["Ana Ruiz", "Ben Cole", "Cho Park", "Dev Shah"]),
        ("[Oct 28, 7:02 PM] Ana: I'm in\n[Oct 28, 7:04 PM] Ben: no\n[Oct 29, 8:00 AM] Cho: yes!", ["Ana", "Cho"]),
        ("Ana and Ben can't. Cho and Dev are in.", ["Cho", "Dev"]),
        (FAMILIES, ["Susan", "Tom", "Emma (12)", "Ben", "Ife", "Min", "Grandma Jo", "Jeff", "Molly"]),
        ("Adults:\nIngrid (vegetarian)\nTom - IT\nPaco y Rocío", ["Ingrid", "Tom", "Paco", "Rocío"]),
        ("Doug & Karen Roe\nTom & Mary Beth", ["Doug Roe", "Karen Roe", "Tom", "Mary Beth"]),
        ("Ana\nBen\nCy\n\nNot sure yet\nDi\nEd", ["Ana", "Ben", "Cy"]),
        ("Elf     Team     RSVP\nAna     HR     yes\nBen     IT     no", ["Ana"]),
        ("Dec 12\nAna\nBen", ["Ana", "Ben"]),
        ("Little Helper,Team,Notes\nAna Li,HR,pie\nBen Wu,IT,ham", ["Ana Li", "Ben Wu"]),
        ("Ana Ruiz\tBen Li\tCy Oz", ["Ana Ruiz", "Ben Li", "Cy Oz"]),
        ("Ana + 2 kids\nAbe - Zoe's husband", ["Ana +2", "Abe"]),
        ("Name,RSVP\nAna,Yes\nBen,\n\nYes:,1\nNo:,0", ["Ana"]),
        ("Name,Coming?,Gift exchange?\nAna,yes,yes\nBen,yes,no", ["Ana"]),
        ("Name,Email\nAna,a@example.org\nName,Left at\nAna,9:00", ["Ana"]),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_lists_that_need_no_question(typed, names):
    assert names_in(typed) == names


def test_a_one_letter_and_after_a_surname_may_join_two_people_or_two_surnames():
    typed = "José Ortega y Gasset\nJuan Carlos y Eva"
    (question,) = questions(read(typed))
    assert [names_in(typed, **fix)[:-2] for fix in question.fixes[:2]] == [
        ["José Ortega", "Gasset"],
        ["José Ortega y Gasset"],
    ]


def test_going_makes_a_couple_one_player_and_loses_nobody_else():
    typed = "Mom & Dad\nTess & Malik\nLou"
    assert names_in(typed, going=["Mom & Dad"]) == ["Mom & Dad", "Tess", "Malik", "Lou"]
    assert names_in(typed, going=["Mom", "Tess"]) == ["Mom", "Dad", "Tess", "Malik", "Lou"]
    assert names_in(typed, not_going=["Mom & Dad", "Malik"]) == ["Tess", "Lou"]


@pytest.mark.parametrize(
    ("first", "later", "names"),
    [
        ("Benjamin Okafor", "Ben", []),
        ("Robert Tran", "Bob Tran", []),
        ("dev patle", "Dev Patel", []),
        ("Gwen Salter", "Hugh Salter", ["Gwen Salter"]),
        ("Paul Roe", "Paula Roe", ["Paul Roe"]),
        ("Juan Carlos", "Juan Pablo", ["Juan Carlos"]),
    ],
)
def test_one_email_is_one_person_unless_the_first_names_differ(first, later, names):
    assert names_in(f"Name,Email,RSVP\n{first},x@example.org,yes\n{later},X@Example.org,no") == names


@pytest.mark.parametrize(
    ("typed", "contact"),
    [
        ("Ana <Ana@Example.org>\nBen", "ana@example.org"),
        ("Ana (555) 010-4477\nBen", "5550104477"),
        ("Ana\n555-010-4477\nBen\n555-010-9921", "5550104477"),
        ("Name,Phone\nAna,5550104477", "5550104477"),
        ("Name,Email,Phone\nAna,,555.010.4477\nBen,b@example.org,555.010.9921", "5550104477"),
        ("Name,Order #\nAna,9100231", ""),
        ("From: Ana <ana@example.org>\nYes\nFrom: Ben <ben@example.org>\nNo", "ana@example.org"),
    ],
)
def test_an_entry_has_the_contact_that_the_list_gives(typed, contact):
    assert [entry.contact for entry in read(typed, players=1).guest_list.entries if entry.name == "Ana"] == [contact]


@pytest.mark.parametrize(
    ("typed", "households"),
    [
        (FAMILIES, [["Susan", "Tom", "Emma (12)"], ["Ben", "Ife"], ["Min"], ["Jeff", "Molly"]]),
        ("Roe family\n- Al\n- Bo\n\nLi family\n- Cy", [["Al", "Bo"], ["Cy"]]),
        ("Name,Family\nAl,Roe\nCy,\nBo,Roe", [["Al", "Bo"]]),
        ("Name,RSVP\nAl & Bo,yes\nCy,yes", [["Al", "Bo"]]),
        ("Name,Spouse\nAl,Bo\nCy,\nBo,Al", [["Al", "Bo"]]),
        ("Al & Bo, Cy & Di, Ed, Flo and Gus", [["Al", "Bo"], ["Cy", "Di"]]),
        ("Adults: Al, Bo\nIT: Cy, Di\nKids: Ed, Flo", []),
        ("Coming: Al, Bo and Cy", []),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_households(typed, households):
    assert households_in(typed) == households


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("Name,Adults,Kids\nAna,2,1\nBen,1,0", {"total": "Ana +2|Ben", "extra": "Ana +3|Ben +1", "none": "Ana|Ben"}),
        ("Name,Guests\nAna,2\nBen,", {"extra": "Ana +2|Ben", "total": "Ana +1|Ben", "none": "Ana|Ben"}),
        ("Name,Plus one?\nAna,yes\nBen,no", {"extra": "Ana +1|Ben", "total": "Ana|Ben", "none": "Ana|Ben"}),
        ("Name,Spouse\nAna,Cy\nBen,", {"extra": "Ana|Cy|Ben", "none": "Ana|Ben"}),
        ("Name,Attending\nAl,1\nBo,2\nCy,0", {"total": "Al|Bo +1", "extra": "Al +1|Bo +2", "none": "Al|Bo"}),
        ("Name;RSVP\nAl;Yes, 2 adults\nBo;Yes", {"total": "Al +1|Bo", "extra": "Al +2|Bo", "none": "Al|Bo"}),
        ("Al & Bo x3\nCy", {"total": "Al|Bo +1|Cy", "extra": "Al|Bo +3|Cy", "none": "Al|Bo|Cy"}),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_companions_are_a_question_with_the_likeliest_reading_first(typed, readings):
    (question,) = questions(read(typed, players=9))
    assert question.code == "head-count"
    assert [(fix["companions"], "|".join(names_in(typed, **fix))) for fix in question.fixes] == list(readings.items())


def test_companions_is_a_setting_of_the_command_of_python_and_of_a_party_file():
    Path("list.txt").write_text("Ana x2\nBen\nCho")
    Path("party.toml").write_text('guests = "list.txt"\ncompanions = "extra"')
    assert check("--guests", "list.txt", "--companions", "total")["players"] == 4
    assert check("party.toml")["players"] == 5
    assert printkit.plan(guests=Path("list.txt").read_bytes(), companions="none").players == 3


def test_every_question_comes_in_the_first_round():
    typed = "Name,RSVP,Guests\nChloÃ©,with bells on,2\nBen,yes,0"
    assert sorted(question.code for question in questions(read(typed))) == ["bad-value", "garbled-text", "head-count"]


def test_a_run_of_names_that_cannot_be_read_is_not_skipped_as_a_title():
    assert [question.code for question in questions(read("Al, Bo, 2 from IT, 3 from HR, 1 of theirs\nCy\nDi"))] == [
        "odd-name"
    ]


@pytest.mark.parametrize("name", ["??", "?ukasz Nowak", "Micha? Nowak"])
def test_letters_that_a_spreadsheet_lost_are_a_question(name):
    (question,) = questions(read(f"Name,RSVP\n{name},yes\nAna,yes"))
    assert (question.code, "CSV UTF-8" in question.hint) == ("garbled-text", True)


@pytest.mark.parametrize(
    ("language", "own_region", "separator"),
    [
        *((None, "", ","), (None, "US", ","), (None, "DE", ";"), (None, "ZZ", ","), ("de", "", ";"), ("de", "US", ",")),
        *(("es-MX", "DE", ","), ("es-ES", "US", ";"), ("fr-CA", "", ";"), ("en-CA", "", ","), ("de-CH", "", ";")),
    ],
)
def test_the_separator_is_the_one_that_excel_expects(language, own_region, separator):
    assert excel_separator(language, own_region) == separator


@pytest.mark.parametrize(("language", "separator"), [("en-US", ","), ("de-DE", ";")])
def test_the_written_list_comes_back_with_its_households(language, separator):
    written = run("guests", "-", "--language", language, input=FAMILIES).stdout
    assert written.startswith(separator.join(["Name", "Plays", "Why", "Household"]))
    assert (names_in(written), households_in(written)) == (names_in(FAMILIES), households_in(FAMILIES))


def test_a_line_with_more_names_than_any_party_is_refused():
    Path("list.txt").write_text("Ana, Ben, " * 40_000)
    assert "2,000" in check("--guests", "list.txt")["problems"][0]["message"]


def test_a_household_with_no_label_is_written_under_its_members_names():
    written = run("guests", "-", "--language", "en-US", input="Al & Bo\nCy\nAl & Bo").stdout
    assert [row[-1] for row in csv.reader(io.StringIO(written))][1:] == [*["Al & Bo"] * 2, "", *["Al & Bo (2)"] * 2]

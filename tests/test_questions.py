"""What the reader asks, how a host answers, and how they see and confirm the names in the terminal."""

import csv
import io
import shlex
from pathlib import Path

import pytest
from helpers import check, kit, problems, run, text
from test_guests import names_in, questions, read

import printkit

FORM = (
    'Your name,Are you coming?,"Will you join the gift exchange? (Gifts should not cost over $25)"\n'
    "Ivo,Yes,Yes\nMina,Yes,No\nOtto,Yes,Yes\nLou,No,No\nKit,Yes,Yes\n"
)
TWO_DAYS = "Your name,Coming on Friday?,Coming on Saturday?\n" + FORM.partition("\n")[2]


def saved(content, name="list.txt"):
    Path(name).write_text(content, encoding="utf-8")
    return name


@pytest.mark.parametrize(
    ("typed", "code", "readings"),
    [
        ("Name,RSVP\nAna,tak\nBen,nie", "bad-value", ["Ana Ben", "Ana", "Ben", ""]),
        ("Ana\nBen - pie", "unknown-answer", ["Ana Ben", "Ana"]),
        ("Name,Notes\nAna,\nBen,can't come", "unknown-answer", ["Ana", "Ana Ben"]),
        ("Yes:\nAna\nAfbud:\nBen", "unknown-answer", ["Ana Ben", "Ana", "Ana Ben"]),
        ("Ana ✅\nBen\nCy ❌", "unknown-answer", ["Ana", "Ana Ben"]),
        ("Ana - yes\nBen - yes\nBen - no", "two-answers", ["Ana", "Ana Ben"]),
        ("Maple\n\nAna\nBen", "header-or-guest", ["Ana Ben", "Maple Ana Ben"]),
        ("Ana\nBen\n50 Cent", "odd-name", ["Ana Ben", "Ana Ben 50_Cent"]),
        ("Ana\nCho\nBen/Di", "head-count", ["Ana Cho Ben Di", "Ana Cho Ben/Di", "Ana Cho"]),
        ("Ana ✔\nBen x", "bad-value", ["Ana", "Ana Ben"]),
        ("Ana\nBen x2", "head-count", ["Ana Ben_+1", "Ana Ben_+2", "Ana Ben"]),
        ("Al Li, Bo, Cy\nDi, Ed", "line-break", ["Al_Li Bo Cy_Di Ed", "Al_Li Bo Ed", "Al_Li Bo Cy Di Ed"]),
        ("Ana\nChloÃ©", "garbled-text", ["Ana ChloÃ©", "Ana"]),
        ("Name,Opting out?\nAna,No\nBen,Yes\nCy,", "guessed-column", ["Ana Cy", "Ben", "Ana Ben Cy"]),
        (TWO_DAYS, "bad-value", ["Ivo Mina Otto Kit", "Ivo Otto Kit", "Ivo Mina Otto Lou Kit"]),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_questions_fixes_are_its_readings(typed, code, readings):
    (question,) = questions(read(typed, players=9))
    names = [" ".join(name.replace(" ", "_") for name in names_in(typed, **fix)) for fix in question.fixes]
    assert (question.code, names) == (code, readings)


def test_the_hosts_words_count_for_more_than_ours():
    typed = "Name,Team,RSVP\nAna,Oslo,yes\nBen,Oslo,maybe\nCho,Rome,yes\nDev,Oslo,no\nEli,Oslo,yes\nAna,Oslo,yes"
    assert names_in(typed, going=["maybe", "Dev"], not_going=["rome", "line 7"]) == ["Ana", "Ben", "Dev", "Eli"]
    assert names_in("Mary Lou\nLou\nAna", not_going="Lou") == ["Mary Lou", "Ana"]
    assert names_in("Guest List\nAna\nBen", going="Guest List") == ["Guest List", "Ana", "Ben"]


def test_a_form_with_two_questions_is_settled_by_the_option_that_its_error_gives():
    result = run("make", "--guests", saved(TWO_DAYS))
    assert (result.exit_code, Path("kit.pdf").exists()) == (2, False)
    assert "as in --answer-column" in result.stderr
    result = run("make", "--guests", "list.txt", "--answer-column", "C")
    assert "Playing (3):\n  Ivo    Otto   Kit\nNot playing (2):\n  Mina   Lou\n" in result.stdout
    assert text(Path("kit.pdf").read_bytes()) == text(kit({"players": 3, "names": ["Ivo", "Otto", "Kit"]}))


def test_the_option_in_a_hint_works_as_it_is_written():
    line = "Ask whether Di from the far end of the second floor would like to have a seat at the back of the hall"
    hint = run("check", "--guests", saved(f"Ana\nBen\nCho\n{line}")).stderr
    option = shlex.split(hint[hint.index("--not-going") : hint.index(" if not")])
    assert check("--guests", "list.txt", *option)["names"] == ["Ana", "Ben", "Cho"]


@pytest.mark.parametrize(("count", "listed"), [(60, 60), (61, 16)])
def test_the_terminal_lists_all_of_sixty_and_the_ends_of_more(count, listed):
    names = [f"Guest{number:02}" for number in range(count)]
    shown = run("check", "--guests", saved("\n".join(names)), "--circles", 6).stdout
    assert sum(name in shown for name in names) == listed
    assert (names[0] in shown, names[-1] in shown, max(map(len, shown.splitlines()[:9])) <= 80) == (True, True, True)


def test_the_list_is_written_out_with_its_doubts_and_comes_back_mended():
    typed = "Gift swap\nAna +1 <ana@example.org>\nBen - flu\nCho - no\nDev\nDev's +1\nThe Roes\n555-010-4477"
    result = run("guests", saved(typed))
    assert list(csv.reader(io.StringIO(result.stdout))) == [
        ["Name", "Plays", "Why"],
        ["Gift swap", "no", "Skipped: a title"],
        ["Ana +1", "yes", "Plays"],
        ["Ben", "?", 'Unsure: the list says "flu"'],
        ["Cho", "no", 'Left out: "no"'],
        ["Dev", "yes", "Plays"],
        ["Dev’s +1", "yes", "Plays"],
        ["The Roes", "?", "Unsure: more than one person?"],
        ["", "yes", "Plays"],
    ]
    assert (result.exit_code, "To check: 2 rows" in result.stderr) == (0, True)
    report = check("--guests", saved(result.stdout.replace("Roes,?", "Roes,yes").replace(",", ";"), "mended.csv"))
    assert (report["players"], report["names"]) == (6, ["Ana", "Ana’s guest", "Dev", "Dev’s guest", "The Roes"])
    assert any(
        'neither yes nor no under "Plays", so they don\'t play: "Ben"' in each["message"] for each in report["problems"]
    )


def test_a_name_that_a_spreadsheet_would_run_stays_text_and_comes_back():
    names = ["=1+1", "=SUM(A1)", "+Ana", "-Ben", "@Cho", "'=Dev", "'Eli", "Total", "1. Fay"]
    typed = "Name,Plays,Why\n" + "".join(f"{chr(39) * name.startswith(chr(39) + '=')}{name},yes,\n" for name in names)
    assert run("guests", saved(typed), "-o", "out.csv").exit_code == 0
    cells = [row[0] for row in csv.reader(io.StringIO(Path("out.csv").read_text(encoding="utf-8-sig")))]
    assert [cell for cell in cells if cell[0] in "=+-@"] == []
    assert check("--guests", "out.csv")["names"] == names


def test_the_list_is_not_written_over_a_file_or_without_its_names():
    assert run("guests", saved("Ana\nBen"), "-o", "list.txt").exit_code == 1
    assert Path("list.txt").read_text() == "Ana\nBen"
    result = run("guests", saved("Name,Guest\nAna,Ben"))
    assert (result.exit_code, result.stdout, "--name-column" in result.stderr) == (2, "", True)
    assert "Ben,yes" in run("guests", "list.txt", "--name-column", "B").stdout


def test_typed_names_are_never_asked_about_and_lose_only_what_is_no_name():
    typed = ["Ana & Ben", "50 Cent", "~Cho (host)", "Dev - organizer", "Wang, You", "Eli - no"]
    assert printkit.plan(names=typed).names == ("Ana & Ben", "50 Cent", "Cho", "Dev", "Wang, You", "Eli - no")


def test_a_plus_one_is_translated_and_a_name_that_looks_like_one_is_not():
    party = {"players": 4, "names": ["Ana +1", "Bob’s guest", "Cho's +1"], "language": "de"}
    roster = text(kit(party, only="roster"))
    assert ("Bob’s guest" in roster, roster.count("’s guest"), roster.count("Ana")) == (True, 1, 2)
    assert printkit.plan(**party).names == ("Ana", "Ana’s guest", "Bob’s guest", "Cho’s guest")


def test_a_misspelt_name_to_leave_out_is_pointed_out():
    (problem,) = problems(guests=b"Ana\nBen\nCho\nMina", not_going="Mnia", budget=20, variants="two-gifts")
    assert (problem.code, problem.setting) == ("no-effect", "not_going")

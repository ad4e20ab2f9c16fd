"""What a host meets on first using the command: a second guest list, casual lists, and slips in typing."""

import json
from pathlib import Path

import pytest
from helpers import check, messages_and_hints, run
from test_guests import names_in, questions, read

OLD = "Name,RSVP\nAna Ruiz,yes\nBen Ode,yes\nCho Kim,maybe\nDev Rao,yes\nEli Fox,yes\nFay Wu,yes"
CHO_SAYS_NO = OLD.replace("maybe", "no")
CHAT = "[12/3/27, 6:02:10 PM] Marcus: I am in!\n[12/3/27, 6:03:45 PM] Priya: {}\n[12/3/27, 6:08:00 PM] Dan: yes"
SAVED_NAMES = ("--name", "Ana Ruiz", "--name", "Cho Kim", "--name", "Host Hal")
WITHOUT_CHO = ["Ana Ruiz", "Ben Ode", "Dev Rao", "Eli Fox", "Fay Wu"]


@pytest.fixture(autouse=True)
def lists():
    Path("old.csv").write_text(OLD)
    Path("new.csv").write_text(CHO_SAYS_NO)


def warnings_in(report):
    return [problem for problem in report["problems"] if problem["level"] == "warning"]


def refusal(*arguments):
    """Return what a refused command prints, without the box that a usage error is wrapped in."""
    result = run(*arguments)
    assert result.exit_code == 2
    return " ".join(result.output.replace("│", " ").split())


def test_a_no_on_a_newer_list_wins_over_the_party_files_going():
    run("init", "party.toml", "--guests", "old.csv", "--going", "Cho Kim")
    for report in (check("party.toml"), check("party.toml", "--guests", "./old.csv")):
        assert "Cho Kim" in report["names"]
        assert warnings_in(report) == []
    report = check("party.toml", "--guests", "new.csv")
    assert report["names"] == WITHOUT_CHO
    assert '--going "Cho Kim"' in warnings_in(report)[0]["hint"]
    assert "Cho Kim" in check("party.toml", "--guests", "new.csv", "--going", "Cho Kim")["names"]


@pytest.mark.parametrize("naming", [("--going", "Cho Kim"), ("--going", "line 4"), ("--name", "Cho Kim")])
def test_overruling_a_clear_no_is_never_silent(naming):
    report = check("--guests", "new.csv", *naming)
    assert "Cho Kim" in report["names"]
    assert 'has a no for "Cho Kim"' in warnings_in(report)[0]["message"]


@pytest.mark.parametrize("answer", ["maybe", "haven't heard", "no reply", ""])
def test_an_open_answer_is_overruled_with_no_warning(answer):
    Path("new.csv").write_text(OLD.replace("maybe", answer))
    assert warnings_in(check("--guests", "new.csv", "--going", "Cho Kim")) == []


def test_answers_add_to_the_party_files_and_win_over_its_opposite():
    run("init", "party.toml", "--guests", "old.csv", "--not-going", "Ben Ode", "--going", "maybe")
    assert check("party.toml", "--not-going", "Eli Fox")["names"] == ["Ana Ruiz", "Cho Kim", "Dev Rao", "Fay Wu"]
    assert check("party.toml", "--going", "ben ode", "--not-going", "Maybe")["names"] == WITHOUT_CHO


def test_saved_names_are_merged_with_a_newer_list():
    run("init", "party.toml", *SAVED_NAMES)
    report = check("party.toml", "--guests", "new.csv")
    assert sorted(report["names"]) == [*WITHOUT_CHO, "Host Hal"]
    assert [warning["message"] for warning in warnings_in(report)] == [
        "Not on this guest list, and still playing: Host Hal."
    ]


def test_a_kits_names_are_merged_with_a_list_that_init_is_given():
    run("make", *SAVED_NAMES)
    run("init", "party.toml", "--from", "kit.pdf", "--guests", "new.csv")
    assert check("party.toml")["names"] == [*WITHOUT_CHO, "Host Hal"]


@pytest.mark.parametrize(
    ("last_lines", "names"),
    [
        ("priya s +1", ["priya s +1"]),
        ("ben x\namy n\nchris y", ["ben x", "amy n", "chris y"]),
        ("noah j w/ girlfriend", ["noah j +1"]),
        ("amy n - no\nben x (vegan)", ["ben x"]),
        ("amy n & ben x", ["amy n", "ben x"]),
    ],
)
def test_a_last_letter_is_an_initial_among_other_initials(last_lines, names):
    assert names_in(f"sarah k\nmike t\ntom r\n{last_lines}") == ["sarah k", "mike t", "tom r", *names]


def test_initials_are_judged_by_the_list_in_a_table_too():
    typed = "Name,RSVP\nsarah k,yes\nmike t,yes\nben x,yes\npriya s +1,yes\namy n,no"
    assert names_in(typed) == ["sarah k", "mike t", "ben x", "priya s +1"]


def test_among_initials_a_letter_between_two_names_may_be_one_too():
    typed = "sarah k\nmike t\nli y wang"
    (question,) = questions(read(typed))
    assert [names_in(typed, **fix)[2:] for fix in question.fixes[:2]] == [["li", "wang"], ["li y wang"]]


def test_letters_that_may_all_be_answers_are_not_taken_as_initials():
    assert questions(read("ana y\nben n\ncho m\ndev y"))


@pytest.mark.parametrize(
    ("line", "name"),
    [("priya s +1", "priya s +1"), ("noah j w/ girlfriend", "noah j +1"), ("ava c no plus one", "ava c")],
)
def test_a_doubtful_line_that_plays_keeps_its_plus_one_apart(line, name):
    prepared = read(f"Ana\nBen\n{line}\nCho", going=[line])
    assert questions(prepared) == []
    assert str(prepared.guest_list.going[2]) == name
    assert prepared.party.people.head_count == 4 + ("+1" in name)


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("yes! bringing Raj too", "Raj"),
        ("yes, I'll bring Raj", "Raj"),
        ("yes! bringing raj too", "raj"),
        ("yes\n[12/3/27, 6:04:00 PM] Priya: oh, bringing Raj", "Raj"),
        ("sí, llevo a Raj", "Raj"),
    ],
)
def test_someone_whom_a_speaker_brings_is_asked_about(said, name):
    (question,) = questions(read(CHAT.format(said)))
    assert names_in(CHAT.format(said), **question.fixes[0]) == ["Marcus", "Priya", name, "Dan"]


@pytest.mark.parametrize("said", ["yes! bringing chips too", "yes! bringing Brownies", "yes, bringing a gift"])
def test_a_thing_that_a_speaker_brings_is_not(said):
    assert names_in(CHAT.format(said)) == ["Marcus", "Priya", "Dan"]


def test_a_question_about_a_message_names_its_speaker():
    report = json_for(CHAT.format("who's in for the 17th?"))
    assert "Priya: who's in for the 17th?" in report["problems"][0]["message"]
    assert "--going Priya if so" in report["problems"][0]["hint"]


def json_for(text, *options):
    Path("list.txt").write_text(text)
    return check("--guests", "list.txt", *options)


def test_the_hint_for_an_update_says_how_to_add_and_remove_a_name():
    update = "update: Ben dropped out, Gus is taking his spot"
    typed = f"Ana\nBen\nCho\n\n{update}"
    assert f'--not-going "{update}" --name Gus' in messages_and_hints(json_for(typed))
    assert "give their name with --not-going" in messages_and_hints(json_for(typed))
    answers = ("--not-going", update, "--name", "Gus", "--not-going", "Ben")
    assert json_for(typed, *answers)["names"] == ["Ana", "Cho", "Gus"]


@pytest.mark.parametrize(
    ("command", "option"), [("check", "--guests"), ("make", "--logo"), ("make", "-o"), ("init", "--from")]
)
def test_an_option_that_takes_one_file_refuses_two(command, option):
    assert f"{option} takes one file" in refusal(command, option, "old.csv", option, "new.csv")


@pytest.mark.parametrize("command", ["check", "init"])
@pytest.mark.parametrize("title", ["Maple Street", "Maple Street Party"])
def test_a_value_without_its_quotes_is_shown_with_them(command, title):
    assert f'--title "{title}"' in refusal(command, "--title", *title.split(), "--players", "8")


@pytest.mark.parametrize("text", [OLD, "Ana\nBen\nCho", "Ana, Ben, Cho", CHAT])
def test_a_guest_list_in_place_of_a_party_file_is_recognised(text):
    Path("list.csv").write_text(text)
    assert "looks like a guest list, and not a party file. Put --guests" in refusal("make", "list.csv")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (("--name", "Ana, Ben, Cho"), "one --name for each person: --name Ana --name Ben --name Cho"),
        (("--name", "Ana, Ben"), "--name Ana --name Ben"),
        (("--guests", "old.csv", "--players", "3"), "but the guest list has 5"),
        (("--guests", "old.csv"), "--going maybe"),
        (("--guests", "new.csv"), 'coming after all, name them, as in --going "Cho Kim"'),
    ],
)
def test_a_message_says_what_to_type(options, words):
    assert words in messages_and_hints(check(*options))


@pytest.mark.parametrize("typed", ["Ben", "Ben Odee"])
def test_a_name_that_selects_nobody_gets_the_listed_name_as_its_fix(typed):
    (warning,) = warnings_in(check("--guests", "old.csv", "--not-going", typed))
    assert warning["fixes"][0] == {"not_going": ["Ben Ode"]}
    assert 'Did you mean "Ben Ode"?' in warning["hint"]


def test_a_saved_line_number_is_not_applied_to_another_list():
    Path("old.txt").write_text("Ana\nBen\nCho\nDev\n")
    Path("new.txt").write_text("Eli\nFay\nGus\nHana\n")
    Path("party.toml").write_text('guests = "old.txt"\nnot_going = ["line 2"]\n')
    assert json.loads(run("check", "party.toml", "--json").stdout)["names"] == ["Ana", "Cho", "Dev"]
    newer = json.loads(run("check", "party.toml", "--guests", "new.txt", "--json").stdout)
    assert newer["names"] == ["Eli", "Fay", "Gus", "Hana"]


def test_a_saved_line_number_applies_to_its_own_list_under_any_path():
    Path("list.txt").write_text("Ana\nBen\nCho\nDev\n")
    Path("party.toml").write_text('guests = "list.txt"\nnot_going = ["line 2"]\n')
    for path in ("list.txt", "./list.txt", Path("list.txt").resolve()):
        assert json.loads(run("check", "party.toml", "--guests", path, "--json").stdout)["names"] == [
            "Ana",
            "Cho",
            "Dev",
        ]


def test_init_saves_who_was_on_a_line_so_that_a_new_row_above_drops_nobody_else():
    Path("list.txt").write_text("Ana\nBen & Bea\nCho\nDev\n")
    assert run("init", "--guests", "list.txt", "--not-going", "line 2").exit_code == 0
    Path("list.txt").write_text("Eli\nAna\nBen & Bea\nCho\nDev\n")
    assert json.loads(run("check", "party.toml", "--json").stdout)["names"] == ["Eli", "Ana", "Cho", "Dev"]


@pytest.mark.parametrize(
    ("note", "companion"),
    [("bringing Raj", "Raj"), ("+1", "Cho’s guest"), ("bringing chili", None), ("+1 415 555 0123", None)],
)
def test_a_companion_in_a_column_of_notes_is_asked_about(note, companion):
    Path("list.csv").write_text(f"Name,RSVP,Notes\nAna,Yes,\nBen,Yes,vegan\nCho,Yes,{note}\nDev,No,{note}\n")
    assert run("check", "--guests", "list.csv").exit_code == (2 if companion else 0)
    answers = ["--companions", "extra", *(["--going", "Raj"] if companion == "Raj" else [])]
    names = json.loads(run("check", "--guests", "list.csv", *answers, "--json").stdout)["names"]
    assert names == ["Ana", "Ben", "Cho", *filter(None, [companion])]

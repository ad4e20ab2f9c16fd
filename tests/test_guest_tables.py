"""Tables whose columns or repeated rows are easily misread."""

import pytest
from helpers import problems_in
from test_guests import doubts, names_in, questions, read, readings


def at_one_email(earlier, later, answer="yes"):
    return f"Name,Email,RSVP\n{earlier},k@example.org,yes\n{later},k@example.org,{answer}\n"


def offered(text):
    assert questions(read(text, players=1))
    return list(readings({"text": text}, {}))


def test_a_rosters_players_are_not_taken_for_their_parents():
    roster = "First,Last,{}\nKaylee,Brubaker,Todd Brubaker\nAmaya,Cisneros,Irma Cisneros\n"
    children = ["Kaylee Brubaker", "Amaya Cisneros"]
    assert names_in(roster.format("Contact 1 Name")) == children
    assert offered(roster.format("Mother's name"))[0] == children


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("Katie Lee", "Kaite Lee"),
        ("Jon Smyth", "John Smyth"),
        ("Chris Lee", "Christine Lee"),
        ("Katie Smith", "Katie Simth"),
        ("John", "John Lee Jr."),
    ],
)
def test_like_names_at_one_email_are_asked_about(earlier, later):
    assert offered(at_one_email(earlier, later, "no")) == [[], [earlier]]
    assert offered(at_one_email(earlier, later))[:3] == [[later], [earlier], [earlier, later]]


@pytest.mark.parametrize(
    "names", [["John Lee", "John Lee Jr."], ["John Lee Sr.", "John Lee III"], ["Paul Lee", "Paula Lee"]]
)
def test_a_family_may_share_an_email(names):
    assert names_in(at_one_email(*names)) == names


@pytest.mark.parametrize("setting", ["going", "not_going"])
@pytest.mark.parametrize("contact", ["jo@example.org", "555-010-0199"])
def test_a_contact_cannot_pick_out_a_guest(setting, contact):
    prepared = read("Name,Email\nJo,jo@example.org\nAl,al@example.org\n", **{setting: [contact]})
    assert [each.setting for each in problems_in(prepared) if each.level == "error"] == [setting]
    assert "Give their name" in doubts(prepared)
    assert contact not in repr(problems_in(prepared))


def test_a_spouse_with_a_row_of_their_own_is_counted_once():
    text = "Name,Spouse\nAna Ruiz,Ben\nBen Ruiz,\nCho Park,Dev\nDev Rao,Cho\n"
    assert names_in(text) == ["Ana Ruiz", "Ben Ruiz", "Cho Park", "Dev Rao"]
    households = [entry.household for entry in read(text, players=1).guest_list.entries if entry.players]
    assert households[0] == households[1] != households[2] == households[3]


def test_a_spouse_is_not_taken_for_a_stranger_with_their_first_name():
    assert offered("Name,Spouse\nAna Ruiz,Ben\nBen Fox,\n")[0] == ["Ana Ruiz", "Ben", "Ben Fox"]


def test_a_note_may_take_back_half_of_a_couples_yes():
    assert offered("Name,RSVP,Notes\nAna & Ben,yes,Ben can't come\nCho,yes,\n")[0] == ["Ana", "Cho"]


def test_a_question_names_the_column_that_raised_it():
    (question,) = questions(read("Name,Attending,Gift exchange\nAna,Yes,Yes\nCho,No,Yes\n", players=1))
    assert "Attending" in question.message


@pytest.mark.parametrize(
    "text",
    [
        "What is your name?,Will you play?\nOpen-Ended Response,Response\nAna,Yes\nBen,Yes\nCho,Yes\nDev,No\n",
        "Name,Playing\nAna,checked\nBen,checked\nCho,checked\nDev,\n",
        "Name,Private\nAna,False\nBen,False\nCho,False\n",
        "Name,Join month\nAna,4\nBen,9\nCho,1\n",
        "Name,Status,Balance Due\nAna,Active,$0.00\nBen,Active,$0.00\nCho,Active,$0.00\nDev,Canceled,$0.00\n",
    ],
)
def test_an_exports_own_rows_and_columns_raise_no_question(text):
    assert names_in(text) == ["Ana", "Ben", "Cho"]


@pytest.mark.parametrize("heading", ["List name", "Group", "Labels", "Household", "Ticket type"])
def test_rsvps_are_noticed_under_any_heading(heading):
    text = f"Name,{heading}\nAna,Going\nBen,Going\nCho,Not going\n"
    assert next(readings({"text": text}, {})) == ["Ana", "Ben"]


def test_a_column_for_coming_and_one_for_not_coming_are_one_answer():
    assert names_in("Name,Attending,Not attending\nAna,x,\nBen,,x\nCho,x,\n") == ["Ana", "Cho"]


def test_a_named_plus_one_plays_unless_companions_is_none():
    text = "Name,Plus one\nAna,Cy Roe\nBen,\n"
    assert (names_in(text), names_in(text, companions="none")) == (["Ana", "Cy Roe", "Ben"], ["Ana", "Ben"])


def test_leaving_out_a_guest_keeps_the_rows_that_mention_them():
    assert names_in("Name,Manager\nAna,\nBen,Ana\nCho,Ana\n", not_going=["Ana"]) == ["Ben", "Cho"]

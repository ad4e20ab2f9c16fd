"""A guest list's columns fill the settings `wishes` and `remote`."""

import tomllib
from pathlib import Path

import pytest
from helpers import check, problems, run

import printkit
from printkit.party.player import LONGEST_WISHES


def table(heading, *cells):
    """Return a list of four guests who all come, with one more column."""
    names = ["Ana Ruiz", "Ben Okafor", "Cho Park", "Dev Shah"]
    rows = [f'{name},yes,"{cell}"' for name, cell in zip(names, [*cells, "", "", ""], strict=False)]
    return "\n".join([f'Name,RSVP,"{heading}"', *rows]).encode()


def wishes_of(guests, **settings):
    """Return each player's wishes in a draw with this guest list."""
    plan = printkit.plan(preset="secret-santa", guests=guests, **settings)
    return [player.wishes for player in plan.party.named_players]


def remote_of(guests, **settings):
    """Return the names of those who join by video in a steal game with this guest list."""
    plan = printkit.plan(guests=guests, **settings)
    return [plan.names[index] for index in sorted(plan.party.people.remote)]


@pytest.mark.parametrize(
    "heading",
    [
        "Wishes",
        "Wish list (optional)",
        "Gift ideas for your Secret Santa",
        "What would you like to receive?",
        "Wunschzettel",
        "Lista de deseos",
        "Idées cadeaux",
        "Sugestão de presente",
    ],
)
def test_a_column_of_wishes_fills_them(heading):
    assert wishes_of(table(heading, "socks, size 38", "", "tea\na novel")) == ["socks, size 38", "", "tea; a novel", ""]


@pytest.mark.parametrize(
    ("heading", "cells"),
    [("Dietary wishes", ["vegan"]), ("Notes", ["socks"]), ("Have you sent a wish list?", ["yes", "yes", "yes", "yes"])],
)
def test_other_columns_are_not_wishes(heading, cells):
    assert wishes_of(table(heading, *cells)) == [""] * 4


def test_a_wish_is_never_taken_for_an_answer_or_a_companion():
    cells = ["no candles", "can't go wrong with tea", "something for me and my wife", "maybe a book"]
    assert wishes_of(table("Wishes", *cells)) == cells


def test_wishes_keep_a_shops_link_and_an_isbn_and_lose_contacts():
    kept = ["https://example.org/list/4155550123", "the book with ISBN 978-0-00-000000-2"]
    cut = ["socks […]", "tea […]"]
    assert wishes_of(table("Wishes", *kept, "socks ben@example.org", "tea 415 555 0123")) == [*kept, *cut]


@pytest.mark.parametrize(
    "link",
    ["https://example.org/?to=dev@example.org", "https://example.org/dev%40example.org", "https://wa.me/14155550102"],
)
def test_a_link_that_holds_a_contact_is_left_out_of_wishes(link):
    assert wishes_of(table("Wishes", f"socks {link}", "tea"))[:2] == ["socks […]", "tea"]


def test_typed_wishes_replace_those_on_the_list():
    assert wishes_of(table("Wishes", "socks", "tea"), wishes=["ana ruiz: a hat"])[:2] == ["a hat", "tea"]


def test_long_wishes_are_cut_with_a_warning():
    guests = table("Wishes", "socks " * 100)
    assert len(wishes_of(guests)[0]) == LONGEST_WISHES
    (warning,) = [found for found in problems(preset="secret-santa", guests=guests) if found.code == "left-off"]
    assert "Ana Ruiz" in warning.message


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Remote?", ["no", "yes", "", "no"]),
        ("Joining by video?", ["No", "Yes", "No", "No"]),
        ("How will you join?", ["In person", "On Zoom", "In person", ""]),
        ("In person or remote?", ["", "remote"]),
        ("Teilnahme", ["vor Ort", "per Video", "vor Ort", "vor Ort"]),
        ("Modalidad", ["presencial", "en línea", "presencial", "presencial"]),
        ("Participation", ["sur place", "à distance", "sur place", "sur place"]),
    ],
)
def test_a_column_says_who_is_remote(heading, cells):
    guests = table(heading, *cells)
    assert len(printkit.plan(guests=guests).names) == 4
    assert remote_of(guests) == ["Ben Okafor"]


@pytest.mark.parametrize(
    ("heading", "cells"),
    [("Paid online?", ["yes", "yes"]), ("Gift ideas", ["video game", "online voucher"]), ("Notes", ["I work remote"])],
)
def test_other_columns_make_nobody_remote(heading, cells):
    assert remote_of(table(heading, *cells)) == []


def test_the_host_is_told_who_is_remote_and_can_overrule_the_column():
    guests = table("Remote", "no", "yes", "no", "no")
    (advice,) = [found for found in problems(guests=guests) if found.code == "remote-column"]
    assert "Ben Okafor" in advice.message
    assert remote_of(guests, **advice.fixes[0]) == []
    assert remote_of(guests, remote=["Dev Shah"]) == ["Ben Okafor", "Dev Shah"]


def test_a_lone_column_about_video_is_not_taken_for_who_plays():
    guests = b"Name,Joining by video?\nAna,no\nBen,yes\nCho,no"
    assert {"answer_column": "none"} in problems(guests=guests)[0].fixes
    assert remote_of(guests, answer_column="none") == ["Ben"]


def test_the_right_namesake_is_remote():
    guests = b"Name,Email,Remote\nSam,a@example.org,no\nAna,b@example.org,no\nSam,c@example.org,yes\n"
    assert printkit.plan(guests=guests).party.people.remote == {2}


def test_a_game_with_no_use_for_a_column_says_nothing_of_it():
    guests = b"Name,Wishes,Remote\nAna,socks,no\nBen,tea,yes\nCho,,no\nDev,,no"
    assert problems(preset="dice-chart", guests=guests, budget="$20") == ()


def test_the_corrected_csv_and_a_saved_party_keep_both_columns():
    Path("rsvp.csv").write_text("Name,Wishes,Remote\nAna,=socks,no\nBen,tea,yes\nCho,,no\nDev,,no")
    assert run("guests", "rsvp.csv", "-o", "checked.csv").exit_code == 0
    checked = Path("checked.csv").read_bytes()
    assert b"'=socks" in checked
    assert (wishes_of(checked), remote_of(checked)) == (["=socks", "tea", "", ""], ["Ben"])

    run("init", "santa.toml", "--preset", "secret-santa", "--guests", "-", input=checked)
    assert tomllib.loads(Path("santa.toml").read_text())["wishes"] == ["Ana: =socks", "Ben: tea"]
    assert check("santa.toml")["ok"]


def test_the_command_says_where_it_read_the_wishes():
    Path("rsvp.csv").write_bytes(table("Wish list", "socks"))
    shown = run("check", "--preset", "secret-santa", "--guests", "rsvp.csv").output
    assert 'Read wishes from "Wish list" (C).' in shown.replace("“", '"').replace("”", '"')
    assert "socks" not in shown

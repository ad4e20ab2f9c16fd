"""The pieces that stand alone: the invitation, its cards and the one-sheet."""

import re
from dataclasses import replace

import preflight
import pypdfium2
import pytest
from helpers import URL, kit, pages, pictures, planned, run, text, valid_rules, with_rules
from hypothesis import given, settings

import printkit
from printkit.game.steal.rules import Ending, Order, Take
from printkit.words.families import game_words
from printkit.words.steal.one_sheet import brief_rules

EVENT = {
    "title": "Book Club",
    "date": "2026-12-18",
    "place": "12 Maple Street",
    "host": "Ana & <b>Ben</b>",
    "arrive": "from 6:30",
    "start": "7pm",
    "rsvp_by": "2026-12-11",
    "note": "There will be soup.",
    "budget": "20 USD",
    "url": URL,
}
OPTIONS = [word for name, value in EVENT.items() for word in (f"--{name.replace('_', '-')}", value)]
TOLD = [
    *("Book Club", "Friday, December 18, 2026", "12 Maple Street", "Hosted by Ana & <b>Ben</b>", "Arrive from 6:30"),
    *(
        "starts at 7:00pm",
        "reply by Friday, December 11",
        "There will be soup.",
        "Spend about $20",
        "or steal one",
        URL,
    ),
]
NAMES = ["Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus"]


@pytest.mark.parametrize(("piece", "copies"), [("invitation", 1), ("invitation-cards", 2)])
def test_an_invitation_tells_it_all_with_no_head_count(piece, copies):
    assert run("make", *OPTIONS, "--only", piece).exit_code == 0
    (sheet,) = pages("kit.pdf")
    assert {words: sheet.count(words) for words in TOLD} == dict.fromkeys(TOLD, copies)
    assert preflight.scan(pictures("kit.pdf")[0].convert("L")) == [URL] * copies
    assert sheet == text(kit(EVENT, only=piece))


def test_the_text_tells_the_same_with_no_head_count():
    said = run("text", "invitation", *OPTIONS, "--name", "Ana").stdout
    assert [words for words in TOLD if words not in said] == []
    assert said == printkit.text(planned(players=12, **EVENT), "invitation") + "\n"


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ({"arrive": "6:30pm"}, "Arrive at 6:30pm"),
        ({"rsvp_by": "by Friday"}, "Please reply by Friday"),
        ({"host": "Hosted by Ana"}, "Hosted by Ana"),
    ],
)
def test_details_read_well_as_people_type_them(typed, line):
    assert line in printkit.text(planned(players=12, **typed), "invitation").splitlines()


def test_an_invitation_that_says_neither_when_nor_where_has_lines_for_them():
    assert ["When Where" in text(kit(party, only="invitation")) for party in ({}, {"place": "Ours"})] == [True, False]


def test_everything_else_still_needs_players():
    for command in (["text", "rules"], ["make"], ["check"], ["make", "--only", "invitation,tags"]):
        assert "players" in run(*command, *OPTIONS).stderr
        assert run(*command, *OPTIONS).exit_code == 2
    assert run("make", "--only", "invitation", "--variant", "regift", "--budget", "min 20").exit_code == 2
    with pytest.raises(printkit.InvalidParty, match="missing"):
        printkit.plan(**EVENT)


def test_cards_that_cannot_hold_it_all_become_a_page():
    party = {**EVENT, **dict.fromkeys(("title", "place", "host", "arrive", "gift_theme"), "Word " * 40)}
    party |= {"note": "Soup " * 80, "url": URL + "x" * 900}
    printed = text(kit(party, only="invitation-cards"))
    assert (printed.count("Soup"), printed.count("Word")) == (80, 200)


def test_the_one_sheet_prints_the_order_that_a_list_would_and_leaves_the_plan_alone():
    party = {"names": NAMES, "players": 8, "title": "Ours", "start": "7pm", "url": URL}
    (order,) = planned(**party, rules={"order": "list"}).order_of_play
    (sheet,) = pages(kit(party, only="one-sheet"))
    assert re.findall(rf"(\d) ({'|'.join(NAMES)})", sheet) == [(str(n), name) for n, name in enumerate(order, 1)]
    assert len(re.findall(r"by 7:\d\dpm", sheet)) == 4
    assert not re.search(r"(?i)slip|bowl|draw|\btag|number 1", sheet)
    assert preflight.scan(pictures(kit(party, only="one-sheet"))[0].convert("L")) == [URL]
    assert (planned(**party).rules.order, planned(**party).order_of_play) == ("numbers", ())


def test_the_one_sheet_follows_seats_laps_and_circles():
    party = {"names": NAMES[:3], "players": None, "shuffle": "none"}
    assert "Ana" not in text(kit(party | {"rules": {"order": "seats"}}, only="one-sheet"))
    snaking = text(kit(party | {"rules": {"gifts_each": 2, "snake": True}}, only="one-sheet"))
    assert re.findall("Ana|Ben|Cho", snaking) == ["Ana", "Ben", "Cho", "Cho", "Ben", "Ana"]
    first, second = pages(kit(party | {"names": NAMES, "circles": 2}, only="one-sheet"))
    assert ("Circle A" in first, re.findall("|".join(NAMES), second)) == (True, NAMES[1::2])


@pytest.mark.parametrize("large_print", [False, True])
def test_a_one_sheet_with_every_limit_still_has_room_for_names(large_print):
    limits = dict.fromkeys(("freeze", "steals_per_player", "robbed_limit"), 6)
    party = {"names": ["Wilhelmina", "W" * 100], "players": 5, "rules": limits, "start": "7:30 p.m."}
    pdf = kit(party, only="one-sheet", large_print=large_print, paper="a4")
    assert list(preflight.faults(pdf)) == []
    assert ("Wilhelmina" in text(pdf), text(pdf).count("p.m.")) == (True, 5)


def test_a_long_one_sheet_carries_over_with_every_gift():
    sheets = pages(kit({"players": 70}, only="one-sheet"))
    assert all(sheet.count("ORDER OF PLAY") == 1 for sheet in sheets)
    large = pages(kit({"minutes": 60, "url": URL, "title": "Ours"}, only="one-sheet", large_print=True))
    assert max(sheet.count("Order of play") for sheet in large) == 1
    assert all(re.search(rf" {number} (by \d+ min )?{number}\b", " ".join(sheets)) for number in range(1, 71))


@pytest.mark.parametrize(
    ("order", "others", "is_conflict"),
    [
        ("numbers", "rules", True),
        ("coin-flip", "guide", True),
        ("numbers", "tags,timing,invitation", False),
        ("list", "rules,guide,roster", False),
        ("seats", "rules", False),
    ],
)
def test_the_one_sheet_goes_with_no_piece_that_calls_for_a_draw(order, others, is_conflict):
    result = run("make", "--players", 6, "--rule", f"order={order}", "--only", f"one-sheet,{others}")
    assert ("The one-sheet can't be printed with" in result.stderr, result.exit_code) == (is_conflict, 2 * is_conflict)


@settings(max_examples=300)
@given(valid_rules)
def test_the_rules_in_brief_are_still_this_games(rules):
    rules = replace(rules, order=Order.LIST)
    said, idle = " ".join(brief_rules(game_words(with_rules(planned(players=12), rules)))), rules.idle_rules()
    phrases = {
        "freeze": "and it’s frozen",
        "once_per_round": "A stolen gift is safe",
        "chain_limit": "in a row|in return",
        "steals_per_player": "each, for the whole game",
        "robbed_limit": "Nobody can steal from you",
        "dice": "roll",
        "blind_last": "laim",
        "move_seconds": "seconds",
        "fair_play": "teaming up",
        "ending_takes_frozen": "may take a frozen|Even a frozen",
        "ending_if_unrobbed": "never robbed",
        "not_own_gift": "what you brought",
        "children_safe": "child",
    }
    expected = {key: bool(getattr(rules, key)) and key not in idle for key in phrases}
    assert {key: bool(re.search(phrase, said)) for key, phrase in phrases.items()} == expected
    assert bool(re.search("steal.back|grab", said, re.IGNORECASE)) == ("steal_back" not in idle)
    assert ("put a gift back" in said, "extra move" in said) == (
        rules.ending is Ending.PUT_BACK,
        rules.ending == "none",
    )
    assert ("ends with" in said) == (rules.gifts_each > 1)
    assert ("hand over the wrapped" in said) == (rules.take is Take.PICK_THEN_STEAL)


NOTE = "Bring:\r\n  a chair\u2028a torch 🎁\n\n\n\nPark behind.\n"


@pytest.mark.parametrize("piece", ["invitation", "invitation-cards"])
def test_a_note_keeps_its_lines_on_paper(piece):
    lines = pypdfium2.PdfDocument(kit({"note": NOTE}, only=piece))[0].get_textpage().get_text_range().splitlines()
    at = lines.index("Bring:")
    assert lines[at : at + 4] == ["Bring:", "a chair", "a torch 🎁", "Park behind."]


def test_a_note_keeps_its_lines_in_the_text_and_the_party_file():
    assert run("init", "--players", 9, "--note", NOTE).exit_code == 0
    assert "\n\nBring:\na chair\na torch 🎁\n\nPark behind.\n" in run("text", "invitation", "party.toml").stdout


@pytest.mark.parametrize("which", ["rules", "invitation"])
def test_a_text_follows_itself_in_the_second_language(which):
    english, french = (printkit.plan(players=9, language=each) for each in ("en", "fr"))
    both = f"{printkit.text(english, which)}\n\n* * *\n\n{printkit.text(french, which)}"
    assert printkit.text(english, which, also_in="Français") == both
    assert run("text", which, "--players", 9, "--also-in", "fr").stdout == f"{both}\n"
    assert printkit.text(english, which, also_in="en-GB") == printkit.text(english, which)
    with pytest.raises(printkit.InvalidParty, match="no language called"):
        printkit.text(english, which, also_in="Klingon")

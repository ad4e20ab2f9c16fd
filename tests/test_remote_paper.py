"""Remote players in the settings and on paper."""

import re

import pytest
from helpers import ROOT, check, kit, pages, pictures, planned, problems, run, spoken, text
from links import SITE, guest_page, play_values
from preflight import faults, scan

import printkit
from printkit import api
from printkit.kit.styles import STYLES
from printkit.languages import LANGUAGES

NAMES = ["Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gil", "Hal"]
WHEN = {"date": "2027-12-16", "start": "3:30pm", "minutes": 45, "timezone": "America/New_York", "budget": "$20"}
HYBRID = {"names": NAMES, "players": 8, "remote": ["Ben", "Dev", "Gil"], **WHEN}
EVERYONE = HYBRID | {"remote": ["all"]}


def key_in(pdf):
    """Return the name beside each label in a kit's key."""
    key = text(pdf).partition("Whose gift is which")[2].partition("Playing by video")[0]
    return dict(re.findall(r"(R\d+) (.+?) (?=R\d|$)", key))


def codes(**settings):
    return [problem.code for problem in problems(budget="$20", **settings)]


@pytest.mark.parametrize("preset", ["classic", "dirty-santa", "strict", "yankee-swap", "gentle"])
def test_the_order_is_a_list_in_every_preset_and_the_rules_provide_for_the_call(preset):
    plan = planned(**HYBRID, preset=preset)
    assert plan.rules.order == "list"
    assert re.search("We follow my list.*R card.*tell me what you pick or steal.*we send gifts", spoken(plan))


@pytest.mark.parametrize("choice", [{"rules": {"order": "seats"}}, {"variants": ["coin-flip"]}])
def test_any_other_order_is_a_conflict(choice):
    assert codes(names=NAMES, remote=["Ana"], **choice) == ["conflict"]


@pytest.mark.parametrize("word", ["all", "Everyone", "alle", "todos", "tous"])
def test_a_word_for_everyone_needs_no_names(word):
    assert "Our pile is a list of labels" in spoken(planned(players=6, remote=[word]))


def test_a_guest_called_alle_is_one_player():
    assert key_in(kit({"names": ["Alle", "Ben", "Cho"], "players": 3, "remote": ["Alle"]}, only="guide")) == {
        "R1": "Alle"
    }


def test_a_name_that_is_unknown_or_shared_is_an_error_with_a_fix():
    for typed, fix in [("Bem", "Ben"), ("Sam", "Sam #1")]:
        found = problems(names=["Ben", "Sam", "Sam"], remote=[typed])
        assert [problem.fixes[0] for problem in found if problem.level == "error"] == [{"remote": [fix]}]


def test_a_piece_that_nobody_needs_is_refused():
    for piece, remote in [("posting", "none"), ("stand-ins", "none"), ("tags", "all"), ("stand-ins", "all")]:
        report = check("--players", 8, "--remote", remote, "--only", piece)
        assert "there is nothing to print for --only " + piece in report["problems"][0]["message"]


def test_only_the_guide_says_whose_gift_is_which():
    sheets = pages(kit(HYBRID))
    assert sorted(key_in(kit(HYBRID, only="guide")).values()) == ["Ben", "Dev", "Gil"]
    with_labels = [sheet for sheet in sheets if "R3" in sheet]
    assert ["Gil" in sheet for sheet in with_labels] == [True, False, False]
    _, stand_ins, posting = with_labels
    assert re.findall(r"R\d", stand_ins) == re.findall(r"R\d", posting) == ["R1", "R2", "R3"]
    assert posting.count("The host") == 3 + 1  # a row for each gift that the call could win, and one sentence


def test_the_labels_are_shuffled_and_outlast_changes_in_the_room():
    key = key_in(kit(EVERYONE | {"shuffle": "none"}, only="guide"))
    assert sorted(key.values()) == NAMES != list(key.values())
    changed = HYBRID | {"names": ["Zoe", *reversed(NAMES)], "players": 9, "title": "Another title"}
    assert key_in(kit(changed, only="guide")) == key_in(kit(HYBRID, only="guide"))


def test_the_key_numbers_players_who_share_a_name_or_have_none():
    party = {"names": ["Sam", "Ana", "Sam"], "players": 4, "remote": ["all"], "shuffle": "none"}
    assert sorted(key_in(kit(party, only="guide")).values()) == ["Ana", "Number 4", "Sam (number 1)", "Sam (number 3)"]


def test_a_circle_with_nobody_on_the_call_hears_nothing_of_it():
    sheets = pages(kit(HYBRID | {"remote": ["Ana"], "shuffle": "none", "circles": 2}))
    first, second = (" ".join(sheet for sheet in sheets if f"· Circle {letter} ·" in sheet) for letter in "AB")
    assert "on camera" in first
    assert "Welcome to" in second
    assert not re.search(r"camera|the call\b|\bR1", second)


def test_the_times_that_remote_players_get_have_a_zone():
    plan = planned(**HYBRID)
    invitation = printkit.text(plan, "invitation")
    assert "Time zone: New York (EST, UTC−5)" in invitation
    assert "Joining by video? Keep what you’re giving" in invitation
    assert "We finish by 4:15pm EST." in spoken(plan)
    assert "Time zone: New York" in text(kit(HYBRID, only="timing"))
    assert "Time zone" not in printkit.text(planned(players=8, **WHEN), "invitation")
    assert codes(players=8, remote=["all"], start="3pm") == ["no-zone"]


@pytest.mark.parametrize(
    "game",
    [
        {"preset": "strict", "circles": 2},
        {"preset": "yankee-swap", "rules": {"dice": [6], "steals_per_player": 1}},
        {"preset": "gentle"},
        {"rules": {"steal_back": "never", "take": "pick-then-steal", "ending": "put-back", "gifts_each": 2}},
    ],
)
def test_with_everyone_remote_nothing_is_cut_out_and_no_sentence_needs_a_room(game):
    party = EVERYONE | game
    printed = text(kit(party)) + text(kit(party, only=["one-sheet", "invitation"]))
    assert "WHO POSTS WHAT TO WHOM" in printed
    in_a_room = r"(?i)\b(seats?|table|tags?|slips?|bowl|room|door|cards|dashes|cut (these|up))\b"
    assert re.findall(in_a_room, printed) == []


def test_the_guest_page_says_how_to_play_by_video_and_names_nobody():
    for party in (HYBRID, EVERYONE):
        page = guest_page(api.guest_link(api.prepare(party | {"site": SITE}, {})))
        assert re.search("you unwrap it on camera.*drop off the call", " ".join(page["words"][0]["rules"]))
        assert not re.search("Ben|Dev|Gil", str(page))


def test_the_timing_cards_code_has_the_names_that_decide_the_key_or_is_left_off():
    def codes_on_the_card(*others):
        card = pictures(kit(HYBRID, only=["timing", *others], site=SITE), dpi=200)[0]
        return [play_values(link) for link in scan(card.convert("L"))]

    assert [values["remote"] for values in codes_on_the_card("roster")] == [HYBRID["remote"]]
    assert codes_on_the_card() == []


def test_a_kit_reopens_with_its_remote_players():
    assert run("make", ROOT / "samples" / "hybrid.toml", "-o", "first.pdf").exit_code == 0
    assert run("init", "again.toml", "--from", "first.pdf").exit_code == 0
    assert run("make", "again.toml", "--only", "guide", "-o", "again.pdf").exit_code == 0
    assert key_in("again.pdf") == key_in("first.pdf")
    assert len(key_in("first.pdf")) == 4


@pytest.mark.slow
@pytest.mark.parametrize("party", [HYBRID, EVERYONE], ids=["hybrid", "all"])
@pytest.mark.parametrize("index", range(len(LANGUAGES)), ids=LANGUAGES)
def test_the_sheets_for_remote_players_meet_the_print_standard(index, party):
    plan = planned(**party, language=LANGUAGES[index])
    look = {"style": STYLES[index % len(STYLES)], "paper": ["letter", "a4"][index % 2]}
    only = ["rules", "guide", "posting", "one-sheet", *(["stand-ins"] if party is HYBRID else [])]
    assert list(faults(printkit.render(plan, only=only, large_print=index % 3 == 0, **look))) == []
    assert len(pages(printkit.render(plan, only=["rules", "invitation"], **look))) == 2


def test_the_host_marks_the_tags_for_the_call_and_crosses_off_rounds():
    plan = printkit.plan(names=["Ana", "Ben", "Cho", "Dev"], remote=["Ben"])
    rules, timing = pages(printkit.render(plan, only=["rules", "timing"]))
    assert "Mark the tag when you steal. If you’re on the call, I do that." in rules
    assert "Cross off each round" in timing

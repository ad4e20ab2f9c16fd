"""Dares on the dice, in the forecast, on paper, on the board and on the guest page; and games of six gifts each."""

from pathlib import Path
from random import Random

import preflight
import pytest
from board_host import Host
from helpers import kit, pages, planned, problems, run, spoken, text
from links import SITE, guest_page
from test_reopening import carried, reopened

import printkit
from printkit.game.dice.engine import DiceGame
from printkit.game.dice.rules import DARE_KEYS, FACE_KEYS, LONGEST_DARE, Action, Deal, Rules, Until
from printkit.game.forecast import Pace
from printkit.kit.styles import STYLES
from printkit.languages import LANGUAGES

SING, JOKE = "Sing a line of a carol", "Tell a {{ joke }} <b>now</b>!"
PARTY = {"preset": "pakkeleg", "players": 6, "rules": {"dare_1": SING, "dare_2": SING, "dare_6": JOKE}}
LONG_DARES = {key: f"{key[-1]} {'Describe a wonderful present. ' * 4}"[:LONGEST_DARE].strip() for key in DARE_KEYS}


@pytest.mark.parametrize(("action", "seconds"), [(Action.NOTHING, 4 + 20), (Action.SWAP, 4 + 10 + 20)])
def test_a_dare_adds_twenty_seconds_to_its_throw(action, seconds):
    faces = dict.fromkeys(FACE_KEYS, action) | dict.fromkeys(DARE_KEYS, SING)
    game = DiceGame(Rules(deal=Deal.OWN, until=Until.LAPS, laps=2, **faces), 5, Pace.NORMAL, Random(0).random)
    game.play_to_the_end()
    assert game.play_seconds == pytest.approx(2 * 5 * seconds)


def test_the_forecast_counts_a_dare_on_one_throw_in_six():
    def minutes(**dares):
        return planned(preset="pakkeleg", players=18, rules={"until": "laps", "laps": 10, **dares}).forecast.minutes

    assert minutes(dare_1=SING) - minutes() == pytest.approx(18 * 10 / 6 * 20 / 60, abs=1)


def test_the_rules_the_chart_and_the_guide_have_the_dares():
    assert (
        f"A 1 or 2? Your dare: {SING}. A 6? Steal a gift from anyone. And your dare: {JOKE} Anything else does nothing."
        in spoken(planned(**PARTY))
    )
    chart = text(kit(PARTY, only="chart"))
    assert f"A dare! {SING} Steal a gift Dare: {JOKE} Nothing happens" in chart
    assert "I can’t do the dare" in text(kit(PARTY, only="guide"))
    assert "dare" not in text(kit({"preset": "pakkeleg"}))


def test_no_throw_is_said_to_do_nothing_when_each_has_a_dare():
    assert "nothing" not in text(kit({**PARTY, "rules": dict.fromkeys(DARE_KEYS, SING)}, only="chart")).lower()


def test_a_chart_that_is_crowded_with_dares_gets_a_whole_page():
    sheets = [
        len(pages(kit({**PARTY, "players": 12, "rules": rules}, only="chart")))
        for rules in (PARTY["rules"], LONG_DARES)
    ]
    assert sheets == [1, 2]


@pytest.mark.slow
@pytest.mark.pairwise
@pytest.mark.parametrize("preset", ["dice-chart", "doubles", "pakkeleg"])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_longest_dares_print_whole(preset, language, style, large_print, paper):
    party = {"preset": preset, "language": language, "rules": LONG_DARES}
    pdf = kit(party, only="rules,chart", style=style, large_print=large_print, paper=paper)
    assert list(preflight.faults(pdf)) == []
    assert all(dare in pages(pdf)[-1] for dare in LONG_DARES.values())


def test_the_board_shows_the_dares():
    rows = [(list(row["faces"]), row["action"], row["label"], row["dare"]) for row in Host(**PARTY).screen["chart"]]
    assert rows == [
        ([1, 2], "dare", "A dare!", SING),
        ([6], "steal", "Steal a gift", JOKE),
        ([3, 4, 5], "nothing", "Nothing happens", ""),
    ]
    assert [row["dare_label"] for row in Host(**PARTY).screen["chart"]] == ["", "Dare:", ""]


def test_the_rules_keep_an_impossible_throw_apart_from_a_dare():
    assert "If a throw can’t be done, nothing happens. If you get a dare, a friend" in spoken(planned(**PARTY))


@pytest.mark.parametrize(("players", "dice", "other"), [(8, 2, 6), (6, 1, 8)])
def test_the_timing_card_times_other_head_counts_with_the_dice_of_this_kit(players, dice, other):
    party = {"preset": "pakkeleg", "rules": {"gifts_each": 6}}
    same_dice = planned(preset="pakkeleg", players=other, rules={"gifts_each": 6, "cups": dice}).forecast
    assert same_dice.high != planned(**party, players=other).forecast.high
    card = " ".join(text(kit({**party, "players": players}, only="timing")).split())
    assert f"{other} players: {same_dice.low}–{same_dice.high} min" in card


def test_the_guest_page_has_the_dares():
    assert SING in str(guest_page(printkit.text(planned(**PARTY), "link", site=SITE)))


def test_a_party_file_keeps_a_dare_and_a_pdf_holds_it_only_if_it_is_printed():
    dare = 'Say "a=b", twice'
    assert run("init", "first.toml", "--preset", "pakkeleg", "--players", 6, "--rule", f"dare_3={dare}").exit_code == 0
    assert run("make", "first.toml").exit_code == 0
    assert dare in text(reopened(Path("kit.pdf").read_bytes()))
    assert SING not in (carried(kit(PARTY, only="timing,invitation")) or "")


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ({"dare_1": "x" * (LONGEST_DARE + 1)}, "bad-value"),
        ({"dare_1": SING, "on_6": "nothing"}, "nothing-moves"),
        ({"gifts_each": 7}, "bad-value"),
    ],
)
def test_errors(rules, code):
    assert [found.code for found in problems(**PARTY | {"rules": rules}) if found.level == "error"] == [code]


@pytest.mark.parametrize(
    ("language", "six"), [("en", "six"), ("de", "sechs"), ("es", "seis"), ("fr", "six"), ("pt", "seis")]
)
def test_six_gifts_each(language, six):
    party = {"preset": "pakkeleg", "players": 7, "language": language, "rules": {"gifts_each": 6}}
    assert "42" in text(kit(party, only="guide"))
    assert f" {six} " in printkit.text(planned(**party), "invitation")

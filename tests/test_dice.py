"""The dice game: its engine, its forecast, its checks and its suggestions."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from helpers import cases, check, planned, problems, run, valid_dice_rules
from hypothesis import given, settings
from hypothesis import strategies as st
from test_problems import changed

import printkit
from printkit.game.dice.engine import DiceGame
from printkit.game.dice.ring import Ring
from printkit.game.dice.rules import ONE_WAY, RULE_KINDS, Action, Rules
from printkit.game.forecast import Pace

SEEDS = st.integers(0, 10**6)


@pytest.mark.parametrize("case", cases("dice.json")["cases"], ids=lambda case: f"{case['preset']}-{case['players']}")
def test_the_forecast_matches_the_worked_figures(case):
    forecast = planned(**{key: case[key] for key in ("players", "preset", "rules", "pace") if key in case}).forecast
    assert forecast.minutes == pytest.approx(case["minutes"], rel=0.1, abs=1)
    assert forecast.throws == pytest.approx(case["throws"], rel=0.1)
    assert forecast.empty_handed == pytest.approx(case["empty_handed"], rel=0.1, abs=0.3)
    assert forecast.low < forecast.minutes < forecast.high


def played(rules, players, seed, pace=Pace.NORMAL):
    game = DiceGame(rules, players, pace, Random(seed).random)
    game.play_to_the_end()
    return game


@settings(max_examples=150)
@given(valid_dice_rules, st.integers(4, 15), SEEDS)
def test_every_valid_game_ends_with_each_gift_held_once_and_open(rules, players, seed):
    game = played(rules, players, seed)
    hands = game.ring.hands
    assert sorted(gift for hand in hands for gift in hand) == list(range(players * rules.gifts_each))
    assert all(game.ring.holders[gift] == seat for seat, hand in enumerate(hands) for gift in hand)
    assert not (game.ring.pile or game.ring.wrapped or game.is_abandoned)
    if rules.even_out or not rules.may_be_uneven:
        assert {len(hand) for hand in hands} == {rules.gifts_each}


@given(st.integers(3, 9), st.integers(1, 6), st.lists(st.sampled_from(sorted({*Action} - ONE_WAY)), max_size=40), SEEDS)
def test_swaps_and_passes_leave_everyone_their_share_at_every_throw(players, share, actions, seed):
    ring = Ring(players, share, Random(seed).random)
    for count in range(players * share):
        ring.take_from_pile(count % players)
    for throw, action in enumerate(actions):
        ring.act(throw % players, action)
        assert [len(hand) for hand in ring.hands] == [share] * players


def ring_of(*seats, seed=0):
    """Gift 0 is with the first seat given, and so on."""
    ring = Ring(4, 1, Random(seed).random)
    for seat in reversed(seats):
        ring.take_from_pile(seat)
    return ring


@pytest.mark.parametrize(
    ("action", "before", "after"),
    [
        ("nothing", "0123", set()),
        ("steal", "0123", {"0023", "0103", "0120"}),
        ("steal", "0000", set()),
        ("give", "0123", {"1123", "2123", "3123"}),
        ("give", "1123", set()),
        ("swap", "0123", {"1023", "2103", "3120"}),
        ("swap", "1123", set()),
        ("swap-left", "0123", {"1023"}),
        ("swap-left", "0223", set()),
        ("swap-right", "0123", {"3120"}),
        ("others-swap", "0123", {"0213", "0321", "0132"}),
        ("others-swap", "0111", set()),
        ("all-left", "0123", {"1230"}),
        ("all-right", "0123", {"3012"}),
        ("all-left", "1113", {"2110", "1210", "1120"}),
    ],
)
def test_all_that_an_action_of_the_first_seat_can_do(action, before, after):
    """A digit is the seat that holds that gift. Where nothing can come after, the action can't be done."""
    seen = set()
    for seed in range(40):
        ring = ring_of(*map(int, before), seed=seed)
        assert ring.act(0, Action(action)) == bool(after)
        seen.add("".join(map(str, ring.holders)))
    assert seen == (after or {before})


def test_unwrapping_takes_your_own_first_and_only_unwrap_any_goes_on_to_anothers():
    ring = ring_of(0, 1, 2, 3)
    assert (ring.act(0, Action.UNWRAP_ANY), list(ring.wrapped)) == (True, [1, 2, 3])
    assert (ring.act(0, Action.UNWRAP), len(ring.wrapped)) == (False, 3)
    assert (ring.act(0, Action.UNWRAP_ANY), len(ring.wrapped)) == (True, 2)


def test_a_steal_picks_evenly_among_gifts_and_not_among_players():
    rings = [ring_of(1, 1, 1, 2, seed=seed) for seed in range(800)]
    robbed = Counter(ring.steal(0) and len(ring.hands[2]) for ring in rings)
    assert robbed[0] == pytest.approx(200, abs=40)


@pytest.mark.parametrize(
    ("rules", "pace", "seconds"),
    [
        ({"until": "laps", "laps": 2}, "normal", 240 + 12 * 14 + 6 * 20),
        ({"until": "laps", "laps": 2, "deal": "pick", "unwrap": "halfway"}, "slow", 2 * (240 + 60 + 12 * 14 + 6 * 20)),
        ({"alarm": 10, "unwrap": "halfway"}, "slow", 600 + 2 * (240 + 6 * 20)),
        ({"alarm": 10, "deal": "throw", "deal_on": "1,2,3,4,5,6", "cups": 3}, "normal", 600 + 240 + 28 + 6 * 20),
    ],
)
def test_a_game_with_no_luck_in_it_takes_just_its_seconds(rules, pace, seconds):
    rules = {"deal": "own", "until": "alarm", **{f"on_{face}": "swap" for face in range(1, 7)}} | rules
    game = played(planned(players=6, preset="dice-chart", rules=rules).rules, 6, seed=1, pace=Pace(pace))
    assert game.minutes * 60 == pytest.approx(seconds)


def test_a_secret_alarm_rings_within_a_third_either_side():
    rung = [played(Rules(on_6=Action.STEAL, secret_alarm=True), 6, seed).play_seconds / 60 for seed in range(60)]
    assert 10 <= min(rung) < 11 < 19 < max(rung) <= 20


@pytest.mark.parametrize(("players", "in_deal"), [(6, 1), (7, 2), (12, 2), (13, 3), (500, 20)])
def test_cups_serve_in_play_only_under_an_alarm_with_no_pass(players, in_deal):
    rules = Rules(on_6=Action.STEAL)
    assert rules.cups_in_deal(players) == rules.cups_in_play(players) == in_deal
    assert replace(rules, on_1=Action.ALL_LEFT).cups_in_play(players) == 1
    assert replace(rules, until="laps").cups_in_play(players) == 1


def test_the_json_report():
    report = check("--players", 24, "--circles", 2, "--preset", "pakkeleg", "--minutes", 60, "--budget", 20)
    assert (report["family"], report["gifts"], list(report["rules"])) == ("dice", 48, list(RULE_KINDS))
    assert [report["rules"][key] for key in ("deal_on", "on_6", "cups")] == [[6], "steal", "auto"]
    assert report["forecast"]["throws"] == pytest.approx(463, rel=0.1)  # in one circle
    assert report["forecast"]["empty_handed"] == pytest.approx(3, abs=0.4)  # in both
    assert [report["schedule"][key] for key in ("deadline", "pile_only_after", "cannot_steal")] == [False, None, None]
    assert [(each["code"], each["fixes"]) for each in report["problems"]] == [
        ("empty-handed", [{"rules": {"even_out": True}}])
    ]


@pytest.mark.parametrize(
    ("party", "level", "code"),
    [
        ({"rules": {"until": "all-open"}}, "error", "endless-game"),
        ({"rules": {"on_6": "unwrap"}}, "error", "nothing-moves"),
        ({"rules": {"on_1": "unwrap", "unwrap": "first"}}, "error", "conflict"),
        ({"rules": {"unwrap": "halfway"}}, "error", "conflict"),
        ({"rules": {"freeze": 2}}, "error", "conflict"),
        ({"variants": "fair-play"}, "error", "conflict"),
        ({"rules": {"cups": 5}, "circles": 2, "players": 19}, "error", "bad-value"),
        ({"rules": {"laps": 2}}, "warning", "no-effect"),
        ({"rules": {"until": "laps", "alarm": 9}}, "warning", "no-effect"),
        ({"rules": {"deal": "own", "deal_on": "1,6"}}, "warning", "no-effect"),
        ({"pile_only": False}, "warning", "no-effect"),
        ({"shuffle": 2}, "warning", "no-effect"),
    ],
    ids=str,
)
def test_checks(party, level, code):
    found = problems(**{"players": 12, "budget": 20, "preset": "pakkeleg"} | party)
    assert [(each.level, each.code) for each in found if each.level != "advice"] == [(level, code)]


@pytest.mark.parametrize(
    ("party", "suggested"),
    [
        ({"preset": "wuerfelwichteln", "players": 12, "minutes": 25}, "alarm"),
        ({"preset": "dice-chart", "players": 20, "minutes": 50}, "unwrap-any"),
        ({"preset": "dice-chart", "players": 40}, "circles"),
        ({"preset": "wuerfelwichteln", "players": 30, "minutes": 40, "rules": {"until": "laps", "laps": 9}}, "laps"),
        ({"preset": "doubles", "players": 30, "minutes": 35, "rules": {"cups": 1}}, "cups"),
        ({"preset": "pakkeleg", "players": 60, "minutes": 15}, "left-right"),
    ],
    ids=str,
)
def test_each_suggestion_fits_as_a_change_and_as_options(party, suggested):
    options = [f"--{name}={value}" for name, value in party.items() if name != "rules"]
    options += (f"--rule={key}={value}" for key, value in party.get("rules", {}).items())
    suggestions = check(*options)["suggestions"]
    assert suggested in str([each["changes"] for each in suggestions])
    for each in suggestions:
        assert printkit.plan(**changed(party, each["changes"])).forecast.high <= party.get("minutes", 60)
        assert check(*options, *each["options"])["forecast"]["high"] <= party.get("minutes", 60)


def test_the_story_is_only_named_where_the_hosts_own_rules_would_clash_with_it():
    report = check("--players", 60, "--minutes", 15, "--preset", "pakkeleg", "--rule", "on_1=give")
    assert report["suggestions"] == []
    assert "--preset left-right" in next(each["hint"] for each in report["problems"] if each["code"] == "too-long")


def test_a_party_file_keeps_a_chart():
    options = [
        "--players",
        "9",
        "--preset",
        "julklappsspelet",
        "--rule",
        "on_2=give",
        "--rule",
        "deal_on=2,3",
        "--rule",
        "cups=auto",
    ]
    assert run("init", "party.toml", *options).exit_code == 0
    assert check("party.toml") == check(*options)


def test_variants_lists_every_family():
    listed = run("variants").stdout
    assert all(name in listed for name in ("classic", "pakkeleg", "left-right", "secret_alarm", "others-swap"))


def test_values_as_the_sheet_words_them_are_read():
    rules = printkit.plan(players=9, preset="pakkeleg", rules={"alarm": "10 min", "deal_on": "1, 2 or 6"}).rules
    assert (rules.alarm, rules.deal_on) == (10, (1, 2, 6))
    assert "make the alarm secret" in problems(players=9, preset="pakkeleg", rules={"alarm": "10-20 min"})[0].hint


@pytest.mark.parametrize(
    ("typed", "preset"), [("Dirty Dice", "doubles"), ("Würfelwichteln", "wuerfelwichteln"), ("story", "left-right")]
)
def test_a_games_printed_name_leads_to_its_preset(typed, preset):
    assert problems(players=9, preset=typed)[0].fixes == ({"preset": preset},)


def test_an_idle_alarm_is_offered_the_rule_that_would_make_it_count():
    (problem,) = problems(players=9, budget=20, preset="dice-chart", rules={"alarm": 10})
    assert problem.fixes == ({"rules": {"alarm": None}}, {"rules": {"until": "alarm"}})

"""The board's Python half, asked as the page asks it. web/tests/test_board_*.py play it in a browser."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest
from board_host import HALF_PAST_SEVEN, NAMES, Host
from helpers import valid_dice_rules, valid_rules
from hypothesis import given, settings
from hypothesis import strategies as st

import printkit
from printkit import api, board
from printkit.board.families import BOARDS
from printkit.game import Game
from printkit.game.families import FAMILIES, FAMILY_OF_PRESET, PRESETS
from printkit.languages import LANGUAGES


def as_settings(rules):
    return json.loads(json.dumps(vars(rules)))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(valid_rules, st.integers(0, 2**32))
def test_a_replayed_log_offers_just_the_moves_of_game_and_quotes_the_sheet_for_the_rest(rules, seed):
    rules = replace(rules, order="numbers")
    host, random = Host(rules=as_settings(rules)), Random(seed)
    plan = printkit.plan(**host.party)
    game, sheet = Game(plan.rules, 4), printkit.text(plan, "rules")
    for _ in range(50):
        moves = {(move.kind, *(gift for gift in move[1:] if gift >= 0)): move for move in game.legal_moves()}
        if rules.opens_then_swaps and any(what == "steal" for what, *_ in moves):
            assert host.offered() == {("open",)}
            host.play("open")
            moves["keep",] = moves.pop(("open",))
        assert host.offered() == moves.keys()
        assert [gift["seat"] for gift in host.screen["gifts"] if gift["cause"] != "just-opened"] == [
            holder if holder >= 0 else None for holder in game.state.holders
        ]
        if game.over:
            break
        assert host.who == f"Number {game.state.mover + 1}"
        for cause, (lead, rest) in host.screen["objections"].items():
            assert cause == "just-opened" or (rest if cause in ("own", "in-chain") else f"{lead} {rest}") in sheet
        what, *numbers = key = random.choice(sorted(moves))
        game.play(moves[key])
        host.tap(what, numbers)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(valid_rules, st.sampled_from(LANGUAGES), st.integers(0, 2**32))
def test_any_evening_has_words_for_all_that_happens_and_undo_retraces_it(rules, language, seed):
    host, random, screens = Host(rules=as_settings(rules), language=language, minutes=20), Random(seed), []
    for _ in range(40):
        screens.append(host.screen)
        moves = [*sorted(host.offered()), *(("call", *call["action"]["numbers"]) for call in host.screen["bowl"])]
        removal = random.choice(["leave", "drop-out"])
        others = [("join",), (removal, random.randrange(5)), ("trade", 0, random.randrange(4)), ("roll",)]
        rare = [("pile-only",), ("stop",)] * (random.random() < 0.1)
        what, *numbers = random.choice(moves if moves and random.random() < 0.7 else others + rare)
        if host.tap(what, numbers).refusal:
            assert host.screen == screens.pop()
        else:
            assert host.screen["news"] and all(lead for lead, _ in host.screen["objections"].values())
            assert not re.search("None|{{", json.dumps(host.screen))
    for earlier in reversed(screens):
        assert host.tap("undo").screen == earlier


def test_it_says_whose_move_it_is_and_why():
    host = Host(names=NAMES).play("open")
    assert host.screen["turn"] == {
        "why": "Up now · Round 2 of 4",
        "who": "Ben",
        "slip": "Number 2",
        "next": "Next: Cho",
    }
    host.play(1)
    assert (host.who, host.screen["turn"]["why"]) == ("Ana", "Robbed by Ben")
    assert host.screen["news"] == "Ben stole Gift 1 from Ana."
    assert host.why_not(1) == "No steal-backs. You can’t take back a gift you lost until someone opens a new one."


def test_the_gentle_game_is_quoted_in_its_own_words():
    assert (
        Host(preset="gentle").play("open", 1).why_not(1).startswith("One steal and it’s frozen. When you steal a gift,")
    )


@pytest.mark.parametrize(
    ("party", "answers", "order"),
    [
        ({}, {"players": "3"}, ["Number 1", "Number 2", "Number 3"]),
        ({"preset": "strict"}, {"draw": "tails"}, ["Number 4", "Number 3", "Number 2", "Number 1"]),
        ({"players": 6, "circles": 2}, {"circle": 1}, ["Number B1", "Number B2", "Number B3"]),
        ({"names": NAMES}, {"here": [{"name": "Ben", "number": " 7"}]}, ["Number 1", "Number 2", "Number 3", "Ben"]),
        (
            {"names": NAMES[:3]},
            {"here": [{"name": name, "number": number} for name, number in zip(NAMES, ["3", "", "1"], strict=False)]},
            ["Cho", "Ben", "Ana"],
        ),
        ({"names": NAMES, "players": 5, "shuffle": "none", "rules": {"order": "list"}}, {}, [*NAMES, "Number 5"]),
    ],
)
def test_the_order_of_play_is_as_the_host_says(party, answers, order):
    host = Host(answers, **party)
    assert [(host.who, host.play("open"))[0] for _ in order] == order


def test_a_circle_plays_in_its_printed_order_with_its_own_tags():
    party = {"names": [*NAMES, "Eli", "Fay"], "circles": 2, "rules": {"order": "list"}}
    host = Host({"circle": 1}, **party)
    assert tuple((host.who, host.play("open"))[0] for _ in range(3)) == printkit.plan(**party).order_of_play[1]
    assert host.gift(1)["name"] == "Gift B1"


def test_the_board_draws_each_lap_afresh_where_the_host_would():
    names = [f"Guest {letter}" for letter in "ABCDEFGH"]
    host = Host({"draw": "board"}, names=names, rules={"order": "draw-each-round", "gifts_each": 2})
    first, second = ([(host.who, host.play("open"))[0] for _ in names] for _ in range(2))
    assert sorted(first) == sorted(second) == names != first != second


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ({"players": "2"}, "needs 4 to 200 players"),
        ({"players": "201"}, "into circles"),
        ({"players": "9" * 5000}, "to 200 players"),
        ({"here": [{"name": "Ana", "number": "x"}]}, 'Ana: "x" isn’t a slip’s number'),
        ({"here": [{"name": name, "number": "2"} for name in NAMES]}, "Ana, Ben, Cho and Dev have the same number, 2"),
    ],
)
def test_a_wrong_answer_is_refused_and_starts_nothing(answers, words):
    host = Host(answers, names=NAMES)
    assert (words in host.refusal, host.saved, host.screen["kind"]) == (True, None, "lobby")


def test_blind_gifts_are_claimed_and_then_opened_together():
    host = Host(rules={"blind_last": 2}).play("open", "open")
    assert host.screen["main"]["label"] == "Claim a wrapped gift"
    assert [gift["isWrapped"] for gift in host.play("open").screen["gifts"]] == [False, False, True]
    assert host.play("open").screen["news"].endswith("Now open the wrapped gifts together!")
    assert not any(gift["isWrapped"] for gift in host.screen["gifts"])


def test_a_robbed_opener_is_told_why_there_is_no_ending():
    host = Host(names=NAMES, rules={"ending_if_unrobbed": True}).play("open", 1, "open", "open", "open")
    assert host.screen["news"] == "Dev opened Gift 4. Ana was robbed, so there is no last move."


def test_the_timer_stops_a_steal_until_it_is_restarted_and_stands_still_in_a_pause():
    host = Host(rules={"move_seconds": 30})
    assert host.screen["timer"] is None
    host.play("open").wait(0.25).play("pause").wait(5).play("resume")
    assert (host.screen["timer"]["left"], host.screen["wakeAt"]) == (15, host.seconds + 15)
    assert host.wait(0.25).why_not(1) == "You have 30 seconds to choose. When time runs out, you open a gift."
    assert host.tap("steal", [0]).refusal
    assert host.play("restart-timer", 1).gift(1)["holder"] == "Number 2"


def test_a_random_order_is_random_for_players_with_no_names_too():
    host, in_order = Host({"draw": "board"}, players=8), [f"Number {number}" for number in range(1, 9)]
    called = [(host.who, host.play("open"))[0] for _ in in_order]
    assert sorted(called) == in_order != called


def test_a_yankee_swap_stops_asking_about_a_swap_once_none_is_allowed():
    host = Host(preset="yankee-swap").play("open", "open")
    assert host.screen["question"] == "Keep it, or swap?"
    assert host.play("pile-only").screen["question"] == ""


def test_a_missed_roll_bars_every_gift_and_a_hit_none():
    host, seen = Host(variants=["dice-steal"]).play("open"), {}
    for _ in range(40):
        face = host.play("roll").screen["die"]["face"]
        seen[face] = host.gift(1)["cause"]
        host.play("undo")
    assert seen == {1: "dice", 2: "dice", 3: "dice", 4: "dice", 5: None, 6: None}


def test_what_is_typed_stays_text_and_outlasts_an_undo():
    host = (
        Host()
        .play("open", "open")
        .tap("label", **{"gift-0": "{{ 7*7 }} <b>mug\u202e", "seat-0": "Ana ana@example.org"})
    )
    assert (host.play("undo").gift(1)["note"], host.gift(1)["holder"]) == ("{{ 7*7 }} <b>mug", "Ana")
    assert "80 characters" in host.tap("join", name="x" * 81).refusal
    assert len(host.screen["players"]) == 4


def test_the_end_moves_with_the_pace_and_pile_only_falls_due():
    host = Host(players=12, start="7:30pm", finish="8:15pm")
    assert host.screen["time"]["advice"] == "Pile only at 8:05pm, to finish by 8:15pm"
    assert "From 8:05pm" in printkit.text(printkit.plan(**host.party), "rules")
    assert re.fullmatch(r"ends about (7:5\d|8:0\d)pm", host.screen["time"]["ends"])
    for _ in range(4):
        host.wait(5).play("open")
    time = host.screen["time"]
    assert (time["gone"], time["isPileOnlyDue"]) == ("20 min gone", False)
    assert re.fullmatch(r"ends about 8:[2-5]\dpm", time["ends"])
    assert re.match(r"Pile only at (7:5\d|8:0[0-4])pm", time["advice"])
    while not host.screen["time"]["isPileOnlyDue"]:
        host.wait(0.5)
    assert (
        host.screen["time"]["advice"] == "Time for pile only, to finish by 8:15pm · The rules said pile only at 8:05pm"
    )
    host.wait((HALF_PAST_SEVEN - host.seconds) / 60 + 32)
    assert host.screen["time"]["advice"].startswith("Time for pile only, which would end it about 8:20pm")
    assert host.play("pile-only").screen["time"]["advice"] == "Finish by 8:15pm"
    assert host.wait(14).screen["time"]["advice"] == "The finish was 8:15pm"


@pytest.mark.parametrize(
    ("party", "advice"),
    [
        ({}, ""),
        ({"minutes": 60}, "Pile only at 8:20\u202fPM, to finish by 8:30\u202fPM"),
        ({"start": "19:00", "finish": "20:00", "pile_only": False}, "Finish by 20:00"),
        ({"finish": "8:30"}, "Pile only at 8:20, to finish by 8:30 · The rules said pile only at 8:26"),
        ({"start": "18h00", "finish": "19h00", "pile_only": False}, "Finish by 20h30"),
        ({"finish": "7pm"}, ""),
    ],
)
def test_a_finish_stays_where_it_was_announced_unless_it_has_passed(party, advice):
    assert Host(**party).screen["time"]["advice"] == advice


def test_a_game_past_the_forecasts_cap_still_has_an_end_in_sight():
    host = Host(players=100, finish="23:00").play(*["open"] * 3)
    assert re.fullmatch(r"ends about 2[23]:\d\d|ends about 0[01]:\d\d", host.screen["time"]["ends"])


def test_a_pause_is_left_out_and_a_move_ends_it():
    host = Host().wait(3.99).play("pause").wait(30)
    assert host.screen["wakeAt"] == host.seconds + 60
    assert (host.screen["time"]["gone"], host.screen["time"]["isPaused"]) == ("3 min gone", True)
    assert host.play("open").wait(2).screen["time"]["gone"] == "5 min gone"


def test_the_results():
    host = Host(names=NAMES, title="Book Club").tap("label", **{"gift-0": "mug"})
    for move in ("open", 1, "open", 1, "open", "open", "keep"):
        host.wait(1.5).play(move)
    host.wait(60).tap("trade", [0, 3])
    forecast, end = printkit.plan(players=4).forecast, host.screen["end"]
    assert end["text"] == (
        "Book Club\n\nWho has what\nAna: Gift 2\nBen: Gift 3\nCho: Gift 4\nDev: Gift 1 (mug)\n\n"
        "Most stolen: Gift 1 (mug), with 2 steals.\n"
        f"It took 10 minutes. The estimate was {forecast.low} to {forecast.high} minutes.\n\n"
        "These results have people’s names in them, so share them only with the group."
    )
    assert end["pace"] == "For next year, the pace “Leisurely” comes closest."
    assert end["offer"]["change"] == {"pace": "leisurely"}


def test_undoing_the_last_move_leaves_out_the_time_since_the_end():
    host = Host().wait(9).play(*["open"] * 4, "keep").wait(30).play("undo").wait(1).play("keep")
    assert "It took 10 minutes." in host.screen["end"]["text"]


def test_a_game_that_is_ended_early_says_who_has_no_gift():
    assert "Without a gift: Ana, Cho and Dev." in Host(names=NAMES).play("open", 1, "stop").screen["end"]["facts"]


def test_a_circle_ends_with_the_trade_that_its_rules_have():
    host = Host({"circle": 1}, players=9, circles=3).play("open", "open", "open", "keep")
    assert (host.who, host.screen["end"]["text"].splitlines()[0]) == (
        "This circle is done!",
        "White Elephant · Circle B",
    )
    assert host.screen["end"]["toDo"] == (
        "One willing player from each circle gives a gift to the next circle’s volunteer. Even a frozen gift may go."
    )
    assert Host().play("stop").screen["end"]["toDo"] == ""


@pytest.mark.parametrize(("order", "second"), [("numbers", "Sam (3)"), ("list", "Sam (2)")])
def test_namesakes_are_told_apart(order, second):
    host = Host(names=["Sam", "Ana", "Sam"], shuffle="none", rules={"order": order})
    assert [player["called"] for player in host.screen["players"]] == ["Sam (1)", "Ana", second]


def test_a_number_that_nobody_has_is_skipped_and_a_latecomer_is_told_theirs():
    host = Host().play("open")
    host.tap(**host.screen["skip"]["action"])
    assert host.screen["news"] == "Number 2 is out of the game. Any gift left over in the pile is the host’s."
    assert (host.who, host.play(1).screen["skip"]) == ("Number 3", None)
    assert host.tap("join", name="Gus").screen["news"] == "Gus has joined the game, as Number 5."


def test_typing_a_note_costs_the_next_player_no_time():
    host = Host(rules={"move_seconds": 30}).play("open").wait(1).tap("label", **{"gift-0": "mug"})
    assert (host.screen["timer"]["left"], host.gift(1)["cause"]) == (30, None)


def test_the_alarm_stops_halfway_however_long_the_phone_slept():
    host = Host(preset="julklappsspelet", rules={"alarm": 10})
    assert (host.screen["hasBegun"], host.wait(20).screen["alarm"]["stage"]) == (False, "ready")
    host.play("resume").wait(2).play("pause").wait(20).play("resume")
    assert host.screen["wakeAt"] == host.seconds + 180
    assert host.wait(60).screen["alarm"]["stage"] == "halfway"
    assert host.play("play-on").wait(4).screen["alarm"]["countdown"] == {"left": 60, "runs": True}
    assert host.wait(1).screen["alarm"]["stage"] == "ringing"
    assert host.play("silence").screen["alarm"]["stage"] == "done"


@settings(max_examples=15, derandomize=True, deadline=None)
@given(valid_dice_rules)
def test_any_dice_game_shows_its_own_chart(rules):
    screen = Host(preset="doubles", rules=as_settings(rules)).screen
    shown = {face: (row["action"], row["dare"]) for row in screen["chart"] for face in row["faces"]}
    for face, (action, dare) in enumerate(zip(rules.chart, rules.dares, strict=True), 1):
        assert shown[face] == ("dare" if dare and action == "nothing" else action, dare)
    assert (screen["alarm"] is not None) == (rules.until == "alarm")


def test_a_secret_alarm_is_drawn_from_its_range_and_shows_no_time():
    prepared, now = api.prepare({"players": 6, "preset": "pakkeleg"}, {}), board.Moment(0)
    replies = [board.lobby(prepared, now, Random(seed)) for seed in range(50)]
    alarms = [json.loads(reply["saved"])["alarm"] for reply in replies]
    assert 600 <= min(alarms) < 700 and 1100 < max(alarms) <= 1200
    assert not re.search(r"\d", str(Host(preset="pakkeleg").play("resume").screen["alarm"]))


def test_the_families_that_say_they_have_a_board_are_those_in_the_registry():
    assert {family.name for family in FAMILIES if family.has_board} == BOARDS.keys()


@pytest.mark.parametrize("preset", PRESETS)
def test_the_page_offers_the_board_for_just_the_games_that_have_one(preset):
    has_board = FAMILY_OF_PRESET[preset].has_board
    assert has_board == (Host(preset=preset, names=NAMES).screen["kind"] != "none")
    assert has_board == (preset not in ("left-right", "swap-cards", "secret-santa"))


def test_neither_the_command_nor_a_first_preview_loads_the_board():
    code = """if True:
        import sys, printkit.cli.commands, printkit.browser.session
        printkit.browser.session.Session("en", "US").draw({"values": {}})
        print([name for name in sys.modules if "board" in name or name.endswith(".live")])"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"

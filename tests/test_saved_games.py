"""A game that any release stored opens whole, and one that is damaged is left alone."""

import json
from dataclasses import field, fields, make_dataclass
from random import Random

import pytest
from board_host import HALF_PAST_SEVEN, Host
from helpers import ROOT

from printkit import board
from printkit.board import saved_party, storage
from printkit.board.families import BOARDS
from printkit.board.saved import SavedGame
from printkit.game.steal.presets import FAMILY as STEAL

STORED = ROOT / "web" / "tests" / "stored"
EXAMPLES = sorted(file.name for file in STORED.glob("game-*.json"))


def stored(name):
    """Return the text of one of the example games, each of which is as some release wrote it."""
    return (STORED / name).read_text(encoding="utf-8")


def opened(text):
    """Return the board's reply for a saved game's text, at 7:40pm on the evening of the examples."""
    return board.play(text, None, board.Moment(HALF_PAST_SEVEN + 600), Random(), "en")


def test_a_game_of_format_1_opens_at_its_move_whatever_becomes_of_its_preset(monkeypatch):
    monkeypatch.setitem(STEAL.presets, "classic", STEAL.presets["yankee-swap"])
    saved_party._prepare_json.cache_clear()
    screen = opened(stored("game-1.json"))["screen"]
    assert [(gift["name"], gift["note"], gift["holder"], gift["marks"]) for gift in screen["gifts"]] == [
        ("Gift 1", "Teapot", "Ben", 2),
        ("Gift 2", "", "Ana (left)", 0),
        ("Gift 3", "", "Dev", 1),
        ("Gift 4", "", "Chloé", 0),
    ]
    assert (screen["turn"]["who"], screen["gifts"][0]["cause"], screen["time"]["gone"]) == (
        "Eli",
        "pile-only",
        "10 min gone",
    )
    alarm = opened(stored("game-1-dice.json"))["screen"]["alarm"]
    assert alarm["countdown"] == {"left": 180, "runs": True}


def test_a_leaver_in_a_game_of_format_1_took_no_gift_for_a_round_to_come():
    reply = opened(stored("game-1-leavers.json"))
    assert [gift["holder"] for gift in reply["screen"]["gifts"]] == ["Dev", "Eli", "Ana (left)"]
    assert (reply["screen"]["turn"]["who"], reply["screen"]["pile"]) == ("Ben", ["4", "5"])
    assert opened(reply["saved"])["screen"] == reply["screen"]  # which is now in the newest format


def test_a_secret_alarm_of_format_1_keeps_a_time_outside_the_printed_range():
    record = json.loads(stored("game-1-dice.json"))
    record["settings"]["rules"] |= {"alarm": 10, "secret_alarm": True, "unwrap": "last"}
    screen = opened(json.dumps(record | {"alarm": 800, "log": []}))["screen"]
    assert screen["wakeAt"] == record["clock"]["since"] + 800 - record["clock"]["seconds"]


def test_a_game_of_format_2_opens_at_its_move():
    screen = opened(stored("game-2.json"))["screen"]
    assert [gift["holder"] for gift in screen["gifts"]] == ["Cho", "Eli (left)"]
    assert (screen["turn"]["who"], screen["pile"]) == ("Ana", ["3", "4"])


@pytest.mark.parametrize("name", ["game-2-dice.json", "game-3-dice.json"])
def test_a_stored_dice_game_opens_with_its_alarm_running(name):
    alarm = opened(stored(name))["screen"]["alarm"]
    assert (alarm["stage"], alarm["countdown"]) == ("running", {"left": 180, "runs": True})


def test_a_game_of_format_3_opens_at_its_move():
    screen = opened(stored("game-3.json"))["screen"]
    assert [(gift["holder"], gift["note"]) for gift in screen["gifts"]] == [("Ben", "Teapot"), ("Ana", "")]
    assert (screen["turn"]["who"], screen["pile"]) == ("Cho", ["3", "4", "5"])


def test_a_yankee_swap_of_format_1_opens_at_its_move_and_goes_on_in_two_steps():
    host = Host()
    host.saved = stored("game-1-yankee.json")
    host.wait(10)
    assert [(gift["holder"], gift["marks"]) for gift in host.screen["gifts"]] == [("Ben", 1), ("Ana", 0), ("Cho", 0)]
    assert (host.who, host.gift(1)["note"]) == ("Dev", "Teapot")
    assert host.play("open", 1).gift(1)["holder"] == "Dev"


def test_a_game_of_format_4_opens_halfway_through_a_move_with_its_remote_gifts():
    screen = opened(stored("game-4.json"))["screen"]
    assert [(gift["label"], gift["holder"]) for gift in screen["gifts"]] == [("R2", "Ben"), ("", "Ana")]
    assert (screen["turn"]["who"], screen["question"]) == ("Cho", "Which gift?")
    assert [pick["label"] for pick in screen["picks"]] == ["One in the room", "R1"]
    assert screen["players"][3]["call"]["label"] == "Dev is back on the call"


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_stored_game_loses_nothing_on_its_way_to_the_newest_format(name):
    before, reply = json.loads(stored(name)), opened(stored(name))
    after = json.loads(reply["saved"])
    assert after.pop("format") == storage.FORMAT
    for seat in (*before.get("seats", ()), *after.get("seats", ())):
        seat.setdefault("labels", [])
    if before.pop("format") == 1:
        before["log"] = json.loads(json.dumps(before["log"]).replace('"leave"', '"drop-out"'))
    assert {key: value for key, value in after.items() if value} == {
        key: value for key, value in before.items() if value
    }
    assert opened(reply["saved"]) == reply


def test_a_game_stores_only_the_fields_of_its_own_family():
    steal_keys, dice_keys = json.loads(Host().saved).keys(), json.loads(Host(preset="pakkeleg").saved).keys()
    assert steal_keys & dice_keys == {"format", *(common.name for common in fields(SavedGame))}
    assert dice_keys - steal_keys == {"alarm"}


@pytest.mark.parametrize("name", EXAMPLES)
def test_adding_a_field_leaves_stored_games_readable(name, monkeypatch):
    screen = opened(stored(name))["screen"]
    for board_type in BOARDS.values():
        new_field = ("dares", tuple[str, ...], field(default=("sing",)))
        larger = make_dataclass("Larger", [new_field], bases=(board_type.saved_type,), frozen=True, kw_only=True)
        monkeypatch.setattr(board_type, "saved_type", larger)
    monkeypatch.setattr(storage, "FORMAT", storage.FORMAT + 1)
    reply = opened(stored(name))
    assert reply["screen"] == screen
    assert json.loads(reply["saved"])["dares"] == ["sing"]


@pytest.mark.parametrize(
    ("name", "key"), [("game-3.json", "seats"), ("game-3.json", "title"), ("game-3-dice.json", "alarm")]
)
def test_a_game_without_a_field_that_has_no_default_is_damaged(name, key):
    record = json.loads(stored(name))
    del record[key]
    assert "is damaged" in opened(json.dumps(record))["screen"]["message"]


def test_a_game_with_a_field_of_another_family_is_damaged():
    record = json.loads(stored("game-3.json")) | {"alarm": 600}
    assert "is damaged" in opened(json.dumps(record))["screen"]["message"]


def places_in(value, path=()):
    """Yield the path of keys and indexes to a JSON value, and to every value inside it."""
    yield path
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places_in(inner, (*path, key))


@pytest.mark.parametrize(
    "name", ["game-1.json", "game-1-dice.json", "game-2.json", "game-3.json", "game-3-dice.json", "game-4.json"]
)
def test_no_damage_to_a_saved_game_is_a_crash_and_one_that_cant_be_read_is_left_alone(name):
    whole = stored(name)
    texts = [whole[:cut] for cut in range(0, len(whole) - 1, 40)] + ["[" * 100_000, "null", " " * 10**6 + whole]
    assert {opened(text)["screen"]["kind"] for text in texts} == {"unreadable"}
    for *path, last in list(places_in(json.loads(whole)))[1:]:
        for wrong in (None, -1, 7, 1e300, float("nan"), "x", [], {}):
            record = holder = json.loads(whole)
            for key in path:
                holder = holder[key]
            holder[last] = wrong
            reply = opened(text := json.dumps(record))
            assert reply["screen"]["kind"] != "unreadable" or reply["saved"] == text


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (f'"format":{storage.FORMAT}', '"format":99,"more":0', "needs a newer version of printkit"),
        ('"steal",0', '"steal",3', "is damaged"),
    ],
)
def test_a_game_that_cant_be_read_says_why(old, new, words):
    assert words in opened(Host().play("open", 1).saved.replace(old, new))["screen"]["message"]


def test_a_full_log_is_refused_and_can_still_be_ended():
    host = Host().play("open", "open")
    record = json.loads(host.saved)
    host.saved = json.dumps(record | {"log": record["log"] + [[0, "trade", 0, 1]] * 9998})
    assert "limit of 10,000 moves" in host.tap("open").refusal
    assert host.play("stop").screen["end"]

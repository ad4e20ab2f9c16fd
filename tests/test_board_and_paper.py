"""The board agrees with what was printed, keeps to the clock, and accounts for every player and gift."""

import json
import re
from datetime import datetime
from random import Random

import pytest
from board_host import HALF_PAST_SEVEN, NAMES, Host
from helpers import text

import printkit
from printkit import api, board

NOW = board.Moment(HALF_PAST_SEVEN)
SIX_NAMES = [*NAMES, "Eli", "Fay"]


class Extreme(Random):
    """Draws the lowest or the highest number of any range."""

    def __init__(self, pick):
        super().__init__()
        self.randint = pick


def lobby_of(random=None, **party):
    return board.lobby(api.prepare(party, {}), NOW, random or Random(1))


@pytest.mark.parametrize("minutes", range(1, 61))
def test_a_secret_alarm_is_drawn_from_just_the_range_that_is_printed(minutes):
    party = {"players": 4, "preset": "pakkeleg", "rules": {"alarm": minutes}}
    rules = printkit.text(printkit.plan(**party), "rules")
    earliest, latest, unit = re.search(r"after (\d+) to (\d+) (seconds|minutes)", " ".join(rules.split())).groups()
    printed = [int(limit) * (60 if unit == "minutes" else 1) for limit in (earliest, latest)]
    assert [json.loads(lobby_of(Extreme(pick), **party)["saved"])["alarm"] for pick in (min, max)] == printed
    assert printed[0] < minutes * 60 < printed[1]


def test_an_alarm_is_an_alert_while_it_runs_or_rings_and_not_days_later():
    host = Host(preset="julklappsspelet", rules={"alarm": 10})
    assert host.screen["alert"] is None
    assert host.play("resume").wait(1).screen["alert"]["countdown"] == {"left": 540, "runs": True}
    assert host.play("pause").screen["alert"] is None
    assert host.play("resume").wait(4).screen["alert"]["ring"] == "halfway"
    alert = host.play("play-on").wait(60).screen["alert"]
    assert (alert["ring"], alert["button"]["label"]) == ("alarm", "Stop the alarm")
    assert (host.wait(24 * 60).screen["alert"], host.screen["alarm"]["stage"]) == (None, "ringing")


def test_a_secret_alarms_alert_shows_no_time():
    alert = Host(preset="pakkeleg").play("resume").screen["alert"]
    assert (alert["headline"], alert["countdown"]) == ("The alarm is running", None)


def test_the_move_timer_is_an_alert_too():
    host = Host(names=NAMES, rules={"move_seconds": 30})
    assert host.screen["alert"] is None
    assert host.play("open").screen["alert"]["headline"] == "The timer is running for Ben"
    assert host.wait(1).screen["alert"]["ring"] == "move-timer"
    assert host.wait(24 * 60).screen["alert"] is None


def minutes_to_the_end(host):
    end = datetime.strptime(host.screen["time"]["ends"], "ends about %H:%M")
    return end.hour * 60 + end.minute - host.now.minute_of_day


def test_the_end_draws_nearer_with_each_turn_of_a_swap_round():
    host = Host(players=20, start="19:30", rules={"ending": "swap-round"})
    for _ in range(20):
        host.wait(2).play("open")
    minutes_left = [minutes_to_the_end(host)]
    for _ in range(19):
        minutes_left.append(minutes_to_the_end(host.wait(1).play("keep")))
    assert minutes_left == sorted(minutes_left, reverse=True)
    assert minutes_left[0] >= 10 and minutes_left[-1] <= 1


def test_the_last_turn_of_a_swap_chain_is_a_minute_from_the_end():
    host = Host(players=8, start="19:30", rules={"ending": "swap-chain"})
    for _ in range(8):
        host.wait(1.5).play("open")
    at_its_start = minutes_to_the_end(host)
    assert minutes_to_the_end(host.play(2, 3, 4, 5, 6, 7)) <= 1 < at_its_start


def test_what_is_it_asks_about_the_gift_just_unwrapped():
    host = Host(preset="yankee-swap").play("open", "open", 1)
    assert (host.screen["latest"], host.screen["toDescribe"]) == (0, 1)
    assert host.tap("label", **{"gift-1": "mug"}).screen["toDescribe"] is None
    assert Host().play("open", "open", 1).screen["toDescribe"] == 0


@pytest.mark.parametrize("note", ["2027-2028 calendar", "Lego 10281 1000", "1.000.000 puzzle", "socks@home.kit"])
def test_a_note_is_kept_as_it_was_typed(note):
    assert Host().play("open").tap("label", **{"gift-0": note}).gift(1)["note"] == note


@pytest.mark.parametrize(
    ("change", "is_the_same"),
    [
        ({}, True),
        ({"budget": "$20"}, True),
        ({"rules": {"freeze": 2}}, False),
        ({"preset": "pakkeleg"}, False),
        ({"players": 6}, False),
        ({"names": [*NAMES[:3], "Eli"]}, False),
        ({"minutes": 45}, False),
    ],
)
def test_a_saved_game_knows_whether_the_party_has_changed(change, is_the_same):
    game = Host({"players": "5"}, names=NAMES).play("open").screen
    assert (lobby_of(**{"names": NAMES, **change})["screen"]["party"] == game["party"]) == is_the_same


@pytest.mark.parametrize(
    ("times", "printed", "reminder"),
    [
        ({"start": "7:30pm"}, "From 8:05pm", "The rules said pile only at 8:05pm"),
        ({}, "After 35 minutes", "The rules said pile only after 35 min"),
    ],
)
def test_the_board_names_the_announced_pile_only_time_where_it_advises_another(times, printed, reminder):
    host = Host(players=16, minutes=45, **times)
    assert printed in printkit.text(printkit.plan(**host.party), "rules")
    advice, announced = host.screen["time"]["advice"].split(" · ")
    assert (advice.startswith("Pile only at 8:10"), announced) == (True, reminder)
    assert "rules said" not in host.wait(7).play("pile-only").screen["time"]["advice"]


def test_the_lobby_offers_the_order_that_a_one_sheet_prints():
    host = Host(names=SIX_NAMES, only=["one-sheet"])
    sheet = text(printkit.render(printkit.plan(names=SIX_NAMES), only="one-sheet"))
    printed = sorted(SIX_NAMES, key=sheet.index)
    assert [player["called"] for player in host.screen["players"]] == printed != SIX_NAMES


@pytest.mark.parametrize("typed", ["B2", "b2", " B 2", "B-2", "2"])
def test_a_number_may_be_typed_as_its_slip_has_it(typed):
    host = Host({"circle": 1, "here": [{"name": "Ana", "number": typed}]}, names=SIX_NAMES, circles=2)
    assert [player["called"] for player in host.screen["players"]] == ["Number B1", "Ana", "Number B3"]


def test_a_slip_of_another_circle_is_refused():
    host = Host({"circle": 1, "here": [{"name": "Ana", "number": "A2"}]}, names=SIX_NAMES, circles=2)
    assert host.refusal.startswith('Ana: "A2" isn’t a slip of circle B.')


def results(host):
    return host.screen["end"]["text"].splitlines()


def test_a_guest_who_leaves_before_their_round_takes_the_next_gift():
    host = Host(names=NAMES).play("open").tap("leave", [3])
    assert (host.screen["news"], host.who) == ("Dev has left, with Gift 2 from the pile.", "Ben")
    host.play("open", "open", "keep")
    assert results(host)[3:7] == ["Ana: Gift 1", "Ben: Gift 3", "Cho: Gift 4", "Dev (left): Gift 2"]


def test_a_leavers_gift_doesnt_count_as_a_quick_round():
    left, never_came = (Host(players=16).wait(2).play("open").tap(event, [8]) for event in ("leave", "drop-out"))
    assert left.screen["time"] == never_came.screen["time"]


def test_a_leaver_takes_the_rest_of_their_share():
    host = Host(rules={"gifts_each": 2}).play("open", 1).tap("leave", [0])
    assert host.screen["news"] == "Number 1 has left, with Gift 2 and Gift 3 from the pile."


def test_a_guest_who_never_came_takes_nothing_and_is_in_the_results():
    host = Host(names=NAMES).play("open")
    assert host.screen["skip"]["label"] == "Ben never came"
    host.tap(**host.screen["skip"]["action"]).play("open", "open", "keep")
    assert {"Out of the game, with no gift: Ben.", "Any gift left over in the pile is the host’s."} <= {*results(host)}


def test_the_results_have_a_gift_left_in_the_middle_or_in_the_pile():
    host = Host(names=NAMES, rules={"ending": "put-back"}).play(*["open"] * 4, 2, "stop")
    assert {"Left in the middle: Gift 1.", "Without a gift: Ben."} <= {*results(host)}
    assert "3 gifts are still in the pile." in results(Host().play("open", "stop"))

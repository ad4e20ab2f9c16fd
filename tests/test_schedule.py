"""The forecast, the schedule and the suggestions, and that the terminal, the report and the paper agree on them."""

import re
from random import Random

import pytest
from helpers import cases, check, kit, planned, run, text

import printkit
from printkit.game.forecast import Pace, printed_range


def codes(report):
    return {problem["code"] for problem in report["problems"]}


def minutes(**settings):
    return planned(**settings).forecast.minutes


@pytest.mark.parametrize("row", cases("timing.json")["cases"], ids=str)
def test_forecast_meets_the_published_table(row):
    forecast = printkit.plan(players=row["players"], variants=row["variants"]).forecast
    assert row["low"] <= forecast.minutes <= row["high"]
    assert abs(forecast.low - row["low"]) <= 5
    assert abs(forecast.high - row["high"]) <= 5


def test_pace_scales_the_forecast_and_the_largest_circle_decides():
    for pace, factor in {"quick": 0.8, "leisurely": 1.5, "slow": 2}.items():
        assert minutes(players=12, pace=pace) == pytest.approx(factor * minutes(players=12), abs=1.5)
    assert minutes(players=23, circles=2) == minutes(players=12)


def test_players_tire_of_a_gift_that_never_freezes():
    assert 80 <= minutes(players=22, rules={"freeze": None, "steal_back": "next-move"}) <= 90


def test_an_ending_takes_its_later_moves():
    def extra(ending):
        return minutes(players=12, rules={"ending": ending}) - minutes(players=12)

    assert extra("none") == 0
    assert 1 <= extra("put-back") < 11 / 2 < extra("swap-round") <= 11
    assert 1 <= extra("swap-chain") <= 10
    assert minutes(players=12, rules={"ending": "swap-chain", "ending_if_unrobbed": True}) < 34 + extra("swap-chain")


def test_a_ranges_ends_differ_and_hold_the_estimate():
    for estimate in (hundredths / 100 for hundredths in range(500, 24_000)):
        low, high = printed_range(estimate)
        assert low <= round(estimate) <= high != low
    assert [printed_range(each) for each in (10, 19.5, 34)] == [(9, 12), (15, 20), (30, 40)]


def test_a_capped_forecast_has_no_range_and_no_checkpoints():
    plan = printkit.plan(players=200, minutes=240)
    assert (plan.forecast.capped, plan.forecast.high, plan.schedule.needs_minutes) == (True, None, None)
    assert plan.game.checkpoints(plan.gifts, None) == []


@pytest.mark.parametrize(
    ("settings", "needs", "pile_only", "cannot_steal", "deadline"),
    [
        ({"players": 12}, 40, 40, 0, False),
        ({"players": 12, "minutes": 60}, 40, 50, 0, True),
        ({"players": 12, "minutes": 60, "pile_only": False}, 40, 50, 0, False),
        ({"players": 12, "minutes": 300}, 40, 290, 0, False),
        ({"players": 12, "finish": "9pm"}, 40, 30, 0, True),
        ({"players": 10, "minutes": 30}, 30, 24, 0, True),  # it waits for the last round
        ({"players": 3, "minutes": 20}, 15, 15, 0, True),
        ({"players": 5, "minutes": 15}, 15, 11, 0, True),
        ({"players": 19, "minutes": 65}, 65, 55, 0, True),
        ({"players": 20, "minutes": 45}, 70, 35, 7, True),
        ({"players": 60, "minutes": 30}, 240, 0, 59, False),
        ({"players": 200, "finish": "9pm"}, None, None, 0, False),
    ],
    ids=str,
)
def test_schedule(settings, needs, pile_only, cannot_steal, deadline):
    schedule = planned(**settings).schedule
    found = (schedule.needs_minutes, schedule.pile_only_after, schedule.cannot_steal, schedule.deadline)
    assert found == (needs, pile_only, cannot_steal, deadline)


@pytest.mark.parametrize("ending", ["swap", "put-back", "swap-chain", "swap-round"])
def test_pile_only_leaves_time_for_the_rest_and_the_ending(ending):
    usual = 1 + minutes(players=30, rules={"ending": ending}) - minutes(players=30)
    allowed = min(usual, 2) if ending == "put-back" else usual  # under pile-only it has two moves at most
    schedule = planned(players=30, minutes=75, rules={"ending": ending}).schedule
    wrapped = schedule.cannot_steal + 1  # the round under way too
    assert schedule.pile_only_after + 0.75 * wrapped + allowed + 2 == pytest.approx(74.5, abs=1.5)


def test_a_player_with_several_rounds_misses_out_once_and_the_opener_never():
    plan = planned(players=7, minutes=25, rules={"gifts_each": 3})
    assert plan.schedule.cannot_steal == 6


def sheets(**settings):
    return [text(kit(settings, only=only)) for only in ("rules", ["timing", "guide"])]


def test_with_no_time_given_the_kit_makes_none_up():
    rules, card = sheets(players=12)
    assert not re.search(r"(?i)pile.only|finish|\bmin", rules)
    assert "Pick a finish and a pile-only time" in card
    assert "12 gifts open by 33 min" in card


def test_a_game_cut_short_leads_with_what_will_happen():
    rules, card = sheets(players=20, minutes=45, start="7pm")
    assert "We finish by 7:45pm. From 7:35pm it’s “pile only”" in rules
    assert re.search("45 minutes, cut short.*From 7:35pm.*About 7 players will only open,.*55 to 70 minutes", card)


@pytest.mark.parametrize(("players", "slot", "opening_is_longer"), [(60, 30, True), (47, 45, False)])
def test_a_game_that_cannot_be_played_in_its_slot_is_called_so(players, slot, opening_is_longer):
    (warning,) = planned(players=players, minutes=slot, start="7pm", budget=20).problems
    assert "can't be played in that time" in warning.message
    assert ("opening the gifts alone takes longer" in warning.message) == opening_is_longer
    rules, card = sheets(players=players, minutes=slot, start="7pm")
    assert "pm" not in rules
    assert f"It can’t be played in your {slot} minutes" in card


def test_a_whole_partys_times_are_on_the_invitation_alone():
    party = {"players": 12, "start": "6pm", "finish": "11pm"}
    assert "pm" not in " ".join(sheets(**party))
    assert "From 6:00pm to 11:00pm" in printkit.text(planned(**party), "invitation")


def test_pile_only_can_be_turned_off_and_saved():
    assert run("init", "--players", 12, "--minutes", 45, "--no-pile-only").exit_code == 0
    assert "pile only" not in run("text", "rules", "party.toml").stdout.lower()
    assert "pile only" in run("text", "rules", "party.toml", "--pile-only").stdout


def test_the_circles_and_the_chain_limit_suggested_are_the_mildest_that_fit():
    changes = [suggestion.changes for suggestion in planned(players=400, minutes=50).suggestions]
    circles = next(change for change in changes if list(change) == ["circles"])
    assert planned(players=400, minutes=50, circles=circles["circles"] - 1).forecast.high > 50
    chain = next(
        each.changes["rules"] for each in planned(players=16, minutes=45).suggestions if "rules" in each.changes
    )
    assert planned(players=16, minutes=45, rules={"chain_limit": chain["chain_limit"] + 1}).forecast.high > 45


def test_a_shorter_ending_is_suggested_and_can_be_added_to_the_command():
    party = ["--players", 14, "--minutes", 50, "--rule", "ending=swap-round", "--variant", "blind-finish"]
    assert ["--rule", "ending=swap"] in [each["options"] for each in check(*party)["suggestions"]]
    assert check(*party, "--rule", "ending=swap")["rules"]["ending"] == "swap"


CHOICES = {
    "--pace": list(Pace),
    "--preset": ["strict", "yankee-swap", "gentle", "dirty-santa"],
    "--circles": [2, 3, 5],
    "--variant": ["two-steal-freeze", "one-steal-each", "dice-steal", "two-gifts", "blind-finish", "two-circles"],
    "--rule ending=": ["swap-chain", "swap-round", "put-back", "none"],
    "--rule ": ["freeze=none", "chain_limit=4", "steal_back=never", "gifts_each=3", "snake=true", "order=list"],
}


def random_party(seed):
    random = Random(seed)
    while True:
        words = f"--players {round(3 * 30 ** random.random())} --budget 20"
        for option, values in CHOICES.items():
            words += f" {option}{' ' * (' ' not in option)}{random.choice(values)}" * (random.random() < 0.3)
        words += random.choice(["", " --start 7pm", " --finish 9pm"]) + " --no-pile-only" * (random.random() < 0.1)
        slot = ["--minutes", random.choice([15, 20, 27, 30, 45, 60, 75, 90, 120, 300])] * (random.random() < 0.8)
        if (report := check(*words.split(), *slot))["ok"]:
            return [*words.split(), *slot], report


@pytest.mark.parametrize("seed", [pytest.param(n, marks=[pytest.mark.slow] * (n >= 25)) for n in range(200)])
def test_every_time_can_be_kept_and_is_told_alike_everywhere(seed):
    party, report = random_party(seed)
    forecast, schedule = report["forecast"], report["schedule"]
    slot, needs, pile_only = schedule["slot_minutes"], schedule["needs_minutes"], schedule["pile_only_after"]
    in_time = not forecast["capped"] and (forecast["high"] <= slot if slot else forecast["minutes"] <= 60)
    assert in_time == ("too-long" not in codes(report))
    assert not (in_time and schedule["cannot_steal"])

    if needs:
        advised = check(*party, "--minutes", needs)
        assert ("too-long" in codes(advised), advised["schedule"]["cannot_steal"]) == (False, 0)
        assert needs == 15 or needs - 5 < forecast["high"]
    for suggestion in report["suggestions"]:
        changed = check(*party, *suggestion["options"])
        assert changed["forecast"] == suggestion["forecast"]
        assert not changed["schedule"]["cannot_steal"]
        idle = {"no-effect"} if changed["family"] == "story" and "--no-pile-only" in party else set()
        assert codes(changed) - {"small-group"} <= codes(report) - {"too-long"} | {"long-slot"} | idle
    lengths = [found["forecast"]["minutes"] for found in report["suggestions"] if "preset" not in found["changes"]]
    assert lengths == sorted(lengths, reverse=True)[:3]

    said = {piece: run("make", *party, "--only", piece, "-o", f"{piece}.pdf").stdout for piece in ("rules", "timing")}
    rules, card = (text(f"{piece}.pdf").split("Running late?")[0] for piece in said)
    length = "ore than four hours" if forecast["capped"] else f"{forecast['low']} to {forecast['high']} minutes"
    assert length in card
    assert length in said["timing"]
    assert schedule["deadline"] == ("pile only" in rules) == ("pile only" in said["rules"].lower())
    marks = [as_minutes(each) for each in re.findall(r"by (\d+ min|\S+[ap]m)", card)]
    assert marks == sorted(set(marks))
    if schedule["deadline"]:
        told = re.search(r"PILE ONLY (?:At )?(\d+ min|\S+) FINISH (?:At )?(\d+ min|\S+)", rules).groups()
        start = re.search(r"(\d+ min|\S+) Start", card)[1]
        after = [f" · +{minutes} min" * start.endswith(("am", "pm")) for minutes in (0, pile_only, slot or needs)]
        assert f"{start} Start{after[0]} Started at {told[0]} Pile only{after[1]} {told[1]} Finish{after[2]}" in card
        for time, minutes in re.findall(r"by (\S+[ap]m) (\S+)", card):
            assert minutes == f"+{as_minutes(time) - as_minutes(start)}"
        start, called, finish = map(as_minutes, (start, *told))
        assert start < min(marks, default=called) <= max(marks, default=called) <= called < finish
        assert (called - start, finish - start) == (pile_only, slot or needs)
        if len(report["circles"]) == 1:
            assert int((re.search(r"About (\d+) player", card) or "00")[1]) == schedule["cannot_steal"]


def as_minutes(time):
    hour, minute, half = re.fullmatch(r"(?:(\d+):)?(\d+) ?(min|am|pm)", time).groups()
    return int(hour or 0) % 12 * 60 + int(minute) + 720 * (half == "pm") + 1440 * (half == "am")


def test_a_slot_that_reaches_the_range_is_never_called_unplayable():
    party = {"players": 10, "preset": "gentle", "minutes": 15, "budget": 20}
    (problem,) = planned(**party).problems
    assert "takes 14 to 20 minutes, and you have 15 minutes. It may run over" in problem.message
    assert "Don’t count on being done in your 15 minutes." in text(kit(party, only="timing"))


@pytest.mark.parametrize("players", [21, 24, 27, 33, 45])
def test_with_no_slot_each_suggestion_is_over_within_the_hour(players):
    highs = [each.forecast.high for each in planned(players=players).suggestions]
    assert highs
    assert max(highs) <= 60


def test_a_one_sheet_has_the_start_that_was_worked_back_from_its_finish():
    assert "Start at 8:20pm" in text(kit({"finish": "9pm"}, only="one-sheet"))

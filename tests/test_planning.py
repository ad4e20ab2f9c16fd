import pytest
from helpers import cases, check, problems

import printkit
from printkit.party.schedule import checkpoints

ERROR, WARNING, ADVICE = "error", "warning", "advice"


@pytest.mark.parametrize("row", cases("timing.json")["cases"], ids=str)
def test_forecast_meets_the_published_table(row):
    forecast = printkit.plan(players=row["players"], variants=row["variants"]).forecast
    assert row["low"] <= forecast.minutes <= row["high"]
    assert abs(forecast.low - row["low"]) <= 5
    assert abs(forecast.high - row["high"]) <= 5


def test_pace_scales_the_forecast_and_the_largest_circle_decides():
    def minutes(**settings):
        return printkit.plan(**settings).forecast.minutes

    assert minutes(players=12, pace="leisurely") == pytest.approx(1.5 * minutes(players=12), abs=1.5)
    assert minutes(players=12, pace="quick") == pytest.approx(0.8 * minutes(players=12), abs=1)
    assert minutes(players=23, circles=2) == minutes(players=12)


def test_a_capped_forecast_has_no_range_and_no_checkpoints():
    plan = printkit.plan(players=200, minutes=240)
    assert (plan.forecast.capped, plan.forecast.low, plan.forecast.high) == (True, None, None)
    assert checkpoints(plan.circles[0], plan.forecast, plan.schedule) == []


def test_schedule_in_a_slot():
    plan = printkit.plan(players=20, minutes=45)
    assert (plan.schedule.pile_only_after, plan.schedule.cannot_steal) == (35, 7)
    marks = checkpoints(plan.circles[0], plan.forecast, plan.schedule)
    assert [mark.gifts for mark in marks] == [3, 6, 9, 12]
    assert marks[-1].minutes <= 35
    assert marks[3].minutes - marks[2].minutes > marks[1].minutes - marks[0].minutes


def test_pile_only_comes_early_enough_to_open_the_rest():
    schedule = printkit.plan(players=40, minutes=60).schedule
    assert schedule.pile_only_after < 50
    assert schedule.pile_only_after + 0.75 * schedule.cannot_steal == pytest.approx(59, abs=1)


def test_a_finish_alone_works_back_to_the_start():
    schedule = printkit.plan(players=12, finish="9 pm").schedule
    assert (str(schedule.start), schedule.pile_only_after, schedule.slot_minutes) == ("8:10 pm", 40, None)


def test_circles_differ_by_one_at_most_and_run_past_z():
    circles = printkit.plan(players=200, circles=28).circles
    assert [circle.players for circle in circles] == [8] * 4 + [7] * 24
    assert [circle.letter for circle in circles][-3:] == ["Z", "AA", "AB"]


@pytest.mark.parametrize(
    ("settings", "level", "code", "words"),
    [
        ({"variants": ["dice"]}, ERROR, "unknown-name", "Did you mean dice-steal"),
        ({"preset": "strickt"}, ERROR, "unknown-name", "Did you mean strict"),
        ({"rules": {"freze": 2}}, ERROR, "unknown-name", "Did you mean freeze"),
        ({"titel": "x"}, ERROR, "unknown-name", "Did you mean title"),
        ({"guests": "list.csv"}, ERROR, "bad-value", "reads no files"),
        ({"players": None}, ERROR, "bad-value", "missing"),
        ({"players": 2}, ERROR, "bad-value", "least is 3"),
        ({"players": 2001}, ERROR, "bad-value", "2,000"),
        ({"players": True}, ERROR, "bad-value", "whole number"),
        ({"players": 2000, "circles": 201}, ERROR, "bad-value", "200"),
        ({"title": "x" * 201}, ERROR, "bad-value", "200"),
        ({"names": ["x" * 101]}, ERROR, "bad-value", "100"),
        ({"url": "example.org/" + "x" * 1000}, ERROR, "bad-value", "1,000"),
        ({"extra_rules": ["x"] * 21}, ERROR, "bad-value", "20"),
        ({"extra_rules": ["x" * 401]}, ERROR, "bad-value", "400"),
        ({"rules": ["freeze"]}, ERROR, "bad-value", "KEY=VALUE"),
        ({"rules": ["dice=0,7"]}, ERROR, "bad-value", "1 to 6"),
        ({"circles": 5}, ERROR, "bad-value", "circles=4"),
        ({"variants": ["themed"]}, ERROR, "bad-value", 'gift_theme="mugs"'),
        ({"place": "কি"}, WARNING, "missing-character", "U+0995 BENGALI LETTER KA"),
        (
            {"variants": ["two-steal-freeze"], "rules": {"freeze": 4}},
            ERROR,
            "conflict",
            'freeze"] and rules={"freeze": 4}',
        ),
        ({"variants": ["two-circles"], "circles": 3}, ERROR, "conflict", 'two-circles"] and circles=3'),
        ({"variants": ["regift"], "budget": "min 20"}, ERROR, "conflict", 'regift"] and budget="min 20"'),
        ({"variants": ["blind-finish"], "preset": "yankee-swap"}, ERROR, "conflict", 'swap" and variants=["blind'),
        ({"players": 3, "names": list("ABCD")}, ERROR, "conflict", "lists 4"),
        ({"rules": {"freeze": None, "steal_back": "any-time"}}, ERROR, "endless-game", "chain_limit"),
        ({"players": 20}, WARNING, "too-long", "hour"),
        ({"players": 20, "minutes": 45}, WARNING, "too-long", "7 players"),
        ({"variants": ["two-steal-freeze"]}, WARNING, "group-size", "15"),
        ({"variants": ["two-gifts"]}, WARNING, "group-size", "7"),
        ({"circles": 3}, WARNING, "group-size", "circle of 4"),
        ({"variants": ["dice-steal"], "gift_theme": "mugs"}, WARNING, "many-changes", "dice-steal and themed"),
        ({"preset": "strict", "rules": {"steal_back": "any-time"}}, WARNING, "no-effect", 'preset="strict"'),
        ({"rules": {"freeze": 1, "once_per_round": True}}, WARNING, "no-effect", '{"freeze": 1}'),
        ({"rules": {"chain_limit": 1, "steal_back": "next-move"}}, WARNING, "no-effect", '{"chain_limit": 1}'),
        ({"preset": "yankee-swap", "rules": {"chain_limit": 2}}, WARNING, "no-effect", "yankee-swap"),
        ({"rules": {"dice": "1,2,3,4,5,6"}}, WARNING, "no-effect", "every face"),
        ({"url": "example.org/" + "x" * 900}, WARNING, "long-link", "tag"),
        ({"date": "2026-02-30"}, WARNING, "odd-date", "as typed"),
        ({"players": 7}, ADVICE, "small-group", "two-gifts"),
        ({"budget": None}, ADVICE, "no-budget", "20 to 30"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_each_problem_says_what_to_do(settings, level, code, words):
    found = [each for each in problems(**{"players": 12, "budget": 20, **settings}) if each.code == code]
    assert [each.level for each in found] == [level]
    assert words in f"{found[0].message} {found[0].hint}"


@pytest.mark.parametrize(
    "settings",
    [
        {"preset": "strict"},
        {"preset": "Yankee Swap"},
        {"preset": "strict", "rules": {"Ending": "SWAP_CHAIN"}},
        {"variants": ["dice-steal", "Dice Steal"], "rules": ["dice=6,5"]},
        {"variants": "regift", "budget": "under 20"},
        {"variants": "regift", "budget": None},
    ],
    ids=str,
)
def test_a_sound_party_has_no_problems(settings):
    assert problems(**{"players": 12, "budget": 20, **settings}) == ()


def test_problems_come_all_at_once():
    found = problems(players=20, budget="30-20", url="ftp://x", variants=["dice-steal", "fair-play"], minutes=15)
    assert [each.code for each in found] == ["bad-value", "bad-value", "many-changes", "too-long"]


@pytest.mark.parametrize(
    "command",
    [
        "--players 23 --minutes 45",
        "--players 60 --minutes 60",
        "--players 400 --minutes 50",
        "--players 30",
        "--players 40 --minutes 40 --variant two-circles",
        "--players 90 --minutes 40 --circles 2",
        "--players 30 --minutes 35 --preset yankee-swap",
        "--players 25 --minutes 40 --rule freeze=none --rule chain_limit=5 --variant two-gifts",
    ],
)
def test_every_suggestion_fits(command):
    suggestions = check(*command.split())["suggestions"]
    assert 1 <= len(suggestions) <= 3
    missing_out = []
    for suggestion in suggestions:
        report = check(*command.split(), *suggestion["options"])
        assert report["forecast"] == suggestion["forecast"]
        assert not {"too-long", "no-effect"} & {problem["code"] for problem in report["problems"]}
        missing_out.append(report["schedule"]["cannot_steal"])
    assert missing_out == sorted(missing_out)


def test_the_circles_suggested_are_the_fewest_that_fit():
    options = [each["options"] for each in check("--players", 400, "--minutes", 50)["suggestions"]]
    count = next(int(each[1]) for each in options if each[0] == "--circles")
    assert check("--players", 400, "--minutes", 50, "--circles", count - 1)["forecast"]["minutes"] > 50


def test_when_nothing_fits_the_slot_needed_is_named():
    plan = printkit.plan(players=5, minutes=15, pace="leisurely", rules={"gifts_each": 3})
    assert plan.suggestions == ()
    hint = next(each.hint for each in plan.problems if each.code == "too-long")
    slot = int(hint.split("slot of ")[1].split()[0])
    assert plan.forecast.minutes <= slot < plan.forecast.minutes + 5

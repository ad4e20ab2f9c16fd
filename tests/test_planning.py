from collections import Counter

import pytest
from helpers import check, kit, pages, problems, run, text

import printkit

ERROR, WARNING, ADVICE = "error", "warning", "advice"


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
        ({"players": 2}, ERROR, "bad-value", "must be at least 3"),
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
        ({"players": 3, "names": list("ABCD")}, ERROR, "conflict", "named 4"),
        ({"rules": {"freeze": None, "steal_back": "any-time"}}, ERROR, "endless-game", "chain_limit"),
        ({"players": 20}, WARNING, "too-long", "hour"),
        ({"players": 20, "minutes": 45}, WARNING, "too-long", "7 players"),
        ({"variants": ["two-steal-freeze"]}, WARNING, "group-size", "15"),
        ({"variants": ["two-gifts"]}, WARNING, "group-size", "7"),
        (
            {"variants": ["two-steal-freeze"], "players": 23, "circles": 3},
            WARNING,
            "group-size",
            "smallest circle has 7",
        ),
        (
            {"variants": ["two-gifts"], "players": 23, "circles": 3},
            WARNING,
            "group-size",
            "largest circle has 8, which makes a long game. Remove it, unless",
        ),
        ({"circles": 3}, WARNING, "group-size", "only 4 in one circle"),
        ({"variants": ["dice-steal", "no-final-swap"], "gift_theme": "mugs"}, WARNING, "many-changes", "2 variants"),
        ({"variants": ["regift", "buy-or-regift"], "budget": None}, ERROR, "conflict", '"regift"] and variants=["buy'),
        ({"variants": ["blind-finish"], "rules": {"take": "pick-then-steal"}}, ERROR, "conflict", "stays wrapped"),
        ({"preset": "yankee-swap", "rules": {"ending": "put-back"}}, ERROR, "conflict", 'swap" and rules={"ending'),
        ({"rules": {"snake": True, "order": "draw-each-round"}}, ERROR, "conflict", "backwards"),
        ({"rules": ["ending=swap", "ending=swap-round"]}, ERROR, "conflict", "different values"),
        ({"rules": {"shuffle": 2}}, ERROR, "unknown-name", "a setting, not a rule"),
        ({"rules": {"freeze": None, "steal_back": "next-move"}}, WARNING, "endless-game", "what to do if it happens"),
        ({"rules": {"snake": True}}, WARNING, "no-effect", "only once"),
        ({"preset": "strict", "rules": {"ending_if_unrobbed": True}}, WARNING, "no-effect", "strict"),
        ({"preset": "yankee-swap", "rules": {"ending_takes_frozen": True}}, WARNING, "no-effect", "yankee-swap"),
        ({"shuffle": "none"}, WARNING, "no-effect", '"order": "list"'),
        ({"start": "6pm", "finish": "11pm"}, ADVICE, "long-slot", "minutes=40"),
        ({"preset": "strict", "rules": {"steal_back": "any-time"}}, WARNING, "no-effect", 'preset="strict"'),
        ({"rules": {"freeze": 1, "once_per_round": True}}, WARNING, "no-effect", '{"freeze": 1}'),
        ({"rules": {"chain_limit": 1, "steal_back": "next-move"}}, WARNING, "no-effect", '{"chain_limit": 1}'),
        ({"preset": "yankee-swap", "rules": {"chain_limit": 2}}, WARNING, "no-effect", "yankee-swap"),
        ({"rules": {"dice": "1,2,3,4,5,6"}}, WARNING, "no-effect", "every number"),
        ({"url": "example.org/" + "x" * 900}, WARNING, "long-link", "tag"),
        ({"date": "2026-02-30"}, WARNING, "odd-date", "as you typed it"),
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
    found = problems(players=20, budget="30-20", url="ftp://x", variants=["dice-steal", "blind-finish"], minutes=15)
    assert [each.code for each in found] == ["bad-value", "bad-value", "many-changes", "too-long"]


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"budget": "none"}, "no-budget"),
        ({"variants": ["dice-steal", "coin-flip", "fair-play", "buy-or-regift"], "gift_theme": "mugs"}, "many-changes"),
        ({"players": 6, "minutes": 30}, "small-group"),
        ({"players": 7, "pace": "slow"}, "small-group"),
        ({"minutes": 115}, "long-slot"),
        ({"players": 40, "minutes": 270}, "long-slot"),
        ({"rules": {"freeze": None, "steal_back": "never"}}, "endless-game"),
    ],
    ids=str,
)
def test_no_complaint_where_none_is_due(settings, code):
    assert code not in [each.code for each in problems(**{"players": 12, "budget": 20, **settings})]


NAMES = ["Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy"]


def order(**settings):
    return printkit.plan(**{"names": NAMES, "rules": {"order": "list"}, **settings}).order_of_play


def test_a_printed_order_is_the_same_in_every_release():
    assert order(title="Ours", date="2026-12-18") == (("Cho", "Gus", "Eli", "Fay", "Ben", "Ivy", "Hal", "Ana", "Dev"),)


def test_the_order_follows_the_names_title_date_and_shuffle_alone():
    assert order() == order(names=NAMES[::-1], players=12, shuffle=1, place="Here", budget=20)
    assert order(title="Book\u00a0Club") == order(title="Book Club")
    others = [order(), order(title="Ours"), order(date="2026-12-18"), order(shuffle=2), order(shuffle=0)]
    assert len(set(others)) == len(others)
    assert all(sorted(names) == NAMES for (names,) in others)
    assert order(shuffle="none") == (tuple(NAMES),)


def test_names_are_dealt_into_circles_and_blanks_come_last():
    assert order(shuffle="none", circles=2, players=13) == (tuple(NAMES[::2]), tuple(NAMES[1::2]))
    door, *rosters = pages(
        kit({"names": NAMES, "players": 13, "circles": 2, "rules": {"order": "list"}}, only="roster")
    )
    for letter, names, roster in zip("AB", order(circles=2), rosters, strict=True):
        assert " ".join(f"{number} {name}" for number, name in enumerate(names, 1)) + f" {len(names) + 1} " in roster
        assert all(f"{name} {letter} {number}" in door for number, name in enumerate(names, 1))


def test_the_order_of_play_is_the_same_in_the_report_and_the_text():
    options = [f"--name={name}" for name in NAMES]
    assert check(*options, "--rule", "order=list")["order_of_play"] == [list(order()[0])]
    assert ", ".join(order()[0]) in run("text", "rules", *options, "--rule", "order=list").stdout
    assert check(*options)["order_of_play"] == []


def test_every_name_is_as_likely_to_play_first():
    firsts = Counter(order(names=NAMES[:3], shuffle=shuffle)[0][0] for shuffle in range(300))
    assert all(75 < count < 125 for count in firsts.values())


@pytest.mark.parametrize(("rule", "has_roster"), [("seats", False), ("list", True)])
def test_seats_and_a_list_need_no_slips(rule, has_roster):
    printed = text(kit({"rules": {"order": rule}, "circles": 2}))
    assert ("slip" in printed.lower(), "GIFT TAKEN HOME" in printed) == (False, has_roster)

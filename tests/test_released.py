"""What the manual shows to programs, and the party files of earlier releases. A change here needs an upgrade step."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pytest
from helpers import CASES, check, run, text

import printkit
from printkit.game import Game

PARTY = {
    "players": 20,
    "names": ["Ife Okafor", "王伟"],
    "budget": "$20-30",
    "title": "Maple Street Holiday Party",
    "date": "2026-12-18",
    "place": "12 Maple Street",
    "url": "https://example.org/e/maple-street",
    "start": "7:30 pm",
    "finish": "9:00 pm",
    "minutes": 90,
    "pace": "leisurely",
    "preset": "strict",
    "variants": ["themed"],
    "extra_rules": ["Whoever opens the fruitcake sings."],
    "gift_theme": "mugs",
    "circles": 2,
}
RULES = {
    "freeze": 4,
    "steal_back": "next-move",
    "once_per_round": False,
    "chain_limit": 3,
    "steals_per_player": 2,
    "robbed_limit": None,
    "dice": (4, 5, 6),
    "take": "steal-or-open",
    "gifts_each": 2,
    "blind_last": 2,
    "ending": "swap-chain",
    "order": "draw-each-round",
    "move_seconds": 30,
    "fair_play": True,
}
PRINT = {
    "paper": "a4",
    "style": "plain",
    "large_print": True,
    "only": ["rules", "tags"],
    "spares": 2,
    "labels": "avery-l7165",
    "offset": "0.5,-1",
}
FROM_THE_LIST = ["Ana Ruiz", "Ben Okafor"]
# The same party again, and the one in format-1.toml.
PARTY_OPTIONS = [
    *("--players", 20, "--name", "Ife Okafor", "--name", "王伟", "--budget", "$20-30"),
    *("--guests", CASES / "format-1-guests.csv", "--going", "with bells on"),
    *("--title", PARTY["title"], "--date", "2026-12-18", "--place", PARTY["place"], "--url", PARTY["url"]),
    *("--start", "7:30 pm", "--finish", "9:00 pm", "--minutes", 90, "--pace", "leisurely"),
    *("--preset", "strict", "--variant", "themed", "--gift-theme", "mugs", "--circles", 2),
    *("--extra-rule", "Whoever opens the fruitcake sings."),
    *(f"--rule={key}={str(value).strip('()')}" for key, value in RULES.items()),
]
PRINT_OPTIONS = [
    *("--paper", "a4", "--style", "plain", "--large-print", "--only", "rules", "--only", "tags"),
    *("--spares", 2, "--labels", "avery-l7165", "--offset", "0.5,-1"),
]
NAMES = {
    "preset": "classic strict yankee-swap",
    "variants": "two-steal-freeze one-steal-each dice-steal two-gifts blind-finish two-circles regift themed "
    "coin-flip once-per-round no-final-swap fair-play",
    "pace": "quick normal leisurely",
}
RULE_NAMES = {
    "steal_back": "next-round next-move any-time",
    "take": "steal-or-open open-then-swap",
    "ending": "swap swap-chain none",
    "order": "numbers coin-flip draw-each-round",
}
PRINT_NAMES = {
    "paper": "letter a4",
    "style": "festive plain ink-saver",
    "only": "rules timing guide slips tags roster invitation sign alignment",
    "labels": "avery-5163 avery-5371 avery-5395 avery-l7165 avery-l7163",
}
FORECAST = {"minutes": int, "low": int, "high": int, "capped": bool}
PROBLEM = dict.fromkeys(("level", "code", "setting", "message", "hint"), str)
REPORT = {
    "ok": bool,
    "players": int,
    "names": [str],
    "gifts": int,
    "circles": [int],
    "budget": {"kind": str, "low": int, "high": int, "currency": str},
    "rules": dict.fromkeys(RULES, object),
    "forecast": FORECAST,
    "schedule": {"slot_minutes": int, "pile_only_after": int, "cannot_steal": int},
    "suggestions": [{"options": [str], "forecast": FORECAST, "cannot_steal": int}],
    "problems": [PROBLEM],
}


def each_name(table):
    return [(setting, name) for setting, names in table.items() for name in names.split()]


def has_shape(value, shape):
    if isinstance(shape, dict):
        return all(has_shape(value[key], inner) for key, inner in shape.items())
    if isinstance(shape, list):
        return isinstance(value, list) and value != [] and all(has_shape(each, shape[0]) for each in value)
    return isinstance(value, shape)


@pytest.fixture(scope="module")
def whole_kit():
    plan = printkit.plan(**PARTY | {"names": FROM_THE_LIST + PARTY["names"]}, rules=RULES)
    return printkit.render(plan, **PRINT)


def test_every_keyword_reaches_the_plan_or_the_paper(whole_kit):
    plan = printkit.plan(**PARTY, rules=RULES)
    assert isinstance(plan, printkit.Plan)
    assert (plan.players, plan.names, plan.gifts, plan.schedule.slot_minutes) == (20, ("Ife Okafor", "王伟"), 40, 90)
    assert {key: getattr(plan.rules, key) for key in RULES} == RULES
    printed = text(whole_kit)
    typed = [PARTY[name] for name in ("title", "place", "url", "finish", "gift_theme")]
    assert [each for each in (*typed, "$20–30", "December 18", "fruitcake", "Gift B24") if each not in printed] == []
    assert round(pypdfium2.PdfDocument(whole_kit)[0].get_width()) == 595


def test_every_option_gives_that_kit(whole_kit):
    assert run("make", *PARTY_OPTIONS, *PRINT_OPTIONS, "--output", "ours.pdf").exit_code == 0
    assert Path("ours.pdf").read_bytes() == whole_kit
    assert check(*PARTY_OPTIONS, *PRINT_OPTIONS, "--no-large-print")["names"] == FROM_THE_LIST + PARTY["names"]
    assert "fruitcake" in run("text", "rules", *PARTY_OPTIONS).stdout
    assert "12 Maple Street" in run("text", "invitation", *PARTY_OPTIONS).stdout


def test_a_format_1_file_gives_that_kit(whole_kit):
    assert run("make", CASES / "format-1.toml", "-o", "ours.pdf").exit_code == 0
    assert Path("ours.pdf").read_bytes() == whole_kit
    assert check(CASES / "format-1.toml") | {"problems": []} == check(*PARTY_OPTIONS) | {"problems": []}


def test_init_saves_every_option(whole_kit):
    assert run("init", *PARTY_OPTIONS, *PRINT_OPTIONS).exit_code == 0
    assert run("make", "party.toml").exit_code == 0
    assert Path("kit.pdf").read_bytes() == whole_kit


def test_a_file_that_init_wrote_opens_with_its_examples_in_use():
    saved = (CASES / "format-1-starter.toml").read_text(encoding="utf-8")
    assert check(CASES / "format-1-starter.toml")["players"] == 12
    Path("guests.csv").write_text("Dev\nEun-ji\nFarah")
    Path("party.toml").write_text(
        "\n".join(line.removeprefix("# ") if " = " in line else line for line in saved.splitlines()), encoding="utf-8"
    )
    assert check("party.toml")["names"] == ["Dev", "Eun-ji", "Farah", "Ana", "Ben", "Chloé"]


def test_the_other_commands_and_options():
    assert run("make", "--players", 3, "--split", "-o", "out").exit_code == 0
    assert {path.stem for path in Path("out").glob("*.pdf")} == {"rules", "timing", "guide", "slips", "tags"}
    assert run("--version").stdout == f"printkit {printkit.__version__}\n"
    assert "--install-completion" in run("-h").stdout
    assert all(name in run("variants").stdout for name in (*NAMES["variants"].split(), *RULES))


@pytest.mark.parametrize(("setting", "name"), each_name(NAMES) + each_name(RULE_NAMES))
def test_each_name_of_a_game_is_known(setting, name):
    given = {"rules": {setting: name}} if setting in RULE_NAMES else {setting: name}
    assert printkit.plan(players=6, gift_theme="mugs", **given).players == 6


@pytest.mark.parametrize(("setting", "name"), each_name(PRINT_NAMES))
def test_each_name_for_printing_is_known(setting, name):
    labels = ["--labels", "avery-5163"] * (name == "alignment")
    assert check("--players", 6, "--circles", 2, f"--{setting}", name, *labels)["ok"]


def test_the_json_keys():
    assert has_shape(check("--players", 23, "--minutes", 45, "--name", "Ana", "--budget", "$20-30"), REPORT)
    invalid = check("--players", 2)
    assert set(invalid) == {"ok", "problems"}
    assert has_shape(invalid["problems"], [PROBLEM])


@pytest.mark.parametrize(
    ("saved", "options", "found"),
    [
        ("titel = 'x'", "", "error unknown-name titel"),
        ("[rules]\nfreez = 2", "", "error unknown-name freez"),
        ("[rules]\nfreeze = 9", "", "error bad-value rules"),
        ("format = 2", "", "error bad-value file"),
        ("", "--rule freez=2", "error unknown-name rules"),
        ("", "--variant dice", "error unknown-name variants"),
        ("", "--style fancy", "error bad-value style"),
        ("", "--only slip", "error unknown-name only"),
        ("", "--guests nowhere.csv", "error file-error guests"),
        ("", "--variant two-circles --circles 3", "error conflict circles"),
        ("", "--variant regift", "error conflict budget"),
        ("", "--rule freeze=none --rule steal_back=any-time", "error endless-game rules"),
        ("", "--players 20 --minutes 45", "warning too-long minutes"),
        ("", "--circles 3", "warning group-size circles"),
        ("", "--variant dice-steal --variant blind-finish", "warning many-changes variants"),
        ("", "--offset 1,1", "warning no-effect offset"),
        ("", "--budget 5", "warning low-budget budget"),
        ("", "--date 2026-02-30", "warning odd-date date"),
        ("", "--players 6", "advice small-group players"),
    ],
)
def test_a_problems_level_code_and_setting(saved, options, found):
    Path("party.toml").write_text(f"players = 12\nbudget = 20\n{saved}")
    problems = check("party.toml", *options.split())["problems"]
    assert found in [f"{each['level']} {each['code']} {each['setting']}" for each in problems]


def test_a_plans_attributes_match_the_report():
    plan, report = printkit.plan(players=23, minutes=45), check("--players", 23, "--minutes", 45)
    assert {key: getattr(plan.forecast, key) for key in FORECAST} == {key: report["forecast"][key] for key in FORECAST}
    assert all(getattr(plan.schedule, key) == report["schedule"][key] for key in REPORT["schedule"])
    assert [(list(each.options), each.forecast.minutes, each.cannot_steal) for each in plan.suggestions] == [
        (each["options"], each["forecast"]["minutes"], each["cannot_steal"]) for each in report["suggestions"]
    ]
    assert ("--variant", "dice-steal") in [each.options for each in plan.suggestions]


def test_two_problems_are_equal_only_if_every_field_is():
    with pytest.raises(printkit.InvalidParty) as raised:
        printkit.plan(players=12, preset="strickt")
    problem = raised.value.problems[0]
    assert problem.fixes and {problem, replace(problem)} == {problem}
    assert all(replace(problem, **{name: "other"}) != problem for name in (*PROBLEM, "path", "fixes"))


@pytest.mark.parametrize(("name", "width"), [("en_US.UTF-8", 612), ("en_GB.UTF-8", 595), ("fr_CA", 612), ("C", 612)])
def test_paper_follows_the_locale(monkeypatch, name, width):
    monkeypatch.setenv("LC_ALL", name)
    run("make", "--players", 3, "--only", "slips")
    assert Path("kit.pdf").read_bytes() == printkit.render(printkit.plan(players=3), only="slips")
    assert round(pypdfium2.PdfDocument("kit.pdf")[0].get_width()) == width


def test_a_game_is_played_and_copied():
    game = Game(printkit.plan(players=4).rules, players=4)
    game.play(game.legal_moves()[0])
    fork, moves = game.copy(), game.legal_moves()
    while not game.over:
        game.play(game.legal_moves()[-1])
    assert (game.legal_moves(), fork.legal_moves()) == ([], moves)
    with pytest.raises(ValueError, match="legal"):
        game.play(moves[0])


def test_importing_the_package_is_enough_to_reach_each_name():
    program = "import printkit; printkit.game.Game; from printkit import *; print(*dir(printkit), Plan.__module__)"
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert {"InvalidParty", "Plan", "Problem", "plan", "render", "text", "printkit.party.plan"} <= {*printed.split()}

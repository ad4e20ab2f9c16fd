import datetime
import re
import tomllib
from pathlib import Path

import pytest
from helpers import CASES, check, image_file, messages_and_hints, pages, run
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from printkit.api import open_party_file, prepare
from printkit.cli.new_party import ask_for_missing
from printkit.game.families import RULE_KEYS
from printkit.inputs.settings import PARTY_SETTINGS, PRINT_SETTINGS

FORMAT_1 = CASES / "format-1.toml"
PARTY = 'title = "Fête"\nplayers = 16\ngift_theme = "mugs"\n\n[rules]\nending = "swap-chain"\nfreeze = 2\n'


def saved(content, name="party.toml"):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return name


def test_format_1_opens_whole():
    prepared = prepare(
        {}, {"guests": (CASES / "format-1-guests.csv").read_bytes()}, saved=open_party_file(FORMAT_1.read_bytes())
    )
    party, printing, report = prepared.plan.party, prepared.printing, check(FORMAT_1)
    assert (report["players"], report["circles"]) == (20, [10, 10])
    assert report["names"] == ["Ana Ruiz", "Ben Okafor", "Ife Okafor", "王伟"]
    assert report["budget"] == {"kind": "range", "low": 20, "high": 30, "currency": "$"}
    rules = tomllib.loads(FORMAT_1.read_text(encoding="utf-8"))["rules"] | {"robbed_limit": None}
    assert {key: report["rules"][key] for key in rules} == rules
    assert (party.event.title, party.event.day.date, party.event.place) == (
        "Maple Street Holiday Party",
        datetime.date(2026, 12, 18),
        "12 Maple Street",
    )
    assert (str(party.slot.start), str(party.slot.finish), party.slot.minutes) == ("7:30 pm", "9:00 pm", 90)
    assert (party.pace, party.setup.preset, party.gift_theme) == ("leisurely", "strict", "mugs")
    assert (party.event.url, party.extra_rules) == (
        "https://example.org/e/maple-street",
        ("Whoever opens the fruitcake sings.",),
    )
    assert (printing.paper, printing.style.name, printing.style.large_print) == ("a4", "plain", True)
    assert (printing.only, printing.spares, printing.labels, printing.offset) == (
        {"rules", "tags"},
        2,
        "avery-l7165",
        (0.5, -1),
    )
    assert run("make", FORMAT_1).exit_code == 0
    assert "fruitcake" in " ".join(pages(Path("kit.pdf").read_bytes()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "change",
    [
        str.upper,
        lambda text: text.replace("\n", "\r\n\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("gift_theme", "Gift Theme").replace("swap-chain", "swap chain"),
    ],
)
def test_a_file_saved_again_gives_the_same_party(encoding, change):
    expected = check(saved(PARTY))
    assert expected["ok"]
    assert check(saved(change(PARTY).encode(encoding))) == expected


def test_options_replace_the_files_values_and_add_to_its_lists():
    name = saved('variants = ["dice-steal"]\nextra_rules = ["Sing."]\n' + PARTY)
    report = check(name, "--players", 9, "--rule", "Freeze=4", "--variant", "fair-play")
    rules = report["rules"]
    assert (report["players"], rules["freeze"], rules["ending"], rules["dice"], rules["fair_play"]) == (
        9,
        4,
        "swap-chain",
        [5, 6],
        True,
    )
    assert re.search(r"Sing\.\n.*Dance\.", run("text", "rules", name, "--extra-rule", "Dance.").stdout)


def test_only_what_the_file_gave_is_blamed_on_it():
    report = check(saved("players = 12\n[rules]\nfreeze = 2\nending = 'x'"), "--players", 1, "--rule", "freeze=9")
    blamed = {each["path"][-1]: each["message"].startswith("Party file") for each in report["problems"][:3]}
    assert blamed == {"players": False, "freeze": False, "ending": True}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("players = 12\ntitel = 'x'", ["line 2", "Did you mean title"]),
        ("players = 12\n\nbudget = '30-20'", ["line 3", "30-20"]),
        ("players = 12\n[rules]\nfreez = 2", ["line 3", "Did you mean freeze"]),
        ("players = 12\n[rules]\nfreeze = 9", ["line 3", "limit is 6"]),
        ("players = 12\n[rules]\nfreeze = 'none'\nsteal_back = 'any-time'", ["line 3", "for ever"]),
        ("players = 12\npreset = 'strict'\n[rules]\nending = 'swop'", ["line 4", "Did you mean swap"]),
        ("players = 12\n[print]\ntitle = 'x'", ["line 3", "Move it up"]),
        ("players = 12\n[print]\nsplit = true", ["--split"]),
        ("players = 12\npaper = 'a4'", ["[print]"]),
        ("players = 12\ntitle = “Party”", ["Line 2", "curly quote"]),
        ('players = 12\ntitle = "Party”', ["Line 2", "curly quote"]),
        ("My party\nplayers = 12", ["Line 1", "#"]),
        ("players = 12\nplayers = 13", ["Line 2", "repeats"]),
        ("players = 12\nPlayers = 13", ["twice"]),
        ('guests = "C:\\Users\\list.csv"', ["backslash"]),
        ("format = 2\nnew = true", ["Upgrade"]),
        ("#" * (2**20 + 1), ["1 MB"]),
        ("a = " + "[" * 5000, ["brackets inside brackets"]),
        ("x = {" + "a." * 5000 + "a = 1}", ["brackets inside brackets"]),
        ("variants = [" + "'x'," * 5000 + "]", ["5,000 entries", "limit is 200"]),
        ("going = [" + "'x'," * 5000 + "]", ["too many entries: the limit is 200"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_named(content, words):
    report = check(saved(content))
    assert not report["ok"]
    assert [each for each in words if each not in messages_and_hints(report)] == []


KEYS = [*PARTY_SETTINGS, *PRINT_SETTINGS, *RULE_KEYS, "format", "print"]
VALUES = [
    "3",
    "-1",
    "nan",
    "1e99",
    "true",
    '""',
    '"x"',
    '"\\u0000"',
    "[]",
    "[[1]]",
    "{}",
    "{a = 1}",
    "07:30:00",
    "2026-12-18",
]
lines = st.sampled_from(["[rules]", "[print]", "[[rules]]"]) | st.tuples(
    st.sampled_from(KEYS), st.sampled_from(VALUES)
).map(" = ".join)


@settings(max_examples=300)
@given(st.binary() | st.text() | st.lists(lines, max_size=4).map("\n".join))
def test_any_bytes_give_a_party_or_problems(content):
    report = check(saved(content), "--players", 3)
    assert report["ok"] or report["problems"][0]["level"] == "error"


def test_init_saves_what_was_given():
    Path("lists").mkdir()
    Path("parties").mkdir()
    saved("Ana\nBen\nChloé", "lists/guests.txt")
    options = [
        "--guests",
        "lists/guests.txt",
        "--title",
        'A "quoted" \\ 🎁',
        "--rule",
        "dice=5,6",
        "--rule",
        "freeze=none",
    ]
    options += ["--budget", "$20-30", "--minutes", "45", "--variant", "fair-play", "--large-print", "--only", "rules"]
    assert run("init", "parties/ours.toml", *options).exit_code == 0
    assert (
        run("make", "parties/ours.toml", "-o", "a.pdf").exit_code == run("make", *options, "-o", "b.pdf").exit_code == 0
    )
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()


def test_init_with_nothing_writes_examples_that_work():
    assert run("init").exit_code == 0
    content = Path("party.toml").read_text(encoding="utf-8")
    assert tomllib.loads(content) == {"format": 1, "rules": {}, "print": {}}
    saved("Dev\nEun-ji\nFarah", "guests.csv")
    Path("logo.png").write_bytes(image_file(Image.new("RGB", (9, 9))))
    # Remote players can't draw numbers, so each of these two examples is tried without the other.
    for left_out in ("remote", "order"):
        assert check(saved(re.sub(rf"(?m)^# (?!{left_out} )(\w+ =)", r"\1", content)))["players"] == 12


def test_init_with_no_players_checks_the_rest_and_plays_no_game(monkeypatch):
    monkeypatch.setattr("printkit.party.planner.make_circles", lambda *_: pytest.fail("there is no party to forecast"))
    result = run("init", "--circles", 4, "--minutes", 20, "--variant", "two-gifts", "--budget", 20)
    assert (result.exit_code, result.stderr) == (0, "")
    assert run("init", "other.toml", "--variant", "two-circles", "--circles", 3).exit_code == 2


def test_init_never_overwrites_and_writes_nothing_invalid():
    assert run("init", saved("mine"), "--players", 12).exit_code == 1
    assert Path("party.toml").read_text() == "mine"
    assert run("init", "new.toml", "--players", 1).exit_code == 2
    assert not Path("new.toml").exists()


def test_init_asks_again_after_a_bad_answer(monkeypatch):
    answers = iter(["lots", "12", "$20-30", "7pm", "6pm", "8pm", ""])
    monkeypatch.setattr("typer.prompt", lambda *_, **__: next(answers))
    given = ask_for_missing({"title": "Ours", "players": None})
    assert given == {"title": "Ours", "players": "12", "budget": "$20-30", "start": "7pm", "finish": "8pm"}

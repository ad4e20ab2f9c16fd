import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import preflight
import pytest
from helpers import CASES, URL, check, image_file, kit, pictures, run, workbook
from PIL import Image
from test_workbook_marks import xlsx

import printkit
from printkit.api import Machine, prepare, render_kit
from printkit.form import describe_form
from printkit.game.families import PRESETS, RULE_KEYS, VARIANTS
from printkit.inputs.settings import PRINT_SETTINGS, SETTINGS, as_options
from printkit.resources import bundled_font

# Run apart, since an audit hook can't be removed. Modules, their data and templates are the program, and allowed.
WATCHED = """
import os, re, sys
from printkit.api import Machine, open_party_file, prepare
from printkit.resources import TEMPLATES
import babel.dates, babel.lists, babel.numbers  # which look up the locale as they load, though we never use it

fonts = {path.stem: path.read_bytes() for path in (TEMPLATES.parent / "fonts").glob("*.ttf")}
sheets = {"One": ([(0, 0, "Name"), (1, 0, "王伟"), (2, 0, "Chloé")], [])}
machine = Machine(fonts=lambda name: fonts[name], read_workbook=lambda data: sheets)
party_file = open(sys.argv[1], "rb").read()

def watch(event, arguments):
    if event.startswith(("subprocess.", "socket.", "os.system", "os.fork", "os.exec")):
        print(event)
    if event == "open" and not re.search(r"[.](py|pyc|toml|mo)$|chardet|babel", str(arguments[0])):
        print(arguments[0])

sys.addaudithook(watch)
environment, os.environ = os.environ, None
prepared = prepare({}, {"guests": b"PK\\x03\\x04"}, machine, saved=open_party_file(party_file))
os.environ = environment
print(*prepared.plan.names, flush=True)
"""


def test_the_pipeline_touches_no_disk_environment_or_process():
    command = [sys.executable, "-X", "utf8", "-c", WATCHED, CASES / "format-1.toml"]
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (result.stdout, result.stderr) == ("王伟 Chloé Ife Okafor 王伟\n", "")


def test_the_paper_and_the_fonts_are_the_machines(monkeypatch):
    asked = set()
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    machine = Machine("DE", lambda name: asked.add(name) or bundled_font(name))
    prepared = prepare({"players": 12, "title": "שלום"}, {}, machine)
    pdf = render_kit(prepared).pdf
    assert pdf == kit({"title": "שלום"}, paper="a4")
    assert {name.decode() for name in re.findall(rb"[A-Z]{6}\+([\w-]+)", pdf)} <= asked
    assert "DroidSansFallback" not in asked


def test_a_workbook_that_would_end_the_process_is_only_a_problem_in_python():
    with pytest.raises(printkit.InvalidParty, match="stray cell"):
        printkit.plan(guests=workbook(Vast={"A1": "Name", "XFD1048576": "Ana"}))


def test_bad_input_gives_no_plan_and_every_problem():
    prepared = prepare({"players": 2, "paper": "a5", "style": "plain", "only": "sign"}, {"guests": b"%PDF"})
    assert (prepared.plan, prepared.printing.style.name) == (None, "plain")
    errors = {problem.setting for problem in prepared.findings if problem.level == "error"}
    assert errors == {"players", "paper", "only", "guests"}


@pytest.mark.parametrize(("length", "labels", "codes"), [(115, "avery-l7163", 0), (115, "avery-l7165", 8)])
def test_a_long_link_is_judged_against_the_sheets_that_are_printed(length, labels, codes):
    link, heard, players = URL + "x" * length, [], 8
    plan = printkit.plan(players=players, budget=20, url=link)
    pdf = printkit.render(plan, only="tags", labels=labels, on_problem=heard.append)
    assert preflight.scan(pictures(pdf)[0].convert("L")) == [link] * codes
    assert [each.code for each in heard] == ([] if codes else ["long-link"])
    assert codes or plan.problems == ()  # plain paper, which is all that `plan` knows of, has room
    said = run("make", "--players", players, "--name", "Ana", "--url", link, "--labels", labels).stderr
    assert ("The link is too long" in said) == (not codes)


def test_warnings_about_the_print_reach_the_terminal_and_the_report():
    assert "--offset only moves tags on label sheets" in run("make", "--players", 12, "--offset", "1,1").stderr
    assert "offset" in [problem["setting"] for problem in check("--players", 12, "--offset", "1,1")["problems"]]


def test_the_form_is_json_and_describes_every_setting_and_rule():
    form = describe_form()
    assert json.loads(json.dumps(form)) == form
    assert [each["name"] for each in form["settings"]] == [*SETTINGS]
    # A rule has an entry for each set of limits that the families give it.
    assert [*dict.fromkeys(each["name"] for each in form["rules"])] == [*RULE_KEYS]
    assert all(each["label"] and each["help"] and each["takes"] for each in (*form["settings"], *form["rules"]))
    assert {each["group"] for each in form["settings"]} == {group["name"] for group in form["groups"]}
    fields = {each["name"]: each for each in (*form["settings"], *form["rules"])}
    assert [fields["players"][key] for key in ("label", "kind", "least", "most")] == ["Players", "number", 3, 2000]
    assert [fields["freeze"][key] for key in ("path", "default", "word")] == [["rules", "freeze"], 3, "none"]
    for name, table in (("preset", PRESETS), ("variants", VARIANTS)):
        assert [choice["value"] for choice in fields[name]["choices"] if choice["help"]] == list(table)


FILES = {
    "logo.png": image_file(Image.new("RGB", (200, 100))),
    "guests.csv": b"Ana\nBen\nCho",
    "replies.csv": b"Name,Nombre,RSVP\nAna,Eva,yes\nBen,Gil,no\nCho,Ivo,yes",
    "odd.csv": b"Name,RSVP\nAna,yes\nBen,with bells on\nCho,on leave",
    "counted.csv": b"Name,Guests\nAna,2\nBen,0",
    "hidden.xlsx": xlsx([("Name",), ("Ana",), ("Ben",)], hidden=[3]),
}
# What else a party needs before that setting can make a difference.
CONTEXT = {
    **{name: {"only": ["invitation"]} for name in ("host", "arrive", "ends", "bring", "rsvp_by", "reply_to", "note")},
    "name_column": {"guests": "replies.csv"},
    "answer_column": {"guests": "replies.csv", "name_column": "A"},
    "going": {"guests": "odd.csv", "not_going": ["on leave"]},
    "not_going": {"guests": "odd.csv", "going": ["with bells on"]},
    "hidden_rows": {"guests": "hidden.xlsx"},
    "companions": {"guests": "counted.csv"},
    "shuffle": {"names": list("ABCDEF"), "only": ["one-sheet"]},
    "offset": {"labels": "avery-5163"},
    "players": {"names": list("ABC")},
    "extra_cards": {"preset": "swap-cards"},
    "cast": {"preset": "left-right", "rules": {"story": "office"}},
}
# These have tests of their own: a draw's settings need a draw, and the option for a story takes a file.
TESTED_APART = ("rules", "never", "must", "wishes", "sealed", "only_changed", "own_story")


def options_for(party):
    return [word for key, value in party.items() for word in as_options({key: value})]


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in SETTINGS if name not in TESTED_APART])
def test_a_row_is_an_option_a_line_of_the_starter_and_a_keyword_and_changes_the_kit(name):
    for file, data in FILES.items():
        Path(file).write_bytes(data)
    party = {"players": 12, **CONTEXT.get(name, {}), name: SETTINGS[name].example}
    assert run("init", *options_for(party)).exit_code == 0
    saved = tomllib.loads(Path("party.toml").read_text(encoding="utf-8"))
    assert (saved["print"] if name in PRINT_SETTINGS else saved)[name] == party[name]
    assert run("make", "party.toml", "-o", "file.pdf").exit_code == run("make", *options_for(party)).exit_code == 0
    keywords = {key: FILES[value] if key in ("guests", "logo") else value for key, value in party.items()}
    printing = {key: keywords.pop(key) for key in PRINT_SETTINGS if key in keywords}
    pdf = kit(keywords, **printing)
    assert Path("file.pdf").read_bytes() == Path("kit.pdf").read_bytes() == pdf
    del party[name]
    assert run("make", *options_for(party), "-o", "-").stdout_bytes != pdf

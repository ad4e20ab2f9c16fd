import json
import re
import tomllib
from datetime import date
from pathlib import Path

import pytest
from helpers import (
    NOISE,
    ROOT,
    any_rules,
    check,
    condition_keys,
    image_file,
    in_words,
    problems,
    problems_in,
    run,
    workbook,
)
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from test_workbook_marks import xlsx

import printkit
from printkit.api import Machine, open_party_file, prepare
from printkit.cli.terminal import word_for_terminal
from printkit.game.choices import as_plain_data
from printkit.game.steal.presets import PRESETS, VARIANTS
from printkit.inputs.guests.workbook import Fault

TEMPLATES = tomllib.loads((ROOT / "templates" / "en" / "problems.toml").read_text(encoding="utf-8"))
TERMINAL_TALK = re.compile(
    r"(?<![\w-])--?[a-z]|(?i:shell|terminal|command|flag)|printkit (make|check|init|variants|guests)"
)
PARTY = {"players": 12, "budget": 20}
SWAPPING, CHART, STORY = {"preset": "yankee-swap"}, {"preset": "dice-chart"}, {"preset": "left-right"}

# Every problem that the pipeline can find, and a party that has it. `file` and `guests` are a file's contents.
CAUSES = {
    "unknown-key": [{"titel": "x"}, {"zzz": 1}, {"rules": {"freze": None}}, {"file": "[print]\npapr = 'a4'"}],
    "misplaced": [
        {"freeze": 2},
        {"rules": ["shuffle=2"]},
        *({"file": line} for line in ("paper=1", "dice=1", "split=1", "[print]\nurl=1")),
    ],
    "party-file-is-a-pdf": [{"file": "%PDF-1.6"}],
    "party-file-is-a-list": [{"file": "Name,RSVP\nAna,yes"}],
    "one-sheet-without-draw": [
        {"only": "one-sheet", "preset": "strict"},
        {"only": "one-sheet", "rules": ["order=draw-each-round"]},
    ],
    "long-one-sheet": [{"only": "one-sheet", "players": 40}, {"only": "one-sheet", "large_print": True, "players": 20}],
    "logo-off-tags": [{"logo": image_file(Image.new("RGB", (600, 600))), "labels": "5160", "rules": {"freeze": 6}}],
    "given-twice": [{"Players": 13}],
    "several-values": [{"title": ["a", "b"]}],
    "huge-number": [{"circles": 10**40}],
    "long-phrase": [{"pace": "x" * 101}],
    "long-text": [{"names": ["Ana", "x" * 101]}, {"names": ["x" * 2000]}],
    "missing-character": [{"place": "কি"}, {"title": "a ⸙\ue000"}],
    "unprintable-names": [{"names": "அன்பு"}],
    "not-a-number": [{"players": "two"}, {"rules": {"freeze": "x"}}, {**CHART, "rules": {"alarm": "x"}}],
    "out-of-range": [{"players": 2}, {"rules": {"freeze": 9}}],
    "too-many-values": [{"extra_rules": ["x"] * 21}, {"names": ["x"] * 2001}, {"variants": "dic," * 100_000}],
    "not-yes-or-no": [{"large_print": "big"}],
    "unknown-name": [
        *({"preset": "strickt"}, {"variants": ["regift", "dice", "dice"]}, {"only": "rules,slip"}, {"pace": "zzz"}),
        {"rules": ["ending=swop"]},
    ],
    "unknown-labels": [{"labels": "avery-5136"}, {"labels": "avry-5163"}],
    "unknown-language": [{"language": "it"}, {"also_in": "englsh"}],
    "idle-also-in": [{"also_in": "en-GB"}, {"also_in": "es", "only": "tags"}],
    "preset-or-variant": [{"variants": "strict"}, {"preset": "regift"}],
    "players-missing": [{"players": None}],
    "too-few-players": [{"players": None, "names": ["Ana"]}, {"players": None, "guests": "Ana\nBen"}],
    "too-many-names": [{"names": ["Ana +99"] * 21}],
    "more-names": [{"players": 3, "names": list("ABCD")}, {"players": 3, "guests": "A\nB\nC\nD", "going": "ok"}],
    "no-name": [{"names": ["a@example.org"]}],
    "same-name": [{"names": ["Ana", "ana"]}],
    "not-a-guest": [{"names": ["Ana", "Ben"], "households": [typed]} for typed in ("Ana, Bne", "Ana, Xavier")],
    "which-namesake": [{"names": ["Ana", "Sam", "Sam"], "households": ["Ana, Sam"]}],
    "two-households": [{"names": ["Ana", "Ben", "Cho"], "households": ["Ana, Ben", "Ben, Cho"]}],
    "not-on-list": [{"file": "names = ['Ana']\nlisted = [{ name = 'Ana', as = 'Ana' }]", "guests": "Ben\nCho"}],
    "remote-column": [{"guests": "Name,Remote\nAna,no\nBen,yes\nCho,no"}],
    "changed-details": [
        {
            "file": "names = ['Sam Lee']\n"
            "listed = [{ name = 'Sam Lee', as = 'Sam Lee', said_yes = true, contact = 'email.bgelnajb.mkdhp' }]",
            "guests": "Name,Email,RSVP\nSam Lee,new@example.org,no",
        }
    ],
    "listed-damaged": [{"file": "listed = [{ name = 1 }]"}],
    "not-a-budget": [{"budget": ""}, {"budget": "nan"}],
    "zero-budget": [{"budget": "0-30"}],
    "backward-budget": [{"budget": "30-20"}],
    "odd-budget": [{"budget": "20 beans"}, {"budget": "under"}],
    "past-date": [{"date": "2025-12-18"}, {"date": "Dec 18, 2025"}],
    "no-budget": [{"budget": None}],
    "regift-budget": [{"variants": ["regift", "fair-play"]}],
    "odd-date": [{"rsvp_by": "2026-13-01"}, {"date": "2026-02-30"}],
    "not-a-link": [{"url": "party"}],
    "not-a-web-link": [{"url": "ftp://example.org"}],
    "space-in-link": [{"url": "example.org/a b"}],
    "link-past-code": [{"url": "example.org/" + "王" * 700}],
    "long-link": [{"url": "example.org/" + "x" * 900}],
    "not-a-site": [{"site": "ftp://example.org"}, {"site": "my page"}],
    "site-with-password": [{"site": "https://ana:secret@example.org/"}],
    "long-site": [{"site": "example.org/" + "x" * 200}],
    "no-guest-code": [
        {
            "site": "example.org",
            "only": "invitation",
            "bring": NOISE[:400],
            "place": NOISE[400:600],
            "host": NOISE[600:800],
        }
    ],
    "no-play-code": [{"site": "example.org", "extra_rules": [NOISE[:400], NOISE[400:800]]}],
    "not-a-time": [{"start": "25:00"}],
    "not-a-length": [{"minutes": "soon"}],
    "odd-length": [{"minutes": 5}],
    "odd-slot": [{"start": "8pm", "finish": "7pm"}],
    "early-finish": [{"start": "7:30", "finish": "7:00"}],
    "late-arrival": [{"start": "7pm", "arrive": "8pm"}, {"finish": "19:00", "arrive": "any time after 20:00"}],
    "odd-arrival": [{"arrive": "6:30 pn"}],
    "backward-range": [{"arrive": "9pm-6pm"}],
    "arrival-window": [{"arrive": "6:30-7pm"}, {"arrive": "drinks 6:30-7pm"}],
    "early-end": [{"arrive": "7pm", "ends": "6pm"}],
    "game-after-end": [{"start": "7pm", "minutes": 60, "ends": "7:30"}, {"arrive": "6", "start": "9pm", "ends": "8pm"}],
    "game-outlasts-party": [{"arrive": "6-9pm", "start": "8:50pm"}],
    "odd-hours": [{"arrive": "7pm-12pm"}],
    "unread-arrival": [{"date": "2026-12-18", "arrive": "half 7"}],
    "unsure-time": [{"date": "2026-12-18", "arrive": "from 6"}, {"date": "2026-12-18", "start": "7:30"}],
    "unknown-zone": [{"timezone": "Berlin"}, {"timezone": "?"}],
    "unsure-zone": [{"start": "7pm CST"}, {"arrive": "7pm XYT"}],
    "two-zones": [{"arrive": "6pm PT", "start": "7pm ET"}],
    "other-zone": [{"start": "7pm ET", "timezone": "Europe/Berlin"}],
    "wrong-weekday": [{"date": "Monday, December 18, 2026"}],
    "past-reply": [{"rsvp_by": "2025-12-11"}],
    "early-reply": [{"date": "2026-12-18", "rsvp_by": "2026-02-11"}],
    "long-note": [{"note": "x\n" * 30}],
    "no-currency": [{"language": "en-GB"}],
    "budget-for-several": [{"budget": "$20 total", "rules": {"gifts_each": 2}}],
    "two-slots": [{"start": "7pm", "finish": "8pm", "minutes": 45}],
    "too-long": [
        *(
            {"players": 23, "minutes": 45, "pile_only": False},
            {"minutes": 39},
            {"players": 10, "preset": "gentle", "minutes": 15},
            {"players": 120, "finish": "10pm"},
            {"players": 47, "minutes": 45},
        ),
        *(
            {**CHART, "players": 30, "minutes": 30},
            {"preset": "pakkeleg", "minutes": 35},
            {**STORY, "minutes": 15, "pace": "slow"},
        ),
        *({"players": 23}, {"players": 100, "minutes": 60}, {"players": 23, "start": "7pm", "finish": "7:45pm"}),
        *({"players": 23, "finish": "19h45", "minutes": 45}, {"players": 60, "minutes": 15, "variants": "two-circles"}),
    ],
    "rule-without-value": [{"rules": ["freeze"]}],
    "not-faces": [{"rules": {"dice": "0,7"}}, {"preset": "pakkeleg", "rules": {"deal_on": "none"}}],
    "other-family": [
        *({"rules": {"alarm": 5}}, {**CHART, "rules": {"freeze": 2}}, {**CHART, "variants": "dice-steal"}),
        *({**STORY, "variants": "two-gifts"}, {**STORY, "rules": {"on_1": "swap"}}),
        *({**CHART, "only": "rules,slips"}, {**STORY, "only": "chart"}, {"only": "chart"}),
    ],
    "conflict-unwrap": [{**CHART, "rules": {"unwrap": "first"}}, {"preset": "doubles", "rules": {"on_1": "unwrap"}}],
    "conflict-secret": [
        {"preset": "pakkeleg", "rules": {"unwrap": "halfway"}},
        {"preset": "julklappsspelet", "rules": {"secret_alarm": True}},
    ],
    "nothing-unwraps": [{"preset": "pakkeleg", "rules": {"until": "all-open"}}],
    "nothing-moves": [{"preset": "pakkeleg", "rules": {"on_6": "nothing"}}],
    "too-many-cups": [{"preset": "doubles", "rules": {"cups": 7}}],
    "empty-handed": [{"preset": "pakkeleg"}],
    "idle-cups": [{**CHART, "rules": {"cups": 2}}],
    "idle-even_out": [{**CHART, "rules": {"even_out": True}}],
    "idle-setting": [{**CHART, "frozen_word": "locked"}, {**STORY, "spares": 3}, {**CHART, "labels": "5163"}],
    "two-values": [
        {"variants": ["two-steal-freeze", "fair-play"], "rules": {"freeze": 4}},
        {"variants": ["two-circles"], "circles": 3},
        {"rules": ["freeze=2", "freeze=none", "freeze=4"]},
    ],
    "conflict-blind_last": [
        {**SWAPPING, "variants": "blind-finish"},
        {**SWAPPING, "rules": {"take": "open-then-swap", "blind_last": 1}},
    ],
    "two-sources": [{"variants": ["regift", "buy-or-regift"], "budget": None}],
    "conflict-ending": [{**SWAPPING, "rules": {"ending": "put-back"}}],
    "conflict-snake": [{"rules": {"snake": True, "order": "draw-each-round"}}],
    "possible-loop": [{"rules": {"freeze": None, "steal_back": "next-move"}}],
    "idle-snake": [{"rules": {"snake": True}}],
    "idle-shuffle": [{"shuffle": 2}],
    "long-slot": [
        {"start": "6pm", "finish": "11pm"},
        {"minutes": "6h"},
        {"arrive": "5pm", "start": "6pm", "minutes": 180},
    ],
    "endless-game": [{"rules": {"freeze": None, "steal_back": "any-time", "chain_limit": None}}],
    "idle-rule": [
        {**SWAPPING, "variants": "once-per-round", "rules": {"once_per_round": True}},
        {**CHART, "rules": {"alarm": 5}},
    ],
    "idle-dice": [{"rules": {"dice": "1,2,3,4,5,6"}}],
    "blind-past-pile": [{"rules": {"blind_last": 13}}],
    "many-changes": [{"variants": ["dice-steal", "blind-finish"], "gift_theme": "mugs"}],
    "no-theme": [{"variants": "themed"}],
    "circle-too-small": [{"circles": 5}, {"players": 5, "variants": "two-circles"}],
    "small-circles": [{"circles": 3}, {"players": 8, "variants": "two-circles"}],
    "few-for-two-steals": [{"variants": "two-steal-freeze"}, {"variants": "two-steal-freeze", "circles": 2}],
    "many-for-two-gifts": [{"variants": "two-gifts"}, {"variants": "two-gifts", "players": 23, "circles": 3}],
    "small-group": [{"players": 6, "rules": {"gifts_each": 1}}],
    "labels-on-other-paper": [{"labels": "5163", "paper": "a4"}],
    "alignment-without-labels": [{"only": ["alignment", "tags"]}],
    "offset-without-labels": [{"offset": "1,1"}],
    "not-an-offset": [{"offset": "3"}],
    "offset-off-sheet": [{"labels": "5163", "offset": "-9,0"}],
    "sign-without-circles": [{"only": "sign"}],
    "one-sheet-and-draw": [{"only": ["one-sheet", "rules", "tags"]}, {"only": "one-sheet,slips", "preset": "gentle"}],
    "idle-from-number": [{"only": "rules", "from_number": 3}],
    "from-past-players": [{"from_number": 13}, {"from_number": 13, "circles": 2}],
    "not-a-colour": [{"accent": "bluish"}, {"accent": "transparent"}, {"accent": "fed"}, {"accent": "#0a66c"}],
    "logo-format": [{"logo": b"GIF89a"}, {"logo": b""}],
    "logo-too-large": [{"logo": image_file(Image.new("1", (5001, 5000)))}],
    "logo-too-long": [{"logo": image_file(Image.new("L", (1, 20_001)), format)} for format in ("PNG", "JPEG")],
    "logo-damaged": [{"logo": b"\x89PNG"}, {"logo": b"\xff\xd8\xff"}],
    "pale-logo": [{"logo": image_file(Image.new("RGBA", (9, 9), (0, 0, 0, 0)))}],
    "small-logo": [{"logo": image_file(Image.new("RGB", (32, 32)))}],
    "late-reply": [{"date": "2026-12-18", "rsvp_by": "2027-12-11"}],
    "file-not-handed-in": [{"logo": "logo.png"}, {"file": "guests = 'list.csv'"}, {"guests": Path("list.csv")}],
    "not-a-file": [{"guests": ["Ana", "Ben"]}],
    "file-too-large": [{"logo": bytes(10 * 2**20 + 1)}, {"file": "#" * (2**20 + 1)}],
    "not-text": [{"guests": "%PDF-1.4"}],
    "garbled": [{"names": "ChloÃ©"}, {"file": "title = 'Ольга'".encode("cp1251")}],
    "not-a-format": [{"file": "format = 'x'"}],
    "newer-format": [{"file": "format = 2"}],
    "print-not-a-table": [{"file": "print = 1"}],
    "too-many-entries": [{"file": "going = [" + "1," * 201 + "]"}, {"file": "".join(f"a{n}=1\n" for n in range(201))}],
    "too-deep": [{"file": "a = " + "[" * 5000}],
    "line-repeats": [{"file": "url = 1\nurl = 2"}],
    "line-has-backslash": [{"file": 'guests = "C:\\Users"'}],
    "line-has-curly-quote": [{"file": "title = “Party”"}],
    "line-has-odd-space": [{"file": "title\u00a0= 'x'"}],
    "line-unreadable": [{"file": "My party"}],
    "needs-a-list": [{"going": "yes"}, {"name_column": "A"}],
    "needs-columns": [{"guests": "Ana\nBen", "name_column": "B"}, {"guests": "Ana\nBen", "answer_column": "B"}],
    "no-such-column": [
        {"guests": "Name,RSVP\nAna,yes", "answer_column": "RSPV"},
        {"guests": "Name,Name\nAna,Ben", "name_column": "name"},
    ],
    "unread-column": [{"guests": "Name,Friday\nAna,tak\nBen,nie\nCho,tak"}],
    "two-answers": [{"guests": "Name,RSVP\nAna,no\nAna,yes"}, {"guests": "Ana <a@b.org> - yes\nAna <a@b.org> - no"}],
    "unsure-break": [{"guests": "Ana, Ben, Cho\nDev, Eli"}],
    "not-names": [{"guests": "Ana\n4 people"}],
    "odd-names": [{"names": ["Ana 2", "Bring a wrapped gift", "Ben - away", "Cho*"]}],
    "empty-list": [{"guests": ""}],
    "too-many-rows": [{"guests": "Ana\n" * 20_002}],
    "long-line": [{"guests": "a" * 500_001}],
    "too-many-cells": [{"guests": "Name,RSVP\n" + ("Ana" + "," * 1001 + "\n") * 2000}],
    "bad-workbook": [{"guests": b"PK\x03\x04"}],
    "which-sheet": [{"guests": workbook(Fri={"A1": "Name", "A2": "Ana"}, Sun={"A1": "Name", "A2": "Ben"})}],
    "other-sheets": [{"guests": workbook(Fri={"A1": "Name", "A2": "Ana"}, Food={"A1": "Pie"})}],
    "stray-quote": [{"guests": 'Name,RSVP\n"Ana,yes\nBen,yes'}],
    "row-past-header": [{"guests": "Name,RSVP\nRuiz, Ana,yes"}],
    "empty-name-column": [{"guests": "Name,RSVP\n,yes\n,no"}],
    "no-name-column": [{"guests": "1,2\n3,4"}, {"guests": "Attendance,Response\nRequired,Accepted\nOptional,No"}],
    "names-without-header": [{"guests": "Ruiz,Ana\nOkafor,Ben"}],
    "which-name-column": [{"guests": "First Name,Last Name,Guest Name\nAna,Ruiz,Sam"}],
    "which-answer-column": [{"guests": "Name,RSVP,Status\nAna,yes,going\nBen,no,going"}],
    "doubtful-answer-column": [{"guests": "Name,Driving\nAna,yes\nBen,no"}],
    "left-out": [{"guests": "Name,RSVP\nAna,yes\nBen,no\nCho,"}],
    "skipped-lines": [{"guests": "Guest list:\nAna"}],
    "repeated-row": [{"guests": "Name,Email\nAna,a@example.org\nAna,a@example.org"}],
    "companions": [{"guests": "Name,Qty\nAna,2"}],
    "several-people": [{"names": "Ana & Ben"}],
    "question": [
        *({"guests": each} for each in ("Name,RSVP\nAna,tak\nBen,nie", "Ana - pie", "Tak:\nAna\nNie:\nBen", "ChloÃ©")),
        *({"guests": each} for each in ("Ana ✅\nBen", "Ana - yes\nAna - no", "Maple Street\n\nAna\nBen", "Ana\nBen*")),
        *({"guests": each} for each in ("Ana/Ben\nCho", "Ana Li, Ben, Cho\nDev, Eli", "Ana\nAsk Di about it")),
    ],
    "which-way": [{"guests": "Name,Sitting out?\nAna,x\nBen,", "answer_column": "B"}],
    "hidden-rows": [{"guests": xlsx(hidden=[2])}],
    "undecided-rows": [{"guests": "Name,Plays,Why\nAna,?,"}],
    "going-and-not": [{"guests": "Ana", "going": ["maybe"], "not_going": ["Maybe"]}],
    "only-a-contact": [{"guests": "Jo", "not_going": ["jo@example.org"]}],
    "overruled-no": [{"guests": "Ana - no\nBen", "going": ["Ana"]}, {"guests": "Ana - no\nBen", "names": ["Ana"]}],
    "idle-not-going": [{"guests": "Ana", "not_going": ["Anna"]}],
    "too-many-columns": [{"guests": "Name" + ",x" * 500}],
    "long-cell": [{"guests": "Name,RSVP\nAna," + "x" * 131_073}],
}
# test_commands.py, test_first_use.py and test_party_file.py meet these.
OF_THE_TERMINAL = {"newer-no", "low-budget", "cannot-read", "cannot-write", "cannot-create", "party-file-exists"}
OF_THE_TERMINAL |= {
    "output-is-input",
    "output-of-another-kind",
    "cannot-write-output",
    "no-place-for-output",
    "stale-pieces",
}
OF_THE_TERMINAL |= {"output-format", "kept-earlier"}
OF_SENDING = {"not-a-pdf", "kit-damaged", "kit-without-party", "calendar-needs-a-date"}  # their own tests meet them
OF_SENDING |= {"link-needs-a-site"}
OF_AN_OLD_WORKBOOK = {"unseen-marks"}  # test_workbook_marks.py meets it


def found_in(party):
    files = {name: party[name] for name in ("file", "guests") if isinstance(party.get(name), str | bytes)}
    files = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
    settings = {name: value for name, value in party.items() if name not in files}
    saved = {"saved": open_party_file(files.pop("file"))} if "file" in files else {}
    return prepare(settings, files, Machine(today=date(2026, 1, 1)), **saved).findings


def changed(party, change):
    """Apply a change as the manual says: rules merge by key, other values replace the old, and None clears."""
    rules = party.get("rules", {})
    rules = dict(rule.split("=") for rule in rules) if isinstance(rules, list) else rules
    rules = {
        key: value
        for key, value in (rules | change.get("rules", {})).items()
        if value is not None or key not in change.get("rules", {})
    }
    return {name: value for name, value in (party | change).items() if value is not None} | {"rules": rules}


def assert_each_fix_cures(party, problem):
    for fix in json.loads(json.dumps(problem.fixes)):
        after = found_in(changed(party, fix))
        assert fix
        assert in_words([problem])[0] not in in_words(after), fix
        assert problem.wording != "too-long" or "too-long" not in [each.code for each in after], fix


def test_every_problem_in_the_templates_has_a_cause_here():
    met_elsewhere = OF_THE_TERMINAL | OF_SENDING | OF_AN_OLD_WORKBOOK
    assert set(TEMPLATES) - {"phrases"} == set(CAUSES) | met_elsewhere


@pytest.mark.parametrize("wording", CAUSES)
def test_each_problem_is_worded_for_python_and_the_terminal_and_its_fixes_cure_it(wording):
    for party in (PARTY | cause for cause in CAUSES[wording]):
        problem = next(each for each in found_in(party) if each.wording == wording)
        (plain,), (typed,) = in_words([problem]), word_for_terminal([problem])
        assert all(words.endswith((".", "?")) for words in (plain.message, plain.hint, typed.message, typed.hint))
        assert not TERMINAL_TALK.search(f"{plain.message} {plain.hint}")
        assert not re.search(r"\w=[\[{\"]", f"{typed.message} {typed.hint}") or wording == "misplaced"
        if "file" not in party:
            assert_each_fix_cures(party, problem)
            assert all(wording not in [each.wording for each in found_in(changed(party, fix))] for fix in problem.fixes)


def test_only_a_form_for_the_terminal_speaks_of_it():
    def sentences(entry):
        if isinstance(entry, str):
            return [entry]
        return [each for key, form in entry.items() if key != "to=terminal" for each in sentences(form)]

    assert "to=terminal" in condition_keys(TEMPLATES)
    assert [each for each in sentences(TEMPLATES) if TERMINAL_TALK.search(each)] == []


@pytest.mark.parametrize(
    ("party", "path", "fixes"),
    [
        ({"titel": "Ours"}, ("titel",), [{"titel": None, "title": "Ours"}]),
        ({"preset": "strickt"}, ("preset",), [{"preset": "strict"}]),
        ({"variants": ["fair-play", "dice"]}, ("variants", 1), [{"variants": ["fair-play", "dice-steal"]}]),
        ({"rules": {"freze": None}}, ("rules", "freze"), [{"rules": {"freze": None, "freeze": "none"}}]),
        ({"rules": {"ending": "swop"}}, ("rules", "ending"), [{"rules": {"ending": "swap"}}]),
        ({"Preset": "strickt"}, ("preset",), [{"Preset": "strict"}]),
        ({"rules": {"steal-back": "anytime"}}, ("rules", "steal_back"), [{"rules": {"steal-back": "any-time"}}]),
        ({"papr": "a4"}, ("papr",), []),
        ({"variant": "dice-steal", "variants": "fair-play"}, ("variant",), []),
        ({"rules": {"Freeze": 9}}, ("rules", "freeze"), []),
        ({"names": ["Ana", "Ben", "Cho", "x" * 101]}, ("names", 3), []),
        (
            {"variants": ["two-steal-freeze"], "rules": {"freeze": 4}},
            ("rules", "freeze"),
            [{"rules": {"freeze": None}}, {"variants": []}],
        ),
        ({"variants": ["two-circles"], "circles": 3}, ("circles",), [{"circles": None}, {"variants": []}]),
        ({"variants": ["regift"]}, ("budget",), [{"budget": None}, {"variants": []}]),
        ({**SWAPPING, "variants": ["blind-finish"]}, ("variants",), [{"variants": []}, {"preset": "classic"}]),
        ({"players": 3, "names": list("ABCD")}, ("players",), [{"players": None}, {"names": None}]),
        (
            {"rules": {"freeze": None, "steal_back": "any-time"}},
            ("rules", "freeze"),
            [{"rules": {"chain_limit": 3}}, {"rules": {"once_per_round": True}}],
        ),
    ],
    ids=str,
)
def test_an_errors_place_and_fixes(party, path, fixes):
    problem = problems(**PARTY | party)[0]
    assert (problem.path, list(problem.fixes)) == (path, fixes)
    assert all(printkit.plan(**changed(PARTY | party, fix)).players for fix in fixes)


def test_the_json_report_has_paths_fixes_and_changes():
    (problem,) = check("--players", 12, "--budget", 20, "--rule", "ending=swop")["problems"]
    assert (problem["path"], problem["fixes"]) == (["rules", "ending"], [{"rules": {"ending": "swap"}}])
    suggestions = check("--players", 23, "--minutes", 45, "--variant", "fair-play")["suggestions"]
    changes = {" ".join(each["options"]): each["changes"] for each in suggestions}
    assert changes["--variant dice-steal"] == {"variants": ["fair-play", "dice-steal"]}
    assert changes["--circles 2"] == {"circles": 2}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--circles 5", "--circles 4 at most"),
        ("--variant themed", "--gift-theme mugs"),
        ("--variant two-steal-freeze --rule freeze=4", "--variant two-steal-freeze and --rule freeze=4 don't"),
        ("--variant regift --budget $20+", "--budget '$20+' don't go together"),
        ("--variant regift --budget 20", '--budget "under 20"'),
        ("--variant strict", "Give it as --preset strict"),
        ("--preset yankee-swap --variant blind-finish", "--preset yankee-swap and --variant blind-finish"),
        ("--rule freeze=none --rule steal_back=any-time", "--rule chain_limit=3 or --rule once_per_round=true"),
        ("--rule dice=1,2,3,4,5,6", "--rule dice=1,2,3,4,5,6 has no effect"),
        ("--only alignment", "--labels avery-5163"),
        ("--players 11 --minutes 20 --variant fair-play", "such as --variant dice-steal."),
    ],
)
def test_the_terminal_spells_changes_as_options(options, words):
    assert words in run("check", "--players", 12, *options.split()).stderr


@pytest.mark.parametrize("fault", Fault)
def test_each_fault_of_a_workbook_has_its_words(fault):
    (problem,) = problems_in(prepare(PARTY, {"guests": b"PK\x03\x04"}, Machine(read_workbook=lambda _: fault)))
    assert "The guest list " in problem.message


@pytest.mark.slow
@settings(max_examples=150)
@given(
    any_rules,
    st.data(),
    st.fixed_dictionaries(
        {"players": st.integers(3, 30), "variants": st.lists(st.sampled_from(list(VARIANTS)), max_size=4)},
        optional={
            "preset": st.sampled_from(list(PRESETS)),
            "circles": st.integers(1, 4),
            "minutes": st.sampled_from([20, 45]),
            "gift_theme": st.just("mugs"),
            "budget": st.just("$20"),
        },
    ),
)
def test_every_fix_cures_its_problem_and_every_suggestion_fits(rules, data, party):
    keys = data.draw(st.sets(st.sampled_from(list(vars(rules))), max_size=5))
    party = party | {"rules": {key: as_plain_data(getattr(rules, key)) for key in sorted(keys)}}
    for problem in found_in(party):
        assert_each_fix_cures(party, problem)


def test_none_in_a_list_is_no_value():
    plan = printkit.plan(players=3, names=["Ana", None], extra_rules=[None])
    assert (plan.names, "None" in printkit.text(plan, "rules")) == (("Ana",), False)

"""Each of the draw's errors, warnings and pieces of advice comes up when it should, and says what to do."""

import tomllib
from pathlib import Path

import pytest
from drawing import NAMES, errors_from, santa, save_party, seeded_draws  # noqa: F401
from helpers import ROOT, check, in_words, run
from test_problems import TERMINAL_TALK, assert_each_fix_cures, found_in

import printkit
from printkit import api, draw_names
from printkit.cli.terminal import word_for_terminal
from printkit.languages import LANGUAGES

TEMPLATES = tomllib.loads((ROOT / "templates" / "en" / "draw" / "problems.toml").read_text(encoding="utf-8"))
PARTY = {"preset": "secret-santa", "names": NAMES[:5], "budget": 20}

# Each problem of a party alone, with settings that have it and some of its message.
OF_A_PARTY = {
    "names-missing": [({"players": 7}, "2 players have none"), ({"names": ["Ana", "Ben", "Cho", ""]}, "1 player has")],
    "unnamed-plus-ones": [({"names": ["Ana +1", "Ben", "Cho"]}, "coming with Ana")],
    "namesakes-in-draw": [({"names": ["Sam", "Ben", "sam"]}, "who is meant: Sam")],
    "not-an-entry": [({"never": ["Ana Ben"]}, "a colon"), ({"must": ["Ana:"]}, "a colon"), ({"never": {1: 2}}, "Each")],
    "not-in-draw": [({"never": ["Anna: Ben"]}, '"Anna"'), ({"wishes": ["Zed: tea"]}, '"Zed"')],
    "long-wishes": [({"wishes": ["Ana: " + "tea " * 200]}, "799 characters")],
    "wishes-cut-short": [({"guests": "Name,Wishes\nIvy," + "tea " * 200}, "Ivy")],
    "must-give-to-self": [({"must": ["Ana: Ana"]}, "Ana can't")],
    "must-and-never": [({"must": ["Ana: Ben"], "never": ["Ana: Ben"]}, "Ana must give to Ben")],
    "must-give-twice": [({"must": ["Ana: Ben, Cho"]}, "both Ben and Cho")],
    "must-receive-twice": [({"must": ["Ana: Cho", "Ben: Cho"]}, "Both Ana and Ben")],
    "household-too-large": [({"households": ["Ana, Ben, Cho"]}, "Ana, Ben and Cho is more than half")],
    "no-draw": [
        ({"never": ["Ana: Ben, Cho, Dev, Eli"]}, "leave Ana nobody to give to"),
        ({"never": [f"{name}: Eli" for name in NAMES[:4]]}, "nobody give to Eli"),
        ({"never": ["Ana: Ben, Dev, Eli", "Ben: Ana, Dev, Eli"]}, "Ana and Ben each need someone to give to"),
        ({"households": ["Ana, Ben"], "never": ["Cho: Ana, Ben", "Dev: Ana, Ben"]}, "Ana and Ben each need a giver"),
    ],
    "few-draws": [({"names": NAMES[:3]}, "So few draws")],
    "sealed-needs-a-site": [({"sealed": True}, "QR code")],
    "party-file-is-a-draw": [({"file": "printkit draw 1\nabcd"}, "not a party file")],
}


def prepared(draw=None, **settings):
    return api.prepare(PARTY | settings, {}, draw=draw, needs_draw=True)


def drawn(avoid=(), **settings):
    return api.make_draw(api.prepare(PARTY | settings, {}), avoid)


def updated(draw, renamed=None, **settings):
    return api.mend_draw(api.prepare(PARTY | settings, {}), draw, renamed or {})


def after_two_updates(draw):
    once = updated(draw, names=NAMES[:6]).file
    return prepared(updated(once, names=NAMES[:7]).file, names=NAMES[:7], only_changed=True)


RING = {"must": ["Ana: Ben", "Ben: Cho", "Cho: Dev", "Dev: Eli"]}
OTHERS = {"names": ["Ivy", "Jo", "Kit"]}
UNPRINTABLE = {"names": [*NAMES[:4], "কি"]}
# Each problem that takes a draw, with a step that meets it when given the draw of RING.
OF_A_DRAW = {
    "unprintable-in-draw": lambda _: prepared(drawn(**UNPRINTABLE).file, **UNPRINTABLE),
    "several-loops": lambda _: drawn(must=["Ana: Ben", "Ben: Ana"]),
    "repeated-pairs": lambda draw: drawn([draw], never=["Ana: Cho, Dev, Eli"]),
    "nothing-to-avoid": lambda draw: drawn([draw], **OTHERS),
    "corrected-names": lambda draw: updated(draw, names=["Anna", *NAMES[1:5]]),
    "kept-from-draw": updated,
    "unclear-rename": lambda draw: updated(draw, names=["Ana Ruiz", "Ana Park", *NAMES[1:5]]),
    "not-renamed": lambda draw: updated(draw, {"Anna": "Ana"}),
    "renamed-twice": lambda draw: updated(draw, {"Ana": "Cho", "Ben": "Cho"}),
    "not-a-rename": lambda draw: updated(draw, ["Ana"]),
    "draw-missing": lambda _: prepared(),
    "people-changed": lambda draw: prepared(draw, names=NAMES[1:6]),
    "rules-changed": lambda draw: prepared(draw, households=["Ana, Ben"], must=[]),
    "not-remembered": lambda draw: prepared(draw, wishes=["Ana: tea"]),
    "other-draw": lambda draw: prepared(draw, **OTHERS),
    "not-a-draw": lambda _: prepared(b"Ana,Ben"),
    "damaged-draw": lambda draw: prepared(draw[:-20]),
    "newer-draw": lambda _: prepared(b"printkit draw 2"),
    "draw-for-another-game": lambda draw: prepared(draw, preset="dice-chart"),
    "no-slip-changed": lambda draw: prepared(draw, only_changed=True),
    "earlier-updates": after_two_updates,
    "open-slips": prepared,
}
OF_THE_TERMINAL = {"draw-exists", "output-is-a-draw"}  # test_draw_file.py meets these.


def assert_worded_in_every_language(finding):
    for language in LANGUAGES:
        (problem,) = in_words([finding], language)
        assert problem.message
        assert problem.hint
    (problem,) = in_words([finding])
    assert not TERMINAL_TALK.search(f"{problem.message} {problem.hint}")


def test_every_problem_in_the_templates_has_a_cause_here():
    assert set(TEMPLATES) - {"phrases"} == {*OF_A_PARTY, *OF_A_DRAW, *OF_THE_TERMINAL}


@pytest.mark.parametrize("wording", OF_A_PARTY)
def test_each_problem_of_a_party_says_why_and_its_fixes_cure_it(wording):
    for cause, words in OF_A_PARTY[wording]:
        finding = next(found for found in found_in(PARTY | cause) if found.wording == wording)
        assert words in word_for_terminal([finding])[0].message
        assert_worded_in_every_language(finding)
        assert_each_fix_cures(PARTY | cause, finding)


@pytest.mark.parametrize("wording", OF_A_DRAW)
def test_each_problem_of_a_draw_is_worded(wording):
    findings = OF_A_DRAW[wording](drawn(**RING).file).findings
    assert_worded_in_every_language(next(found for found in findings if found.wording == wording))


def test_the_nearest_name_is_the_first_fix_and_other_rules_stay_as_typed():
    (error,) = errors_from(santa, never=["Ben: Cho and Dev", "Cho: Anna, Dev"])
    assert (error.code, error.fixes[0]) == ("unknown-name", {"never": ["Ben: Cho and Dev", "Cho: Ana, Dev"]})


def test_a_rule_about_someone_who_said_no_asks_for_nothing_unless_it_is_a_must():
    party = {"preset": "secret-santa", "guests": b"Name,RSVP\nAna,yes\nBen,no\nCho,yes\nDev,yes"}
    assert printkit.plan(**party, never=["Ana: Ben"], wishes=["Ben: tea"]).names == ("Ana", "Cho", "Dev")
    assert [error.code for error in errors_from(printkit.plan, **party, must=["Ana: Ben"])] == ["unknown-name"]


@pytest.mark.parametrize("rules", [{"wishes": ["Sam #1: tea", "Sam #2: jam"]}, {"must": ["Sam: Ana", "Sam: Ben"]}])
def test_two_people_with_one_name_get_that_error_and_none_about_their_rules(rules):
    findings = prepared(names=["Sam", "Ana", "Sam", "Ben"], **rules).findings
    assert [found.code for found in findings if found.is_error] == ["same-name"]


def test_check_says_why_no_draw_exists():
    save_party(NAMES[:7], households=["Ana, Ben, Cho, Dev"])
    (problem,) = check("party.toml")["problems"]
    assert (problem["code"], problem["setting"]) == ("no-draw", "households")
    assert "only to Eli, Fay and Gus" in problem["message"]


@pytest.mark.parametrize("options", [[], ["--name", "Ana"]])
def test_too_few_people_are_asked_for_by_name_and_not_by_number(options):
    shown = run("draw", *options).stderr
    assert ("--name" in shown, "--players" in shown) == (True, False)


def test_a_faulty_earlier_draw_is_named_among_several():
    save_party()
    Path("2025.draw").write_bytes(draw_names(santa()))
    Path("2026.draw").write_bytes(Path("2025.draw").read_bytes()[:-20])
    shown = run("draw", "party.toml", "--avoid", "2025.draw", "--avoid", "2026.draw").stderr
    assert ("2025.draw" in shown, "2026.draw" in shown) == (False, True)

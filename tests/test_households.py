"""People as records: identities, plus-ones and households, from the settings to the paper."""

import tomllib
from pathlib import Path

import pytest
from helpers import check, kit, problems, run, text
from hypothesis import given, settings
from hypothesis import strategies as st
from test_browser import Host, applied, rows_of
from test_reopening import carried, reopened

import printkit
from printkit.api import prepare
from printkit.inputs.guests.records import Entry, GuestList, Row, Why
from printkit.inputs.players.households import Guest, household_text, household_texts, split_household
from printkit.inputs.players.names import parse_name

NAMES = ["Ana +1", "Ben", "Cho", "Dev"]


def households(plan):
    """Return each household as its players' places in the names, from 1."""
    numbers = dict.fromkeys(player.household for player in plan.party.named_players if player.household)
    return [[player.id for player in plan.party.named_players if player.household == number] for number in numbers]


def entry(name, household="", why=Why.SAID_YES, line=1, **more):
    return Entry(Row(line, line, (name,)), name, why, parse_name(name), household=household, **more)


def reading(monkeypatch, *entries):
    """Have any guest list read as these entries."""

    def read_list(values, machine, report, mend, going_on_earlier_list=()):
        return (GuestList(tuple(mend(list(entries)))) if values["guests"] else None), {}

    monkeypatch.setattr("printkit.pipeline._read_list", read_list)


def errors(**party):
    return [problem for problem in problems(**party) if problem.level == "error"]


@pytest.mark.parametrize(
    "household", ["Ana, Ben", "ben;ANA", ["Ana", "Ben"], "Ana +1, Ben,", "Ana <ana@example.org>, Ben, 555-010-4477"]
)
def test_a_household_is_a_text_or_a_list_and_takes_in_plus_ones(household):
    plan = printkit.plan(names=NAMES, households=[household])
    assert households(plan) == [[1, 2, 3]]
    assert plan.names == ("Ana", "Ana’s guest", "Ben", "Cho", "Dev")


def test_a_plus_one_belongs_to_whoever_brings_them():
    plan = printkit.plan(names=["Cho’s +1", "Ana +1", "Ben", "Cho", "Eli’s +1"], households=["Cho, Ben"])
    assert [player.brought_by for player in plan.party.named_players] == [5, None, 2, None, None, None]
    assert households(plan) == [[1, 4, 5]]


def test_with_no_other_names_the_households_are_the_guest_list():
    report = check("--household", "Ruiz, Ana; Sam", "--household", "Sam +1, Tom King, Jr.", "--household", "Lou")
    assert report["names"] == ["Ruiz, Ana", "Sam", "Sam", "Sam’s guest", "Tom King, Jr.", "Lou"]


@pytest.mark.parametrize(
    ("typed", "code", "fixed"),
    [
        (["Ana, Bne"], "unknown-name", [["Ana, Ben"]]),
        (["Ana, Xavier <x@example.org>"], "unknown-name", [["Ana"]]),
        (["Ben +1, Cho"], "unknown-name", [["Ben, Cho"]]),
        (["Ana, Ben", "Ben, Cho"], "conflict", [["Ana, Ben", "Cho"]]),
        (["Ana, Sam"], "bad-value", [["Ana, Sam #1"], ["Ana, Sam #2"]]),
    ],
)
def test_an_unclear_name_is_an_error_whose_fixes_cure_it(typed, code, fixed):
    names = [*NAMES, "Sam", "Sam"]
    (problem,) = errors(names=names, households=typed)
    assert (problem.code, [fix["households"] for fix in problem.fixes]) == (code, fixed)
    assert [errors(names=names, **fix) for fix in problem.fixes] == [[]] * len(fixed)


def test_namesakes_are_taken_in_order_or_by_number():
    names = ["Sam", "Ana", "Sam", "Ben"]
    assert households(printkit.plan(names=names, households=["Sam, Ana", "Sam, Ben"])) == [[1, 2], [3, 4]]
    assert households(printkit.plan(names=names, households=["Sam, Ana", "Sam #1, Ben"])) == [[1, 4], [2, 3]]


def test_a_list_gives_households_and_the_setting_moves_people_out_of_them(monkeypatch):
    millers = [entry(name, "Millers") for name in ("Susan", "Tom", "Emma")]
    reading(monkeypatch, *millers, entry("Jeff", "line 4"), entry("Molly", "line 4", Why.SAID_NO), entry("Lou"))
    assert households(printkit.plan(guests=b"list")) == [[1, 2, 3]]
    assert households(printkit.plan(guests=b"list", households=["Emma, Lou, Molly"])) == [[1, 2], [3, 5]]
    assert run("init", "--guests", "-", input="list").exit_code == 0
    assert tomllib.loads(Path("party.toml").read_text(encoding="utf-8"))["households"] == ["Susan, Tom, Emma"]


def test_the_limits_hold_and_a_flood_of_strangers_gets_few_errors():
    crowd = [f"Guest {number}" for number in range(2001)]
    assert [problem.setting for problem in errors(households=[crowd[:1000], crowd[1000:]])] == ["households"]
    assert len(errors(names=NAMES, households=crowd[:2000])) == 10
    assert "limit" in errors(households=["Ana, " + "x" * 101])[0].message


NAME = st.sampled_from(["Sam", "sam", "Ana", "Ruiz, Ana", "A; B", "Tom, Jr.", "Jo (a, b)", "Sam +2", "王芳"])


@settings(max_examples=100)
@given(st.lists(st.tuples(NAME, st.sampled_from(["", "a", "b", "c"])), min_size=3, max_size=8))
def test_any_households_can_be_written_and_read_again(people):
    texts = household_texts(Guest(parse_name(name), key) for name, key in people)
    party = prepare({"names": [name for name, _ in people], "households": texts}, {}).plan.party
    numbers = [player.household for player in party.named_players if not player.is_plus_one]
    keys = [key for _, key in people]
    for key, number in zip(keys, numbers, strict=True):
        is_shared = key and keys.count(key) > 1
        assert [other == number != 0 for other in numbers] == [bool(is_shared) and other == key for other in keys]


def test_the_order_of_play_is_as_it_was_in_0_3_with_or_without_households():
    party = {"names": [*NAMES, "Ben"], "title": "Maple", "rules": {"order": "list"}}
    orders = {printkit.plan(**party, households=typed).order_of_play for typed in ([], ["Ana, Dev"])}
    assert orders == {(("Ben", "Cho", "Ben", "Ana", "Dev", "Ana’s guest"),)}


def test_the_roster_says_who_lives_with_whom():
    roster = " ".join(
        text(kit({"households": ["Ana +1, Ben", "Cho", "Dev, Eli, Fay, Gus, Hal"]}, only="roster")).split()
    )
    assert "Ana with Ben Ana’s guest Ben with Ana Cho Dev with Eli and 3 others Eli with Dev and 3 others" in roster


@pytest.mark.parametrize(
    ("only", "keys"),
    [(["rules"], {"players"}), (["rules", "slips"], {"names"}), (["rules", "roster"], {"names", "households"})],
)
def test_a_pdf_holds_households_only_if_it_has_the_roster(only, keys):
    party = {"names": [*NAMES, "Ben"], "households": ["Ben #2, Cho"], "players": None}
    party |= {"rules": {"order": "draw-each-round"}} if "slips" in only else {}  # whose slips have the names
    pdf = kit(party, only=only)
    assert tomllib.loads(carried(pdf)).keys() & {"players", "names", "households"} == keys
    assert reopened(pdf) == pdf


def test_the_page_takes_households_from_a_link_into_its_rows_and_shares_them_only_with_names():
    host, values = Host(), {"households": ["Ana, Bne"]}
    (problem,) = (
        problem
        for problem in host.about("check", values, rows_of(*NAMES))["problems"]
        if problem["fixes"] and problem["field"] == "households"
    )
    assert [fix["label"] for fix in problem["fixes"]] == ['Change it to "Ben"']
    rows = host.about("check", applied(values, problem["fixes"][0]), rows_of(*NAMES))["regrouped"]
    rows[1]["name"] = "Benjamin"
    assert host.about("share", {}, rows, names=True)["values"]["households"] == ["Ana, Benjamin"]
    assert "Ana" not in str(host.about("share", values, rows, names=False))


def test_a_household_is_saved_without_its_contacts():
    assert run("init", "--household", "Ana ana@example.org, Ben 555-010-4477, Cho").exit_code == 0
    assert tomllib.loads(Path("party.toml").read_text(encoding="utf-8"))["households"] == ["Ana, Ben, Cho"]


@pytest.mark.parametrize(
    "typed, names",
    [
        ("Ana & Ben", ["Ana", "Ben"]),
        ("Ana, Ben and Cho", ["Ana", "Ben", "Cho"]),
        ("Millers: Susan, Tom", ["Susan", "Tom"]),
        ("Ana & guest, Ben", ["Ana & guest", "Ben"]),
        ("Mom & Dad; Ben", ["Mom & Dad", "Ben"]),
    ],
)
def test_a_household_is_read_as_people_write_one(typed, names):
    assert split_household(typed) == names
    assert split_household(household_text(names)) == names

import json
import re

import pytest
from helpers import cases, check, problems, said
from hypothesis import given, settings
from hypothesis import strategies as st

import printkit
from printkit.api import prepare
from printkit.inputs.clock import read_minutes
from printkit.inputs.event import read_link
from printkit.inputs.settings import SETTINGS
from printkit.problems import BadValue
from printkit.resources import bundled_font

PARTS = [*"0129.,:-–+$€h ²٣", "pm", "a.m.", "min", "max", "to", "USD", "000", "noon", "http://", "[", "@"]
typed_text = st.text() | st.lists(st.sampled_from(PARTS), max_size=8).map("".join)


@pytest.mark.parametrize("case", cases("typed.json")["cases"], ids=lambda case: str(case["settings"]))
def test_values_as_hosts_type_them(case):
    report = check("--players", 12, *(f"--{name}={value}" for name, value in case["settings"].items()))
    if "error" in case:
        assert [each["code"] for each in report["problems"] if each["level"] == "error"] == [case["error"]]
    elif "budget" in case:
        assert report["budget"] == case["budget"]
    else:
        assert report["schedule"]["slot_minutes"] == case["slot_minutes"]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("between $20 and $30", ("range", 20, 30, "$")),
        ("min 20, max 30", ("range", 20, 30, None)),
        ("no more than 25 euros", ("max", None, 25, "€")),
        ("at least 20 GBP", ("min", 20, None, "£")),
        ("1.000,50 €", ("about", 1000.5, 1000.5, "€")),
        ("1 000 Kč", ("about", 1000, 1000, "Kč")),
        ("20,-", ("about", 20, 20, None)),
        ("$20 CAD", ("about", 20, 20, "CAD")),
        ("R$ 50 per person", ("about", 50, 50, "R$")),
        (12.125, ("about", 12.12, 12.12, None)),
    ],
)
def test_more_budgets(typed, expected):
    budget = prepare({"budget": typed}, {}).party.budget
    amounts = (amount and round(float(amount), 2) for amount in (budget.low, budget.high))
    assert (budget.kind, *amounts, budget.currency) == expected


@pytest.mark.parametrize("arrived", ["0-30", "0", "0-0", "", "-10", "under 0", "under", "5", "5-25", "under 5"])
def test_the_shell_trap_is_explained(arrived):
    assert "single quotes" in said(check("--players", 12, f"--budget={arrived}"))


def test_a_low_budget_is_only_suspect_when_bare_and_on_the_command_line():
    assert check("--players", 12, "--budget", "5 USD")["problems"] == []
    assert problems(players=12, budget="5") == ()


@pytest.mark.parametrize(
    ("start", "finish", "pile_only"),
    [
        ("7:30pm", "8:15pm", "8:05pm"),
        ("11:30 AM", "12:30 PM", "12:20 PM"),
        ("11.30 p.m.", "12.30 a.m.", "12.20 a.m."),
        ("11:30", "1:00", "12:50"),
        ("12:30", "14:00", "13:50"),
        ("19h30", "21h", "20h50"),
        ("23:30", "midnight", "23:50"),
        ("7", "8", "7:50"),
    ],
)
def test_the_kit_keeps_the_hosts_clock_style(start, finish, pile_only):
    schedule = printkit.plan(players=6, start=start, finish=finish).schedule
    assert str(schedule.clock(schedule.pile_only_after)) == pile_only


@pytest.mark.parametrize("typed", ["90", "1h30", "1:30", "1.5 hours", "1 hour 30 minutes", "90 min.", 90])
def test_lengths_of_time(typed):
    assert read_minutes(typed) == 90


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        ("example.org/x", "https://example.org/x"),
        ("example.org:8080", "https://example.org:8080"),
        ("<http://a.org>", "http://a.org"),
    ],
)
def test_links(typed, link):
    assert read_link(typed, bundled_font) == link


@pytest.mark.parametrize(
    "typed", ["mailto:a@example.org", "ana@example.org", "party", "file:///x", "a.org/b c", "https://"]
)
def test_what_is_not_a_web_link(typed):
    with pytest.raises(BadValue):
        read_link(typed, bundled_font)


@settings(max_examples=500)
@given(typed_text)
def test_any_text_is_read_or_refused_with_a_hint(typed):
    prepared = prepare(dict.fromkeys(("budget", "minutes", "url", "start"), typed), {})
    refused = {problem.setting for problem in prepared.problems if problem.level == "error" and problem.hint}
    party = prepared.party
    read = {"budget": party.budget.typed, "minutes": party.slot.minutes, "start": party.slot.start}
    assert all(value or name in refused for name, value in read.items())
    assert party.url or "url" in refused or not re.search(r"\w", typed)


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.binary() | st.dates() | st.times() | typed_text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["freeze", "dice", "x"]), inner),
    max_leaves=4,
)


@settings(max_examples=300)
@given(st.sampled_from([*SETTINGS, "titel"]), anything)
def test_any_value_of_any_setting_gives_a_plan_or_problems(name, value):
    prepared = prepare({"players": 3, name: value}, {})
    assert (prepared.plan is None) == any(problem.level == "error" for problem in prepared.problems)
    assert all(each.message and each.hint and json.dumps(each.fixes, allow_nan=False) for each in prepared.problems)

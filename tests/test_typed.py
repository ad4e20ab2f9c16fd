import json
import re
from datetime import date
from pathlib import Path

import pytest
import zxingcpp
from helpers import (
    EVERY_PIECE,
    cases,
    check,
    kit,
    messages_and_hints,
    pictures,
    planned,
    problems,
    problems_in,
    run,
    text,
)
from hypothesis import given, settings
from hypothesis import strategies as st

import printkit
from printkit.api import Machine, prepare
from printkit.inputs.settings import SETTINGS
from printkit.inputs.times.duration import read_minutes
from printkit.inputs.typed.link import read_link
from printkit.problems import BadValue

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
        ("max $30, min $10", ("range", 10, 30, "$")),
        ("at least $10 but no more than $20", ("range", 10, 20, "$")),
        ("between £5 & £10", ("range", 5, 10, "£")),
        ("NZ $10-$15", ("range", 10, 15, "NZ$")),
        ("Please don't spend more than $20!", ("max", None, 20, "$")),
        ("nothing over £10", ("max", None, 10, "£")),
        ("$25 spending limit", ("max", None, 25, "$")),
        ("UP TO $20", ("max", None, 20, "$")),
        ("no less than 200 kr.", ("min", 200, None, "kr")),
        ("$20 give or take", ("about", 20, 20, "$")),
        ("Rs. 500", ("about", 500, 500, "Rs.")),
        (12.125, ("about", 12.12, 12.12, None)),
    ],
)
def test_more_budgets(typed, expected):
    budget = prepare({"budget": typed}, {}).party.budget
    amounts = (amount and round(float(amount), 2) for amount in (budget.low, budget.high))
    assert (budget.kind, *amounts, budget.currency) == expected


@pytest.mark.parametrize("case", cases("misread-values.json")["cases"], ids=lambda case: ascii(case["settings"]))
def test_values_with_words_round_them(case):
    options = ["--players", 12, *(f"--{name}={value}" for name, value in case["settings"].items())]
    report = check(*options)
    warned = " ".join(each["message"] for each in report["problems"] if each["level"] == "warning")
    assert case.get("budget", {}).items() <= report["budget"].items()
    assert all(words in warned for words in case.get("warns", ()))
    assert "slot" not in case or report["schedule"]["slot_minutes"] == case["slot"]
    assert run("make", *options).exit_code == 0
    assert case.get("prints", "Gift 12") in text(Path("kit.pdf").read_bytes())


def known_misreading(typed, reason):
    return pytest.param(typed, marks=pytest.mark.xfail(strict=True, raises=AssertionError, reason=reason))


@pytest.mark.parametrize(
    "typed",
    [
        *("do 20 zł", "not $20", "no limit, around $20", "$20 +/- 5", "2 x $10", ".50", "20k"),
        known_misreading("20 TBD", "any three capitals are taken for a currency's code"),
        known_misreading("$10 to $20 or more", "a range drops the words that make it open-ended"),
    ],
)
def test_a_budget_whose_meaning_is_unsure_prints_as_typed(typed):
    plan = printkit.plan(players=12, budget=typed)
    assert [problem.code for problem in plan.problems] == ["odd-budget"]
    assert f"Budget: {typed}\n" in printkit.text(plan, "invitation")


@pytest.mark.parametrize("typed", ["$0 or so", "from $30 to $20", "min $30, max $20", "NaN", "-inf", float("inf")])
def test_budgets_that_stay_errors(typed):
    assert [(each.level, each.setting) for each in problems(players=12, budget=typed)] == [("error", "budget")]


@pytest.mark.parametrize(
    ("typed", "an_hour_later"),
    [
        ("around 6:30pm", "7:30pm"),
        ("7-ish", "8:00"),
        ("7 pm (EST)", "8:00 pm EST"),
        ("7pm UTC+1", "8:00pm UTC+1"),
        ("Friday, doors at 7pm sharp", "8:00pm"),
        ("7 in the evening", "8:00pm"),
        ("quarter to 8 pm", "8:45 pm"),
        ("half past seven", "8:30"),
        ("noonish", "1:00pm"),
        ("12:30 Uhr", "13:30"),
        ("12:30h", "13:30"),
        ("7:30 Uhr", "8:30"),
        *(
            (typed, None)
            for typed in ("ten to 7", "half 7", "7-8pm", "19h à 23h", "7 apples", "Dec 18", "7:5", "12345")
        ),
    ],
)
def test_times_with_words_round_them(typed, an_hour_later):
    finish = prepare({"start": typed, "minutes": "about an hour"}, {}).party.slot.finish
    assert (finish and str(finish)) == an_hour_later


def test_a_slot_may_be_twelve_hours():
    assert printkit.plan(players=12, start="9am", finish="9pm").schedule.slot_minutes == 720
    assert problems(players=12, minutes=721)[0].code == "bad-value"
    # 100 players are past the forecast's four hours, and still all have their turn in twelve.
    assert printkit.plan(players=100, minutes=720).schedule.cannot_steal == 0


def test_a_date_has_passed_only_where_today_is_known():
    def codes(typed, today):
        party = {"players": 12, "budget": 20, "date": typed}
        return [problem.code for problem in prepare(party, {}, Machine(today=today)).findings]

    today = date(2026, 12, 18)
    assert codes("2026-12-17", today) == codes("18.12.2025", today) == codes("Dec 1, 2026", today) == ["past-date"]
    assert codes("2026-12-18", today) == codes("1.12.2026", today) == codes("2020-01-01", None) == []
    assert "has already passed" in run("make", "--players", 12, "--date", "2020-01-01").stderr
    assert Path("kit.pdf").read_bytes() == kit({"date": "2020-01-01"})


@pytest.mark.parametrize("arrived", ["0-30", "0", "0-0", "", "-10", "under 0", "under", "5", "5-25", "under 5"])
def test_the_shell_trap_is_explained(arrived):
    assert "single quotes" in messages_and_hints(check("--players", 12, f"--budget={arrived}"))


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
        ("23:30", "midnight", "23:52"),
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
    assert read_link(typed) == link


@pytest.mark.parametrize(
    "typed", ["mailto:a@example.org", "ana@example.org", "party", "file:///x", "a.org/b c", "https://"]
)
def test_what_is_not_a_web_link(typed):
    with pytest.raises(BadValue):
        read_link(typed)


@settings(max_examples=500)
@given(typed_text)
def test_any_text_is_read_or_refused_with_a_hint(typed):
    prepared = prepare(dict.fromkeys(("budget", "minutes", "url", "start"), typed), {})
    refused = {problem.setting for problem in problems_in(prepared) if problem.level == "error" and problem.hint}
    party = prepared.party
    read = {"budget": party.budget.typed, "minutes": party.slot.minutes, "start": party.slot.start}
    assert all(value or name in refused for name, value in read.items())
    assert party.event.url or "url" in refused or not re.search(r"\w", typed)


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.binary() | st.dates() | st.times() | typed_text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["freeze", "dice", "x"]), inner),
    max_leaves=4,
)


@settings(max_examples=300)
@given(st.sampled_from([*SETTINGS, "titel"]), anything)
def test_any_value_of_any_setting_gives_a_plan_or_problems(name, value):
    prepared = prepare({"players": 3, name: value}, {})
    assert (prepared.plan is None) == any(problem.level == "error" for problem in problems_in(prepared))
    assert all(each.message and each.hint and json.dumps(each.fixes, allow_nan=False) for each in problems_in(prepared))


@pytest.mark.parametrize("case", cases("wrong-values.json")["cases"], ids=lambda case: ascii(case["settings"]))
def test_a_value_is_restated_only_if_all_of_it_was_understood(case):
    given = {"players": 12, **case["settings"]}
    options = [f"--{name.replace('_', '-')}={value}" for name, value in given.items()]
    report = check(*options)
    if "flags" in case:
        assert case["flags"] in [each["setting"] for each in report["problems"] if each["level"] != "advice"]
        return
    assert case.get("budget", {}).items() <= report["budget"].items()
    assert report["schedule"]["slot_minutes"] == case.get("slot")
    assert run("make", *options, "--only", ",".join(EVERY_PIECE)).exit_code == run("init", *options).exit_code == 0
    pdf = Path("kit.pdf").read_bytes()
    outputs = [text(pdf), Path("party.toml").read_text(encoding="utf-8")]
    assert "prints" not in case or all(case["prints"] in each for each in outputs)
    everything_shown = " ".join([*outputs, messages_and_hints(report).replace("'", "’")])
    assert "never" not in case or case["never"] not in everything_shown
    assert [code.text for code in zxingcpp.read_barcodes(pictures(pdf)[1])] == ([case["qr"]] if "qr" in case else [])


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        *(("S/50", "about S/50"), ("S/. 50", "about S/. 50"), ("B/.20", "about B/. 20"), ("Q50", "about Q 50")),
        *(("$20CAD", "about $20 CAD"), ("CAD20", "about CAD 20"), ("20-30USD", "$20–30"), ("50kr", "about 50 kr")),
        *(("between $10 and 50", "$10–50"), ("$10 and $50", "$10–50"), ("entre 10 euros y 50", "€10–50")),
        *(("$20 total", "about $20"), ("strict $20 limit", "up to $20")),
        *((each, None) for each in ("10 euros y 50", "50 reais e 90", "R$ 50 e 90", "10 Euro und 50", "10 € et 5")),
        *((each, None) for each in ("$10 and 50", "exactly $20", "genau 20 €")),
    ],
)
def test_a_budget_on_the_invitation(typed, printed):
    invitation = printkit.text(planned(players=3, budget=typed), "invitation").replace("\xa0", " ")
    assert (f"Spend {printed}." if printed else f"Budget: {typed}") in invitation.splitlines()


@pytest.mark.parametrize("typed", ["$20 total", "max $20 per person", "$20pp", "20 € pro Person", "20 € en total"])
def test_a_players_budget_is_not_made_each_gifts(typed):
    plan = printkit.plan(players=5, budget=typed, variants="two-gifts")
    assert f"Budget: {typed}" in printkit.text(plan, "invitation").splitlines()
    assert [each.code for each in plan.problems] == ["odd-budget"]


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        *((each, 45) for each in ("30–45", "30 to 45 min", "between 30 and 45 minutes", "de 30 a 45 minutos")),
        *((each, 45) for each in ("30 bis 45 Minuten", "entre 30 et 45 minutes", "entre 30 y 45 minutos")),
        *(("1-2 hours", 120), ("45 min - 1 hour", 60), ("1 to 1.5 hours", 90), ("1h-1h30", 90)),
        *((each, None) for each in ("45-30", "1-30", "1 30", "at least 45", "30-")),
    ],
)
def test_a_range_of_minutes_is_a_slot_of_its_upper_end(typed, minutes):
    assert prepare({"minutes": typed}, {}).party.slot.minutes == minutes


def flagged(**typed):
    found = prepare({"budget": 20, "only": "invitation", **typed}, {}).findings
    return [each.setting for each in found]


@pytest.mark.parametrize(
    "typed",
    [
        *("32 December", "Friday, Nov. 31st", "31st of April", "February 29, 2027", "Dec 0", "32Dec", "Dec32"),
        *("31/11/2026", "11/31", "30.02.2026", "30. 2.", "2026/2/30", "13-13-2026", "2026年2月30日", "31-Nov-26"),
        *("31. November", "30 de febrero", "le 30 février à 19h", "32 de dezembro de 2026", "Dec 32 at 7pm"),
    ],
)
def test_a_day_that_its_month_lacks(typed):
    assert flagged(date=typed, rsvp_by=typed) == ["date", "rsvp_by"]


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "Dec 31",
            "Feb 29",
            "29 Feb 2028",
            "December 2026",
            "12/31/26",
            "31/12",
            "18.12.",
            "Dec 18, 19.30",
            "Dec '45",
        ),
        *("Friday 19.30", "18 Dec 45 minutes", "Fri 18-20", "le 1er déc. 19h", "mar. 31 déc.", "Christmas Eve"),
    ],
)
def test_a_day_that_is_on_the_calendar(typed):
    assert flagged(date=typed) == []


@pytest.mark.parametrize(
    ("typed", "settings"),
    [
        *(({"start": each}, ["start"]) for each in ("before 7pm", "7:30 om", "7:30 pmm", "19:30 or later")),
        ({"start": "7pm", "finish": "after 8pm"}, ["finish"]),
        ({"start": "7:30pm", "finish": "7"}, ["finish"]),
        ({"start": "7:30", "finish": "7:15pm"}, ["finish"]),
        ({"start": "9:00", "finish": "5:00"}, []),
        ({"start": "7:30am", "finish": "7pm"}, []),
        *(({"start": "7pm", "arrive": each}, ["arrive"]) for each in ("from 7:30", "any time after 8pm", "6 pn")),
        *(({"start": "7pm", "arrive": each}, []) for each in ("7", "noon", "6:30-7:30pm", "at gate 8", "6 p.m.")),
        ({"start": "12:30am", "arrive": "9pm"}, []),
    ],
    ids=str,
)
def test_times_that_do_not_add_up(typed, settings):
    assert flagged(**typed) == settings


@pytest.mark.parametrize("typed", ["by 7pm", "hasta las 19:00", "Friday 7pm", "no later than 7pm", "7pm, or later"])
def test_an_arrival_that_is_more_than_a_time_stays_as_typed(typed):
    assert f"Arrive {'at ' * typed[0].isdigit()}{typed}" in text(
        kit({"language": "es", "arrive": typed}, only="invitation", also_in="en")
    )


@pytest.mark.parametrize(
    ("typed", "coded"),
    [
        (
            "https://Bücher.example:8080/ü?a=%20&b=é#ß",
            "https://xn--bcher-kva.example:8080/%C3%BC?a=%20&b=%C3%A9#%C3%9F",
        ),
        ("https://straße.example/", "https://xn--strae-oqa.example/"),
        ("https://example.org/" + "王" * 319, "https://example.org/" + "%E7%8E%8B" * 319),
    ],
    ids=range(3),
)
def test_a_code_holds_its_link_in_ascii_and_the_text_stays_as_typed(typed, coded):
    pdf = kit({"url": typed}, only="invitation")
    assert [code.text for code in zxingcpp.read_barcodes(pictures(pdf, dpi=200)[0])] == [coded]
    assert typed in text(pdf).replace(" ", "")

"""When the party is: its date, hours and zone, in the calendar event and on the invitation."""

import json
from datetime import date, datetime
from pathlib import Path

import icalendar
import pytest
from helpers import cases, check, kit, run, text

import printkit
from printkit import api

DAY = "2027-12-17"


def invitation(**settings):
    return printkit.invitation(**{"date": DAY, "budget": "$20", **settings})


def span(calendar):
    (event,) = icalendar.Calendar.from_ical(calendar).events
    return event.start, event.end


def hours(**settings):
    """The calendar event's times, as in "18:00-21:00"."""
    begins, ends = span(printkit.text(invitation(**settings), "calendar"))
    return f"{begins:%H:%M}-{ends:%H:%M}" if isinstance(begins, datetime) else "all day"


def lines(also_in=None, **settings):
    return printkit.text(invitation(**settings), "invitation", also_in=also_in).replace("\xa0", " ").splitlines()


def problems(**settings):
    try:
        return invitation(**settings).problems
    except printkit.InvalidParty as invalid:
        return invalid.problems


def levels(**settings):
    return [f"{problem.level} {problem.code} {problem.setting}" for problem in problems(**settings)]


@pytest.mark.parametrize("case", cases("events.json")["cases"], ids=lambda case: json.dumps(case["settings"]))
def test_the_calendar_event_begins_and_ends_when_the_party_does(case):
    result = run("text", "calendar", *(f"--{name}={value}" for name, value in case["settings"].items()))
    assert span(result.stdout_bytes) == (datetime.fromisoformat(case["begins"]), datetime.fromisoformat(case["ends"]))
    assert result.stdout_bytes == printkit.text(printkit.invitation(**case["settings"]), "calendar").encode()


# A range here is never three hours long, which is what a party with no end gets.
SPELLINGS = {
    "18:00-22:00": [
        *("6 – 10 PM", "6p-10p", "6:00 p.m. to 10:00 p.m.", "from 6 till 10pm", "6pm to 10", "six to ten pm"),
        *("1800-2200", "6 to 10 in the evening", "Friday 6-10pm", "6-10pm, come hungry", "6-10pm (dinner at 7)"),
        *("de las 6 a las 10 de la noche", "6 a 10 pm", "Freitag 18-22 Uhr", "de 18h à 22h, buffet compris"),
    ],
    "18:00-21:00": [
        *("drinks at 6, dinner at 7pm", "6pm till late", "6pm-late", "any time after 6pm", "17.12. ab 18 Uhr"),
        *("17/12 18h", "zwischen 18 und 19 Uhr", "entre las 6 y las 7 de la tarde", "entre 18h e 19h"),
    ],
    "19:00-23:00": [
        *("19 bis 23 Uhr", "von 7 bis 11 Uhr abends", "19.00–23 Uhr", "desde las 7 hasta las 11 de la noche"),
        *(
            "de 19 a 23 h",
            "19h à 23h",
            "de 19 heures à 23 heures",
            "à partir de 19h jusqu'à 23h",
            "de 7h à 11h du soir",
        ),
        *("das 19h às 23h", "das 7 às 11 da noite", "das 19h até as 23h", "7-ish to 11pm"),
    ],
    "20:00-00:00": ["8pm until midnight", "de 8 a 12 de la noche", "de 20h à minuit", "das 20h à meia-noite"],
    "21:00-01:00": ["9-1am", "9pm-1", "21-1 Uhr", "de 9 de la noche a 1 de la madrugada"],
    "12:00-14:00": ["noon-2", "12-2pm", "de midi à 14h", "do meio-dia às 14h"],
    "12:00-15:00": ["12 Uhr"],
    "19:00-22:00": ["meet at 12 Maple Street at 7pm", "Room 101, 7pm", "19h et buffet ensuite", "7 at night"],
    "18:00-23:00": ["6pm, ends 11pm", "6pm start, 11pm finish", "18 Uhr, Ende 23 Uhr", "from 6 (ends at 11pm)"],
    "18:30-21:30": ["6:30 or 7pm", "6:30pm, game ends at 8pm"],
    "16:00-19:00": ["4 or 5pm", "4/4:30pm", "4 o 5 de la tarde", "16 oder 17 Uhr"],
    "17:00-20:00": ["cocktails 5-7pm, dinner at 7:30pm"],
    "all day": ["6-9", "7 Uhr", "after work", "at gate 8", "15 minutes before the game", "a las 6 a cenar"],
}


@pytest.mark.parametrize(("typed", "expected"), [(typed, key) for key, row in SPELLINGS.items() for typed in row])
def test_an_arrival_as_hosts_spell_it(typed, expected):
    assert hours(arrive=typed) == expected


@pytest.mark.xfail(
    strict=True, raises=AssertionError, reason="the first time among unknown words is taken as the arrival"
)
@pytest.mark.parametrize(
    ("typed", "begins"),
    [
        ("dinner at 8pm, come from 6pm", "18:00"),
        ("viertel 8 abends", "19:15"),
        ("until 11pm", "all day"),
        ("ends at 11pm", "all day"),
    ],
)
def test_an_arrival_that_is_known_to_be_misread(typed, begins):
    assert hours(arrive=typed).startswith(begins) or levels(arrive=typed) == ["warning odd-time arrive"]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"arrive": "6-9pm", "ends": "11pm"}, "18:00-23:00"),
        ({"arrive": "12-1pm", "start": "12:10", "finish": "12:50"}, "12:00-13:00"),
        ({"arrive": "5-7pm", "start": "7:30pm", "minutes": 60}, "17:00-20:30"),
        ({"arrive": "6-9", "start": "7:30pm"}, "18:00-21:00"),
        ({"arrive": "9", "ends": "7pm"}, "09:00-19:00"),
        ({"arrive": "9pm", "start": "00:15", "minutes": 45}, "21:00-01:00"),
        ({"arrive": "after work", "start": "7:30pm", "ends": "10"}, "19:30-22:00"),
        ({"arrive": "8pm", "start": "7:30pm"}, "19:30-22:30"),
        ({"start": "19:30", "finish": "8:15"}, "19:30-20:15"),
        ({"finish": "9pm", "players": 12}, "20:20-21:00"),
        ({"finish": "midnight", "minutes": 45}, "23:15-00:00"),
        ({"start": "6pm", "finish": "11pm", "players": 12}, "18:00-23:00"),
        ({"start": "7pm", "minutes": 45, "players": 23}, "19:00-19:45"),
        ({"start": "7pm", "minutes": 45, "players": 23, "pile_only": False}, "19:00-20:20"),
        ({"start": "7pm", "players": 200}, "19:00-23:00"),
        ({"start": "7:30", "minutes": 45}, "all day"),
        ({"ends": "9pm"}, "all day"),
        ({}, "all day"),
    ],
    ids=str,
)
def test_the_partys_times_together(settings, expected):
    assert hours(**settings) == expected


@pytest.mark.parametrize(
    ("settings", "line"),
    [
        ({"arrive": "6-9pm"}, "From 6:00pm to 9:00pm"),
        ({"arrive": "6:30", "ends": "9pm"}, "From 6:30pm to 9:00pm"),
        ({"arrive": "6:30-7pm"}, "Arrive between 6:30pm and 7:00pm"),
        ({"arrive": "6-9pm", "ends": "11pm"}, "The party ends at 11:00pm"),
        ({"arrive": "6-9pm, come hungry"}, "6-9pm, come hungry"),
        ({"arrive": "doors 6pm, dinner 7pm"}, "Doors 6pm, dinner 7pm"),
        ({"arrive": "20 bis 1 Uhr", "language": "de"}, "Von 20:00 Uhr bis 1:00 Uhr"),
        ({"arrive": "6-9pm ET"}, "From 6:00pm to 9:00pm ET"),
        ({"arrive": "from 6", "start": "7pm"}, "Arrive from 6:00pm"),
        ({"arrive": "18-22 Uhr", "language": "de"}, "Von 18:00 Uhr bis 22:00 Uhr"),
        ({"arrive": "entre 19h et 20h", "language": "fr"}, "Accueil entre 19h00 et 20h00"),
        ({"arrive": "das 19h às 23h", "language": "pt"}, "Das 19h00 às 23h00"),
        ({"arrive": "from 6:30 pm", "language": "es"}, "Te esperamos desde las 6:30 pm"),
        ({"arrive": "a partir das 19h", "language": "fr"}, "Accueil à partir de 19h00"),
        ({"date": "17 Dec 2027"}, "17 Dec 2027"),
        ({"date": "December 17, 2027", "language": "es"}, "Viernes, 17 de diciembre de 2027"),
    ],
    ids=str,
)
def test_the_invitations_sentence_suits_what_was_typed(settings, line):
    assert line in lines(**settings)


@pytest.mark.parametrize(
    ("start", "finish", "printed"),
    [
        ("7:30", "8:15pm", "We finish by 8:15pm. From 8:05pm it’s"),
        ("7:30pm", "20:15", "We finish by 8:15pm. From 8:05pm it’s"),
        ("7:30", "20:15", "We finish by 20:15. From 20:05 it’s"),
        ("7:30pm est", "8:15", "We finish by 8:15pm EST. From 8:05pm EST it’s"),
    ],
)
def test_a_kit_prints_all_its_times_in_one_style(start, finish, printed):
    assert printed in text(kit({"start": start, "finish": finish}, only="rules"))


def test_a_zone_that_is_only_a_setting_is_not_printed():
    assert "The game starts at 7:00pm" in lines(start="7pm", timezone="Europe/Berlin")


def test_a_short_range_is_a_window_and_its_fix_makes_it_the_hours():
    (advice,) = problems(arrive="6:30-7pm")
    assert (advice.level, hours(**advice.fixes[0]), levels(**advice.fixes[0])) == ("advice", "18:30-19:00", [])
    assert levels(arrive="6:30-7pm", start="7:30pm") == levels(arrive="6:30-7pm", ends="10pm") == []


@pytest.mark.parametrize(
    ("settings", "evening", "morning"),
    [
        ({"arrive": "6:30"}, "18:30-21:30", "06:30-09:30"),
        ({"arrive": "6-9"}, "18:00-21:00", "06:00-09:00"),
        ({"arrive": "de 6 a 9", "language": "es"}, "18:00-21:00", "06:00-09:00"),
        ({"arrive": "halb 11", "language": "de"}, "22:30-01:30", "10:30-13:30"),
        ({"arrive": "6:30 for drinks", "ends": "10"}, "18:30-22:00", "06:30-10:00"),
        ({"start": "11:30", "finish": "12:15", "language": "fr"}, "23:30-00:15", "11:30-12:15"),
        ({"finish": "9", "minutes": 45}, "20:15-21:00", "08:15-09:00"),
    ],
    ids=str,
)
def test_with_no_certain_time_a_warning_offers_both_readings(settings, evening, morning):
    (warning,) = problems(**settings)
    assert (warning.level, hours(**settings)) == ("warning", "all day")
    assert [hours(**settings | fix) for fix in warning.fixes] == [evening, morning]
    assert levels(**settings, date="") == []


@pytest.mark.parametrize(
    ("settings", "found"),
    [
        ({"arrive": "7pm", "ends": "6pm"}, "error bad-value ends"),
        ({"arrive": "7pm-12pm"}, "warning odd-time arrive"),
        ({"arrive": "7-12pm"}, "warning odd-time arrive"),
        ({"arrive": "7pm", "ends": "7"}, "warning odd-time ends"),
        ({"arrive": "half 7"}, "warning odd-time arrive"),
        ({"arrive": "6-9pm", "start": "8:50pm", "players": 12}, "warning odd-time start"),
        ({"arrive": "9pm-6pm"}, "warning odd-time arrive"),
        ({"arrive": "6-8pm", "start": "7:30", "finish": "8:15"}, "warning odd-time arrive"),
        ({"arrive": "6pm", "start": "9pm", "ends": "8pm"}, "warning odd-time ends"),
        ({"start": "7pm ET", "finish": "8pm PT"}, "error conflict finish"),
        ({"start": "7pm ET", "timezone": "Europe/Berlin"}, "error conflict timezone"),
        ({"timezone": "../../etc/passwd"}, "error bad-value timezone"),
        ({"start": "7pm XYT"}, "warning odd-zone start"),
        ({"date": "Saturday, December 17, 2027"}, "warning odd-date date"),
        ({"rsvp_by": "June 16, 2027"}, "warning odd-date rsvp_by"),
    ],
    ids=str,
)
def test_times_and_dates_that_do_not_add_up(settings, found):
    assert levels(**settings) == [found]


def test_a_date_to_reply_by_may_be_six_months_ahead_but_not_past():
    assert levels(rsvp_by="2027-06-17") == []
    report = check("--only", "invitation", "--budget", "20 USD", "--rsvp-by", "1 Dec 2020")
    assert [(problem["code"], problem["setting"]) for problem in report["problems"]] == [("past-date", "rsvp_by")]


@pytest.mark.parametrize(
    "typed",
    [
        *("Fri, Dec. 17th, 2027", "the 17th of December 2027", "17-Dec-2027", "Freitag, den 17. Dezember 2027"),
        *("viernes 17 de diciembre del 2027", "VENDREDI 17 DECEMBRE 2027", "sexta-feira, 17 de dezembro de 2027"),
    ],
)
def test_a_date_with_its_months_name_is_understood(typed):
    assert span(printkit.text(invitation(date=typed), "calendar"))[0] == date(2027, 12, 17)


@pytest.mark.parametrize(
    ("settings", "instant"),
    [
        ({"start": "7pm est"}, "2027-12-17T19:00-05:00"),
        ({"start": "7pm EST", "date": "2027-07-16"}, "2027-07-16T19:00-04:00"),
        ({"arrive": "7-10pm (Pacific Time)"}, "2027-12-17T19:00-08:00"),
        ({"arrive": "7pm ET / 4pm PT"}, "2027-12-17T19:00-05:00"),
        ({"arrive": "7pm", "ends": "10pm CT"}, "2027-12-17T19:00-06:00"),
        ({"arrive": "19 Uhr MEZ"}, "2027-12-17T19:00+01:00"),
        ({"arrive": "19h, heure de l’Est"}, "2027-12-17T19:00-05:00"),
        ({"arrive": "às 19h (horário de Brasília)"}, "2027-12-17T19:00-03:00"),
        ({"start": "7pm GMT+5:30"}, "2027-12-17T19:00+05:30"),
        ({"start": "7pm CST", "language": "en-US"}, "2027-12-17T19:00-06:00"),
        ({"start": "7pm Eastern", "language": "en-AU"}, "2027-12-17T19:00+11:00"),
        ({"start": "7pm Tokyo time"}, "2027-12-17T19:00+09:00"),
        ({"arrive": "7pm Eastern for drinks"}, "2027-12-17T19:00-05:00"),
        ({"start": "7pm IST", "language": "en-IN"}, "2027-12-17T19:00+05:30"),
        ({"start": "7pm IST", "language": "en-IE"}, "2027-12-17T19:00+00:00"),
        ({"start": "7pm ET", "timezone": "america/toronto"}, "2027-12-17T19:00-05:00"),
        ({"start": "7pm", "timezone": "America/Los Angeles"}, "2027-12-17T19:00-08:00"),
        ({"start": "1am", "timezone": "Asia/Tokyo"}, "2027-12-18T01:00+09:00"),
    ],
    ids=str,
)
def test_with_a_zone_the_event_is_an_instant(settings, instant):
    assert span(printkit.text(invitation(**settings), "calendar"))[0] == datetime.fromisoformat(instant)
    assert levels(**settings) == []


@pytest.mark.parametrize("typed", ["6pm Central Park", "6pm (Pacific Room)", "6pm, Mountain room", "6pm west entrance"])
def test_a_place_after_the_time_is_no_zone(typed):
    assert span(printkit.text(invitation(arrive=typed), "calendar"))[0] == datetime(2027, 12, 17, 18)


def test_a_party_on_the_night_that_the_clocks_change_ends_by_the_new_time():
    party = invitation(date="2027-10-30", arrive="22-4 Uhr", timezone="Europe/Berlin")
    assert span(printkit.text(party, "calendar"))[1] == datetime.fromisoformat("2027-10-31T04:00+01:00")


def test_an_abbreviation_with_several_meanings_sets_no_zone_until_one_is_picked(monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    (warning,) = problems(start="7pm IST")
    assert span(printkit.text(invitation(start="7pm IST"), "calendar"))[0] == datetime(2027, 12, 17, 19)
    assert [fix["timezone"] for fix in warning.fixes] == ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]
    assert [levels(start="7pm IST", **fix) for fix in warning.fixes] == [[]] * 3
    assert "CST stands for several" in run("check", "--players", 12, "--start", "7pm CST").stderr


def test_a_browsers_zone_stands_in_only_where_the_host_names_none():
    def zone(country, **settings):
        found = api.prepare(settings, {}, api.Machine(region=country, zone="Europe/Berlin")).party.event.zone
        return found and found.name

    assert zone("DE", start="7pm") == "Europe/Berlin"
    assert zone("DE", start="7pm PT") == "America/Los_Angeles"
    assert (zone("US", start="7pm CST"), zone("DE", start="7pm CST")) == ("America/Chicago", None)


@pytest.mark.parametrize("times", [{"start": "6pm", "finish": "8pm"}, {"start": "6pm", "minutes": 120}])
def test_party_hours_given_as_the_games_slot_are_moved_by_the_fix(times):
    (advice,) = problems(players=12, **times)
    moved = {"players": 12, **times, **advice.fixes[0]}
    assert (advice.code, moved["arrive"], moved["ends"]) == ("long-slot", "6:00pm", "8:00pm")
    assert (hours(**moved), levels(**moved)) == ("18:00-20:00", [])


def test_a_slot_under_two_hours_or_twice_the_game_is_the_games_own():
    assert levels(players=12, minutes=119) == levels(players=23, minutes=160) == []


def test_the_command_saves_the_event_and_says_when_it_is():
    options = ["--date", DAY, "--arrive", "6-9pm", "--title", "Fête", "--timezone", "Europe/Paris"]
    result = run("text", "calendar", *options, "-o", "party.ics")
    assert Path("party.ics").read_bytes() == run("text", "calendar", *options).stdout_bytes
    said = "Friday, December 17, 2027, from 6:00pm to 9:00pm (Europe/Paris)"
    assert said in result.stdout
    assert said in run("check", "--players", 12, *options).stdout


def test_a_text_is_saved_as_utf_8_and_never_over_another_kind_of_file():
    assert run("init", "party.toml", "--players", 12, "--title", "Fête 🎁").exit_code == 0
    assert run("text", "rules", "party.toml", "-o", "rules.txt").exit_code == 0
    assert Path("rules.txt").read_text(encoding="utf-8") == run("text", "rules", "party.toml").stdout
    Path("notes").write_text("mine")
    for which, name in [("rules", "party.toml"), ("rules", "notes"), ("rules", "a.ics"), ("calendar", "a.txt")]:
        assert run("text", which, "party.toml", "--date", DAY, "-o", name).exit_code == 2
    assert sorted(path.name for path in Path().iterdir()) == ["notes", "party.toml", "rules.txt"]
    assert Path("notes").read_text() == "mine"

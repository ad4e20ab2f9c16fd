"""The host's corrections outlast a party file and a newer list, on the page and for the command alike."""

import json
import re
import tomllib
from pathlib import Path

import pytest
from helpers import CASES, check, kit, messages_and_hints
from test_browser import Host, applied, confirmed, rows_of
from test_households import entry, reading
from test_reopening import carried

from printkit.inputs.guests.records import Doubt, Why

FIRST = "Name,RSVP\ndev patle,yes\nJo,yes\nFay Gus,yes\nRex,yes\nAna,yes\nNed,no"


@pytest.fixture
def host():
    return Host()


def taken(host, guests, rows=(), mode="add", **values):
    return confirmed(host.about("check", {"guests": guests, **values}, rows, {"mode": mode} if rows else {}))


def playing(rows):
    return [row["name"] for row in rows if row["plays"]]


def changed(rows, listed, **change):
    return [row | change if row["name"] == listed else row for row in rows]


def removed(rows, name):
    return changed(rows, name, plays=False, removed=True)


def split(rows, name, first, second):
    """Split a row as the page does."""
    at = [row["name"] for row in rows].index(name)
    parts = [rows[at] | {"name": first}, rows[at] | {"name": second, "id": "part", "partOf": rows[at]["id"]}]
    return [*rows[:at], *parts, *rows[at + 1 :]]


def corrected(host):
    rows = changed(changed(taken(host, FIRST), "dev patle", name="Dev Patel"), "Jo", plays=False)
    return removed(split(rows, "Fay Gus", "Fay", "Gus"), "Rex")


def saved(host, rows, **values):
    return host.about("save", values, rows)["text"]


def reopened(host, rows):
    return host.open(saved(host, rows))["rows"]


def by_the_command(party, guests, *options):
    Path("party.toml").write_text(party, encoding="utf-8")
    Path("newer.csv").write_text(guests, encoding="utf-8")
    return check("party.toml", "--guests", "newer.csv", *options)


@pytest.fixture(params=["added", "in its place", "after reopening", "by the command"])
def players_after(request, host):
    """Return a function that gives who plays once a newer list has met the host's rows, in one of the ways it can."""

    def players(rows, guests):
        if request.param == "by the command":
            return sorted(by_the_command(saved(host, rows), guests)["names"])
        rows = reopened(host, rows) if request.param == "after reopening" else rows
        return sorted(playing(taken(host, guests, rows, "replace" if request.param == "in its place" else "add")))

    return players


def test_each_correction_outlasts_a_newer_list(host, players_after):
    assert players_after(corrected(host), FIRST + "\nEli,yes") == ["Ana", "Dev Patel", "Eli", "Fay", "Gus"]


def test_a_new_answer_reaches_a_renamed_guest_and_each_part_of_a_split(host, players_after):
    newer = "Name,RSVP\ndev patle,no\nJo,yes\nFay Gus,no\nRex,yes\nAna,yes\nNed,yes\nEli,yes"
    assert players_after(corrected(host), newer) == ["Ana", "Eli", "Ned"]


def test_a_changed_answer_wins_over_an_untick_or_a_removal(host, players_after):
    rows = taken(host, FIRST.replace("Jo,yes", "Jo,no"), removed(corrected(host), "Ned"))
    newer = FIRST.replace("Ned,no", "Ned,yes")
    assert players_after(rows, newer) == ["Ana", "Dev Patel", "Fay", "Gus", "Jo", "Ned"]


def test_a_yes_is_news_even_where_the_name_is_in_doubt(host, monkeypatch):
    reading(monkeypatch, entry("Zo?", why=Why.SAID_NO), entry("Ana"))
    rows = changed(taken(host, "list"), "Zo?", name="Zoë")
    reading(monkeypatch, entry("Zo?", why=Why.UNSURE, doubt=Doubt.GARBLED))
    assert playing(taken(host, "newer list", rows)) == ["Zoë", "Ana"]


def test_a_correction_stays_with_its_namesake_by_their_contact(host, players_after):
    rest = "\nAna,,yes\nBen,,yes"
    rows = changed(taken(host, "Name,Email,RSVP\nSam,sam@example.org,yes" + rest), "Sam", name="Sam King")
    newer = "Name,Email,RSVP\nSam,other@example.org,yes\nSam,SAM@example.org,no" + rest
    assert players_after(rows, newer) == ["Ana", "Ben", "Sam"]


def test_with_no_contact_a_correction_stays_with_the_namesake_whose_answer_is_the_same(host, players_after):
    rows = changed(taken(host, "Name,RSVP\nSam,yes\nAna,yes\nBen,yes"), "Sam", name="Sam King")
    assert players_after(rows, "Name,RSVP\nSam,no\nSam,yes\nAna,yes\nBen,yes") == ["Ana", "Ben", "Sam King"]


def test_a_longer_name_at_one_address_is_one_person_and_another_first_name_is_not(host):
    rows = taken(host, "Name,Email,RSVP\nBen,b@example.org,yes\nAna,a@example.org,yes")
    newer = "Name,Email,RSVP\nBenjamin Okafor,b@example.org,no\nTom,a@example.org,yes"
    assert playing(taken(host, newer, rows)) == ["Ana", "Tom"]


def test_an_answer_that_the_host_explained_is_not_asked_about_again(host, players_after):
    guests = "Name,RSVP\nAna,yes\nBen,maybe\nCho,ooh"
    assert players_after(taken(host, guests, going=["maybe", "ooh"]), guests) == ["Ana", "Ben", "Cho"]


def test_someone_from_a_link_keeps_their_corrections_too(host, players_after):
    rows = [row | {"openedAs": row["name"]} for row in rows_of("Ana", "dev patle", "Jo", "Rex", "Fay Gus")]
    rows = removed(changed(changed(rows, "dev patle", name="Dev Patel"), "Jo", plays=False), "Rex")
    assert players_after(split(rows, "Fay Gus", "Fay", "Gus"), FIRST) == ["Ana", "Dev Patel", "Fay", "Gus"]


COUPLE = {"id": "1", "name": "Fay & Gus Wong", "plays": True, "listedAs": "Fay & Gus Wong"}
APART = [COUPLE | {"name": "Faye"}, {"id": "2", "name": "Gus Wong", "plays": True, "partOf": "1"}]


@pytest.mark.parametrize(
    ("rows", "why", "expected"),
    [
        (APART, Why.SAID_YES, ["Faye", "Gus Wong"]),
        (APART, Why.SAID_NO, []),
        ([COUPLE], Why.SAID_YES, ["Fay & Gus Wong"]),
        ([COUPLE], Why.SAID_NO, []),
        ([COUPLE | {"plays": False, "listedPlays": False}], Why.SAID_YES, ["Fay", "Gus Wong"]),
        ([COUPLE | {"plays": False, "listedPlays": True}], Why.SAID_YES, []),
    ],
)
def test_a_row_that_0_3_listed_as_a_whole_line_meets_that_line_read_as_two(host, monkeypatch, rows, why, expected):
    reading(monkeypatch, entry("Fay", "line 1", why), entry("Gus Wong", "line 1", why), entry("Lou", line=2))
    assert playing(taken(host, "list", rows)) == [*expected, "Lou"]


def test_a_partner_who_was_split_off_with_no_surname_is_not_doubled(host, monkeypatch):
    reading(monkeypatch, entry("Fay Wong", "line 1"), entry("Gus Wong", "line 1"), entry("Lou Li", line=2))
    assert playing(taken(host, "list", rows_of("Fay", "Gus Wong", "Lou"))) == ["Fay", "Gus Wong", "Lou", "Lou Li"]


def test_a_no_for_a_couple_reaches_both_though_they_were_listed_apart(host, monkeypatch):
    rows = taken(host, "Fay\nGus Wong\nLou")
    reading(monkeypatch, entry("Fay & Gus Wong", why=Why.SAID_NO))
    assert playing(taken(host, "list", rows)) == ["Lou"]


def test_a_skipped_line_that_the_host_ticked_is_still_a_player(host):
    values = {"guests": "Ana\nBen\n4 people"}
    key = host.about("check", values)["proposal"]["lines"][-1]["key"]
    rows = confirmed(host.about("check", values, review={"edits": {key: {"plays": True, "name": "Cho"}}}))
    assert playing(taken(host, values["guests"], rows, "replace")) == ["Ana", "Ben", "Cho"]


def test_a_lists_households_join_the_hosts_own_and_never_undo_them(host, monkeypatch):
    millers = [entry(name, "Millers") for name in ("Susan", "Tom", "Gran")]
    reading(monkeypatch, *millers, entry("Jeff", "line 2"), entry("Molly", "line 2"))
    rows = reopened(host, changed(taken(host, "list"), "Gran", household="", ownHousehold=True))
    reading(monkeypatch, entry("Al", "line 2"), entry("Bo", "line 2"), *millers, entry("Emma", "Millers"))
    lines = host.about("check", {"guests": "list"}, rows, {"mode": "add"})["proposal"]["lines"]
    assert lines[0]["reason"].endswith("with Bo")
    shared = host.about("share", {}, taken(host, "list", rows), names=True)["values"]
    assert shared["households"] == ["Susan, Tom, Emma", "Jeff, Molly", "Al, Bo"]


def test_corrections_are_in_the_party_file_and_in_no_link_or_pdf(host):
    rows = corrected(host)
    link = json.dumps(host.about("share", {}, rows, names=True))
    documents = [saved(host, rows), link, carried(host.pdf({}, rows))]
    found = [set(re.findall("patle|Jo|Rex|Ned", document)) for document in documents]
    assert found == [{"patle", "Jo", "Rex"}, set(), set()]


def test_a_contact_is_kept_only_as_a_digest_with_each_partys_own_salt(host):
    guests = "Name,Email\nAna,ana@example.org\nBen,ben@example.org"
    first, second = taken(host, guests), taken(Host(), guests)
    assert len({row["contact"] for row in (*first, *second)}) == 4
    assert not re.search("ana@|ben@", saved(host, first) + json.dumps(first))


def test_names_that_were_edited_in_the_file_count_for_more_than_its_corrections(host):
    party = saved(host, corrected(host)).replace('"Gus", "Ana"]', '"Jo", "Gus", "Zed"]')
    assert by_the_command(party, FIRST)["names"] == ["Dev Patel", "Fay", "Jo", "Gus", "Zed"]
    assert by_the_command(party, FIRST, "--name", "Yan")["names"] == ["Dev Patel", "Jo", "Fay", "Gus", "Yan"]


def test_the_command_says_who_is_missing_from_the_newer_list(host):
    report = by_the_command(saved(host, corrected(host)), FIRST.replace("Ana,yes\n", ""))
    assert "still playing: Ana." in messages_and_hints(report)


def test_the_stored_example_opens_whole():
    party = (CASES / "corrections.toml").read_text(encoding="utf-8")
    assert check(CASES / "corrections.toml")["names"] == ["Dev Patel", "Fay", "Gus", "Sam King", "Zed"]
    newer = "Name,Email,RSVP\nSam,new@example.org,yes\nSam,sam@example.org,no\ndev patle,,yes\nJo,,yes\nRex,,yes"
    assert by_the_command(party, newer + "\nFay Gus,,no")["names"] == ["Dev Patel", "Zed", "Sam"]


def edits_to(host, guests, **by_name):
    """Return the edits that the page stores, once the lines that they were made on have gone."""
    lines = {line["name"]: line for line in host.about("check", {"guests": guests})["proposal"]["lines"]}
    return {f"0 {at} {name}": edit | {"seen": lines[name]["seen"]} for at, (name, edit) in enumerate(by_name.items())}


def test_edits_to_a_proposal_follow_their_names_into_an_updated_message(host):
    edits = edits_to(host, "Al\nBo\nCy - no\nSam\nSam", Al={"name": "Alan"}, Bo={"plays": False}, Sam={"plays": False})
    edits |= edits_to(host, "Cy - no", Cy={"plays": False, "name": "Cyd"})
    answer = host.about("check", {"guests": "Di\nSam\nCy\nbo\nAl"}, review={"edits": edits})
    assert playing(confirmed(answer)) == ["Di", "Sam", "Cyd", "Alan"]


@pytest.mark.parametrize("made", [kit, None], ids=["now", "by 0.3.0"])
def test_a_reopened_kit_counts_its_names(host, made):
    names = ["Ana +1", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus"]
    pdf = made({"players": None, "names": names}) if made else (CASES / "kit-0.3.0.pdf").read_bytes()
    values = host.open(pdf)["values"]
    assert values["names"] == names
    assert host.about("check", values | {"names": names[:-2]})["usual"]["players"] == "6"


def test_a_head_count_is_saved_only_if_it_was_typed(host):
    rows = [*taken(host, "Name,Email\nAna,\nBen,\n,eli@example.org"), *rows_of("cho@example.org")]
    party = tomllib.loads(saved(host, rows))
    assert (party["names"], "players" in party) == (["Ana", "Ben", "", ""], False)
    assert host.about("check", {}, reopened(host, rows)[1:])["usual"]["players"] == "3"
    assert "players" not in tomllib.loads(saved(host, []))
    assert tomllib.loads(saved(host, rows, players="4"))["players"] == 4


def test_a_household_made_on_the_page_outlasts_a_party_file(host):
    key = "2819227204-4037869967-1772096178"  # which looks like a phone number
    rows = taken(host, "Ana\nBen\nCho")
    for name in ("Ana", "Cho"):
        rows = changed(rows, name, household=key, ownHousehold=True)
    rows = taken(host, "Ana\nBen\nCho\nDev", reopened(host, rows))
    assert host.about("share", {}, rows, names=True)["values"]["households"] == ["Ana, Cho"]


def test_a_first_name_in_another_family_is_another_person(host, players_after):
    rows = taken(host, "Millers: Susan, Tom\nLees: Al, Bo")
    newer = "Garcias: Tom, Ana\nMillers: Susan, Tom\nLee family: Al, Bo"
    assert players_after(rows, newer) == ["Al", "Ana", "Bo", "Susan", "Tom", "Tom"]
    added = taken(host, "Garcias: Tom, Ana", rows)
    assert host.about("share", {}, added, names=True)["values"]["households"] == [
        "Susan, Tom #1",
        "Al, Bo",
        "Tom #2, Ana",
    ]


def test_an_untick_outlasts_a_list_that_replaced_the_last_and_lacked_that_person(host):
    rows = taken(host, "Ana\nBen\nCho", changed(taken(host, "Ana\nJo\nBen"), "Jo", plays=False), "replace")
    assert playing(taken(host, "Ana\nJo\nBen", rows, "replace")) == ["Ana", "Ben"]


@pytest.mark.parametrize(("answer", "names"), [("yes", ["Paul Lee", "Al", "Paula Lee"]), ("no", ["Paul Lee", "Al"])])
def test_a_partner_with_a_like_name_at_the_same_address_is_another_person(host, answer, names):
    rows = taken(host, "Name,Email,RSVP\nPaul Lee,l@example.org,yes\nAl,a@example.org,yes")
    newer = f"Name,Email,RSVP\nPaula Lee,l@example.org,{answer}\nAl,a@example.org,yes"
    assert playing(taken(host, newer, rows)) == names


def export(*rows):
    return "\n".join(["Name,Email,RSVP", *rows])


def question_in(answer):
    (question,) = (problem for problem in answer["problems"] if problem["level"] == "error")
    return question


OTHERS = ("Al,a@example.org,yes", "Bo,b@example.org,yes", "Ed,e@example.org,yes")


@pytest.mark.parametrize(
    ("earlier", "later", "outcome"),
    [
        ("Ben", "Benjamin Okafor", "cancelled"),
        ("Sam Lee", "Sammy Lee", "cancelled"),
        ("Bob Roe", "Robert Roe", "cancelled"),
        ("Paul Lee", "Paula Lee", "plays"),
        ("John Lee", "John Lee Jr.", "plays"),
        ("John Lee Sr.", "John Lee Jr.", "plays"),
        ("Juan Carlos", "Juan Pablo", "plays"),
        ("Chris Lee", "Christine Lee", "asked"),
        ("Christine Lee", "Chris Lee", "asked"),
        ("Katie", "Kaite", "asked"),
        ("Ana Ruiz", "Ana Webb", "asked"),
    ],
)
def test_a_no_at_the_same_address_is_judged_alike_within_a_list_and_across_two(host, earlier, later, outcome):
    yes, no = f"{earlier},home@example.org,yes", f"{later},home@example.org,no"
    Path("both.csv").write_text(export(yes, *OTHERS, no), encoding="utf-8")
    within = check("--guests", "both.csv")
    across = by_the_command(saved(host, taken(host, export(yes, *OTHERS))), export(*OTHERS, no))
    for report in (within, across):
        if outcome == "asked":
            assert f'may be one person or two: "{earlier} / {later}"' in messages_and_hints(report)
            assert "error" in [problem["level"] for problem in report["problems"]]
        else:
            assert (earlier in report["names"]) == (outcome == "plays")
            assert ("two-answers" in [problem["code"] for problem in report["problems"]]) == (outcome == "cancelled")


@pytest.mark.parametrize(
    ("answer", "as_one", "as_two"),
    [("no", [], ["Chris Lee"]), ("yes", ["Christine Lee"], ["Chris Lee", "Christine Lee"])],
)
def test_the_host_says_whether_like_names_in_two_lists_are_one_person(host, answer, as_one, as_two):
    rows = taken(host, export(*OTHERS, "Chris Lee,lee@example.org,yes"))
    values = {"guests": export(*OTHERS, f"Christine Lee,lee@example.org,{answer}")}
    asked = host.about("check", values, rows, {"mode": "add"})
    results = {}
    for button in question_in(asked)["fixes"]:
        results[button["label"]] = playing(taken(host, rows=rows, **applied(values, button)))[3:]
    assert results == {"That is one person": as_one, "Those are two people": as_two}

    line = asked["proposal"]["lines"][0]
    assert (line["name"], line["isUnsure"]) == ("Chris Lee", True)
    ticked = confirmed(host.about("check", values, rows, {"mode": "add", "edits": {line["key"]: {"plays": True}}}))
    assert playing(ticked)[3:] == playing(taken(host, values["guests"], ticked))[3:] == as_two

    party = saved(host, rows)
    assert by_the_command(party, values["guests"], "--going", "Chris Lee")["names"][3:] == as_two
    assert by_the_command(party, values["guests"], "--not-going", "Chris Lee")["names"][3:] == as_one


def test_each_of_a_couple_at_one_address_is_known_by_a_longer_name(host, players_after):
    rows = taken(host, export("Ben,home@example.org,yes", "Liz,home@example.org,yes", *OTHERS))
    newer = export("Benjamin Roe,home@example.org,no", "Elizabeth Roe,home@example.org,no", *OTHERS)
    assert players_after(rows, newer) == ["Al", "Bo", "Ed"]


def test_a_nameless_no_at_a_players_address_is_asked_about(host):
    party = saved(host, taken(host, export("Ana,home@example.org,yes", *OTHERS)))
    assert "one person or two" in messages_and_hints(by_the_command(party, export(*OTHERS, ",home@example.org,no")))


def test_a_no_from_another_couple_with_the_same_first_names_cancels_nobody(host):
    assert playing(taken(host, "Fay & Gus Lee - no\nLou", [COUPLE])) == ["Fay & Gus Wong", "Lou"]


@pytest.mark.parametrize(("answer", "expected"), [("no", []), ("yes", ["Sam King"])])
def test_a_name_with_a_new_email_in_a_newer_export_is_the_same_person(host, players_after, answer, expected):
    rows = changed(taken(host, export("Sam,old@example.org,yes", *OTHERS)), "Sam", name="Sam King")
    assert players_after(rows, export(*OTHERS, f"Sam,new@example.org,{answer}")) == ["Al", "Bo", "Ed", *expected]


def test_the_host_is_told_who_was_recognised_despite_a_new_email(host):
    rows = taken(host, export("Sam Lee,old@example.org,yes", *OTHERS))
    newer = export(*OTHERS, "Sam Lee,new@example.org,no")
    on_the_page = host.about("check", {"guests": newer}, rows, {"mode": "add"})
    for report in (on_the_page, by_the_command(saved(host, rows), newer)):
        assert any(problem["message"].endswith("has changed: Sam Lee.") for problem in report["problems"])


def test_a_namesake_on_a_list_of_other_people_is_another_person_whose_no_is_asked_about(host):
    rows = taken(host, export("Sam Lee,one@example.org,yes", *OTHERS))
    strangers = ("Cy,c@example.org,yes", "Di,d@example.org,yes")
    assert playing(taken(host, export("Sam Lee,two@example.org,yes", *strangers), rows)).count("Sam Lee") == 2

    party, newer = saved(host, rows), export("Sam Lee,two@example.org,no", *strangers)
    fixes = question_in(by_the_command(party, newer))["fixes"]
    assert fixes == [{"not_going": ["Sam Lee #1"]}, {"going": ["Sam Lee #1"]}]
    assert by_the_command(party, newer, "--going", "Sam Lee #1")["names"] == ["Sam Lee", "Al", "Bo", "Ed", "Cy", "Di"]
    assert by_the_command(party, newer, "--not-going", "Sam Lee #1")["names"] == ["Al", "Bo", "Ed", "Cy", "Di"]


def families(*rows):
    return "\n".join(["Name,Family,RSVP", *rows])


@pytest.mark.parametrize("label", ["The Millers", "Miller family", "Miller", "Baker-Smith"])
def test_a_lone_first_name_is_known_in_a_relabelled_family(host, players_after, label):
    lees = ("Al,Lees,yes", "Bo,Lees,yes", "Ed,Lees,yes")
    rows = taken(host, families("Tom,Millers,yes", *lees))
    assert players_after(rows, families(f"Tom,{label},no", *lees)) == ["Al", "Bo", "Ed"]


@pytest.mark.parametrize(
    "newer",
    [
        ("Tom,Garcias,no",),
        ("Tom,Garcias,no", "Sue,Millers,yes", "Al,Lees,yes", "Bo,Lees,yes"),
        ("Tom,Garcias,no", "Ana,Garcias,no", "Al,Lees,yes", "Bo,Lees,yes"),
    ],
    ids=["alone", "his family is still there", "each family has others"],
)
def test_a_no_from_another_familys_tom_cancels_nobody(host, newer):
    rows = taken(host, families("Tom,Millers,yes", "Sue,Millers,yes", "Al,Lees,yes", "Bo,Lees,yes"))
    assert playing(taken(host, families(*newer), rows)) == ["Tom", "Sue", "Al", "Bo"]

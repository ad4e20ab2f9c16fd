"""The page's Python half, for a draw of names and for the other settings that pick people from the host's list."""

import json
import tomllib

import pytest
from helpers import pages
from test_browser import Host, applied, confirmed, rows_of

import printkit
from printkit.browser.session import Session

NAMES = ("Ana", "Ben", "Cho", "Dev", "Eli", "Fay")
SITE = "https://example.org/printkit/"


@pytest.fixture
def host():
    host = Host()
    host.session = Session("en", "US", site=SITE)
    return host


def party(*names, **values):
    return {"values": {"preset": "secret-santa", **values}, "rows": rows_of(*(names or NAMES)), "review": {}}


def drawn(host, draft):
    return {**draft, "draw": host.ask("draw_names", draft=draft)["draw"]}


def changed(draft, whose, **change):
    """Return the draft with some keys of one person's row changed."""
    return {**draft, "rows": [row | change if row["name"] == whose else row for row in draft["rows"]]}


def pairs_in(draw):
    return printkit.reveal_draw(draw["file"].encode())


def state_of(host, draft):
    return host.ask("check", draft=draft)["draw"]["state"]


def test_the_state_says_what_to_do_next(host):
    ready = party()
    done = drawn(host, ready)
    drafts = {
        "no-names": {**ready, "rows": []},
        "unconfirmed": party(guests="Gus"),
        "blocked": party(households=["Ana, Ben, Cho, Dev"]),
        "ready": ready,
        "drawn": done,
        "out-of-date": changed(done, "Fay", plays=False),
        "unusable": {**done, "draw": {**done["draw"], "file": done["draw"]["file"][:-30]}},
    }
    assert [state_of(host, draft) for draft in drafts.values()] == list(drafts)


def test_missing_names_are_an_error_only_once_the_host_has_confirmed_some(host):
    def fields_with_errors(draft):
        answer = host.ask("check", draft=draft)
        assert not answer["ok"]
        return [problem["field"] for problem in answer["problems"] if problem["level"] == "error"]

    assert fields_with_errors({**party(), "rows": []}) == []
    assert fields_with_errors({**party(guests="Gus"), "rows": []}) == []
    assert fields_with_errors({**party(players="2"), "rows": []}) == ["players"]
    assert fields_with_errors(party(players="12")) == ["names"]


def test_an_impossible_draw_says_why_and_is_refused(host):
    draft = party(households=["Ana, Ben, Cho, Dev"])
    assert "Ana, Ben, Cho and Dev" in host.ask("check", draft=draft)["draw"]["detail"]
    assert "refusal" in host.ask("draw_names", draft=draft)


def test_printing_only_the_invitation_hides_no_stale_draw(host):
    draft = changed(drawn(host, party(only=["invitation"])), "Fay", plays=False)
    assert state_of(host, draft) == "out-of-date"
    assert "refusal" in host.ask("private_links", draft=draft)
    assert "refusal" in host.ask("own_slip", draft=draft, name="Ana")


@pytest.mark.parametrize("names", [NAMES, ("Shah, Priya", "Dr: No", "Ana & co", "Dev", "Eli", "all")])
def test_picked_rules_follow_people_whatever_their_names_and_survive_a_party_file(host, names):
    first, second, third, *_ = names
    draft = changed(party(*names), first, must=["1"], wishes="tea: green, or black")
    draft = changed(draft, second, never=["0", "3", "4", "5"])
    pairs = pairs_in(drawn(host, draft)["draw"])
    assert (pairs[first], pairs[second]) == (second, third)

    opened = host.open(host.ask("save", draft=draft)["text"])
    rows = host.about("check", opened["values"])["regrouped"]
    kept = [(row.get("must"), row.get("never"), row.get("wishes")) for row in rows[:2]]
    assert kept == [(["1"], None, "tea: green, or black"), (None, ["0", "3", "4", "5"], None)]


def test_a_rule_lapses_while_its_person_does_not_play(host):
    draft = changed(changed(party(), "Ana", must=["1"]), "Ben", plays=False)
    answer = host.ask("check", draft=draft)
    assert (answer["draw"]["state"], answer["summaries"]["pairs"]) == ("ready", "")


def test_a_fix_for_clashing_rules_removes_only_one(host):
    draft = changed(changed(party(), "Ana", must=["1", "2"]), "Dev", must=["4"])
    (fix,) = host.ask("check", draft=draft)["problems"][0]["fixes"]
    rows = host.ask("check", draft={**draft, "values": applied(draft["values"], fix)})["regrouped"]
    assert (fix["label"], rows[0]["must"], rows[3]["must"]) == ("Remove the rule", ["1"], ["4"])


def test_namesakes_with_wishes_and_rules_have_just_the_one_error(host):
    draft = changed(changed(party("Sam", "Sam", "Cho", "Dev"), "Sam", wishes="tea"), "Cho", never=["0"])
    answer = host.ask("check", draft=draft)
    errors = [problem["message"] for problem in answer["problems"] if problem["level"] == "error"]
    assert errors == [answer["draw"]["detail"]]
    assert "same name" in errors[0]


def test_another_games_times_are_no_problem_for_a_draw(host):
    draft = party(start="7:30pm", minutes="soon", pace="leisurely", budget="$20")
    assert host.ask("check", draft=draft)["problems"] == []


def test_rows_that_swap_names_change_nobodys_pair_in_a_later_update(host):
    draft = drawn(host, party())
    swapped = changed(changed(changed(draft, "Ana", name="Someone"), "Ben", name="Ana"), "Someone", name="Ben")
    assert pairs_in(host.ask("update_draw", draft=swapped)["draw"]) == pairs_in(draft["draw"])


def test_a_rule_from_a_file_that_names_nobody_has_a_fix(host):
    draft = party(never=["Ana: Choo"])
    (problem,) = [each for each in host.ask("check", draft=draft)["problems"] if each["level"] == "error"]
    fixed = {**draft, "values": applied(draft["values"], problem["fixes"][0])}
    assert (problem["field"], host.ask("check", draft=fixed)["regrouped"][0]["never"]) == ("never", ["2"])


@pytest.mark.parametrize("renamed", [NAMES[:1], NAMES])
def test_a_renamed_row_keeps_its_pairs(host, renamed):
    draft = drawn(host, party())
    new_names = {name: f"Guest {name[::-1]}" if name in renamed else name for name in NAMES}
    expected = {new_names[giver]: new_names[other] for giver, other in pairs_in(draft["draw"]).items()}
    for name in renamed:
        draft = changed(draft, name, name=new_names[name])
    assert state_of(host, draft) == "out-of-date"
    update = host.ask("update_draw", draft=draft)
    assert (pairs_in(update["draw"]), update["news"][0]) == (expected, "No pair has changed.")
    assert update["news"][-1].endswith("still have the old name.")


def test_an_update_says_how_many_slips_changed_and_only_their_owner_sees_its_number(host):
    before = drawn(host, party())
    draft = changed(before, "Fay", plays=False)
    update = host.ask("update_draw", draft=draft)
    assert update["news"][:2] == ["1 slip has changed, and is marked “Update 1”.", "Taken out: Fay."]
    slips = {name: host.ask("own_slip", draft={**draft, "draw": update["draw"]}, name=name) for name in NAMES[:-1]}
    assert {name: slip["recipient"] for name, slip in slips.items()} == pairs_in(update["draw"])
    assert [pairs_in(before["draw"])[name] for name, slip in slips.items() if slip["update"]] == ["Fay"]


def test_a_new_draw_avoids_the_earlier_ones(host):
    earlier = [drawn(host, party())["draw"]]
    earlier.append(drawn(host, {**party(), "earlierDraws": [earlier[0]["file"]]})["draw"])
    latest = drawn(host, {**party(), "earlierDraws": [draw["file"] for draw in earlier]})["draw"]
    assert len({pair for draw in (*earlier, latest) for pair in pairs_in(draw).items()}) == 3 * len(NAMES)


@pytest.mark.parametrize("with_names", [True, False])
def test_a_link_has_no_rule_wish_or_draw(host, with_names):
    draft = drawn(host, changed(party(never=["Cho: Dev"]), "Ana", must=["1"], wishes="socks"))
    values = host.ask("share", draft=draft, names=with_names)["values"]
    assert values.keys() == {"preset", "language", "paper", "names" if with_names else "players"}


def test_a_party_file_has_the_rules_and_says_that_it_lacks_the_draw(host):
    saved = host.ask("save", draft=drawn(host, changed(party(), "Ana", must=["1"])))
    settings = tomllib.loads(saved["text"])
    assert settings.keys() == {"format", "preset", "language", "names", "must", "rules", "print"}
    assert settings["must"] == ["Ana: Ben"]
    assert "save the draw too" in saved["note"]


def test_the_secret_sheets_are_those_that_have_a_recipients_wishes(host):
    draft = party()
    for name in NAMES:
        draft = changed(draft, name, wishes="marmalade")
    draft = drawn(host, draft)
    secret = host.ask("draw", draft=draft)["secretSheets"]
    assert secret
    assert secret == [number for number, page in enumerate(pages(host.session.pdf), 1) if "marmalade" in page]
    assert host.ask("draw", draft={**draft, "values": {**draft["values"], "sealed": True}})["secretSheets"] == []


def test_a_saved_draw_brings_its_people_or_says_that_it_is_for_others(host):
    id = host.file(drawn(host, party())["draw"]["file"])["id"]
    blank = {**party(), "rows": []}
    opened = host.ask("open_draw", draft=blank, id=id)
    assert state_of(host, {**blank, "rows": opened["rows"], "draw": opened["draw"]}) == "drawn"
    assert not opened["isForOthers"]
    assert host.ask("open_draw", draft=party("Xu", "Yan", "Zed"), id=id)["isForOthers"]
    assert host.ask("open", id=id, language="en")["isDraw"]


def test_a_draw_opened_in_a_fresh_browser_brings_back_its_households_rules_and_wishes(host):
    draft = changed(party(households=["Ana, Ben"]), "Cho", never=["3"], must=["4"], wishes="tea")
    blank = {**party(), "rows": []}
    opened = host.ask("open_draw", draft=blank, id=host.file(drawn(host, draft)["draw"]["file"])["id"])

    def saved(rows):
        settings = tomllib.loads(host.ask("save", draft={**blank, "rows": rows})["text"])
        return [settings.get(name) for name in ("households", "never", "must", "wishes")]

    assert saved(opened["rows"]) == [["Ana, Ben"], ["Cho: Dev"], ["Cho: Eli"], ["Cho: tea"]]
    assert saved(opened["rowsForANewYear"]) == [["Ana, Ben"], ["Cho: Dev"], None, None]


def test_a_wish_that_the_host_deleted_does_not_return_from_the_draw(host):
    draft = changed(drawn(host, changed(party(), "Ana", wishes="marmalade")), "Ana", wishes="")
    host.ask("draw", draft=draft)
    assert "marmalade" not in str(pages(host.session.pdf))


def test_a_draw_that_most_have_left_can_still_be_updated(host):
    draft = drawn(host, party(*NAMES, "Gus", "Hal"))
    draft["rows"] = draft["rows"][:3]
    answer = host.ask("check", draft=draft)
    assert answer["draw"]["state"] == "out-of-date"
    assert "other people" not in json.dumps(answer["problems"])
    assert pairs_in(host.ask("update_draw", draft=draft)["draw"]).keys() == set(NAMES[:3])


@pytest.mark.parametrize(
    ("spoil", "words"), [(lambda file: file[:-30], "is damaged"), (lambda _: b"\xff\xd8", "not one that printkit")]
)
def test_a_file_that_is_no_draw_is_refused_in_words(host, spoil, words):
    file = host.file(spoil(drawn(host, party())["draw"]["file"]))
    assert words in host.ask("open_draw", draft=party(), id=file["id"])["refusal"]


def test_a_guest_lists_wishes_and_remote_players_reach_the_rows(host):
    guests = "Name,Wishes,Remote\nAna,socks,no\nBen,tea,yes\nCho,,no\nDev,,no"
    rows = host.about("check", {"guests": guests})["proposal"]["rows"]
    assert [(row.get("wishes"), row.get("remote")) for row in rows[:3]] == [
        ("socks", None),
        ("tea", True),
        (None, None),
    ]


def test_the_hosts_corrections_last_until_the_list_says_something_new(host):
    def after_adding(lines, rows):
        guests = "\n".join(["Name,Wishes,Remote", *lines, "Dev,,no"])
        return confirmed(host.about("check", {"guests": guests}, rows, {"mode": "add"}))

    rows = after_adding(["Ana,socks,yes", "Ben,tea,no", "Cho,,no"], [])
    corrections = [{"wishes": "red socks", "remote": False}, {"wishes": "green tea"}, {"wishes": "jam", "remote": True}]
    rows[:3] = [row | correction for row, correction in zip(rows, corrections, strict=False)]
    rows = after_adding(["Ana,socks,yes", "Ben,coffee,yes", "Cho,,no"], rows)
    kept = [(row.get("wishes"), row.get("remote")) for row in rows[:3]]
    assert kept == [("red socks", None), ("coffee", True), ("jam", True)]


@pytest.mark.parametrize("name", ["Ben", "Shah, Priya", "Sam"])
def test_a_ticked_row_is_a_remote_player_in_a_link_and_back(host, name):
    rows = rows_of("Sam", name, "Cho", "Dev")
    rows[1]["remote"] = True
    answer = host.about("check", host.about("share", {}, rows, names=True)["values"])
    assert answer["ok"]
    assert [row["id"] for row in answer["regrouped"] if row.get("remote")] == ["1"]


@pytest.mark.parametrize("values", [{"remote": ["Ana"]}, {"preset": "left-right", "cast": ["Ana"]}])
def test_a_link_without_the_names_names_no_remote_player_or_part(host, values):
    assert "Ana" not in json.dumps(host.about("share", values, rows_of(*NAMES), names=False))


def test_a_link_without_the_names_still_says_that_everyone_is_remote(host):
    assert host.about("share", {"remote": ["all"]}, names=False)["values"]["remote"] == ["all"]


def test_the_storys_card_has_the_length_of_the_hosts_own_story_from_another_game(host):
    own = {"own_story": "Go left, and right, and left. " * 40}
    kept = {"values": {}, "games": [{"preset": "left-right", "values": own}]}
    length = host.about("check", {"preset": "left-right", **own})["lengths"]["story"]
    assert host.ask("check", draft=kept)["lengths"]["story"] == length != host.about("check", {})["lengths"]["story"]

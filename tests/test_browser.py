"""The page's Python half, with this file standing in for the page. web/tests has the page itself."""

import json
import re
import tomllib
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest
from helpers import CASES, ROOT, run
from hypothesis import given, settings
from hypothesis import strategies as st
from test_problems import CAUSES, PARTY, changed, found_in

from printkit.browser.description import describe_page
from printkit.browser.problems import problem_from
from printkit.browser.session import Session
from printkit.form import fix_buttons
from printkit.form.fields import FIELDS, as_values
from printkit.form.wording import Wording
from printkit.game.families import RULE_KEYS
from printkit.inputs.guests.records import Doubt, Why
from printkit.inputs.guests.workbook import as_json
from printkit.inputs.settings import GUEST_LIST_SETTINGS, SETTINGS
from printkit.words.phrasebook import phrasebook

CODE_NAMES = {choice for field in FIELDS.values() for choice in field.choices if "-" in choice} - {
    "one-sheet",
    "put-back",
    "left-right",
}
PROGRAMMERS_TALK = re.compile(rf"\w[_=]\w|--\w|\bNone\b(?! of)|\(\)|\b(?i:preset|variant|url)|{'|'.join(CODE_NAMES)}")
# The form can't give these, or they quote a party file that the host has to edit.
NOT_OF_THE_FORM = {"misplaced", "rule-without-value", "several-values", "given-twice", "not-a-file"}
LIST = "Name,Email,RSVP\nAna,ana@example.org,yes\nBen,ben@example.org,no\nCho +1,,yes\nDev,,maybe\n,eli@example.org,yes"


class Host:
    def __init__(self, country="US", language="en"):
        self.session, self.files = Session(language, country), {}

    def file(self, data, name="list.csv"):
        self.files[id := str(len(self.files))] = data.encode() if isinstance(data, str) else data
        return {"name": name, "id": id}

    def ask(self, verb, **arguments):
        while wanted := (reply := json.loads(self.session.ask(verb, json.dumps(arguments)))).get("wanted"):
            data = self.files.get(wanted["name"])
            about = as_json(data) if wanted["kind"] == "sheets" else json.dumps(data is not None or None)
            self.session.supplies.add(*wanted.values(), about, SimpleNamespace(to_bytes=lambda data=data: data))
        return reply["result"]

    def about(self, verb, values, rows=(), review=None, **more):
        """As the page does, it makes rows of any `names`."""
        rows = [*rows, *rows_of(*values.get("names", ()))]
        values = {id: value for id, value in values.items() if id != "names"}
        return self.ask(verb, draft={"values": values, "rows": rows, "review": review or {}}, **more)

    def pdf(self, values, rows=()):
        self.about("draw", values, rows)
        return self.session.pdf

    def open(self, data):
        return self.ask("open", id=self.file(data)["id"], language="en")


@pytest.fixture
def host():
    return Host()


def rows_of(*names):
    return [{"id": str(at), "name": name, "plays": True} for at, name in enumerate(names)]


def confirmed(answer):
    """The rows after "Use these names"."""
    return [{"id": f"new {at}", **row} for at, row in enumerate(answer["proposal"]["rows"] or ())]


def applied(values, fix):
    return {id: value for id, value in (values | fix["change"]).items() if value is not None}


def from_the_command(*arguments):
    assert run("make", *arguments).exit_code == 0
    return Path("kit.pdf").read_bytes()


def test_every_setting_and_rule_has_one_place_and_the_first_is_players():
    page = describe_page("en")
    placed = [
        id
        for section in page["sections"]
        for ids in (*section["rows"], *(fold["fields"] for fold in section["folds"]))
        for id in ids
    ]
    placed.remove("households")  # A draw shows these with its rules, and not with the names.
    elsewhere = [page["inHeader"], *page["withTheSlips"], *page["fields"]["guests"]["dependents"]]
    assert sorted([*placed, *elsewhere]) == sorted(
        [*SETTINGS.keys() - {"rules", "site"}, *(f"rules.{key}" for key in RULE_KEYS)]
    )
    assert page["fields"][placed[0]]["label"] == "Players"


def test_the_form_has_no_programmers_language():
    fields = describe_page("en")["fields"].values()
    words = [field[key] for field in fields for key in ("label", "hint", "example")]
    words += [option[key] for field in fields for option in field["options"] for key in ("label", "help")]
    assert "Two steals and it’s frozen" in words
    assert [each for each in words if PROGRAMMERS_TALK.search(each)] == []


def test_the_example_dates_are_still_to_come():
    examples = Session("en", "US").check({"values": {}})["examples"]
    assert date.today().isoformat() < examples["rsvp_by"][-10:] < examples["date"][-10:]


def test_a_button_makes_a_long_slot_the_partys_hours():
    estimate = Session("en", "US").check({"values": {"start": "6pm", "finish": "9pm"}})["estimate"]
    moved = {"start": None, "finish": None, "minutes": None, "arrive": "6:00pm", "ends": "9:00pm"}
    assert [(fix["label"], fix["change"]) for fix in estimate["fixes"]] == [
        ("Use these times for the whole party", moved)
    ]


def test_the_words_that_scripts_fill_in_have_only_blanks_that_they_can_fill():
    assert [text for text in phrasebook("en").look_up("board.words").values() if "{" in text] == []
    assert all(re.fullmatch(r"([^{]|\{\{ \w+ \}\})*", sentence) for sentence in describe_page("en")["words"].values())


def test_the_pages_own_words_are_for_problems_and_fates_that_exist():
    book = phrasebook("en")
    assert book.look_up("page-problems").keys() <= book.look_up("problems").keys()
    assert book.look_up("reasons.why").keys() == set(Why) - {Why.UNSURE}
    assert book.look_up("reasons.doubt").keys() == set(Doubt)


@pytest.mark.parametrize("wording", sorted(CAUSES.keys() - NOT_OF_THE_FORM))
def test_each_problem_and_its_buttons_are_in_a_hosts_words(wording):
    words = Wording("en")
    for party in (PARTY | cause for cause in CAUSES[wording]):
        problem = next(each for each in found_in(party) if each.wording == wording)
        settings = {name: value for name, value in changed(party, {}).items() if name not in ("file", "guests", "logo")}
        values = as_values(settings) if problem.fixes and wording != "unknown-key" else {}
        shown = problem_from(problem, words, fix_buttons(problem, values, words))
        said = " ".join([shown["message"], shown["hint"], *(fix["label"] for fix in shown["fixes"])])
        assert shown["message"].endswith((".", "?"))
        assert not PROGRAMMERS_TALK.search(re.sub(r'"[^"]*"|America/\w+', "", said)), said  # zones have those names


def test_it_opens_on_twelve_players_on_the_regions_paper(host):
    assert host.pdf({}) == from_the_command("--players", 12)
    assert Host("DE").pdf({}) == from_the_command("--players", 12, "--paper", "a4")
    assert host.about("check", {"names": ["Ana", "Ben", "Cho +1"]})["usual"]["players"] == "4"
    assert host.about("check", {"players": ""})["problems"][0]["field"] == "players"


@pytest.mark.parametrize(
    ("times", "longer"),
    [
        ({"minutes": "45"}, "Allow 80 minutes"),
        ({"start": "7:30pm", "finish": "8:15pm"}, "Finish at 8:50pm"),
        ({"finish": "8:15pm", "minutes": "45"}, "Allow 80 minutes"),
        ({"start": "19:30", "finish": "20:15", "minutes": "45"}, "Finish at 20:50 + Allow 80 minutes"),
    ],
)
def test_each_button_under_an_overrun_makes_the_game_fit(host, times, longer):
    values = {"players": "23", **times}
    estimate = host.about("check", values)["estimate"]
    assert estimate["headline"] == "This game takes 65 to 80 minutes, and you have 45."
    assert [fix["label"] for fix in estimate["fixes"]] == ["Play in two circles", "Roll a die to steal"]
    assert estimate["otherTime"]["fix"]["label"] == longer
    fixes = [*estimate["fixes"], estimate["otherTime"]["fix"]]
    assert not any(host.about("check", applied(values, fix))["estimate"]["isOver"] for fix in fixes)


def test_an_overrun_gives_its_reason_first_and_more_time_apart_from_what_would_fit(host):
    estimate = host.about("check", {"players": "23", "preset": "dice-chart", "minutes": "20"})["estimate"]
    assert estimate["detail"] == (
        "You can hurry this kind of game, but it won't end on the dot, so the rules won't promise a finish time. "
        "Any one of these changes would make it short enough:"
    )
    assert not any("Allow" in fix["label"] for fix in estimate["fixes"])
    assert estimate["otherTime"]["lead"] == "Or keep the game as it is, and give it more time:"


def test_a_link_may_name_labels_by_any_of_their_numbers(host):
    assert host.pdf({"labels": "Avery 8160"}) == from_the_command("--players", 12, "--labels", "avery-5160")


def test_the_budgets_example_and_its_button_are_the_regions():
    answer = Host("GB", "en-GB").about("check", {})
    assert (answer["examples"]["budget"], answer["problems"][0]["fixes"][0]["change"]) == (
        "e.g. £20-30",
        {"budget": "£20-30"},
    )


def test_a_rule_left_alone_follows_the_game_and_its_twists(host):
    usual = host.about("check", {"preset": "yankee-swap", "variants": ["dice-steal"], "rules.freeze": "2"})["usual"]
    assert (usual["rules.freeze"], usual["rules.dice"], usual["rules.fair_play"]) == ("none", ["5", "6"], False)


def test_a_file_in_the_wrong_place_is_called_what_it_is(host):
    assert all("isn’t a party file" in host.open(data)["problems"][0]["message"] for data in (LIST, b"\x89PNG\0="))
    (refusal,) = host.about("refusals", {"guests": host.file('title = "x"', "ours.toml")}, field="guests")
    assert "is a party file" in refusal["message"]


def test_every_choice_has_a_name_of_its_own():
    for field in describe_page("en")["fields"].values():
        assert [each for each in field["options"] if each["label"].startswith(f"{field['label']}:")] == []


SAMPLES_WITH_NO_DRAW = [party for party in (ROOT / "samples").glob("*.toml") if not party.with_suffix(".draw").exists()]


@pytest.mark.parametrize("party", sorted(SAMPLES_WITH_NO_DRAW), ids=lambda party: party.stem)
def test_a_party_file_opens_as_the_command_reads_it_and_saves_whole(host, party):
    values = host.open(party.read_bytes())["values"]
    Path("saved.toml").write_text(host.about("save", values)["text"], encoding="utf-8")
    assert host.pdf(values) == from_the_command(party) == from_the_command("saved.toml")


def test_every_example_goes_through_the_form_and_back(host):
    examples = {
        name: row.example for name, row in SETTINGS.items() if FIELDS.get(name) and name not in ("guests", "logo")
    }
    values = as_values({**examples, "rules": {"dice": [5, 6], "freeze": "none", "snake": True, "blind_last": "all"}})
    values = {id: value for id, value in values.items() if id not in GUEST_LIST_SETTINGS}
    assert host.open(host.about("save", values)["text"])["values"] == values


def test_a_party_file_as_people_type_it_fills_the_same_fields(host):
    typed = 'Players = "12"\npreset = "Yankee Swap"\nvariants = "fair play, coin_flip"\nrules = ["Dice=5,6"]\n'
    typed += "date = 2027-12-17\nstart = 19:30:00\n[print]\nlarge-print = 'yes'\nlabels = 5163\noffset = [1.5, -2]"
    assert host.open(typed.encode("utf-16"))["values"] == {
        **{"players": "12", "preset": "yankee-swap", "variants": ["fair-play", "coin-flip"], "rules.dice": ["5", "6"]},
        "language": "en",
        **{"date": "2027-12-17", "start": "19:30", "large_print": True, "labels": "avery-5163", "offset": "1.50,-2"},
    }


def test_a_party_files_own_times_print_as_the_command_has_them(host):
    Path("party.toml").write_text("players = 12\nstart = 12:30:00\nminutes = 45")
    assert host.pdf(host.open(Path("party.toml").read_bytes())["values"]) == from_the_command("party.toml")


def test_the_first_format_of_party_file_opens_and_asks_for_its_list(host):
    saved = (CASES / "format-1.toml").read_text(encoding="utf-8")
    values = host.open(saved)["values"]
    assert values["guests"] == {"name": tomllib.loads(saved)["guests"]}
    (asked,) = [each for each in host.about("check", values)["problems"] if each["level"] == "error"]
    assert (asked["field"], asked["fixes"][0]["change"]) == ("guests", {"guests": None})


def test_a_wrong_value_opens_and_is_saved_as_it_was_written(host):
    values = host.open("players = 'many'\npreset = 'strickt'\n[rules]\nmove_seconds = 'soon'")["values"]
    fields = {each["field"] for each in host.about("check", values)["problems"] if each["level"] == "error"}
    assert fields == {"players", "preset", "rules.move_seconds"}
    assert host.open(host.about("save", values)["text"])["values"] == values | {"paper": "letter"}


@pytest.mark.parametrize(
    "typed",
    [
        "titel = 'x'",
        "title = ['a', 'b']",
        "rules = ['freeze=2', 'freeze=3']",
        "rules = ['frieze=2']",
        "guests = 4",
        "=",
    ],
)
def test_a_party_file_that_the_form_cannot_hold_is_refused(host, typed):
    opened = host.open(f"players = 5\n{typed}")
    assert opened["values"] is None
    assert opened["problems"][0]["level"] == "error"


def test_the_summary_says_what_to_cut_and_what_goes_on_labels(host):
    summary = host.about("draw", {"players": "23", "labels": "avery-5163", "title": "Zoë’s <Party>/2"})
    assert (summary["count"], summary["steps"]) == ("7 sheets", "cut sheet 4 · sheets 5–7 go on labels")
    assert (summary["sheets"][0], summary["fileName"]) == ("Sheet 1 of 7: Rules", "zoës-party-2.pdf")


def anything_in(field):
    """Whatever a link or the form could put there."""
    example = str(getattr(SETTINGS.get(field.name), "example", ""))
    texts = st.sampled_from(
        ["", " ", "0", "3", "none", "all", "other", "cleared", "²", "\ud800", example, *field.choices]
    )
    texts |= st.text(max_size=8)
    match field.control:
        case "ticks" | "lines" | "rows":
            return st.lists(texts, max_size=3)
        case "tick":
            return st.booleans() | texts
        case "file":
            return st.just({"name": "logo.png"})
        case "guests":
            return st.sampled_from([LIST, "PK\x03\x04", "Ana, Ben\nCho, Dev", {"name": "list.csv"}]) | texts
    return texts


@pytest.mark.slow
@settings(max_examples=600)
@given(st.data())
def test_any_form_gets_an_answer_and_so_does_each_of_its_buttons(data):
    ids = data.draw(st.lists(st.sampled_from(list(FIELDS)), max_size=6))
    host, values = Host(), {id: data.draw(anything_in(FIELDS[id])) for id in ids}
    answer = host.about("check", values)
    assert answer["ok"] == (all(each["level"] != "error" for each in answer["problems"]) and not answer["proposal"])
    for fix in (fix for problem in answer["problems"] for fix in problem["fixes"][:2]):
        assert host.about("check", applied(values, fix)) != answer
    if saved := host.about("save", values).get("text"):
        assert host.open(saved)["values"] is not None


@pytest.mark.parametrize("typed", ["ninguno", "none"])
def test_a_folds_summary_has_none_in_the_hosts_language(typed):
    assert Host("ES", "es").about("check", {"shuffle": typed})["summaries"]["rules"] == "Mezcla: ninguno"

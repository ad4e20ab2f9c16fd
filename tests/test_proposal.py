"""A guest list on the page, in its Python half: proposed, edited, and made the host's own."""

import pytest
from test_browser import LIST, Host, applied, confirmed, rows_of
from test_questions import FORM


@pytest.fixture
def host():
    return Host()


def ticked(rows):
    return [row["name"] for row in rows if row["plays"]]


def key_of(answer, name):
    return next(line["key"] for line in answer["proposal"]["lines"] if line["name"] == name)


def buttons(answer):
    return {
        fix["label"]: fix for problem in answer["problems"] if problem["field"] == "guests" for fix in problem["fixes"]
    }


def test_nothing_leaves_while_a_list_is_only_proposed(host):
    values = {"guests": "Ana\nBen\nCho", "players": "9"}
    replies = [
        host.about("share", values, names=False),
        host.about("save", values),
        host.about("text", values, which="rules"),
    ]
    assert {reply["refusal"] for reply in replies} == {
        "First check your list of names. Then choose “Use these names” or “Cancel”."
    }
    assert not host.about("check", values)["ok"]


def test_every_line_has_its_reason_and_the_doubts_come_first(host):
    proposal = host.about("check", {"guests": "Gift swap\nAna +1\nBen - no\nCho - flu\nAsk Di about it"})["proposal"]
    assert proposal["summary"] == "2 play · 2 to check · 1 left out · 1 line skipped"
    assert [(line["name"], line["reason"]) for line in proposal["lines"]] == [
        ("Cho", 'Unsure: the list says "flu"'),
        ("Ask Di about it", "Unsure: is this a guest?"),
        ("Ana +1", "Plays"),
        ("Ben", 'Left out: "no"'),
        ("Gift swap", "Skipped: a title"),
    ]
    assert [(row["name"], row["plays"]) for row in proposal["rows"]] == [
        ("Ana +1", True),
        ("Ben", False),
        ("Cho", False),
    ]


def test_a_question_has_a_button_for_each_reading(host):
    values = {"guests": "Name,RSVP\nAna,Yes\nBen,at the lake\nCy,ooh\nFlo,maybe"}
    answer = host.about("check", values)
    after = {label: host.about("check", applied(values, fix)) for label, fix in buttons(answer).items()}
    assert {label: ticked(confirmed(each)) for label, each in after.items()} == {
        '"at the lake" means yes + "ooh" means no': ["Ana", "Ben"],
        '"ooh" means yes + "at the lake" means no': ["Ana", "Cy"],
        "They play": ["Ana", "Ben", "Cy"],
        "Leave them out": ["Ana"],
    }
    assert [each["value"] for each in answer["options"]["going"]] == ["maybe"]


def test_companions_have_a_button_for_each_reading(host):
    values = {"guests": "Ana x2\nBen"}
    fixes = buttons(host.about("check", values))
    assert {label: ticked(confirmed(host.about("check", applied(values, fix)))) for label, fix in fixes.items()} == {
        "The number already includes the guest": ["Ana +1", "Ben"],
        "Count them as well as the guest": ["Ana +2", "Ben"],
        "Don’t count the people they bring": ["Ana", "Ben"],
    }


def test_a_sign_off_is_not_settled_by_counting_everyone(host):
    answer = host.about("check", {"guests": "Ana - yes\nBen - no\nCho - yes\nToodles,\nMaria"})
    assert list(buttons(answer)) == ["Leave them out", "They play"]


def test_a_form_with_two_questions_offers_its_columns_and_can_be_turned_round(host):
    values = {"guests": host.file(FORM)}
    assert host.about("refusals", values, field="guests") == []
    values["answer_column"] = host.about("check", values)["options"]["answer_column"][3]["value"]
    for names in (["Ivo", "Otto", "Kit"], ["Mina", "Lou"], ["Ivo", "Otto", "Kit"]):
        answer = host.about("check", values)
        assert ticked(confirmed(answer)) == names
        values = applied(values, answer["proposal"]["turn"])


def test_a_list_with_no_column_of_names_cannot_be_used_until_one_is_picked(host):
    values = {"guests": host.file("First Name,Last Name,Guest Name\nAna,Ruiz,Sam\nBen,Li,Tom")}
    answer = host.about("check", values)
    assert [each["value"] for each in answer["options"]["name_column"]] == ["", "First Name", "Last Name", "Guest Name"]
    assert answer["proposal"]["rows"] is None
    assert ticked(confirmed(host.about("check", values | {"name_column": "Guest Name"}))) == ["Sam", "Tom"]


@pytest.mark.parametrize(
    ("typed", "name", "edit"),
    [
        ("Name,Qty\nAna,2\nBen,1", "Ana", {"name": "Ana +1"}),
        ("Ana x2\nBen", "Ana", {"name": "Ana +1"}),
        ("ChloÃ©\nBen", "ChloÃ©", {"name": "Chloé"}),
        ("Ana - flu\nBen", "Ana", {"plays": False}),
    ],
)
def test_a_warning_or_a_question_goes_once_its_line_is_mended(host, typed, name, edit):
    values = {"guests": typed, "budget": "$20"}
    answer = host.about("check", values)
    assert answer["problems"] != []
    assert host.about("check", values, review={"edits": {key_of(answer, name): edit}})["problems"] == []


def test_a_skipped_line_can_be_ticked_in(host):
    values = {"guests": "Ana\nBen\n4 people"}
    edits = {key_of(host.about("check", values), "4 people"): {"plays": True}}
    assert ticked(confirmed(host.about("check", values, review={"edits": edits}))) == ["Ana", "Ben", "4 people"]


def test_adding_a_list_doubles_nobody_keeps_corrections_and_takes_new_answers(host):
    first = "Name,RSVP\nAna,yes\nSam,yes\nBen,yes\nCho,no\nDev,yes\nSam,yes"
    rows = confirmed(host.about("check", {"guests": first}))
    rows[0]["name"], rows[1]["plays"], rows[3]["plays"] = "Anna", False, True
    second = first.replace("Ben,yes", "Ben,no").replace("Dev", "Dev +1") + "\nEli,yes"
    answer = host.about("check", {"guests": second}, [*rows, *rows_of("Zed")], {"mode": "add"})
    assert ticked(confirmed(answer)) == ["Anna", "Cho", "Dev +1", "Sam", "Zed", "Eli"]
    reasons = {line["name"]: line["reason"] for line in answer["proposal"]["lines"]}
    assert reasons["Ben"] == 'Left out: "no" · already on your list'
    assert reasons["Cho"] == 'Plays: you said so · the list says "no" · already on your list'
    replaced = host.about("check", {"guests": second}, rows, {"mode": "replace"})
    assert ticked(confirmed(replaced)) == ["Anna", "Cho", "Dev +1", "Sam", "Eli"]


def test_adding_a_list_asks_about_a_new_answer_and_carries_a_no_to_a_split_row(host):
    first = {"guests": "Name,RSVP\nAna,yes\nBen,ooh\nJo Kim,yes"}
    rows = [row | {"plays": True} for row in confirmed(host.about("check", first))]
    rows[2:] = rows[2] | {"name": "Jo"}, {"id": "kim", "name": "Kim", "plays": True, "partOf": rows[2]["id"]}
    rows += rows_of("Gran")
    assert ticked(confirmed(host.about("check", first, rows, {"mode": "add"}))) == ["Ana", "Ben", "Jo", "Kim", "Gran"]
    second = {"guests": "Name,RSVP\nAna,something has changed\nBen,ooh\nJo Kim,no"}
    answer = host.about("check", second, rows, {"mode": "add"})
    assert (ticked(confirmed(answer)), answer["proposal"]["lines"][0]["isUnsure"]) == (["Ben", "Gran"], True)
    assert answer["proposal"]["others"] == "Not on this list, and still playing: Gran."
    assert "no longer playing: Gran." in host.about("check", second, rows, {"mode": "replace"})["proposal"]["others"]


def test_a_saved_party_takes_its_export_again(host):
    rows = rows_of("Ana Ruiz +1", "Ben Li")
    answer = host.about(
        "check", {"guests": 'Name\n"Ruiz, Ana"\nben li'.replace("ben li", '"li, ben"')}, rows, {"mode": "add"}
    )
    assert ticked(confirmed(answer)) == ["Ana Ruiz +1", "Ben Li"]


def test_the_edits_of_format_1_find_their_guests(host):
    typed = "Ana 555-010-4477\nSam\nBen - away\nSam\nCho - no"
    old = {"1/1 Ana ": {"name": "Anna"}, "2/2 Sam": {"plays": False}, "1/1 Ben - away": {"plays": True, "name": "Ben"}}
    old |= {"1/1 Cho": {"plays": True}, "1/1 Gone": {"plays": True}, "1/3 Sam": {"plays": False}}
    answer = host.about("check", {"guests": typed}, rows_of("Sam"), {"amendments": old, "mode": "both"})
    assert ticked(confirmed(answer)) == ["Anna", "Sam", "Ben", "Cho", "Sam"]


def test_a_link_has_no_names_unless_asked_and_never_a_no(host):
    rows = [*confirmed(host.about("check", {"guests": LIST, "going": ["maybe"]})), *rows_of("Zed", "")]
    assert host.about("share", {}, rows, names=False)["values"] == {"language": "en", "paper": "letter", "players": "6"}
    named = host.about("share", {}, rows, names=True)["values"]
    assert named == {"language": "en", "paper": "letter", "names": ["Ana", "Cho +1", "Dev", "", "Zed"]}
    opened = [row | {"openedAs": row["name"]} for row in rows_of(*named.pop("names"))]
    assert host.pdf(named, opened) == host.pdf({}, rows)


def test_a_row_says_how_it_could_be_split_or_will_be_printed(host):
    assert host.about("check", {"names": ["Ana & Ben", "Cho (host)", "Dev +1", "Eli (R&D)"]})["rows"] == [
        {"name": "Ana & Ben", "parts": ["Ana", "Ben"], "isHousehold": True},
        {"name": "Cho (host)", "note": 'Printed as "Cho"'},
    ]


@pytest.mark.parametrize(
    ("name", "parts", "is_household"),
    [
        ("Fay & Gus Wong", ["Fay Wong", "Gus Wong"], True),
        ("Paco y Rocío", ["Paco", "Rocío"], True),
        ("Doug & Mary Beth", ["Doug", "Mary Beth"], True),
        ("Fay & Gus Wong +1", ["Fay Wong", "Gus Wong +1"], True),
        ("Ben Li, Eli Roe, Cho Kim", ["Ben Li", "Eli Roe", "Cho Kim"], False),
    ],
)
def test_a_row_splits_as_the_same_line_of_a_list_does(host, name, parts, is_household):
    (note,) = host.about("check", {}, rows_of(name, "Lou", "Max"))["rows"]
    assert note == {"name": name, "parts": parts, "isHousehold": is_household}
    listed = confirmed(host.about("check", {"guests": f"{name}\nLou\nMax"}))[:-2]
    assert (ticked(listed), all("household" in row for row in listed)) == (parts, is_household)

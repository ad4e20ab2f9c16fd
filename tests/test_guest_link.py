"""The guests' link holds the invitation, the rules in brief and the calendar event, and no guest's name."""

import json
import re
import zlib
from dataclasses import fields
from pathlib import Path

import pytest
from helpers import NOISE, any_rules, cases, planned, run, with_rules
from hypothesis import given, settings
from hypothesis import strategies as st
from links import SITE, guest_page

import printkit
from printkit import api
from printkit.game.families import PRESETS
from printkit.languages import LANGUAGES
from printkit.words.guest_link import GuestAddress, GuestEvent, GuestPage, GuestWords

PARTY = {
    "title": "Book Club",
    "date": "2099-12-18",
    "arrive": "6-9pm",
    "place": "12 Maple Street",
    "host": "Dana",
    "budget": "$25",
    "reply_to": "dana@example.org",
    "note": "Soup.\n\nAnd bread.",
}


def page_of(party, **printing):
    """Return what the guests' link holds, for a party that needs no players."""
    return guest_page(printkit.text(printkit.invitation(**party), "link", site=SITE, **printing))


def rules_of(**party):
    """Return a party's rules in brief, as one line."""
    return " ".join(page_of(party)["words"][0]["rules"]).replace("\n", " ")


def test_the_link_says_what_the_invitation_does_in_the_kits_style():
    page = page_of(PARTY | {"url": "bücher.example/fest"}, style="winter", accent="#0a66c2")
    (words,) = page["words"]
    assert (page["style"], page["accent"], page["url"]) == ("winter", "#0a66c2", "https://xn--bcher-kva.example/fest")
    assert (words["title"], words["place"], words["note"]) == (PARTY["title"], PARTY["place"], PARTY["note"])
    message = printkit.text(printkit.invitation(**PARTY), "invitation")
    shown = [words["date"], *words["times"], words["host"], *words["bring"], *words["teaser"], *words["reply"]]
    assert len(shown) == 8
    assert [line for line in shown if line not in message] == []


def test_the_command_gives_the_same_link_and_says_how_to_publish_the_page_if_it_has_no_site():
    link = printkit.text(printkit.invitation(title="Book Club"), "link", site=SITE, style="plain", also_in="de")
    Path("party.toml").write_text(f'title = "Book Club"\n[print]\nsite = "{SITE}"\nalso_in = "de"\n')
    assert run("text", "link", "party.toml", "--style", "plain").stdout == link + "\n"
    refused = run("text", "link", "--title", "Book Club")
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert "make site" in refused.stderr
    assert "--site" in refused.stderr
    with pytest.raises(printkit.InvalidParty, match="To publish the page"):
        printkit.text(planned(players=12), "link")


@pytest.mark.parametrize("typed", ["example.org/printkit", SITE + "index.html", SITE + "?from=chat#players=12"])
def test_any_link_to_the_page_gives_its_address(typed):
    assert printkit.text(planned(players=12), "link", site=typed).startswith(SITE + "guest/#1-")


def test_the_pages_own_address_overrides_one_from_a_file():
    saved = api.open_party_file(b'players = 12\n[print]\nsite = "https://elsewhere.example/"')
    prepared = api.prepare({}, {}, api.Machine(site=SITE + "index.html"), saved=saved)
    assert api.guest_link(prepared).startswith(SITE + "guest/#")


@pytest.mark.parametrize(
    ("party", "offset"),
    [
        ({"arrive": "6-9pm", "timezone": "America/Los_Angeles"}, -480),
        ({"arrive": "19:00", "timezone": "Europe/London"}, 0),
        ({"start": "1am", "minutes": 40, "timezone": "Asia/Kolkata", "players": 9}, 330),
        ({"arrive": "6-9pm"}, None),
        ({"timezone": "Europe/Berlin"}, None),
    ],
)
def test_the_calendar_event_is_the_hosts_own(party, offset):
    invitation = printkit.invitation(date="2099-12-18", **party)
    event = guest_page(printkit.text(invitation, "link", site=SITE, also_in="fr"))["event"]
    lines = printkit.text(invitation, "calendar", also_in="fr").replace(";VALUE=DATE", "").splitlines()
    assert {f"UID:{event['uid']}", f"DTSTART:{event['start']}", f"DTEND:{event['end']}"} <= set(lines)
    assert event.get("offset") == offset


def test_a_date_that_is_not_understood_is_shown_but_gives_no_event():
    page = page_of({"date": "the last Friday"})
    assert (page["words"][0]["date"], "event" in page) == ("the last Friday", False)


def test_a_long_link_has_a_hyphen_in_every_250_characters_and_a_cut_one_does_not_unpack():
    link = printkit.text(printkit.invitation(**PARTY, bring=NOISE[:400]), "link", site=SITE, also_in="de")
    assert len(link) > 1500
    assert max(map(len, link.split("-"))) < 250
    with pytest.raises(zlib.error):
        guest_page(link[: link.rindex("-")])


AWKWARD = [
    "<script>",
    "</p>",
    "{{ x }}",
    "{% y %}",
    "&amp;",
    '"',
    "\\",
    "#1-",
    "%20",
    "javascript:x",
    "🎁",
    "王",
    "שי",
    "कि",
]
HOSTS_TEXT = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=6), max_size=5).map(
    lambda parts: f"A{''.join(parts)}z"
)


@settings(max_examples=60, derandomize=True)
@given(
    st.fixed_dictionaries(dict.fromkeys(["title", "place", "host", "bring", "note", "reply_to"], HOSTS_TEXT)),
    HOSTS_TEXT,
)
def test_any_hosts_text_comes_through_as_text(typed, house_rule):
    invitation = printkit.invitation(**typed, extra_rules=[house_rule])
    link = printkit.text(invitation, "link", site=SITE)
    assert re.fullmatch(re.escape(SITE) + "guest/#1-[A-Z2-7-]+", link)
    page, event = guest_page(link), invitation.party.event
    (words,) = page["words"]
    assert [words["title"], words["place"], words["note"]] == [event.title, event.place, event.note]
    assert [words["host"], *words["bring"]] == [f"Hosted by {event.host}", event.bring]
    assert words["reply"] == [f"To reply: {event.reply_to}"]
    assert words["rules"][-1] == f"House rule.\n{invitation.party.extra_rules[0]}"
    assert all(re.match("(https?|mailto|tel):", address["href"]) for address in page.get("addresses", []))


@pytest.mark.parametrize(
    ("setting", "typed", "hrefs"),
    [
        ("reply_to", "Mail:dana+x@example.org, or (503) 555-0142.", ["mailto:dana+x@example.org", "tel:5035550142"]),
        ("reply_to", "+49 (0)171 / 123 45 67", ["tel:+491711234567"]),
        ("reply_to", "06.12.34.56.78 ou 06 12 34 56 79", ["tel:0612345678", "tel:0612345679"]),
        ("reply_to", "tel:555-0142", ["tel:5550142"]),
        ("reply_to", "rsvp.example", ["https://rsvp.example"]),
        ("reply_to", "Tell Dr.Who by 2099-12-10 or 10.12.2099, 18.00-20.00", []),
        ("reply_to", "javascript:alert(1) ftp://example.org/x https://bank.example@evil.example/", []),
        ("host", "Dana 555-0142", ["tel:5550142"]),
        ("place", "Online (https://meet.example/j/1234567890?pwd=a:b).", ["https://meet.example/j/1234567890?pwd=a:b"]),
        ("place", "Main St, 97205-1234", []),
        (
            "note",
            "See www.bücher.example/ü, or forms.example/a_(b)!",
            ["https://www.xn--bcher-kva.example/%C3%BC", "https://forms.example/a_(b)"],
        ),
    ],
)
def test_addresses_in_the_hosts_text_are_marked(setting, typed, hrefs):
    addresses = page_of({setting: typed}).get("addresses", [])
    assert [address["href"] for address in addresses] == hrefs
    assert all(address["text"] in typed for address in addresses)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_game_has_rules_in_every_language_with_or_without_players_and_names_nobody(preset):
    plus_one = "" if preset == "secret-santa" else " +1"  # A draw needs everyone's name.
    named = planned(preset=preset, names=["Zqana", f"Zqben{plus_one}", "Zqcy", "Zqdi"])
    for language in LANGUAGES:
        page = guest_page(printkit.text(named, "link", site=SITE, also_in=language))
        assert [words["lang"] for words in page["words"]] == list(dict.fromkeys(["en", language]))
        assert "Zq" not in json.dumps(page)
        assert len(page["words"][-1]["rules"]) >= 4
        assert page["words"] == page_of({"preset": preset}, also_in=language)["words"]
    assert not re.search(r"\b(I|my|twice\.\)|slip|tag|sheet)\b", rules_of(preset=preset))


@pytest.mark.parametrize(
    ("party", "sentence"),
    [
        ({"rules": {"freeze": 2}, "frozen_word": "locked"}, "Two steals and it’s locked."),
        ({"variants": ["dice-steal"]}, "To steal, you need a 5 or 6."),
        ({"circles": 2}, "We split into circles"),
        ({"minutes": 30}, "the stealing stops early"),
        ({"preset": "dice-chart", "rules": {"on_4": "steal"}}, "A 4? Steal a gift from anyone."),
        ({"preset": "pakkeleg"}, "Only the host knows when."),
    ],
)
def test_the_rules_follow_the_party(party, sentence):
    assert sentence in rules_of(**party)
    assert sentence not in rules_of()


@settings(max_examples=40, derandomize=True)
@given(any_rules)
def test_any_steal_rules_are_worded_in_whole_sentences(rules):
    link = printkit.text(with_rules(planned(players=12), rules), "link", site=SITE)
    for rule in guest_page(link)["words"][0]["rules"]:
        assert re.fullmatch(r"[A-Z].*\.", rule, re.DOTALL)
        assert "None" not in rule


@pytest.mark.parametrize("case", cases("guest-links.json"), ids=lambda case: case["name"])
def test_a_link_that_was_sent_holds_only_fields_that_the_format_still_has(case):
    page = guest_page(case["link"])
    assert page == case["holds"]
    parts = {GuestPage: [page], GuestWords: page["words"], GuestAddress: page.get("addresses", [])}
    for record, stored in (parts | {GuestEvent: [page.get("event", {})]}).items():
        assert {key for part in stored for key in part} <= {field.name for field in fields(record)}

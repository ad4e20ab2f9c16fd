"""The invitation as the page's Python makes it, and what it answers while a font has yet to arrive."""

import base64
import json
import re
import tomllib
import zlib
from datetime import date
from pathlib import Path

import pytest
from helpers import pages, run
from test_browser import LIST, Host, from_the_command, rows_of

from printkit.browser import supplies
from printkit.browser.invitation import SOMEONE
from printkit.browser.kit_summary import file_stem
from printkit.browser.session import Session
from printkit.form import next_date_like
from printkit.machine import Machine
from printkit.pdf.fonts import load_font
from printkit.resources import bundled_font

EVENT = {"title": "Book Club", "date": "2031-12-17", "start": "7pm", "budget": "$20"}
EVENT_OPTIONS = [f"--{name}={value}" for name, value in EVENT.items()]


def invitation_draft(values, rows=()):
    """Return a draft that previews the invitation to the usual event, with these further values."""
    return {"values": EVENT | values, "rows": rows, "review": {}, "showsInvitation": True}


UNRELATED_FAULTS = [
    {},
    {"players": "lots"},
    {"players": "2"},
    {"guests": LIST},
    {"households": ["Nobody, Else"]},
    {"rules.move_seconds": "soon", "pace": "nonsense"},
    {"only": ["sign"], "spares": "-1", "labels": "avery-l7165", "paper": "letter"},
]


@pytest.mark.parametrize("values", UNRELATED_FAULTS, ids=str)
def test_the_invitation_needs_no_head_count_and_ignores_what_it_does_not_show(values):
    session, draft = Session("en", "US"), invitation_draft(values)
    answer = session.check(draft)
    assert (answer["ok"], answer["canInvite"], answer["problems"]) == (True, True, [])
    assert "8:00" in answer["event"]  # With nobody counted, the game is allowed an hour.
    session.draw(draft)
    assert pages(session.pdf) == pages(from_the_command(*EVENT_OPTIONS, "--only", "invitation"))
    assert session.check(draft | {"showsInvitation": False})["canInvite"]


FOUR = ["Ana", "Ben", "Cho", "Dev"]
IN_NEW_YORK = {"timezone": "America/New_York"}
# The form's values, and the rows that are ticked as joining by video.
PARTIES_OF_FOUR = [
    ({}, ["Ben"]),
    ({}, FOUR),
    ({"remote": ["all"]}, []),
    ({"preset": "secret-santa", "never": ["Ana: Ben"], "wishes": ["Ana: socks"], "households": ["Cho, Dev"]}, []),
    ({"preset": "left-right", "cast": FOUR[:3]}, []),
]


@pytest.mark.parametrize(("values", "remote"), PARTIES_OF_FOUR, ids=str)
def test_the_invitation_says_what_the_commands_does_and_its_link_has_no_names(values, remote):
    rows = [row | {"remote": row["name"] in remote} for row in rows_of(*FOUR)]
    session, draft = Session("en", "US", site=SITE), invitation_draft(values | IN_NEW_YORK, rows)
    settings = {"names": FOUR, **EVENT, **IN_NEW_YORK, **({"remote": remote} if remote else {}), **values}
    Path("party.toml").write_text("".join(f"{name} = {json.dumps(value)}\n" for name, value in settings.items()))
    text, link = session.text(draft, "invitation")["text"], session.guest_link(draft)["link"]
    assert text.strip() == run("text", "invitation", "party.toml").stdout.strip()
    assert link == run("text", "link", "party.toml", "--site", SITE).stdout.strip()
    assert ("New York" in text) == ("preset" not in values)
    session.draw(draft)
    assert pages(session.pdf) == pages(from_the_command("party.toml", "--only", "invitation", "--site", SITE))
    letters = link.partition("#")[2].partition("-")[2].replace("-", "")
    page = zlib.decompress(base64.b32decode(letters + "=" * (-len(letters) % 8))).decode()
    assert [name for name in [*FOUR, SOMEONE] if re.search(rf"\b{name}\b", page + text)] == []


@pytest.mark.parametrize("values", [{}, {"players": "lots"}, {"households": ["Nobody, Else"]}], ids=str)
def test_the_invitation_keeps_remote_play_whatever_is_wrong_with_the_players(values):
    draft = invitation_draft(values | IN_NEW_YORK | {"remote": ["Ben"]}, rows_of(*FOUR) if values else ())
    assert "New York" in Session("en", "US").text(draft, "invitation")["text"]


def test_the_review_of_a_guest_list_says_who_joins_by_video():
    guests = "Name,Attending?,Remote?\nAna,Yes,No\nBen,Yes,Yes\nCho,Yes,No"
    lines = Session("en", "US").check({"values": {"guests": guests}, "rows": [], "review": {}})["proposal"]["lines"]
    assert [line["name"] for line in lines if "joins by video" in line["reason"]] == ["Ben"]


def test_the_invitation_keeps_a_game_that_its_players_are_too_few_for():
    session = Session("en", "US")
    draft = invitation_draft({"players": "4", "variants": ["two-circles", "two-gifts"]})
    assert session.check(draft)["ok"]
    assert "two" in session.text(draft, "invitation")["text"]


def test_the_invitation_is_stopped_by_its_own_error():
    session, draft = Session("en", "US"), invitation_draft({"url": "not a link", "players": "lots"})
    answer = session.check(draft)
    assert (answer["ok"], answer["canInvite"], answer["event"]) == (False, False, "")
    assert [problem["field"] for problem in answer["problems"]] == ["url"]
    assert "refusal" in session.text(draft, "invitation")


@pytest.fixture
def ask_without_chinese_font(monkeypatch):
    """A function that sends one request to a page which has every font but the Chinese one, and returns the reply."""

    def font_if_fetched(name):
        if name == "DroidSansFallback":
            raise FileNotFoundError(name)
        return bundled_font(name)

    monkeypatch.setattr(supplies, "Machine", lambda: Machine(fonts=font_if_fetched))
    load_font.cache_clear()
    session = Session("en", "US")
    return lambda verb, unfetched="", **of: json.loads(session.ask(verb, json.dumps(of), unfetched, "en"))


def test_only_drawing_waits_for_a_font(ask_without_chinese_font):
    ask, wanted = ask_without_chinese_font, {"wanted": {"kind": "pack", "name": "DroidSansFallback"}}
    draft = {"values": {"title": "圣诞派对", "players": "20", "only": ["one-sheet"]}, "rows": [], "review": {}}
    answer = ask("check", draft=draft)["result"]
    assert (answer["ok"], answer["awaitsFont"], answer["lengths"]["steal"]) == (True, True, "55–70 min")
    assert [problem["field"] for problem in answer["problems"]] == ["budget"]
    assert "圣诞派对" in ask("text", draft=draft, which="invitation")["result"]["text"]
    assert ask("check", draft=draft, fetch=True) == ask("draw", draft=draft) == wanted

    failed = ask("check", unfetched="DroidSansFallback", draft=draft, fetch=True)["result"]
    assert (failed["ok"], failed["problems"][0]["canRetry"], failed["estimate"]) == (False, True, answer["estimate"])
    assert ask("check", draft=draft)["result"] == failed  # The error stays in view while the font is tried again.
    assert ask("check", draft=draft, fetch=True) == wanted


def test_the_invitation_waits_for_no_font_of_a_players_name(ask_without_chinese_font):
    draft = invitation_draft({}, rows_of("王芳", "Ben", "Cho"))
    assert not ask_without_chinese_font("check", draft=draft, fetch=True)["result"]["awaitsFont"]
    assert ask_without_chinese_font("draw", draft=draft)["result"]["count"] == "1 sheet"


FILE_STEMS = {
    "दिवाली पार्टी": "दिवाली-पार्टी",
    "งานปีใหม่": "งานปีใหม่",
    "கிறிஸ்துமஸ் விழா!": "கிறிஸ்துமஸ்-விழா",
    "ශ්\u200dරී": "ශ්රී",
    "Zoe\u0308’s Ọ̀sẹ̀": "zoës-ọ̀sẹ̀",
    "../a\\b\u202e: ❤️ 1️⃣": "a-b-1",
    "a" + "कि" * 40: "a" + "कि" * 24,
    "🎄 ☃️": "kit",
}


@pytest.mark.parametrize("title", FILE_STEMS)
def test_a_files_name_keeps_each_letters_marks(title):
    assert file_stem(title, fallback="kit") == FILE_STEMS[title]


SITE = "https://example.org/printkit/"
# Each edit, whether the guests' page shows it, and whether it moves their calendar event.
EDITS = {
    "place": ("The library", True, True),
    "start": ("8pm", True, True),
    "ends": ("11pm", True, True),
    "timezone": ("Europe/Berlin", True, True),
    "date": ("", True, True),
    "style": ("winter", True, False),
    "rules.freeze": ("2", True, False),
    "url": ("not a link", True, False),
    "paper": ("a4", False, False),
    "spares": ("1", False, False),
    "only": (["tags"], False, False),
}


@pytest.mark.parametrize("id", EDITS)
def test_a_sent_link_is_outdated_only_by_an_edit_to_what_it_shows(id):
    session, (value, is_shown, moves) = Session("en", "US", site=SITE), EDITS[id]
    sent = session.guest_link(invitation_draft({}))
    assert sent["link"] == run("text", "link", *EVENT_OPTIONS, "--site", SITE).stdout.strip()
    for shows_invitation in (True, False):
        memory = {"sentLink": sent["digest"], "showsInvitation": shows_invitation}
        answer = session.check(invitation_draft({id: value}) | memory)
        assert (answer["outdatedLink"], answer["hasEventMoved"]) == (sent["digest"] * is_shown, moves)
        assert session.check(invitation_draft({}) | memory)["outdatedLink"] == ""


@pytest.mark.parametrize("edit", [{"players": "20"}, {"pace": "leisurely"}], ids=str)
def test_a_new_estimate_of_the_games_end_does_not_outdate_a_sent_link(edit):
    session, values = Session("en", "US", site=SITE), {"players": "12"}
    sent = session.guest_link(invitation_draft(values))
    assert session.guest_link(invitation_draft(values | edit))["link"] != sent["link"]
    answer = session.check(invitation_draft(values | edit) | {"sentLink": sent["digest"]})
    assert (answer["ok"], answer["outdatedLink"], answer["hasEventMoved"]) == (True, "", False)


def test_a_link_that_was_sent_with_no_date_has_no_event_to_replace():
    session = Session("en", "US", site=SITE)
    digest = session.guest_link(invitation_draft({"date": ""}))["digest"]
    answer = session.check(invitation_draft({}) | {"sentLink": digest})
    assert (answer["outdatedLink"], answer["hasEventMoved"]) == (digest, False)


@pytest.mark.parametrize(("typed", "fixes"), [("Jan 23rd", 1), ("23. Januar", 1), ("the last Friday", 0), ("12/11", 0)])
def test_invite_warns_of_a_date_that_gives_no_calendar_event(typed, fixes):
    session, draft = Session("en", "US"), invitation_draft({"date": typed})
    answer = session.check(draft)
    (warning,) = answer["problems"]
    assert (answer["ok"], warning["level"], warning["field"], len(warning["fixes"])) == (True, "warning", "date", fixes)
    assert "Add to calendar" in warning["message"]
    assert session.check(draft | {"showsInvitation": False})["problems"] == []
    for fix in warning["fixes"]:
        cured = session.check(invitation_draft(fix["change"]))
        assert (cured["problems"], "January 23" in cured["event"]) == ([], True)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [("Jan 23rd", date(2028, 1, 23)), ("1 December", date(2027, 12, 1)), ("Friday, Jan 23", None), ("Feb 30", None)],
)
def test_a_date_with_no_year_is_the_next_such_day(typed, expected):
    assert next_date_like(typed, today=date(2027, 12, 1)) == expected


@pytest.mark.parametrize("site", [SITE, "http://localhost:8000/", "http://192.168.1.5/"])
def test_the_page_prints_codes_only_to_its_own_public_address(site):
    session, draft = Session("en", "US", site=site), invitation_draft({})
    assert session.check(draft)["isSitePrivate"] == (site != SITE)
    assert session.guest_link(draft)["link"].startswith(f"{site}guest/#")
    session.draw(draft)
    options = ["--site", SITE] if site == SITE else []
    assert session.pdf == from_the_command(*EVENT_OPTIONS, "--only", "invitation", *options)
    assert "site" not in tomllib.loads(session.save(draft)["text"])["print"] | session.share(draft, False)["values"]


def test_the_page_takes_no_site_from_a_party_file():
    opened = Host().open('title = "Theirs"\n[print]\nsite = "https://example.net/theirs/"')
    assert opened["values"] == {"title": "Theirs", "language": "en"}

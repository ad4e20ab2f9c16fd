"""The guest page, with links that printkit wrote: what it shows, what it fetches, and the QR codes that lead to it."""

import gzip
import re
from pathlib import Path
from urllib.parse import urljoin

import icalendar
import pytest
import zxingcpp
from driving import DESKTOP, PHONE
from guest_visit import FULL_PARTY, Guest, from_command, hash_of
from helpers import cases, pictures
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect
from test_access import violations

from printkit.kit.styles import STYLES
from printkit.plain_text import tidy
from web.builder.paths import SITE

MOST_GZIPPED_BYTES = 150_000
OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll(".sheet")]
    .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className)"""
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button")]
    .filter((target) => target.offsetWidth < 44 || target.offsetHeight < 44).map((target) => target.textContent)"""
AWKWARD_PIECES = [
    *("<script>alert(1)</script>", "<img src=x onerror=alert(1)>", "</p>", "<!--", "&amp;", "{{ 7 * 7 }}", "{accent}"),
    *("javascript:alert(1)", "[a](b)", "**b**", "$&", "%3C", "\\n", "\\", '"', "'", ";", ",", "#", "END:VEVENT"),
    *("\u202e", "\n", " ", "مرحبا", "שלום", "नमस्ते", "派对", "👩‍👩‍👧", "e\u0301"),
]
HOSTS_TEXT = st.lists(st.sampled_from(AWKWARD_PIECES) | st.text(max_size=8), min_size=1, max_size=6).map("".join)


@pytest.fixture
def guest(visit, host):
    return Guest(visit(f"{host.address}guest/", timezone_id="America/New_York").page)


def test_a_guest_sees_all_that_the_host_said(guest):
    guest.open(hash_of(**FULL_PARTY))
    assert (guest.heading(), guest.page.title()) == ("White Elephant", FULL_PARTY["title"])
    assert guest.texts("h2") == [
        "When",
        "Where",
        "What to bring",
        "How to reply",
        "More about the party",
        "How we play",
    ]
    shown = " ".join(guest.texts("main p"))
    for text in (
        "Friday, December 17, 2027",
        "6:00pm",
        "14 Maple Street",
        "Ana and Ben",
        "$20–30",
        "There will be soup",
    ):
        assert text in shown
    assert "steal" in " ".join(guest.texts(".rules li")) and "Say it twice" not in shown
    assert guest.links() == [("ana@example.org", "mailto:ana@example.org"), (FULL_PARTY["url"], FULL_PARTY["url"])]
    assert guest.texts(".own-time") == []

    guest.page.keyboard.press("Tab")
    with guest.page.expect_download():
        guest.page.keyboard.press("Enter")
    expect(guest.page.get_by_role("status")).to_contain_text("If no file appears")
    guest.page.emulate_media(media="print")
    expect(guest.page.get_by_role("button")).to_have_count(0)


def test_a_guest_abroad_gets_their_own_language_first_and_their_own_time(visit, host):
    link = f"{host.address}guest/{hash_of(**FULL_PARTY, also_in='de')}"
    guest = Guest(visit(link, locale="de-DE", timezone_id="Europe/Berlin", viewport=PHONE).page)
    german, english = guest.page.locator("article").first, guest.page.locator("article").last
    expect(german).to_have_attribute("lang", "de")
    expect(guest.page.locator("html")).to_have_attribute("lang", "de")
    expect(german.locator(".own-time")).to_have_text(re.compile(r"Beginn in deiner Zeitzone Sa.* 18\. Dez.* 0?0:00"))
    assert german.locator("h2").all_text_contents()[:2] == ["Wann", "Wo"]
    guest.page.get_by_role("button", name="Read in English").click()
    expect(english).to_be_focused()
    expect(english.get_by_role("heading", name="White Elephant")).to_be_in_viewport()
    assert guest.page.url == link

    guest.open(hash_of(**FULL_PARTY | {"timezone": None}))
    assert guest.texts(".own-time") == []


def test_any_hosts_text_comes_through_as_text(guest):
    def tags():
        return guest.page.locator("body *:not(img, a, a *)").evaluate_all("(all) => all.map((one) => one.tagName)")

    def open_with(text):
        own_words = dict.fromkeys(("title", "host", "bring", "reply_to", "note", "extra_rule"), text)
        # The lines of a place are joined with commas, so it gets the text on one line.
        guest.open(hash_of(**FULL_PARTY | own_words | {"place": tidy(text)}))

    open_with("Plain words")
    usual_tags = tags()

    @settings(max_examples=40, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
    @given(HOSTS_TEXT)
    def check(text):
        typed = f"A {text} z"  # Without letters at its ends, a sentence may trim or capitalise it.
        open_with(typed)
        assert tags() == usual_tags
        for part in (".party-title", ".where", ".host", ".bring", ".reply", ".note", ".rules"):
            assert tidy(typed) in tidy(guest.texts(part)[0]), part

    check()


def test_the_calendar_file_holds_the_same_event_as_the_commands(guest):
    long_words = {"title": "Ünal’s; 🎁, \\ " * 9, "place": "1 High St\nLeeds; UK", "note": "One, two\n\nThree"}
    parties = [
        FULL_PARTY,
        FULL_PARTY | long_words | {"also_in": "fr", "url": "https://example.org/fête?a=1,2;3"},
        FULL_PARTY | {"timezone": None, "title": None, "language": "es", "url": "https://example.org"},
        {"date": "2027-12-31", "preset": "pakkeleg"},
    ]
    for party in parties:
        guest.open(hash_of(**party))
        (ours,) = icalendar.Calendar.from_ical(guest.calendar_file()).events
        (commands,) = icalendar.Calendar.from_ical(from_command("text", "calendar", **party)).events
        # The two descriptions word their opening and their link differently.
        description = ours.pop("DESCRIPTION")
        del commands["DESCRIPTION"]
        assert ours.to_ical() == commands.to_ical()
        assert all(text in description for text in guest.texts(".line, .note, .host"))
    guest.open(hash_of(date="some time soon"))
    expect(guest.page.get_by_role("button")).to_have_count(0)


def test_every_style_suits_everyone_at_every_width(guest):
    awkward = {"title": "W" * 150, "place": "شارع النيل ١٢", "note": "🎁" * 90, "reply_to": "a@b.co", "also_in": "de"}
    links = [hash_of(**FULL_PARTY | awkward, style=style, accent="#ffff66") for style in STYLES]
    for link_hash in (*links, hash_of(), "#", "#1-CUT"):
        guest.open(link_hash)
        for window in (DESKTOP, PHONE):
            guest.page.set_viewport_size(window)
            assert guest.page.evaluate(OVERFLOWING) + guest.page.evaluate(SMALL_TARGETS) == [], window
        assert violations(guest.page) == []


def test_it_is_small_and_fetches_and_keeps_nothing_but_its_own_files(visit, host):
    heaviest = max(STYLES, key=lambda style: (SITE / "guest" / f"art-{style}.json").stat().st_size)
    opened = visit(address=None)
    page, addresses, complaints = opened.page, [], []
    page.on("request", lambda request: addresses.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.goto(f"{host.address}guest/{hash_of(**FULL_PARTY | {'note': 'Flat 3'}, style=heaviest, accent='#6633cc')}")
    expect(page.locator(".elephant img")).to_have_attribute("src", re.compile("%236633cc"))
    page.evaluate("document.fonts.ready.then(() => null)")

    names = {address.removeprefix(f"{host.address}guest/") for address in addresses if not address.startswith("data:")}
    files = [SITE / "guest" / (name or "index.html") for name in names | {"icon.svg"}]
    assert {file.suffix for file in files} == {".html", ".json", ".ttf", ".svg"}
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) <= MOST_GZIPPED_BYTES
    assert (opened.stored(), page.evaluate("navigator.serviceWorker.getRegistrations()"), complaints) == ({}, [], [])

    preview = page.locator("[property='og:image']").get_attribute("content")
    assert page.request.get(urljoin(page.url, preview)).body().startswith(b"\x89PNG")
    page.get_by_role("link", name="Licences").click()
    expect(page.locator("body")).to_contain_text("The Fraunces Project Authors")


def test_the_text_waits_for_no_font_or_drawing(visit, host):
    page = visit(address=None).page
    held = []
    page.route(re.compile(r"\.(ttf|json)$"), lambda route: held.append(route))
    page.goto(f"{host.address}guest/{hash_of(**FULL_PARTY)}", wait_until="commit")
    expect(page.get_by_text(FULL_PARTY["place"])).to_be_visible()
    assert page.evaluate("[...document.fonts].every((font) => font.display === 'swap')")
    for route in held:
        route.abort()
    expect(page.locator(".garland")).to_be_hidden()


def test_stored_links_still_open(guest):
    for stored in cases("guest-links.json"):
        guest.open("#" + stored["link"].partition("#")[2])
        holds, shown = stored["holds"], tidy(" ".join(guest.texts("h1, main p")))
        for words in holds["words"]:
            for field in words.keys() - {"lang", "summary"}:
                text = words[field] if isinstance(words[field], str) else " ".join(words[field])
                assert tidy(text) in shown, stored["name"]
        targets = {address["href"] for address in holds.get("addresses", [])} | {holds.get("url")} - {None}
        assert {target for _, target in guest.links()} == targets
        if "event" in holds:
            assert holds["event"]["start"].encode() in guest.calendar_file()


def test_the_printed_codes_lead_to_this_party(visit, host):
    party = FULL_PARTY | {"url": None, "players": 14}
    from_command("make", "--only=invitation", "--only=timing", **party, site=host.address, output="kit.pdf")
    sheets = pictures(Path("kit.pdf").read_bytes(), 200)
    links = [code.text for sheet in sheets for code in zxingcpp.read_barcodes(sheet)]
    play_link, invitation_link = sorted(links, key=lambda link: "guest/" in link)

    guest = Guest(visit(invitation_link).page)
    expect(guest.page.locator(".party-title")).to_have_text(FULL_PARTY["title"])
    expect(guest.page.locator(".where")).to_contain_text(FULL_PARTY["place"])

    hosts_phone = visit(play_link, viewport=PHONE)
    expect(hosts_phone.page.locator("[aria-current]")).to_contain_text("Play")
    expect(hosts_phone.page.get_by_text(FULL_PARTY["title"]).first).to_be_visible()
    expect(hosts_phone.field("Players")).to_have_value("14")

    # The host's own page has a service worker, which must leave the guest page alone.
    hosts_phone.page.wait_for_function("() => navigator.serviceWorker.controller !== null")
    assert not hosts_phone.page.goto(invitation_link).from_service_worker
    expect(hosts_phone.page.locator(".party-title")).to_have_text(FULL_PARTY["title"])

"""The guest page's handling of links that were mangled on the way, or that printkit never wrote."""

import icalendar
import pytest
from guest_visit import Guest, forged_hash, packed_hash
from playwright.sync_api import expect

CUT_SHORT, NEWER, TOO_LONG = "This link was cut short", "This invitation needs a newer page", "This link is too long"
ALL_DAY = {"uid": "1", "start": "20271217", "end": "20271218"}


@pytest.fixture
def guest(visit, host):
    return Guest(visit(f"{host.address}guest/").page)


def test_a_link_opens_whatever_an_app_put_round_it_and_a_bad_one_says_why(guest):
    assert guest.heading() == "Invitations open here"
    whole = forged_hash()
    start, end = whole[:20], whole[20:]
    mangled = [whole + ending for ending in (".", ").", "]", "=", "%3D%3D", "%E2%80%9D", "?from=chat")]
    mangled += [whole.lower(), whole.replace("-", "%2D"), f"{start}%0D%0A{end}", f"{start}-{end}"]
    headings = dict.fromkeys(mangled, "Forged")
    headings |= {whole[:length]: CUT_SHORT for length in (2, 3, 4, 40, len(whole) - 8, len(whole) - 1)}
    headings |= {start + end[1:]: CUT_SHORT, "#top": CUT_SHORT, "#": "Invitations open here"}
    headings |= {whole.replace("#1-", "#2-"): NEWER, whole.replace("#1-", "#vote1-"): NEWER}
    headings |= {packed_hash(text): CUT_SHORT for text in ("null", "[]", "{", '{"words": []}', '{"words": [1]}')}
    headings |= {forged_hash(words): CUT_SHORT for words in ({"lang": '"><b>'}, {"title": {}}, {"rules": "one"})}
    headings |= {forged_hash(event=ALL_DAY | {"end": "20271218\r\nATTENDEE:x"}): CUT_SHORT}
    headings |= {forged_hash({"note": "a" * 20_000_000}): TOO_LONG, whole + "-" * 200_000: TOO_LONG}
    headings |= {forged_hash({"rules": ["a"] * 501}): TOO_LONG, forged_hash({"later": 1}, later=2): "Forged"}
    for link_hash, heading in headings.items():
        guest.open(link_hash)
        assert guest.heading() == heading, link_hash[:200]


def test_only_plain_addresses_become_links_and_each_shows_where_it_leads(guest):
    refused = [
        "javascript:alert(1)",
        " JaVa\nScRiPt:alert(1)",
        "data:text/html,hello",
        "blob:https://example.org/1",
        "sms:5550100",
        "//example.org",
        "../",
        "https://bank.example@other.example/",
        "tel:*21*5550100%23",
    ]
    for href in refused:
        guest.open(forged_hash({"note": "Go here"}, url=href, addresses=[{"text": "here", "href": href}]))
        assert (guest.links(), guest.texts(".note")) == ([], ["Go here"]), href
    linked = [
        ("Example.org/a", "https://example.org/a", "Example.org/a"),
        ("+1 (555) 010-0199", "tel:+15550100199", "+1 (555) 010-0199"),
        ("ana@example.org", "mailto:ana@example.org?bcc=eve@example.org", "ana@example.org"),
        ("ana@example.org", "mailto:eve@example.org", "ana@example.org (eve@example.org)"),
        ("555 0100", "tel:9005550100", "555 0100 (9005550100)"),
        ("https://bank.example", "https://other.example/", "https://bank.example (https://other.example/)"),
        ("bücher.example", "https://xn--bcher-kva.example/", "bücher.example (https://xn--bcher-kva.example/)"),
    ]
    for text, href, shown in linked:
        guest.open(forged_hash({"note": f"Try {text}."}, addresses=[{"text": text, "href": href}, {"href": href}]))
        assert guest.links() == [(shown, href.partition("?")[0])]


def test_a_forged_style_colour_or_calendar_event_adds_nothing(guest):
    def look():
        expect(guest.page.locator(".cover img")).to_have_count(2)
        return guest.page.locator("html").get_attribute("style"), guest.page.locator("main").inner_html()

    guest.open(forged_hash())
    usual = look()
    for forged in ("__proto__", "../index", "red;background:url(x)", '#112233"/><script>'):
        guest.open(forged_hash(style=forged, accent=forged))
        assert look() == usual, forged

    injection = "a\r\nEND:VEVENT\rBEGIN:VEVENT\nATTENDEE:x\x00"
    words = {"title": injection, "place": injection, "note": injection + "🎁" * 60}
    guest.open(forged_hash(words, url=f"https://example.org/{injection}", event=ALL_DAY | {"uid": injection}))
    file = guest.calendar_file()
    (event,) = icalendar.Calendar.from_ical(file).events
    assert set(event) == {"SUMMARY", "DTSTART", "DTEND", "DTSTAMP", "UID", "DESCRIPTION", "LOCATION"}
    assert event["SUMMARY"] == "a\nEND:VEVENT\nBEGIN:VEVENT\nATTENDEE:x "
    assert all(len(line) <= 75 and line.decode().isprintable() for line in file.split(b"\r\n"))


@pytest.mark.parametrize(
    "options", [{"script": "delete window.DecompressionStream"}, {"java_script_enabled": False}], ids=["old", "off"]
)
def test_a_browser_that_cannot_open_the_link_is_told_so(visit, host, options):
    page = visit(f"{host.address}guest/{forged_hash()}", **options).page
    expect(page.get_by_text("This invitation needs JavaScript, and Safari 16.4")).to_be_visible()
    expect(page.locator("[lang=de]")).to_contain_text("Diese Einladung braucht JavaScript")

"""The guest page with the two kinds of link that hold names: a draw's private link, and a game's results."""

import re

import pytest
from drawn_kits import LONGEST_WISH, NAMES, PARTY, drawn, links_of, pairs_of, pdf_of
from driving import DESKTOP, PHONE
from guest_visit import PUBLIC_SITE, Guest
from helpers import cases, pictures
from playwright.sync_api import expect
from preflight import scan
from test_access import violations
from test_guest_page import OVERFLOWING, SMALL_TARGETS

from printkit.words.guest_link import ListsPage, TitledList, pack_lists_link

MARKUP = "<img src=x onerror=alert(1)> R&D {{ x }}"
CUT_SHORT = "This link was cut short"


@pytest.fixture
def guest(visit, host):
    return Guest(visit(f"{host.address}guest/", viewport=PHONE).page)


def hash_in(link):
    return "#" + link.partition("#")[2]


def results_hash(*lists, **fields):
    """Return the hash of a link to results that have these lists, each given as a title and its items."""
    titled = tuple(TitledList(title, tuple(items)) for title, items in lists)
    return hash_in(pack_lists_link("", ListsPage("winter", "en", "Results", titled, **fields)))


def check_it_suits_everyone(guest):
    for window in (DESKTOP, PHONE):
        guest.page.set_viewport_size(window)
        assert guest.page.evaluate(OVERFLOWING) + guest.page.evaluate(SMALL_TARGETS) == [], window
    assert violations(guest.page) == []


def test_a_recipient_is_nowhere_on_the_page_until_the_giver_taps(guest):
    wishes = [f"{name}: {MARKUP}" for name in NAMES]
    prepared = drawn(**PARTY, wishes=wishes, note="Soup at six.", site=PUBLIC_SITE, updated=["Farah"])
    links, pairs, page = links_of(prepared), pairs_of(prepared), guest.page

    def names_in(document):
        return {name for name in NAMES if re.search(rf"\b{name}\b", document)}

    guest.open(hash_in(links["Farah"]))
    assert (guest.heading(), page.title(), guest.texts(".note")) == ("Secret Santa", "Maple Street", ["Soup at six."])
    assert names_in(page.inner_html("body")) == {"Farah"} and "R&D" not in page.inner_text("body")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert (guest.texts(".recipient"), guest.texts(".wishes")) == ([pairs["Farah"]], [MARKUP])
    assert names_in(page.inner_html("body")) == {"Farah", pairs["Farah"]}
    expect(page.locator(".update")).to_contain_text("Update 2")
    calendar = guest.calendar_file().decode()
    assert "DTSTART:20271224T180000" in calendar and names_in(calendar) == set() and "#draw" not in calendar
    page.get_by_role("button", name="Hide it again").click()
    assert names_in(page.inner_html("body")) == {"Farah"}

    page.locator(".wrapping").click()
    assert guest.texts(".recipient") == [pairs["Farah"]]
    guest.open(hash_in(links["Gus"]))  # A phone that is passed on starts hidden again.
    assert names_in(page.inner_html("body")) == {"Gus"}
    page.get_by_role("button", name="Show who I drew").click()
    assert (guest.texts(".recipient"), guest.texts(".update")) == ([pairs["Gus"]], [])
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0

    guest.open(hash_in(links["Gus"])[:300])
    assert guest.heading() == CUT_SHORT


def test_a_sealed_slips_code_opens_in_the_kits_language_with_room_for_long_words(guest):
    names = ["W" * 100, "لَيْلَى", "Maximiliane Freifrau von Hohenzollern-Sigmaringen"]
    settings = {"language": "de", "style": "plain", "accent": "#ffff66", "sealed": True, "only": ["slips"]}
    prepared = drawn(names, **settings, wishes=[f"{names[0]}: {LONGEST_WISH}"], updated=names, site=PUBLIC_SITE)
    (sheet,) = pictures(pdf_of(prepared), 200)
    shown = {}
    for code in scan(sheet.convert("L")):
        guest.open(hash_in(code))
        guest.page.get_by_role("button", name="Wen habe ich gezogen?").click()
        guest.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
        shown[guest.texts(".giver")[0]] = guest.texts(".recipient")[0]
        check_it_suits_everyone(guest)
    assert shown == pairs_of(prepared)


def test_results_show_every_row_of_every_list_as_text(guest):
    rows = [f"Player {number}\nGift {number} (mug)" for number in range(2000)]
    guest.open(results_hash(("Who has what", rows)))
    assert guest.page.get_by_role("listitem").count() == 2000

    awkward = [f"{MARKUP}\n{MARKUP}", "W" * 100 + "\n" + "W" * 60, "لَيْلَى\nGift 3"]
    lists = ("Who has what", awkward), ("Left over", []), ("Who posts what", ["Nothing to post"])
    guest.open(results_hash(*lists, title="Maple Street", note="This has names in it."))
    assert (guest.heading(), guest.page.title()) == ("Results", "Results · Maple Street")
    assert guest.texts("h2") == ["Who has what", "Who posts what"]
    assert guest.texts(".entry") == [*"\n".join(awkward).split("\n"), "Nothing to post"]
    assert guest.texts(".small-print") == ["This has names in it."]
    check_it_suits_everyone(guest)

    guest.open(results_hash(*lists)[:-20])
    assert guest.heading() == CUT_SHORT


def test_stored_links_with_names_still_open(guest):
    for stored in cases("named-links.json"):
        guest.open(hash_in(stored["link"]))
        if "#draw" in stored["link"]:
            guest.page.locator(".wrapping").click()
        shown = guest.page.locator("main").text_content()
        assert [text for text in stored["shows"] if text not in shown] == [], stored["name"]

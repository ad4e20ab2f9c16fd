"""Scanning a timing card's QR code on the device that has its party."""

from playwright.sync_api import expect
from test_site_codes import codes

from web.chromium import PUBLIC_HOST

PARTY = (
    "title=Book Club 🎁&budget=20 to 30 dollars&start=7.30pm&style=winter&rules.freeze=2&names=Ana&names=Ben&names=Cho"
)


def scan(at, link):
    """Open a link in a page that loads afresh, as a camera does, and wait until the page has dealt with it."""
    at.page.goto("about:blank")
    at.page.goto(link)
    at.page.wait_for_function("() => history.state !== null")


def test_a_hosts_own_code_opens_her_whole_party_until_its_game_changes(visit, host):
    site = host.address.replace("127.0.0.1", PUBLIC_HOST).replace("localhost", PUBLIC_HOST)
    at = visit(f"{site}#{PARTY}&names=Dev")
    at.fill({"How to reply": "Ring the bell"})
    (code,) = (link for link in codes(at.download()) if "#play&" in link)
    stored = {key: text for key, text in at.stored().items() if "Ring the bell" in text}
    assert stored

    scan(at, code)
    expect(at.page).to_have_url(f"{site}#play")
    assert stored.items() <= at.stored().items()

    at.run_game()
    at.page.locator("#board").get_by_role("button", name="Start", exact=True).click()
    expect(at.page.get_by_label("Whose move")).to_be_visible()
    at.page.go_back()
    scan(at, code)
    at.run_game()
    expect(at.page.get_by_label("Whose move")).to_be_visible()
    assert stored.items() <= at.stored().items()
    at.page.go_back()

    at.page.goto(f"{site}#title=Office&players=20")
    expect(at.field("Players")).to_have_value("20")
    at.page.goto(code)
    expect(at.page).to_have_url(f"{site}#play")
    expect(at.field("How to reply")).to_have_value("Ring the bell")

    at.fill({"Strict": True})
    scan(at, code)
    expect(at.page).to_have_url(code)
    expect(at.field("How to reply")).to_have_value("")
    at.button("Go back to the party you had").first.click()
    expect(at.field("How to reply")).to_have_value("Ring the bell")

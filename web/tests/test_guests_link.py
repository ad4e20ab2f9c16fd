"""The guests' link as the host's page gives it, and the QR codes that lead from its PDFs back to the party."""

from playwright.sync_api import expect
from test_site_codes import codes

from web.chromium import PUBLIC_HOST

SEND_THE_NEW_ONE = "Send your guests the new one"


def test_the_codes_on_an_invitation_and_a_timing_card_open_this_party_in_a_fresh_browser(visit, host):
    site = host.address.replace("127.0.0.1", PUBLIC_HOST).replace("localhost", PUBLIC_HOST)
    at = visit(f"{site}#title=Book Club&place=The library&players=9&preset=strict&only=timing&site=example.org")
    (play_link,) = codes(at.download())
    assert PUBLIC_HOST not in at.download("Save party file").decode()
    at.go_to("invite")
    (guest_link,) = codes(at.download("Download PDF"))
    assert guest_link.startswith(f"{site}guest/#")
    assert play_link.startswith(f"{site}#play&")

    guest = visit(guest_link)
    expect(guest.page.locator("body")).to_contain_text("Book Club")
    expect(guest.page.locator("body")).to_contain_text("The library")
    phone = visit(play_link)
    expect(phone.button("Run the game")).to_be_visible()
    expect(phone.field("Players")).to_have_value("9")
    phone.go_to("print")
    expect(phone.page.get_by_role("radio", name="Strict")).to_be_checked()


def test_the_host_is_told_to_send_a_new_link_for_as_long_as_the_sent_one_is_outdated(visit):
    at = visit()
    reminder = at.page.get_by_text(SEND_THE_NEW_ONE)
    at.go_to("invite")
    at.fill({"Title": "Book Club", "Place": "The library"})
    assert codes(at.download("Download PDF")) == []  # No guest could open a page on this computer.
    at.button("Copy the guests’ link").click()
    first_link = at.copied()
    at.fill({"Paper": "A4"})
    expect(reminder).to_have_count(0)

    at.fill({"Place": "The pub"})
    expect(reminder.first).to_be_visible()
    at.page.reload()
    expect(reminder.first).to_be_visible()
    at.fill({"Place": "The library"})
    expect(reminder).to_have_count(0)

    at.fill({"Date": "2031-12-17"})
    expect(reminder.first).not_to_contain_text("calendar event")
    at.button("Copy the guests’ link").click()
    expect(reminder).to_have_count(0)
    at.fill({"Date": "2031-12-18"})
    expect(reminder.first).to_contain_text("delete the old calendar event")
    at.button("Copy the guests’ link").click()
    assert at.copied() != first_link
    expect(reminder).to_have_count(0)

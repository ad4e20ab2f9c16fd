"""The invitation as a picture and as a calendar event, and a kit that is opened again."""

import io

import preflight
from driving import pdf_from_command
from helpers import URL, run
from PIL import Image
from playwright.sync_api import expect

PARTY = ["--title", "Book Club", "--date", "2099-12-18", "--start", "7:30pm", "--url", URL]


def test_a_kit_opens_as_its_party_and_gives_the_same_kit(at):
    names = [word for name in ("Ana +1", "Ben", "Chloé") for word in ("--name", name)]
    pdf = pdf_from_command(*PARTY, *names, "--rule", "order=list", "--style", "winter", "--paper", "a4")
    at.drop("kit.pdf", pdf)
    expect(at.page.get_by_text("Opened kit.pdf.").first).to_be_visible()
    assert at.rows() == ["Ana +1", "Ben", "Chloé"]
    assert at.download() == pdf


def test_the_invitation_as_a_picture_and_as_an_event(at):
    at.choose("party", "kit.pdf", pdf_from_command(*PARTY, "--players", 12))
    at.go_to("invite")
    picture = Image.open(io.BytesIO(at.download("Invitation as a picture")))
    assert (picture.format, picture.width, preflight.scan(picture.convert("L"))) == ("PNG", 1440, [URL])
    zone = at.page.evaluate("Intl.DateTimeFormat().resolvedOptions().timeZone")
    assert (
        at.download("Calendar event")
        == run("text", "calendar", *PARTY, "--players", 12, "--timezone", zone).stdout_bytes
    )


def test_the_host_sees_the_events_times_in_the_browsers_zone_before_sending_it(visit):
    host = visit(timezone_id="America/Denver")
    host.go_to("invite")
    host.fill({"Date": "December 18, 2099", "Guests arrive": "6-9", "How to reply": "ana@example.org"})
    shown = host.page.locator(".calendar-event")
    expect(shown).to_contain_text("Friday, December 18, 2099, all day")
    host.problems("arrive").get_by_role("button").first.click()
    expect(shown).to_contain_text("Friday, December 18, 2099, from 6:00pm to 9:00pm (America/Denver)")
    expect(host.field("Time zone")).to_have_value("America/Denver")
    assert 'timezone = "America/Denver"' in host.download("Save party file").decode()
    # Comparing two zones takes their rules, which come with the calendar's library.
    host.fill({"Guests arrive": "6-9pm ET", "Time zone": "America/Toronto"})
    assert b"DTSTART:20991218T230000Z" in host.download("Calendar event")
    host.page.reload()
    host.unfold()
    expect(host.field("How to reply")).to_have_value("ana@example.org")


def test_an_event_with_no_date_says_where_to_give_one(at):
    at.go_to("invite")
    at.button("Calendar event").click()
    expect(at.page.get_by_text("A calendar event needs the party").first).to_contain_text("Pick it under")

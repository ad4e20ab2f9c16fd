"""The invitation as a picture and as a calendar event, and a kit that is opened again."""

import io

import preflight
from driving import from_the_command
from helpers import URL, run
from PIL import Image
from playwright.sync_api import expect

PARTY = ["--title", "Book Club", "--date", "2099-12-18", "--start", "7:30pm", "--url", URL]


def test_a_kit_opens_as_its_party_and_gives_the_same_kit(at):
    names = [word for name in ("Ana +1", "Ben", "Chloé") for word in ("--name", name)]
    pdf = from_the_command(*PARTY, *names, "--rule", "order=list", "--style", "winter", "--paper", "a4")
    at.drop("kit.pdf", pdf)
    expect(at.page.get_by_text("Opened kit.pdf.").first).to_be_visible()
    assert at.rows() == ["Ana +1", "Ben", "Chloé"]
    assert at.download() == pdf


def test_the_invitation_as_a_picture_and_as_an_event(at):
    at.choose("party", "kit.pdf", from_the_command(*PARTY, "--players", 12))
    picture = Image.open(io.BytesIO(at.download("Invitation as a picture")))
    assert (picture.format, picture.width, preflight.scan(picture.convert("L"))) == ("PNG", 1440, [URL])
    assert at.download("Calendar event") == run("text", "calendar", *PARTY).stdout_bytes


def test_an_event_with_no_date_says_where_to_give_one(at):
    at.button("Calendar event").click()
    expect(at.page.get_by_text("A calendar event needs the party").first).to_contain_text("Pick it under")

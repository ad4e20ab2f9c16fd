import subprocess
import sys
from pathlib import Path

import icalendar
import preflight
import pypdfium2
import pytest
from helpers import URL, run, text
from PIL import Image

import printkit
from printkit import api

DAY = {"date": "2099-12-18", "players": 12}


def event(also_in=None, **settings):
    calendar = printkit.text(printkit.plan(**DAY | settings), "calendar", also_in=also_in)
    assert all(len(line.encode()) <= 75 and "\n" not in line for line in calendar.split("\r\n"))
    (only,) = icalendar.Calendar.from_ical(calendar).events
    return only


def test_the_invitation_as_a_picture():
    for _ in range(2):  # the second replaces the first
        result = run("make", "--only", "invitation", "--url", URL, "-o", "Invite.PNG")
        assert (result.exit_code, "as a picture" in result.stdout) == (0, True)
    picture = Image.open("Invite.PNG")
    assert (picture.format, picture.width) == ("PNG", 1440)
    assert preflight.scan(picture.convert("L")) == [URL]


@pytest.mark.parametrize("more", [{}, {"also_in": "fr"}, {"large_print": True, "note": "Soup and bread. " * 25}])
def test_the_picture_has_all_of_the_invitation_in_type_that_a_phone_can_show(more):
    party = {**DAY, "title": "Book Club", "place": "12 Maple Street", "rsvp_by": "2099-12-11", "url": URL, **more}
    prepared = api.prepare({**party, "budget": "$20", "only": "invitation"}, {})
    pdf = api.draw_for_a_phone(prepared)
    assert sorted(text(pdf).split()) == sorted(text(api.render_kit(prepared).pdf).split())
    (page,) = pypdfium2.PdfDocument(pdf)
    on_a_small_phone = 360 / page.get_width()
    assert min(glyph.size for glyph in preflight.glyphs(page.get_textpage())) * on_a_small_phone >= 13


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        (["make", "--players", 12, "-o", "kit.png"], "--only invitation"),
        (["make", "--only", "invitation", "-o", "invite.jpg"], "invite.png"),
        (["make", "--only", "invitation-cards", "-o", "cards.png"], "cards.pdf"),
        (["make", "--only", "invitation", "-o", "party.ics"], "printkit text calendar"),
        (["make", "--only", "invitation", "-o", "invite.DOCX"], "invite.pdf"),
        (["init", "kit.pdf", "--players", 12], "kit.toml"),
        (["guests", "-", "-o", "list.xlsx"], "list.csv"),
    ],
)
def test_no_file_is_written_under_another_formats_name(arguments, hint):
    result = run(*arguments, input="Ana\nBen\nCho\n")
    assert (result.exit_code, hint in result.stderr, list(Path().iterdir())) == (2, True, [])


def test_the_picture_has_no_lines_to_write_on():
    assert "Where" not in text(api.draw_for_a_phone(api.prepare({"only": "invitation"}, {})))


def test_the_picture_never_replaces_the_logo():
    Image.new("RGB", (600, 600)).save("logo.png")
    before = Path("logo.png").read_bytes()
    assert run("make", "--only", "invitation", "--logo", "logo.png", "-o", "logo.png").exit_code == 2
    assert Path("logo.png").read_bytes() == before


def test_the_event_keeps_the_hosts_text_as_text():
    typed = {"title": "R&D; a, b \\n 🎁" * 8, "place": "END:VEVENT", "note": "Soup.\nBEGIN:VALARM", "url": URL}
    found = event(also_in="es", **typed)
    assert [found[key] for key in ("SUMMARY", "LOCATION", "URL")] == [typed["title"], typed["place"], URL]
    assert found["DESCRIPTION"] == printkit.text(printkit.plan(**DAY, **typed), "invitation", also_in="es")


def test_an_event_keeps_its_id_until_the_invitation_changes():
    assert event().uid == event().uid != event(start="7pm").uid


def test_the_command_needs_no_head_count():
    result = run("text", "calendar", "--date", DAY["date"])
    assert result.stdout_bytes == printkit.text(printkit.plan(**DAY), "calendar").encode()


@pytest.mark.parametrize("day", ["", "the last Friday", "12/11/2099", "December 18", "9999-12-31"])
def test_an_event_needs_a_date_that_was_understood(day):
    result = run("text", "calendar", "--date", day)
    assert (result.exit_code, result.stdout, "such as --date 20" in result.stderr) == (2, "", True)
    with pytest.raises(printkit.InvalidParty, match="calendar event needs"):
        printkit.text(printkit.plan(players=12, date=day), "calendar")


def test_a_plain_kit_loads_none_of_these_libraries():
    command = [sys.executable, "-X", "importtime", "-m", "printkit", "make", "--players", "12"]
    imported = {
        line.split()[-1] for line in subprocess.run(command, capture_output=True, text=True).stderr.splitlines() if line
    }
    assert "reportlab" in imported
    assert not imported & {"pypdf", "pypdfium2", "icalendar"}

"""Guest lists and logos."""

import io
from pathlib import Path

import pypdf
import pytest
from driving import from_the_command
from helpers import CASES, check, image_file, pages, workbook
from PIL import Image
from playwright.sync_api import expect

LISTS = CASES / "guest-lists"
GOOD_LIST = b"Name,RSVP\nAna,yes\nBen,no\nCho,yes\nDev,maybe\nEli,yes"
RED, BLUE = (200, 30, 30), (30, 30, 200)


def two_colours(size=(400, 200), mode="RGB"):
    picture = Image.new("RGB", size, RED)
    picture.paste(BLUE, (size[0] // 2, 0, *size))
    return picture.convert(mode)


def logo_in(pdf):
    return pypdf.PdfReader(io.BytesIO(pdf)).pages[0].images[0].image.convert("RGBA")


def is_near(pixel, colour):
    return all(abs(have - want) < 12 for have, want in zip(pixel, colour, strict=False))


@pytest.mark.parametrize(
    "name", ["partiful.csv", "forms-de.csv", "outlook.tsv", "notes.txt", "office.xlsx", "family.ods"]
)
def test_a_guest_list_gives_the_commands_kit_and_shows_every_line(at, name):
    at.fill({"Players": "20"})
    at.choose("guests", name, (LISTS / name).read_bytes())
    options = ("--guests", LISTS / name, "--players", 20)
    expect(at.page.locator(".review li")).to_have_count(len(check(*options)["guest_list"]["lines"]))
    assert pages(at.download()) == pages(from_the_command(*options))


def test_a_dropped_list_can_be_ticked_and_mended(at):
    at.unfold()
    dragged = at.page.evaluate_handle(
        "(text) => { const data = new DataTransfer(); data.items.add(new File([text], 'rsvp.csv')); return data; }",
        GOOD_LIST.decode(),
    )
    at.page.locator(".guests .dropping").dispatch_event("drop", {"dataTransfer": dragged})
    expect(at.field("Players")).to_have_value("3")
    expect(at.page.locator(".review li").nth(2)).to_contain_text('Left out: "no"')
    at.field("Ben plays").check()
    at.field("Cho plays").uncheck()
    at.field("maybe").check()
    at.field("Name on line 2").click()
    at.page.keyboard.type(" Ruiz +1", delay=60)
    expect(at.field("Players")).to_have_value("5")
    expect(at.field("Name on line 2")).to_be_focused()
    names = [word for name in ("Ana Ruiz +1", "Ben", "Dev", "Eli") for word in ("--name", name)]
    assert pages(at.download()) == pages(from_the_command(*names))


def test_the_host_picks_the_columns(at):
    at.choose("guests", "two.csv", b"Name,Guest name,RSVP,Status\nAna,Sam,yes,no\nBen,Tom,no,yes\nCho,Uma,yes,yes")
    expect(at.button("Download PDF")).to_be_disabled()
    at.fill({"Column of names": "Guest name", "Column of answers": "Status", "Players": "3"})
    assert pages(at.download()) == pages(from_the_command("--name", "Tom", "--name", "Uma", "--players", 3))


def test_a_long_list_is_shown_a_part_at_a_time_and_can_be_searched(at):
    rows = (
        f"Guest{'abcdefghij'[row % 10]} Zoë{chr(97 + row // 10 % 26)},{'yes' if row < 30 else 'no'}"
        for row in range(5000)
    )
    at.choose("guests", "long.csv", "\n".join(["Name,RSVP", *rows, "Émile Last,no"]).encode())
    expect(at.page.locator(".review h3")).to_have_text("30 play · 4,971 left out · 1 line skipped")
    expect(at.page.locator(".review li")).to_have_count(50)
    at.field("Find on the list").fill("emile")
    at.field("Émile Last plays").check()
    expect(at.field("Players")).to_have_value("31")


def test_a_fresh_export_keeps_the_ticks(at):
    at.choose("guests", "rsvp.csv", GOOD_LIST)
    at.field("Ben plays").check()
    at.choose("guests", "rsvp (1).csv", GOOD_LIST + b"\nFay,yes")
    expect(at.field("Players")).to_have_value("5")


def test_a_file_that_replaces_typed_names_can_be_undone(at):
    at.fill({"Names, or a guest list": "Xu\nYan\nZed\nWim"})
    at.choose("guests", "rsvp.csv", GOOD_LIST)
    at.page.locator(".notice").get_by_role("button", name="Undo").click()
    expect(at.field("Names, or a guest list")).to_have_value("Xu\nYan\nZed\nWim")


BAD_FILES = {
    "over the limit of 10 MB": ("guests", lambda: b"Ana\n" * 2_700_000),
    "isn't a list that printkit can read": ("guests", lambda: image_file(two_colours())),
    "may be damaged": ("guests", lambda: (LISTS / "office.xlsx").read_bytes()[:900]),
    "too large an area": ("guests", lambda: workbook(Far={"A1": "Name", "XFD1048576": "x"})),
    "The guest list is empty": ("guests", bytes),
    "not a PNG or a JPEG": ("logo", lambda: b"<svg onload='alert(1)'/>"),
    "damaged or cut short": ("logo", lambda: image_file(Image.effect_noise((300, 300), 50))[:30_000]),
    "12,000 by 12,000 pixels": ("logo", lambda: image_file(Image.new("1", (12_000, 12_000)))),
    "Line 2 of the party file": ("party", lambda: b"players = 5\nMy party"),
    "is format 2": ("party", lambda: b"format = 2"),
    "over the limit of 1 MB": ("party", lambda: b"#" * 3_000_000),
}


@pytest.mark.parametrize("words", BAD_FILES)
def test_a_bad_file_is_refused_by_its_field_and_the_party_stays(at, words):
    at.choose("guests", "rsvp.csv", GOOD_LIST)
    at.choose("logo", "logo.png", image_file(two_colours()))
    before = at.download()
    where, data = BAD_FILES[words]
    at.choose(where, "bad.file", data())
    expect(at.page.locator(".refusal")).to_contain_text(words)
    assert at.download() == before
    at.start_again()
    expect(at.page.locator(".refusal")).to_have_count(0)


def test_a_logo_keeps_its_transparency_and_leaves_the_text_as_the_command_has_it(at):
    picture = two_colours(mode="RGBA")
    picture.paste((0, 0, 0, 0), (0, 0, 100, 200))
    Path("logo.png").write_bytes(image_file(picture))
    at.choose("logo", "logo.png", image_file(picture))
    pdf = at.download()
    assert logo_in(pdf).tobytes() == picture.tobytes()
    assert pages(pdf) == pages(from_the_command("--players", 12, "--logo", "logo.png"))


def test_a_photo_is_turned_upright_scaled_down_and_rid_of_its_metadata(at):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "SECRET"
    at.choose("logo", "photo.jpg", image_file(two_colours((3000, 2000)), "JPEG", exif=exif))
    pdf = at.download()
    logo = logo_in(pdf)
    assert logo.size == (800, 1200)
    assert is_near(logo.getpixel((400, 100)), RED)
    assert is_near(logo.getpixel((400, 1100)), BLUE)
    assert b"SECRET" not in pdf

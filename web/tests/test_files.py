"""Logos, and files that are refused."""

import base64
import io
from pathlib import Path

import pypdf
import pytest
from driving import pdf_from_command
from helpers import CASES, image_file, kit, pages, workbook
from PIL import Image
from playwright.sync_api import expect
from test_keeping import follow, packed, unpacked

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


BAD_FILES = {
    "over the limit of 10 MB": ("guests", lambda: b"Ana\n" * 2_700_000),
    "isn't a list that printkit can read": ("guests", lambda: image_file(two_colours())),
    "may be damaged": ("guests", lambda: (LISTS / "office.xlsx").read_bytes()[:900]),
    "too large an area": ("guests", lambda: workbook(Far={"A1": "Name", "XFD1048576": "x"})),
    "The guest list is empty": ("guests", bytes),
    "not a PNG or a JPEG": ("logo", lambda: b"<svg onload='alert(1)'/>"),
    "damaged or cut short": ("logo", lambda: image_file(Image.effect_noise((300, 300), 50))[:30_000]),
    "12,000 by 12,000 pixels": ("logo", lambda: image_file(Image.new("1", (12_000, 12_000)))),
    "neither side may be over 20,000": ("logo", lambda: image_file(Image.new("1", (1, 2_000_000)))),
    "Line 2 of the party file": ("party", lambda: b"players = 5\nMy party"),
    "can't get a party back from this PDF": ("party", lambda: kit(only="tags")),
    "The PDF is damaged": ("party", lambda: kit()[:-2000]),
    "has format 2": ("party", lambda: b"format = 2"),
    "over the limit of 1 MB": ("party", lambda: b"#" * 3_000_000),
}


@pytest.mark.parametrize("words", BAD_FILES)
def test_a_bad_file_is_refused_by_its_field_and_the_party_stays(at, words):
    at.add_list(GOOD_LIST)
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
    assert pages(pdf) == pages(pdf_from_command("--players", 12, "--logo", "logo.png"))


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


@pytest.mark.parametrize("format", ["JPEG", "PNG"])
def test_a_logos_metadata_is_neither_kept_nor_sent(at, format):
    exif = Image.Exif()
    exif[0x010E], exif.get_ifd(0x8825)[0x12] = "SECRET", "SECRET PLACE"
    photo = image_file(two_colours(), format, exif=exif)
    assert b"SECRET PLACE" in photo
    at.drop(f"photo.{format.lower()}", photo)
    expect(at.page.locator(".file .chosen-file")).to_be_visible()
    sent = base64.urlsafe_b64decode(unpacked(at.link("logo"))["files"]["logo"]["data"] + "==")
    assert (Image.open(io.BytesIO(sent)).size, b"SECRET" in sent) == ((400, 200), False)
    assert (len(at.stored()), "SECRET" in str(at.stored())) == (2, False)
    older_link = {"values": {}, "files": {"logo": {"name": "old", "data": base64.b64encode(photo).decode()}}}
    follow(at, packed(older_link))
    expect(at.page.locator(".file .chosen-file")).to_contain_text("old")
    assert (logo_in(at.download()).size, "SECRET" in str(at.stored())) == ((400, 200), False)

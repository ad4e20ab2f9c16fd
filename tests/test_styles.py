"""Styles, and what makes a kit the host's own: a name, a word, a colour and a logo."""

import io
import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import preflight
import pypdf
import pypdfium2
import pytest
from helpers import EVERY_PIECE, ROOT, URL, image_file, kit, pages, pictures, run, shapes, text
from PIL import Image, ImageChops

import printkit

STYLE_FOLDERS = ROOT / "templates" / "styles"
ILLUSTRATED = {"festive": (0xB3, 0x27, 0x2D), "winter": (0x25, 0x77, 0xA8), "confetti": (0xC9, 0x2F, 0x63)}
RED, BLUE = (255, 0, 0), (0, 0, 255)
convert = runpy.run_path(str(STYLE_FOLDERS / "convert.py"))


def every_piece(party=None, **printing):
    party = {"circles": 2, "url": URL, **(party or {})}
    return [kit(party, only=piece, **printing) for piece in (*EVERY_PIECE, "sign", "one-sheet")]


def where(picture, colour):
    """The box around the pixels of about that colour."""
    distance = ImageChops.difference(picture.convert("RGB"), Image.new("RGB", picture.size, colour))
    red, green, blue = distance.split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda level: 255 * (level < 8)).getbbox()


def test_the_converted_art_is_that_of_the_drawings():
    converted = dict(convert["art_files"]())
    assert set(converted) == set(STYLE_FOLDERS.glob("*/*.art"))
    assert [file for file, art in converted.items() if file.read_text(encoding="utf-8") != art] == [], "run `make art`"


def test_any_svg_shape_is_converted_with_its_colours_named():
    drawing = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="10 0 40 20"><g transform="translate(10 1)">
        <path d="m0 0h4q3 3 3 6z" fill="#102030"/><rect width="2" height="3" fill="none" stroke="red"/></g></svg>"""
    size, _, path, box = convert["converted"](io.StringIO(drawing), {"main": "#102030"}).splitlines()
    assert (size, path) == ("40 20", "{main} rg 0 1 m 4 1 l 6 3 7 5 7 7 c h f")
    assert box == "1 0 0 RG 1 w 0 1 m 2 1 l 2 4 l 0 4 l h S"


@pytest.mark.parametrize("style", ILLUSTRATED)
def test_every_piece_has_its_styles_art(style):
    for drawn, plain in zip(every_piece(style=style), every_piece(style="plain"), strict=True):
        assert len(shapes(drawn)) > len(shapes(plain)) + 20


def test_each_drawing_is_in_the_file_once():
    reader = pypdf.PdfReader(io.BytesIO(kit({"players": 60, "circles": 3}, only=[*EVERY_PIECE, "sign"])))
    streams = [reader.get_object(number) for number in reader.xref[0]]
    forms = [each.get_data() for each in streams if isinstance(each, dict) and each.get("/Subtype") == "/Form"]
    trunk = (STYLE_FOLDERS / "festive" / "elephant.art").read_text().splitlines()[2].split("rg ")[1].encode()
    assert sum(trunk in form for form in forms) == 1


def test_another_style_is_one_folder():
    for name in ("printkit", "templates"):
        shutil.copytree(ROOT / name, name)
    Path("fonts").symlink_to(ROOT / "fonts")
    folder = Path("templates/styles/spring")
    folder.mkdir()
    (folder / "style.toml").write_text('[palette]\nmain = "#204020"\naccent = "#a03060"\ntrim = "#0000ff"\n')
    (folder / "elephant.svg").write_text('<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="red"/></svg>')
    for command in ("templates/styles/convert.py", "-m printkit make --players 5 --style spring"):
        subprocess.run([sys.executable, *command.split()], check=True, env={**os.environ, "PYTHONPATH": "."})
    rules = pictures("kit.pdf")[0]
    assert where(rules, RED)
    assert where(rules, BLUE)


def text_colours(pdf):
    for page in pypdfium2.PdfDocument(pdf):
        for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]):
            channels = [pypdfium2.raw.c_uint() for _ in range(4)]
            pypdfium2.raw.FPDFPageObj_GetFillColor(each, *channels)
            yield tuple(channel.value for channel in channels[:3])


@pytest.mark.parametrize("accent", [None, "#ff0", "FFFFFF", "#00ffff"])
@pytest.mark.parametrize("style", [*ILLUSTRATED, "plain"])
def test_text_stays_readable_whatever_the_accent(style, accent):
    def luminance(colour):
        linear = [each / 255 / 12.92 if each <= 10 else ((each / 255 + 0.055) / 1.055) ** 2.4 for each in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    # White is used only on a disc of the accent, which has the same contrast the other way round.
    colours = set(text_colours(kit(style=style, accent=accent, only=EVERY_PIECE))) - {(255, 255, 255)}
    assert len(colours) >= 4
    assert all((luminance((0xF0, 0xF6, 0xE8)) + 0.05) / (luminance(colour) + 0.05) >= 4.3 for colour in colours)
    assert all(1.05 / (luminance(colour) + 0.05) >= 4.5 for colour in colours)


@pytest.mark.parametrize(("style", "own"), ILLUSTRATED.items())
def test_an_accent_recolours_the_art_and_the_text(style, own):
    usual, recoloured = (kit(style=style, only="rules", accent=accent) for accent in (None, "#7a1fa2"))
    assert (bool(where(pictures(usual)[0], own)), where(pictures(recoloured)[0], own)) == (True, None)
    assert (0x7A, 0x1F, 0xA2) in set(text_colours(recoloured))


def test_digits_in_display_type_are_not_fraunces():
    page = pypdfium2.PdfDocument(kit(only="slips", spares=0, style="plain"))[0]
    textpage = page.get_textpage()
    digits = [index for index in range(textpage.count_chars()) if textpage.get_text_range(index, 1) == "3"]
    assert digits
    assert all("NotoSerifFigures" in textpage.get_textobj(index).get_font().get_base_name() for index in digits)


@pytest.mark.parametrize("party", [{"game_name": "R&D {{ Heist }}"}, {"preset": "dirty-santa"}], ids=str)
def test_the_games_name_replaces_the_elephant(party):
    name = party.get("game_name", "Dirty Santa")
    plan = printkit.plan(players=12, **party)
    words = [*map(text, every_piece(party)), *(printkit.text(plan, which) for which in ("rules", "invitation"))]
    assert not any("lephant" in each for each in words)
    assert sum(name in each for each in words) == len(words) - 1  # all but the timing card
    blush = (0xF6, 0xCF, 0xC6)  # of its ear
    assert [bool(where(pictures(kit(each, only="invitation"))[0], blush)) for each in ({}, party)] == [True, False]


@pytest.mark.parametrize("word", ["locked", "retired"])
@pytest.mark.parametrize(
    "game", [{}, {"preset": "gentle"}, {"rules": {"ending": "put-back", "ending_takes_frozen": True}}], ids=str
)
def test_the_word_for_frozen_is_on_every_piece(word, game):
    usual, own = (" ".join(map(text, every_piece(game | each))).lower() for each in ({}, {"frozen_word": word}))
    assert not re.search("froz|freez", own)
    assert own.count(word) == usual.count("frozen") > 5


def two_colours(mode="RGB"):
    """Twice as wide as it is high, red at the left and blue at the right."""
    image = Image.new("RGB", (400, 200), RED)
    image.paste(BLUE, (200, 0, 400, 200))
    return image.convert(mode)


def logos_in(pdf):
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    objects = [reader.get_object(number) for number in reader.xref[0]]
    return [each for each in objects if isinstance(each, dict) and each.get("/ColorSpace") == "/DeviceRGB"]


@pytest.mark.parametrize(("mode", "format"), [("RGB", "PNG"), ("P", "PNG"), ("RGB", "JPEG"), ("CMYK", "JPEG")])
def test_a_logo_keeps_its_shape_and_colours(mode, format):
    pdf = kit(only="invitation", logo=image_file(two_colours(mode), format, quality=100))
    red, blue = (where(pictures(pdf)[0], colour) for colour in (RED, BLUE))
    assert red[2] <= blue[0] + 2
    assert (blue[2] - red[0]) / (red[3] - red[1]) == pytest.approx(2, abs=0.03)


def test_a_logo_is_on_the_full_pages_and_tags_and_in_the_file_once():
    logo = image_file(two_colours())
    shown = [bool(where(pictures(pdf, dpi=72)[0], BLUE)) for pdf in every_piece(logo=logo, style="plain")]
    assert [piece for piece, has in zip((*EVERY_PIECE, "sign", "one-sheet"), shown, strict=True) if not has] == [
        "slips"
    ]
    pdf = kit({"players": 60, "circles": 3, "url": URL}, logo=logo)
    assert len(logos_in(pdf)) == 1
    assert pdf == kit({"players": 60, "circles": 3, "url": URL}, logo=logo)
    assert [fault for fault in preflight.faults(pdf, URL) if "ink covers" not in fault] == []


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
def test_a_logo_is_turned_as_the_phone_held_it_and_brings_no_metadata(format):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "SECRET place"})  # turned a quarter clockwise, and a description
    pdf = kit(only="invitation", logo=image_file(two_colours(), format, exif=exif, comment="SECRET", quality=100))
    red, blue = (where(pictures(pdf)[0], colour) for colour in (RED, BLUE))
    assert red[3] <= blue[1] + 2
    assert b"SECRET" not in pdf + logos_in(pdf)[0].get_data()


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("players", [4, 12])
def test_large_print_tags_keep_the_logo(players, paper):
    pdf = kit(
        {"players": players, "url": URL}, only="tags", large_print=True, paper=paper, logo=image_file(two_colours())
    )
    assert where(pictures(pdf, dpi=72)[0], BLUE)


def test_a_logo_keeps_its_transparency_and_its_greys():
    clear = two_colours("RGBA")
    clear.paste((0, 0, 255, 0), (200, 0, 400, 200))
    (page,) = pictures(kit(only="invitation", logo=image_file(clear)))
    assert (bool(where(page, RED)), where(page, BLUE)) == (True, None)
    (page,) = pictures(kit(only="invitation", style="plain", logo=image_file(Image.new("I;16", (9, 9), 0x8000))))
    left, _, right, _ = where(page, (128, 128, 128))
    assert right - left > 400


def test_a_large_logo_makes_no_large_kit():
    photo = Image.effect_mandelbrot((5000, 5000), (-2, -1.5, 1, 1.5), 5)
    (logo,) = logos_in(kit(only="rules", logo=image_file(photo, "JPEG")))
    assert logo["/Width"] == 1200


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
def test_a_logo_cut_short_anywhere_is_refused_or_whole(format):
    whole = image_file(Image.effect_mandelbrot((60, 60), (-2, -1.5, 1, 1.5), 50), format)
    for length in range(4, len(whole) - 30, 37):
        with pytest.raises(printkit.InvalidParty, match="damaged"):
            kit(logo=whole[:length])


def test_a_logo_is_found_beside_its_party_file_and_a_missing_one_is_named():
    Path("ours").mkdir()
    Path("ours/mark.png").write_bytes(image_file(two_colours()))
    assert (
        run("init", "ours/party.toml", "--players", 5, "--logo", "ours/mark.png", "--accent", "#0a66c2").exit_code == 0
    )
    assert run("make", "ours/party.toml").exit_code == 0
    assert len(logos_in(Path("kit.pdf").read_bytes())) == 1
    missing = run("make", "--players", 5, "--logo", "nowhere.png", "-o", "other.pdf")
    assert (missing.exit_code, "nowhere.png" in missing.stderr, Path("other.pdf").exists()) == (1, True, False)
    assert len(pages("kit.pdf")) == 5

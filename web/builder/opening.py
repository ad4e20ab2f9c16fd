"""What shows before Python has loaded: the form, its pictures, and the first sheet of the opening kit."""

import json
import shutil
from pathlib import Path
from typing import Any

import pypdfium2
import uharfbuzz

from printkit import api
from printkit.browser.description import describe_page
from printkit.browser.session import Session
from printkit.kit.styles import STYLES, USUAL_STYLE, load_style
from printkit.languages import LANGUAGES
from printkit.resources import STYLE_FOLDERS, bundled_font

UNTOUCHED: dict[str, Any] = {"values": {}}
PICTURE_SCALE, PICTURE_QUALITY = 1.7, 75
BOARD_DRAWINGS = ("garland", "elephant", "gifts")
PAGE_FONTS = {"heading": "Fraunces-Black", "text": "NotoSans-Regular", "bold": "NotoSans-Bold"}
# The device's own fonts have the rest.
PAGE_LETTERS = {*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "Œœ–—‘’‚“”„…€−\u202f")}


def write_opening(into: Path) -> None:
    pictures = {drawing.parent.name: drawing for drawing in STYLE_FOLDERS.glob("*/elephant.svg")}
    for style, drawing in pictures.items():
        shutil.copyfile(drawing, into / f"style-{style}.svg")
    shutil.copyfile(pictures[USUAL_STYLE], into / "mark.svg")
    (into / "board-art.json").write_text(json.dumps({style: _board_art(style) for style in STYLES}), encoding="utf-8")
    for use, font in PAGE_FONTS.items():
        (into / f"{use}.ttf").write_bytes(_cut_down(bundled_font(font)))
    for language in LANGUAGES:
        session, page = Session(language, country=""), describe_page(language)
        page["opening"] = {"answer": session.check(UNTOUCHED), "summary": session.draw(UNTOUCHED)}
        for option in page["fields"]["style"]["options"]:
            if option["value"] in pictures:
                option["picture"] = f"style-{option['value']}.svg"
        (into / f"page-{language}.json").write_text(json.dumps(page, separators=(",", ":")), encoding="utf-8")
        first_sheet = pypdfium2.PdfDocument(session.pdf)[0].render(scale=PICTURE_SCALE).to_pil()
        first_sheet.save(into / f"example-{language}.webp", quality=PICTURE_QUALITY)


def _board_art(style: str) -> dict[str, object]:
    """A style's drawings, and the colour in them that a host's own accent replaces."""
    files = (STYLE_FOLDERS / style / f"{name}.svg" for name in BOARD_DRAWINGS)
    return {
        "accent": load_style(style, None, None, bundled_font, large_print=False).accent_code,
        "drawings": {file.stem: file.read_text(encoding="utf-8") for file in files if file.exists()},
    }


def _cut_down(font: bytes) -> bytes:
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(PAGE_LETTERS)
    return bytes(uharfbuzz.subset(uharfbuzz.Face(uharfbuzz.Blob(font)), wanted).blob.data)


def first_fonts() -> set[str]:
    """The names of the fonts that a kit in the usual style needs, until the host types in another script."""
    asked: set[str] = set()

    def noting(name: str) -> bytes:
        asked.add(name)
        return bundled_font(name)

    api.draw(api.prepare({"players": 12, "title": "Party 2"}, {}, api.Machine(fonts=noting)))
    return asked

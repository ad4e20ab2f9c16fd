"""Writes what the page shows before Python has loaded: the form, and the first sheet of the default kit."""

import json
from pathlib import Path

import pypdfium2

from printkit.browser.description import describe_page
from printkit.browser.protocol import Description, Draft, Opening
from printkit.browser.session import Session
from printkit.languages import LANGUAGES
from web.builder.artwork import style_picture_names

BLANK_DRAFT: Draft = {"values": {}, "rows": [], "review": {}}
EXAMPLE_PIXELS_PER_POINT = 1.7
EXAMPLE_QUALITY_PERCENT = 75


def write_descriptions(into: Path) -> None:
    """Write two files for each language into a folder: the form as JSON, and a picture of the default kit."""
    picture_names = style_picture_names()
    for language in LANGUAGES:
        session = Session(language, country="")
        opening: Opening = {"answer": session.check(BLANK_DRAFT), "summary": session.draw(BLANK_DRAFT)}
        page: Description = {**describe_page(language), "opening": opening}
        for option in page["fields"]["style"]["options"]:
            if option["value"] in picture_names:
                option["picture"] = picture_names[option["value"]]
        (into / f"page-{language}.json").write_text(json.dumps(page, separators=(",", ":")), encoding="utf-8")
        first_sheet = pypdfium2.PdfDocument(session.pdf)[0].render(scale=EXAMPLE_PIXELS_PER_POINT).to_pil()
        first_sheet.save(into / f"example-{language}.webp", quality=EXAMPLE_QUALITY_PERCENT)

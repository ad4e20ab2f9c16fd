"""Writes the fonts of the page's own text, and finds which fonts every visitor's kit needs."""

from pathlib import Path

import uharfbuzz

from printkit import api
from printkit.resources import bundled_font

PAGE_FONTS = {"heading": "Fraunces-Black", "text": "NotoSans-Regular", "bold": "NotoSans-Bold"}
# The browser takes any other character from the device's own fonts.
PAGE_CODE_POINTS = {*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "Œœ–—‘’‚“”„…€−\u202f")}


def write_page_fonts(into: Path) -> None:
    """Write the page's three fonts into a folder, each cut down to the characters of Western European languages."""
    subset_options = uharfbuzz.SubsetInput()
    subset_options.unicode_set.update(PAGE_CODE_POINTS)
    for use, name in PAGE_FONTS.items():
        face = uharfbuzz.Face(uharfbuzz.Blob(bundled_font(name)))
        (into / f"{use}.ttf").write_bytes(uharfbuzz.subset(face, subset_options).blob.data)


def default_kit_fonts() -> set[str]:
    """Return the names of the fonts that a kit in the default style uses, found by drawing one."""
    used: set[str] = set()

    def load_and_record(name: str) -> bytes:
        """Return a bundled font's bytes, and record its name as used."""
        used.add(name)
        return bundled_font(name)

    api.render_kit(api.prepare({"players": 12, "title": "Party 2"}, {}, api.Machine(fonts=load_and_record)))
    return used

"""Publishes the guest page, which shows the invitation that a guest's link holds.

Its script, stylesheet and words are inside its HTML, so that the text appears after one request. The fonts and the art
follow. None of its files is among those that the host's page lists, so that page neither downloads nor keeps them.
"""

import base64
import hashlib
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

import uharfbuzz
from markupsafe import Markup

from printkit.kit.styles import STYLES, USUAL_STYLE
from printkit.languages import LANGUAGES
from printkit.pdf.fonts import BOLD, HEAVY_SERIF, LIGHT_SERIF, REGULAR
from printkit.resources import STYLE_FOLDERS, bundled_font
from printkit.words.phrasebook import phrasebook
from web.builder.fonts import PAGE_CODE_POINTS
from web.builder.guest_art import describe_style, drawings_as_json, preview_picture
from web.builder.paths import HTML, ROOT
from web.builder.scripts import bundle

FONTS = (*HEAVY_SERIF[:2], *LIGHT_SERIF[:2], REGULAR[0], BOLD[0])  # Each serif has a second font for its digits.
LATIN_EXTENDED_A = range(0x100, 0x180)  # for names such as Łukasz and Şule


class InlineCode(NamedTuple):
    """A script or stylesheet as an HTML element, with the hash by which the Content-Security-Policy allows it."""

    element: Markup
    hash: str


def write_guest_page(into: Path) -> None:
    """Make the folder `into`, with the guest page and its fonts, art, licences and picture for a chat's preview."""
    into.mkdir(parents=True)
    words = {code: phrasebook(code).look_up("guest-page.words") for code in LANGUAGES}
    styles = {name: describe_style(name) for name in STYLES}
    page = HTML.get_template("guest/index.html").render(
        words=words,
        script=_inline("script", "src/guest/main.ts", WORDS=words, STYLES=styles),
        stylesheet=_inline("style", "src/guest/style/guest.css"),
    )
    (into / "index.html").write_text(page, encoding="utf-8", newline="\n")
    for name in STYLES:
        (into / f"art-{name}.json").write_text(drawings_as_json(name), encoding="utf-8")
    shutil.copyfile(STYLE_FOLDERS / USUAL_STYLE / "gifts.svg", into / "icon.svg")
    (into / "preview.png").write_bytes(preview_picture())
    _write_fonts(into)
    _write_licences(into)


def _inline(tag: str, source: str, **constants: object) -> InlineCode:
    """Bundle a script or stylesheet, and return it as an element with this tag. esbuild escapes any closing tag."""
    with tempfile.TemporaryDirectory() as scratch:
        bundled = Path(scratch, "bundle")
        # A classic script runs before the first paint, so the message for old browsers never flashes.
        bundle(source, bundled, syntax="es2022" if tag == "script" else "safari16.4", **constants)
        code = bundled.read_text(encoding="utf-8")
    digest = base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()
    return InlineCode(Markup(f"<{tag}>{code}</{tag}>"), f"sha256-{digest}")


def _write_fonts(into: Path) -> None:
    """Write the printed invitation's fonts into a folder, cut down to the Latin alphabets of Europe."""
    subset_options = uharfbuzz.SubsetInput()
    subset_options.unicode_set.update({*PAGE_CODE_POINTS, *LATIN_EXTENDED_A})
    subset_options.flags = uharfbuzz.SubsetFlags.NO_HINTING
    for name in FONTS:
        face = uharfbuzz.Face(uharfbuzz.Blob(bundled_font(name)))
        (into / f"{name}.ttf").write_bytes(uharfbuzz.subset(face, subset_options).blob.data)


def _write_licences(into: Path) -> None:
    """Write licences.txt into a folder, with printkit's own licence and that of each font family."""
    families = sorted({name.partition("-")[0] for name in FONTS})
    files = {"printkit": ROOT / "LICENSE"} | {family: ROOT / "fonts" / f"{family}-LICENSE.txt" for family in families}
    texts = [f"{name}\n{'=' * len(name)}\n\n{file.read_text(encoding='utf-8')}" for name, file in files.items()]
    # The byte order mark tells a browser the encoding, which a static host may not.
    (into / "licences.txt").write_text("\n\n".join(texts), encoding="utf-8-sig")

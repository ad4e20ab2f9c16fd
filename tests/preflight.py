"""Checks a PDF as a print shop would: margins, ink, small or colliding text, fonts and QR codes."""

import ctypes
import io
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import Any, NamedTuple

import pypdf
import pypdfium2 as pdfium
import zxingcpp
from PIL import Image, ImageFilter, ImageStat

DPI = 150
PAPERS = {"letter": (612, 792), "a4": (595, 842)}
SMALLEST_TEXT_PT = 7
MOST_INK_SHARE = 0.10
PAPER_GREY_LEVEL = 245  # A pixel that is darker than this counts as ink.
LEFTOVERS = re.compile(r"\{\{|\{%|&amp;|&lt;|&#\d+;|[\x00\ufffd]")


class Glyph(NamedTuple):
    """One printed character, with its size and position in points."""

    char: str
    size: float
    baseline: float
    box: tuple[float, float, float, float]  # left, bottom, right, top


def glyphs(text: pdfium.PdfTextPage) -> Iterator[Glyph]:
    """Yield the page's upright letters and digits, each with its printed size and tight box."""
    matrix, x, y = pdfium.raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    for index in range(text.count_chars()):
        char = chr(pdfium.raw.FPDFText_GetUnicode(text, index))
        if not char.isalnum():
            continue
        pdfium.raw.FPDFText_GetMatrix(text, index, matrix)
        pdfium.raw.FPDFText_GetCharOrigin(text, index, x, y)
        size = pdfium.raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d)
        if abs(matrix.b) < 1e-3:
            yield Glyph(char, size, y.value, text.get_charbox(index))


def collide(a: Glyph, b: Glyph) -> bool:
    """Return True if one of these characters is printed over the other."""
    across = min(a.box[2], b.box[2]) - max(a.box[0], b.box[0])
    down = min(a.box[3], b.box[3]) - max(a.box[1], b.box[1])
    if abs(a.baseline - b.baseline) > 1:
        return across > 1 and down > 1
    # Neighbours on one line may kern into each other; only a near-total overlap is a fault.
    narrower = min(a.box[2] - a.box[0], b.box[2] - b.box[0])
    return a.box != b.box and down > 1 and narrower > 0.4 * min(a.size, b.size) and across > 0.7 * narrower


def first_collision(page_glyphs: list[Glyph], cell_pt: int = 24) -> tuple[Glyph, Glyph] | None:
    """Return two characters that overlap, or None. Only those that share a cell of a grid are compared."""
    cells = defaultdict(list)
    for glyph in page_glyphs:
        left, bottom, right, top = (int(edge // cell_pt) for edge in glyph.box)
        for column in range(left, right + 1):
            for row in range(bottom, top + 1):
                cells[column, row].append(glyph)
    pairs = (pair for near in cells.values() for pair in combinations(near, 2))
    return next((pair for pair in pairs if collide(*pair)), None)


def scan(image: Image.Image) -> list[str]:
    """Return the text of each QR code that can be read in a slightly blurred and tilted copy of a grey image."""
    photo = image.rotate(3, Image.Resampling.BILINEAR, expand=True, fillcolor=255).filter(ImageFilter.GaussianBlur(0.6))
    return [code.text for code in zxingcpp.read_barcodes(photo, formats=zxingcpp.BarcodeFormat.QRCode)]


def page_faults(page: pdfium.PdfPage, image: Image.Image, margin_mm: float) -> Iterator[str]:
    """Yield a description of each fault in a page's size, margins, ink and text. `image` is the page in grey."""
    size = tuple(sorted(round(side) for side in page.get_size()))
    if size not in PAPERS.values():
        yield f"page is {size} pt, neither Letter nor A4"
    inked = image.point(lambda level: 255 if level < PAPER_GREY_LEVEL else 0).getbbox()
    if inked is None:
        yield "page is blank"
        return
    gap_mm = min(inked[0], inked[1], image.width - inked[2], image.height - inked[3]) * 25.4 / DPI
    if gap_mm < margin_mm:
        yield f"ink {gap_mm:.1f} mm from the edge (least {margin_mm})"
    ink = 1 - ImageStat.Stat(image).mean[0] / 255
    if ink > MOST_INK_SHARE:
        yield f"ink covers {ink:.0%} (most {MOST_INK_SHARE:.0%})"
    text = page.get_textpage()
    # Read character by character: get_text_range() drops the NUL that stands for a missing glyph.
    words = "".join(chr(pdfium.raw.FPDFText_GetUnicode(text, index)) for index in range(text.count_chars()))
    if leftover := LEFTOVERS.search(words):
        yield f"text holds {leftover.group()!r}: a template leftover or a missing glyph"
    page_glyphs = list(glyphs(text))
    smallest = min((glyph.size for glyph in page_glyphs), default=SMALLEST_TEXT_PT)
    if smallest < SMALLEST_TEXT_PT - 0.05:
        yield f"text at {smallest:.1f} pt (least {SMALLEST_TEXT_PT})"
    width, height = page.get_size()
    boxes = (glyph.box for glyph in page_glyphs)
    if any(left < 0 or bottom < 0 or right > width or top > height for left, bottom, right, top in boxes):
        yield "text runs off the page"
    if pair := first_collision(page_glyphs):
        yield f"{pair[0].char!r} prints over {pair[1].char!r} at x={pair[0].box[0]:.0f}, y={pair[0].box[1]:.0f} pt"


def entries(dictionary: Any, key: str) -> list[Any]:
    """Return the objects in the PDF dictionary under this key, or an empty list if there is no such key."""
    return [reference.get_object() for reference in dictionary[key].values()] if key in dictionary else []


def unembedded_fonts(resources: Any, seen: set[int]) -> Iterator[str]:
    """Yield the name of each font that these resources, or their forms, use without embedding it.

    `seen` has the ids of the resources that have been searched already, and is added to.
    """
    resources = resources.get_object()
    if id(resources) in seen:
        return
    seen.add(id(resources))
    for font in entries(resources, "/Font"):
        face = font["/DescendantFonts"][0].get_object() if "/DescendantFonts" in font else font
        descriptor = face.get("/FontDescriptor", pypdf.generic.DictionaryObject()).get_object()
        if font["/Subtype"] != "/Type3" and not any(key.startswith("/FontFile") for key in descriptor):
            yield str(font["/BaseFont"])
    for form in entries(resources, "/XObject"):
        if "/Resources" in form:
            yield from unembedded_fonts(form["/Resources"], seen)


def document_faults(pdf: bytes) -> Iterator[str]:
    """Yield a description of each fault in a PDF's fonts, print scaling, language and title."""
    reader = pypdf.PdfReader(io.BytesIO(pdf), strict=True)
    seen: set[int] = set()
    for name in sorted({name for page in reader.pages for name in unembedded_fonts(page["/Resources"], seen)}):
        yield f"font {name} is not embedded"
    root = reader.root_object
    if "/ViewerPreferences" not in root or root["/ViewerPreferences"].get("/PrintScaling") != "/None":
        yield "PrintScaling is not None"
    if "/Lang" not in root:
        yield "no document language"
    if not reader.metadata or reader.metadata.title in (None, "", "untitled"):
        yield "no document title"


def faults(pdf: bytes, url: str | None = None, margin_mm: float = 6) -> Iterator[str]:
    """Yield a description of each fault in a PDF. With a `url`, it must have QR codes, and they must hold that link."""
    yield from document_faults(pdf)
    codes = []
    for number, page in enumerate(pdfium.PdfDocument(pdf), start=1):
        picture = page.render(scale=DPI / 72).to_pil()
        grey = picture.convert("L")
        yield from (f"page {number}: {fault}" for fault in page_faults(page, grey, margin_mm))
        if url:
            codes += scan(grey)
    if url and set(codes) != {url}:
        yield f"QR codes read {sorted(set(codes))}, not {url}"

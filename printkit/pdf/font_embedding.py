"""Embeds the glyphs that a document uses, as subset fonts that viewers can search and copy from.

reportlab's TTFont reaches glyphs by character only, so it can't set joined Arabic or an emoji sequence. It also maps
characters past U+FFFF wrongly for copying, and threads that share one also share its read position.
"""

import struct
import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

import uharfbuzz

from printkit.pdf.fonts import FontSource, load_font
from printkit.pdf.objects import add_dictionary, add_stream, list_font
from printkit.pdf.shaping import font_scale
from printkit.pdf.text_operators import GlyphKey, TypesetLine, glyph_width

LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"STAT")  # These are dropped, since the shaping is already done.
MISSING_GLYPH_ID = 0  # Every font must have this glyph, and it takes code 0.
SYMBOLIC_FLAG = 4
BOUNDING_BOX_OFFSET = 36  # in bytes, within a font's "head" table
MAX_CMAP_BLOCK_ENTRIES = 100  # by the PDF standard
UNICODE_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end
"""


class EmbeddedFonts:
    """Numbers the glyphs that one document uses, and finally embeds a subset of each font that they come from."""

    def __init__(self, source: FontSource) -> None:
        self._source = source
        self._used: dict[str, list[GlyphKey]] = defaultdict(list)  # by font, in the order of their codes, from 1
        self._code_of = cache(self._assign_code)

    def encode(self, line: TypesetLine) -> str:
        """Return the PDF operators that show a typeset line, with this document's glyph codes filled in."""
        return line.operators % tuple(map(self._code_of, line.glyphs))

    def write_to(self, pdf: Any) -> None:
        """Add every font that has been used to `pdf`, reportlab's PDFDocument. Call this after the last text."""
        for name, glyphs in self._used.items():
            list_font(pdf, name, _add_font(pdf, name, self._source, glyphs))

    def _assign_code(self, glyph: GlyphKey) -> str:
        """Record that a glyph is used, and return the next free code in its font, as four hexadecimal digits."""
        font_name, _, _ = glyph
        self._used[font_name].append(glyph)
        return f"{len(self._used[font_name]):04x}"


def _add_font(pdf: Any, name: str, source: FontSource, glyphs: Sequence[GlyphKey]) -> str:
    """Add a subset of the named font to the PDF, in which `glyphs` have the codes from 1. Return a reference to it."""
    font = load_font(name, source)
    used_ids = [glyph_id for _, glyph_id, _ in glyphs]
    ids_by_code = [MISSING_GLYPH_ID, *used_ids]
    font_file, subset_ids = _subset(name, source, frozenset(ids_by_code))
    subset_name = f"/{_subset_prefix(font_file)}+{name}"
    widths = " ".join([str(glyph_width(font, glyph_id)) for glyph_id in used_ids])
    cid_font = add_dictionary(
        pdf,
        Type="/Font",
        Subtype="/CIDFontType2",
        BaseFont=subset_name,
        CIDSystemInfo="<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>",
        CIDToGIDMap=add_stream(pdf, b"".join([subset_ids[glyph_id].to_bytes(2) for glyph_id in ids_by_code])),
        W=f"[0 [0 {widths}]]",
        FontDescriptor=_add_descriptor(pdf, font, subset_name, font_file),
    )
    return add_dictionary(
        pdf,
        Type="/Font",
        Subtype="/Type0",
        BaseFont=subset_name,
        Encoding="/Identity-H",
        DescendantFonts=f"[{cid_font}]",
        ToUnicode=add_stream(pdf, _unicode_map([text for _, _, text in glyphs])),
    )


def _add_descriptor(pdf: Any, font: Any, subset_name: str, font_file: bytes) -> str:
    """Add a font descriptor, with a HarfBuzz font's metrics and its subset file, to the PDF. Return its reference."""
    scale, extents = font_scale(font), font.get_font_extents("ltr")
    ascent, descent = round(extents.ascender * scale), round(extents.descender * scale)
    bounding_box = struct.unpack_from(">4h", font.face.reference_table("head").data, BOUNDING_BOX_OFFSET)
    return add_dictionary(
        pdf,
        Type="/FontDescriptor",
        FontName=subset_name,
        Flags=SYMBOLIC_FLAG,
        FontBBox="[{} {} {} {}]".format(*(round(edge * scale) for edge in bounding_box)),
        ItalicAngle=0,
        Ascent=ascent,
        Descent=descent,
        CapHeight=ascent,
        StemV=80,
        FontFile2=add_stream(pdf, font_file, Length1=len(font_file)),
    )


@lru_cache(maxsize=32)  # A change to a party seldom changes which letters most of its fonts need.
def _subset(name: str, source: FontSource, glyph_ids: frozenset[int]) -> tuple[bytes, Mapping[int, int]]:
    """Cut the named font down to these glyphs. Return the new font file, and each glyph's new id by its old one."""
    wanted = uharfbuzz.SubsetInput()
    wanted.glyph_set.update(set(glyph_ids))
    wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in LAYOUT_TABLES})
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    plan = uharfbuzz.SubsetPlan(load_font(name, source).face, wanted)
    return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())


def _subset_prefix(font_file: bytes) -> str:
    """Return the six capital letters that PDF wants before a subset font's name, derived from the file's checksum."""
    digits = f"{zlib.crc32(font_file):06}"[:6]
    return "".join(chr(ord("A") + int(digit)) for digit in digits)


def _unicode_map(texts: Sequence[str]) -> bytes:
    """Return the ToUnicode CMap that tells a viewer which text each glyph code stands for. The first is code 1."""
    entries = [f"<{code:04x}> <{text.encode('utf-16-be').hex()}>" for code, text in enumerate(texts, start=1)]
    lines = []
    for start in range(0, len(entries), MAX_CMAP_BLOCK_ENTRIES):
        block = entries[start : start + MAX_CMAP_BLOCK_ENTRIES]
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    return UNICODE_MAP.format("\n".join(lines)).encode()

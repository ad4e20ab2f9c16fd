"""Puts shaped glyphs into a PDF, as a subset font that viewers can search and copy from.

reportlab's TTFont reaches glyphs by character only, so it can't set joined Arabic or an emoji sequence; it maps
characters past U+FFFF wrongly for copying; and threads that share one also share its read position.
"""

import struct
import zlib
from functools import partial
from typing import Any

import uharfbuzz
from reportlab.pdfbase.pdfdoc import PDFArray, PDFName, PDFString

from printkit.pdf.fonts import FontSource, load
from printkit.pdf.objects import add_dictionary, add_stream
from printkit.pdf.shaping import EM, Glyph

LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"STAT")  # the shaping is already done
SYMBOLIC = 4
MOST_CMAP_ENTRIES = 100  # in one block, by the PDF standard
UNICODE_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end
"""


class EmbeddedFont:
    """One font in one document."""

    def __init__(self, name: str, source: FontSource) -> None:
        self.name = name
        self.font = load(name, source)
        self.scale = EM / self.font.face.upem
        # One glyph may stand for several letters, as Arabic's undotted forms do, so each pair has its own code.
        self.codes: dict[tuple[int, str], tuple[str, float]] = {}

    def encode(self, glyph: Glyph) -> tuple[str, float]:
        """Its code in hex, and the width by which a viewer will advance."""
        key = glyph.id, glyph.text
        if key not in self.codes:
            width = self.font.get_glyph_h_advance(glyph.id) * self.scale
            self.codes[key] = f"{len(self.codes) + 1:04x}", round(width)
        return self.codes[key]

    def outline(self, glyph: Glyph) -> str:
        """A filled path, in the font's own units."""
        steps: list[str] = []

        def step(operator: str) -> Any:
            return lambda *points: steps.append(" ".join([*(f"{each:.0f}" for each in points[:-1]), operator]))

        pen = uharfbuzz.DrawFuncs()
        pen.set_move_to_func(step("m"))
        pen.set_line_to_func(step("l"))
        pen.set_cubic_to_func(step("c"))
        pen.set_close_path_func(step("h"))
        self.font.draw_glyph(glyph.id, pen, steps)
        return " ".join([*steps, "f"]) if steps else ""

    def addObjects(self, pdf: Any) -> None:
        """Called by reportlab as it saves, once every glyph is known."""
        glyph_ids = [0, *(glyph_id for glyph_id, *_ in self.codes)]
        data, new_ids = self._subset(glyph_ids)
        tag = "".join(chr(ord("A") + int(digit)) for digit in f"{zlib.crc32(data):06}"[:6])
        name = PDFName(f"{tag}+{self.name}")
        extents = self.font.get_font_extents("ltr")
        ascent, descent = round(extents.ascender * self.scale), round(extents.descender * self.scale)
        box = struct.unpack_from(">4h", self.font.face.reference_table("head").data, 36)
        stream, dictionary = partial(add_stream, pdf), partial(add_dictionary, pdf)
        glyphs = dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo=dictionary(Registry=PDFString("Adobe"), Ordering=PDFString("Identity"), Supplement=0),
            CIDToGIDMap=stream(b"".join(new_ids[glyph_id].to_bytes(2) for glyph_id in glyph_ids)),
            W=PDFArray([0, PDFArray([0, *(width for _, width in self.codes.values())])]),
            FontDescriptor=dictionary(
                Type="/FontDescriptor",
                FontName=name,
                Flags=SYMBOLIC,
                FontBBox=PDFArray([round(edge * self.scale) for edge in box]),
                ItalicAngle=0,
                Ascent=ascent,
                Descent=descent,
                CapHeight=ascent,
                StemV=80,
                FontFile2=stream(data, Length1=len(data)),
            ),
        )
        pdf.idToObject["BasicFonts"].dict[self.name] = dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=PDFArray([glyphs]),
            ToUnicode=stream(self._unicode_map()),
        )

    def _subset(self, glyph_ids: list[int]) -> tuple[bytes, dict[int, int]]:
        wanted = uharfbuzz.SubsetInput()
        wanted.glyph_set.update(set(glyph_ids))
        wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in LAYOUT_TABLES})
        wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
        plan = uharfbuzz.SubsetPlan(self.font.face, wanted)
        return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())

    def _unicode_map(self) -> str:
        entries = [f"<{code}> <{text.encode('utf-16-be').hex()}>" for (_, text), (code, _) in self.codes.items()]
        blocks = (entries[at : at + MOST_CMAP_ENTRIES] for at in range(0, len(entries), MOST_CMAP_ENTRIES))
        return UNICODE_MAP.format("\n".join("\n".join([f"{len(b)} beginbfchar", *b, "endbfchar"]) for b in blocks))

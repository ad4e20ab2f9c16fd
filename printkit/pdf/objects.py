"""Adds objects to reportlab's PDFDocument, which is called `pdf` here, for what its canvas has no method for."""

import zlib
from functools import lru_cache
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream

from printkit.pdf.attachment import Attachment, checksum

XML_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="w"?>
"""

# A style's drawings and most font subsets are the same from one kit to the next, and compressing them is slow.
_compress = lru_cache(maxsize=128)(zlib.compress)


def compressed_stream(content: bytes, **entries: object) -> PDFStream:
    """Return a PDF stream that holds `content` deflated, with `entries` in its dictionary."""
    return PDFStream(PDFDictionary({"Filter": "/FlateDecode", **entries}), _compress(content), [])


def add_stream(pdf: Any, content: bytes, **entries: object) -> object:
    """Add a compressed stream to the PDF, with `entries` in its dictionary, and return a reference to it."""
    return pdf.Reference(compressed_stream(content, **entries))


def add_dictionary(pdf: Any, **entries: object) -> object:
    """Add a dictionary to the PDF, and return a reference to it."""
    return pdf.Reference(PDFDictionary(entries))


def hex_string(text: str) -> str:
    """Return the text as a PDF string literal, in hexadecimal UTF-16, so that nothing in it needs escaping."""
    return f"<feff{text.encode('utf-16-be').hex()}>"


def add_metadata(pdf: Any, title: str) -> None:
    """Give the PDF the XMP metadata that states its title and its claim to meet PDF/UA-1."""
    packet = METADATA.format(title=title.translate(XML_ESCAPES)).encode()
    pdf.Catalog.Metadata = PDFStream(PDFDictionary({"Type": "/Metadata", "Subtype": "/XML"}), packet, [])


def add_attachment(pdf: Any, attachment: Attachment) -> None:
    """Embed a text file in the PDF, as its only attachment."""
    name, data = f"({attachment.name})", attachment.text.encode()
    params = PDFDictionary({"Size": len(data), "CheckSum": f"<{checksum(data).hex()}>"})
    contents = add_stream(pdf, data, Type="/EmbeddedFile", Subtype="/text#2Fplain", Params=params)
    file = add_dictionary(pdf, Type="/Filespec", F=name, UF=name, EF=PDFDictionary({"F": contents, "UF": contents}))
    pdf.Catalog.Names = PDFDictionary({"EmbeddedFiles": PDFDictionary({"Names": PDFArray([name, file])})})

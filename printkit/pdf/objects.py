"""Adds objects to reportlab's PDFDocument, which has no words for tags, metadata or attached files."""

from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFZCompress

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


def add_stream(pdf: Any, content: bytes | str, **entries: object) -> object:
    return pdf.Reference(PDFStream(PDFDictionary(entries), content, [PDFZCompress]))


def add_dictionary(pdf: Any, **entries: object) -> object:
    return pdf.Reference(PDFDictionary(entries))


def text_string(text: str) -> str:
    """In hex, so that nothing in it needs escaping."""
    return f"<feff{text.encode('utf-16-be').hex()}>"


def add_metadata(pdf: Any, title: str) -> None:
    """The title again, as XMP, with the claim to meet PDF/UA-1."""
    packet = METADATA.format(title=title.translate(XML_ESCAPES)).encode()
    pdf.Catalog.Metadata = PDFStream(PDFDictionary({"Type": "/Metadata", "Subtype": "/XML"}), packet, [])


def attach(pdf: Any, attachment: Attachment) -> None:
    name, data = f"({attachment.name})", attachment.text.encode()
    about = PDFDictionary({"Size": len(data), "CheckSum": f"<{checksum(data).hex()}>"})
    contents = add_stream(pdf, data, Type="/EmbeddedFile", Subtype="/text#2Fplain", Params=about)
    file = add_dictionary(pdf, Type="/Filespec", F=name, UF=name, EF=PDFDictionary({"F": contents, "UF": contents}))
    pdf.Catalog.Names = PDFDictionary({"EmbeddedFiles": PDFDictionary({"Names": PDFArray([name, file])})})

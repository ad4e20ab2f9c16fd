"""Adds objects to reportlab's PDFDocument, which is called `pdf` here, beyond what its canvas can.

Most go in as PDF source text, since reportlab is slow to format its own objects.
"""

import zlib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from reportlab.pdfbase.pdfdoc import BasicFonts, PDFArray, PDFDictionary, PDFStream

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


def dictionary(entries: Mapping[str, object]) -> str:
    """Return the PDF source of a dictionary, such as "<</Type /Font /StemV 80>>". Each value is source, or a number."""
    return "<<" + " ".join([f"/{key} {value}" for key, value in entries.items()]) + ">>"


def reference_to(pdf: Any, name: str) -> str:
    """Return the PDF source of a reference, such as "12 0 R", to the object that reportlab knows by this name."""
    number, _ = pdf.idToObjectNumberAndVersion[name]
    return f"{number} 0 R"


def add_object(pdf: Any, source: bytes, name: str = "") -> str:
    """Add the PDF's next object, from its source, and return a reference to it. `name` is reportlab's name for it."""
    name = name or f"Source{pdf.objectcounter}"
    pdf.Reference(source, name)
    return reference_to(pdf, name)


def add_dictionary(pdf: Any, **entries: object) -> str:
    """Add a dictionary to the PDF, and return a reference to it."""
    return add_object(pdf, dictionary(entries).encode())


def add_stream(pdf: Any, content: bytes, name: str = "", **entries: object) -> str:
    """Add a compressed stream to the PDF, with `entries` in its dictionary, and return a reference to it."""
    data = _compress(content)
    header = dictionary({**entries, "Filter": "/FlateDecode", "Length": len(data)})
    return add_object(pdf, b"%b\nstream\n%b\nendstream" % (header.encode(), data), name)


def add_form(pdf: Any, name: str, operators: str, reach: int, forms_used: Iterable[str]) -> None:
    """Add a form XObject that `Canvas.doForm(name)` can place. It may draw up to `reach` points from its origin.

    `forms_used` are the names of the other forms and the images that its operators place.
    """
    add_stream(
        pdf,
        operators.encode(),
        pdf.getXObjectName(name),
        Type="/XObject",
        Subtype="/Form",
        BBox=f"[{-reach} {-reach} {reach} {reach}]",
        Resources=_resources(pdf, forms_used),
    )


def set_page_resources(pdf: Any, forms_used: Iterable[str]) -> None:
    """Let the PDF's latest page use every font, and the forms and images that have these names."""
    pdf.Pages.pages[-1].Resources = _resources(pdf, forms_used)


def _resources(pdf: Any, forms_used: Iterable[str]) -> str:
    """Return the PDF source of a resource dictionary that lists every font, and these forms and images, once each."""
    names = map(pdf.getXObjectName, dict.fromkeys(forms_used))
    xobjects = dictionary({name: reference_to(pdf, name) for name in names})
    return dictionary({"Font": reference_to(pdf, BasicFonts), "XObject": xobjects})


def list_font(pdf: Any, name: str, reference: str) -> None:
    """List a font object among those that every page and form may use, under the name that selects it."""
    pdf.idToObject[BasicFonts].dict[name] = reference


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
    params = dictionary({"Size": len(data), "CheckSum": f"<{checksum(data).hex()}>"})
    contents = add_stream(pdf, data, Type="/EmbeddedFile", Subtype="/text#2Fplain", Params=params)
    file = add_dictionary(pdf, Type="/Filespec", F=name, UF=name, EF=dictionary({"F": contents, "UF": contents}))
    pdf.Catalog.Names = PDFDictionary({"EmbeddedFiles": PDFDictionary({"Names": PDFArray([name, file])})})

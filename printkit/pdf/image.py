"""A picture as a PDF holds it. reportlab's own images need Pillow, which has no build for the browser."""

import zlib
from typing import Any, NamedTuple

CHANNELS = 4
OPAQUE = 255


class Image(NamedTuple):
    width: int
    height: int
    colours: bytes  # a JPEG, or deflated RGB
    is_jpeg: bool
    alpha: bytes  # deflated, and empty where nothing shows through

    def as_object(self, pdf: Any) -> object:
        """`pdf` is reportlab's PDFDocument."""
        from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream  # slow to load, and checking doesn't need it

        def stream(content: bytes, space: str, filter: str, **more: object) -> object:
            size = {"Width": self.width, "Height": self.height, "BitsPerComponent": 8}
            kind = {"Type": "/XObject", "Subtype": "/Image", "ColorSpace": space, "Filter": filter}
            return PDFStream(PDFDictionary(size | kind | more), content, [])

        mask = {"SMask": pdf.Reference(stream(self.alpha, "/DeviceGray", "/FlateDecode"))} if self.alpha else {}
        return stream(self.colours, "/DeviceRGB", "/DCTDecode" if self.is_jpeg else "/FlateDecode", **mask)


def image_of(width: int, height: int, rgba: bytes, jpeg: bytes) -> Image:
    """`jpeg`, if there is one, holds the same picture in less room."""
    if jpeg:
        return Image(width, height, jpeg, True, b"")
    rgb, alpha = bytearray(rgba), rgba[CHANNELS - 1 :: CHANNELS]
    del rgb[CHANNELS - 1 :: CHANNELS]
    is_opaque = alpha.count(OPAQUE) == len(alpha)
    return Image(width, height, zlib.compress(rgb), False, b"" if is_opaque else zlib.compress(alpha))

"""A bitmap, compressed as a PDF stores it.

reportlab's own images need Pillow. The page leaves Pillow out, because its size would count against the first visit,
and has the browser decode pictures instead.
"""

import zlib
from typing import Any, NamedTuple

CHANNELS = 4  # red, green, blue and alpha, with a byte for each
OPAQUE = 255


class Image(NamedTuple):
    """A compressed bitmap, with its size in pixels."""

    width: int
    height: int
    colours: bytes  # a JPEG, or deflated RGB
    is_jpeg: bool
    alpha: bytes  # deflated, or empty if the whole image is opaque

    def as_pdf_object(self, pdf: Any) -> object:
        """Return this bitmap as an image XObject for `pdf`, reportlab's PDFDocument. Any alpha mask is added to it."""
        # reportlab is slow to load, and checking a party doesn't need it.
        from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream

        common = {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": self.width,
            "Height": self.height,
            "BitsPerComponent": 8,
        }
        entries = common | {"ColorSpace": "/DeviceRGB", "Filter": "/DCTDecode" if self.is_jpeg else "/FlateDecode"}
        if self.alpha:
            mask_entries = common | {"ColorSpace": "/DeviceGray", "Filter": "/FlateDecode"}
            entries["SMask"] = pdf.Reference(PDFStream(PDFDictionary(mask_entries), self.alpha, []))
        return PDFStream(PDFDictionary(entries), self.colours, [])


def make_image(width: int, height: int, rgba: bytes, jpeg: bytes) -> Image:
    """Make an Image from raw RGBA pixels, or from `jpeg`, a JPEG file of the same picture, if that isn't empty."""
    if jpeg:
        return Image(width, height, jpeg, is_jpeg=True, alpha=b"")
    alpha_bytes = slice(CHANNELS - 1, None, CHANNELS)
    rgb, alpha = bytearray(rgba), rgba[alpha_bytes]
    del rgb[alpha_bytes]
    is_opaque = alpha.count(OPAQUE) == len(alpha)
    return Image(width, height, zlib.compress(rgb), is_jpeg=False, alpha=b"" if is_opaque else zlib.compress(alpha))

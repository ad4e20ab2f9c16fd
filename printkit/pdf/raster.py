"""Makes a picture of a PDF's page. In the browser pdf.js does this."""

import io

import pypdfium2


def as_png(pdf: bytes, width: int) -> bytes:
    """The first page, so many pixels wide."""
    page, png = pypdfium2.PdfDocument(pdf)[0], io.BytesIO()
    page.render(scale=width / page.get_width()).to_pil().save(png, "PNG")
    return png.getvalue()

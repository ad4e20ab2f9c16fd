"""Renders a PDF's page as a bitmap. In the browser, pdf.js does this instead."""

import io

import pypdfium2


def render_first_page(pdf: bytes, width: int) -> bytes:
    """Render the first page of a PDF as a PNG file that is `width` pixels wide."""
    page, png = pypdfium2.PdfDocument(pdf)[0], io.BytesIO()
    page.render(scale=width / page.get_width()).to_pil().save(png, "PNG")
    return png.getvalue()

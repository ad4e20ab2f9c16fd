"""The host's logo: checked, turned upright, brought down to what a printer can use, and rid of its metadata."""

import io

from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from printkit.kit.styles import Logo
from printkit.problems import BadValue, Report

# Image.open would try other formats, and print a warning of its own for a huge picture.
READERS = {b"\x89PNG": PngImageFile, b"\xff\xd8\xff": JpegImageFile}
MOST_MEGAPIXELS = 25
LONGEST_SIDE = 1200  # over 300 dots an inch at its largest, on the invitation
SMALLEST_SHARP = 100
JPEG_QUALITY = 92
PALEST_SEEN = 240  # of 255, on white paper


def read_logo(data: bytes, report: Report) -> Logo:
    reader = next((reader for start, reader in READERS.items() if data.startswith(start)), None)
    if not reader:
        raise BadValue("logo-format", empty=not data)
    try:
        with reader(io.BytesIO(data)) as opened:
            if opened.width * opened.height > MOST_MEGAPIXELS * 10**6:
                raise BadValue("logo-too-large", width=opened.width, height=opened.height, most=MOST_MEGAPIXELS)
            opened.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            picture = _as_printed(ImageOps.exif_transpose(opened))
    except BadValue:
        raise
    except Exception:  # Pillow has many kinds for a damaged file, and lists none
        raise BadValue("logo-damaged") from None
    on_paper = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("L")
    if not any(on_paper.histogram()[:PALEST_SEEN]):
        report.warn("pale-logo", "logo", "pale-logo")
    if max(picture.size) < SMALLEST_SHARP:
        report.warn("small-logo", "logo", "small-logo", width=picture.width, height=picture.height)
    saved = io.BytesIO()
    if reader is JpegImageFile:
        picture.convert("RGB").save(saved, "JPEG", quality=JPEG_QUALITY, subsampling=0)
    else:
        picture.save(saved, "PNG", compress_level=1)
    return Logo(saved.getvalue(), *picture.size)


def _as_printed(picture: Image.Image) -> Image.Image:
    """Its pixels alone, as RGBA."""
    if picture.mode.startswith("I"):  # 16-bit grey, which convert() would clip and not scale
        picture = picture.point(lambda level: level / 257)
    picture = picture.convert("RGBA")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    picture.info = {}
    return picture

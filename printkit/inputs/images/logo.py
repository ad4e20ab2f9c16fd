"""Checks the host's logo, and makes it ready for the PDF. The caller supplies the decoder: Pillow, or a browser."""

from functools import lru_cache

from printkit.inputs.images.decoded_picture import Picture, ReadPicture, check_size
from printkit.pdf.image import CHANNELS, OPAQUE, Image, make_image
from printkit.problems import BadValue, Report

PNG, JPEG = b"\x89PNG", b"\xff\xd8\xff"
SMALLEST_SHARP_PIXELS = 100
FAINTEST_SEEN = 15  # of 255, below the white of the paper


def read_logo(data: bytes, read_picture: ReadPicture, report: Report) -> Image:
    """Decode a PNG or JPEG into an image for the PDF, and warn if it is too pale or small. May raise BadValue."""
    if not data.startswith((PNG, JPEG)):
        raise BadValue("logo-format", empty=not data)
    if data[12:16] == b"IHDR":  # a browser won't so much as measure a PNG that is very long
        check_size(int.from_bytes(data[16:20]), int.from_bytes(data[20:24]))
    picture = read_picture(data, data.startswith(JPEG))
    check_size(picture.width, picture.height)  # of one that is over the limit, a browser gives only the size
    image, is_visible = _convert_for_pdf(picture)
    if not is_visible:
        report.warn("pale-logo", "logo", "pale-logo")
    if max(image.width, image.height) < SMALLEST_SHARP_PIXELS:
        report.warn("small-logo", "logo", "small-logo", width=image.width, height=image.height)
    return image


@lru_cache(maxsize=1)  # the page asks again at every keystroke
def _convert_for_pdf(picture: Picture) -> tuple[Image, bool]:
    """Return a decoded picture as an image for the PDF, and whether any of it would show on white paper."""
    return make_image(*picture), _shows_on_white(picture)


def _shows_on_white(picture: Picture) -> bool:
    """Return True if any pixel is dark enough and opaque enough to be seen on white paper."""
    channels = [picture.rgba[offset::CHANNELS] for offset in range(CHANNELS)]
    for red, green, blue, alpha in zip(*channels, strict=True):
        if alpha:
            darkness = OPAQUE - 0.299 * red - 0.587 * green - 0.114 * blue
            if darkness * alpha > FAINTEST_SEEN * OPAQUE:
                return True
    return False

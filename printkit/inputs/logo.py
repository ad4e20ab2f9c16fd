"""The host's logo: checked, and made ready for the PDF. What decodes it depends on where we run."""

from functools import lru_cache

from printkit.inputs.pictures import Picture, ReadPicture, check_size
from printkit.pdf.image import CHANNELS, OPAQUE, Image, image_of
from printkit.problems import BadValue, Report

PNG, JPEG = b"\x89PNG", b"\xff\xd8\xff"
SMALLEST_SHARP = 100
FAINTEST_SEEN = 15  # of 255, below the white of the paper


def read_logo(data: bytes, read_picture: ReadPicture, report: Report) -> Image:
    if not data.startswith((PNG, JPEG)):
        raise BadValue("logo-format", empty=not data)
    if data[12:16] == b"IHDR":  # a browser won't so much as measure a PNG that is very long
        check_size(int.from_bytes(data[16:20]), int.from_bytes(data[20:24]))
    picture = read_picture(data, data.startswith(JPEG))
    check_size(picture.width, picture.height)  # of one that is over the limit, a browser gives only the size
    image, shows = _for_paper(picture)
    if not shows:
        report.warn("pale-logo", "logo", "pale-logo")
    if max(image.width, image.height) < SMALLEST_SHARP:
        report.warn("small-logo", "logo", "small-logo", width=image.width, height=image.height)
    return image


@lru_cache(maxsize=1)  # the page asks again at every keystroke
def _for_paper(picture: Picture) -> tuple[Image, bool]:
    """The image for the PDF, and whether any of it would show on white."""
    channels = (picture.rgba[at::CHANNELS] for at in range(CHANNELS))
    shows = any(
        (OPAQUE - 0.299 * red - 0.587 * green - 0.114 * blue) * alpha > FAINTEST_SEEN * OPAQUE
        for red, green, blue, alpha in zip(*channels, strict=True)
        if alpha
    )
    return image_of(*picture), shows

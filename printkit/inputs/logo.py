"""The host's logo: checked, and made ready for the PDF. What decodes it depends on where we run."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from printkit.pdf.image import CHANNELS, OPAQUE, Image, image_of
from printkit.problems import BadValue, Report

PNG, JPEG = b"\x89PNG", b"\xff\xd8\xff"
MOST_MEGAPIXELS = 25
MOST_PIXELS_A_SIDE = 20_000  # each row costs memory, however short it is
LONGEST_SIDE = 1200  # over 300 dots an inch at its largest, on the invitation
SMALLEST_SHARP = 100
JPEG_QUALITY = 92
FAINTEST_SEEN = 15  # of 255, below the white of the paper


class Picture(NamedTuple):
    """Upright, no longer than LONGEST_SIDE, and rid of its metadata."""

    width: int
    height: int
    rgba: bytes
    jpeg: bytes = b""  # the same again, if it came as one


ReadPicture = Callable[[bytes], Picture]  # of a PNG or a JPEG; raises BadValue


def read_with_pillow(data: bytes) -> Picture:
    from printkit.inputs.pillow import read_picture  # slow to load, and most kits have no logo

    return read_picture(data)


def check_size(width: int, height: int) -> None:
    if width * height > MOST_MEGAPIXELS * 10**6:
        raise BadValue("logo-too-large", width=width, height=height, most=MOST_MEGAPIXELS)
    if max(width, height) > MOST_PIXELS_A_SIDE:
        raise BadValue("logo-too-long", width=width, height=height, most=MOST_PIXELS_A_SIDE)


def read_logo(data: bytes, read_picture: ReadPicture, report: Report) -> Image:
    if not data.startswith((PNG, JPEG)):
        raise BadValue("logo-format", empty=not data)
    if data[12:16] == b"IHDR":  # a browser won't so much as measure a PNG that is very long
        check_size(int.from_bytes(data[16:20]), int.from_bytes(data[20:24]))
    image, shows = _for_paper(read_picture(data))
    if not shows:
        report.warn("pale-logo", "logo", "pale-logo")
    if max(image.width, image.height) < SMALLEST_SHARP:
        report.warn("small-logo", "logo", "small-logo", width=image.width, height=image.height)
    return image


@lru_cache(maxsize=1)  # the page asks again at every keystroke
def _for_paper(picture: Picture) -> tuple[Image, bool]:
    """With whether any of it would show on white."""
    channels = (picture.rgba[at::CHANNELS] for at in range(CHANNELS))
    shows = any(
        (OPAQUE - 0.299 * red - 0.587 * green - 0.114 * blue) * alpha > FAINTEST_SEEN * OPAQUE
        for red, green, blue, alpha in zip(*channels, strict=True)
        if alpha
    )
    return image_of(*picture), shows

"""A decoded picture, and the limits that any decoder must keep: Pillow, or the browser's canvas."""

from collections.abc import Callable
from typing import NamedTuple

from printkit.problems import BadValue

MOST_MEGAPIXELS = 25
MOST_PIXELS_A_SIDE = 20_000  # each row costs memory, however short it is
LONGEST_SIDE = 1200  # pixels, which is over 300 dots an inch at its largest, on the invitation
JPEG_QUALITY = 92


class Picture(NamedTuple):
    """A decoded picture: turned upright, scaled down to LONGEST_SIDE, and without its metadata."""

    width: int
    height: int
    rgba: bytes
    jpeg: bytes = b""  # the same picture as a JPEG, if it came as one


# A decoder takes a file's bytes and whether it is a JPEG rather than a PNG. It raises BadValue if it can't decode them.
ReadPicture = Callable[[bytes, bool], Picture]


def check_size(width: int, height: int) -> None:
    """Raise BadValue if a picture with this many pixels is too large to decode safely."""
    if width * height > MOST_MEGAPIXELS * 10**6:
        raise BadValue("logo-too-large", width=width, height=height, most=MOST_MEGAPIXELS)
    if max(width, height) > MOST_PIXELS_A_SIDE:
        raise BadValue("logo-too-long", width=width, height=height, most=MOST_PIXELS_A_SIDE)

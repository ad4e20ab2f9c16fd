"""A decoded picture, and the limits that any decoder must keep: Pillow, or the browser's canvas."""

from collections.abc import Callable
from typing import NamedTuple

from printkit.problems import BadValue

MOST_MEGAPIXELS = 25
MOST_PIXELS_A_SIDE = 20_000  # each row costs memory, however short it is
LONGEST_SIDE = 1200  # over 300 dots an inch at its largest, on the invitation
JPEG_QUALITY = 92


class Picture(NamedTuple):
    """Upright, no longer than LONGEST_SIDE, and rid of its metadata."""

    width: int
    height: int
    rgba: bytes
    jpeg: bytes = b""  # the same again, if it came as one


ReadPicture = Callable[[bytes, bool], Picture]  # takes a file and whether it is a JPEG, or else a PNG; raises BadValue


def check_size(width: int, height: int) -> None:
    if width * height > MOST_MEGAPIXELS * 10**6:
        raise BadValue("logo-too-large", width=width, height=height, most=MOST_MEGAPIXELS)
    if max(width, height) > MOST_PIXELS_A_SIDE:
        raise BadValue("logo-too-long", width=width, height=height, most=MOST_PIXELS_A_SIDE)

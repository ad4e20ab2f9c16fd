"""A text file that a PDF carries inside it."""

from hashlib import md5
from typing import NamedTuple


class Attachment(NamedTuple):
    """The file name and the contents of a text file to embed in a PDF."""

    name: str
    text: str


def checksum(data: bytes) -> bytes:
    """Return the MD5 digest that a PDF stores beside an attached file with these contents."""
    return md5(data, usedforsecurity=False).digest()

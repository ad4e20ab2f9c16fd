"""A text file that a PDF carries inside it."""

from hashlib import md5
from typing import NamedTuple


class Attachment(NamedTuple):
    name: str
    text: str


def checksum(data: bytes) -> bytes:
    """The one that a PDF keeps of an attached file."""
    return md5(data, usedforsecurity=False).digest()

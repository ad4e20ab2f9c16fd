"""Reads our links as the web pages do, with none of printkit's own code."""

import base64
import json
import zlib

SITE = "https://example.org/printkit/"


def guest_page(link):
    """Return what a guest link holds, as parsed JSON."""
    return json.loads(zlib.decompress(_packed_bytes(link, "#1-")))


def private_page(link):
    """Return what a draw's private link holds, as parsed JSON. Its data comes after its length and before padding."""
    packed = _packed_bytes(link, "#draw1-")
    return json.loads(zlib.decompress(packed[2 : 2 + int.from_bytes(packed[:2])]))


def _packed_bytes(link, opening):
    """Return the bytes that follow this opening in a link to the guest page."""
    address, _, letters = link.partition(opening)
    assert address == SITE + "guest/"
    letters = letters.replace("-", "")
    return base64.b32decode(letters + "=" * (-len(letters) % 8))


def play_values(link):
    """Return the form's values in a link to the Play step."""
    address, _, letters = link.partition("#play&party1=")
    assert address == SITE
    contents = json.loads(zlib.decompress(base64.urlsafe_b64decode(letters + "==")))
    assert contents["files"] == {}
    return contents["values"]

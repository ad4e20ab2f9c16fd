"""Reads our links as the web pages do, with none of printkit's own code."""

import base64
import json
import zlib

SITE = "https://example.org/printkit/"


def guest_page(link):
    """Return what a guest link holds, as parsed JSON."""
    address, _, letters = link.partition("#1-")
    assert address == SITE + "guest/"
    letters = letters.replace("-", "")
    return json.loads(zlib.decompress(base64.b32decode(letters + "=" * (-len(letters) % 8))))


def play_values(link):
    """Return the form's values in a link to the Play step."""
    address, _, letters = link.partition("#play&party1=")
    assert address == SITE
    contents = json.loads(zlib.decompress(base64.urlsafe_b64decode(letters + "==")))
    assert contents["files"] == {}
    return contents["values"]

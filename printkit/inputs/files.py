"""Takes the bytes of a user's file, and decodes them as whatever saved it meant them."""

import re
from pathlib import PurePath

from printkit.kinds import File
from printkit.problems import BadValue

MEGABYTE = 1024 * 1024
PDF_MARK = b"%PDF"
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


class Pasted(bytes):
    """Text from a form, in UTF-8. It was never saved, so there is no encoding to tell."""


def file_bytes(value: object, kind: File) -> bytes:
    """What the caller handed in for a file. A name alone won't do, since nothing here opens one."""
    if isinstance(value, BadValue):
        raise value
    if isinstance(value, str | PurePath) and value:
        raise BadValue("file-not-handed-in", text=str(value))
    if not isinstance(value, bytes | bytearray | memoryview):
        raise BadValue("not-a-file")
    if len(value) > kind.most_megabytes * MEGABYTE:
        raise BadValue("file-too-large", most=kind.most_megabytes)
    return value if isinstance(value, Pasted) else bytes(value)


def decode(data: bytes) -> str:
    """The text, with every line end as a newline."""
    encoding = "utf-8" if isinstance(data, Pasted) else _encoding(data)
    text = data.decode(encoding, errors="replace").rstrip("\0\x1a") if encoding else "\0"
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise BadValue("not-text")
    return re.sub(r"\r*\n|[\r\x85\u2028\u2029]", "\n", re.sub(r"\r{2,}", "\r", text))


def _encoding(data: bytes) -> str | None:
    import chardet  # most parties have no file

    return chardet.detect(data, max_bytes=len(data) or 1, include_encodings=ENCODINGS)["encoding"]

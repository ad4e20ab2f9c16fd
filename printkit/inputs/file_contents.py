"""Checks the bytes of a user's file, and decodes a text file in whichever encoding it was saved."""

import re
from pathlib import PurePath

from printkit.kinds import File
from printkit.problems import BadValue

MEGABYTE = 1024 * 1024
PDF_MARK = b"%PDF"
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
TEXT_FILE = File(most_megabytes=1)
# How a PDF, an RTF file, an old Word file and a zipped one (.docx, .odt or .pages) start.
DOCUMENT_MARKS = (PDF_MARK, b"{\\rtf", b"\xd0\xcf\x11\xe0", b"PK\x03\x04")
NAME_OF_A_TEXT_FILE = re.compile(r"(?i).{1,255}\.(txt|text|md|rtf|docx?|odt|pages|pdf)")


class Pasted(bytes):
    """Bytes that are known to be UTF-8, such as text from a form, so that no encoding need be guessed."""


def file_bytes(value: object, kind: File) -> bytes:
    """Return the contents that a caller gave for a file, as bytes.

    Raises BadValue if they are too large for this `kind`, or aren't bytes: a path won't do, since nothing here opens
    one. A `value` that is itself a BadValue, because the caller couldn't read the file, is raised.
    """
    if isinstance(value, BadValue):
        raise value
    if isinstance(value, str | PurePath) and value:
        raise BadValue("file-not-handed-in", text=str(value))
    if not isinstance(value, bytes | bytearray | memoryview):
        raise BadValue("not-a-file")
    if len(value) > kind.most_megabytes * MEGABYTE:
        raise BadValue("file-too-large", most=kind.most_megabytes)
    return value if isinstance(value, Pasted) else bytes(value)


def names_a_text_file(value: object) -> bool:
    """Return True for a value such as "story.txt", which is the name of a file and not the text itself."""
    return isinstance(value, str) and bool(NAME_OF_A_TEXT_FILE.fullmatch(value.strip()))


def text_or_file_text(value: object) -> str:
    """Return the text that a caller gave, either as a string or as the bytes of a plain text file.

    Raises BadValue for a file's name, which nothing here opens, and for a file that is empty or isn't plain text.
    """
    if isinstance(value, PurePath) or names_a_text_file(value):
        raise BadValue("text-is-a-file-name", text=str(value))
    if isinstance(value, str):
        return value
    if isinstance(value, list | tuple):
        raise BadValue("several-values")
    if isinstance(value, bytes | bytearray) and value.startswith(DOCUMENT_MARKS):
        raise BadValue("not-plain-text")
    if not isinstance(value, bytes | bytearray | memoryview | BadValue):
        return str(value)
    text = decode(file_bytes(value, TEXT_FILE))
    if not text.strip("\ufeff \t\n"):
        raise BadValue("empty-text-file")
    return text


def decode(data: bytes) -> str:
    """Return a file's text, with its encoding detected and every line end a newline. Raises BadValue if it's binary."""
    encoding = "utf-8" if isinstance(data, Pasted) else _detect_encoding(data)
    if not encoding:
        raise BadValue("not-text")
    text = data.decode(encoding, errors="replace").rstrip("\0\x1a")
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise BadValue("not-text")
    return re.sub(r"\r*\n|[\r\x85\u2028\u2029]", "\n", re.sub(r"\r{2,}", "\r", text))


def _detect_encoding(data: bytes) -> str | None:
    """Return which of ENCODINGS the bytes are most likely in, or None if they aren't text."""
    import chardet  # most parties have no file

    return chardet.detect(data, max_bytes=len(data) or 1, include_encodings=ENCODINGS)["encoding"]

"""Takes the bytes of a user's file, and decodes them as whatever saved it meant them."""

import codecs
import re
from pathlib import PurePath

from printkit.kinds import File
from printkit.problems import BadValue

MEGABYTE = 1024 * 1024
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# These two are slow to compile, so that is left until a file needs them.
# Windows-1252 decodes nearly any bytes. These are what other encodings look like when it does.
NOT_WESTERN = r"[À-ÿ]{4}|\b[À-ÿ]{3}\b|[\x80-￿]{5}|[a-z][ŠŽŒŸ]|[A-Za-z][ƒ†‡ˆ‰˜™¡-³¹-¿][a-z]|[a-z][ƒ‡ˆ‰˜³¹¿]"
GARBLED = r"[ÃÐÑ][\xa0-\xbf€‚ƒ„†‡ˆ‰‹Œ˜™›œŸ]|â€|ï»¿|\ufffd"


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
    return bytes(value)


def decode(data: bytes) -> str:
    """The text, with every line end as a newline."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
        if re.search(NOT_WESTERN, text):
            raise BadValue("unknown-encoding") from None
    text = text.rstrip("\0\x1a")
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise BadValue("not-text")
    text = re.sub(r"\r*\n|[\r\x85\u2028\u2029]", "\n", re.sub(r"\r{2,}", "\r", text))
    if garbled := re.search(GARBLED, text):
        line = text.count("\n", 0, garbled.start()) + 1
        raise BadValue("garbled", line=line, text=garbled[0])
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 with no mark shows in its zero bytes, which fall on one side.
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) > 4 * min(even, odd) + 1:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"

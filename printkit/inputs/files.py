"""Reads the bytes of a user's file, and decodes them as whatever saved it meant them."""

import codecs
import re
import sys
from pathlib import Path

from printkit.problems import BadValue, FileTrouble

MEGABYTE = 1024 * 1024
STANDARD_INPUT = "-"
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
SAVE_AS_UTF8 = 'Save it again as UTF-8 ("CSV UTF-8" in Excel).'
# Windows-1252 decodes nearly any bytes. These are what other encodings look like when it does.
NOT_WESTERN = re.compile(r"[À-ÿ]{4}|\b[À-ÿ]{3}\b|[\x80-￿]{5}|[a-z][ŠŽŒŸ]|[A-Za-z][ƒ†‡ˆ‰˜™¡-³¹-¿][a-z]|[a-z][ƒ‡ˆ‰˜³¹¿]")
GARBLED = re.compile(r"[ÃÐÑ][\xa0-\xbf€‚ƒ„†‡ˆ‰‹Œ˜™›œŸ]|â€|ï»¿|\ufffd")


def read_bytes(path: Path, what: str, most_megabytes: int) -> bytes:
    most = most_megabytes * MEGABYTE
    try:
        if str(path) == STANDARD_INPUT:
            data = sys.stdin.buffer.read(most + 1)
        else:
            with path.open("rb") as file:
                data = file.read(most + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "that is not a file name"
        raise FileTrouble(
            f"Can't read the {what} {path}: {reason}.", "Check its name and folder, and put quotes round any spaces."
        ) from None
    if len(data) > most:
        raise BadValue(
            f"The {what} {path} is over the limit of {most_megabytes} MB.", "Check that it is the right file."
        )
    return data


def decode(data: bytes, what: str) -> str:
    """The text, with every line end as a newline."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
        if NOT_WESTERN.search(text):
            raise BadValue(f"The {what} is not text in UTF-8, UTF-16 or Windows-1252 encoding.", SAVE_AS_UTF8) from None
    text = text.rstrip("\0\x1a")
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        raise BadValue(f"The {what} is not a plain text file.", "Open it, and save a copy as plain text.")
    text = re.sub(r"\r*\n|[\r\x85\u2028\u2029]", "\n", re.sub(r"\r{2,}", "\r", text))
    if garbled := GARBLED.search(text):
        line = text.count("\n", 0, garbled.start()) + 1
        raise BadValue(
            f'Line {line} of the {what} has "{garbled[0]}": its letters were garbled by a change of encoding.',
            f"Retype that line, or export the file afresh. {SAVE_AS_UTF8}",
        )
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

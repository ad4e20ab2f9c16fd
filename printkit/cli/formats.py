"""Keeps a file from being written under another format's name, where the wrong program would open it."""

import re
from pathlib import Path

from printkit.problems import BadValue

PDF, PNG, TOML, CSV, ICS, TXT = ".pdf", ".png", ".toml", ".csv", ".ics", ".txt"
MARKS = {PDF: b"%PDF", PNG: b"\x89PNG", ICS: b"BEGIN:VCALENDAR"}  # with which such a file starts
PICTURES = r"a?png|jpe?g|jfif|gif|webp|avif|hei[cf]|svg|tiff?|bmp"
OTHERS = (
    r"pdf|ico|e?ps|ai|psd|ics|html?|txt|md|rtf|[ct]sv|json|toml|xml|ya?ml|docx?|xlsx?|pptx?|od[tspg]|pages|epub|zip"
)


def refuse_other_format(path: Path, own: str) -> None:
    """An ending that names no format is left alone, and any text may be called .txt."""
    ending = path.suffix.lower()
    if ending == own or (ending == TXT and own not in MARKS) or not re.fullmatch(rf"\.({PICTURES}|{OTHERS})", ending):
        return
    raise BadValue(
        "output-format",
        ending=path.suffix,
        path=str(path),
        own=own,
        renamed=str(path.with_suffix(own)),
        picture=own == PDF and is_picture(path),
        calendar=ending == ICS,
    )


def is_picture(path: Path) -> bool:
    return bool(re.fullmatch(rf"(?i)\.({PICTURES})", path.suffix))

"""Keeps a file from being saved with another format's ending, which would make the wrong program open it."""

import re
from pathlib import Path

from printkit.problems import BadValue

PDF, PNG, TOML, CSV, ICS, TXT, DRAW = ".pdf", ".png", ".toml", ".csv", ".ics", ".txt", ".draw"
FIRST_BYTES = {PDF: b"%PDF", PNG: b"\x89PNG", ICS: b"BEGIN:VCALENDAR"}
PICTURE_ENDINGS = r"a?png|jpe?g|jfif|gif|webp|avif|hei[cf]|svg|tiff?|bmp"
OTHER_ENDINGS = (
    r"pdf|ico|e?ps|ai|psd|ics|html?|txt|md|rtf|[ct]sv|json|toml|xml|ya?ml|docx?|xlsx?|pptx?|od[tspg]|pages|epub|zip"
    r"|draw"
)


def check_ending(path: Path, right_ending: str) -> None:
    """Raise BadValue if the path has the ending of another known format, such as "kit.docx" for a ".pdf".

    An unknown ending is allowed, and so is ".txt" for a party file or a CSV.
    """
    ending = path.suffix.lower()
    is_text_as_txt = ending == TXT and right_ending not in FIRST_BYTES
    is_known_format = re.fullmatch(rf"\.({PICTURE_ENDINGS}|{OTHER_ENDINGS})", ending)
    if ending == right_ending or is_text_as_txt or not is_known_format:
        return
    raise BadValue(
        "output-format",
        ending=path.suffix,
        path=str(path),
        own=right_ending,
        renamed=str(path.with_suffix(right_ending)),
        picture=right_ending == PDF and has_picture_ending(path),
        calendar=ending == ICS,
    )


def has_picture_ending(path: Path) -> bool:
    """Return True if the name ends like an image file's, as in ".png" or ".JPG"."""
    return bool(re.fullmatch(rf"(?i)\.({PICTURE_ENDINGS})", path.suffix))

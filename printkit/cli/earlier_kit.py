"""Backs up an earlier kit that a partial print would overwrite, since it may be the only copy of its party."""

import os
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from printkit.inputs.party_from_pdf import open_kit_file
from printkit.kit.options import CUTOUTS, PrintOptions, change_to_print


class Backup(NamedTuple):
    """An existing PDF that is about to be overwritten, and the path to save a copy of it under."""

    old_path: Path
    new_path: Path
    pdf: bytes


def backups_needed(new_files: Mapping[Path, bytes], printing: PrintOptions) -> list[Backup]:
    """Return a backup for each existing file that holds more than the new PDF that is about to overwrite it.

    A whole kit needs none. Nothing is written here.
    """
    is_partial_print = printing.only or printing.from_number
    if not is_partial_print:
        return []
    backups = []
    for path, new_pdf in new_files.items():
        with suppress(OSError):  # Any trouble with the file is reported later, when it is written.
            earlier_pdf = path.read_bytes() if path.is_file() else b""
            if earlier_pdf not in (b"", new_pdf) and _would_lose_content(path, earlier_pdf, printing):
                backups.append(Backup(path, _backup_path(path, earlier_pdf), earlier_pdf))
    return backups


def _would_lose_content(path: Path, earlier_pdf: bytes, printing: PrintOptions) -> bool:
    """Return True if overwriting the PDF at `path` with this partial print could lose its pages or its party."""
    if path.stem in CUTOUTS:  # The file is from --split, where only `from_number` makes a piece partial.
        return bool(printing.from_number)
    earlier_party = open_kit_file(earlier_pdf)
    if earlier_party.findings:  # A file with no party is no loss, but one that we can't read may be.
        return any(finding.wording != "kit-without-party" for finding in earlier_party.findings)
    has_same_pieces = earlier_party.settings.get("only", []) == change_to_print(printing.only)["only"]
    return not has_same_pieces or bool(printing.from_number)


def _backup_path(path: Path, pdf: bytes) -> Path:
    """Return the first of kit-earlier.pdf, kit-earlier-2.pdf and so on that is unused or already holds these bytes."""
    for number in count(1):
        suffix = "-earlier" if number == 1 else f"-earlier-{number}"
        candidate = path.with_stem(path.stem + suffix)
        if not os.path.lexists(candidate) or (candidate.is_file() and candidate.read_bytes() == pdf):
            break
    return candidate

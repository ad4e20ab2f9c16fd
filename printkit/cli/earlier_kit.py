"""Keeps an earlier kit that a partial print would replace, since it may be the only copy of its party."""

import os
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from printkit.inputs.kit_file import open_kit_file
from printkit.kit.options import CUTOUTS, PrintOptions, change_to_print


class Copy(NamedTuple):
    old_path: Path
    new_path: Path
    pdf: bytes


def copies_to_keep(new_files: Mapping[Path, bytes], printing: PrintOptions) -> list[Copy]:
    """Return a copy, under a free name, of each existing file that holds more than the one about to replace it."""
    copies = []
    for path, new_pdf in new_files.items() if printing.only or printing.from_number else ():
        with suppress(OSError):  # most often there is no earlier file; any other trouble is reported when writing
            earlier = path.read_bytes() if path.is_file() else b""
            if earlier not in (b"", new_pdf) and _holds_more(path, earlier, printing):
                copies.append(Copy(path, _free_name(path, earlier), earlier))
    return copies


def _holds_more(path: Path, earlier: bytes, printing: PrintOptions) -> bool:
    if path.stem in CUTOUTS:  # from --split, where only `from_number` makes a piece partial
        return bool(printing.from_number)
    carried = open_kit_file(earlier)
    if carried.findings:  # a file with no party is no loss, but one that we can't read may be
        return any(finding.wording != "kit-without-party" for finding in carried.findings)
    is_same_print = carried.settings.get("only", []) == change_to_print(printing.only)["only"]
    return not is_same_print or bool(printing.from_number)


def _free_name(path: Path, pdf: bytes) -> Path:
    """Return kit-earlier.pdf, or else kit-earlier-2.pdf and so on. A file that has these very bytes will do."""
    for number in count(1):
        name = path.with_stem(f"{path.stem}-earlier" + (f"-{number}" if number > 1 else ""))
        if not os.path.lexists(name) or (name.is_file() and name.read_bytes() == pdf):
            break
    return name

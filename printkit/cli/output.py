"""Where `make` puts the kit: in a file, in a folder with a file for each piece, or on standard output."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from printkit import api
from printkit.cli import writing
from printkit.cli.disk import expanded
from printkit.cli.streams import STANDARD_STREAM, binary, is_terminal
from printkit.kit.drawn import Kit
from printkit.kit.options import Piece
from printkit.kit.sections import wanted_pieces
from printkit.problems import BadValue, Report

USUAL_FILE, USUAL_FOLDER = "kit.pdf", "kit"
# A file with one of these endings would be opened by the wrong program.
OTHER_FORMATS = re.compile(
    r"(?i)\.(a?png|jpe?g|jfif|gif|webp|avif|hei[cf]|svg|tiff?|bmp|ico|e?ps|ai|psd|ics|html?|txt|md|rtf|[ct]sv|json|toml"
    r"|xml|ya?ml|docx?|xlsx?|pptx?|od[tspg]|pages|epub|zip)"
)


def _to_standard_output(prepared: api.Prepared, split: bool, on_page: Callable[[int], None]) -> Kit:
    if split or is_terminal(sys.stdout):
        raise BadValue("no-place-for-output", split=split)
    kit = api.draw(prepared, on_page)
    stream = binary(sys.stdout)
    stream.write(kit.pdf)
    stream.flush()
    return kit


def write_kit(
    prepared: api.Prepared,
    output: str | None,
    split: bool,
    inputs: Sequence[Path],
    on_page: Callable[[int], None],
    report: Report,
) -> dict[Path, Kit]:
    if output == STANDARD_STREAM:
        return {Path(output): _to_standard_output(prepared, split, on_page)}
    path = expanded(output or (USUAL_FOLDER if split else USUAL_FILE))
    folder = path if split or (output or "").endswith(("/", os.sep)) else None
    printing = prepared.printing
    wanted = {path / USUAL_FILE if folder else path: printing}
    if split:
        pieces = sorted(wanted_pieces(prepared.plan, printing), key=list(Piece).index)
        wanted = {path / f"{piece}.pdf": printing._replace(only=frozenset([piece])) for piece in pieces}
    for file in wanted:
        writing.refuse_to_replace(file, inputs)
        if OTHER_FORMATS.fullmatch(file.suffix):
            raise BadValue("output-format", ending=file.suffix, path=str(file), as_pdf=str(file.with_suffix(".pdf")))
    kits = {file: api.draw(prepared._replace(printing=each), on_page) for file, each in wanted.items()}
    writing.save({file: kit.pdf for file, kit in kits.items()}, folder)
    others = (path / f"{piece}.pdf" for piece in Piece if split)
    if stale := [file.name for file in others if file not in kits and file.exists()]:
        report.warn("stale-pieces", "output", "stale-pieces", folder=str(path), names=stale, count=len(stale))
    return kits

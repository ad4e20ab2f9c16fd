"""Where `make` puts the kit: in a file, in a folder with a file for each piece, on standard output, or in a picture."""

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from printkit import api
from printkit.cli import writing
from printkit.cli.disk import expanded
from printkit.cli.earlier_kit import copies_to_keep
from printkit.cli.formats import PDF, PNG, is_picture
from printkit.cli.streams import STANDARD_STREAM, binary, is_terminal
from printkit.kit.drawn import Kit
from printkit.kit.options import Piece
from printkit.kit.sections import wanted_pieces
from printkit.problems import BadValue, Report

USUAL_FILE, USUAL_FOLDER = "kit.pdf", "kit"
FOLDER_ENDINGS = ("/", os.sep)


def _to_standard_output(prepared: api.Prepared, split: bool, on_page: Callable[[int], None]) -> Kit:
    if split or is_terminal(sys.stdout):
        raise BadValue("no-place-for-output", split=split)
    kit = api.draw(prepared, on_page)
    stream = binary(sys.stdout)
    stream.write(kit.pdf)
    stream.flush()
    return kit


def wants_picture(prepared: api.Prepared, output: str | None, split: bool) -> bool:
    is_file = not (split or (output or "").endswith(FOLDER_ENDINGS))
    return is_file and prepared.printing.only == {Piece.INVITATION} and is_picture(Path(output or USUAL_FILE))


def write_picture(prepared: api.Prepared, path: Path, inputs: Sequence[Path]) -> None:
    writing.refuse_to_replace(path, inputs, PNG)
    writing.save({path: api.draw_picture(prepared)})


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
    folder = path if split or (output or "").endswith(FOLDER_ENDINGS) else None
    wanted: dict[Path, Piece | None] = {path / USUAL_FILE if folder else path: None}
    if split:
        pieces = sorted(wanted_pieces(prepared.plan, prepared.printing), key=list(Piece).index)
        wanted = {path / f"{piece}.pdf": piece for piece in pieces}
    for file in wanted:
        writing.refuse_to_replace(file, inputs, PDF)
    kits = {file: api.draw(prepared, on_page, part) for file, part in wanted.items()}
    pdfs = {file: kit.pdf for file, kit in kits.items()}
    copies = [] if output else copies_to_keep(pdfs, prepared.printing)  # a host who names the file means to replace it
    writing.save({copy.new_path: copy.pdf for copy in copies} | pdfs, folder)
    for copy in copies:
        report.advise("kept-earlier", "output", "kept-earlier", name=str(copy.old_path), kept=str(copy.new_path))
    others = (path / f"{piece}.pdf" for piece in Piece if split)
    if stale := [file.name for file in others if file not in kits and file.exists()]:
        report.warn("stale-pieces", "output", "stale-pieces", folder=str(path), names=stale, count=len(stale))
    return kits

"""Draws the kit for `make`, and sends it to a file, a folder, standard output or a picture."""

import os
import sys
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from printkit import api
from printkit.cli import safe_writing
from printkit.cli.earlier_kit import backups_needed
from printkit.cli.file_endings import PDF, PNG, has_picture_ending
from printkit.cli.input_files import expand_home
from printkit.cli.streams import STANDARD_STREAM, binary_stream, is_terminal
from printkit.kit.options import Piece
from printkit.kit.result import Kit
from printkit.kit.sections import wanted_pieces
from printkit.problems import BadValue, Report

DEFAULT_FILE, DEFAULT_FOLDER = "kit.pdf", "kit"


def wants_picture(prepared: api.Prepared, output: str, split: bool) -> bool:
    """Return True if the host asked for only the invitation, and named an image file to save it in."""
    is_only_invitation = prepared.printing.only == {Piece.INVITATION}
    return is_only_invitation and not _is_folder(output, split) and has_picture_ending(Path(output))


def write_picture(prepared: api.Prepared, path: Path, inputs: Sequence[Path]) -> None:
    """Save the invitation as a PNG. Raise BadValue if that fails, or if the path is one of the `inputs`."""
    safe_writing.check_output_path(path, inputs, PNG)
    safe_writing.save_all({path: api.draw_picture(prepared)})


def write_kit(
    prepared: api.Prepared,
    output: str | None,
    split: bool,
    inputs: Sequence[Path],
    on_page: Callable[[int], None],
    report: Report,
) -> dict[Path, Kit]:
    """Draw the kit and save it where the -o option says, with a PDF for each piece if `split`. Return the kits by path.

    `inputs` are files that must not be overwritten, and `on_page` is called with each page's number as it is drawn.
    Notes about earlier files go to `report`. Raise BadValue if the kit can't be saved.
    """
    if output == STANDARD_STREAM:
        return {Path(output): _write_to_standard_output(prepared, split, on_page)}
    path = expand_home(output or (DEFAULT_FOLDER if split else DEFAULT_FILE))
    folder = path if _is_folder(output, split) else None
    piece_by_file: dict[Path, Piece | None]
    if split:
        wanted = wanted_pieces(prepared.plan, prepared.printing)
        piece_by_file = {path / f"{piece}.pdf": piece for piece in Piece if piece in wanted}
    else:
        piece_by_file = {folder / DEFAULT_FILE if folder else path: None}
    for file in piece_by_file:
        safe_writing.check_output_path(file, inputs, PDF)
    kits = {file: api.render_kit(prepared, on_page, piece) for file, piece in piece_by_file.items()}
    pdfs = {file: kit.pdf for file, kit in kits.items()}
    backups = [] if output else backups_needed(pdfs, prepared.printing)  # A host who names a file means to replace it.
    safe_writing.save_all({backup.new_path: backup.pdf for backup in backups} | pdfs, folder)
    for backup in backups:
        report.advise("kept-earlier", "output", "kept-earlier", name=str(backup.old_path), kept=str(backup.new_path))
    if split:
        _warn_of_stale_pieces(path, kits, report)
    return kits


def _is_folder(output: str | None, split: bool) -> bool:
    """Return True if the -o option stands for a folder, because it ends in a slash or --split was given."""
    return split or (output or "").endswith(("/", os.sep))


def _write_to_standard_output(prepared: api.Prepared, split: bool, on_page: Callable[[int], None]) -> Kit:
    """Draw the kit, write its PDF to standard output, and return it. Raise BadValue for --split, or at a terminal."""
    if split or is_terminal(sys.stdout):
        raise BadValue("no-place-for-output", split=split)
    kit = api.render_kit(prepared, on_page)
    stream = binary_stream(sys.stdout)
    stream.write(kit.pdf)
    stream.flush()
    return kit


def _warn_of_stale_pieces(folder: Path, written: Collection[Path], report: Report) -> None:
    """Add a warning if the folder holds PDFs of pieces that this run didn't write, and so may be for another game."""
    piece_files = [folder / f"{piece}.pdf" for piece in Piece]
    names = [file.name for file in piece_files if file not in written and file.exists()]
    if names:
        report.warn("stale-pieces", "output", "stale-pieces", folder=str(folder), names=names, count=len(names))

"""Reads the files that a command is given: its party file, and any that its options or that file name."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from printkit.cli.streams import STANDARD_STREAM, binary_stream
from printkit.inputs.draw_mark import DRAW_FILE_KIND
from printkit.inputs.file_contents import MEGABYTE, TEXT_FILE, Pasted, names_a_text_file
from printkit.inputs.party_file import PARTY_FILE_KIND, PartyFile, open_party_file
from printkit.inputs.party_from_pdf import KIT_FILE_KIND, open_kit_file
from printkit.inputs.settings import FILE_SETTINGS, TEXT_FILE_SETTINGS
from printkit.kinds import File
from printkit.problems import FILE_ERROR, BadValue


class InputFiles(NamedTuple):
    """Everything that a command has read from the disk."""

    saved: PartyFile  # The parsed party file, which is empty if the command was given none.
    contents: dict[str, bytes | BadValue]  # By setting: the bytes of its file, or why that couldn't be read.
    paths: list[Path]  # Every file that was read, so that no output overwrites one.


def read_input_files(party_file: str | None, options: Mapping[str, object]) -> InputFiles:
    """Read the party file, if there is one, and the guest list, logo and story that it or the options name.

    An option wins over the party file. A name in the party file is relative to that file's folder.
    """
    party_path = expand_home(party_file or "")
    saved = open_party_file(_read_bytes(party_path, PARTY_FILE_KIND)) if party_file else PartyFile()
    paths = [party_path] if party_file else []
    contents = {}
    for setting, kind in (FILE_SETTINGS | dict.fromkeys(TEXT_FILE_SETTINGS, TEXT_FILE)).items():
        name = options.get(setting, saved.settings.get(setting))
        if not name or not isinstance(name, str):
            continue
        if setting in TEXT_FILE_SETTINGS and setting not in options and not names_a_text_file(name):
            continue  # The party file holds the text itself.
        is_in_party_file = setting not in options and name != STANDARD_STREAM
        path = _path_from_party_file(party_path, name) if is_in_party_file else expand_home(name)
        paths.append(path)
        contents[setting] = _read_bytes(path, kind)
    return InputFiles(saved, contents, paths)


def is_party_files_own_list(given: object, party_file: str | None, saved: PartyFile) -> bool:
    """Return True if the guest list that an option names is the party file's own, however the two paths are spelled."""
    own = saved.settings.get("guests")
    if not (party_file and isinstance(given, str) and isinstance(own, str)):
        return False
    own_path = _path_from_party_file(expand_home(party_file), own)
    return os.path.realpath(expand_home(given)) == os.path.realpath(own_path)


def _path_from_party_file(party_path: Path, name: str) -> Path:
    """Return the path of a file that a party file names. The name is relative to the party file's folder."""
    return party_path.parent / expand_home(name)


def read_party_from_kit(pdf_name: str) -> PartyFile:
    """Return the party that is embedded in a kit's PDF. Any failure is in the result's findings."""
    kit = open_kit_file(_read_bytes(expand_home(pdf_name), KIT_FILE_KIND))
    # As bytes, the text of a story can't be taken for the name of a file to read.
    texts = {name: Pasted(str(kit.settings[name]).encode()) for name in TEXT_FILE_SETTINGS if name in kit.settings}
    return kit._replace(settings={**kit.settings, **texts})


def read_draw_file(name: str) -> bytes | BadValue:
    """Return the bytes of a draw's file, or a BadValue that says why it can't be read."""
    return _read_bytes(expand_home(name), DRAW_FILE_KIND)


def expand_home(name: str) -> Path:
    """Return the path with a leading ~ expanded, which a shell doesn't do within quotes, or at all on Windows."""
    return Path(os.path.expanduser(name))  # noqa: PTH111  # Path.expanduser raises an error for "~25".


def _read_bytes(path: Path, kind: File) -> bytes | BadValue:
    """Return the bytes of a file, or of standard input for "-". If it can't be read, return a BadValue that says why.

    It reads at most one byte more than the size limit of `kind`, which is enough for the pipeline to refuse the file.
    """
    most_bytes = kind.most_megabytes * MEGABYTE + 1
    is_piped = str(path) == STANDARD_STREAM
    try:
        if is_piped:
            return binary_stream(sys.stdin).read(most_bytes)
        with path.open("rb") as file:
            return file.read(most_bytes)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None)
        return BadValue("cannot-read", code=FILE_ERROR, path=str(path), reason=reason, piped=is_piped)

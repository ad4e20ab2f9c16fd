"""Reads the files that a command names: its party file, and any that its options or that file name."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from printkit.cli.streams import STANDARD_STREAM, binary
from printkit.inputs.files import MEGABYTE
from printkit.inputs.kit_file import KIT_FILE_KIND, open_kit_file
from printkit.inputs.party_file import PARTY_FILE_KIND, PartyFile, open_party_file
from printkit.inputs.settings import FILE_SETTINGS
from printkit.kinds import File
from printkit.problems import FILE_ERROR, BadValue


class Files(NamedTuple):
    saved: PartyFile
    contents: dict[str, bytes | BadValue]  # by the setting that names each
    paths: list[Path]  # of them all, so that no output replaces one


def read_files(party: str | None, options: Mapping[str, object]) -> Files:
    party_path = expanded(party or "")
    saved = open_party_file(_read(party_path, PARTY_FILE_KIND)) if party else PartyFile()
    paths = {
        setting: expanded(name) if setting in options else _relative_to(party_path, name)
        for setting in FILE_SETTINGS
        if isinstance(name := options.get(setting, saved.settings.get(setting)), str) and name
    }
    contents = {setting: _read(path, FILE_SETTINGS[setting]) for setting, path in paths.items()}
    return Files(saved, contents, [party_path, *paths.values()] if party else [*paths.values()])


def read_kit(name: str) -> PartyFile:
    return open_kit_file(_read(expanded(name), KIT_FILE_KIND))


def expanded(name: str) -> Path:
    """Expands a ~, which a shell doesn't do within quotes, or at all on Windows."""
    return Path(os.path.expanduser(name))  # noqa: PTH111  # Path's own raises for "~25"


def _relative_to(party: Path, name: str) -> Path:
    if name == STANDARD_STREAM:
        return Path(name)
    return party.parent / expanded(name)


def _read(path: Path, kind: File) -> bytes | BadValue:
    enough_to_refuse = kind.most_megabytes * MEGABYTE + 1
    try:
        if str(path) == STANDARD_STREAM:
            return binary(sys.stdin).read(enough_to_refuse)
        with path.open("rb") as file:
            return file.read(enough_to_refuse)
    except (OSError, ValueError) as error:
        reason, piped = getattr(error, "strerror", None), str(path) == STANDARD_STREAM
        return BadValue("cannot-read", code=FILE_ERROR, path=str(path), reason=reason, piped=piped)

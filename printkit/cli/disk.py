"""Reads the files that a command names: its party file, and any that its options or that file name."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from printkit.cli.streams import STANDARD_STREAM, binary
from printkit.inputs.files import MEGABYTE
from printkit.inputs.party_file import PARTY_FILE, PARTY_FILE_KIND, open_party_file
from printkit.inputs.settings import SETTINGS
from printkit.kinds import File
from printkit.problems import FILE_ERROR, BadValue, Report

FILE_SETTINGS = {name: setting.kind for name, setting in SETTINGS.items() if isinstance(setting.kind, File)}


def read_files(party: str | None, options: Mapping[str, object]) -> tuple[dict[str, bytes | BadValue], list[Path]]:
    """The files as `prepare` takes them, and where they were."""
    files: dict[str, bytes | BadValue] = {}
    paths: dict[str, Path] = {}
    saved: Mapping[str, object] = {}
    if party:
        paths[PARTY_FILE] = expanded(party)
        files[PARTY_FILE] = _read(paths[PARTY_FILE], PARTY_FILE_KIND)
        saved = open_party_file(files[PARTY_FILE], Report()).settings  # the pipeline will report what is wrong with it
    for setting, kind in FILE_SETTINGS.items():
        if isinstance(name := options.get(setting, saved.get(setting)), str) and name:
            paths[setting] = expanded(name) if setting in options else _beside(paths[PARTY_FILE], name)
            files[setting] = _read(paths[setting], kind)
    return files, list(paths.values())


def expanded(name: str) -> Path:
    """A shell leaves a ~ alone in quotes, and Windows' leave it always."""
    return Path(os.path.expanduser(name))  # noqa: PTH111  # Path's own raises for "~25"


def _beside(party: Path, name: str) -> Path:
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

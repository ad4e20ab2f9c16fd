"""Reads the files that a command names: its party file, and any that its options or that file name."""

import sys
from collections.abc import Mapping
from pathlib import Path

from printkit.inputs.files import MEGABYTE
from printkit.inputs.party_file import PARTY_FILE, PARTY_FILE_KIND, open_party_file
from printkit.inputs.settings import SETTINGS
from printkit.kinds import File
from printkit.problems import FILE_ERROR, BadValue, Report

STANDARD_INPUT = "-"
FILE_SETTINGS = {name: setting.kind for name, setting in SETTINGS.items() if isinstance(setting.kind, File)}


def read_files(party: str | None, options: Mapping[str, object]) -> tuple[dict[str, bytes | BadValue], list[Path]]:
    """The files as `prepare` takes them, and where they were."""
    files: dict[str, bytes | BadValue] = {}
    paths: dict[str, Path] = {}
    saved: Mapping[str, object] = {}
    if party:
        paths[PARTY_FILE] = Path(party)
        files[PARTY_FILE] = _read(Path(party), PARTY_FILE_KIND)
        saved = open_party_file(files[PARTY_FILE], Report()).settings  # the pipeline will report what is wrong with it
    for setting, kind in FILE_SETTINGS.items():
        if isinstance(name := options.get(setting, saved.get(setting)), str) and name:
            paths[setting] = Path(name) if setting in options else _beside(paths[PARTY_FILE], name)
            files[setting] = _read(paths[setting], kind)
    return files, list(paths.values())


def _beside(party: Path, name: str) -> Path:
    if name == STANDARD_INPUT:
        return Path(name)
    return party.parent / (Path(name).expanduser() if name.startswith("~/") else name)


def _read(path: Path, kind: File) -> bytes | BadValue:
    enough_to_refuse = kind.most_megabytes * MEGABYTE + 1
    try:
        if str(path) == STANDARD_INPUT:
            return sys.stdin.buffer.read(enough_to_refuse)
        with path.open("rb") as file:
            return file.read(enough_to_refuse)
    except (OSError, ValueError) as error:
        return BadValue("cannot-read", code=FILE_ERROR, path=str(path), reason=getattr(error, "strerror", None))

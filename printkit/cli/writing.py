"""Writes files whole or not at all."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from enum import StrEnum
from pathlib import Path

from printkit.cli.formats import MARKS, refuse_other_format
from printkit.cli.stopping import stoppable
from printkit.problems import FILE_ERROR, BadValue


class Obstacle(StrEnum):
    FULL = "full"
    NO_FOLDER = "no-folder"
    IS_FOLDER = "is-folder"
    IS_FILE = "is-file"
    READ_ONLY = "read-only"
    DENIED = "denied"
    LOCKED = "locked"
    LONG_NAME = "long-name"
    OTHER = "other"


OBSTACLES = {
    errno.ENOSPC: Obstacle.FULL,
    errno.EDQUOT: Obstacle.FULL,
    errno.EFBIG: Obstacle.FULL,
    errno.ENAMETOOLONG: Obstacle.LONG_NAME,
    errno.EBUSY: Obstacle.LOCKED,
    errno.ENOTDIR: Obstacle.NO_FOLDER,
    errno.ENOENT: Obstacle.NO_FOLDER,
    errno.EISDIR: Obstacle.IS_FOLDER,
    errno.EEXIST: Obstacle.IS_FILE,
    errno.EROFS: Obstacle.READ_ONLY,
    errno.EACCES: Obstacle.DENIED,
    errno.EPERM: Obstacle.DENIED,
}


def refuse_to_replace(path: Path, inputs: Iterable[Path], ending: str) -> None:
    """Refuses to write a file with this ending over one of the files that it is made from, or one of another kind."""
    with suppress(OSError):
        if any(each.exists() and path.samefile(each) for each in inputs):
            raise BadValue("output-is-input", path=str(path), own=ending)
    refuse_other_format(path, ending)
    with suppress(OSError):
        if path.is_file() and path.suffix.lower() != ending and path.stat().st_size:
            with path.open("rb") as file:
                if ending not in MARKS or file.read(len(MARKS[ending])) != MARKS[ending]:
                    raise BadValue("output-of-another-kind", path=str(path), own=ending, kind=ending[1:].upper())


def save(files: Mapping[Path, bytes], new_folder: Path | None = None) -> None:
    """Replaces all of these files or none. Each is first written beside its place, where a rename is atomic."""
    with stoppable() as hold, ExitStack() as scratch, ExitStack() as undo, ExitStack() as before_tidying:
        before_tidying.callback(hold)
        if new_folder:
            with _explaining_errors(new_folder):
                missing = [folder for folder in (new_folder, *new_folder.parents) if not folder.exists()]
                for folder in reversed(missing):
                    scratch.callback(_remove_if_empty, folder)
                    folder.mkdir()
                new_folder.mkdir(exist_ok=True)
        staged = {}
        for path, data in files.items():
            with _explaining_errors(path):
                if path.exists() and not path.is_file():
                    path.write_bytes(data)  # a device or a pipe can't be replaced; a folder refuses
                    continue
                target = path.resolve()
                # Not tempfile's folder: on Windows a file made there stays private to its owner after the move.
                folder = target.parent / f".printkit-{os.urandom(6).hex()}"
                scratch.callback(shutil.rmtree, folder, ignore_errors=True)
                folder.mkdir()
                _write_through(folder / "new", data, "wb")
                if target.exists():
                    target.open("r+b").close()  # finds a lock, or a read-only file, before anything is replaced
                    shutil.copymode(target, folder / "new")
                    if len(files) > 1:
                        shutil.copy2(target, folder / "old")
                staged[path] = target, folder
        for path, (target, folder) in staged.items():
            if len(files) > 1:
                undo.callback(_put_back, folder / "old", target)
            with _explaining_errors(path):
                (folder / "new").replace(target)
        undo.pop_all()


def create(path: Path, text: str, ending: str) -> None:
    """Writes a new file of the format that has this ending, and never over one that exists."""
    refuse_other_format(path, ending)
    try:
        with stoppable():
            _write_through(path, text.encode(), "xb")
    except FileExistsError:
        raise BadValue("party-file-exists", code=FILE_ERROR, path=str(path)) from None
    except BaseException as error:
        with suppress(OSError):
            path.unlink()
        if isinstance(error, OSError):
            raise BadValue("cannot-create", code=FILE_ERROR, path=str(path), reason=error.strerror) from None
        raise


def _write_through(path: Path, data: bytes, mode: str) -> None:
    with path.open(mode) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _put_back(old: Path, target: Path) -> None:
    with suppress(OSError):
        old.replace(target) if old.exists() else target.unlink()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def _explaining_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError) as error:  # resolve() raises the second on a loop of links
        obstacle = OBSTACLES.get(getattr(error, "errno", 0), Obstacle.OTHER)
        reason = getattr(error, "strerror", None) or str(error)
        raise BadValue("cannot-write", code=FILE_ERROR, path=str(path), reason=reason, obstacle=obstacle) from None

"""Writes files whole or not at all, and never over a file that the host would miss."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from enum import StrEnum
from pathlib import Path

from printkit.cli.file_endings import FIRST_BYTES, check_ending
from printkit.cli.signals import exit_on_stop_signals
from printkit.inputs.draw_mark import MARK_WITHIN_BYTES, is_draw_file
from printkit.problems import FILE_ERROR, BadValue


class Obstacle(StrEnum):
    """Why a file couldn't be written. It picks the hint that the host is given."""

    FULL = "full"
    NO_FOLDER = "no-folder"
    IS_FOLDER = "is-folder"
    IS_FILE = "is-file"
    READ_ONLY = "read-only"
    DENIED = "denied"
    LOCKED = "locked"
    LONG_NAME = "long-name"
    OTHER = "other"


OBSTACLES_BY_ERRNO = {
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


def check_output_path(path: Path, inputs: Iterable[Path], ending: str) -> None:
    """Raise BadValue unless it is safe to save a file of the format `ending`, such as ".pdf", at this path.

    It is unsafe if the path is one of the `inputs`, has another format's ending, or holds a file of another format.
    """
    with suppress(OSError):
        if any(input_path.exists() and path.samefile(input_path) for input_path in inputs):
            raise BadValue("output-is-input", path=str(path), own=ending)
    check_ending(path, ending)
    with suppress(OSError):
        has_content = path.is_file() and path.stat().st_size > 0
        if has_content and is_draw_file(_first_bytes(path, MARK_WITHIN_BYTES)):
            raise BadValue("output-is-a-draw", path=str(path), own=ending)
        if has_content and path.suffix.lower() != ending and not _starts_like_format(path, ending):
            raise BadValue("output-of-another-kind", path=str(path), own=ending, kind=ending[1:].upper())


def _starts_like_format(path: Path, ending: str) -> bool:
    """Return True if the file's first bytes are those of the format `ending`. Plain text has none, so gives False."""
    return ending in FIRST_BYTES and _first_bytes(path, len(FIRST_BYTES[ending])) == FIRST_BYTES[ending]


def _first_bytes(path: Path, count: int) -> bytes:
    """Return up to `count` bytes from the start of a file."""
    with path.open("rb") as file:
        return file.read(count)


def save_all(files: Mapping[Path, bytes], folder: Path | None = None) -> None:
    """Write or overwrite all of these files, or else leave all as they were and raise BadValue to say why.

    `folder` is created first if it is missing. Each file is written beside its target, and then renamed over it.
    """
    needs_rollback = len(files) > 1  # A single rename is atomic, so only several can fail halfway.
    with (
        exit_on_stop_signals() as defer_signals,
        ExitStack() as cleanup,
        ExitStack() as rollback,
        ExitStack() as before_cleanup,
    ):
        before_cleanup.callback(defer_signals)
        if folder:
            with _os_errors_as_bad_value(folder):
                _create_folder(folder, cleanup)
        staging_folders = {}
        for path, data in files.items():
            with _os_errors_as_bad_value(path):
                if path.exists() and not path.is_file():
                    path.write_bytes(data)  # A device or a pipe can't be renamed over, and a folder raises an error.
                else:
                    target = path.resolve()
                    staging_folders[path] = target, _stage(target, data, needs_rollback, cleanup)
        for path, (target, staging_folder) in staging_folders.items():
            if needs_rollback:
                rollback.callback(_restore, staging_folder / "old", target)
            with _os_errors_as_bad_value(path):
                (staging_folder / "new").replace(target)
        rollback.pop_all()


def _create_folder(folder: Path, cleanup: ExitStack) -> None:
    """Create a folder and any missing parents. When `cleanup` closes, it removes those that are still empty."""
    missing = [path for path in (folder, *folder.parents) if not path.exists()]
    for path in reversed(missing):
        cleanup.callback(_remove_if_empty, path)
        path.mkdir()
    folder.mkdir(exist_ok=True)  # This raises an error if a file already has the folder's name.


def _stage(target: Path, data: bytes, keep_old: bool, cleanup: ExitStack) -> Path:
    """Write the data as "new" in a temporary folder beside `target`, and return that folder, which `cleanup` removes.

    With `keep_old`, an existing target is also copied there as "old".
    """
    # On Windows a file made in one of tempfile's folders would stay private to its owner after the move.
    staging_folder = target.parent / f".printkit-{os.urandom(6).hex()}"
    cleanup.callback(shutil.rmtree, staging_folder, ignore_errors=True)
    staging_folder.mkdir()
    _write_and_sync(staging_folder / "new", data, "wb")
    if target.exists():
        target.open("r+b").close()  # This finds a locked or read-only file before anything is replaced.
        shutil.copymode(target, staging_folder / "new")
        if keep_old:
            shutil.copy2(target, staging_folder / "old")
    return staging_folder


def create_new(path: Path, text: str, ending: str, if_it_exists: str = "party-file-exists") -> None:
    """Write a new text file of the format `ending`, or raise BadValue. `if_it_exists` is that error's wording."""
    check_ending(path, ending)
    if os.path.lexists(path):  # After an interruption the path is deleted below, so it must not be an older file's.
        raise BadValue(if_it_exists, code=FILE_ERROR, path=str(path))
    try:
        with exit_on_stop_signals():
            _write_and_sync(path, text.encode(), "xb")
    except FileExistsError:
        raise BadValue(if_it_exists, code=FILE_ERROR, path=str(path)) from None
    except BaseException as error:
        with suppress(OSError):
            path.unlink()
        if isinstance(error, OSError):
            raise BadValue("cannot-create", code=FILE_ERROR, path=str(path), reason=error.strerror) from None
        raise


def _write_and_sync(path: Path, data: bytes, mode: str) -> None:
    """Write the bytes to a file opened in that mode, and wait until they are on the disk."""
    with path.open(mode) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _restore(old_copy: Path, target: Path) -> None:
    """Undo a write: move the old copy back to `target`, or delete `target` if there was none. Errors are ignored."""
    with suppress(OSError):
        if old_copy.exists():
            old_copy.replace(target)
        else:
            target.unlink()


def _remove_if_empty(folder: Path) -> None:
    """Delete the folder if it is empty, and otherwise do nothing."""
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def _os_errors_as_bad_value(path: Path) -> Iterator[None]:
    """Turn an operating-system error in the block into a BadValue that tells the host why `path` can't be written."""
    try:
        yield
    except (OSError, RuntimeError) as error:  # Path.resolve raises RuntimeError for a loop of symbolic links.
        obstacle = OBSTACLES_BY_ERRNO.get(getattr(error, "errno", 0), Obstacle.OTHER)
        reason = getattr(error, "strerror", None) or str(error)
        raise BadValue("cannot-write", code=FILE_ERROR, path=str(path), reason=reason, obstacle=obstacle) from None

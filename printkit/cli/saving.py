"""Writes files whole or not at all."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from printkit.problems import BadValue, FileTrouble

LOCKED = "If it is open in a PDF viewer that locks it, close the viewer. Or choose another name or folder with -o."
HINTS = {
    errno.ENOSPC: "The disk is full. Free some space, or choose another disk with -o.",
    errno.ENOENT: "Make that folder first, or choose another with -o.",
    errno.EISDIR: "Give a file's name, such as -o kit.pdf, or add --split to fill a folder.",
    errno.EEXIST: "With --split, -o names a folder. Choose another name.",
    errno.EROFS: "That folder is read-only. Choose another with -o.",
    errno.EACCES: f"The file or its folder is read-only or locked. {LOCKED}",
    errno.EPERM: f"The file or its folder is read-only or locked. {LOCKED}",
    errno.EBUSY: LOCKED,
}


def refuse_to_replace(path: Path, inputs: Iterable[Path]) -> None:
    with suppress(OSError):
        if any(each.exists() and path.samefile(each) for each in inputs):
            raise BadValue(f"{path} is one of the files being read.", "Choose another name, such as -o kit.pdf.")
        if path.is_file() and path.suffix.lower() != ".pdf" and path.stat().st_size:
            with path.open("rb") as file:
                if file.read(4) != b"%PDF":
                    raise BadValue(f"{path} exists and is not a PDF.", "Choose another name, such as -o kit.pdf.")


def save(files: Mapping[Path, bytes], new_folder: Path | None = None) -> None:
    """Replaces all of these files or none. Each is first written beside its place, where a rename is atomic."""
    with ExitStack() as scratch, ExitStack() as undo:
        if new_folder:
            with _writing(new_folder):
                missing = [folder for folder in (new_folder, *new_folder.parents) if not folder.exists()]
                for folder in reversed(missing):
                    folder.mkdir()
                    scratch.callback(_remove_if_empty, folder)
                new_folder.mkdir(exist_ok=True)
        staged = {}
        for path, data in files.items():
            with _writing(path):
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
            with _writing(path):
                (folder / "new").replace(target)
            if len(files) > 1:
                undo.callback(_put_back, folder / "old", target)
        undo.pop_all()


def create(path: Path, text: str) -> None:
    """Writes a new file, and never over one that exists."""
    try:
        _write_through(path, text.encode(), "xb")
    except FileExistsError:
        raise FileTrouble(
            f"{path} already exists, and init never overwrites.", "Edit it, or give another name."
        ) from None
    except BaseException as error:
        with suppress(OSError):
            path.unlink()
        if isinstance(error, OSError):
            raise FileTrouble(f"Can't write {path}: {error.strerror}.", "Choose another name or folder.") from None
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
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError) as error:  # resolve() raises the second on a loop of links
        hint = HINTS.get(getattr(error, "errno", 0), LOCKED)
        raise FileTrouble(f"Can't write {path}: {getattr(error, 'strerror', None) or error}.", hint) from None

"""The page as it stands and as 0.2.0 had it, each built apart, on a host that is as slow as a phone's connection."""

import gzip
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import distributions
from pathlib import Path

from web.builder.places import NODE_MODULES, ROOT, SITE, WHEELS
from web.serve import Quiet, serving

RELEASED = "c6593a5"  # 0.2.0
BYTES_A_SECOND = 10_000_000 / 8
CHUNK = 16_384
SENTENCE = "Everyone ends with", "Everybody ends with"


def checkout(commit: str | None, folder: Path) -> Path:
    """With no commit, the files as they stand. Either way it borrows this checkout's libraries."""
    folder.mkdir()
    if commit:
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True).stdout
        subprocess.run(["tar", "x"], cwd=folder, input=archive, check=True)
    else:
        shutil.copytree(ROOT, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*", "node_modules", "site"))
    (folder / NODE_MODULES.relative_to(ROOT)).symlink_to(NODE_MODULES)
    _lend_wheels(folder)
    return folder


def _lend_wheels(folder: Path) -> None:
    """Only those that it lists, since 0.2.0 puts every one that it finds into the first visit."""
    wanted = re.findall(r"^([\w-]+)==", (folder / "web" / "wheels.txt").read_text(encoding="utf-8"), re.MULTILINE)
    lent = folder / WHEELS.relative_to(ROOT)
    for name in wanted:
        (wheel,) = distributions(name=name, path=[str(WHEELS)])
        for file in wheel.files or ():
            if ".." not in file.parts and (WHEELS / file).is_file():  # its commands lie elsewhere
                (lent / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(WHEELS / file, lent / file)


def build(source: Path, name: str) -> Path:
    subprocess.run([sys.executable, "-m", "web.builder"], cwd=source, check=True, stdout=subprocess.DEVNULL)
    site = (source / SITE.name).rename(source / name)
    for file in filter(Path.is_file, site.rglob("*")):
        _gzipped(file)
    return site


def change_a_sentence(source: Path) -> None:
    old, new = SENTENCE
    files = (source / "templates" / "en").rglob("rules.toml")  # whose folder differs between releases
    (file,) = (each for each in files if old in each.read_text(encoding="utf-8"))
    file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


@dataclass
class Host:
    site: Path
    address: str = ""
    sent: list[tuple[str, int]] = field(default_factory=list)  # each file's name, and its size on the wire
    busy_until: float = 0

    def is_quiet(self) -> bool:
        return time.perf_counter() > self.busy_until + 3


@contextmanager
def hosting(site: Path) -> Iterator[Host]:
    """It gzips, and lets a browser keep a file for ten minutes, as GitHub Pages does."""
    host, line = Host(site), threading.Lock()

    class Handler(Quiet):
        def do_GET(self) -> None:
            file = host.site / (self.path.lstrip("/") or "index.html")
            if not file.is_file():
                return self.send_error(404)
            data = _gzipped(file)
            host.sent.append((file.name, len(data)))
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(file))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            for chunk in (data[at : at + CHUNK] for at in range(0, len(data), CHUNK)):
                with line:
                    due = host.busy_until = max(host.busy_until, time.perf_counter()) + len(chunk) / BYTES_A_SECOND
                time.sleep(max(0, due - time.perf_counter() - CHUNK / BYTES_A_SECOND))
                self.wfile.write(chunk)
            return None

    with serving(site, handler=Handler) as host.address:
        yield host


@cache
def _gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)

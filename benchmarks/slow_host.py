"""A web server on localhost that is as slow as a phone's connection, and records what it sends."""

import gzip
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from web.serve import QuietHandler, serve_folder

BYTES_PER_SECOND = 10_000_000 / 8
CHUNK_BYTES = 16_384
IDLE_SECONDS = 3


class SentFile(NamedTuple):
    """The name of a file that the host has sent, and its gzipped size in bytes."""

    name: str
    size: int


@dataclass
class Host:
    """The state of a running server. Set `site` to make it serve another folder."""

    site: Path
    address: str = ""
    sent: list[SentFile] = field(default_factory=list)
    busy_until: float = 0  # the time, by `time.perf_counter`, at which it will have sent all that was asked for

    def is_idle(self) -> bool:
        """Return True if the host has sent nothing for a few seconds."""
        return time.perf_counter() > self.busy_until + IDLE_SECONDS


@contextmanager
def slow_host(site: Path) -> Iterator[Host]:
    """Serve a folder at 10 Mbit/s for a `with` block. Like GitHub Pages, it gzips and allows ten minutes' caching."""
    host, lock = Host(site), threading.Lock()

    class Handler(QuietHandler):
        def do_GET(self) -> None:
            """Send the requested file, gzipped and at the limited speed, and record it."""
            file = host.site / self.path.lstrip("/")
            if file.is_dir():
                file /= "index.html"
            if not file.is_file():
                self.send_error(404)
                return
            data = gzipped(file)
            host.sent.append(SentFile(file.name, len(data)))
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(file))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            for start in range(0, len(data), CHUNK_BYTES):
                chunk = data[start : start + CHUNK_BYTES]
                # All the requests share one connection's bandwidth, so each chunk waits for those before it.
                with lock:
                    due = host.busy_until = max(host.busy_until, time.perf_counter()) + len(chunk) / BYTES_PER_SECOND
                time.sleep(max(0, due - time.perf_counter() - CHUNK_BYTES / BYTES_PER_SECOND))
                self.wfile.write(chunk)

    with serve_folder(site, handler=Handler) as host.address:
        yield host


@cache
def gzipped(file: Path) -> bytes:
    """Return a file's contents, gzipped. The result is cached, so call this ahead of any timing."""
    return gzip.compress(file.read_bytes(), 6)

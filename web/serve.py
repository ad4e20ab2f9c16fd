"""Serves site/ on this computer alone, as any static host would. Run it with `make web`."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from web.builder.paths import SITE

USUAL_PORT = 8000  # A browser stores the party under the page's address, so the port should stay the same.
ANY_PORT = 0


class QuietHandler(SimpleHTTPRequestHandler):
    """A handler of requests for static files that prints nothing."""

    def handle(self) -> None:
        """Answer a connection's requests, ignoring the error that a tab causes when it closes during a download."""
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Discard the line that would be logged for a request."""


@contextmanager
def serve_folder(folder: Path, port: int = ANY_PORT, handler: type[QuietHandler] = QuietHandler) -> Iterator[str]:
    """Serve a folder on localhost for a `with` block, and yield its URL. If `port` is taken, use any free one."""
    make_handler = partial(handler, directory=str(folder))
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), make_handler)
    except OSError:
        server = ThreadingHTTPServer(("127.0.0.1", ANY_PORT), make_handler)
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://localhost:{server.server_port}/"
        finally:
            server.shutdown()


if __name__ == "__main__":
    with serve_folder(SITE, USUAL_PORT) as address, suppress(KeyboardInterrupt):
        print(f"The page is at {address}  (Ctrl-C stops it)", flush=True)
        while True:
            time.sleep(60)

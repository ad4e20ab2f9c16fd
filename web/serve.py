"""Serves site/ on this computer alone, as any static host would. Run it with `make web`."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from web.builder.places import SITE

USUAL_PORT = 8000  # the same each time, since a browser keeps the party under its address
ANY_PORT = 0


class Quiet(SimpleHTTPRequestHandler):
    def handle(self) -> None:
        with suppress(ConnectionError):  # a closed tab leaves its downloads half sent
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serving(folder: Path, port: int = ANY_PORT, handler: type[Quiet] = Quiet) -> Iterator[str]:
    """Gives the address, which has another port if that one is taken."""
    answering = partial(handler, directory=str(folder))
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), answering)
    except OSError:
        server = ThreadingHTTPServer(("127.0.0.1", ANY_PORT), answering)
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://localhost:{server.server_port}/"
        finally:
            server.shutdown()


if __name__ == "__main__":
    with serving(SITE, USUAL_PORT) as address, suppress(KeyboardInterrupt):
        print(f"The page is at {address}  (Ctrl-C stops it)", flush=True)
        while True:
            time.sleep(60)

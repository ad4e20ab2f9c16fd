"""Serves site/ on this computer alone, as any static host would. Run it with `make web`."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from web.builder.places import SITE

USUAL_PORT = 8000  # the same each time, since a browser keeps the party under its address
ANY_PORT = 0


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def server_for(folder: Path, port: int = ANY_PORT, handler: type[Quiet] = Quiet) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=str(folder)))


if __name__ == "__main__":
    try:
        server = server_for(SITE, USUAL_PORT)
    except OSError:
        server = server_for(SITE)
    print(f"The page is at http://localhost:{server.server_port}/  (Ctrl-C stops it)", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()

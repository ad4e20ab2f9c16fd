"""The command line."""

import atexit
import gc
import io
import sys


def main() -> None:
    # A run is short and keeps nearly all that it makes, so looking for garbage, then and at exit, only costs time.
    gc.disable()
    atexit.register(gc.freeze)
    from printkit.cli.commands import app

    # A console that lacks a guest's script should still show the rest of the message.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    app(prog_name="printkit")

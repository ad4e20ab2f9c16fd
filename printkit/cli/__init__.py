"""The command line."""

import io
import sys


def main() -> None:
    from printkit.cli.commands import app

    # A console that lacks a guest's script should still show the rest of the message.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    app(prog_name="printkit")

"""The command line."""

import atexit
import gc
import sys


def main() -> None:
    # A run is short and keeps nearly all that it makes, so looking for garbage, then and at exit, only costs time.
    gc.disable()
    atexit.register(gc.freeze)
    from printkit.cli.commands import app_for
    from printkit.cli.streams import guarded_streams

    app = app_for(sys.argv[1:])
    with guarded_streams():
        app(prog_name="printkit", windows_expand_args=False)  # or Windows would take the budget "~25" for a path

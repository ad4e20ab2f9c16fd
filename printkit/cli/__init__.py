"""The command line."""

import atexit
import gc

from printkit.cli.commands import app
from printkit.cli.streams import guarded_streams
from printkit.cli.terminal import showing_logged_warnings


def main() -> None:
    """Run the `printkit` command with this process's arguments, and exit with its status."""
    # A run is short and keeps nearly every object that it makes, so collecting garbage would only slow it down.
    gc.disable()
    atexit.register(gc.freeze)
    with guarded_streams(), showing_logged_warnings():
        # Windows would otherwise expand the budget "~25" as if it were a path.
        app(prog_name="printkit", windows_expand_args=False)

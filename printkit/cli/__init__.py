"""The command line."""

import atexit
import gc
import sys


def main() -> None:
    # A run is short and keeps nearly all that it makes, so looking for garbage, then and at exit, only costs time.
    gc.disable()
    atexit.register(gc.freeze)
    from printkit.cli.commands import app
    from printkit.cli.streams import guarded_streams

    # typer would build every option of every command first.
    named = [each for each in app.registered_commands if each.callback and [each.callback.__name__] == sys.argv[1:2]]
    app.registered_commands = named or app.registered_commands
    with guarded_streams():
        app(prog_name="printkit", windows_expand_args=False)  # or Windows would take the budget "~25" for a path

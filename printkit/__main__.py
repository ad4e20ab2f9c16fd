"""Runs the command line, for `python -m printkit`."""

from printkit.cli import main

main()

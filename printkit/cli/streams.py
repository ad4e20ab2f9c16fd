"""Copes with standard input, output and error streams that are redirected, closed or full."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO, TextIO

from printkit.cli import terminal
from printkit.problems import FILE_ERROR, Report

STANDARD_STREAM = "-"  # As a file's name, this means standard input or standard output.
WRITE_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF, errno.EIO)


def is_terminal(stream: TextIO | None) -> bool:
    """Return True if the stream is open and attached to a terminal."""
    return stream is not None and stream.isatty()


def binary_stream(stream: TextIO | None) -> BinaryIO:
    """Return the byte stream beneath a standard stream. Raise OSError for None, which means that it was closed."""
    if stream is None:
        raise OSError(errno.EBADF, "it is closed")
    return stream.buffer


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Set standard output and error to accept any character. If the block can't write to them, say so and exit."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a redirected stream in a code page, which lacks most scripts. A console that lacks
            # one should still show the rest of the message.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        yield
    except OSError as error:  # Errors in files are reported where they happen, so this one is from a stream.
        if error.errno not in WRITE_ERRORS:
            raise
        report = Report()
        report.error(FILE_ERROR, "output", "cannot-write-output", reason=error.strerror)
        with suppress(OSError):
            terminal.show_problems(terminal.word_for_terminal(report.findings))
        # Python flushes both streams as it exits, which would fail again and print a second error.
        for descriptor in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
        sys.exit(1)

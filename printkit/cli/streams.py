"""The standard streams, which may be redirected, closed or full."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO, TextIO

from printkit.cli import terminal
from printkit.problems import FILE_ERROR, Report

STANDARD_STREAM = "-"  # in place of a file's name
CANNOT_WRITE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF, errno.EIO)


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def binary(stream: TextIO | None) -> BinaryIO:
    if stream is None:  # as Python has it when the stream was closed before we started
        raise OSError(errno.EBADF, "it is closed")
    return stream.buffer


@contextmanager
def guarded_streams() -> Iterator[None]:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a redirected stream in a code page, which lacks most scripts. A console that lacks
            # one should still show the rest of the message.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        yield
    except OSError as error:  # files have reported their own troubles by now, so this is a stream's
        if error.errno not in CANNOT_WRITE:
            raise
        report = Report()
        report.error(FILE_ERROR, "output", "cannot-write-output", reason=error.strerror)
        with suppress(OSError):
            terminal.show_problems(terminal.for_terminal(report.findings))
        for descriptor in (1, 2):  # or Python would try again as it exits, and complain again
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
        sys.exit(1)

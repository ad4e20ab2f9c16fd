"""Prints lines, problems, tables and progress in the terminal."""

import logging
import re
import shlex
import shutil
import sys
import textwrap
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

import typer

from printkit.inputs.settings import SETTINGS, as_options
from printkit.languages import ENGLISH
from printkit.plain_text import escape_controls
from printkit.problems import Change, Finding, Level, Problem
from printkit.words.phrasebook import phrasebook
from printkit.words.problem_messages import Audience, word_problems

ENGLISH_BOOK = phrasebook(ENGLISH)  # Help and summaries are in English, whatever the kit's language.
COLOURS = {Level.ERROR: "red", Level.WARNING: "yellow", Level.ADVICE: "cyan"}
LONGEST_LINE_CHARACTERS = 100
PROGRESS_DELAY_SECONDS = 0.5
PROGRESS_TICK_SECONDS = 0.2


def show_line(line: str) -> None:
    """Print a line to standard output, with any control characters in it escaped."""
    typer.echo(escape_controls(line))


def line_width() -> int:
    """Return how many characters a line of output may have: the terminal's width, up to a readable limit."""
    return min(LONGEST_LINE_CHARACTERS, shutil.get_terminal_size().columns)


def word_for_terminal(findings: Iterable[Finding], language: str = ENGLISH) -> tuple[Problem, ...]:
    """Return the findings as problems in that language, with settings and fixes written as command-line options."""
    audience = Audience("terminal", lambda name: SETTINGS[name].option, _as_command_line)
    return word_problems(findings, phrasebook(language), audience)


def _as_command_line(change: Change) -> str:
    """Return a change of settings as options that can be pasted into a shell, such as `--budget "under 20"`."""
    return shell_line(as_options(change))


def shell_line(words: Iterable[str]) -> str:
    """Join words into a line that can be pasted into a shell, with quotes where they are needed."""
    return " ".join(map(_quote_for_shell, words))


def _quote_for_shell(word: str) -> str:
    """Return the word with any quotes that a shell needs. Double quotes are preferred, since Windows takes them too."""
    if re.search(r'[$`!"\\]', word):  # A shell acts on these even between double quotes.
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w=,.-]+", word) else f'"{word}"'


def show_problems(problems: Iterable[Problem]) -> None:
    """Print each problem to standard error: its level and message on one line, and its hint on the next."""
    for problem in problems:
        label = f"{problem.level}: "
        typer.echo(typer.style(label, fg=COLOURS[problem.level], bold=True) + problem.message, err=True)
        typer.echo(" " * len(label) + problem.hint, err=True)


@contextmanager
def showing_logged_warnings() -> Iterator[None]:
    """Print to standard error any warning that printkit logs during the block, such as one about a translation."""
    logger, handler = logging.getLogger("printkit"), logging.StreamHandler()
    handler.setFormatter(logging.Formatter("warning: %(message)s"))
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


def show_table(heading: str, rows: Mapping[str, str]) -> None:
    """Print a heading, and under it each name with its text wrapped beside it. Print nothing if there are no rows."""
    if not rows:
        return
    typer.secho(heading, bold=True)
    for name, text in rows.items():
        label = f"  {name:<21}"
        indent = " " * len(label)
        typer.echo(
            textwrap.fill(text, line_width(), initial_indent=label, subsequent_indent=indent, break_on_hyphens=False)
        )
    typer.echo()


@contextmanager
def progress(status: str) -> Iterator[Callable[[str], None]]:
    """Show a status line on standard error while a slow block runs, if that is a terminal.

    The block is given a function that changes the status. A block that finishes quickly shows nothing.
    """
    statuses, done = [status], threading.Event()

    def animate() -> None:
        """Redraw the latest status with moving dots until the block ends, and then erase it."""
        width = ticks = 0
        while not done.wait(PROGRESS_TICK_SECONDS if ticks else PROGRESS_DELAY_SECONDS):
            ticks += 1
            line = statuses[-1] + "." * (ticks % 4)
            width = max(width, len(line))
            typer.echo(f"\r{line:<{width}}", err=True, nl=False)
        if ticks:
            typer.echo(f"\r{'':<{width}}\r", err=True, nl=False)

    animator = threading.Thread(target=animate, daemon=True)
    if sys.stderr and sys.stderr.isatty():
        animator.start()
    try:
        yield statuses.append
    finally:
        done.set()
        if animator.is_alive():
            animator.join()

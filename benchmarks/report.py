"""Prints the benchmarks' results as Markdown."""

import os
import platform
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Measure(NamedTuple):
    """A measured figure, and the most that it should be. With a target of None, it is only reported."""

    name: str
    value: float
    target: float | None


def describe_machine() -> str:
    """Return the processor type, the number of cores and the version of Python."""
    return f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print a Markdown table, after a blank line."""
    print()
    for row in (headings, ["---"] * len(headings), *rows):
        print(f"| {' | '.join(row)} |", flush=True)


def print_targets(measures: Iterable[Measure]) -> None:
    """Print a table of the figures, which says of each whether it meets its target."""
    rows = []
    for name, value, target in measures:
        if target is None:
            rows.append([name, f"{value:.3g}", "none", ""])
        else:
            rows.append([name, f"{value:.3g}", f"{target:.3g}", "yes" if value <= target else "no"])
    print_table(["measure", "measured", "target", "met"], rows)

"""The plugin that decides which cases of a cross product run in CI."""

import os
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest
from helpers import ROOT
from pairwise import covering_indexes

EXAMPLE = """
import pytest

@pytest.mark.pairwise
@pytest.mark.parametrize("a", "01")
@pytest.mark.parametrize("b", "01")
@pytest.mark.parametrize("c", ["0", pytest.param("1", marks=pytest.mark.slow)])
def test_it(a, b, c): ...
"""


@pytest.mark.parametrize(("sizes", "most"), [((2, 2, 2), 4), ((19, 4, 2), 76), ((5, 3, 2, 2), 17)])
def test_the_chosen_cases_are_few_and_have_every_pair(sizes, most):
    rows = list(product(*map(range, sizes)))
    chosen = [rows[index] for index in covering_indexes([dict(enumerate(row)) for row in rows])]
    assert len(chosen) <= most
    for second in range(len(sizes)):
        for first in range(second):
            assert len({(row[first], row[second]) for row in chosen}) == sizes[first] * sizes[second]


def test_quick_cases_are_chosen_first_and_no_case_is_lost():
    Path("test_example.py").write_text(EXAMPLE)

    def selected(marks):
        command = [sys.executable, "-m", "pytest", "-p", "pairwise", "--collect-only", "-q", "-m", marks]
        environment = os.environ | {"PYTHONPATH": str(ROOT / "tests"), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        listing = subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout
        return [line.partition("[")[2].rstrip("]") for line in listing.splitlines() if "::test_it[" in line]

    assert selected("not slow") == ["0-0-0", "0-0-1", "0-1-0", "0-1-1"]
    assert selected("slow and not exhaustive") == ["1-0-0", "1-1-1"]
    assert selected("slow and exhaustive") == ["1-0-1", "1-1-0"]

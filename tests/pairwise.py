"""A pytest plugin that thins out a cross product of test cases.

Put `@pytest.mark.pairwise` on a test with three or more parameters. A few of its cases, which between them have every
pair of values, run as usual. The others are marked `slow` and `exhaustive`, so that only `make test-all` runs them.
"""

from collections import defaultdict
from itertools import combinations

import pytest


def value_pairs(case):
    """Return the set of all pairs of a case's values. A case is a dict of values by parameter name."""
    named_values = [(name, repr(value)) for name, value in case.items()]
    return set(combinations(named_values, 2))


def covering_indexes(cases, preferred=()):
    """Return the indexes of a few `cases` that together have every pair of values that any case has.

    The cases whose indexes are in `preferred` are used first. The same input always gives the same choice.
    """
    pairs = [value_pairs(case) for case in cases]
    chosen, covered = set(), set()
    for candidates in (preferred, range(len(cases))):
        wanted = set().union(*(pairs[index] for index in candidates))
        while wanted - covered:
            best = max(candidates, key=lambda index: len(pairs[index] - covered))
            chosen.add(best)
            covered |= pairs[best]
    return chosen


def pytest_configure(config):
    config.addinivalue_line("markers", "pairwise: outside `make test-all`, run only enough cases to have every pair")
    config.addinivalue_line("markers", "exhaustive: a case that `pairwise` leaves to `make test-all`")


@pytest.hookimpl(tryfirst=True)  # The marks must be in place before `-m` selects by them.
def pytest_collection_modifyitems(items):
    """Mark the surplus cases of each `pairwise` test as slow and exhaustive."""
    items_by_test = defaultdict(list)
    for item in items:
        if item.get_closest_marker("pairwise"):
            items_by_test[item.function].append(item)
    for test, test_items in items_by_test.items():
        cases = [item.callspec.params for item in test_items]
        if len(cases[0]) < 3:
            raise pytest.UsageError(f"{test.__name__} is marked pairwise, but has fewer than three parameters")
        quick = [index for index, item in enumerate(test_items) if not item.get_closest_marker("slow")]
        chosen = covering_indexes(cases, preferred=quick)
        for index, item in enumerate(test_items):
            if index not in chosen:
                item.add_marker("slow")
                item.add_marker("exhaustive")

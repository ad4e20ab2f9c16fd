"""Fixtures for the page's tests. Use `at` or `board` where possible: each `visit` has to start Python afresh."""

import pytest
from browser_flags import launch_for_tests
from driving import Visit, hosting
from playing import Board
from playwright.sync_api import expect, sync_playwright

from web.builder.paths import SITE

TIMEOUT_MS = 60_000  # Python takes seconds to start, and longer on a busy machine.

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """Run each test in an empty folder of its own, with the command in the same locale as the browser."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_for_tests(playwright)


@pytest.fixture(scope="session")
def host():
    """A web server for the built site, shared by all tests."""
    with hosting(SITE) as host:
        yield host


@pytest.fixture
def own_host():
    """A web server for one test alone, which may block its requests or change its site."""
    with hosting(SITE) as host:
        yield host


@pytest.fixture
def visit(browser, host):
    """A function that opens the page in a new browser context, with nothing stored or cached, and returns a `Visit`.

    `script` runs before the page's own scripts, and `options` go to the context. With no address, nothing is opened.
    The test fails if any of these pages has an uncaught error.
    """
    visits = []

    def open_page(address=host.address, script="", **options):
        new_visit = Visit(browser, TIMEOUT_MS, **options)
        visits.append(new_visit)
        new_visit.page.add_init_script(script)
        if address:
            new_visit.page.goto(address)
        return new_visit

    yield open_page
    for opened in visits:
        opened.page.context.close()
    assert [error for opened in visits for error in opened.errors] == []


@pytest.fixture(scope="session")
def shared_visit(browser, host):
    """One loaded page that many tests use in turn, through `at`."""
    shared = Visit(browser, TIMEOUT_MS)
    shared.page.goto(host.address)
    return shared


@pytest.fixture
def at(shared_visit):
    """A `Visit` to a page that has already loaded, with its party cleared. An uncaught error fails the test."""
    shared_visit.start_again()
    yield shared_visit
    errors = shared_visit.errors.copy()
    shared_visit.errors.clear()
    assert errors == []


@pytest.fixture
def board(at):
    """A `Board` on the page of `at`. Its game is removed after the test."""
    board = Board(at.page)
    yield board
    board.put_away()

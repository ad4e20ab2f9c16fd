import pytest
from driving import Visit, hosting
from playing import Board
from playwright.sync_api import expect, sync_playwright

from web.builder.places import SITE
from web.chromium import launch

PATIENCE_MS = 60_000  # Python takes seconds to start, and more on a busy machine

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def host():
    with hosting(SITE) as host:
        yield host


@pytest.fixture
def own_host():
    with hosting(SITE) as host:
        yield host


@pytest.fixture
def visit(browser, host):
    """Makes a first visit, on a device of its own."""
    visits = []

    def make(address=host.address, script="", **options):
        visits.append(Visit(browser, PATIENCE_MS, **options))
        visits[-1].page.add_init_script(script)
        if address:
            visits[-1].page.goto(address)
        return visits[-1]

    yield make
    for each in visits:
        each.page.context.close()
    assert [error for each in visits for error in each.errors] == []


@pytest.fixture(scope="session")
def one_visit(browser, host):
    shared = Visit(browser, PATIENCE_MS)
    shared.page.goto(host.address)
    return shared


@pytest.fixture
def at(one_visit):
    """A page that has loaded already, with no party on it."""
    one_visit.start_again()
    yield one_visit
    errors, one_visit.errors[:] = one_visit.errors[:], []
    assert errors == []


@pytest.fixture
def board(at):
    """On that page, with no game."""
    yield (board := Board(at.page))
    board.put_away()

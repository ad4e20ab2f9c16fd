"""What a return visit and a reload during a game show while Python starts."""

import json

import pytest
from driving import FOLDER, pdf_from_command
from helpers import pages
from playing import Board
from playwright.sync_api import expect
from test_access import violations

SHEETS_CACHE, LAST_SCREEN_KEY = f"printkit:{FOLDER}:last-sheets", f"printkit:{FOLDER}:last-screen"
# While the tab's session storage has "hold", Python's files don't leave the cache until `letPythonStart()` is called.
HOLD_PYTHON = """if (location.host && sessionStorage.hold) {
    const allowed = new Promise((allow) => (window.letPythonStart = allow));
    const { match } = Cache.prototype;
    Cache.prototype.match = async function (address) {
        if (String(address).includes("python.wasm")) await allowed;
        return match.call(this, address);
    };
}"""
ANOTHER_RELEASE = """if (location.host && sessionStorage.release) {
    document.addEventListener("readystatechange", () => (document.body.dataset.release = sessionStorage.release));
}"""
REFUSE_STORAGE = """const refuse = () => { throw new DOMException("refused", "SecurityError"); };
    for (const method of ["getItem", "setItem", "removeItem"]) Storage.prototype[method] = refuse;
    for (const method of ["open", "has", "match", "keys"]) CacheStorage.prototype[method] = async () => refuse();"""
UNTIL_PICTURES_NUMBER = """async ([cacheName, count]) => {
    const stored = async () => ((await caches.has(cacheName)) ? (await caches.open(cacheName)).keys() : []);
    for (const deadline = Date.now() + 60000; Date.now() < deadline; await new Promise(requestAnimationFrame)) {
        if ((await stored()).length === count) break;
    }
    return (await stored()).length;
}"""


@pytest.fixture
def returning(visit):
    """A `Visit` of its own, in which `reload_without_python` works."""
    return visit(script=HOLD_PYTHON + ANOTHER_RELEASE)


def reload_without_python(page, release=""):
    """Reload, and keep Python from starting. With `release`, the page takes itself for the release of that name."""
    page.evaluate("(release) => Object.assign(sessionStorage, { hold: 'yes', release })", release)
    page.reload()


def expect_pictures(page, count):
    """Wait until the device has this many pictures of first sheets."""
    assert page.evaluate(UNTIL_PICTURES_NUMBER, [SHEETS_CACHE, count]) == count


def test_a_return_shows_the_partys_own_last_sheet_and_never_another(returning, host):
    at, page = returning, returning.page
    picture = page.locator(".sheets .last-shown")
    at.add_list("Ana ana@example.org\nBen\nCho")
    expect_pictures(page, 1)
    reload_without_python(page)
    expect(picture).to_be_visible()
    assert picture.evaluate("async (image) => (await image.decode(), image.naturalWidth)") > 1000
    assert violations(page) == []
    kit_picture = picture.get_attribute("src")
    at.go_to("invite")
    expect(picture).to_have_count(0)
    at.go_to("print")
    expect(picture).to_have_attribute("src", kit_picture)

    # An edit drops the picture, and a download waits for the kit as it has become.
    at.field("Or minutes").fill("45")
    expect(picture).to_have_count(0)
    expect_pictures(page, 0)
    with page.expect_download() as started:
        at.button("Download PDF").click()
        page.evaluate("letPythonStart()")
    expected = pdf_from_command("--name", "Ana", "--name", "Ben", "--name", "Cho", "--minutes", 45)
    assert pages(started.value.path().read_bytes()) == pages(expected)
    expect_pictures(page, 1)
    at.go_to("invite")
    expect_pictures(page, 2)
    reload_without_python(page)
    expect(picture).to_be_visible()

    at.button("Start again").click()
    expect(picture).to_have_count(0)
    expect_pictures(page, 0)
    at.button("Undo").click()
    page.evaluate("letPythonStart()")
    expect_pictures(page, 1)

    page.goto("about:blank")
    page.goto(f"{host.address}#players=9")
    expect(at.field("Players")).to_have_value("9")
    expect(picture).to_have_count(0)
    expect_pictures(page, 0)
    page.evaluate("letPythonStart()")
    expect_pictures(page, 1)
    reload_without_python(page, release="newer")
    expect(at.field("Players")).to_have_value("9")
    expect(picture).to_have_count(0)


def test_a_reload_shows_the_board_of_this_very_move_and_its_buttons_wait(returning, host):
    page, board = returning.page, Board(returning.page)
    waiting, splash = page.locator("#board .getting-ready"), page.locator("main.returning")
    page.goto(f"{host.address}#play&players=5")
    returning.run_game()
    board.play("Start", "Open a gift", "Open a gift")
    expect(board.gifts).to_have_count(2)
    before = board.as_shown()
    reload_without_python(page)
    expect(waiting).to_be_visible()
    assert board.as_shown() == before
    expect(page.locator("#board button:enabled")).to_have_count(0)
    assert violations(page) == []

    other_tab = Board(page.context.new_page())
    other_tab.page.goto(host.address)
    other_tab.play("Open a gift")
    expect(board.gifts).to_have_count(3)
    expect(waiting).to_be_visible()
    other_tab.page.close()
    page.evaluate("letPythonStart()")
    board.play("Open a gift")
    expect(board.gifts).to_have_count(4)
    expect(waiting).to_have_count(0)

    # A screen is left unshown if it is another release's, or if the game has moved on without it.
    last_screen = json.loads(page.evaluate("(key) => localStorage[key]", LAST_SCREEN_KEY))
    for difference in ({"release": "older"}, {"game": "{}"}, {}):
        stored = [LAST_SCREEN_KEY, json.dumps(last_screen | difference)]
        page.evaluate("([key, text]) => (localStorage[key] = text)", stored)
        reload_without_python(page)
        page.wait_for_selector("#board-container", state="attached")
        expect(splash if difference else waiting).to_be_visible()
        expect(page.locator("#board")).to_have_count(0 if difference else 1)

    page.go_back()
    expect(page.locator("#board")).to_have_count(0)
    returning.button("Start again").click()
    page.locator("dialog.question .main").click()
    assert LAST_SCREEN_KEY not in returning.stored()


def test_an_alarm_counts_on_while_the_board_waits_and_rings_once_it_is_due(returning, host):
    page, board = returning.page, Board(returning.page)
    page.goto(f"{host.address}#play&preset=dice-chart&rules.until=alarm")
    returning.run_game()
    board.play("Start")
    expect(board.button("Pause")).to_be_visible()
    due_at = json.loads(page.evaluate("(key) => localStorage[key]", LAST_SCREEN_KEY))["screen"]["wakeAt"]
    page.clock.set_fixed_time(due_at - 64.5)
    reload_without_python(page)
    expect(page.get_by_role("timer")).to_have_text("1:05")
    page.clock.set_fixed_time(due_at + 1)
    expect(page.get_by_text("Keep throwing!")).to_be_hidden()
    expect(page.locator("#board .getting-ready")).to_be_visible()
    page.evaluate("letPythonStart()")
    expect(board.button("Stop the alarm")).to_be_enabled()


def test_a_browser_that_refuses_storage_still_makes_a_kit_and_runs_a_game(visit):
    at = visit(script=REFUSE_STORAGE)
    at.fill({"Players": "5"})
    at.wait_for_preview()
    at.run_game()
    board = Board(at.page)
    board.tap("Start", "Open a gift")
    expect(board.gifts).to_have_count(1)

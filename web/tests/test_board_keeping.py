"""A game outlasts whatever befalls the page, and is there for everyone."""

from pathlib import Path

import pytest
from driving import PHONE
from playing import GAME_KEY, Board
from playwright.sync_api import expect
from stand_ins import NOTE_WAKE_LOCKS, SLEEP
from test_access import violations

STORED = (Path(__file__).parent / "stored" / "game-1.json").read_text(encoding="utf-8")
LONG_NAMES = [f"Maximiliane {letter * 20}" for letter in "ABCDEF"]
OVERFLOWING = """(way) => [...document.querySelectorAll("#board, #board :is(.table, .scroll, .keys, .throws, dialog)")]
    .filter((each) => each[`scroll${way}`] > each[`client${way}`]).map((each) => each.className)"""
STORE_IS_FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); };"


def keep(board, text):
    script = """([key, text]) => {
        localStorage[key] = text;
        dispatchEvent(new StorageEvent("storage", { key }));
    }"""
    board.page.evaluate(script, [GAME_KEY, text])


def test_it_is_fetched_after_the_first_preview_and_then_runs_offline(visit, own_host):
    at = visit(own_host.address, script=NOTE_WAKE_LOCKS)
    at.wait_until_offline_ready()
    asked = [Path(path).name for path in own_host.asked]
    assert min(asked.index(name) for name in ("board.js", "board.css", "board-art.json")) > asked.index("pdf.js.xz")
    own_host.before = lambda path: False
    at.page.reload()
    board = Board(at.page).start(players=4, style="confetti", accent="teal")
    board.play("Open a gift", 1)
    at.page.reload()
    expect(board.turn).to_contain_text("Robbed by Number 2")
    assert at.page.locator(".picture").evaluate("(picture) => picture.decode().then(() => picture.naturalWidth)")
    at.page.wait_for_function("() => locks === 1")
    board.tap("More", "Close the board")
    at.page.wait_for_function("() => locks === 0")


def test_editing_the_party_leaves_the_game_alone_and_two_tabs_keep_in_step(at, board, host):
    board.start(players=4).play("Open a gift", 1)
    board.tap("More", "Close the board")
    at.fill({"Yankee Swap": True, "Players": "1"})
    at.run_game()
    expect(board.remark).to_contain_text("changed the party since this game started")
    assert board.as_shown() == ["Number 1", [["Number 2", False]]]
    other = Board(at.page.context.new_page())
    other.page.goto(host.address)
    other.play("Open a gift")
    expect(board.turn).to_contain_text("Number 3")
    # A tab that was asleep has heard nothing, and its tap must not be taken for a move in the newer game.
    newer = board.saved()
    other.page.close()
    board.play("Undo")
    at.page.evaluate("([key, text]) => { localStorage[key] = text; }", [GAME_KEY, newer])
    board.tap("Open a gift")
    expect(board.remark).to_contain_text("another tab")
    assert (board.saved(), board.as_shown()[0]) == (newer, "Number 3")


def test_a_game_goes_on_where_the_device_is_full(visit):
    board = Board(visit(script=STORE_IS_FULL).page).open(players=4)
    board.tap("Start", "Open a gift", "More", "Close the board")
    board.page.locator("#run-game").click()
    expect(board.gift(1)).to_be_visible()
    expect(board.page.locator("#board [role=alert]")).to_contain_text("isn’t saving the game")


def test_a_game_of_format_1_is_played_on(at, board):
    keep(board, STORED)
    at.run_game()
    board.play("Open a gift")
    expect(board.turn).to_contain_text("Final swapBen")


@pytest.mark.parametrize(
    ("text", "words"),
    [(STORED[:-30], "is damaged"), (STORED.replace('"format":1', '"format":99'), "newer version of printkit")],
    ids=["damaged", "newer"],
)
def test_a_game_that_cant_be_read_is_kept_until_the_host_clears_it(at, board, text, words):
    keep(board, text)
    at.run_game()
    expect(at.page.locator("#board")).to_contain_text(words)
    assert violations(at.page) == []
    board.tap("New game", "Cancel", "Close the board")
    assert board.saved() == text
    at.run_game()
    board.tap("New game", "Clear it")
    expect(board.button("Start")).to_be_visible()


def test_a_double_tap_is_one_move_and_two_undos(board):
    board.start(players=6).play("Open a gift", "Open a gift")
    board.button("Open a gift").dblclick()
    board.play(1)
    assert len(board.as_shown()[1]) == 3
    board.button("Undo").dblclick()
    expect(board.gifts).to_have_count(2)


def test_a_game_by_keyboard_alone(board):
    page = board.open(players=3).page

    def press(name):
        for _ in range(20):
            if page.evaluate("document.activeElement.matches('button') && document.activeElement.innerText") == name:
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    press("Start")
    expect(board.turn).to_be_visible()
    press("Open a gift")
    page.keyboard.press("Enter")  # the focus stays on it
    expect(board.gifts).to_have_count(2)
    press("More")
    page.keyboard.press("Escape")
    expect(board.button("More")).to_be_focused()
    for _ in range(5):  # back past the large button, Undo, "Add a picture" and "What is it?"
        page.keyboard.press("Shift+Tab")
    page.keyboard.press("Space")
    expect(board.news).to_contain_text("Number 3 stole Gift 2")


@pytest.mark.parametrize("size", [(320, 568), (375, 667), (667, 375), (1920, 1080)], ids=str)
def test_a_name_of_wide_letters_keeps_to_its_place(board, size):
    names = ["Mohammed", "Emma Wood", "Grandma", "WWWWWW", "Tom Nguyen", LONG_NAMES[0], "Jo"]
    board.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    board.start(names=names, rules__order="list", rules__move_seconds=60)
    for _ in names:
        place, name = (board.page.locator(part).bounding_box() for part in (".who", ".who bdi"))
        assert name["height"] <= place["height"] + 1, board.as_shown()[0]
        board.play("Open a gift")


def test_a_phones_way_back_closes_a_menu_and_then_the_board(visit):
    board = Board(visit(viewport=PHONE, is_mobile=True, has_touch=True).page)
    board.start(players=4).tap("More")
    board.page.keyboard.press("Escape")  # which Chromium takes as it does Android's gesture
    expect(board.page.locator("#board dialog")).to_have_count(0)
    expect(board.turn).to_be_visible()
    board.page.go_back()  # which is what the gesture does once no menu is open
    expect(board.page.locator("#run-game")).to_be_visible()


@pytest.mark.parametrize(("language", "style"), [("de", "ink-saver"), ("fr", "plain"), ("es", "festive")])
def test_axe_finds_nothing_and_nothing_scrolls_sideways_in_the_kits_language(board, language, style):
    page, main = board.page, board.page.locator(".keys .main")

    def check(screen):
        expect(page.locator(screen).first).to_be_visible()
        assert page.evaluate(OVERFLOWING, "Width") == []
        assert violations(page) == []

    page.set_viewport_size(PHONE)
    board.open(names=LONG_NAMES, title="W" * 60, language=language, style=style, minutes=15, rules__dice="6")
    check(f"#board.lobby[lang={language}]")
    page.get_by_role("radio").last.check()
    board.play(main)
    check(".to-come")
    board.play(main, page.locator(".tag"))
    page.evaluate(SLEEP, 14)
    page.locator(".tag[aria-disabled=true]").click(force=True)
    check("#board:has(.remark):has(.due)")
    page.locator(".keys .key").last.click()
    check("dialog")
    page.keyboard.press("Escape")
    for _ in LONG_NAMES:
        board.play(main)
    check(".results")
    board.put_away()
    board.open(players=6, preset="wuerfelwichteln", language=language, style=style)
    check(".throws")

"""What the host does elsewhere on the page neither silences the board nor loses what was typed on it."""

from driving import PHONE
from playing import GAME_KEY, SOUND_NEEDS_A_TAP, Board
from playwright.sync_api import expect
from stand_ins import NOTE_SOUNDS, SLEEP
from test_access import violations

NAMES = ["Anabel", "Benno", "Chofi", "Devika"]
SET_BACK = """([key, minutes]) => {
    const game = JSON.parse(localStorage[key]);
    game.clock.since -= minutes * 60;
    localStorage[key] = JSON.stringify(game);
}"""


def test_an_alarm_runs_and_rings_over_the_kit_and_after_a_reload(visit):
    at = visit(script=NOTE_SOUNDS + SOUND_NEEDS_A_TAP, viewport=PHONE)
    page, bar = at.page, at.page.locator(".alert-bar")
    board = Board(page).start(players=6, preset="pakkeleg")
    board.tap("More", "Close the board")
    expect(bar).to_contain_text("The alarm is running")
    assert page.evaluate("sessionTypes") == []

    page.evaluate(SLEEP, 21)
    expect(bar).to_contain_text("Time’s up!")
    page.wait_for_function("() => notes > 0 && sessionTypes.at(-1) === 'playback'")
    assert violations(page) == []

    page.evaluate(SET_BACK, [GAME_KEY, 21])  # since a reload undoes the sleep
    page.reload()
    expect(bar).to_contain_text("Tap anywhere, so that the alarm can be heard.")
    at.button("Back to the game").dispatch_event("click")  # which is no real tap
    expect(board.news).to_contain_text("Tap anywhere")
    assert page.evaluate("notes") == 0
    page.locator(".stage").click()
    page.wait_for_function("() => notes > 0")

    board.tap("More", "Close the board")
    board.play(bar.get_by_role("button", name="Stop the alarm"))
    expect(bar).to_have_count(0)
    assert page.evaluate("sessionTypes") == ["playback", "auto"]


def test_the_move_timer_rings_over_the_kit_and_leaves_the_music_alone(visit):
    page = visit(script=NOTE_SOUNDS + SOUND_NEEDS_A_TAP).page
    board = Board(page).start(players=4, rules__move_seconds=300)
    board.play("Open a gift")
    board.tap("More", "Close the board")
    expect(page.locator(".alert-bar")).to_contain_text("The timer is running for Number 2")
    page.evaluate(SLEEP, 5)
    page.wait_for_function("() => notes > 0")
    assert "playback" not in page.evaluate("sessionTypes")


def test_what_is_typed_on_the_board_is_kept_and_an_old_game_says_so(at, board):
    page = board.open(names=NAMES).page
    page.get_by_label("Yes, from the bowl").check()
    page.get_by_label("Number: Chofi").fill("1")
    page.get_by_role("checkbox", name="Benno").uncheck()
    page.reload()
    expect(page.get_by_label("Number: Chofi")).to_have_value("1")
    expect(page.get_by_label("Players here")).to_have_value("3")
    board.tap("Close the board")
    board.open(names=["Eli", *NAMES])
    expect(page.get_by_label("Players here")).to_have_value("4")
    board.play("Start", "Open a gift")

    board.tap("More", "Name gifts and players")
    page.get_by_label("Gift 1", exact=True).press_sequentially("2027-2028 calendar")
    page.mouse.click(5, 5)
    expect(page.locator("#board dialog")).to_have_count(0)
    expect(board.gift(1)).to_contain_text("2027-2028 calendar")
    board.tap("More", "Name gifts and players")
    page.get_by_label("Number 1", exact=True).fill("Zed")
    expect(board.gift(1)).to_contain_text("Zed")
    board.tap("Cancel")
    expect(board.gift(1)).to_contain_text("Chofi")

    board.tap("More", "Close the board")
    with at.updating_the_address():
        at.fill({"Yankee Swap": True})
    page.reload()
    at.run_game()
    expect(board.remark).to_contain_text("changed the party since this game started")
    board.tap("More", "New game", "Clear it")
    expect(board.button("Start")).to_be_visible()
    expect(board.remark).to_have_count(0)


def test_start_again_clears_every_copy_of_the_party_and_asks_about_the_game(at, board):
    page, notice = at.page, at.page.locator(".notice")

    def names_on_the_device():
        return [name for name in [*NAMES, "Xavi"] if name in str(at.stored())]

    page.evaluate("location.hash = 'names=Xavi&names=Yara&names=Zeno'")
    expect(at.field("Players")).to_have_value("3")
    board.open(names=NAMES)
    page.get_by_label("Yes, from the bowl").check()
    page.get_by_label("Number: Chofi").fill("1")
    board.tap("Close the board")
    saved = at.download("Save party file")
    at.fill({"Title": "Since it was saved"})
    at.choose("party", "party.toml", saved)
    at.button("Start again").click()
    expect(notice).to_contain_text("Earlier parties still saved on this device: 1.")
    assert names_on_the_device() == ["Xavi"]

    at.button("Undo").click()
    at.run_game()
    expect(page.get_by_label("Number: Chofi")).to_have_value("1")
    board.play("Start")
    board.tap("More", "Close the board")
    game = board.saved()
    at.button("Start again").click()
    assert violations(page) == []
    at.button("Clear only the party").click()
    expect(notice).to_contain_text("The game that you ran is still saved on this device")
    assert board.saved() == game

    at.button("Undo").click()
    at.button("Start again").click()
    at.button("Clear the party and the game").click()
    assert names_on_the_device() == ["Xavi"]
    at.button("Undo").click()
    assert board.saved() == game

"""Small things that trip a new host up: a head count that lags, a hidden panel, and needless Tab stops."""

import pytest
from driving import PHONE
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("step", "typed", "without_ben"),
    [("play", "5", "4"), ("play", "8", "7"), ("print", "5", "4"), ("print", "8", "8"), ("play", "3", "3")],
)
def test_a_typed_head_count_follows_the_ticks(at, step, typed, without_ben):
    at.add_list("Ana\nBen\nCho\nDee\nEve")
    at.fill({"Players": typed})
    at.go_to(step)
    at.unfold()
    tick = at.page.locator(".rows li").nth(1).get_by_role("checkbox")
    tick.uncheck()
    expect(at.field("Players")).to_have_value(without_ben)
    tick.check()
    expect(at.field("Players")).to_have_value(typed)


def test_the_lobby_has_no_player_for_a_guest_who_was_unticked(at, board):
    at.add_list("Ana\nBen\nCho\nDee\nEve")
    at.fill({"Players": "5"})
    at.go_to("play")
    at.unfold()
    at.page.locator(".rows li").nth(1).get_by_role("checkbox").uncheck()
    at.run_game()
    expect(at.page.locator("#players-here")).to_have_value("4")
    board.tap("Close the board")


def test_typed_names_bring_their_panel_out_from_behind_a_phones_bars(at):
    at.page.set_viewport_size(PHONE)
    at.unfold()
    box = at.field("Names, or a guest list")
    box.focus()
    box.evaluate("(box) => box.scrollIntoView({ block: 'end' })")
    at.page.keyboard.insert_text("Ana\nBen\nCho")
    at.page.wait_for_function("""() => ["#proposal h3", "#proposal .tally", "#field-guests"].every((selector) => {
        const element = document.querySelector(selector);
        const { x, y, height } = element?.getBoundingClientRect() ?? {};
        return element?.contains(document.elementFromPoint(x + 20, y + height / 2));
    })""")
    expect(box).to_be_focused()


def test_the_date_picker_is_one_tab_stop_in_each_direction(at):
    at.field("Date").focus()
    picker = at.page.locator("button[aria-controls=field-date]")
    for key in ("Tab", "Shift+Tab"):
        at.page.keyboard.press(key)
        expect(picker).to_be_focused()
        at.page.keyboard.press(key)
        expect(at.field("Date" if key == "Shift+Tab" else "Guests arrive")).to_be_focused()
    picker.evaluate("(button) => void (button.nextSibling.showPicker = () => (button.dataset.opened = 'yes'))")
    picker.press("Enter")
    expect(picker).to_have_attribute("data-opened", "yes")

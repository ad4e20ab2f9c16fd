"""Dares on the board, and the host's own story in a party's link."""

from urllib.parse import urlencode

from driving import DESKTOP, PHONE
from helpers import text
from playwright.sync_api import expect
from test_keeping import follow

LONG_DARE = (
    "Tell everyone about the most surprising present that you ever unwrapped, and make the face that you made then"
)
DARES = {1: "Sing a line of a carol", 2: LONG_DARE, 6: "Tell a <b>joke</b>"}
STICKS_OUT = """(rows) => rows.filter((row) => [...row.querySelectorAll("b, .with-dare > *")].some((words) => {
    const inner = words.getBoundingClientRect(), outer = row.getBoundingClientRect();
    return inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1 || inner.right > outer.right + 1;
})).map((row) => row.textContent)"""


def test_the_board_shows_each_dare_whole_in_its_own_row(board):
    board.open(preset="pakkeleg", players=6, **{f"rules__dare_{face}": dare for face, dare in DARES.items()})
    rows = board.page.locator(".throws li")
    expect(rows).to_contain_text([*DARES.values(), "Nothing happens"])
    expect(rows.first.locator(".scene polygon")).to_have_count(4)
    for size in (PHONE, DESKTOP):
        board.page.set_viewport_size(size)
        board.page.wait_for_function(f"() => ({STICKS_OUT})([...document.querySelectorAll('.throws li')]).length === 0")


def test_a_link_keeps_the_hosts_own_story(at):
    story = "Zoë’s Tale\n\nZoë left & went home."
    follow(at, urlencode({"preset": "left-right", "players": 6, "own_story": story}))
    at.settle()
    kit = at.download()
    assert "Zoë’s Tale Zoë LEFT & went home." in text(kit)
    link = at.link()
    at.start_again()
    follow(at, link.partition("#")[2])
    at.settle()
    assert at.download() == kit

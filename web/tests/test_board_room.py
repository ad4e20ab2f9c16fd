"""The room's screen, and playing by clicker."""

import json

import pytest
from playing import Board
from playwright.sync_api import expect
from stand_ins import SLEEP
from test_access import violations

NAMES = ["Ana", "Ben", "Cho", "Priya"]
# Records every message on the room's channel, as the room's window receives it.
LISTEN = """() => {
    window.heard = [];
    window.listener = new BroadcastChannel(`printkit:${location.pathname}:room`);
    listener.onmessage = ({ data }) => heard.push(JSON.stringify(data));
}"""
# Returns what scrolls, what is off the screen, and each text that doesn't fit its box.
MISFITS = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const spillsFrom = (element, box) => {
        const range = document.createRange();
        range.selectNodeContents(element);
        const text = range.getBoundingClientRect(), slack = parseFloat(getComputedStyle(element).fontSize) / 4 + 1;
        const [block, place] = [element, box].map((each) => each.getBoundingClientRect());
        return text.right > place.right + slack || block.bottom > place.bottom + 1 || block.top < place.top - 1;
    };
    const foot = document.querySelector(".foot, .ticker").getBoundingClientRect().top;
    return [
        ...all("#board, .table, .results").filter((each) => each.scrollHeight > each.clientHeight),
        ...all(".tags li").filter((tag) => tag.getBoundingClientRect().bottom > foot),
        ...all(`.who > *, .holder > *, .note:not([data-lines]) > *, .spotlight:not([hidden]) span`)
            .filter((text) => spillsFrom(text, text.parentElement)),
    ].map((each) => each.className || each.textContent);
}"""


class Clicker:
    """A presenter's clicker, whose keys go to the room's window."""

    def __init__(self, board, room):
        self.board, self.room, self.pointed_at = board, room, room.locator(".pointed-at bdi")

    def move(self, key, to):
        self.room.keyboard.press(key)
        expect(self.pointed_at).to_have_text(to)

    def play(self, key, then):
        """Press the third button, and wait until the room sees the highlight on `then`, in the next position."""
        with self.board.changing():
            self.room.keyboard.press(key)
        expect(self.room.locator(".report")).to_contain_text(self.board.last_news())
        expect(self.pointed_at).to_have_text([then] if then else [])


def test_a_whole_hybrid_yankee_swap_by_clicker_alone(board):
    board.open(names=NAMES, remote="Priya", preset="yankee-swap")
    order = board.page.locator(".guests-here bdi").all_inner_texts()
    expect(board.page.locator(".guests-here li:has(small)")).to_have_text("Priya On the call")
    room = board.show_on_tv()
    clicker = Clicker(board, room)
    expect(room.get_by_text("The game will appear here")).to_be_visible()
    room.evaluate(LISTEN)
    room.keyboard.press("PageDown")
    expect(board.button("Start")).to_have_attribute("data-highlighted", "")
    clicker.play("b", then="Open a gift")

    clicker.play(".", then="One in the room")
    clicker.play("F5", then="Open a gift")
    clicker.play("Enter", then="One in the room")
    clicker.move("PageDown", to="R1")
    expect(room.locator(".picks [data-highlighted]")).to_have_text("R1")
    clicker.play("B", then="Keep it")
    for screen in (board.page, room):
        expect(screen.locator(".camera")).to_contain_text("Priya")
    clicker.play("b", then="Open a gift")
    clicker.play("Control+z", then="Keep it")
    expect(room.locator(".just-opened .holder")).to_have_text(order[1])
    clicker.move("PageUp", to="Undo")
    clicker.move("PageUp", to="Gift 1")
    expect(room.locator(".tag[data-highlighted] .holder")).to_have_text(order[0])
    clicker.play("b", then="Open a gift")
    expect(room.locator(".holder")).to_have_text([order[1], order[0]])
    expect(room.locator(".barred")).to_have_count(0)
    for then in ("Keep it", "Open a gift", "Keep it", "Keep"):
        clicker.play("b", then)
    clicker.play("b", then=None)

    expect(room.locator(".who")).to_have_text("That’s the game!")
    expect(room.locator(".holder")).to_have_text([order[1], order[0], *order[2:]])
    posting = board.page.locator(".posting li b").all_inner_texts()
    assert len(posting) == 2
    everything = json.dumps(scenes(room), ensure_ascii=False)
    assert [secret for secret in [*posting, "lists1-", '"posting"', '"log"'] if secret in everything] == []
    assert room.get_by_role("button").count() == 0
    assert violations(room) == []
    clicker.move("PageUp", to="Undo")

    board.play("Undo", "Undo")
    board.tap("More", "A latecomer joins")
    board.page.get_by_role("radio", name="On the call").check()
    board.play("Add to the game")
    expect(board.news).to_contain_text("Put a card marked R2 in the pile.")


def scenes(room):
    """Return every scene that has reached the room's window since it ran LISTEN."""
    return [message["scene"] for message in map(json.loads, room.evaluate("heard")) if "scene" in message]


def test_the_clicker_draws_names_rolls_and_answers_which_gift_to_give_up(board):
    rules = {"order": "draw-each-round", "gifts_each": 2, "dice": "6", "ending": "swap"}
    board.start(names=NAMES[:3], **{f"rules.{rule}": value for rule, value in rules.items()})
    room = board.show_on_tv()
    clicker = Clicker(board, room)
    clicker.move("PageDown", to="Ana")
    clicker.play("b", then="Open a gift")
    clicker.play("b", then="Ben")
    clicker.play("b", then="Open a gift")
    clicker.move("PageUp", to="Undo")
    clicker.move("PageUp", to="Roll the die")
    clicker.play("b", then="Open a gift")
    expect(room.locator(".ticker .die")).to_be_visible()
    while not board.button("Keep").count():
        with board.changing():
            board.page.keyboard.press("b")
    clicker.move("PageDown", to="Gift 2")
    clicker.move("b", to="Gift 1")
    expect(room.locator(".pointed-at")).to_contain_text("Which gift do they give up?")
    clicker.move("PageUp", to="Cancel")
    clicker.move("b", to="Keep")
    clicker.move("PageDown", to="Gift 2")
    clicker.move("b", to="Gift 1")
    clicker.play("b", then=None)
    expect(board.gift(2)).to_contain_text("Ana")


def test_the_keys_do_nothing_while_the_host_types_and_the_focus_stays_on_the_board(board):
    page = board.start(names=NAMES, rules__order="draw-each-round").page
    room = board.show_on_tv()
    board.button("Ben").focus()
    page.keyboard.press("Enter")
    expect(board.button("Open a gift")).to_be_focused()
    page.keyboard.press("Enter")
    expect(board.button("Ana")).to_be_focused()

    board.tap("What is it?")
    for key in ("PageDown", "Enter", "Control+z"):
        room.keyboard.press(key)
    page.keyboard.type("bob.")
    expect(room.locator(".note")).to_have_text("bob.")
    page.keyboard.press("Control+z")
    page.keyboard.press("Enter")
    expect(page.locator("#board dialog")).to_have_count(0)
    expect(board.news).to_contain_text("Ben opened Gift 1.")
    page.keyboard.press("Control+z")
    expect(board.gifts).to_have_count(0)


def test_a_secret_alarm_stays_secret_offline_and_either_window_can_be_reloaded(visit, own_host):
    at = visit(own_host.address)
    at.wait_until_offline_ready()
    own_host.before = lambda path: False
    board = Board(at.page).open(players=6, preset="pakkeleg")
    room = board.show_on_tv()
    clicker = Clicker(board, room)
    room.evaluate(LISTEN)
    clicker.move("PageDown", to="Start")
    clicker.move("b", to="Pause")
    expect(room.locator(".stage")).to_have_text("It could ring at any time…")
    expect(room.locator(".throws li")).to_have_text(at.page.locator(".throws li").all_text_contents())
    game = json.loads(board.saved())
    rings_at = game["clock"]["since"] + game["alarm"]
    numbers = []
    json.loads(f"[{','.join(room.evaluate('heard'))}]", parse_int=numbers.append, parse_float=numbers.append)
    assert numbers
    secrets = (game["alarm"], rings_at, rings_at * 1000)
    assert [number for number in numbers for secret in secrets if abs(float(number) - secret) < 30] == []

    room.reload()
    expect(clicker.pointed_at).to_have_text("Pause")
    fetched = room.evaluate("performance.getEntriesByType('resource').map(({ name }) => name).join()")
    assert (room.workers, "python" in fetched) == ([], False)
    at.page.reload()
    expect(board.button("Pause")).to_be_enabled()
    at.page.evaluate(SLEEP, 30)
    expect(room.locator(".stage")).to_have_text("Time’s up!")
    at.page.close()
    expect(room.get_by_role("alert")).to_contain_text("The host’s window is closed.")


def test_a_blocked_window_gives_an_address_that_works_in_the_games_language(board):
    page = board.open(players=4, language="de").page
    board.play("Starten")
    page.evaluate("() => { const { open } = window; window.open = () => ((window.open = open), null); }")
    board.tap("Mehr", "Auf dem Fernseher zeigen")
    expect(board.remark).to_contain_text("Erlaube Pop-ups")
    with page.context.new_page() as room:
        room.goto(board.remark.locator("p").inner_text().split()[-1])
        expect(room.locator(".who")).to_have_text("Nummer 1")
        expect(room).to_have_title("Der Bildschirm für alle · printkit")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_steal_and_a_freeze_are_animated_unless_motion_is_reduced(board, motion):
    board.start(players=4, rules__freeze=1).play("Open a gift")
    room = board.show_on_tv()
    room.emulate_media(reduced_motion=motion)
    board.play(1)
    expect(room.locator(".seal")).to_have_text("Frozen")
    names = room.locator(".tag, .seal").evaluate_all("(all) => all.map((each) => getComputedStyle(each).animationName)")
    assert names == (["none", "none"] if motion == "reduce" else ["snatch", "stamp"])
    board.gift(1).click(force=True)
    expect(room.locator(".report")).to_contain_text("One steal and it’s frozen.")


def test_thirty_gifts_fit_both_screens_with_whole_names_and_legible_notes(board):
    names = [f"{first} {last}" for first in ("Maximiliane", "Jo") for last in ("Wolfeschlegelstein-Hausen", "Wu")]
    names += [f"María de los Ángeles Fernández {letter}" for letter in "ABCDEF"]
    page = board.start(names=names, minutes=60, rules__order="list", rules__gifts_each=3, rules__move_seconds=300).page
    room = board.show_on_tv()

    def check_both_screens():
        expect(room.locator(".who")).to_have_text(page.locator(".who").inner_text())
        for width, height in [(960, 540), (1280, 585), (1920, 1080)]:
            for screen in (page, room):
                screen.set_viewport_size({"width": width, "height": height})
                screen.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
                assert screen.evaluate(MISFITS) == [], (width, screen.url)
            assert room.locator(".note > *").evaluate("(note) => parseFloat(getComputedStyle(note).fontSize)") >= 11

    for _ in range(30):
        with board.changing():
            board.button("Open a gift").dispatch_event("click")
    board.tap("What is it?")
    page.keyboard.insert_text("A singing fish on a wooden plaque, with four spare batteries")
    board.tap("Save")
    board.gift(1).click(force=True)
    expect(board.remark).to_be_visible()
    expect(room.locator(".spotlight")).to_contain_text("with four spare batteries")
    check_both_screens()
    board.play("Keep")
    check_both_screens()
    expect(room.locator(".tag")).to_have_count(30)
